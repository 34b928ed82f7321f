#include "play/noise.h"

#include <math.h>

bool split_is_more_than_noise(int64_t for_one, int64_t for_other)
{
	double n = (double)(for_one + for_other);
	int64_t fewer = for_one < for_other ? for_one : for_other;
	double k = (double)fewer;
	double term = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * log(2)), tail = 0;
	/* The terms of the binomial's tail shrink fast, so only the first few are added. */
	for (; fewer >= 0 && term > tail * 1e-12; fewer--) {
		tail += term;
		term *= (double)fewer / (n - (double)fewer + 1);
	}
	return 2 * tail < 0.05;
}
