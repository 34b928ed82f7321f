/* Finds the table that a command line names, for roll and odds. These exit on an error. */
#ifndef SYS_TABLE_LOOKUP_H
#define SYS_TABLE_LOOKUP_H

#include "sys/input.h"
#include "sys/options.h"
#include "table/table.h"

typedef struct {
	const Args *args;
	Book own;
	const Book *book;  /* `own`, unless another was given and no file was read */
	const char *file;  /* the one that was named, as its tables' origins have it; or NULL */
	Buffer path, name; /* the two parts of FILE:NAME */
	Input inputs[MAX_RULES_FILES + 1];
	size_t input_count;
} TableLookup;

/*
 * Reads the built-in tables, the house rules, and the file in `wanted`, which is NAME, FILE,
 * FILE:NAME or NULL. If there is a `given` book, a bare NAME is looked for there instead.
 */
void table_lookup_open(TableLookup *lookup, const Args *args, const char *wanted,
                       const Book *given);
void table_lookup_close(TableLookup *lookup);

/* The file's tables in turn, or the book's if no file was named. Begin with NULL. */
const Table *table_lookup_next(const TableLookup *lookup, const Table *after);

/* The table of the name that was given, sound or not. */
const Table *table_lookup_named(const TableLookup *lookup);

/*
 * The one sound table that is meant, or the column of it that --column and --shift choose. It
 * warns of any doubt about it. Without --column, it may be a table that needs one.
 */
const Table *table_lookup_chosen(const TableLookup *lookup);

/* The value of --mod, checked against the table. */
int32_t table_lookup_modifier(const TableLookup *lookup, const Table *table);

/* A flag for each table of the book, all false. The caller frees it. */
bool *table_lookup_new_marks(const TableLookup *lookup);

#endif
