/* A d66 or d100 table set out as a square: the tens down its side, and the units along its top. */
#ifndef IMPORT_DIGIT_GRID_H
#define IMPORT_DIGIT_GRID_H

#include "import/layout.h"

/* If a column is asked for, it is an ordinary two-way table instead. */
bool is_digit_grid(const Importer *importer, const Layout *layout);
bool digit_grid_read(Importer *importer, const Layout *layout);

#endif
