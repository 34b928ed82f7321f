/* Finds the tables in a document whose markup is off, and reads each. */
#ifndef IMPORT_DOCUMENT_H
#define IMPORT_DOCUMENT_H

#include "import/importer.h"

bool document_read(Importer *importer, Source source);

#endif
