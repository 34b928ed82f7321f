/* "At least" and "at most" are each summed from their own end, so that small tails stay exact. */
#include "table/distribution.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "table/chance.h"
#include "text/text.h"

enum { BAR_WIDTH = 40, LONGEST_WHOLE_CHART = 200 };

/* An explosion's tail is cut where its chance falls to this. So are both ends of a long chart. */
#define TSV_TAIL 1e-12
#define CHART_TAIL 1e-6

/* To four places, without the zeros that close them. */
static void add_figure(Buffer *out, double value)
{
	buffer_printf(out, "%.4f", value > -0.00005 && value < 0.00005 ? 0 : value);
	while (out->data[out->length - 1] == '0')
		out->length--;
	out->length -= out->data[out->length - 1] == '.';
}

static void add_summary(const Dice *dice, const Odds *odds, OddsForm form, Buffer *out)
{
	double mean = odds_mean(odds), deviation = odds_deviation(odds);
	if (form == ODDS_TSV) {
		buffer_printf(out, "# %s: mean %.12g, standard deviation %.12g\n", dice_title(dice),
		              mean * mean < deviation * deviation * 1e-26 ? 0 : mean, deviation);
		return;
	}
	buffer_printf(out, "%s: mean ", dice_title(dice));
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
		chance_add_decimal(out, odds->outcomes[i].chance);
		chance_add_decimal(out, at_least[i]);
		chance_add_decimal(out, at_most += odds->outcomes[i].chance);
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
		chance_add_percent(out, visible(all[i].chance), !last && odds->cut == 0);
		chance_add_percent(out, visible(at_least[i]), !i && !reach->open_below);
		chance_add_percent(out, visible(at_most), i == last && !reach->open_above);
		size_t bar = chance_bar_length(all[i].chance, greatest, BAR_WIDTH);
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
