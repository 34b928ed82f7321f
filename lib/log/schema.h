#ifndef LOG_SCHEMA_H
#define LOG_SCHEMA_H

#include "log/field.h"

/* The fields of each kind, in the order written. NULL for comments and rules, which have none. */
extern const Field *const record_fields[KIND_COUNT];

#endif
