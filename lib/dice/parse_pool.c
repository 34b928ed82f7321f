/*
 *     pool   = "d" [die] {change} [["cs"] target {change}]
 *     change = reroll | explode | keep | drop
 *     die    = sides | "%" | "F" | "Av" | "{" face {"," face} "}"
 */
#include <inttypes.h>

#include "dice/internal.h"

enum { MAX_LISTED_FACES = 1000 };

static int compare_faces(const void *a, const void *b)
{
	int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
	return (x > y) - (x < y);
}

static bool list_faces(Die *die, const int64_t *faces, size_t count)
{
	die->sides = (int64_t)count;
	die->listed = allocate(count, sizeof *faces);
	memcpy(die->listed, faces, count * sizeof *faces);
	qsort(die->listed, count, sizeof *faces, compare_faces);
	return true;
}

static bool scan_listed(Scanner *scanner, Die *die)
{
	int64_t faces[MAX_LISTED_FACES];
	size_t count = 0;
	do {
		const char *at = scan_blanks(scanner);
		if (count == MAX_LISTED_FACES)
			return scan_fail(scanner, at, "over the limit of %d listed faces; use a table",
			                 MAX_LISTED_FACES);
		if (!scan_signed(scanner, &faces[count++]))
			return false;
		scan_blanks(scanner);
	} while (scan_take(scanner, ","));
	if (!scan_take(scanner, "}"))
		return scan_expected(scanner, "',' or '}'");
	return list_faces(die, faces, count);
}

static bool scan_sides(Scanner *scanner, Die *die)
{
	const char *at = scanner->rest.at;
	if (!scan_number(scanner, &die->sides))
		return false;
	Span written = {at, (size_t)(scanner->rest.at - at)};
	if (span_is(written, "66"))
		*die = (Die){.sides = 36, .digits = 2};
	else if (span_is(written, "666"))
		*die = (Die){.sides = 216, .digits = 3};
	else if (span_is(written, "00"))
		die->sides = 100;
	return die->sides || scan_fail(scanner, at, "a die needs at least one side, as in d6");
}

static bool scan_die(Scanner *scanner, Die *die)
{
	static const int64_t fudge[] = {-1, 0, 1};
	static const int64_t average[] = {2, 3, 3, 4, 4, 5};
	if (scan_at_digit(scanner))
		return scan_sides(scanner, die);
	if (scan_take(scanner, "{"))
		return scan_listed(scanner, die);
	if (scan_take(scanner, "f"))
		return list_faces(die, fudge, COUNT_OF(fudge));
	if (scan_take(scanner, "avg") || scan_take(scanner, "av"))
		return list_faces(die, average, COUNT_OF(average));
	die->sides = scan_take(scanner, "%") ? 100 : 6;
	/* "2D" is two d6, unless what follows shows that the sides were mistyped. */
	return die->sides == 100 || scan_at_end_of_die(scanner) ||
	       scan_expected(scanner, "the die's sides, as in d6, d%, dF, dAv or d{0,1,3}");
}

/* The faces after "r" or "!", which are `usual` if none are written. */
static bool scan_trigger(Scanner *scanner, Tests *tests, int64_t usual)
{
	if (tests->count == MAX_TESTS)
		return scan_fail(scanner, scanner->rest.at,
		                 "over the limit of %d tests of one die; use a range, as in r<=3",
		                 MAX_TESTS);
	Test *test = &tests->test[tests->count++];
	*test = (Test){usual, usual};
	if (scan_at_digit(scanner))
		return scan_faces(scanner, test);
	Scanner ahead = *scanner;
	scan_blanks(&ahead);
	return !scan_at_target(scanner) || scan_at(&ahead, ":") || scan_target(scanner, test);
}

static bool scan_reroll(Scanner *scanner, const char *at, Pool *pool)
{
	bool once = scan_take(scanner, "o");
	if (pool->reroll.count && once != pool->reroll_once)
		return scan_fail(scanner, at, "r and ro do not mix; use one of them");
	pool->reroll_once = once;
	return scan_trigger(scanner, &pool->reroll, die_face(&pool->die, 0));
}

static bool scan_explode(Scanner *scanner, Pool *pool)
{
	if (span_starts(scanner->rest, "!"))
		return scan_fail(scanner, scanner->rest.at,
		                 "one ! is enough: a die and its explosions already add up to one die");
	Scanner ahead = *scanner;
	scan_blanks(&ahead);
	if (scan_at(&ahead, "=") && scanner->rest.at[-1] == '!' && !scan_at_target(scanner))
		return scan_fail(scanner, scanner->rest.at - 1,
		                 "! explodes a die; to ask whether two rolls differ, write 1-(d6=d6)");
	return scan_trigger(scanner, &pool->explode, die_face(&pool->die, pool->die.sides - 1));
}

/* Takes a word that keeps or drops dice, and returns the number that it sets; or returns NULL. */
static int64_t *take_selector(Scanner *scanner, const Reach *count, Selection *selection)
{
	if (scan_take(scanner, "kl"))
		return &selection->keep_lowest;
	if (scan_take(scanner, "kh") || scan_take(scanner, "k"))
		return &selection->keep_highest;
	if (scan_take(scanner, "dl"))
		return &selection->drop_lowest;
	if (scan_take(scanner, "dh"))
		return &selection->drop_highest;
	/* Nobody drops a lone die: "d6 - H Company" is a title. */
	char end = (char)(count->most > 1 || count->count ? take_minus_drop(scanner) : 0);
	return end == 'l' ? &selection->drop_lowest : end == 'h' ? &selection->drop_highest : NULL;
}

