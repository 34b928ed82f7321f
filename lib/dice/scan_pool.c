/*
 *     pool   = [count] "d" die {reroll | explode | keep} [comparison]
 *     die    = sides | "%" | "F" | "Av" | "{" face {"," face} "}"
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "dice/arithmetic.h"
#include "dice/scan.h"

enum { MAX_LISTED_FACES = 1000 };

static int compare_faces(const void *a, const void *b)
{
	int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
	return (x > y) - (x < y);
}

static bool list_faces(Scanner *scanner, Die *die, const int64_t *faces, size_t count)
{
	die->sides = (int64_t)count;
	die->listed = malloc(count * sizeof *faces);
	if (!die->listed)
		return fail(scanner->error, "out of memory");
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
	return list_faces(scanner, die, faces, count);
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
		return list_faces(scanner, die, fudge, COUNT_OF(fudge));
	if (scan_take(scanner, "avg") || scan_take(scanner, "av"))
		return list_faces(scanner, die, average, COUNT_OF(average));
	die->sides = 100;
	return scan_take(scanner, "%") ||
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
	if (scan_at_comparison(scanner) && !scan_take(&ahead, ":"))
		return scan_comparison(scanner, test);
	return true;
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
	return scan_trigger(scanner, &pool->explode, die_face(&pool->die, pool->die.sides - 1));
}

typedef struct {
	const char *word;
	bool drops, keeps_lowest;
} Keeping;

static const Keeping *take_keeping(Scanner *scanner)
{
	static const Keeping keepings[] = {
		{"kh", false, false}, {"kl", false, true}, {"k", false, false},
		{"dh", true, true},   {"dl", true, false},
	};
	for (size_t i = 0; i < COUNT_OF(keepings); i++)
		if (scan_take(scanner, keepings[i].word))
			return &keepings[i];
	return NULL;
}

static bool scan_keep(Scanner *scanner, const char *at, const Keeping *keeping, Pool *pool)
{
	int64_t number = 1;
	if (scan_at_digit(scanner) && !scan_number(scanner, &number))
		return false;
	if (pool->count > MAX_SORTED_DICE)
		return scan_fail(scanner, at, "over the limit of %d dice to keep or drop from; use fewer",
		                 MAX_SORTED_DICE);
	number = min_64(number, pool->count);
	pool->kept = keeping->drops ? pool->count - number : number;
	pool->keeps_lowest = keeping->keeps_lowest;
	return true;
}

static bool scan_modifiers(Scanner *scanner, Pool *pool)
{
	for (bool sound = true, has_kept = false; sound;) {
		const char *at = scanner->rest.at;
		const Keeping *keeping = take_keeping(scanner);
		if (keeping && has_kept)
			return scan_fail(scanner, at, "dice are kept or dropped only once; leave one out");
		if (keeping)
			sound = has_kept = scan_keep(scanner, at, keeping, pool);
		else if (scan_take(scanner, "r"))
			sound = scan_reroll(scanner, at, pool);
		else if (scan_take(scanner, "!") || scan_take(scanner, "e"))
			sound = scan_explode(scanner, pool);
		else if (span_starts(scanner->rest, "d"))
			return scan_fail(scanner, at, "write dl to drop the lowest dice, or + to add more");
		else
			return true;
	}
	return false;
}

static bool scan_success(Scanner *scanner, Pool *pool)
{
	pool->counts = scan_at_comparison(scanner);
	if (pool->counts && pool->explode.count && pool->kept < pool->count)
		return scan_fail(scanner, scan_blanks(scanner),
		                 "dice cannot explode, be kept and be counted all at once; leave one out");
	return !pool->counts || scan_comparison(scanner, &pool->success);
}

/* `dice` is the pool as written up to its comparison, and `test` the comparison. */
static bool explain(Scanner *scanner, PoolFault fault, Span dice, Span test)
{
	static const char *const reasons[] = {
		[POOL_REROLLS_FOR_EVER] = "every face would be rolled again for ever; let one stand",
		[POOL_EXPLODES_FOR_EVER] =
			"every face explodes, so it would explode for ever; let one stand",
		[POOL_NEVER_REROLLS] = "the die has no such face to reroll; name one that it has",
		[POOL_NEVER_EXPLODES] = "the die shows no such face to explode on; name one that it can",
	};
	switch (fault) {
	case POOL_SOUND:
		return true;
	case POOL_ALL_PASS:
	case POOL_NONE_PASS:
		return scan_fail(scanner, test.at,
		                 "%s die passes, for a comparison straight after dice counts them one by "
		                 "one; (%.*s)%.*s tests the total",
		                 fault == POOL_ALL_PASS ? "every" : "no", SPAN_ARG(dice), SPAN_ARG(test));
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

bool scan_pool(Scanner *scanner, const char *start, Pool *pool, Reach *reach)
{
	pool->kept = pool->count;
	if (!scan_die(scanner, &pool->die) || !scan_modifiers(scanner, pool))
		return false;
	const char *middle = scanner->rest.at;
	if (!scan_success(scanner, pool))
		return false;
	PoolFault fault = pool_measure(pool, reach);
	if (fault == POOL_SOUND && reach->throws > MAX_THROWS)
		fault = POOL_TOO_SLOW;
	return explain(scanner, fault, (Span){start, (size_t)(middle - start)},
	               span_trim((Span){middle, (size_t)(scanner->rest.at - middle)}));
}
