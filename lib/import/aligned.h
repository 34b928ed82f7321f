/* Two-way tables in plain text, whose cells are parted by gaps or, from a PDF, by single blanks. */
#ifndef IMPORT_ALIGNED_H
#define IMPORT_ALIGNED_H

#include "import/grid.h"

/*
 * If the lines open with such a table, fills the grid, moves past them and returns true. Otherwise
 * *tried is raised past any long run of lines that is not worth trying again.
 */
bool aligned_take(const Importer *importer, Lines *lines, Grid *grid, int *tried);

#endif
