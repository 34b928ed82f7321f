/* What a pool can do is read off its runs of faces, so a d1000000000 is no more work than a d6. */
#include "dice/internal.h"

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

static PoolFault fault_of(const Pool *pool, const Faces *faces)
{
	int64_t standing = faces->stopping.faces + faces->exploding.faces;
	if (!standing)
		return POOL_REROLLS_FOR_EVER;
	if (!faces->stopping.faces)
		return POOL_EXPLODES_FOR_EVER;
	if (pool->reroll.count && !faces->rerolled)
		return POOL_NEVER_REROLLS;
	if (pool->explode.count && !faces->exploding.faces)
		return POOL_NEVER_EXPLODES;
	if (pool->counts_hits && faces->hitting == standing)
		return POOL_ALL_PASS;
	return pool->counts_hits && !faces->hitting ? POOL_NONE_PASS : POOL_SOUND;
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

PoolFault pool_measure(Pool *pool, const Reach *count, Reach *reach)
{
	Faces faces = faces_of(pool);
	PoolFault fault = fault_of(pool, &faces);
	if (fault != POOL_SOUND)
		return fault;
	double throws = throws_per_die(pool, &faces);
	double dice = min_real(count->size, (double)pool->count);
	double all_throws = count->throws + throws * dice;
	if (throws > MAX_THROWS || all_throws > MAX_THROWS)
		return POOL_TOO_SLOW;

	const FaceGroup *stopping = &faces.stopping, *exploding = &faces.exploding;
	/*
	 * A hundred times the average chain, doubled because `ro` can make the faces that stop it
	 * rarer. It is worked out in whole numbers, so that every build rolls alike.
	 */
	if (exploding->faces && stopping->faces)
		pool->longest_chain = 200 * ((stopping->faces + exploding->faces) / stopping->faces + 1);
	const Selection *selection = &pool->selection;
	bool always_drops = selection->drop_lowest || selection->drop_highest;
	pool->most_all_kept =
		always_drops ? 0 : min_64(selection->keep_lowest, selection->keep_highest);
	if (pool_is_plain(pool) && pool->die.sides <= UINT32_MAX)
		pool->plain_sides = (uint32_t)pool->die.sides;
	bool evenly_numbered = !pool->die.digits && !pool->die.listed && !pool->reroll.count;
	bool fixed = count->least == count->most;
	*reach = (Reach){
		.count = count->count + (int64_t)dice + (dice > (double)(int64_t)dice),
		.throws = all_throws,
		.size = dice * max_real(group_size(stopping), group_size(exploding)) / stopping->chance,
		.solid = !pool->explode.count && count->solid &&
	             (pool->counts_hits || (evenly_numbered && fixed)),
	};
	int64_t fewest = max_64(count->least, 0);
	if (!extreme_total(pool, &faces, fewest, -1, &reach->least) ||
	    !extreme_total(pool, &faces, fewest, 1, &reach->most))
		return POOL_OVERFLOWS;
	find_open_ends(pool, &faces, count, reach);
	return POOL_SOUND;
}
