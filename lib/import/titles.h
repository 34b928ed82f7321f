/* The lines above a table, which give it a name and may name its die. */
#ifndef IMPORT_TITLES_H
#define IMPORT_TITLES_H

#include "text/source.h"

enum { TITLE_LINES = 4, LONGEST_TITLE = 60 };

typedef struct {
	Origin above[TITLE_LINES]; /* since the last table, nearest first */
	size_t above_count;
	Origin heading; /* the last line since then that was marked as one */
	Span id;        /* a name given outright, by "#+NAME:" above the table or "^name" below it */
	Origin earlier; /* the last line anywhere above that named a die */
} Titles;

/* Notes a line that is in no table. */
void titles_note(Titles *titles, Origin line);

/* Begins afresh for the next table. */
void titles_clear(Titles *titles);

/* Adds the table's name, and its second name if it has one. `header` is that of its results. */
void titles_add_names(const Titles *titles, Span header, Buffer *name, Buffer *alias);

/* Takes the text up to the end of the first dice that it names, and returns those; or nothing. */
Span take_dice(Span *rest);

/* Whether dice are "2D", which may just as well be a word. */
bool lacks_sides(Span dice);

#endif
