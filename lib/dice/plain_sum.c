/*
 * One more die makes each chance the mean of a window of `sides` old ones. The odds are symmetric,
 * so only the lower half is worked out, and only from the first chance that is not vanishingly
 * small.
 */
#include "dice/plain_sum.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "dice/arithmetic.h"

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

bool odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides, Odds *result)
{
	double width = (double)count * (double)(sides - 1) + 1;
	double deviation = (double)sides * sqrt((double)count / 12);
	/* Each die makes more windows than the one before: these are the averages. */
	double windows = min_real(width / 4, VANISHING_DEVIATIONS * deviation * 2 / 3) + (double)sides;
	if (!odds_make(budget, width, result))
		return false;
	size_t last = result->count - 1, room = last / 2 + 1 + 2 * (size_t)sides, first = 0;
	double *arrays = NULL;
	if (budget_spend(budget, windows * (double)(count - 1) * WINDOW_STEPS) &&
	    !(arrays = allocate(2 * room, sizeof *arrays)))
		error_set(budget->error, BAD_INPUT, "out of memory");
	if (!arrays) {
		odds_free(result);
		return false;
	}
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
