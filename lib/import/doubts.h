/* Signs, too weak to act on, that a table is not what it has been read as. Each only warns. */
#ifndef IMPORT_DOUBTS_H
#define IMPORT_DOUBTS_H

#include "import/layout.h"

enum { FEW_ROWS = 3 };

/* A list may be prose, or have weights, or have a whole table in a row. */
void doubt_list(Importer *importer, const Table *table);

/* The first line of a list in columns may be a header that nothing marks. */
void doubt_missing_header(Importer *importer, const Grid *grid);

/* A grid with keys may have a row cut short, or another line that could be its keys. */
void doubt_layout(Importer *importer, const Layout *layout, const Table *table);

/* Keys in no order may be weights. */
void doubt_shuffled_keys(Importer *importer, const Table *table);

/* A set of keys that ends sooner than its neighbours may have lost its last row. */
void doubt_unequal_dice(Importer *importer, const Table *table);

#endif
