/* The `set KIND-NAME` lines of a rules file, which declare the parts of a scenario. */
#ifndef SCENARIO_DECLARE_H
#define SCENARIO_DECLARE_H

#include "log/log.h"
#include "table/table.h"

/* The kind of record that a setting declares, or KIND_NONE if it is a plain one. */
Kind declared_kind(Span setting_name);

/* Reads the form alone. "none" withdraws a declaration, and gives a record of KIND_NONE. */
bool declaration_read(const Setting *setting, Record *record, Error *error);

#endif
