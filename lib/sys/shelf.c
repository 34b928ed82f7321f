#include "sys/shelf.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "dice/odds.h"
#include "sys/output.h"
#include "table/book.h"
#include "table/nest.h"
#include "table/write.h"
#include "text/utf8.h"

enum { MAX_MODIFIER = 1000 * 1000 * 1000 };

static bool is_there(const char *path)
{
	struct stat status;
	return strcmp(path, "-") == 0 || stat(path, &status) == 0;
}

/* The tools bear the names of their tables, and so may a folder: neither is a rival to one. */
static bool is_document(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && S_ISREG(status.st_mode) && !(status.st_mode & S_IXUSR);
}

static void split_wanted(Shelf *shelf, const Book *book, const char *wanted)
{
	const char *colon = strrchr(wanted, ':');
	bool is_known = book_table(book, span_of(wanted)) != NULL;
	if (is_known && is_document(wanted))
		die_input("'%s' is both a file and a table; write ./%s for the file or :%s for the table",
		          wanted, wanted, wanted);
	if (is_known || (!is_there(wanted) && is_table_name(span_of(wanted)))) {
		buffer_puts(&shelf->name, wanted);
	} else if (is_there(wanted) || !colon) {
		buffer_puts(&shelf->path, wanted);
	} else {
		buffer_add(&shelf->path, (Span){wanted, (size_t)(colon - wanted)});
		if (is_table_name(span_of(colon + 1)))
			buffer_puts(&shelf->name, colon + 1);
		else
			add_table_name(&shelf->name, span_of(colon + 1));
	}
	if (!shelf->name.length && !shelf->path.length)
		die_usage("'%s' names no table; give NAME, FILE or FILE:NAME", wanted);
}

static Source read_source(Shelf *shelf, const char *path)
{
	Input *input = &shelf->inputs[shelf->input_count++];
	*input = input_read(path);
	return input->source;
}

void shelf_open(Shelf *shelf, const Args *args, const char *wanted, const Book *given)
{
	Error error;
	*shelf = (Shelf){.book = given ? given : &shelf->own};
	if (!book_read_builtin(&shelf->own, WITH_PHRASES, &error))
		die(&error);
	for (int i = 0; i < args->rules_count; i++)
		if (!book_read(&shelf->own, read_source(shelf, args->rules[i]), REPEATS_REFUSED, &error))
			die(&error);
	if (wanted)
		split_wanted(shelf, shelf->book, wanted);
	if (!shelf->path.length)
		return;
	if (given && span_is(buffer_span(&shelf->path), "-"))
		die_usage("standard input cannot be both the log and the table; put the table in a file");
	Source source = read_source(shelf, buffer_string(&shelf->path));
	shelf->book = &shelf->own;
	shelf->file = source.name;
	if (!book_import(&shelf->own, source, buffer_span(&shelf->name), &error))
		die(&error);
}

void shelf_close(Shelf *shelf)
{
	book_free(&shelf->own);
	buffer_free(&shelf->path);
	buffer_free(&shelf->name);
	for (size_t i = 0; i < shelf->input_count; i++)
		input_free(&shelf->inputs[i]);
}

static bool is_offered(const Shelf *shelf, const Table *table)
{
	return !shelf->file || table->origin.file == shelf->file;
}

static const Table *next_offered(const Shelf *shelf, const Table *after)
{
	const Book *book = shelf->book;
	for (size_t i = after ? (size_t)(after - book->tables) + 1 : 0; i < book->table_count; i++)
		if (is_offered(shelf, &book->tables[i]))
			return &book->tables[i];
	if (!after && shelf->file)
		die_input("%s: there is no table in it; write rows such as '1-2 Fog', or one result a line",
		          shelf->file);
	return NULL;
}

static _Noreturn void die_naming_tables(const Shelf *shelf, Error *error)
{
	const char *separator = "; write FILE:NAME with one of: ";
	for (const Table *table = NULL; (table = next_offered(shelf, table)); separator = ", ")
		error_append(error, "%s%.*s", separator, SPAN_ARG(table->name));
	die(error);
}

static const Table *named_table(const Shelf *shelf)
{
	Span name = buffer_span(&shelf->name);
	const Table *table = book_table(shelf->book, name);
	if (table && is_offered(shelf, table))
		return table;
	Error error;
	Nearest nearest = {.slip = name};
	for (table = NULL; (table = next_offered(shelf, table));)
		nearest_offer(&nearest, table->name);
	error_set(&error, BAD_INPUT, "there is no %stable '%.*s'", shelf->file ? "" : "file or ",
	          SPAN_ARG(name));
	error_locate(&error, (Origin){.file = shelf->file}, NULL);
	if (nearest_suggest(&nearest, &error))
		die(&error);
	if (shelf->file)
		die_naming_tables(shelf, &error);
	error_append(&error, "; roll --list shows the tables");
	die(&error);
}

