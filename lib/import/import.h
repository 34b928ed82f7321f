/*
 * Tables as other people write them, turned into ours: spreadsheets, Markdown and Org documents,
 * text pasted from a page or a PDF, and plain lists.
 *
 * A file goes through three stages. Its markup is taken off (markup.c). Its tables are found among
 * the prose (import.c, sheet.c). Each is then read, as a grid of cells (grid_table.c), as lines
 * with keys (table/builder.c, runs.c) or as a list (lists.c), and gets its name (importer.c) and
 * its die (die.c) from the lines above it. A table that cannot be read is kept as a broken one, so
 * that it fails alone.
 */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "table/table.h"

/*
 * Reads our own format or any other. `column` is the one that the player has asked for, if any: it
 * shows which line is a header. Fails only for a fault of the whole file.
 */
bool import_tables(Book *book, Source source, Span column, Error *error);

#endif
