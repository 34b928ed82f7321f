/* Making the columns of a two-way table, and finding the one that a player means. */
#include "table/internal.h"

static bool has_column(const Table *table, Span name)
{
	for (size_t i = 0; i < table->column_count; i++)
		if (span_equal(table->columns[i].column_name, name))
			return true;
	return false;
}

/* A column that has the name of an earlier one gains its own number, so that it can be chosen. */
static void place_column(Book *book, Table *table, Table column)
{
	while (has_column(table, column.column_name))
		column.column_name =
			book_printf(book, "%.*s (%zu)", SPAN_ARG(column.column_name), table->column_count + 1);
	column.is_column = true;
	column.serial = book->serials++;
	table->columns[table->column_count++] = column;
}

bool builder_check_size(TableBuilder *builder, size_t count)
{
	if (count > MAX_TABLE_COLUMNS || count * builder->table.row_count > MAX_TABLE_CELLS)
		builder_fail(builder, builder->table.origin, NULL,
		             "over the limit of %d columns or %d cells; split the table", MAX_TABLE_COLUMNS,
		             MAX_TABLE_CELLS);
	return !builder->table.fault;
}

Span cell_take(Book *book, Span *rest, const char *bar)
{
	Buffer text = {0};
	for (Span part; span_split(*rest, '|', &part, rest) || part.length;) {
		bool at_bar = rest->at[-1] == '|', escaped = at_bar && last_of(part) == '\\';
		buffer_add(&text, span_head(part, part.length - escaped));
		if (!at_bar || (!escaped && span_starts(*rest, bar + 1)))
			break;
		buffer_putc(&text, '|');
	}
	*rest = span_from(*rest, strlen(bar + 1));
	return span_trim(book_take_text(book, &text));
}

Span cells_join(Book *book, const Span *cells, size_t count, const char *separator)
{
	Buffer joined = {0};
	for (size_t i = 0; i < count; i++) {
		if (joined.length && cells[i].length)
			buffer_puts(&joined, separator);
		buffer_add(&joined, cells[i]);
	}
	if (!joined.length)
		buffer_puts(&joined, EMPTY_CELL);
	return book_take_text(book, &joined);
}

/* Takes every `step`th cell. In a list, where columns may differ in length, an empty one is no row.
 */
static Table column_of(Book *book, const Table *table, const Span *cell, size_t step)
{
	Table column = *table;
	size_t count = 0;
	column.rows = arena_take(&book->arena, table->row_count * sizeof *column.rows);
	for (size_t i = 0; i < table->row_count; i++) {
		Span text = cell[i * step];
		column.rows[count] = table->rows[i];
		column.rows[count].text = text.length ? text : span_of(EMPTY_CELL);
		count += text.length || table->key_count;
	}
	column.row_count = count ? count : 1;
	if (column.row_count != table->row_count)
		column.die = book_plain_die(book, (int64_t)column.row_count);
	return column;
}

/* Whether some row has an empty cell before a full one. */
static bool has_hole(const Table *table)
{
	for (size_t i = 0; i < table->row_count * table->column_count; i++)
		if (i % table->column_count && table->cells[i].length && !table->cells[i - 1].length)
			return true;
	return false;
}

/* Spells each whole row afresh, so that every cell keeps its place. */
static void show_empty_cells(Book *book, Table *table)
{
	Span shown[MAX_TABLE_COLUMNS];
	const Span *cell = table->cells;
	for (Row *row = table->rows; row < table->rows + table->row_count; row++) {
		for (size_t i = 0; i < table->column_count; i++, cell++)
			shown[i] = cell->length ? *cell : span_of(EMPTY_CELL);
		row->text = cells_join(book, shown, table->column_count, " | ");
	}
}

void builder_divide(TableBuilder *builder, const Span *names, size_t count, const Span *cells)
{
	Book *book = builder->book;
	Table *table = &builder->table, undivided = *table;
	if (!builder_check_size(builder, count))
		return;
	table->columns = arena_take(&book->arena, count * sizeof *table->columns);
	table->cells = arena_copy(&book->arena, cells, count * table->row_count * sizeof *cells);
	for (size_t i = 0; i < count; i++) {
		undivided.column_name = names[i];
		place_column(book, table, column_of(book, &undivided, cells + i, count));
	}
	if (has_hole(table))
		show_empty_cells(book, table);
}

