/* What every pasted table goes through: it is named by its titles, checked, and put in the book. */
#include "import/internal.h"

enum { SMALLEST_DIE = 4 }; /* that people own, and so may write a table for */

/* A heading ends the sections that are as deep as its own, or deeper. */
static void open_section(Titles *titles, Span heading)
{
	size_t depth = 1;
	while (depth < DEEPEST_SECTION && depth < heading.length && heading.at[depth] == heading.at[0])
		depth++;
	for (size_t i = depth; i <= DEEPEST_SECTION; i++)
		titles->wider.of_section[i] = (Origin){0};
	titles->wider.depth = depth;
	titles->above_count = 0;
	titles->id = (Span){0};
}

void titles_note(Titles *titles, Origin line)
{
	Span text = line.text = span_trim(line.text);
	if (!text.length || is_rule(text) || is_block_id(text) || starts_any(text, "```", "sep="))
		return;
	if (starts_any(text, "#+name:", "#+tblname:")) {
		span_take_until(&text, ':');
		titles->id = text;
		return;
	}
	if (is_heading(text))
		titles->heading = line;
	if (is_heading(text) && !span_starts(text, "#+"))
		open_section(titles, text);
	if (speaks_of_dice(text))
		titles->wider.last = titles->wider.of_section[titles->wider.depth] = line;
	titles->above_count += titles->above_count < TITLE_LINES;
	memmove(titles->above + 1, titles->above, (titles->above_count - 1) * sizeof line);
	titles->above[0] = line;
}

static bool names_keys(Span text)
{
	Span rest = text;
	return is_key_heading(text) && !(is_digit(text.at[0]) && lacks_sides(take_dice(&rest)));
}

/* The nearest line that is short, and neither a sentence nor the head of the keys; or nothing. */
static Span unmarked_title(const Titles *titles)
{
	for (size_t i = 0; i < titles->above_count; i++) {
		Span text = titles->above[i].text;
		if (text.length <= LONGEST_TITLE && !names_keys(text) && last_of(text) != '.')
			return text;
	}
	return (Span){0};
}

static Span title_of(const Titles *titles, Span header)
{
	Span title = titles->heading.text.length ? titles->heading.text : unmarked_title(titles);
	if (title.length || header.length)
		return title.length ? title : header;
	return dice_resembles(titles->above[0].text) ? titles->above[0].text : title;
}

/* The name is the words before any dice, or else those after them. */
static void add_title_name(Span title, Buffer *name)
{
	if (span_starts(title, "#+"))
		span_take_until(&title, ':');
	Span rest = title, dice = take_dice(&rest);
	if (lacks_sides(dice))
		rest = dice = (Span){0};
	Span before = span_trim(span_head(title, title.length - rest.length - dice.length));
	before.length -= dice.length ? ends_any(before, "roll") : 0;
	Span unlabelled = span_from(before, starts_any(before, "table "));
	add_table_name(name,
	               span_head(unlabelled.at && scan_at_letter(unlabelled) ? unlabelled : before,
	                         LONGEST_TITLE));
	if (!name->length)
		add_table_name(name, span_head(rest, LONGEST_TITLE));
}

static void add_names(const Titles *titles, Span header, Buffer *name, Buffer *alias)
{
	Span title = title_of(titles, header);
	/* The first column of a results table, such as 1:2, is a poor name for the whole. */
	bool is_number = header.length && title.at == header.at && !is_letter(last_of(header)) &&
	                 strchr("0123456789+-<>", header.at[0]);
	add_table_name(name, span_head(titles->id, LONGEST_TITLE));
	if (!name->length && !is_number) {
		add_title_name(title, name);
		title = unmarked_title(titles);
	}
	add_title_name(title, alias);
	if (!name->length)
		buffer_puts(name, "untitled");
}

void importer_begin(Importer *importer, Origin origin, Span header)
{
	Book *book = importer->builder.book;
	Buffer name = {0}, alias = {0};
	const Table *namesake;
	importer->found++;
	add_names(&importer->titles, header, &name, &alias);
	while ((namesake = book_table(book, buffer_span(&name))) &&
	       namesake->origin.file == origin.file)
		buffer_printf(&name, "-%zu", importer->found);
	importer->alias = book_take_text(book, &alias);
	builder_begin(&importer->builder, origin, book_take_text(book, &name));
}

void importer_begin_text(Importer *importer, Lines lines)
{
	const Titles *titles = &importer->titles;
	lines_next(&lines);
	importer_begin(importer, titles->above_count ? titles->above[0] : lines.line, (Span){0});
}

