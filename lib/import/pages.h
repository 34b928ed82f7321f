/* What a page's layout leaves among the rows of a table that is copied from it. */
#ifndef IMPORT_PAGES_H
#define IMPORT_PAGES_H

#include "import/importer.h"

/* Replaces the source's text, line for line, so that line numbers stay true. */
Source pages_mend(Importer *importer, Source source);

#endif
