/* The table that a command line names, for roll and odds. */
#include "import/import.h"
#include "sys/sys.h"

enum { MOST_ADDED = 1000 * 1000 * 1000, MAX_SHIFT = 1000 * 1000 };

static bool is_there(const char *path)
{
	struct stat status;
	return strcmp(path, "-") == 0 || stat(path, &status) == 0;
}

/* A folder or a program, such as bin/contact, may have a table's name without being meant. */
static bool is_document(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && S_ISREG(status.st_mode) && !(status.st_mode & S_IXUSR);
}

static void split_wanted(TableLookup *lookup, const Book *book, const char *wanted)
{
	const char *colon = strrchr(wanted, ':');
	bool is_known = book_table(book, span_of(wanted)) != NULL;
	if (is_known && is_document(wanted))
		die_input("'%s' is both a file and a table; write ./%s for the file or :%s for the table",
		          wanted, wanted, wanted);
	if (is_known || (!is_there(wanted) && is_table_name(span_of(wanted)))) {
		buffer_puts(&lookup->name, wanted);
	} else if (is_there(wanted) || !colon) {
		buffer_puts(&lookup->path, wanted);
	} else {
		buffer_add(&lookup->path, (Span){wanted, (size_t)(colon - wanted)});
		if (is_table_name(span_of(colon + 1)))
			buffer_puts(&lookup->name, colon + 1);
		else
			add_table_name(&lookup->name, span_of(colon + 1));
	}
	if (!lookup->name.length && !lookup->path.length)
		die_usage("'%s' names no table; give NAME, FILE or FILE:NAME", wanted);
}

static Source keep_input(TableLookup *lookup, Input input)
{
	lookup->inputs[lookup->input_count++] = input;
	return input.source;
}

void table_lookup_open(TableLookup *lookup, const Args *args, const char *wanted, const Book *given)
{
	Error error;
	*lookup = (TableLookup){.args = args, .book = given ? given : &lookup->own};
	if (args_has(args, OPT_SHIFT) && !args_has(args, OPT_COLUMN))
		die_usage("--shift moves from a column; name that with --column");
	if (args_has(args, OPT_COLUMN) && !args->value[OPT_COLUMN][0])
		die_usage("--column needs a name, as in --column 2:1");
	if (args_has(args, OPT_LIST) || args_has(args, OPT_SHOW))
		book_read_builtin(&lookup->own);
	for (int i = 0; i < args->rules.count; i++)
		if (!book_read(&lookup->own, keep_input(lookup, input_read(args->rules.value[i])),
		               REPEATS_REFUSED, &error))
			die(&error);
	if (wanted)
		split_wanted(lookup, lookup->book, wanted);
	if (!lookup->path.length)
		return;
	if (given && span_is(buffer_span(&lookup->path), "-"))
		die_usage("standard input cannot be both the log and the table; put the table in a file");
	Source source =
		keep_input(lookup, input_read_with(source_convert, buffer_string(&lookup->path)));
	lookup->book = &lookup->own;
	lookup->file = source.name;
	Span column = span_of(args_has(args, OPT_COLUMN) ? args->value[OPT_COLUMN] : "");
	if (!import_tables(&lookup->own, source, column, &error))
		die(&error);
}

void table_lookup_close(TableLookup *lookup)
{
	book_free(&lookup->own);
	buffer_free(&lookup->path);
	buffer_free(&lookup->name);
	for (size_t i = 0; i < lookup->input_count; i++)
		input_free(&lookup->inputs[i]);
}

static bool is_offered(const TableLookup *lookup, const Table *table)
{
	return !lookup->file || table->origin.file == lookup->file;
}

const Table *table_lookup_next(const TableLookup *lookup, const Table *after)
{
	const Book *book = lookup->book;
	for (size_t i = after ? (size_t)(after - book->tables) + 1 : 0; i < book->table_count; i++)
		if (is_offered(lookup, &book->tables[i]))
			return &book->tables[i];
	if (!after && lookup->file)
		die_input("%s: there is no table in it; write rows such as '1-2 Fog', or one result a line",
		          lookup->file);
	return NULL;
}

static _Noreturn void die_naming_tables(const TableLookup *lookup, Error *error)
{
	const char *separator = "; write FILE:NAME with one of: ";
	for (const Table *table = NULL; (table = table_lookup_next(lookup, table)); separator = ", ")
		error_append(error, "%s%.*s", separator, SPAN_ARG(table->name));
	die(error);
}

const Table *table_lookup_named(const TableLookup *lookup)
{
	Span name = buffer_span(&lookup->name);
	const Table *table = book_find_title(lookup->book, name);
	if (table && is_offered(lookup, table))
		return table;
	Error error;
	Nearest nearest = {.slip = name};
	for (table = NULL; lookup->file && (table = table_lookup_next(lookup, table));)
		nearest_offer(&nearest, table->name);
	if (!lookup->file)
		book_offer_names(lookup->book, &nearest);
	error_set(&error, BAD_INPUT, "there is no %stable '%.*s'", lookup->file ? "" : "file or ",
	          SPAN_ARG(name));
	error_locate(&error, (Origin){.file = lookup->file}, NULL);
	if (nearest_suggest(&nearest, &error))
		die(&error);
	if (lookup->file)
		die_naming_tables(lookup, &error);
	error_append(&error, "; roll --list shows the tables");
	die(&error);
}

