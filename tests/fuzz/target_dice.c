/* Dice: whatever parses can be rolled, stays within its reach, and has odds that come to one. */
#include "dice/odds.h"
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

static void check_odds(const Dice *dice)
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
	odds_cut_tails(&odds, dice_reach(dice), 1e-6);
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
	dice_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	Span text = {(const char *)data, size};
	Error error = {0};
	dice_resembles(text);
	Dice *dice = dice_parse(text, (Origin){.text = text}, &error);
	if (!dice) {
		show(&error);
		return 0;
	}
	check_reads_back(dice);
	if (dice_reach(dice)->throws < MOST_THROWS) {
		check_rolls(dice, hash_of(text));
		check_thrown(dice, hash_of(text));
	}
	check_odds(dice);
	dice_free(dice);
	return 0;
}
