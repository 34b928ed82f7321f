/*
 * Both methods here go through the faces from the best to the worst, where the best are at the end
 * that is kept. Of the dice that show nothing better, a binomial number show the present face.
 *
 * By states: hold the chance that so many dice have shown better, and scored so much. This suits a
 * few kept dice of many sides, and can skip the very best, for a pool that drops at both ends.
 *
 * By cutoff: suppose that the worst die kept shows this face. Then the better dice are an ordinary
 * sum, of a die that has only the better faces. This suits many kept dice of few sides.
 */
#include <math.h>

#include "dice/internal.h"

enum { MAX_STATES = 8 * 1000 * 1000, BINOMIAL_STEPS = 12 };

/* A score here is counted from the least that one die can score. */
typedef struct {
	size_t score;
	double chance;
	double worse; /* the chance of any later face */
} Face;

typedef struct {
	size_t dice;
	size_t skipped, kept; /* so many of the best dice are dropped, and so many more are kept */
	size_t range;         /* the greatest score of one die */
	Face *faces;          /* from the best */
	size_t face_count;
	double *binomial; /* room for the chance of each number of dice */
	double *scratch;  /* the method's own */
	Outcome *result;  /* by score */
} Problem;

/* The chance of each number of hits. Works outward from the likeliest, so nothing overflows. */
static void fill_binomial(double *chances, size_t trials, double hit, double miss)
{
	size_t peak = hit > 0 ? (size_t)((double)trials * (hit / (hit + miss))) : 0;
	if (miss == 0)
		peak = trials;
	double sum = chances[peak] = 1;
	for (size_t n = peak; n < trials; n++)
		sum += chances[n + 1] = chances[n] * (double)(trials - n) / (double)(n + 1) * (hit / miss);
	for (size_t n = peak; n > 0; n--)
		sum += chances[n - 1] =
			miss == 0 ? 0 : chances[n] * (double)n / (double)(trials - n + 1) * (miss / hit);
	for (size_t n = 0; n <= trials; n++)
		chances[n] /= sum;
}

/* The chance that at least `wanted` of the dice show the face. Leaves the whole in `binomial`. */
static double chance_of_enough(const Problem *problem, const Face *face, size_t dice, size_t wanted)
{
	fill_binomial(problem->binomial, dice, face->chance, face->worse);
	double enough = 0;
	for (size_t shown = wanted; shown <= dice; shown++)
		enough += problem->binomial[shown];
	return enough;
}

/* How many of the best `placed` dice score. */
static size_t scoring(const Problem *problem, size_t placed)
{
	return placed > problem->skipped ? placed - problem->skipped : 0;
}

/* The chance of each score, when `placed` dice have shown better than the present face. */
static double *states_of(const Problem *problem, size_t placed)
{
	return problem->scratch + placed * ((problem->kept - 1) * problem->range + 1);
}

static void advance_states(const Problem *problem, const Face *face, size_t placed)
{
	double *from = states_of(problem, placed);
	size_t scored = scoring(problem, placed), width = scored * problem->range + 1;
	size_t wanted = problem->skipped + problem->kept - placed;
	double enough = chance_of_enough(problem, face, problem->dice - placed, wanted);
	for (size_t more = 1; more < wanted; more++) {
		double *to = states_of(problem, placed + more) +
		             (scoring(problem, placed + more) - scored) * face->score;
		double chance = problem->binomial[more];
		for (size_t i = 0; i < width; i++)
			to[i] += from[i] * chance;
	}
	Outcome *finished = problem->result + (problem->kept - scored) * face->score;
	for (size_t i = 0; i < width; i++) {
		finished[i].chance += from[i] * enough;
		from[i] *= problem->binomial[0];
	}
}

static void solve_by_states(const Problem *problem)
{
	states_of(problem, 0)[0] = CHANCE_SCALE;
	for (const Face *face = problem->faces; face < problem->faces + problem->face_count; face++)
		for (size_t placed = problem->skipped + problem->kept; placed--;)
			advance_states(problem, face, placed);
}

/* The better faces as a die of their own, by how far each one's score is from the cutoff's. */
typedef struct {
	double *chances;
	size_t furthest;
	bool downward; /* their scores are below the cutoff's */
	double whole;  /* the chance of any of them on the real die */
} BetterDie;

static BetterDie better_die(const Problem *problem, const Face *cutoff, double *room)
{
	BetterDie die = {.chances = memset(room, 0, (problem->range + 1) * sizeof *room)};
	for (const Face *face = problem->faces; face < cutoff; face++)
		die.whole += face->chance;
	for (const Face *face = problem->faces; face < cutoff && die.whole > 0; face++) {
		bool below = face->score < cutoff->score;
		size_t distance = below ? cutoff->score - face->score : face->score - cutoff->score;
		die.chances[distance] += face->chance / die.whole;
		die.furthest = distance > die.furthest ? distance : die.furthest;
		die.downward |= below;
	}
	return die;
}

