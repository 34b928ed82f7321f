/* Odds are built from the leaves of the tree up: a throw, a die that explodes, a pool, a sum. */
#include <math.h>

#include "dice/internal.h"

/*
 * In a sum of plain dice, one more die makes each chance the mean of a window of `sides` old ones.
 * The odds are symmetric, so only the lower half is worked out, and only from the first chance that
 * is not vanishingly small.
 */

enum { WINDOW_STEPS = 3 }; /* what one window costs */

/* About 1e-334: millions of these would not move the last digit of the least normal double. */
#define VANISHED (CHANCE_SCALE * 0x1p-1000 * 0x1p-110)

/* A chance has vanished by this many standard deviations from the mean. */
#define VANISHING_DEVIATIONS 40

/*
 * Sliding a window would subtract, and lose the tails. But cut the chances into blocks of `sides`,
 * and each window is the tail of one block and the head of the next: two running sums give them
 * all. Reads to the end of the last block, and writes one block more.
 */
static void average_windows(const double *from, double *to, size_t length, size_t sides)
{
	double share = 1 / (double)sides;
	memset(to, 0, sides * sizeof *to);
	for (size_t done = 0; done < length; done += sides, from += sides, to += sides) {
		double head = 0, tail = 0;
		for (size_t up = 0, down = sides; down--; up++) {
			head += from[up];
			to[up] = (to[up] + head) * share;
			to[sides + down] = tail;
			tail += from[down];
		}
	}
}

/*
 * Given the odds of one die in `half`, adds the others, and returns the array that has the result.
 */
static const double *add_dice(double *half, double *spare, size_t count, size_t sides,
                              size_t *first)
{
	for (size_t dice = 1; dice < count; dice++) {
		size_t last = dice * (sides - 1), new_middle = (last + sides - 1) / 2;
		for (size_t i = last / 2 + 1; i <= new_middle; i++)
			half[i] = last - i >= *first ? half[last - i] : 0;
		average_windows(half + *first, spare + *first, new_middle + 1 - *first, sides);
		double *old = half;
		half = spare;
		spare = old;
		while (half[*first] < VANISHED)
			++*first;
	}
	return half;
}

/* Faster than convolution, for one die or more that each show 1 to `sides`. */
static bool odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides, Odds *result)
{
	double width = (double)count * (double)(sides - 1) + 1;
	double deviation = (double)sides * sqrt((double)count / 12);
	/* Each die makes more windows than the one before: these are the averages. */
	double windows = min_real(width / 4, VANISHING_DEVIATIONS * deviation * 2 / 3) + (double)sides;
	if (!budget_spend(budget, windows * (double)(count - 1) * WINDOW_STEPS) ||
	    !odds_make(budget, width, result))
		return false;
	size_t last = result->count - 1, room = last / 2 + 1 + 2 * (size_t)sides, first = 0;
	double *arrays = allocate(2 * room, sizeof *arrays);
	for (size_t i = 0; i <= (size_t)(sides - 1) / 2; i++)
		arrays[i] = CHANCE_SCALE / (double)sides;
	const double *half = add_dice(arrays, arrays + room, (size_t)count, (size_t)sides, &first);
	for (size_t i = 0; i <= last; i++) {
		size_t lower = i <= last / 2 ? i : last - i;
		double chance = lower < first ? 0 : half[lower] / CHANCE_SCALE;
		result->outcomes[i] = (Outcome){count + (int64_t)i, chance};
	}
	free(arrays);
	return true;
}

/* Explosions are followed so far past what is ever printed that no printed digit feels the loss. */
#define NEGLIGIBLE 1e-30

/* The faces of one throw that explode, or those that do not; as hits and misses if `counted`. */
static bool odds_of_throw(Budget *budget, const Pool *pool, bool exploding, bool counted,
                          Odds *odds)
{
	FaceRun runs[MAX_RUNS];
	int count = 0;
	double faces = 0;
	for (int i = 0, all = pool_runs(pool, runs); i < all; i++) {
		if (runs[i].stands && runs[i].explodes == exploding) {
			faces += counted ? 1 : (double)runs[i].count;
			runs[count++] = runs[i];
		}
	}
	if (!odds_make(budget, faces, odds))
		return false;
	Outcome *next = odds->outcomes;
	for (const FaceRun *run = runs; run < runs + count; run++) {
		if (counted)
			*next++ = (Outcome){run->hits, run->chance * (double)run->count};
		for (int64_t i = 0; !counted && i < run->count; i++)
			*next++ = (Outcome){die_face(&pool->die, run->first + i), run->chance};
	}
	return odds_sort(budget, odds);
}

static double whole_chance(const Odds *odds)
{
	double sum = 0;
	for (size_t i = 0; i < odds->count; i++)
		sum += odds->outcomes[i].chance;
	return sum;
}

