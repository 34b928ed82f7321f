/* What roll --list and roll --show print. */
#include "roll.h"

enum { NAME_WIDTH = 23, MOST_TABLES_FOLLOWED = 1000 };

static void list_fault(const Error *fault, Buffer *out)
{
	const char *line = strrchr(fault->place, ':');
	buffer_printf(out, " broken%s%s: ", line ? " at line " : "", line ? line + 1 : "");
	utf8_add_printable(out, span_of(fault->message));
}

/* A table is broken too if its brackets cannot be rolled. In a huge file that is slow to find. */
static const Error *fault_of(const TableLookup *lookup, const Table *table, Error *error)
{
	const Book *book = lookup->book;
	if (table->fault || !lookup->file || book->table_count > MOST_TABLES_FOLLOWED ||
	    table_needs_column(table))
		return table->fault;
	return book_check_nesting(book, table, error) ? NULL : error;
}

static void list_table(const TableLookup *lookup, const Table *table, Buffer *out)
{
	Error error;
	const Error *fault = fault_of(lookup, table, &error);
	utf8_pad(out, table->name, NAME_WIDTH);
	if (fault) {
		list_fault(fault, out);
	} else {
		Buffer die = {0};
		table_write_die(table, &die);
		buffer_printf(out, " %-7s %3zu %s", buffer_string(&die), table->row_count,
		              table->row_count == 1 ? "row" : "rows");
		buffer_free(&die);
	}
	for (size_t i = 0; !fault && i < table->column_count; i++) {
		const Table *column = &table->columns[i];
		buffer_printf(out, "%s%.*s", i ? ", " : "  columns: ", SPAN_ARG(column->column_name));
		if (column->fault) {
			buffer_puts(out, " (is");
			list_fault(column->fault, out);
			buffer_putc(out, ')');
		}
	}
	buffer_putc(out, '\n');
}

/* The game's sentences are tables too, but so many that they are listed only on request. */
static void list_tables(const TableLookup *lookup, Buffer *out)
{
	bool wants_sentences = !lookup->file && span_is(buffer_span(&lookup->name), "sentences");
	if (lookup->name.length && !wants_sentences) {
		list_table(lookup, table_lookup_named(lookup), out);
		return;
	}
	size_t passed_over = 0;
	for (const Table *table = NULL; (table = table_lookup_next(lookup, table));) {
		if (wants_sentences == (!lookup->file && span_starts(table->name, "say-")))
			list_table(lookup, table, out);
		else
			passed_over++;
	}
	if (passed_over && !wants_sentences)
		buffer_printf(out, "\n%zu more word the game's sentences: roll --list sentences\n",
		              passed_over);
}

static void show_table(const Book *book, const Table *table, Buffer *out)
{
	buffer_puts(out, out->length ? "\n" : "");
	table_write(book, table, out);
}

/* A file's table is shown with those of the file that it rolls on, so that it stands alone. */
static void show_with_called(const TableLookup *lookup, const Table *table, Buffer *out)
{
	const Book *book = lookup->book;
	bool *called = table_lookup_new_marks(lookup), *shown = table_lookup_new_marks(lookup);
	while (table) {
		show_table(book, table, out);
		shown[book_table(book, table->name) - book->tables] = true;
		if (lookup->file)
			book_mark_called(book, table, called);
		table = table_lookup_next(lookup, NULL);
		while (table && (!called[table - book->tables] || shown[table - book->tables]))
			table = table_lookup_next(lookup, table);
	}
	free(called);
	free(shown);
}

/* A broken table is shown as a comment, unless there is nothing else to show. */
static void show_all(const TableLookup *lookup, Buffer *out)
{
	const Table *first = table_lookup_next(lookup, NULL), *table = first;
	while (table && table->fault)
		table = table_lookup_next(lookup, table);
	if (first && !table)
		die(first->fault);
	for (table = first; table; table = table_lookup_next(lookup, table)) {
		if (table->fault || table->doubt)
			warn(table->fault ? table->fault : table->doubt);
		show_table(lookup->book, table, out);
	}
}

static void show_tables(const TableLookup *lookup, Buffer *out)
{
	Span name = buffer_span(&lookup->name);
	if (span_is(name, "settings") && !book_table(lookup->book, name))
		settings_write(lookup->book, out);
	else if (name.length || args_has(lookup->args, OPT_COLUMN))
		show_with_called(lookup, table_lookup_chosen(lookup), out);
	else
		show_all(lookup, out);
}

ExitStatus describe_tables(const Args *args)
{
	static const Option for_rolling[] = {OPT_COUNT, OPT_SEED,      OPT_DICE, OPT_MOD,
	                                     OPT_LOG,   OPT_NO_REPEAT, OPT_END};
	Option asked = args_has(args, OPT_LIST) ? OPT_LIST : OPT_SHOW;
	args_exclude(args, OPT_LIST, OPT_SHOW);
	args_exclude(args, asked, args_first_given(args, for_rolling));
	const char *wanted = args->operand_count ? args->operands[0] : args->value[OPT_TABLE];
	if (args->operand_count + args_has(args, OPT_TABLE) > 1 || (!wanted && asked == OPT_SHOW))
		die_usage("name one table or file, as in: roll --show contact");

	TableLookup lookup;
	Buffer out = {0};
	table_lookup_open(&lookup, args, wanted, NULL);
	if (asked == OPT_LIST)
		list_tables(&lookup, &out);
	else
		show_tables(&lookup, &out);
	table_lookup_close(&lookup);
	return output_finish(&out);
}
