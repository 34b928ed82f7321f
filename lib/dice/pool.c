/* What a pool can do is read off its runs of faces, so a d1000000000 is no more work than a d6. */
#include "dice/pool.h"

#include "dice/arithmetic.h"

int64_t die_face(const Die *die, int64_t index)
{
	if (die->listed)
		return die->listed[index];
	if (!die->digits)
		return index + 1;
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

static Run run_from(const Pool *pool, int64_t first)
{
	int64_t face = die_face(&pool->die, first);
	int64_t last = pool->counts ? alike_until(pool->success, face, INT64_MAX) : INT64_MAX;
	for (int i = 0; i < pool->reroll.count; i++)
		last = alike_until(pool->reroll.test[i], face, last);
	for (int i = 0; i < pool->explode.count; i++)
		last = alike_until(pool->explode.test[i], face, last);
	int64_t end = last == INT64_MAX ? pool->die.sides : die_rank(&pool->die, last + 1);
	return (Run){
		.first = first,
		.count = end - first,
		.stands = !tests_pass(&pool->reroll, face),
		.explodes = tests_pass(&pool->explode, face),
		.succeeds = pool->counts && test_passes(pool->success, face),
	};
}

int pool_runs(const Pool *pool, Run runs[MAX_RUNS])
{
	int count = 0;
	int64_t rerolled = 0;
	for (int64_t first = 0; first < pool->die.sides; first += runs[count++].count) {
		runs[count] = run_from(pool, first);
		rerolled += runs[count].stands ? 0 : runs[count].count;
	}
	double sides = (double)pool->die.sides;
	for (Run *run = runs; run < runs + count; run++) {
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
} Share;

typedef struct {
	Share stopping, exploding;
	int64_t rerolled, succeeding;
} Survey;

static void share_add(Share *share, const Pool *pool, const Run *run)
{
	int64_t least = pool_score(pool, die_face(&pool->die, run->first));
	int64_t most = pool_score(pool, die_face(&pool->die, run->first + run->count - 1));
	share->least = share->faces ? min_64(share->least, least) : least;
	share->most = share->faces ? max_64(share->most, most) : most;
	share->faces += run->count;
	share->chance += run->chance * (double)run->count;
}

static Survey survey_of(const Pool *pool)
{
	Run runs[MAX_RUNS];
	Survey survey = {0};
	for (int i = 0, count = pool_runs(pool, runs); i < count; i++) {
		const Run *run = &runs[i];
		if (tests_pass(&pool->reroll, die_face(&pool->die, run->first)))
			survey.rerolled += run->count;
		if (!run->stands)
			continue;
		share_add(run->explodes ? &survey.exploding : &survey.stopping, pool, run);
		survey.succeeding += run->succeeds ? run->count : 0;
	}
	return survey;
}

static PoolFault fault_of(const Pool *pool, const Survey *survey)
{
	int64_t standing = survey->stopping.faces + survey->exploding.faces;
	if (!standing)
		return POOL_REROLLS_FOR_EVER;
	if (!survey->stopping.faces)
		return POOL_EXPLODES_FOR_EVER;
	if (pool->reroll.count && !survey->rerolled)
		return POOL_NEVER_REROLLS;
	if (pool->explode.count && !survey->exploding.faces)
		return POOL_NEVER_EXPLODES;
	if (pool->counts && survey->succeeding == standing)
		return POOL_ALL_PASS;
	return pool->counts && !survey->succeeding ? POOL_NONE_PASS : POOL_SOUND;
}

static double throws_per_die(const Pool *pool, const Survey *survey)
{
	double sides = (double)pool->die.sides;
	double per_face = pool->reroll_once ? 1 + (double)survey->rerolled / sides
	                                    : sides / (double)(pool->die.sides - survey->rerolled);
	return pool->explode.count ? per_face / survey->stopping.chance : per_face;
}

/* The furthest that the pool goes when each die adds `repeated` all it can, and then `last`. */
static bool extreme(const Pool *pool, int64_t repeated, int64_t last, int64_t *total)
{
	return checked_product(repeated, pool->longest_chain, total) &&
	       checked_sum(*total, last, total) && checked_product(*total, pool->kept, total);
}

PoolFault pool_measure(Pool *pool, Reach *reach)
{
	Survey survey = survey_of(pool);
	PoolFault fault = fault_of(pool, &survey);
	if (fault != POOL_SOUND)
		return fault;
	double throws = throws_per_die(pool, &survey);
	if (throws > MAX_THROWS)
		return POOL_TOO_SLOW;

	const Share *stopping = &survey.stopping, *exploding = &survey.exploding;
	/* In whole numbers, so that every build agrees. A face has at least half an even chance. */
	if (exploding->faces && stopping->faces)
		pool->longest_chain = 200 * ((stopping->faces + exploding->faces) / stopping->faces + 1);
	bool whole_die = !pool->die.digits && !pool->die.listed && !pool->reroll.count;
	*reach = (Reach){
		.count = pool->count,
		.throws = throws * (double)pool->count,
		.solid = !pool->explode.count && (pool->counts || whole_die),
		.open_below = pool->kept && exploding->least < 0,
		.open_above = pool->kept && exploding->most > 0,
	};
	bool fits = extreme(pool, min_64(exploding->least, 0), stopping->least, &reach->least) &&
	            extreme(pool, max_64(exploding->most, 0), stopping->most, &reach->most);
	return fits ? POOL_SOUND : POOL_OVERFLOWS;
}