static bool keeps_some(const Selection *selection)
{
	return min_64(selection->keep_lowest, selection->keep_highest) < INT64_MAX;
}

/* Drops add up, so "dl1dh1" drops at both ends. To keep as well would be ambiguous. */
static bool scan_selector(Scanner *scanner, const char *at, int64_t *selector, Pool *pool)
{
	const Selection *selection = &pool->selection;
	bool keeps = selector == &selection->keep_lowest || selector == &selection->keep_highest;
	if (keeps_some(selection) || (keeps && (selection->drop_lowest || selection->drop_highest)))
		return scan_fail(scanner, at,
		                 "dice are kept only once, and not also dropped; for the middle ones, "
		                 "drop at both ends, as in 5d6dh1dl1");
	int64_t number = 1;
	if (scan_at_digit(scanner) && !scan_number(scanner, &number))
		return false;
	if (pool->count > MAX_SORTED_DICE)
		return scan_fail(scanner, at, "over the limit of %d dice to keep or drop from; use fewer",
		                 MAX_SORTED_DICE);
	*selector = (keeps ? 0 : *selector) + min_64(number, pool->count);
	return true;
}

static bool scan_modifiers(Scanner *scanner, const Reach *count, Pool *pool)
{
	bool sound = true;
	while (sound && scanner->rest.length) {
		const char *at = scanner->rest.at;
		int64_t *selector = take_selector(scanner, count, &pool->selection);
		if (selector)
			sound = scan_selector(scanner, at, selector, pool);
		else if (scan_take(scanner, "r"))
			sound = scan_reroll(scanner, at, pool);
		else if (scan_take(scanner, "!") || (!scan_at(scanner, "eq") && scan_take(scanner, "e")))
			sound = scan_explode(scanner, pool);
		else if (scan_at(scanner, "d"))
			return scan_fail(scanner, at,
			                 "write dl to drop the lowest dice, + to add more, or 'd3 then d6' to "
			                 "roll the number of dice");
		else
			break;
	}
	return sound;
}

/* Foundry writes "cs", for "count successes", before the target. Modifiers may follow it too. */
static bool scan_hit(Scanner *scanner, const Reach *count, Pool *pool)
{
	Scanner ahead = *scanner;
	if (scan_take(&ahead, "cs") && scan_at_target(&ahead))
		*scanner = ahead;
	pool->counts_hits = scan_at_target(scanner);
	if (!pool->counts_hits)
		return true;
	const char *at = scan_blanks(scanner);
	if (!scan_target(scanner, &pool->hit) || !scan_modifiers(scanner, count, pool))
		return false;
	return !pool->explode.count || !pool_drops_dice(pool) ||
	       scan_fail(scanner, at,
	                 "dice cannot explode, be kept and be counted all at once; leave one out");
}

/* True if there is none. `dice` is the pool as written up to its target, and `test` the target. */
static bool report_fault(Scanner *scanner, PoolFault fault, Span dice, Span test)
{
	static const char *const reasons[] = {
		[POOL_REROLLS_FOR_EVER] = "every face would be rolled again for ever; let one stand",
		[POOL_EXPLODES_FOR_EVER] =
			"every face explodes, so it would explode for ever; let one stand",
		[POOL_NEVER_REROLLS] = "the die has no such face to reroll; name one that it has",
		[POOL_NEVER_EXPLODES] = "the die shows no such face to explode on; name one that it can",
	};
	Span total = {scanner->chain, (size_t)(dice.at + dice.length - scanner->chain)};
	switch (fault) {
	case POOL_SOUND:
		return true;
	case POOL_ALL_PASS:
	case POOL_NONE_PASS:
		return scan_fail(scanner, test.at,
		                 "%s die passes, for a comparison straight after dice counts them one by "
		                 "one; (%.*s)%.*s tests the total",
		                 fault == POOL_ALL_PASS ? "every" : "no", SPAN_ARG(total), SPAN_ARG(test));
	case POOL_TOO_SLOW:
		return scan_fail(scanner, dice.at,
		                 "one roll would throw over the limit of %d dice; use fewer", MAX_THROWS);
	case POOL_OVERFLOWS:
		return scan_fail(scanner, dice.at,
		                 "the total can overflow the limit of %" PRId64 "; use less", INT64_MAX);
	default:
		return scan_fail(scanner, dice.at, "%s", reasons[fault]);
	}
}

bool parse_pool(Scanner *scanner, const char *start, const Reach *count, Pool *pool, Reach *reach)
{
	*pool = (Pool){.count = max_64(count->most, 0), .selection = KEEP_ALL};
	if (!scan_die(scanner, &pool->die) || !scan_modifiers(scanner, count, pool))
		return false;
	const char *middle = scanner->rest.at;
	if (!scan_hit(scanner, count, pool))
		return false;
	PoolFault fault = pool_measure(pool, count, reach);
	return report_fault(scanner, fault, (Span){start, (size_t)(middle - start)},
	                    span_trim((Span){middle, (size_t)(scanner->rest.at - middle)}));
}
