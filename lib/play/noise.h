/* Whether a difference between two plans, tried on the same seeds, could be chance. */
#ifndef PLAY_NOISE_H
#define PLAY_NOISE_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Only the games in which the two differed say anything. This is the exact two-sided sign test on
 * those, at 5%: it holds however few they are.
 */
bool split_is_more_than_noise(int64_t for_one, int64_t for_other);

#endif
