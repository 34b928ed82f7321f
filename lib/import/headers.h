/* The names of a grid's columns, which may be spread over several lines of header. */
#ifndef IMPORT_HEADERS_H
#define IMPORT_HEADERS_H

#include "import/grid_rows.h"

/* A column that has no header goes by its number. */
Span name_column(GridReader *reader, size_t column, size_t number);

/* Names each of the part's columns of results, and warns of a header that it cannot use. */
void name_results(GridReader *reader, const GridPart *part, Span *names);

#endif
