/* Rows that have run together on a line, as a PDF pastes them: "1-2 = Hold 3-4 = Fire". */
#ifndef IMPORT_RUNS_H
#define IMPORT_RUNS_H

#include "import/importer.h"

/* Where such a run begins in the text, or NULL. */
const char *run_find(Span text);

/* A run that begins on the next line, and may be wrapped onto those below it. */
typedef struct {
	bool found;
	size_t offset;     /* into the line */
	bool is_wrapped;   /* the line alone does not show it */
	bool opens_a_line; /* one of its later keys stands at the start of a line */
} Run;

Run run_on_next_line(Lines lines);

/* Splits those of the builder's rows that hold the rows after them. */
bool runs_split(Importer *importer);

#endif
