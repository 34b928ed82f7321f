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

/* Given the odds of one die in `half`, adds the others. Returns the array that has the result. */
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
static Odds odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides)
{
	double width = (double)count * (double)(sides - 1) + 1;
	double deviation = (double)sides * sqrt((double)count / 12);
	/* Each die makes more windows than the one before: these are the averages. */
	double windows = min_real(width / 4, VANISHING_DEVIATIONS * deviation * 2 / 3) + (double)sides;
	budget_spend(budget, windows * (double)(count - 1) * WINDOW_STEPS);
	Odds result = odds_make(budget, width);
	if (!result.count)
		return result;
	size_t last = result.count - 1, room = last / 2 + 1 + 2 * (size_t)sides, first = 0;
	double *arrays = allocate(2 * room, sizeof *arrays);
	for (size_t i = 0; i <= (size_t)(sides - 1) / 2; i++)
		arrays[i] = CHANCE_SCALE / (double)sides;
	const double *half = add_dice(arrays, arrays + room, (size_t)count, (size_t)sides, &first);
	for (size_t i = 0; i <= last; i++) {
		size_t lower = i <= last / 2 ? i : last - i;
		double chance = lower < first ? 0 : half[lower] / CHANCE_SCALE;
		result.outcomes[i] = (Outcome){count + (int64_t)i, chance};
	}
	free(arrays);
	return result;
}

/* Explosions are followed so far past what is ever printed that no printed digit feels the loss. */
#define NEGLIGIBLE 1e-30

/* The faces of one throw that explode, or those that do not; as hits and misses if `counted`. */
static Odds odds_of_throw(Budget *budget, const Pool *pool, bool exploding, bool counted)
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
	Odds odds = odds_make(budget, faces);
	Outcome *next = odds.outcomes;
	for (const FaceRun *run = runs; odds.count && run < runs + count; run++) {
		if (counted)
			*next++ = (Outcome){run->hits, run->chance * (double)run->count};
		for (int64_t i = 0; !counted && i < run->count; i++)
			*next++ = (Outcome){die_face(&pool->die, run->first + i), run->chance};
	}
	odds_sort(budget, &odds);
	return odds;
}

static double whole_chance(const Odds *odds)
{
	double sum = 0;
	for (size_t i = 0; i < odds->count; i++)
		sum += odds->outcomes[i].chance;
	return sum;
}

/* A die stops at once, or explodes once and stops, or twice, and so on. */
static Odds odds_of_die(Budget *budget, const Pool *pool, bool counted)
{
	Odds die = odds_of_throw(budget, pool, false, counted);
	if (!pool->explode.count)
		return die;
	Odds exploding = odds_of_throw(budget, pool, true, counted);
	Odds chain = odds_of_throw(budget, pool, false, counted);
	double goes_on = whole_chance(&exploding), unfollowed = goes_on;
	while (budget_holds(budget) && unfollowed > NEGLIGIBLE) {
		odds_add(budget, &chain, &exploding);
		odds_add_case(budget, &die, &chain, 1);
		unfollowed *= goes_on;
	}
	odds_free(&exploding);
	odds_free(&chain);
	die.cut = unfollowed;
	return die;
}

/* The sum of `count` of the pool's dice, each of which falls as `die` does, by doubling. */
static Odds odds_of_repeats(Budget *budget, const Node *node, int64_t count, const Odds *die)
{
	Odds sum = odds_of_number(budget, 0);
	int64_t bit = 1;
	while (bit <= count / 2)
		bit *= 2;
	for (; bit; bit /= 2) {
		odds_add(budget, &sum, &sum);
		if (count & bit)
			odds_add(budget, &sum, die);
		if (die->cut > 0)
			odds_cut_tails(&sum, &node->reach, NEGLIGIBLE);
	}
	return sum;
}

/* The odds of the pool when it has `count` dice. */
static Odds odds_of_pool(Budget *budget, const Node *node, int64_t count)
{
	enum { FEWEST_SIDES_FOR_PLAIN_SUM = 9 }; /* with fewer, doubling is faster */
	const Pool *pool = node->pool;
	int64_t kept = pool_kept(pool, count).count;
	if (!kept)
		return odds_of_number(budget, 0);
	if (pool_is_plain(pool) && pool->die.sides >= FEWEST_SIDES_FOR_PLAIN_SUM)
		return odds_of_plain_sum(budget, count, pool->die.sides);
	Odds die = odds_of_die(budget, pool, pool->counts_hits && kept == count);
	Odds result = kept < count && budget_holds(budget) ? odds_of_kept(budget, pool, count, &die)
	                                                   : odds_of_repeats(budget, node, count, &die);
	odds_free(&die);
	return result;
}

/* Turns the odds of the pool with `had` dice into those with `count`, which is no fewer. */
static void grow_pool(Budget *budget, const Node *node, int64_t had, int64_t count, Odds *odds)
{
	if (!had || pool_drops_dice(node->pool)) {
		odds_free(odds);
		*odds = odds_of_pool(budget, node, count);
		return;
	}
	Odds more = odds_of_pool(budget, node, count - had);
	odds_add(budget, odds, &more);
	if (more.cut > 0)
		odds_cut_tails(odds, &node->reach, NEGLIGIBLE);
	odds_free(&more);
}

/* Each number of dice that can be rolled is one case, weighted by the chance of that number. */
static Odds odds_of_rolled_pool(Budget *budget, const Node *node, const Odds *counts)
{
	enum { CASE_STEPS = 200 }; /* what even the smallest case costs */
	Odds pool = {0}, result = {0};
	int64_t had = 0;
	budget_spend(budget, (double)counts->count * CASE_STEPS);
	for (size_t i = 0; budget_holds(budget) && i < counts->count; i++) {
		int64_t count = max_64(counts->outcomes[i].total, 0);
		grow_pool(budget, node, had, count, &pool);
		odds_add_case(budget, &result, &pool, counts->outcomes[i].chance);
		had = count;
	}
	odds_free(&pool);
	result.cut += counts->cut;
	return result;
}

/* An operand that is missing counts as 0. */
Odds odds_of_node(Budget *budget, const Node *node)
{
	if (!node || node->kind == NODE_NUMBER)
		return odds_of_number(budget, node ? node->reach.least : 0);
	if (!node->left)
		return odds_of_pool(budget, node, node->pool->count);
	Odds left = odds_of_node(budget, node->left);
	Odds right = node->pool ? (Odds){0} : odds_of_node(budget, node->right);
	Odds result = node->pool ? odds_of_rolled_pool(budget, node, &left)
	                         : odds_combine(budget, node, &left, &right);
	odds_free(&left);
	odds_free(&right);
	return result;
}

bool dice_odds(const Dice *dice, double effort, Odds *odds, Error *error)
{
	Budget budget = {.effort = effort};
	*odds = odds_of_node(&budget, dice->root);
	if (budget_holds(&budget))
		return true;
	odds_free(odds);
	return fail(error,
	            "these odds are over the limit of %d %s; use fewer or smaller dice, or sample them "
	            "with roll -n",
	            budget.has_too_many_outcomes ? MAX_OUTCOMES : FULL_EFFORT,
	            budget.has_too_many_outcomes ? "outcomes" : "steps of work");
}
