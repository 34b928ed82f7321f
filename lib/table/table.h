/* All of this folder that the others may use. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "table/book.h"
#include "table/brackets.h"
#include "table/builder.h"
#include "table/columns.h"
#include "table/coverage.h"
#include "table/deck.h"
#include "table/distribution.h"
#include "table/keys.h"
#include "table/read.h"
#include "table/rows.h"
#include "table/tables.h"
#include "table/write.h"

#endif