void table_add_column(Book *book, Table *table, Table column)
{
	Table was = *table;
	size_t count = was.column_count;
	/* The table is as sound as its soundest column, whose rows stand in for its own. */
	if (!count || (table->fault && !column.fault))
		*table = column;
	table->columns = was.columns;
	table->column_count = count;
	table->cells = NULL;
	/* The array is moved whenever its length doubles. */
	if (was.cells || !(count & (count - 1))) {
		table->columns = arena_take(&book->arena, (2 * count + 1) * sizeof column);
		for (size_t i = 0; i < count; i++)
			table->columns[i] = was.columns[i];
	}
	place_column(book, table, column);
}

/* Spells a name as lower-case words with hyphens between: "2 to 1" and "02:01" are both 2-1. */
static void add_loosely(Buffer *out, Span name)
{
	Buffer words = {0};
	name = span_trim(name);
	if (dash_length(name))
		buffer_putc(out, '-');
	add_table_name(&words, name);
	size_t start = out->length;
	for (Span rest = buffer_span(&words); rest.length;) {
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

/* Takes "3" or "1.5". */
static bool take_decimal(Span *rest, double *value)
{
	Span whole = take_digits(rest), fraction = scan_take(rest, ".") ? take_digits(rest) : (Span){0};
	double unit = 1;
	*value = 0;
	for (size_t i = 0; i < whole.length; i++)
		*value = *value * 10 + (whole.at[i] - '0');
	for (size_t i = 0; i < fraction.length; i++)
		*value += (unit /= 10) * (fraction.at[i] - '0');
	return whole.length > 0;
}

/* Takes odds such as "3:2", "3-2" or "3 to 2". Those of "3+ to 1" are open above. */
static bool take_odds(Span *rest, double *ratio, bool *is_open)
{
	double against;
	if (!take_decimal(rest, ratio))
		return false;
	*is_open = scan_take(rest, "+");
	if (!(scan_take(rest, ":") || scan_take(rest, "-") || scan_take(rest, " to ")) ||
	    !take_decimal(rest, &against) || against == 0)
		return false;
	*ratio /= against;
	return true;
}

/* Whether the name is odds with an open end, as "1:3 or worse" is, and the wanted lie that way. */
static bool open_odds_hold(Span name, Span wanted)
{
	static const char *const below[] = {"or worse", "or less", "or lower", "-"};
	static const char *const above[] = {"or better", "or more", "or higher", "or greater", "+"};
	double asked, end;
	bool is_open;
	Span rest = wanted;
	if (!take_odds(&rest, &asked, &is_open) || rest.length)
		return false;
	rest = name;
	bool is_at_most = scan_take(&rest, "<="), is_at_least = !is_at_most && scan_take(&rest, ">=");
	scan_blanks(&rest);
	if (!take_odds(&rest, &end, &is_open))
		return false;
	rest = span_trim(rest);
	if (is_at_most || is_at_least)
		return !rest.length && (is_at_most ? asked <= end : asked >= end);
	if (!rest.length && !is_open)
		return asked == end && span_has(name, 't') && span_has(wanted, ':');
	if (words_find(&(Words)WORDS(below), rest) >= 0)
		return asked <= end;
	return (!rest.length || words_find(&(Words)WORDS(above), rest) >= 0) && asked >= end;
}

static bool range_holds(Span name, Span wanted)
{
	bool by_odds = span_has(wanted, ':');
	Keys number, keys;
	return wanted.length && !is_letter(wanted.at[0]) && read_range(wanted, by_odds, &number) &&
	       number.count == 1 && number.key->low == number.key->high &&
	       read_range(name, by_odds, &keys) && (!by_odds || span_has(name, ':')) &&
	       keys.key->low <= number.key->low && number.key->low <= last_key(&keys).high;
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
		last = last_key(&keys).high;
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
		Span own = table->columns[i].column_name;
		Match match = match_names(own, name);
		if (match < MATCH_RANGE &&
		    (open_odds_hold(own, name) || (has_ranges && range_holds(own, name))))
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
	column = &table->columns[min_64(max_64(index, 0), last)];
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
