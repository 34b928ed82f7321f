/* "At least" and "at most" are each summed from their own end, so that small tails stay exact. */
#include "view/distribution.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table/write.h"
#include "text/number.h"
#include "text/utf8.h"

enum { BAR_WIDTH = 40, ROW_BAR_WIDTH = 12, LONGEST_WHOLE_CHART = 200 };

#define TSV_TAIL 1e-12  /* of an explosion is cut */
#define CHART_TAIL 1e-6 /* the same, and so much of each end of a long chart is left out */

static void add_percent(Buffer *out, double chance, bool certain)
{
	if (chance > 0 && chance < 0.00005)
		buffer_printf(out, "  %8s", "<0.01%");
	else if (chance >= 0.99995 && !certain)
		buffer_printf(out, "  %8s", ">99.99%");
	else
		buffer_printf(out, "  %7.2f%%", chance * 100);
}

static void add_decimal(Buffer *out, double chance)
{
	/* Most columns of a long distribution are one or the other, and printf is slow. */
	if (chance < 1e-305)
		buffer_puts(out, "\t0");
	else if (chance > 1 - 4e-13)
		buffer_puts(out, "\t1");
	else
		buffer_printf(out, "\t%.12g", chance);
}

static size_t bar_length(double chance, double greatest, size_t width)
{
	return greatest > 0 ? (size_t)(chance / greatest * (double)width + 0.500001) : 0;
}

/* To four places, without the zeros that close them. */
static void add_figure(Buffer *out, double value)
{
	buffer_printf(out, "%.4f", value > -0.00005 && value < 0.00005 ? 0 : value);
	while (!out->failed && out->data[out->length - 1] == '0')
		out->length--;
	out->length -= !out->failed && out->data[out->length - 1] == '.';
}

static void add_summary(const Dice *dice, const Odds *odds, OddsForm form, Buffer *out)
{
	double mean = odds_mean(odds), deviation = odds_deviation(odds);
	if (form == ODDS_TSV) {
		buffer_printf(out, "# %s: mean %.12g, standard deviation %.12g\n", dice_text(dice),
		              mean * mean < deviation * deviation * 1e-26 ? 0 : mean, deviation);
		return;
	}
	buffer_printf(out, "%s: mean ", dice_text(dice));
	add_figure(out, mean);
	buffer_puts(out, ", standard deviation ");
	add_figure(out, deviation);
	buffer_puts(out, "\n\n");
}

static void add_values(const Odds *odds, const double *at_least, Buffer *out)
{
	double at_most = 0;
	for (size_t i = 0; i < odds->count; i++) {
		number_add(out, odds->outcomes[i].total);
		add_decimal(out, odds->outcomes[i].chance);
		add_decimal(out, at_least[i]);
		add_decimal(out, at_most += odds->outcomes[i].chance);
		buffer_putc(out, '\n');
	}
}

static int width_of(int64_t total)
{
	return snprintf(NULL, 0, "%" PRId64, total);
}

/* Whatever is in the list can fall, even if its chance is too small for a double. */
static double visible(double chance)
{
	return chance > 0 ? chance : 1e-300;
}

static void add_chart(const Odds *odds, const Reach *reach, const double *at_least, Buffer *out)
{
	const Outcome *all = odds->outcomes;
	size_t last = odds->count - 1, hidden = 0;
	int width = max_int(5, max_int(width_of(all[0].total), width_of(all[last].total)));
	double greatest = 0, at_most = 0;
	for (size_t i = 0; i <= last; i++)
		greatest = all[i].chance > greatest ? all[i].chance : greatest;
	buffer_printf(out, "%*s    chance  at least   at most\n", width, "total");
	for (size_t i = 0; i <= last; i++) {
		at_most += all[i].chance;
		if (last >= LONGEST_WHOLE_CHART && (at_most < CHART_TAIL || at_least[i] < CHART_TAIL)) {
			hidden++;
			continue;
		}
		buffer_printf(out, "%*" PRId64, width, all[i].total);
		add_percent(out, visible(all[i].chance), !last && odds->cut == 0);
		add_percent(out, visible(at_least[i]), !i && !reach->open_below);
		add_percent(out, visible(at_most), i == last && !reach->open_above);
		size_t bar = bar_length(all[i].chance, greatest, BAR_WIDTH);
		buffer_repeat(out, ' ', bar ? 2 : 0);
		buffer_repeat(out, '#', bar);
		buffer_putc(out, '\n');
	}
	if (hidden)
		buffer_printf(out,
		              "\nTotals run from %" PRId64 " to %" PRId64 ". The %zu rarest, under one "
		              "in a million at each end,\nare left out; --tsv lists them all.\n",
		              all[0].total, all[last].total, hidden);
}

/* Cuts the tails of explosions, and returns the chance of each total or more; or NULL. */
static double *cut_and_sum(Odds *odds, const Reach *reach, double tail)
{
	double *at_least = malloc((odds->count + 1) * sizeof *at_least);
	if (!at_least)
		return NULL;
	Reach below = {.open_below = reach->open_below}, above = {.open_above = reach->open_above};
	odds_cut_tails(odds, &below, tail);
	at_least[odds->count] = 0;
	for (size_t i = odds->count; i--;)
		at_least[i] = at_least[i + 1] + odds->outcomes[i].chance;
	odds_cut_tails(odds, &above, tail);
	return at_least;
}

bool distribution_of_dice(const Dice *dice, OddsForm form, Buffer *out, Error *error)
{
	Odds odds;
	if (!dice_odds(dice, FULL_EFFORT, &odds, error))
		return false;
	add_summary(dice, &odds, form, out);
	double *at_least =
		cut_and_sum(&odds, dice_reach(dice), form == ODDS_TSV ? TSV_TAIL : CHART_TAIL);
	out->failed |= !at_least;
	if (at_least && form == ODDS_TSV)
		add_values(&odds, at_least, out);
	else if (at_least)
		add_chart(&odds, dice_reach(dice), at_least, out);
	if (odds.cut > 0)
		buffer_printf(
			out, "%sThe dice can explode further: the tail that is cut has a chance of %.3g.\n",
			form == ODDS_TSV ? "# " : "\n", odds.cut);
	free(at_least);
	odds_free(&odds);
	return true;
}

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
		size_t bar = bar_length(chances[i], greatest, ROW_BAR_WIDTH);
		utf8_pad(out, buffer_span(&labels.of_row[i]), width);
		add_percent(out, chances[i], chances[i] == whole);
		add_percent(out, whole - above, above == 0);
		above += chances[i];
		add_percent(out, above, above == whole);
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
		add_decimal(out, chances[i]);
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
