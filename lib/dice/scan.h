/* The small change of the notation: signs, numbers and comparisons, taken off the front of text. */
#ifndef DICE_SCAN_H
#define DICE_SCAN_H

#include "dice/pool.h"

typedef struct {
	Span rest;
	Origin origin;
	Error *error;
} Scanner;

#define scan_fail(scanner, at, ...) fail_at((scanner)->error, (scanner)->origin, at, __VA_ARGS__)

/* Takes a character off the text and spells it in ASCII, if it is a typesetter's sign. */
const char *scan_sign(Span *rest);

/* Returns where the next thing begins. */
const char *scan_blanks(Scanner *scanner);

bool scan_take_slowly(Scanner *scanner, const char *wanted);

/* Takes these letters, in either case, or these signs however they are typeset. */
static inline bool scan_take(Scanner *scanner, const char *wanted)
{
	if (!scanner->rest.length)
		return false;
	/* Nearly every call is settled by the first character. */
	char c = to_lower(scanner->rest.at[0]);
	return (c == wanted[0] || c < ' ' || c > '~') && scan_take_slowly(scanner, wanted);
}

bool scan_at_digit(const Scanner *scanner);
bool scan_number(Scanner *scanner, int64_t *value);
bool scan_signed(Scanner *scanner, int64_t *value);

/* Fails with "expected WHAT", and shows what stands there instead. */
bool scan_expected(Scanner *scanner, const char *what);

/* A comparison is ">=4", or ":4+" for the shell's sake. */
bool scan_at_comparison(const Scanner *scanner);
bool scan_comparison(Scanner *scanner, Test *test);

/* Reads a pool from its "d" on. `start` is where its count began. The caller frees the faces. */
bool scan_pool(Scanner *scanner, const char *start, Pool *pool, Reach *reach);

/* After "r" or "!" the colon is left out: "r2-". */
bool scan_faces(Scanner *scanner, Test *test);

#endif
