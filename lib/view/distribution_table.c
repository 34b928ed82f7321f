/* The chance of each row of a table. */
#include "view/distribution.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "table/write.h"
#include "text/utf8.h"
#include "view/chance.h"

enum { ROW_BAR_WIDTH = 12 };

void describe_table(const Table *table, Buffer *out)
{
	buffer_printf(out, "%.*s: ", SPAN_ARG(table->name));
	table_write_die(table, out);
	if (table->from_zero)
		buffer_puts(out, " read from 0");
	if (table->inferred && table->key_count)
		buffer_puts(out, " (inferred from the keys)");
}

void describe_effects(const Row *row, Buffer *out)
{
	if (row->effects.length)
		buffer_printf(out, "%s{%.*s}", row->text.length ? " " : "", SPAN_ARG(row->effects));
}

static void add_row_chart(const Table *table, const double *chances, Buffer *out)
{
	Labels labels;
	if (!labels_make(&labels, table, out))
		return;
	size_t width = labels.widest > 4 ? labels.widest : 4;
	double greatest = 0, above = 0, whole = 0;
	for (size_t i = 0; i < table->row_count; i++) {
		greatest = chances[i] > greatest ? chances[i] : greatest;
		whole += chances[i];
	}
	buffer_printf(out, "\n%-*s    chance  at least   at most\n", (int)width, "roll");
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
		buffer_add(out, table->rows[i].text);
		describe_effects(&table->rows[i], out);
		buffer_putc(out, '\n');
	}
	labels_free(&labels);
}

typedef struct {
	Span text;
	size_t row;
} Wording;

static int compare_text(Span a, Span b)
{
	if (a.length != b.length)
		return a.length < b.length ? -1 : 1;
	return a.length ? memcmp(a.at, b.at, a.length) : 0;
}

static int compare_wordings(const void *a, const void *b)
{
	const Wording *x = a, *y = b;
	int order = compare_text(x->text, y->text);
	return order ? order : (x->row > y->row) - (x->row < y->row);
}

/* Rows that say the same are one outcome: the first gains their chances, and theirs become -1. */
static bool join_like_rows(const Table *table, double *chances)
{
	Wording *sorted = malloc(table->row_count * sizeof *sorted);
	if (!sorted)
		return false;
	for (size_t i = 0; i < table->row_count; i++)
		sorted[i] =
			(Wording){table->rows[i].text.length ? table->rows[i].text : table->rows[i].effects, i};
	qsort(sorted, table->row_count, sizeof *sorted, compare_wordings);
	for (size_t first = 0, i = 1; i < table->row_count; i++) {
		if (compare_text(sorted[first].text, sorted[i].text) != 0) {
			first = i;
		} else {
			chances[sorted[first].row] += chances[sorted[i].row];
			chances[sorted[i].row] = -1;
		}
	}
	free(sorted);
	return true;
}

static void add_row_values(const Table *table, double *chances, Buffer *out)
{
	out->failed |= !join_like_rows(table, chances);
	for (size_t i = 0; i < table->row_count; i++) {
		Span text = table->rows[i].text;
		if (chances[i] < 0)
			continue;
		if (span_starts(text, "#"))
			buffer_putc(out, '\\');
		for (size_t j = 0; j < text.length; j++)
			buffer_putc(out, (char)(text.at[j] == '\t' ? ' ' : text.at[j]));
		if (!text.length)
			describe_effects(&table->rows[i], out);
		chance_add_decimal(out, chances[i]);
		buffer_putc(out, '\n');
	}
}

bool distribution_of_table(const Table *table, int32_t modifier, OddsForm form, Buffer *out,
                           Error *error)
{
	double *chances = calloc(table->row_count, sizeof *chances);
	bool sound = chances ? table_chances(table, modifier, FULL_EFFORT, chances, error)
	                     : fail(error, "out of memory");
	if (sound) {
		buffer_puts(out, form == ODDS_TSV ? "# " : "");
		describe_table(table, out);
		if (modifier)
			buffer_printf(out, ", modified by %+" PRId32, modifier);
		buffer_putc(out, '\n');
		if (form == ODDS_TSV)
			add_row_values(table, chances, out);
		else
			add_row_chart(table, chances, out);
	}
	free(chances);
	return sound;
}
