/* The part of the generator that is not inline. */
#include "dice/dice.h"

uint64_t rng_below(Rng *rng, uint64_t bound)
{
	if (bound <= UINT32_MAX)
		return rng_below_32(rng, (uint32_t)bound);
	uint64_t surplus = (0 - bound) % bound;
	for (;;) {
		uint64_t draw = rng_next(rng);
		if (draw >= surplus)
			return draw % bound;
	}
}