void check_not_date(TableBuilder *builder, Span key, Origin origin)
{
	if (is_date(key))
		builder_fail(builder, origin, key.at,
		             "'%.*s' is a date: a spreadsheet has turned the ranges into dates; format the "
		             "column as text and type them again, or write '1 to 2'",
		             SPAN_ARG(key));
}

void check_no_dates(TableBuilder *builder, Lines lines)
{
	for (Span line; next_line(&lines, &line);) {
		Span first = span_head(line, 0);
		while (first.length < line.length && !strchr("\t ,;", line.at[first.length]))
			first.length++;
		if (first.length < line.length)
			check_not_date(builder, first, lines.line);
	}
}

bool table_has_ranges(const Table *table)
{
	for (size_t i = 0; i < table->key_count; i++)
		if (table->keys[i].low != table->keys[i].high)
			return true;
	return false;
}

/*
 * Keys such as 8, 17, 20 on a d20 give only the top of each range. They are told from a table with
 * a row missing by how many of them leave a gap.
 */
static void widen_upper_bounds(Importer *importer)
{
	Table *table = &importer->builder.table;
	size_t count = table->key_count, gaps = 0;
	if (!table->die || !dice_reach(table->die)->solid || count < 2 || count != table->row_count ||
	    table->keys[count - 1].high != dice_most(table->die))
		return;
	int64_t next = dice_least(table->die);
	for (size_t i = 0; i < count; next = table->keys[i++].high + 1) {
		const Key *key = &table->keys[i];
		if (key->low != key->high || key->row != i || key->low < next)
			return;
		gaps += key->low > next;
	}
	if (2 * gaps <= count)
		return;
	next = dice_least(table->die);
	for (size_t i = 0; i < count; next = table->keys[i++].high + 1)
		table->keys[i].low = next;
	if (gaps < count)
		importer_warn(importer, table->rows[0].origin,
		              "each key is taken for the top of a range; if so, write the ranges in full, "
		              "and if not, add the rows that are missing");
}

/* Single numbers that neither rise nor mostly count on. The keys must still be in row order. */
static bool resembles_weights(const Table *table)
{
	size_t rises = 0, follows = 0;
	if (table->key_count != table->row_count)
		return false;
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
		if (key->low != key->high || key->low < 0)
			return false;
		rises += key > table->keys && key->low > key[-1].low;
		follows += key > table->keys && (key_follows(key[-1], *key) || key_follows(*key, key[-1]));
	}
	return rises + 1 < table->key_count && 2 * follows < table->key_count;
}

/* Ranges that end at 5 or 29 are likelier to be part of a table than to be for such a die. */
static void warn_of_odd_die(Importer *importer, const Table *table)
{
	Key all = table_extent(table);
	if (table->inferred && table_has_ranges(table) && all.low == 1 && all.high > SMALLEST_DIE &&
	    likeness_to_die(all) == LIKE_ODD_DIE)
		importer_warn(importer, table->rows[table->keys[table->key_count - 1].row].origin,
		              "the keys end here, so the die is taken to be a d%" PRId64
		              "; name it just above the rows, or add those that are missing",
		              all.high);
}

bool importer_finish(Importer *importer, Span header)
{
	TableBuilder *builder = &importer->builder;
	Table *table = &builder->table;
	if (!builder_close_row(builder) || !table->row_count || table->die)
		return builder_finish(builder);
	bool may_be_weights = !is_key_heading(header) && resembles_weights(table);
	if (builder_sort_keys(builder))
		choose_die(importer, header);
	widen_upper_bounds(importer);
	if (builder_finish(builder)) {
		warn_of_odd_die(importer, table);
	} else if (may_be_weights && table->inferred) {
		const Error *as_keys = table->fault;
		table->fault = NULL;
		builder_fail(builder, table->rows->origin, NULL,
		             "these numbers look like weights; give each row its range on a die, or "
		             "percentages that add up to 100, or put a line such as ';events' above rows "
		             "such as '3,All quiet'; if they are keys: %s",
		             as_keys->message);
	}
	return !table->fault;
}

void importer_put(Importer *importer)
{
	Error error;
	Book *book = importer->builder.book;
	Table table = builder_result(&importer->builder);
	table.doubt = importer->warning;
	table.incidental = importer->incidental;
	importer->warning = NULL;
	importer->incidental = false;
	importer->titles = (Titles){.wider = importer->titles.wider};
	if (!importer->fault && !book_put_table(book, table, importer->alias, &error))
		importer->fault = book_keep_error(book, &error);
}
