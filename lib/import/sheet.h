/* Spreadsheets saved as text. They have no markup: every cell is as it was typed. */
#ifndef IMPORT_SHEET_H
#define IMPORT_SHEET_H

#include "import/importer.h"

/* The comma, semicolon or tab that makes the whole of a file a spreadsheet, or 0. */
char sheet_separator(Source source, Span wanted_column);

/* A sheet may hold several tables, one under another. */
bool sheet_read(Importer *importer, Source source, char separator);

#endif
