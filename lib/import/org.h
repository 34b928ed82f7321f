/* The lines that only Org has. */
#ifndef IMPORT_ORG_H
#define IMPORT_ORG_H

#include "text/text.h"

/* If the line is a headline, leaves only its title and returns its depth; or else returns 0. */
size_t org_take_headline(Span *line);

/* "SCHEDULED: <2024-03-01 Fri>" */
bool org_is_planning(Span text);

/* Whether it is a row that only sets the widths and alignment of columns: "| <l> | <10> |". */
bool org_sets_columns(Span text);

#endif
