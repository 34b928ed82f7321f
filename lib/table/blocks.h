/* Where a table that is laid out as text begins and ends, among titles and prose. */
#ifndef TABLE_BLOCKS_H
#define TABLE_BLOCKS_H

#include "table/paste.h"

/*
 * Each looks at the lines ahead. If they open with such a table, it moves past them and returns
 * them; otherwise it returns no lines, and moves past nothing unless a long run of prose.
 */
Lines take_keyed_block(const Paste *paste, Lines *lines);
Lines take_bulleted_block(Lines *lines);
Lines take_piped_block(Lines *lines);

#endif
