/* Rows without keys: bulleted lists, and files that are nothing but lists. */
#ifndef IMPORT_LISTS_H
#define IMPORT_LISTS_H

#include "import/importer.h"

/* Reads the lines as one list. Percentages that add up, or keys that close its rows, weigh them. */
bool list_read(Importer *importer, Lines lines);

/* Reads a file in which no other table was found: a list, or several under their titles. */
bool lists_read_file(Importer *importer, Source source);

#endif
