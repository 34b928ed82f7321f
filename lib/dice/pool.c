/*
 * A pool as it is written, and what it can do. That is read off its runs of faces, so that a
 * d1000000000 is no more work than a d6.
 *
 *     pool   = "d" [die] {change} [["cs"] target {change}]
 *     change = reroll | explode | keep | drop
 *     die    = sides | "%" | "F" | "Av" | "{" face {"," face} "}"
 */
#include "dice/internal.h"

enum { MAX_LISTED_FACES = 1000 };

int64_t die_digits_face(const Die *die, int64_t index)
{
	int64_t face = 0;
	for (int64_t place = die->sides / 6; place; place /= 6)
		face = face * 10 + index / place % 6 + 1;
	return face;
}

int64_t die_rank(const Die *die, int64_t value)
{
	int64_t low = 0, high = die->sides;
	while (low < high) {
		int64_t middle = low + (high - low) / 2;
		if (die_face(die, middle) < value)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* The last value, from `face` up to `last`, that the test treats as it does `face`. */
static int64_t alike_until(Test test, int64_t face, int64_t last)
{
	if (face < test.low)
		return min_64(last, test.low - 1);
	return face <= test.high ? min_64(last, test.high) : last;
}

static FaceRun run_from(const Pool *pool, int64_t first)
{
	int64_t face = die_face(&pool->die, first);
	int64_t last = pool->counts_hits ? alike_until(pool->hit, face, INT64_MAX) : INT64_MAX;
	for (int i = 0; i < pool->reroll.count; i++)
		last = alike_until(pool->reroll.test[i], face, last);
	for (int i = 0; i < pool->explode.count; i++)
		last = alike_until(pool->explode.test[i], face, last);
	int64_t end = last == INT64_MAX ? pool->die.sides : die_rank(&pool->die, last + 1);
	return (FaceRun){
		.first = first,
		.count = end - first,
		.stands = !tests_pass(&pool->reroll, face),
		.explodes = tests_pass(&pool->explode, face),
		.hits = pool->counts_hits && test_passes(pool->hit, face),
	};
}

int pool_runs(const Pool *pool, FaceRun runs[MAX_RUNS])
{
	int count = 0;
	int64_t rerolled = 0;
	for (int64_t first = 0; first < pool->die.sides; first += runs[count++].count) {
		runs[count] = run_from(pool, first);
		rerolled += runs[count].stands ? 0 : runs[count].count;
	}
	double sides = (double)pool->die.sides;
	for (FaceRun *run = runs; run < runs + count; run++) {
		if (pool->reroll_once) {
			run->chance = (run->stands + (double)rerolled / sides) / sides;
			run->stands = true;
		} else if (run->stands) {
			run->chance = 1 / (double)(pool->die.sides - rerolled);
		}
	}
	return count;
}

/* Some of the faces that can stand, and the scores that they give. */
typedef struct {
	int64_t faces, least, most;
	double chance;
} FaceGroup;

/* What the faces of a die do, in sum. */
typedef struct {
	FaceGroup stopping, exploding;
	int64_t rerolled, hitting;
} Faces;

static void group_add(FaceGroup *group, const Pool *pool, const FaceRun *run)
{
	int64_t least = pool_score(pool, die_face(&pool->die, run->first));
	int64_t most = pool_score(pool, die_face(&pool->die, run->first + run->count - 1));
	group->least = group->faces ? min_64(group->least, least) : least;
	group->most = group->faces ? max_64(group->most, most) : most;
	group->faces += run->count;
	group->chance += run->chance * (double)run->count;
}

static double group_size(const FaceGroup *group)
{
	return (double)max_64(-group->least, group->most);
}

static Faces faces_of(const Pool *pool)
{
	FaceRun runs[MAX_RUNS];
	Faces faces = {0};
	for (int i = 0, count = pool_runs(pool, runs); i < count; i++) {
		const FaceRun *run = &runs[i];
		if (tests_pass(&pool->reroll, die_face(&pool->die, run->first)))
			faces.rerolled += run->count;
		if (!run->stands)
			continue;
		group_add(run->explodes ? &faces.exploding : &faces.stopping, pool, run);
		faces.hitting += run->hits ? run->count : 0;
	}
	return faces;
}

/* `dice` is the pool as it is written up to its target, and `test` is the target. */
static void check_faces(Parser *parser, const Pool *pool, const Faces *faces, Span dice, Span test)
{
	int64_t standing = faces->stopping.faces + faces->exploding.faces;
	if (!standing)
		parse_fail(parser, dice.at, "every face would be rolled again for ever; let one stand");
	if (!faces->stopping.faces)
		parse_fail(parser, dice.at,
		           "every face explodes, so it would explode for ever; let one stand");
	if (pool->reroll.count && !faces->rerolled)
		parse_fail(parser, dice.at, "the die has no such face to reroll; name one that it has");
	if (pool->explode.count && !faces->exploding.faces)
		parse_fail(parser, dice.at,
		           "the die shows no such face to explode on; name one that it can");
	if (pool->counts_hits && (!faces->hitting || faces->hitting == standing))
		parse_fail(parser, test.at,
		           "%s die passes, for a comparison straight after dice counts them one by one; "
		           "(%.*s)%.*s tests the total",
		           faces->hitting ? "every" : "no",
		           SPAN_ARG(span_between(parser->chain, dice.at + dice.length)), SPAN_ARG(test));
}

static double throws_per_die(const Pool *pool, const Faces *faces)
{
	double sides = (double)pool->die.sides;
	double per_face = pool->reroll_once ? 1 + (double)faces->rerolled / sides
	                                    : sides / (double)(pool->die.sides - faces->rerolled);
	return pool->explode.count ? per_face / faces->stopping.chance : per_face;
}

/*
 * The least total (if `sign` is -1) or the most (if 1). Each die explodes for as long as it may, if
 * that helps, and the pool has its fewest dice or its most, whichever goes further.
 */
static bool extreme_total(const Pool *pool, const Faces *faces, int64_t fewest, int sign,
                          int64_t *total)
{
	const FaceGroup *exploding = &faces->exploding, *stopping = &faces->stopping;
	int64_t repeated = sign < 0 ? min_64(exploding->least, 0) : max_64(exploding->most, 0), one;
	if (!checked_product(repeated, pool->longest_chain, &one) ||
	    !checked_sum(one, sign < 0 ? stopping->least : stopping->most, &one))
		return false;
	return checked_product(one, pool_kept(pool, one * sign > 0 ? pool->count : fewest).count,
	                       total);
}

/* An end is open if the dice explode toward it, or if a count that explodes carries them there. */
static void find_open_ends(const Pool *pool, const Faces *faces, const Reach *count, Reach *reach)
{
	int64_t kept = pool_kept(pool, pool->count).count;
	bool grows = count->open_above && pool_kept(pool, pool->count / 2).count < kept;
	reach->open_below = (kept && faces->exploding.least < 0) || (grows && reach->least < 0);
	reach->open_above = (kept && faces->exploding.most > 0) || (grows && reach->most > 0);
}

/* Works out the pool's reach and its last members. `count` is the reach of its number of dice. */
static Reach measure(Parser *parser, const char *at, Pool *pool, const Faces *faces,
                     const Reach *count)
{
	const FaceGroup *stopping = &faces->stopping, *exploding = &faces->exploding;
	double throws = throws_per_die(pool, faces), dice = min_real(count->size, (double)pool->count);
	double all_throws = count->throws + throws * dice;
	if (throws > MAX_THROWS || all_throws > MAX_THROWS) {
		parse_fail(parser, at, TOO_SLOW);
		return (Reach){0};
	}
	/*
	 * A hundred times the average chain, doubled because `ro` can make the faces that stop it
	 * rarer. It is worked out in whole numbers, so that every build rolls alike.
	 */
	if (exploding->faces && stopping->faces)
		pool->longest_chain = 200 * ((stopping->faces + exploding->faces) / stopping->faces + 1);
	const Selection *selection = &pool->selection;
	if (!selection->drop_lowest && !selection->drop_highest)
		pool->most_all_kept = min_64(selection->keep_lowest, selection->keep_highest);
	if (pool_is_plain(pool) && pool->die.sides <= UINT32_MAX)
		pool->plain_sides = (uint32_t)pool->die.sides;
	bool evenly_numbered = !pool->die.digits && !pool->die.listed && !pool->reroll.count;
	Reach reach = {
		.count = count->count + (int64_t)dice + (dice > (double)(int64_t)dice),
		.throws = all_throws,
		.size = dice * max_real(group_size(stopping), group_size(exploding)) / stopping->chance,
		.solid = !pool->explode.count && count->solid &&
	             (pool->counts_hits || (evenly_numbered && count->least == count->most)),
	};
	int64_t fewest = max_64(count->least, 0);
	if (!extreme_total(pool, faces, fewest, -1, &reach.least) ||
	    !extreme_total(pool, faces, fewest, 1, &reach.most))
		parse_fail(parser, at, TOO_LARGE);
	find_open_ends(pool, faces, count, &reach);
	return reach;
}

static int compare_faces(const void *a, const void *b)
{
	int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
	return (x > y) - (x < y);
}

static Die listed_die(const int64_t *faces, size_t count)
{
	int64_t *listed = memcpy(allocate(count, sizeof *faces), faces, count * sizeof *faces);
	qsort(listed, count, sizeof *faces, compare_faces);
	return (Die){.sides = (int64_t)count, .listed = listed};
}

static Die parse_listed(Parser *parser)
{
	int64_t faces[MAX_LISTED_FACES];
	size_t count = 0;
	do {
		const char *at = scan_blanks(&parser->rest);
		if (count == MAX_LISTED_FACES)
			parse_fail(parser, at, "over the limit of %d listed faces; use a table",
			           MAX_LISTED_FACES);
		else
			faces[count++] = parse_signed(parser);
		scan_blanks(&parser->rest);
	} while (scan_take(&parser->rest, ","));
	if (!scan_take(&parser->rest, "}"))
		parse_expected(parser, "',' or '}'");
	return listed_die(faces, count);
}

static Die parse_sides(Parser *parser)
{
	const char *at = parser->rest.at;
	int64_t sides = parse_number(parser);
	Span written = span_between(at, parser->rest.at);
	if (span_is(written, "66"))
		return (Die){.sides = 36, .digits = 2};
	if (span_is(written, "666"))
		return (Die){.sides = 216, .digits = 3};
	if (!sides && written.length != strlen("00"))
		parse_fail(parser, at, "a die needs at least one side, as in d6");
	return (Die){.sides = sides ? sides : 100};
}

static Die parse_die(Parser *parser)
{
	static const int64_t fudge[] = {-1, 0, 1}, average[] = {2, 3, 3, 4, 4, 5};
	Span *rest = &parser->rest;
	if (scan_at_digit(*rest))
		return parse_sides(parser);
	if (scan_take(rest, "{"))
		return parse_listed(parser);
	if (scan_take(rest, "f"))
		return listed_die(fudge, COUNT_OF(fudge));
	if (scan_take(rest, "avg") || scan_take(rest, "av"))
		return listed_die(average, COUNT_OF(average));
	if (scan_take(rest, "%"))
		return (Die){.sides = 100};
	/* "2D" is two d6, unless what follows shows that the sides were mistyped. */
	if (!scan_at_end_of_die(*rest))
		parse_expected(parser, "the die's sides, as in d6, d%, dF, dAv or d{0,1,3}");
	return (Die){.sides = 6};
}

/* The faces after "r" or "!", which are `usual` if none are written. */
static void parse_trigger(Parser *parser, Tests *tests, int64_t usual)
{
	Span ahead = parser->rest;
	scan_blanks(&ahead);
	if (tests->count == MAX_TESTS)
		parse_fail(parser, parser->rest.at,
		           "over the limit of %d tests of one die; use a range, as in r<=3", MAX_TESTS);
	else if (scan_at_digit(parser->rest))
		tests->test[tests->count++] = parse_faces(parser);
	else if (scan_at_target(ahead) && !scan_at(ahead, ":"))
		tests->test[tests->count++] = parse_target(parser);
	else
		tests->test[tests->count++] = (Test){usual, usual};
}

static void parse_reroll(Parser *parser, const char *at, Pool *pool)
{
	bool once = scan_take(&parser->rest, "o");
	if (pool->reroll.count && once != pool->reroll_once)
		parse_fail(parser, at, "r and ro do not mix; use one of them");
	pool->reroll_once = once;
	parse_trigger(parser, &pool->reroll, die_face(&pool->die, 0));
}

static void parse_explode(Parser *parser, const char *at, Pool *pool)
{
	Span ahead = parser->rest;
	if (span_starts(ahead, "!"))
		parse_fail(parser, ahead.at,
		           "one ! is enough: a die and its explosions already add up to one die");
	scan_blanks(&ahead);
	if (*at == '!' && scan_at(ahead, "=") && !scan_at_target(ahead))
		parse_fail(parser, at,
		           "! explodes a die; to ask whether two rolls differ, write 1-(d6=d6)");
	parse_trigger(parser, &pool->explode, die_face(&pool->die, pool->die.sides - 1));
}

/* Takes a word that keeps or drops dice, and returns the number that it sets; or returns NULL. */
static int64_t *take_selector(Span *rest, const Reach *count, Selection *selection)
{
	if (scan_take(rest, "kl"))
		return &selection->keep_lowest;
	if (scan_take(rest, "kh") || scan_take(rest, "k"))
		return &selection->keep_highest;
	if (scan_take(rest, "dl"))
		return &selection->drop_lowest;
	if (scan_take(rest, "dh"))
		return &selection->drop_highest;
	/* Nobody drops a lone die: "d6 - H Company" is a title. */
	char end = (char)(count->most > 1 || count->count ? scan_minus_drop(rest) : 0);
	return end == 'l' ? &selection->drop_lowest : end == 'h' ? &selection->drop_highest : NULL;
}

/* Drops add up, so "dl1dh1" drops at both ends. To keep as well would be ambiguous. */
static void parse_selector(Parser *parser, const char *at, int64_t *selector, Pool *pool)
{
	const Selection *selection = &pool->selection;
	bool keeps = selector == &selection->keep_lowest || selector == &selection->keep_highest;
	if (min_64(selection->keep_lowest, selection->keep_highest) < INT64_MAX ||
	    (keeps && (selection->drop_lowest || selection->drop_highest)))
		parse_fail(parser, at,
		           "dice are kept only once, and not also dropped; for the middle ones, "
		           "drop at both ends, as in 5d6dh1dl1");
	int64_t number = scan_at_digit(parser->rest) ? parse_number(parser) : 1;
	if (pool->count > MAX_SORTED_DICE)
		parse_fail(parser, at, "over the limit of %d dice to keep or drop from; use fewer",
		           MAX_SORTED_DICE);
	else
		*selector = (keeps ? 0 : *selector) + min_64(number, pool->count);
}

static void parse_changes(Parser *parser, const Reach *count, Pool *pool)
{
	for (Span *rest = &parser->rest; rest->length;) {
		const char *at = rest->at;
		int64_t *selector = take_selector(rest, count, &pool->selection);
		if (selector)
			parse_selector(parser, at, selector, pool);
		else if (scan_take(rest, "r"))
			parse_reroll(parser, at, pool);
		else if (scan_take(rest, "!") || (!scan_at(*rest, "eq") && scan_take(rest, "e")))
			parse_explode(parser, at, pool);
		else if (scan_at(*rest, "d"))
			parse_fail(parser, at,
			           "write dl to drop the lowest dice, + to add more, or 'd3 then d6' to "
			           "roll the number of dice");
		else
			break;
	}
}

/* Foundry writes "cs", for "count successes", before the target. Changes may follow it too. */
static void parse_hit(Parser *parser, const Reach *count, Pool *pool)
{
	Span ahead = parser->rest;
	scan_take(&ahead, "cs");
	if (!scan_at_target(ahead))
		return;
	const char *at = scan_blanks(&ahead);
	parser->rest = ahead;
	pool->counts_hits = true;
	pool->hit = parse_target(parser);
	parse_changes(parser, count, pool);
	if (pool->explode.count && pool_drops_dice(pool))
		parse_fail(parser, at,
		           "dice cannot explode, be kept and be counted all at once; leave one out");
}

Reach parse_pool(Parser *parser, const char *start, const Reach *count, Pool *pool)
{
	*pool = (Pool){.count = max_64(count->most, 0), .die = parse_die(parser)};
	pool->selection.keep_lowest = pool->selection.keep_highest = INT64_MAX;
	parse_changes(parser, count, pool);
	Span dice = span_between(start, parser->rest.at), target = parser->rest;
	parse_hit(parser, count, pool);
	target.length -= parser->rest.length;
	Faces faces = faces_of(pool);
	check_faces(parser, pool, &faces, dice, span_trim(target));
	return parser->failed ? (Reach){0} : measure(parser, start, pool, &faces, count);
}
