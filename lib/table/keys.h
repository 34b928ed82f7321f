/* The keys that open a row, in all the ways that people write them: "1-2", "1,3,5", "4 or less". */
#ifndef TABLE_KEYS_H
#define TABLE_KEYS_H

#include "table/tables.h"

enum { MAX_KEYS_IN_ROW = 100 };

typedef struct {
	Key key[MAX_KEYS_IN_ROW];
	size_t count;
	bool punctuated; /* a tab, two blanks or a mark such as "=" stands before the text */
	Span text;       /* what follows them */
} Keys;

/* False if the line does not open with keys. */
bool keys_read(Span line, Keys *keys);

/* The same for a cell that must hold nothing else. */
bool keys_fill(Span cell, Keys *keys);

/* Whether one key takes up where another leaves off. On a d66, 21 follows 16. */
bool key_follows(Key before, Key after);

/* Adds a key as we write it: "3", "1-2", "-2 to -1", "4 or less", "11+". */
void key_write(Buffer *out, Key key);

#endif
