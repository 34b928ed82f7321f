/* Lists of known words, indexed by an enum, and the nearest of them to a slip. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "text/error.h"

/* Words are in lower case. One that is NULL, such as an enum's "none", cannot be written. */
typedef struct {
	const char *const *word;
	int count;
} Words;

#define WORDS(array) \
	{ \
		array, (int)COUNT_OF(array) \
	}

/* The index of the word, in any letter case, or -1. */
int words_find(const Words *words, Span word);

/* Appends "; did you mean 'x'?" to the error if a word is near, and otherwise lists them all. */
void words_suggest(const Words *words, Span slip, Error *error);

/* The same for names that stand in no list: start with {slip}, offer each, then suggest. */
typedef struct {
	Span slip;
	Span best;
	size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, Span candidate);
bool nearest_suggest(const Nearest *nearest, Error *error);

#endif