bool *table_lookup_new_marks(const TableLookup *lookup)
{
	return allocate(lookup->book->table_count + 1, sizeof(bool));
}

/* How likely a table is to be the one that is meant by naming only its file, from the least. */
typedef enum {
	RANK_CALLED, /* another table rolls on it */
	RANK_BROKEN_INCIDENTAL,
	RANK_INCIDENTAL,
	RANK_BROKEN,
	RANK_SOUND,
} Rank;

static Rank rank_of(const TableLookup *lookup, const Table *table, const bool *called)
{
	if (called[table - lookup->book->tables])
		return RANK_CALLED;
	if (table->incidental)
		return table->fault ? RANK_BROKEN_INCIDENTAL : RANK_INCIDENTAL;
	return table->fault ? RANK_BROKEN : RANK_SOUND;
}

static void warn_of_broken(const Table *table)
{
	Error warning;
	error_set(&warning, BAD_INPUT, "warning: '%.*s' is passed over, as it is broken: %s",
	          SPAN_ARG(table->name), table->fault->message);
	memcpy(warning.place, table->fault->place, sizeof warning.place);
	warn(&warning);
}

/* The only table of the highest rank in the file. */
static const Table *main_table(const TableLookup *lookup)
{
	bool *called = table_lookup_new_marks(lookup);
	const Table *table = NULL, *first_of_rank[RANK_SOUND + 1] = {0};
	size_t counts[RANK_SOUND + 1] = {0};
	while ((table = table_lookup_next(lookup, table)))
		book_mark_called(lookup->book, table, called);
	while ((table = table_lookup_next(lookup, table))) {
		Rank rank = rank_of(lookup, table, called);
		first_of_rank[rank] = counts[rank]++ ? first_of_rank[rank] : table;
	}
	free(called);
	Rank best = RANK_SOUND;
	while (best > RANK_CALLED && !counts[best])
		best--;
	if (!(table = first_of_rank[best]))
		die_usage("name a table, as in: --table weather.txt");
	if (counts[best] == 1 && best == RANK_SOUND && counts[RANK_BROKEN])
		warn_of_broken(first_of_rank[RANK_BROKEN]);
	if (counts[best] == 1 || table->fault)
		return table;
	Error error;
	if (best == RANK_CALLED && !book_check_nesting(lookup->book, table, &error))
		die(&error);
	error_set(&error, BAD_INPUT, "%s: there are several tables in it", lookup->file);
	die_naming_tables(lookup, &error);
}

/* Of a file's tables, the only one that has the column; or NULL. */
static const Table *table_with_column(const TableLookup *lookup, Span column)
{
	Error ignored;
	const Table *found = NULL;
	for (const Table *table = NULL; (table = table_lookup_next(lookup, table));) {
		if (!table_column(table, column, 0, &ignored))
			continue;
		if (found)
			return NULL;
		found = table;
	}
	return found;
}

const Table *table_lookup_chosen(const TableLookup *lookup)
{
	Error error;
	const Args *args = lookup->args;
	const char *column = args->value[OPT_COLUMN];
	int64_t shift = args_number(args, OPT_SHIFT, -MAX_SHIFT, MAX_SHIFT, 0);
	const Table *table = lookup->name.length ? table_lookup_named(lookup)
	                     : column            ? table_with_column(lookup, span_of(column))
	                                         : NULL;
	if (!table)
		table = main_table(lookup);
	if (table->doubt)
		warn(table->doubt);
	if (!column && table->fault)
		die(table->fault);
	if (column && !(table = table_column(table, span_of(column), shift, &error)))
		die(&error);
	return table;
}

/* Such rows are usual where modifiers are, but they are also what a wrong die looks like. */
static void warn_if_out_of_reach(const Table *table)
{
	const Key *last = table->key_count ? &table->keys[table->key_count - 1] : NULL;
	if (!last || last->low <= dice_most(table->die) || last->high == OPEN_ABOVE)
		return;
	Error warning;
	error_set(&warning, BAD_INPUT, "warning: %s cannot reach %" PRId64 " without --mod",
	          dice_text(table->die), last->low);
	error_locate(&warning, table->rows[last->row].origin, NULL);
	warn(&warning);
}

/* On a die such as d6x10, a modifier may lead between the keys. */
static void check_holes(const Table *table, int32_t modifier)
{
	Error error;
	double *chances = allocate(table->row_count, sizeof *chances);
	if (!table_chances(table, modifier, FULL_EFFORT, chances, &error))
		die(&error);
	free(chances);
}

int32_t table_lookup_modifier(const TableLookup *lookup, const Table *table)
{
	int32_t modifier = (int32_t)args_number(lookup->args, OPT_MOD, -MOST_ADDED, MOST_ADDED, 0);
	if (modifier && !dice_reach(table->die)->solid)
		check_holes(table, modifier);
	if (lookup->file && !args_has(lookup->args, OPT_MOD))
		warn_if_out_of_reach(table);
	return modifier;
}
