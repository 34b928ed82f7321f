/* Where a table that is laid out as text begins and ends, among titles and prose. */
#ifndef IMPORT_BLOCKS_H
#define IMPORT_BLOCKS_H

#include "import/titles.h"

enum { LONGEST_INTERRUPTION = 40 }; /* in lines, between one row's keys and the next's */

/*
 * Each looks at the lines ahead. If they open with such a table, it moves past them and returns
 * them; otherwise it returns no lines. Only take_keyed_block may then have moved, past a long
 * run of numbered prose.
 */
Lines take_keyed_block(const Titles *titles, Lines *lines);
Lines take_bulleted_block(Lines *lines);
Lines take_piped_block(Lines *lines, Span wanted_column);

/* Whether the next line that is not blank may be a table's header or its first row. */
bool table_comes_next(Lines lines);

/* The source of a table in HTML or in a wiki's "{|", which we do not read. */
Lines take_page_source(Lines *lines);

#endif
