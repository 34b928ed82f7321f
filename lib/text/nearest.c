/* "Did you mean": the known word that is nearest to a slip. */
#include "text/text.h"

enum { LONGEST_COMPARED = 40 };

static size_t least_of(size_t a, size_t b)
{
	return a < b ? a : b;
}

/* Edits from one word to the other, where swapping two neighbours is one edit. */
static size_t edit_distance(Span a, Span b)
{
	size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
	for (size_t i = 0; i <= a.length; i++) {
		for (size_t j = 0; j <= b.length; j++) {
			if (!i || !j) {
				cost[i][j] = i + j;
				continue;
			}
			char x = to_lower(a.at[i - 1]);
			char y = to_lower(b.at[j - 1]);
			size_t best = least_of(cost[i - 1][j], cost[i][j - 1]) + 1;
			best = least_of(best, cost[i - 1][j - 1] + (x != y));
			if (i > 1 && j > 1 && x == to_lower(b.at[j - 2]) && y == to_lower(a.at[i - 2]))
				best = least_of(best, cost[i - 2][j - 2] + 1);
			cost[i][j] = best;
		}
	}
	return cost[a.length][b.length];
}

void nearest_offer(Nearest *nearest, Span candidate)
{
	Span slip = nearest->slip;
	if (slip.length > LONGEST_COMPARED || candidate.length > LONGEST_COMPARED)
		return;
	size_t distance = edit_distance(slip, candidate);
	bool abbreviates = slip.length >= 3 && span_equal(slip, span_head(candidate, slip.length));
	bool near = abbreviates || (distance < slip.length && distance <= (slip.length + 1) / 3);
	if (near && (!nearest->best.length || distance < nearest->distance)) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}

bool nearest_suggest(const Nearest *nearest, Error *error)
{
	if (nearest->best.length)
		error_append(error, "; did you mean '%.*s'?", SPAN_ARG(nearest->best));
	return nearest->best.length > 0;
}

void words_suggest(const Words *words, Span slip, Error *error)
{
	Nearest nearest = {.slip = slip};
	for (int i = 0; i < words->count; i++)
		if (words->word[i])
			nearest_offer(&nearest, span_of(words->word[i]));
	if (nearest_suggest(&nearest, error))
		return;
	const char *separator = "; use one of: ";
	for (int i = 0; i < words->count; i++) {
		if (words->word[i]) {
			error_append(error, "%s%s", separator, words->word[i]);
			separator = ", ";
		}
	}
}
