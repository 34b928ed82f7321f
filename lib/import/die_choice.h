/* Which of the dice that are named in a header, a title or the prose is the table's own. */
#ifndef IMPORT_DIE_CHOICE_H
#define IMPORT_DIE_CHOICE_H

#include "import/titles.h"

#include "table/table.h"

typedef enum {
	DIE_UNNAMED, /* the keys are to tell it */
	DIE_SURE,
	DIE_GUESSED,     /* it is named far off, or not in full */
	DIE_PASSED_OVER, /* the keys are to tell it, though another is named */
	DIE_MODIFIED,    /* the keys are to tell it, though they are said to be modified totals */
} DieVerdict;

typedef struct {
	DieVerdict verdict;
	NamedDice dice;
	Origin line;
	Fit fit;
} DieChoice;

enum { SMALLEST_DIE = 4 }; /* that people own, and so may write a table for */

/* How much keys from `low` to `high` look like the totals of a die, from the least. */
typedef enum { LIKE_NO_DIE, LIKE_ODD_DIE, LIKE_COMMON_DIE, LIKE_SIX_SIDED } Likeness;
Likeness likeness_to_die(Key extent);

/* `header` is the cell above the keys, which must be sorted. Fails if two dice fit equally well. */
bool die_choose(const Titles *titles, Origin header, const Table *table, DieChoice *choice,
                Error *error);

#endif