/* A die stops at once, or explodes once and stops, or twice, and so on. */
static bool odds_of_die(Budget *budget, const Pool *pool, bool counted, Odds *die)
{
	if (!pool->explode.count)
		return odds_of_throw(budget, pool, false, counted, die);
	Odds exploding = {0}, chain = {0};
	*die = (Odds){0};
	bool done = odds_of_throw(budget, pool, true, counted, &exploding) &&
	            odds_of_throw(budget, pool, false, counted, &chain) &&
	            odds_of_throw(budget, pool, false, counted, die);
	double goes_on = whole_chance(&exploding), unfollowed = goes_on;
	while (done && unfollowed > NEGLIGIBLE) {
		done = odds_add(budget, &chain, &exploding) && odds_add_case(budget, die, &chain, 1);
		unfollowed *= goes_on;
	}
	odds_free(&exploding);
	odds_free(&chain);
	if (!done)
		odds_free(die);
	die->cut = unfollowed;
	return done;
}

/* The sum of `count` of the pool's dice, each of which falls as `die` does, by doubling. */
static bool odds_of_repeats(Budget *budget, const Node *node, int64_t count, const Odds *die,
                            Odds *sum)
{
	bool done = odds_of_number(budget, 0, sum);
	int64_t bit = 1;
	while (bit <= count / 2)
		bit *= 2;
	for (; done && bit; bit /= 2) {
		done = odds_add(budget, sum, sum) && (!(count & bit) || odds_add(budget, sum, die));
		if (done && die->cut > 0)
			odds_cut_tails(sum, &node->reach, NEGLIGIBLE);
	}
	return done;
}

/* The odds of the pool when it has `count` dice. */
static bool odds_of_pool(Budget *budget, const Node *node, int64_t count, Odds *result)
{
	enum { FEWEST_SIDES_FOR_PLAIN_SUM = 9 }; /* with fewer, doubling is faster */
	const Pool *pool = node->pool;
	int64_t kept = pool_kept(pool, count).count;
	*result = (Odds){0};
	if (!kept)
		return odds_of_number(budget, 0, result);
	if (pool_is_plain(pool) && pool->die.sides >= FEWEST_SIDES_FOR_PLAIN_SUM)
		return odds_of_plain_sum(budget, count, pool->die.sides, result);
	Odds die;
	if (!odds_of_die(budget, pool, pool->counts_hits && kept == count, &die))
		return false;
	bool done = kept < count ? odds_of_kept(budget, pool, count, &die, result)
	                         : odds_of_repeats(budget, node, count, &die, result);
	odds_free(&die);
	return done;
}

/* Turns the odds of the pool with `had` dice into those with `count`, which is no fewer. */
static bool grow_pool(Budget *budget, const Node *node, int64_t had, int64_t count, Odds *odds)
{
	if (!had || pool_drops_dice(node->pool)) {
		odds_free(odds);
		return odds_of_pool(budget, node, count, odds);
	}
	Odds more;
	bool done = odds_of_pool(budget, node, count - had, &more) && odds_add(budget, odds, &more);
	if (done && more.cut > 0)
		odds_cut_tails(odds, &node->reach, NEGLIGIBLE);
	odds_free(&more);
	return done;
}

/* Each number of dice that can be rolled is one case, weighted by the chance of that number. */
static bool odds_of_rolled_pool(Budget *budget, const Node *node, const Odds *counts, Odds *result)
{
	enum { CASE_STEPS = 200 }; /* what even the smallest case costs */
	Odds pool = {0};
	int64_t had = 0;
	bool done = budget_spend(budget, (double)counts->count * CASE_STEPS);
	for (size_t i = 0; done && i < counts->count; i++) {
		int64_t count = max_64(counts->outcomes[i].total, 0);
		done = grow_pool(budget, node, had, count, &pool) &&
		       odds_add_case(budget, result, &pool, counts->outcomes[i].chance);
		had = count;
	}
	odds_free(&pool);
	result->cut += counts->cut;
	if (!done)
		odds_free(result);
	return done;
}

bool odds_of_node(Budget *budget, const Node *node, Odds *result)
{
	*result = (Odds){0};
	if (node->kind == NODE_NUMBER)
		return odds_of_number(budget, node->reach.least, result);
	if (!node->left)
		return odds_of_pool(budget, node, node->pool->count, result);
	Odds left, right = {0};
	bool done = odds_of_node(budget, node->left, &left);
	if (done && node->kind == NODE_POOL)
		done = odds_of_rolled_pool(budget, node, &left, result);
	else if (done)
		done = (node->right ? odds_of_node(budget, node->right, &right)
		                    : odds_of_number(budget, 0, &right)) &&
		       odds_combine(budget, node, &left, &right, result);
	odds_free(&left);
	odds_free(&right);
	return done;
}

bool dice_odds(const Dice *dice, double effort, Odds *odds, Error *error)
{
	return odds_of_node(&(Budget){effort, error}, dice->root, odds);
}
