/* What roll --list and roll --show print. These exit on an error. */
#ifndef ROLL_LISTING_H
#define ROLL_LISTING_H

#include "sys/sys.h"

void list_tables(const TableLookup *lookup, Buffer *out);
void show_tables(const TableLookup *lookup, Buffer *out);

#endif
