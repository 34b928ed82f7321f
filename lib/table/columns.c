#include "table/columns.h"

#include "table/keys.h"
#include "text/utf8.h"

/* In a list, where columns may differ in length, an empty cell is no row. */
static bool make_column(Book *book, const Table *table, size_t index, Table *column, Error *error)
{
	Row *rows = arena_take(&book->arena, table->row_count * sizeof *rows);
	if (!rows)
		return fail(error, "out of memory");
	size_t count = 0;
	for (size_t i = 0; i < table->row_count; i++) {
		Span cell = table->cells[i * table->column_count + index];
		rows[count] = table->rows[i];
		rows[count].text = cell.length ? cell : span_of(EMPTY_CELL);
		count += cell.length || table->key_count;
	}
	column->rows = rows;
	column->row_count = count ? count : 1;
	if (column->row_count != table->row_count)
		column->die = book_plain_die(book, (int64_t)column->row_count, error);
	return column->die != NULL;
}

static bool has_name(const Table *columns, size_t count, Span name)
{
	while (count && !span_equal(columns[count - 1].column_name, name))
		count--;
	return count > 0;
}

/* A column that has the name of an earlier one gains its own number, so that it can be chosen. */
static bool make_name_unique(Book *book, Table *columns, size_t index, Error *error)
{
	Span *name = &columns[index].column_name;
	if (!has_name(columns, index, *name))
		return true;
	Buffer numbered = {0};
	buffer_add(&numbered, *name);
	while (!numbered.failed && has_name(columns, index, buffer_span(&numbered)))
		buffer_printf(&numbered, " (%zu)", index + 1);
	bool kept = book_keep_text(book, &numbered, name, error);
	buffer_free(&numbered);
	return kept;
}

bool table_check_size(const Table *table, size_t count, Error *error)
{
	if (count <= MAX_TABLE_COLUMNS && count * table->row_count <= MAX_TABLE_CELLS)
		return true;
	return fail_at(error, table->origin, NULL,
	               "over the limit of %d columns or %d cells; split the table", MAX_TABLE_COLUMNS,
	               MAX_TABLE_CELLS);
}

bool cells_join(Book *book, const Span *cells, size_t count, Span *text, Error *error)
{
	Buffer joined = {0};
	for (size_t i = 0; i < count; i++) {
		if (joined.length && cells[i].length)
			buffer_puts(&joined, " | ");
		buffer_add(&joined, cells[i]);
	}
	if (!joined.length)
		buffer_puts(&joined, EMPTY_CELL);
	bool kept = book_keep_text(book, &joined, text, error);
	buffer_free(&joined);
	return kept;
}

bool table_divide(Book *book, Table *table, const Span *names, size_t count, const Span *cells,
                  Error *error)
{
	if (!table_check_size(table, count, error))
		return false;
	Table undivided = *table;
	table->columns = arena_take(&book->arena, count * sizeof *table->columns);
	table->cells = arena_copy(&book->arena, cells, count * table->row_count * sizeof *cells);
	table->column_count = count;
	if (!table->columns || !table->cells)
		return fail(error, "out of memory");
	for (size_t i = 0; i < count; i++) {
		Table *column = &table->columns[i];
		*column = undivided;
		column->column_name = names[i];
		column->is_column = true;
		column->serial = book->serials++;
		if (!make_name_unique(book, table->columns, i, error) ||
		    !make_column(book, table, i, column, error))
			return false;
	}
	return true;
}

bool table_add_column(Book *book, Table *table, Table column, Error *error)
{
	size_t count = table->column_count;
	if (count == MAX_TABLE_COLUMNS)
		return table_check_size(&column, count + 1, error);
	if (!count)
		*table = column;
	/* The array is moved whenever its length doubles. */
	if (table->cells || !(count & (count - 1))) {
		Table *columns = arena_take(&book->arena, (2 * count + 1) * sizeof *columns);
		if (!columns)
			return fail(error, "out of memory");
		table->columns = count ? memcpy(columns, table->columns, count * sizeof column) : columns;
	}
	/* The table is as sound as its soundest column, whose rows stand in for its own. */
	if (table->fault && !column.fault) {
		Table broken = *table;
		*table = column;
		table->columns = broken.columns;
		table->origin = broken.origin;
	}
	column.is_column = true;
	column.serial = book->serials++;
	table->columns[count] = column;
	table->column_count = count + 1;
	table->cells = NULL;
	return make_name_unique(book, table->columns, count, error);
}

/* Spells a name as lower-case words with hyphens between: "2 to 1" and "02:01" are both 2-1. */
static void add_loosely(Buffer *out, Span name)
{
	Buffer words = {0};
	Span rest = name = span_trim(name);
	uint32_t first = name.length ? utf8_take(&rest) : 0;
	if (first == '-' || first == 0x2013 || first == 0x2212)
		buffer_putc(out, '-');
	add_table_name(&words, name);
	size_t start = out->length;
	for (rest = buffer_span(&words); rest.length;) {
		Span word = span_take_until(&rest, '-');
		while (word.length > 1 && word.at[0] == '0' && is_digit(word.at[1]))
			word = span_from(word, 1);
		if (out->length > start && span_is(word, "to"))
			continue;
		if (out->length > start)
			buffer_putc(out, '-');
		buffer_add(out, word);
	}
	buffer_free(&words);
}

/* From the worst to the best. */
typedef enum { MATCH_NONE, MATCH_PART, MATCH_RANGE, MATCH_LOOSE, MATCH_EXACT } Match;

