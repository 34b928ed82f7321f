/* Odds are built from the leaves of the tree up: a throw, a die that explodes, a pool, a sum. */
#include <string.h>

#include "dice/reckon.h"
#include "text/number.h"

/* Explosions are followed so far past what is ever printed that no printed digit feels the loss. */
#define NEGLIGIBLE 1e-30

static const Node addition = {.kind = NODE_ADD};

static bool certain(Budget *budget, int64_t total, Odds *odds)
{
	if (!odds_make(budget, 1, odds))
		return false;
	odds->outcomes[0] = (Outcome){total, 1};
	return true;
}

/* Replaces *odds with its sum with `more`; or frees it, on failure. */
static bool add_to(Budget *budget, Odds *odds, const Odds *more)
{
	Odds sum;
	bool done = odds_combine(budget, &addition, odds, more, &sum);
	odds_free(odds);
	*odds = sum;
	return done;
}

/* The faces of one throw that explode, or those that do not; as hits and misses if `counted`. */
static bool odds_of_throw(Budget *budget, const Pool *pool, bool exploding, bool counted,
                          Odds *odds)
{
	Run runs[MAX_RUNS];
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
	for (const Run *run = runs; run < runs + count; run++) {
		if (counted)
			*next++ = (Outcome){run->succeeds, run->chance * (double)run->count};
		for (int64_t i = 0; !counted && i < run->count; i++)
			*next++ = (Outcome){die_face(&pool->die, run->first + i), run->chance};
	}
	return odds_gather(budget, odds);
}

static double whole_chance(const Odds *odds)
{
	double sum = 0;
	for (size_t i = 0; i < odds->count; i++)
		sum += odds->outcomes[i].chance;
	return sum;
}

/* Adds the outcomes of another way for things to fall; or frees *odds, on failure. */
static bool add_alternative(Budget *budget, Odds *odds, const Odds *other)
{
	Odds both;
	bool made = odds_make(budget, (double)(odds->count + other->count), &both);
	for (size_t i = 0, j = 0; made && i + j < both.count;) {
		bool mine = i < odds->count &&
		            (j >= other->count || odds->outcomes[i].total <= other->outcomes[j].total);
		Outcome *next = &both.outcomes[i + j];
		*next = mine ? odds->outcomes[i++] : other->outcomes[j++];
	}
	odds_free(odds);
	*odds = both;
	return made && odds_gather(budget, odds);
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
		done = add_to(budget, &chain, &exploding) && add_alternative(budget, die, &chain);
		unfollowed *= goes_on;
	}
	odds_free(&exploding);
	odds_free(&chain);
	if (!done)
		odds_free(die);
	die->cut = unfollowed;
	return done;
}

/* The sum of the pool's dice, by doubling. */
static bool repeat(Budget *budget, const Node *node, const Odds *die, Odds *sum)
{
	bool done = certain(budget, 0, sum);
	int64_t count = node->pool->count, bit = 1;
	while (bit <= count / 2)
		bit *= 2;
	for (; done && bit; bit /= 2) {
		done = add_to(budget, sum, sum) && (!(count & bit) || add_to(budget, sum, die));
		if (done)
			odds_cut_tails(sum, &node->reach, NEGLIGIBLE);
	}
	return done;
}

static bool odds_of_pool(Budget *budget, const Node *node, Odds *result)
{
	enum { FEWEST_SIDES_FOR_WINDOWS = 9 };
	const Pool *pool = node->pool;
	if (!pool->kept)
		return certain(budget, 0, result);
	if (pool_is_plain(pool) && pool->die.sides >= FEWEST_SIDES_FOR_WINDOWS)
		return odds_of_plain_sum(budget, pool->count, pool->die.sides, result);
	bool keeps = pool->kept < pool->count;
	Odds die;
	if (!odds_of_die(budget, pool, pool->counts && !keeps, &die))
		return false;
	bool done =
		keeps ? odds_of_kept(budget, pool, &die, result) : repeat(budget, node, &die, result);
	odds_free(&die);
	return done;
}

static void negate(Odds *odds)
{
	for (size_t low = 0, high = odds->count; low < high--; low++) {
		Outcome first = odds->outcomes[low], last = odds->outcomes[high];
		odds->outcomes[low] = (Outcome){-last.total, last.chance};
		odds->outcomes[high] = (Outcome){-first.total, first.chance};
	}
}

bool odds_of_node(Budget *budget, const Node *node, Odds *result)
{
	*result = (Odds){0};
	if (node->kind == NODE_NUMBER)
		return certain(budget, node->reach.least, result);
	if (node->kind == NODE_POOL)
		return odds_of_pool(budget, node, result);
	Odds left, right = {0};
	bool done =
		odds_of_node(budget, node->left, &left) &&
		(node->right ? odds_of_node(budget, node->right, &right) : certain(budget, 0, &right));
	bool subtracts = node->kind == NODE_SUBTRACT;
	if (done && subtracts)
		negate(&right);
	done = done && odds_combine(budget, subtracts ? &addition : node, &left, &right, result);
	odds_free(&left);
	odds_free(&right);
	return done;
}

bool dice_odds(const Dice *dice, double effort, Odds *odds, Error *error)
{
	return odds_of_node(&(Budget){effort, error}, dice->root, odds);
}

void odds_cut_tails(Odds *odds, const Reach *reach, double chance)
{
	Outcome *all = odds->outcomes;
	double above = 0, below = 0;
	size_t first = 0;
	while (reach->open_above && odds->count > 1 && above + all[odds->count - 1].chance < chance)
		above += all[--odds->count].chance;
	while (reach->open_below && first + 1 < odds->count && below + all[first].chance < chance)
		below += all[first++].chance;
	odds->count -= first;
	memmove(all, all + first, odds->count * sizeof *all);
	odds->cut += above + below;
}

/* The mean of the distance from `origin`, or of its square. */
static double moment(const Odds *odds, double origin, bool squared)
{
	double sum = 0;
	for (size_t i = 0; i < odds->count; i++) {
		double distance = (double)odds->outcomes[i].total - origin;
		sum += odds->outcomes[i].chance * distance * (squared ? distance : 1);
	}
	return sum;
}

double odds_mean(const Odds *odds)
{
	double rough = moment(odds, 0, false);
	return rough + moment(odds, rough, false);
}

double odds_deviation(const Odds *odds)
{
	return square_root(moment(odds, odds_mean(odds), true));
}
