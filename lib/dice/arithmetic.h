/* Whole numbers within INT64_MAX of zero, so that any of them can be negated. */
#ifndef DICE_ARITHMETIC_H
#define DICE_ARITHMETIC_H

#include <stdbool.h>
#include <stdint.h>

static inline int64_t min_64(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t max_64(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

/* fmin and fmax would make every tool load libm, which is a tenth of the time of a short run. */
static inline double min_real(double a, double b)
{
	return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
	return a > b ? a : b;
}

/* This and checked_product are false if the result would not fit. */
static inline bool checked_sum(int64_t a, int64_t b, int64_t *sum)
{
	if (b > 0 ? a > INT64_MAX - b : a < -INT64_MAX - b)
		return false;
	*sum = a + b;
	return true;
}

static inline bool checked_product(int64_t a, int64_t b, int64_t *product)
{
	if (b && max_64(a, -a) > INT64_MAX / max_64(b, -b))
		return false;
	*product = a * b;
	return true;
}

/* Rounds down, where C rounds toward zero. The parser lets no divisor be 0. */
static inline int64_t floor_quotient(int64_t a, int64_t b)
{
	return b ? a / b - (a % b != 0 && (a < 0) != (b < 0)) : 0;
}

#endif
