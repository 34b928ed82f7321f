/*
 * The generator is SplitMix64 (Steele, Lea and Flood, 2014). Its state is one word, so any hashed
 * key starts a stream of its own. Saved games replay from these numbers: they must never change.
 */
#ifndef DICE_RNG_H
#define DICE_RNG_H

#include <stdint.h>

typedef struct {
	uint64_t state;
} Rng;

#define RNG_STEP UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t rng_scramble(uint64_t x)
{
	x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
	return x ^ x >> 31;
}

/* Folds one more part into a key. */
static inline uint64_t rng_mix(uint64_t key, uint64_t part)
{
	return rng_scramble(rng_scramble(key + RNG_STEP) ^ part);
}

/* Quicker than rng_mix, for hashes that no die depends on. */
static inline uint64_t hash_add(uint64_t hash, int part)
{
	hash = (hash + (uint64_t)part + 1) * RNG_STEP;
	return hash ^ hash >> 32;
}

static inline Rng rng_seeded(uint64_t seed)
{
	return (Rng){rng_scramble(seed)};
}

static inline uint64_t rng_next(Rng *rng)
{
	return rng_scramble(rng->state += RNG_STEP);
}

/* rng_below for a bound that fits: Lemire's multiply and reject (2019), which seldom divides. */
static inline uint32_t rng_below_32(Rng *rng, uint32_t bound)
{
	for (;;) {
		uint64_t product = (rng_next(rng) >> 32) * bound;
		uint32_t low = (uint32_t)product;
		if (low >= bound || low >= (0 - bound) % bound)
			return (uint32_t)(product >> 32);
	}
}

/* Uniform from 0 to bound - 1, without bias at any size. The bound is 1 or more. */
uint64_t rng_below(Rng *rng, uint64_t bound);

#endif
