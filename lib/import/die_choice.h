/* Which of the dice that are named in a header, a title or the prose is the table's own. */
#ifndef IMPORT_DIE_CHOICE_H
#define IMPORT_DIE_CHOICE_H

#include "import/titles.h"

#include "table/table.h"

typedef struct {
	Span dice; /* nothing, if the keys are to tell the die */
	Origin line;
	enum {
		DIE_SURE,
		DIE_FROM_AFAR,   /* it is named only above an earlier table or heading */
		DIE_PASSED_OVER, /* it does not fit, and seems to be meant for something else */
	} verdict;
} DieChoice;

/* `header` is the cell above the keys, which must be sorted. Fails if two dice fit equally well. */
bool die_choose(const Titles *titles, Origin header, const Table *table, DieChoice *choice,
                Error *error);

#endif
