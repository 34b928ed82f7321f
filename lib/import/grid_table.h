/* Reads a grid as one table, whichever shape it has. */
#ifndef IMPORT_GRID_TABLE_H
#define IMPORT_GRID_TABLE_H

#include "import/grid.h"

/* `filled` is false if its lines could not all be cut into cells, and the error says why. */
bool grid_read_table(Importer *importer, const Grid *grid, bool filled);

#endif