static bool *new_marks(const Book *book)
{
	bool *marks = calloc(book->table_count + 1, sizeof *marks);
	if (!marks)
		die_input("out of memory");
	return marks;
}

/* Whether it could be only a list in the prose of a page: bullets, or "1.", "2." with no die. */
static bool may_be_prose(const Table *table)
{
	Span first = span_trim(table->rows[0].origin.text);
	return !table->key_count ||
	       (table->inferred && table->key_count == (size_t)dice_most(table->die) &&
	        span_starts(first, "1."));
}

/*
 * Of several tables, one is plainly meant if all the others are there for it to roll on, or are
 * only the lists of a pasted page.
 */
static const Table *main_table(const Shelf *shelf)
{
	const Book *book = shelf->book;
	bool *called = new_marks(book);
	const Table *table = NULL, *root = NULL, *keyed = NULL;
	size_t roots = 0, keyed_roots = 0;
	while ((table = next_offered(shelf, table)))
		book_mark_called(book, table, called);
	while ((table = next_offered(shelf, table))) {
		if (called[table - book->tables])
			continue;
		root = table;
		roots++;
		keyed = may_be_prose(table) ? keyed : table;
		keyed_roots += !may_be_prose(table);
	}
	free(called);
	if (roots == 1)
		return root;
	if (keyed_roots == 1 && !is_own_format(shelf->inputs[shelf->input_count - 1].source))
		return keyed;
	Error error;
	if (!roots && !book_check_nesting(book, next_offered(shelf, NULL), &error))
		die(&error);
	error_set(&error, BAD_INPUT, "%s: there are several tables in it", shelf->file);
	die_naming_tables(shelf, &error);
}

const Table *shelf_table(const Shelf *shelf)
{
	return shelf->name.length ? named_table(shelf) : main_table(shelf);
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

static void check_holes(const Table *table, int32_t modifier)
{
	Error error;
	double *chances = calloc(table->row_count, sizeof *chances);
	if (!chances)
		die_input("out of memory");
	if (!table_chances(table, modifier, FULL_EFFORT, chances, &error))
		die(&error);
	free(chances);
}

const Table *shelf_table_to_roll(const Shelf *shelf, const Args *args, int32_t *modifier)
{
	*modifier = (int32_t)args_number(args, OPT_MOD, -MAX_MODIFIER, MAX_MODIFIER, 0);
	const Table *table = shelf_table(shelf);
	if (*modifier && !dice_reach(table->die)->solid)
		check_holes(table, *modifier);
	if (shelf->file && !args_has(args, OPT_MOD))
		warn_if_out_of_reach(table);
	return table;
}

static void list_table(const Table *table, Buffer *out)
{
	Buffer die = {0};
	table_write_die(table, &die);
	utf8_pad(out, table->name, 23);
	buffer_printf(out, " %-7s %3zu %s\n", buffer_string(&die), table->row_count,
	              table->row_count == 1 ? "row" : "rows");
	buffer_free(&die);
}

/* The game's sentences are tables too, but so many that they are listed only on request. */
void shelf_list(const Shelf *shelf, Buffer *out)
{
	bool wants_sentences = !shelf->file && span_is(buffer_span(&shelf->name), "sentences");
	if (shelf->name.length && !wants_sentences) {
		list_table(named_table(shelf), out);
		return;
	}
	size_t passed_over = 0;
	for (const Table *table = NULL; (table = next_offered(shelf, table));) {
		if (wants_sentences == (!shelf->file && span_starts(table->name, "say-")))
			list_table(table, out);
		else
			passed_over++;
	}
	if (passed_over && !wants_sentences)
		buffer_printf(out, "\n%zu more word the game's sentences: roll --list sentences\n",
		              passed_over);
}

/* A file's table is shown with those of the file that it rolls on, so that it stands alone. */
static void show_with_called(const Shelf *shelf, const Table *table, Buffer *out)
{
	const Book *book = shelf->book;
	bool *called = new_marks(book), *shown = new_marks(book);
	while (table) {
		buffer_puts(out, out->length ? "\n" : "");
		table_write(table, out);
		shown[table - book->tables] = true;
		if (shelf->file)
			book_mark_called(book, table, called);
		table = next_offered(shelf, NULL);
		while (table && called[table - book->tables] <= shown[table - book->tables])
			table = next_offered(shelf, table);
	}
	free(called);
	free(shown);
}

void shelf_show(const Shelf *shelf, Buffer *out)
{
	Span name = buffer_span(&shelf->name);
	if (span_is(name, "settings") && !book_table(shelf->book, name)) {
		settings_write(shelf->book, out);
	} else if (name.length) {
		show_with_called(shelf, named_table(shelf), out);
	} else {
		for (const Table *table = NULL; (table = next_offered(shelf, table));) {
			buffer_puts(out, out->length ? "\n" : "");
			table_write(table, out);
		}
	}
}