/* A word may be cut short, but a number may only lose words that follow it, as in "6:1 or more". */
static bool is_part_of(const char *whole, const char *part)
{
	size_t length = strlen(part);
	if (is_digit(part[0]) || part[0] == '-')
		return strncmp(whole, part, length) == 0 && whole[length] == '-' &&
		       is_letter(whole[length + 1]);
	for (const char *at = whole; (at = strstr(at, part)); at++)
		if (at == whole || at[-1] == '-')
			return true;
	return false;
}

static Match match_names(Span name, Span wanted)
{
	if (span_equal(name, wanted))
		return MATCH_EXACT;
	Buffer whole = {0}, part = {0};
	add_loosely(&whole, name);
	add_loosely(&part, wanted);
	Match match = MATCH_NONE;
	if (part.length && span_equal(buffer_span(&whole), buffer_span(&part)))
		match = MATCH_LOOSE;
	else if (part.length && is_part_of(buffer_string(&whole), buffer_string(&part)))
		match = MATCH_PART;
	buffer_free(&whole);
	buffer_free(&part);
	return match;
}

bool column_names_match(Span a, Span b)
{
	return match_names(a, b) >= MATCH_LOOSE;
}

/* Reads "2-3", "Average (2-3)" or "150-199%" as keys; and with `by_odds`, "3:1 or more" too. */
static bool read_range(Span name, bool by_odds, Keys *keys)
{
	Span before, inside;
	Buffer plain = {0};
	if (span_split(name, '(', &before, &inside))
		name = span_take_until(&inside, ')');
	for (size_t i = 0; i < name.length; i++) {
		Span rest = span_from(name, i);
		if (by_odds && span_starts(rest, ":1") && !(rest.length > 2 && is_digit(rest.at[2])))
			i++;
		else if (name.at[i] != '%')
			buffer_putc(&plain, name.at[i]);
	}
	bool is_range = keys_fill(buffer_span(&plain), keys) && keys->key->low <= keys->key->high;
	buffer_free(&plain);
	return is_range;
}

static bool range_holds(Span name, Span wanted)
{
	bool by_odds = wanted.length && memchr(wanted.at, ':', wanted.length);
	Keys number, keys;
	return wanted.length && !is_letter(wanted.at[0]) && read_range(wanted, by_odds, &number) &&
	       number.count == 1 && number.key->low == number.key->high &&
	       read_range(name, by_odds, &keys) && (!by_odds || memchr(name.at, ':', name.length)) &&
	       keys.key->low <= number.key->low && number.key->low <= keys.key[keys.count - 1].high;
}

bool column_name_fits(Span name, Span wanted)
{
	return column_names_match(name, wanted) || range_holds(name, wanted);
}

/* Ranges rise from each to the next. "1-3 1-2 1-1" and "1-1 2-1" are odds. */
static bool has_dashed_odds(const Table *table)
{
	Keys keys;
	int64_t last = INT64_MIN;
	for (size_t i = 0; i < table->column_count; i++) {
		if (!keys_fill(table->columns[i].column_name, &keys))
			continue;
		if (keys.key->high < keys.key->low || (i && keys.key->low <= last))
			return true;
		last = keys.key[keys.count - 1].high;
	}
	return false;
}

static void append_column_names(const Table *table, Error *error)
{
	for (size_t i = 0; i < table->column_count; i++)
		error_append(error, "%s%.*s", i ? ", " : ": ", SPAN_ARG(table->columns[i].column_name));
}

static const Table *find_column(const Table *table, Span name, Error *error)
{
	const Table *found = NULL;
	Match best = MATCH_NONE;
	bool tied = false, has_ranges = !has_dashed_odds(table);
	for (size_t i = 0; i < table->column_count; i++) {
		Match match = match_names(table->columns[i].column_name, name);
		if (match < MATCH_RANGE && has_ranges && range_holds(table->columns[i].column_name, name))
			match = MATCH_RANGE;
		tied = match == best || (tied && match < best);
		if (match > best) {
			best = match;
			found = &table->columns[i];
		}
	}
	if (found && !tied)
		return found;
	error_set(error, BAD_INPUT, "the table '%.*s' has %s column '%.*s'; choose one of",
	          SPAN_ARG(table->name), found ? "more than one" : "no", SPAN_ARG(utf8_head(name, 60)));
	append_column_names(table, error);
	return NULL;
}

const Table *table_column(const Table *table, Span name, int64_t shift, Error *error)
{
	if (!table->column_count && !table_check_rollable(table, error))
		return NULL;
	if (!table->column_count && table->column_name.length && match_names(table->column_name, name))
		return table;
	if (!table->column_count) {
		error_set(error, BAD_INPUT,
		          "the table '%.*s' has no column '%.*s', nor any other; it needs a header with a "
		          "cell for each of a row's, all parted by tabs, bars or two blanks",
		          SPAN_ARG(table->name), SPAN_ARG(utf8_head(name, 60)));
		return NULL;
	}
	const Table *column = find_column(table, name, error);
	if (!column)
		return NULL;
	int64_t index = column - table->columns + shift, last = (int64_t)table->column_count - 1;
	column = &table->columns[index < 0 ? 0 : index > last ? last : index];
	return table_check_rollable(column, error) ? column : NULL;
}

bool table_check_rollable(const Table *table, Error *error)
{
	if (table->fault) {
		*error = *table->fault;
		return false;
	}
	if (!table_needs_column(table))
		return true;
	error_set(error, BAD_INPUT, "each column of '%.*s' has keys of its own; choose one of",
	          SPAN_ARG(table->name));
	append_column_names(table, error);
	return false;
}
