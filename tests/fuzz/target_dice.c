/* Dice: whatever parses can be rolled, stays within its reach, and falls as its odds allow. */
#include <math.h>
#include <stdlib.h>

#include "dice/dice.h"
#include "fuzz.h"

enum { ROLLS = 4, MOST_THROWS = 20 * 1000 };

static void check_in_reach(const Dice *dice, int64_t total)
{
	require(total >= dice_least(dice) && total <= dice_most(dice), "a total is within reach");
}

static void check_rolls(const Dice *dice, uint64_t seed)
{
	Rng singly = rng_seeded(seed), together = singly, shown = singly;
	int64_t totals[ROLLS];
	dice_roll_many(dice, &together, totals, ROLLS);
	for (int i = 0; i < ROLLS; i++) {
		Buffer working = {0};
		Error error;
		int64_t total;
		require_success(dice_throw(dice, &(Cup){.rng = &shown}, &working, &total, &error),
		                "dice that parse can be thrown", &error);
		require(dice_roll(dice, &singly) == totals[i] && total == totals[i],
		        "every way of rolling gives the same total");
		check_in_reach(dice, total);
		buffer_free(&working);
	}
}

static void check_thrown(const Dice *dice, uint64_t seed)
{
	Rng rng = rng_seeded(seed);
	int64_t faces[ROLLS], total;
	for (int i = 0; i < ROLLS; i++)
		faces[i] = (int64_t)rng_below(&rng, 8) - 1;
	Cup cup = {&rng, faces, 1 + rng_below(&rng, ROLLS), rng_below(&rng, 2)};
	Buffer working = {0};
	Error error = {0};
	if (dice_throw(dice, &cup, &working, &total, &error))
		check_in_reach(dice, total);
	else
		show(&error);
	buffer_free(&working);
}

static int compare_totals(const void *total, const void *outcome)
{
	int64_t a = *(const int64_t *)total, b = ((const Outcome *)outcome)->total;
	return (a > b) - (a < b);
}

static void check_rolls_against_odds(const Dice *dice, const Odds *odds, uint64_t seed)
{
	Rng rng = rng_seeded(seed);
	for (int i = 0; i < ROLLS; i++) {
		int64_t total = dice_roll(dice, &rng);
		const Outcome *outcome =
			bsearch(&total, odds->outcomes, odds->count, sizeof *outcome, compare_totals);
		require(outcome && outcome->chance > 1e-18, "a total that falls has a chance of falling");
	}
}

static void check_odds(const Dice *dice, uint64_t seed)
{
	Odds odds;
	Error error = {0};
	if (!dice_odds(dice, LIGHT_EFFORT, &odds, &error)) {
		show(&error);
		return;
	}
	double sum = odds.cut;
	for (size_t i = 0; i < odds.count; i++) {
		const Outcome *outcome = &odds.outcomes[i];
		require(!i || outcome[-1].total < outcome->total, "outcomes rise");
		require(outcome->chance >= 0, "no chance is negative");
		check_in_reach(dice, outcome->total);
		sum += outcome->chance;
	}
	require(sum > 1 - 1e-6 && sum < 1 + 1e-6, "the chances come to one");
	const Reach *reach = dice_reach(dice);
	require(!reach->solid || (uint64_t)reach->most - (uint64_t)reach->least == odds.count - 1,
	        "a solid reach has every total");
	require(fabs(odds_mean(&odds)) <= reach->size * (1 + 1e-6) + 1e-6,
	        "the mean is within the size");
	if (reach->throws < MOST_THROWS)
		check_rolls_against_odds(dice, &odds, seed);
	odds_cut_tails(&odds, reach, 1e-6);
	require(odds_deviation(&odds) >= 0, "the deviation is a number");
	odds_free(&odds);
}

static void check_reads_back(const Dice *dice)
{
	Error error;
	Span text = span_of(dice_text(dice));
	Dice *again = dice_parse(text, (Origin){.text = text}, &error);
	require_success(again != NULL, "the notation reads back", &error);
	const Reach *reach = dice_reach(dice), *reach_again = dice_reach(again);
	require(reach->least == reach_again->least && reach->most == reach_again->most &&
	            reach->throws == reach_again->throws,
	        "the notation reads back as the same dice");
	if (reach->throws < MOST_THROWS)
		require(dice_roll(dice, &(Rng){0}) == dice_roll(again, &(Rng){0}),
		        "the notation reads back and rolls the same");
	dice_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	Span text = {(const char *)data, size};
	Error error = {0};
	dice_resembles(text);
	dice_is_continuation(text);
	Dice *in_prose = dice_parse_if_dice(text);
	Dice *dice = dice_parse_labelled(text, (Origin){.text = text}, &error);
	require(dice || !in_prose, "what is dice in prose is dice anywhere");
	require(!dice_is_unfinished(text) || !dice, "dice that parse are finished");
	dice_free(in_prose);
	if (!dice) {
		show(&error);
		return 0;
	}
	check_reads_back(dice);
	if (dice_reach(dice)->throws < MOST_THROWS) {
		check_rolls(dice, hash_of(text));
		check_thrown(dice, hash_of(text));
	}
	check_odds(dice, hash_of(text));
	dice_free(dice);
	return 0;
}
