/*
 * A document's structure is taken off once, before any table is looked for: front matter, comments,
 * quotation marks, links and the like. It is done line for line, so that line numbers stay true.
 * What is left is text, '#' headings, rules, bars, bullets, and the names "#+NAME:" and "^name".
 */
#ifndef IMPORT_MARKUP_H
#define IMPORT_MARKUP_H

#include "import/importer.h"

/* Replaces the source's text, and sets importer->styles. */
Source markup_remove(Importer *importer, Source source);

#endif
