/* The chance of each row of a table, and of each result in the columns of a two-way table. */
#include "table/distribution.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "table/brackets.h"
#include "table/chance.h"
#include "table/columns.h"
#include "table/outcomes.h"
#include "table/write.h"
#include "text/text.h"

enum { ROW_BAR_WIDTH = 12, PERCENT_WIDTH = 10 };

static void add_row_chart(const Book *book, const Table *table, const double *chances, Buffer *out)
{
	Labels labels;
	if (!labels_make(&labels, table))
		return;
	size_t width = labels.widest > 4 ? labels.widest : 4;
	double greatest = 0, above = 0, whole = 0;
	for (size_t i = 0; i < table->row_count; i++) {
		greatest = chances[i] > greatest ? chances[i] : greatest;
		whole += chances[i];
	}
	buffer_printf(out, "\n%-*s    chance  at least   at most", (int)width, "roll");
	buffer_repeat(out, ' ', table->column_count ? ROW_BAR_WIDTH + 4 : 0);
	for (size_t i = 0; i < table->column_count; i++)
		buffer_printf(out, "%s%.*s", i ? " | " : "", SPAN_ARG(table->columns[i].column_name));
	buffer_putc(out, '\n');
	for (size_t i = 0; i < table->row_count; i++) {
		size_t bar = chance_bar_length(chances[i], greatest, ROW_BAR_WIDTH);
		utf8_pad(out, buffer_span(&labels.of_row[i]), width);
		chance_add_percent(out, chances[i], chances[i] == whole);
		chance_add_percent(out, whole - above, above == 0);
		above += chances[i];
		chance_add_percent(out, above, above == whole);
		buffer_repeat(out, ' ', 2);
		buffer_repeat(out, '#', bar);
		buffer_repeat(out, ' ', ROW_BAR_WIDTH - bar + 2);
		row_spell(book, &table->rows[i], FOR_READER, out);
		row_write_effects(&table->rows[i], out);
		buffer_putc(out, '\n');
	}
	labels_free(&labels);
}

static bool chart_rows(const Book *book, const Table *table, int32_t modifier, Buffer *out,
                       Error *error)
{
	double *chances = allocate(table->row_count, sizeof *chances);
	bool sound = table_chances(table, modifier, FULL_EFFORT, chances, error);
	if (sound)
		add_row_chart(book, table, chances, out);
	free(chances);
	return sound;
}

static void add_field(Span text, Buffer *out)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(out, (char)(text.at[i] == '\t' ? ' ' : text.at[i]));
}

/* "#x" gains a backslash so as not to be a remark, and "\#x" gains one so as not to be "#x". */
static void add_values(const Outcomes *outcomes, size_t table_count, Buffer *out)
{
	for (size_t i = 0; i < outcomes->count; i++) {
		Span bare = outcomes->texts[i];
		while (span_starts(bare, "\\"))
			bare = span_from(bare, 1);
		if (span_starts(bare, "#"))
			buffer_putc(out, '\\');
		add_field(outcomes->texts[i], out);
		for (size_t j = 0; j < table_count; j++)
			chance_add_decimal(out, outcomes->chances[i * table_count + j]);
		buffer_putc(out, '\n');
	}
}

static void add_column_values(const Table *table, const Outcomes *outcomes, Buffer *out)
{
	buffer_puts(out, "# column");
	for (size_t i = 0; i < table->column_count; i++) {
		buffer_putc(out, '\t');
		add_field(table->columns[i].column_name, out);
	}
	buffer_putc(out, '\n');
	add_values(outcomes, table->column_count, out);
}

static size_t width_of_column(const Table *column)
{
	size_t width = utf8_width(column->column_name) + 2;
	return width > PERCENT_WIDTH ? width : PERCENT_WIDTH;
}

static void add_column_chart(const Table *table, const Outcomes *outcomes, Buffer *out)
{
	const Table *columns = table->columns;
	buffer_putc(out, '\n');
	for (size_t i = 0; i < table->column_count; i++) {
		buffer_repeat(out, ' ', width_of_column(&columns[i]) - utf8_width(columns[i].column_name));
		buffer_add(out, columns[i].column_name);
	}
	buffer_putc(out, '\n');
	const double *chance = outcomes->chances;
	for (size_t line = 0; line < outcomes->count; line++) {
		for (size_t i = 0; i < table->column_count; i++, chance++) {
			buffer_repeat(out, ' ', width_of_column(&columns[i]) - PERCENT_WIDTH);
			if (*chance > 0)
				chance_add_percent(out, *chance, *chance > 1 - 1e-13);
			else
				buffer_printf(out, "%*s", PERCENT_WIDTH, columns[i].fault ? "?" : "-");
		}
		buffer_printf(out, "  %.*s\n", SPAN_ARG(outcomes->texts[line]));
	}
}

/* Whether the columns are worth comparing, unlike a name and a range. */
static bool share_an_outcome(const Table *table, const Outcomes *outcomes)
{
	for (size_t line = 0; outcomes->chances && line < outcomes->count; line++) {
		size_t columns = 0;
		for (size_t i = 0; i < table->column_count; i++)
			columns += outcomes->chances[line * table->column_count + i] > 0;
		if (columns > 1 && !span_is(outcomes->texts[line], EMPTY_CELL))
			return true;
	}
	return false;
}

static bool compare_columns(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                            Buffer *out, Error *error)
{
	Outcomes outcomes;
	bool sound =
		outcomes_find(&outcomes, book, table->columns, table->column_count, modifier, error);
	if (sound && table_needs_column(table) && !outcomes.chances)
		sound = fail(error, "there are too many results to set side by side; choose one column");
	if (sound && form == ODDS_TSV)
		add_column_values(table, &outcomes, out);
	else if (sound && (table_needs_column(table) || share_an_outcome(table, &outcomes)))
		add_column_chart(table, &outcomes, out);
	outcomes_free(&outcomes);
	return sound;
}

static bool list_outcomes(const Book *book, const Table *table, int32_t modifier, Buffer *out,
                          Error *error)
{
	Outcomes outcomes;
	bool sound = outcomes_find(&outcomes, book, table, 1, modifier, error);
	if (sound)
		add_values(&outcomes, 1, out);
	outcomes_free(&outcomes);
	return sound;
}

/* Columns with keys of their own may have dice of their own too. */
static void describe_columns(const Table *table, Buffer *out)
{
	table_describe(table, out);
	for (size_t i = 0; i < table->column_count; i++) {
		const Table *column = &table->columns[i];
		if (column->fault || !strcmp(dice_text(column->die), dice_text(table->die)))
			continue;
		buffer_puts(out, ", but ");
		table_write_die(column, out);
		buffer_printf(out, " for %.*s", SPAN_ARG(column->column_name));
	}
}

bool distribution_of_table(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                           Buffer *out, Error *error)
{
	buffer_puts(out, form == ODDS_TSV ? "# " : "");
	describe_columns(table, out);
	if (modifier)
		buffer_printf(out, ", modified by %+" PRId32, modifier);
	buffer_putc(out, '\n');
	if (table_needs_column(table))
		return compare_columns(book, table, modifier, form, out, error);
	if (form == ODDS_TSV)
		return list_outcomes(book, table, modifier, out, error);
	return chart_rows(book, table, modifier, out, error) &&
	       (table->column_count < 2 || compare_columns(book, table, modifier, form, out, error));
}
