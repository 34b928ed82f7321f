#include "dice/rng.h"

/* Lemire's multiply and reject (2019), which seldom divides. */
static uint32_t below_32(Rng *rng, uint32_t bound)
{
	for (;;) {
		uint64_t product = (rng_next(rng) >> 32) * bound;
		uint32_t low = (uint32_t)product;
		if (low >= bound || low >= (0 - bound) % bound)
			return (uint32_t)(product >> 32);
	}
}

uint64_t rng_below(Rng *rng, uint64_t bound)
{
	if (bound <= UINT32_MAX)
		return below_32(rng, (uint32_t)bound);
	uint64_t surplus = (0 - bound) % bound;
	for (;;) {
		uint64_t draw = rng_next(rng);
		if (draw >= surplus)
			return draw % bound;
	}
}
