/*
 * A table may roll on itself, as "roll twice more" does, so long as that dies out. Each round here
 * looks one level deeper, and finds for every table the average work of a roll and the average
 * number of rolls that are still open. The second bounds the chance of ever going so deep.
 */
#include "data/builtin.h"
#include "table/internal.h"

enum { MAX_LINKS = 200 * 1000 };

#define NEGLIGIBLE 1e-12

typedef struct {
	int from, to; /* indexes into the costs */
	double chance;
	const Row *row;
} Link;

typedef struct {
	const Table *table;
	double own;        /* the work of its dearest row, without the tables that it rolls on */
	double work, open; /* on average, down to the depth reached so far */
	double next_work, next_open;
	bool is_named; /* in the message about an endless chain */
} Cost;

typedef struct {
	const Book *book;
	Error *error;
	double effort; /* for the odds of the next die; less for each, so that the sum is bounded */
	Cost *costs;   /* of the tables that can be reached */
	int count;
	int *numbers; /* by a table's serial: 1 + its index in the costs, or 0 */
	Link *links;
	size_t link_count, link_capacity;
} Graph;

static int enqueue(Graph *graph, const Table *table)
{
	int *number = &graph->numbers[table->serial];
	if (!*number) {
		graph->costs[graph->count] = (Cost){.table = table};
		*number = ++graph->count;
	}
	return *number - 1;
}

static bool add_link(Graph *graph, Link link)
{
	if (graph->link_count == MAX_LINKS)
		return fail_at(graph->error, link.row->origin, NULL,
		               "over the limit of %d rolls on other tables; use fewer", MAX_LINKS);
	graph->links = array_grow(graph->links, graph->link_count, &graph->link_capacity, sizeof link);
	graph->links[graph->link_count++] = link;
	return true;
}

static bool fail_large(Error *error, Origin origin)
{
	return fail_at(
		error, origin, NULL,
		"a roll here would grow past the limit of %d bytes and dice; roll on fewer tables",
		MAX_AVERAGE_WORK);
}

static bool survey_row(Graph *graph, int from, const Row *row)
{
	double work = (double)row->text.length + 1;
	for (Span rest = row->text; rest.length;) {
		Piece piece;
		if (!piece_take(graph->book, row, &rest, &piece, graph->error))
			return false;
		work += piece.dice ? dice_reach(piece.dice)->throws : 0;
		dice_free(piece.dice);
		if (piece.table && !add_link(graph, (Link){from, enqueue(graph, piece.table), 0, row}))
			return false;
	}
	graph->costs[from].own = max_real(graph->costs[from].own, work);
	return work <= MAX_AVERAGE_WORK || fail_large(graph->error, row->origin);
}

static bool survey_table(Graph *graph, int index)
{
	const Table *table = graph->costs[index].table;
	size_t first = graph->link_count;
	for (size_t i = 0; i < table->row_count; i++)
		if (!survey_row(graph, index, &table->rows[i]))
			return false;
	graph->costs[index].own += dice_reach(table->die)->throws;
	graph->costs[index].open = 1;
	if (first == graph->link_count)
		return true;
	double *chances = allocate(table->row_count, sizeof *chances);
	bool sound = table_chances(table, 0, graph->effort, chances, graph->error);
	if (!dice_sides(table->die) && graph->effort > 2 * LIGHT_EFFORT)
		graph->effort /= 2;
	for (size_t i = first; sound && i < graph->link_count; i++)
		graph->links[i].chance = chances[graph->links[i].row - table->rows];
	free(chances);
	return sound;
}

/* Returns whether any table still has rolls open. */
static bool deepen(Graph *graph)
{
	const double plenty = 1e100;
	for (size_t i = 0; i < graph->link_count; i++) {
		const Link *link = &graph->links[i];
		graph->costs[link->from].next_work += link->chance * graph->costs[link->to].work;
		graph->costs[link->from].next_open += link->chance * graph->costs[link->to].open;
	}
	bool open = false;
	for (Cost *cost = graph->costs; cost < graph->costs + graph->count; cost++) {
		cost->work = cost->own + min_real(cost->next_work, plenty);
		cost->open = min_real(cost->next_open, plenty);
		cost->next_work = cost->next_open = 0;
		open = open || cost->open > NEGLIGIBLE;
	}
	return open;
}

