/*
 * invariants FIRST-SEED GAMES - play games on random boards under random orders, before a witness.
 * The first game that breaks a rule is printed as a log, up to the record that broke it.
 */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "play/game.h"
#include "rules/muster.h"
#include "rules/turn.h"
#include "text/number.h"
#include "witness.h"

static int pick(Rng *rng, int least, int most)
{
	return least + (int)rng_below(rng, (uint64_t)most - (uint64_t)least + 1);
}

/* Half the boards are standard, and few are huge. Half have entries of their own. */
static Setup random_setup(Rng *rng)
{
	Setup setup = {.board = {STANDARD_COLUMNS, STANDARD_ROWS}};
	if (pick(rng, 0, 1)) {
		int widest = pick(rng, 0, 3) ? 10 : MAX_COLUMNS;
		setup.board.columns = pick(rng, MIN_COLUMNS, widest);
		setup.board.rows = pick(rng, MIN_ROWS, MAX_ROWS);
	}
	bool taken[MAX_ROWS + 1] = {false};
	for (int tries = pick(rng, 0, 1) ? pick(rng, 1, 5) : 0; tries; tries--) {
		int row = pick(rng, 1, setup.board.rows);
		if (!taken[row])
			setup.entries.square[setup.entries.count++] = square_at(1, row);
		taken[row] = true;
	}
	return setup;
}

/* Many of these cannot be obeyed, and are refused. */
static void give_random_order(Umpire *umpire, Rng *rng)
{
	static const char *const whom[] = {"1", "2", "3", "all"};
	static const char *const what[] = {
		"bridge",   "ford",        "north ford",  "south ford", "east",       "south",   "north",
		"west",     "hold",        "march",       "march",      "cautious",   "normal",  "withdraw",
		"withdraw", "skirmish",    "stand fast",  "assault",    "turn flank", "echelon", "road",
		"next bty", "north trail", "south trail", "next 3",     "next 4",
	};
	const Board *board = &umpire->position->scenario.board;
	const char *brigade = whom[rng_below(rng, COUNT_OF(whom))];
	int column = pick(rng, 0, board->columns - 1);
	int row = pick(rng, 1, board->rows);
	char words[32];
	Error error;
	switch (pick(rng, 0, 11)) {
	case 0:
		snprintf(words, sizeof words, "%s %c%d", brigade, 'A' + column, row);
		break;
	case 1:
		snprintf(words, sizeof words, "%s %c%de", brigade, 'A' + board->columns - 1, row);
		break;
	case 2:
		snprintf(words, sizeof words, "%s enter A%d", brigade, row);
		break;
	default:
		snprintf(words, sizeof words, "%s %s", brigade, what[rng_below(rng, COUNT_OF(what))]);
	}
	game_order(umpire, span_of(words), &error);
}

static void give_random_orders(Umpire *umpire, Rng *rng, int percent)
{
	while (pick(rng, 1, 100) <= percent)
		give_random_order(umpire, rng);
}

static void play(Umpire *umpire, Witness *seen, uint64_t seed)
{
	static const int meddling[] = {0, 5, 20, 50};
	Rng rng = rng_seeded(seed);
	int percent = meddling[rng_below(&rng, COUNT_OF(meddling))];
	Error error;
	require(seen, muster(umpire, random_setup(&rng), &error), "any board can be mustered");
	while (!seen->broken && !umpire->position->verdict) {
		give_random_orders(umpire, &rng, percent);
		require(seen, march(umpire, &error), "one pass of the tools settles a turn");
		if (umpire->position->verdict)
			break;
		settle_discoveries(umpire);
		/* A player who has seen the enemy may give orders before the fight. */
		give_random_orders(umpire, &rng, percent / 2);
		settle_fights(umpire);
	}
}

/* Returns the rule that the game broke, or NULL. */
static const char *check_game(const Rules *rules, uint64_t seed, Buffer *log)
{
	Witness seen = {.log = log};
	Umpire umpire = {
		.position = position_new(),
		.seed = seed,
		.listener = witness,
		.context = &seen,
	};
	if (!umpire.position)
		return "out of memory";
	umpire_attach(&umpire, rules, umpire.position);
	play(&umpire, &seen, seed);
	free(umpire.position);
	return seen.broken;
}

static void print_game(const Rules *rules, uint64_t seed)
{
	Buffer log = {0};
	check_game(rules, seed, &log);
	fputs(buffer_string(&log), stdout);
	buffer_free(&log);
}

int main(int argc, char **argv)
{
	int first, games;
	if (argc != 3 || !number_int(span_of(argv[1]), 0, INT_MAX, &first) ||
	    !number_int(span_of(argv[2]), 1, INT_MAX, &games)) {
		fputs("usage: invariants FIRST-SEED GAMES\n", stderr);
		return 2;
	}
	Rules rules;
	Error error;
	const char *broken = rules_load_files(&rules, NULL, 0, &error) ? NULL : "no rules";
	for (int i = 0; i < games && !broken; i++) {
		uint64_t seed = (uint64_t)first + (uint64_t)i;
		broken = check_game(&rules, seed, NULL);
		if (broken) {
			print_game(&rules, seed);
			fprintf(stderr, "invariants: seed %" PRIu64 " breaks the rule: %s\n", seed, broken);
		}
	}
	rules_free(&rules);
	if (!broken)
		printf("%d games hold\n", games);
	return broken != NULL;
}
