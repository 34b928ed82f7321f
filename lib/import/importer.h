/* What the readers of pasted tables share. Each table is begun, given rows, finished and put. */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "import/line.h"
#include "import/titles.h"
#include "table/table.h"

/* What the markup said of a line, before it was taken off. */
typedef struct {
	bool is_bold;   /* all of it */
	bool is_hidden; /* so it is empty now, but makes no gap */
} LineStyle;

typedef struct {
	TableBuilder builder;
	Span column;             /* the one that the player has asked for */
	const LineStyle *styles; /* by line number; or NULL */
	Titles titles;
	size_t found; /* tables, sound or not */

	/* Of the table being read. */
	Span name, alias;
	Origin origin;
	const Error *doubt;
	bool incidental;
} Importer;

/* Names a table. `header` is the cell above its results, if there is one. */
void importer_begin(Importer *importer, Origin origin, Span header);

/* The same for one that is lines of text, and belongs to the title above them. */
void importer_begin_text(Importer *importer, Lines lines);

/* Chooses the die, unless the builder has one. `header` is the cell above the keys. */
bool importer_finish(Importer *importer, Span header, Table *table);

/* Puts the table in the book; or, if it is not `sound`, a broken one that keeps the error. */
bool importer_put(Importer *importer, bool sound, Table *table);

/* Warns that the table being read may have been misread. Only the first doubt is kept. */
void importer_doubt(Importer *importer, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

static inline LineStyle importer_style(const Importer *importer, Origin line)
{
	return importer->styles ? importer->styles[line.line] : (LineStyle){0};
}

#endif