/* Convolves in place, from the top down. The sums beyond `length` are 0. */
static void add_better_die(double *sums, size_t length, const BetterDie *die)
{
	for (size_t i = length; i--;) {
		double chance = sums[i];
		if (chance == 0)
			continue;
		sums[i] = chance * die->chances[0];
		for (size_t distance = 1; distance <= die->furthest; distance++)
			sums[i + distance] += chance * die->chances[distance];
	}
}

/* Horner's rule: the case of n better dice goes in when there are n dice still to be added. */
static void add_cutoff(const Problem *problem, const Face *cutoff)
{
	double *better_counts = problem->scratch, *room = better_counts + problem->dice + 1;
	double *sums = room + problem->range + 1;
	BetterDie die = better_die(problem, cutoff, room);
	fill_binomial(better_counts, problem->dice, die.whole, cutoff->chance + cutoff->worse);
	size_t length = 0;
	for (size_t better = problem->kept; better--;) {
		add_better_die(sums, length, &die);
		length = length ? length + die.furthest : 1;
		if (better_counts[better] > 0)
			sums[0] +=
				CHANCE_SCALE * better_counts[better] *
				chance_of_enough(problem, cutoff, problem->dice - better, problem->kept - better);
	}
	size_t all_at_cutoff = problem->kept * cutoff->score;
	for (size_t i = 0; i < length; i++) {
		problem->result[die.downward ? all_at_cutoff - i : all_at_cutoff + i].chance += sums[i];
		sums[i] = 0;
	}
}

static void solve_by_cutoff(const Problem *problem)
{
	for (size_t i = 0; i < problem->face_count; i++)
		add_cutoff(problem, &problem->faces[i]);
}

typedef struct {
	void (*solve)(const Problem *);
	double steps, scratch_size;
} Method;

/* The range is given apart, as it may be too great for a size_t. */
static Method cheaper_method(const Problem *problem, double range)
{
	double dice = (double)problem->dice, kept = (double)problem->kept;
	double faces = (double)problem->face_count, rows = (double)problem->skipped + kept;
	double binomials = faces * rows * dice * BINOMIAL_STEPS, width = (kept - 1) * range + 1;
	Method by_states = {solve_by_states, binomials + faces * kept * width * (kept / 6 + 1),
	                    rows * width};
	Method by_cutoff = {solve_by_cutoff, binomials + faces * kept * width * (range / 6 + 2),
	                    dice + range + width + 2};
	if (by_states.scratch_size > MAX_STATES)
		by_states.steps = INFINITY;
	return !problem->skipped && by_cutoff.steps < by_states.steps ? by_cutoff : by_states;
}

static void rank_faces(Face *faces, const Pool *pool, const Odds *die, bool lowest_is_best,
                       int64_t least)
{
	double worse = 0;
	for (size_t rank = die->count; rank--; worse += faces[rank].chance) {
		Outcome face = die->outcomes[lowest_is_best ? rank : die->count - 1 - rank];
		faces[rank] = (Face){(size_t)(pool_score(pool, face.total) - least), face.chance, worse};
	}
}

/* Turns scores into totals. A die with gaps, such as d66, leaves some that cannot fall. */
static void set_totals(Odds *odds, int64_t first, bool solid)
{
	size_t count = 0;
	for (size_t i = 0; i < odds->count; i++)
		if (solid || odds->outcomes[i].chance > 0)
			odds->outcomes[count++] =
				(Outcome){first + (int64_t)i, odds->outcomes[i].chance / CHANCE_SCALE};
	odds->count = count;
}

Odds odds_of_kept(Budget *budget, const Pool *pool, int64_t count, const Odds *die)
{
	Kept kept = pool_kept(pool, count);
	int64_t dropped_above = count - kept.first - kept.count;
	Problem problem = {
		.dice = (size_t)count,
		.skipped = (size_t)min_64(kept.first, dropped_above),
		.kept = (size_t)kept.count,
		.face_count = die->count,
	};
	double range = pool->counts_hits ? 1 : odds_width(die) - 1;
	Method method = cheaper_method(&problem, range);
	budget_spend(budget, method.steps);
	Odds result = odds_make(budget, (double)kept.count * range + 1);
	if (!result.count)
		return result;
	problem.range = (size_t)range;
	problem.result = result.outcomes;
	problem.faces = allocate(die->count, sizeof *problem.faces);
	problem.binomial = allocate(problem.dice + 1 + (size_t)method.scratch_size, sizeof(double));
	problem.scratch = problem.binomial + problem.dice + 1;
	int64_t least = pool->counts_hits ? 0 : die->outcomes[0].total;
	rank_faces(problem.faces, pool, die, kept.first < dropped_above, least);
	method.solve(&problem);
	set_totals(&result, least * kept.count, pool->counts_hits || range + 1 == (double)die->count);
	result.cut = die->cut * (double)count;
	free(problem.faces);
	free(problem.binomial);
	return result;
}
