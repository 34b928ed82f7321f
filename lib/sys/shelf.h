/* The tables that a command line names, and the files that they lie in. These exit on an error. */
#ifndef SYS_SHELF_H
#define SYS_SHELF_H

#include "sys/input.h"
#include "sys/options.h"
#include "table/table.h"

typedef struct {
	Book own;
	const Book *book;  /* `own`, unless another was given and no file was read */
	const char *file;  /* the one that was named, as its tables' origins have it; or NULL */
	Buffer path, name; /* the two parts of FILE:NAME */
	Input inputs[MAX_RULES_FILES + 1];
	size_t input_count;
} Shelf;

/*
 * Reads the built-in tables, the house rules, and the file in `wanted`, which is NAME, FILE,
 * FILE:NAME or NULL. If there is a `given` book, a bare NAME is looked for there instead.
 */
void shelf_open(Shelf *shelf, const Args *args, const char *wanted, const Book *given);
void shelf_close(Shelf *shelf);

/* The one table that is meant. */
const Table *shelf_table(const Shelf *shelf);

/* The same, checked against the modifier of --mod, which it sets. */
const Table *shelf_table_to_roll(const Shelf *shelf, const Args *args, int32_t *modifier);

/* What --list and --show print. */
void shelf_list(const Shelf *shelf, Buffer *out);
void shelf_show(const Shelf *shelf, Buffer *out);

#endif
