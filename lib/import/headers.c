#include "import/headers.h"

#include "text/text.h"

static Span joined(GridReader *reader, Span first, Span second)
{
	Buffer text = {0};
	buffer_printf(&text, "%.*s%s%.*s", SPAN_ARG(first), first.length && second.length ? " " : "",
	              SPAN_ARG(second));
	return book_take_text(reader->builder->book, &text);
}

Span name_column(GridReader *reader, size_t column, size_t number)
{
	Span name = layout_header(&reader->layout, column);
	if (name.length)
		return span_from(name, span_starts(name, "'") && is_key_cell(name));
	Buffer text = {0};
	buffer_printf(&text, "%zu", number);
	return book_take_text(reader->builder->book, &text);
}

static size_t cells_over_results(const Layout *layout, const GridPart *part, size_t row)
{
	size_t filled = 0;
	for (size_t i = 0; i < part->result_count; i++)
		filled += layout_cell(layout, row, part->results[i]).length > 0;
	return filled;
}

/*
 * "1:1" and "2:1" above "Att Def Att Def": each cell above covers the columns as far as the next.
 */
static void name_by_groups(GridReader *reader, const GridPart *part, size_t row, Span *names)
{
	Span group = {0};
	for (size_t i = 0; i < part->result_count; i++) {
		Span above = layout_cell(&reader->layout, row, part->results[i]);
		group = above.length ? above : group;
		names[i] = joined(reader, group, names[i]);
	}
}

/* A line of odds for each terrain: the player chooses one by its first cell, as in "Woods 2:1". */
static void name_by_chosen_line(GridReader *reader, const GridPart *part, Span *names)
{
	const Layout *layout = &reader->layout;
	Span wanted = reader->importer->column;
	Span chosen = {0};
	size_t line = 0;
	for (size_t row = 0; row < layout->first; row++) {
		Span label = layout_cell(layout, row, part->key);
		if (label.length > chosen.length && wanted.length > label.length &&
		    is_blank(wanted.at[label.length]) &&
		    span_equal(span_head(wanted, label.length), label)) {
			chosen = label;
			line = row;
		}
	}
	for (size_t i = 0; chosen.length && i < part->result_count; i++)
		names[i] = joined(reader, chosen, layout_cell(layout, line, part->results[i]));
	if (wanted.length && !chosen.length)
		importer_doubt(reader->importer, layout_origin(layout, layout->first - 1),
		               "of several headers, this last is used; to choose one, put its first cell "
		               "before the column, as in --column '%.*s %.*s'",
		               SPAN_ARG(utf8_head(layout_cell(layout, layout->first - 2, part->key), 40)),
		               SPAN_ARG(utf8_head(wanted, 40)));
}

static bool has_repeats(const Span *names, size_t count)
{
	for (size_t i = 1; i < count; i++)
		for (size_t earlier = 0; earlier < i; earlier++)
			if (span_equal(names[i], names[earlier]))
				return true;
	return false;
}

static void doubt_header(GridReader *reader, const GridPart *part, const Span *names)
{
	const Layout *layout = &reader->layout;
	size_t count = part->result_count, last = part->results[count - 1], row = layout->first;
	for (size_t i = 0; i < count; i++)
		if (is_date(names[i]) && is_digit(names[i].at[0]) && reader->importer->column.length &&
		    span_starts(span_from(names[i], 1), "-"))
			importer_doubt(reader->importer, layout_origin(layout, layout->first - 1),
			               "'%.*s' is a date; if a spreadsheet has made it of odds or a range, "
			               "format the header as text and type it again",
			               SPAN_ARG(utf8_head(names[i], 40)));
	if (layout_header(layout, last).length || cells_over_results(layout, part, row - 1) + 1 < count)
		return;
	while (row + 1 < layout->height && !layout_cell(layout, row, last).length)
		row++;
	if (count > 2)
		importer_doubt(reader->importer, layout_origin(layout, row),
		               "this row has more cells than the header; remove one, or name its column");
}

void name_results(GridReader *reader, const GridPart *part, Span *names)
{
	const Layout *layout = &reader->layout;
	size_t count = part->result_count;
	for (size_t i = 0; i < count; i++)
		names[i] = name_column(reader, part->results[i], i + 1);
	if (count < 2 || !layout->first)
		return;
	doubt_header(reader, part, names);
	size_t above = layout->first > 1 ? cells_over_results(layout, part, layout->first - 2) : 0;
	if (above < 2)
		return;
	if (has_repeats(names, count))
		name_by_groups(reader, part, layout->first - 2, names);
	else if (above >= count && layout_cell(layout, layout->first - 2, part->key).length)
		name_by_chosen_line(reader, part, names);
}