/* The link from a table to the one that has the most rolls open. */
static const Link *worst_link(const Graph *graph, int from)
{
	const Link *worst = NULL;
	for (size_t i = 0; i < graph->link_count; i++) {
		const Link *link = &graph->links[i];
		if (link->from == from &&
		    (!worst || graph->costs[link->to].open > graph->costs[worst->to].open))
			worst = link;
	}
	return worst;
}

static bool fail_endless(Graph *graph)
{
	enum { MOST_NAMED = 12 };
	int at = 0;
	while (graph->costs[at].open <= NEGLIGIBLE)
		at++;
	Origin origin = graph->costs[at].table->origin;
	error_set(graph->error, BAD_INPUT, "this chain of tables never ends, or is too slow to: %.*s",
	          SPAN_ARG(graph->costs[at].table->name));
	const Link *link;
	for (int i = 0; i < MOST_NAMED && !graph->costs[at].is_named && (link = worst_link(graph, at));
	     i++) {
		graph->costs[at].is_named = true;
		at = link->to;
		origin = link->row->origin;
		error_append(graph->error, " -> %.*s", SPAN_ARG(graph->costs[at].table->name));
	}
	error_append(graph->error, "; the limit is %d deep, so let more rows roll on no table",
	             MAX_NESTING);
	return fail_here(graph->error, origin, NULL);
}

/* Every row must be modest, however seldom it falls. A row's links stand together. */
static bool check_rows(const Graph *graph)
{
	double work = 0;
	for (size_t i = 0; i < graph->link_count; i++) {
		const Link *link = &graph->links[i];
		work = (i && link[-1].row == link->row ? work : 0) + graph->costs[link->to].work;
		if (work > MAX_AVERAGE_WORK)
			return fail_large(graph->error, link->row->origin);
	}
	return true;
}

static bool check_graph(Graph *graph, const Table *only)
{
	if (only)
		enqueue(graph, only);
	for (size_t i = 0; !only && i < graph->book->table_count; i++) {
		const Table *table = &graph->book->tables[i];
		enqueue(graph, table);
		for (size_t column = 0; column < table->column_count; column++)
			enqueue(graph, &table->columns[column]);
	}
	for (int i = 0; i < graph->count; i++)
		if (!survey_table(graph, i))
			return false;
	for (int depth = 1; deepen(graph); depth++)
		if (depth == MAX_NESTING)
			return fail_endless(graph);
	return check_rows(graph);
}

static bool check_links(Graph *graph, const Table *start)
{
	Piece piece;
	enqueue(graph, start);
	for (int i = 0; i < graph->count; i++) {
		const Table *table = graph->costs[i].table;
		for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
			for (Span rest = row->text; rest.length; dice_free(piece.dice)) {
				if (piece_take(graph->book, row, &rest, &piece, graph->error) && piece.table)
					enqueue(graph, piece.table);
				if (piece.is_broken)
					return false;
			}
		}
	}
	return true;
}

static bool run_check(bool (*check)(Graph *, const Table *), const Book *book, const Table *table,
                      Error *error)
{
	Graph graph = {.book = book, .error = error, .effort = FULL_EFFORT};
	size_t count = builtin_table_count + (size_t)book->serials;
	graph.numbers = (int *)allocate(count, sizeof *graph.numbers) + builtin_table_count;
	graph.costs = reallocate(NULL, count, sizeof *graph.costs);
	bool sound = check(&graph, table);
	free(graph.numbers - builtin_table_count);
	free(graph.costs);
	free(graph.links);
	return sound;
}

bool book_check_nesting(const Book *book, const Table *table, Error *error)
{
	return run_check(check_graph, book, table, error);
}

bool book_check_links(const Book *book, const Table *table, Error *error)
{
	return run_check(check_links, book, table, error);
}
