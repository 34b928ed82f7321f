/* The lines above a table, which give it a name and may name its die. */
#ifndef IMPORT_TITLES_H
#define IMPORT_TITLES_H

#include "import/named_dice.h"
#include "text/text.h"

enum { TITLE_LINES = 4, LONGEST_TITLE = 60, DEEPEST_SECTION = 6 };

/* Lines that name a die, and may speak for more than the next table. */
typedef struct {
	Origin of_section[DEEPEST_SECTION + 1]; /* the last in each open section, by its depth */
	size_t depth;
	Origin last; /* anywhere above */
} WiderDice;

typedef struct {
	Origin above[TITLE_LINES]; /* since the last table, nearest first */
	size_t above_count;
	Origin heading; /* the last line since then that was marked as one */
	Span id;        /* a name given outright, by "#+NAME:" above the table or "^name" below it */
	Origin below;   /* a note just under the table */
	WiderDice wider;
} Titles;

/* Notes a line that is in no table. */
void titles_note(Titles *titles, Origin line);

/* Begins afresh for the next table. */
void titles_clear(Titles *titles);

/* Adds the table's name, and its second name if it has one. `header` is that of its results. */
void titles_add_names(const Titles *titles, Span header, Buffer *name, Buffer *alias);

#endif
