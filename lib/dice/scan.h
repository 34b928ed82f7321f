/* The tokens of the notation: signs, words and numbers, each taken off the front of the text. */
#ifndef DICE_SCAN_H
#define DICE_SCAN_H

#include <stdint.h>

#include "text/text.h"

typedef struct {
	Span rest;
	Origin origin;
	Error *error;
	const char *chain; /* where the sum, or chain of sums, that is being read begins */
	bool ran_out;      /* the error is that the text ended too soon */
} Scanner;

#define scan_fail(scanner, at, ...) fail_at((scanner)->error, (scanner)->origin, at, __VA_ARGS__)

/* Takes a character off the text and spells it in ASCII, if it is a typesetter's sign. */
const char *scan_sign(Span *rest);

/* Skips blanks, and returns where the next thing begins. */
const char *scan_blanks(Scanner *scanner);

/* Nearly every attempt to take something fails on its first character, so that test is inline. */
static inline bool scan_may_take(const Scanner *scanner, const char *wanted)
{
	if (!scanner->rest.length)
		return false;
	char c = to_lower(scanner->rest.at[0]);
	return c == wanted[0] || c < ' ' || c > '~';
}

bool scan_take_in_full(Scanner *scanner, const char *wanted);
bool scan_word_in_full(Scanner *scanner, const char *word);

/* Takes these letters, in either case, or these signs however they are typeset. */
static inline bool scan_take(Scanner *scanner, const char *wanted)
{
	return scan_may_take(scanner, wanted) && scan_take_in_full(scanner, wanted);
}

/* Whether scan_take would succeed. */
static inline bool scan_at(const Scanner *scanner, const char *wanted)
{
	return scan_may_take(scanner, wanted) &&
	       scan_take_in_full(&(Scanner){.rest = scanner->rest}, wanted);
}

/* Takes a word of the notation, such as "then", unless it only begins some longer word. */
static inline bool scan_word(Scanner *scanner, const char *word)
{
	return scan_may_take(scanner, word) && scan_word_in_full(scanner, word);
}

/* Takes "then" or a comparison such as "gt", and returns it; or returns NULL. */
const char *scan_operator_word(Scanner *scanner);

/* Whether a die's sides come next, as they do after the "d" of "d6", "d%" and "dF". */
bool scan_at_sides(const Scanner *scanner);

/* False if a letter comes next that can begin neither a modifier nor the x that multiplies. */
bool scan_at_end_of_die(const Scanner *scanner);

bool scan_at_digit(const Scanner *scanner);
bool scan_number(Scanner *scanner, int64_t *value);
bool scan_signed(Scanner *scanner, int64_t *value);

/* Fails with "expected WHAT", and shows what stands there instead. */
bool scan_expected(Scanner *scanner, const char *what);

#endif
