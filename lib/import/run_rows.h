/* Splits the rows of a table that have run together. */
#ifndef IMPORT_RUN_ROWS_H
#define IMPORT_RUN_ROWS_H

#include "import/importer.h"

/* Splits those of the builder's rows that hold other rows, and warns of any that only may. */
bool runs_split(Importer *importer);

#endif
