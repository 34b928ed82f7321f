/* Rolling on a table. */
#include "roll.h"

/* With --no-repeat, a row that has gone is rolled again so often, and then one is drawn outright.
 */
enum { MOST_REROLLS = 50 };

typedef struct {
	Rolling rolling;
	const Book *book;
	const Table *table;
	int32_t modifier;
	Deck *deck; /* or NULL */
} TableRolling;

static void explain_total(const Table *table, int32_t modifier, int64_t total, Buffer *out)
{
	if (modifier)
		buffer_printf(out, " %+" PRId32 "%s", modifier, dice_digits(table->die) ? " faces" : "");
	buffer_printf(out, " = %" PRId64, total);
	if (total < table_extent(table).low || total > table_extent(table).high)
		buffer_puts(out, ", past the end, so the end row");
}

static const Row *throw_for_row(TableRolling *job, RollResult *result)
{
	Error error;
	Rolling *rolling = &job->rolling;
	Buffer *working = rolling->verbose ? &rolling->out : NULL;
	result->thrown = rolling->cup.thrown_count > 0;
	if (!working && !result->thrown)
		result->total = dice_roll(job->table->die, &rolling->rng);
	else if (!table_throw(job->table, &rolling->cup, working, &result->total, &error))
		die(&error);
	result->total = table_modify(job->table, result->total, job->modifier);
	const Row *row = table_row(job->table, result->total);
	if (!row)
		die_input("no row covers %" PRId64 "; widen one to take it", result->total);
	if (working)
		explain_total(job->table, job->modifier, result->total, working);
	return row;
}

/* A total that leads to the row, for the log. */
static int64_t total_of_row(const Table *table, const Row *row)
{
	size_t index = (size_t)(row - table->rows);
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++)
		if (key->row == index)
			return key->low == OPEN_BELOW ? key->high : key->low;
	return (int64_t)index + 1;
}

static const Row *draw_row(TableRolling *job, RollResult *result)
{
	Rolling *rolling = &job->rolling;
	size_t start = rolling->out.length;
	for (int i = 0; i < MOST_REROLLS || rolling->cup.thrown_count; i++) {
		const Row *row = throw_for_row(job, result);
		if (deck_take(job->deck, row))
			return row;
		rolling->out.length = start;
	}
	const Row *row = deck_draw(job->deck, &rolling->rng);
	result->total = rolling->log ? total_of_row(job->table, row) : 0;
	result->thrown = false;
	if (rolling->verbose)
		buffer_puts(&rolling->out, "drawn from the rows that are left");
	return row;
}

static void roll_once(TableRolling *job)
{
	Error error;
	Rolling *rolling = &job->rolling;
	Buffer *out = &rolling->out;
	RollResult result = rolling_begin_line(rolling, job->table->die);
	result.table = job->table->name;
	if (rolling->verbose) {
		table_describe(job->table, out);
		buffer_putc(out, ' ');
	}
	const Row *row = job->deck ? draw_row(job, &result) : throw_for_row(job, &result);
	if (rolling->verbose)
		buffer_puts(out, ": ");
	if (!book_expand_from_cup(job->book, row, &rolling->cup, out, &error))
		die(&error);
	if (rolling->verbose || !row->text.length)
		row_write_effects(row, out);
	rolling_end_line(rolling, result);
}

static void open_deck(TableRolling *job, Deck *deck)
{
	Error error;
	if (!deck_open(deck, job->table, job->modifier, &error))
		die(&error);
	if ((uint64_t)job->rolling.count > deck->left)
		die_input("'%.*s' has only %zu %s that can fall; give a smaller --count, or leave out "
		          "--no-repeat",
		          SPAN_ARG(job->table->name), deck->left, deck->left == 1 ? "row" : "rows");
	job->deck = deck;
}

ExitStatus roll_on_table(const Args *args)
{
	TableRolling job = {0};
	TableLookup lookup;
	Deck deck = {0};
	Error error;
	rolling_begin(&job.rolling, args);
	table_lookup_open(&lookup, args, args->value[OPT_TABLE],
	                  job.rolling.log ? &job.rolling.log->rules.book : NULL);
	job.book = lookup.book;
	job.table = table_lookup_chosen(&lookup);
	if (!table_check_rollable(job.table, &error)) {
		error_append(&error, "; give its name with --column");
		die(&error);
	}
	job.modifier = table_lookup_modifier(&lookup, job.table);
	if (!book_check_nesting(job.book, job.table, &error))
		die(&error);
	if (args_has(args, OPT_NO_REPEAT))
		open_deck(&job, &deck);
	for (int64_t round = 0; rolling_has_round(&job.rolling, round); round++)
		roll_once(&job);
	ExitStatus status = rolling_finish(&job.rolling);
	deck_free(&deck);
	table_lookup_close(&lookup);
	return status;
}
