/* What the files of this folder share. */
#ifndef TABLE_INTERNAL_H
#define TABLE_INTERNAL_H

#include "table/table.h"

enum {
	MAX_NESTING = 500,
	MAX_AVERAGE_WORK = 1000 * 1000, /* bytes written and dice thrown for one row */
	MAX_WORK = 16 * MAX_AVERAGE_WORK,
};

typedef enum { OWN_NAME, ALIAS } NameKind;
Table *book_find(const Book *book, Span text, NameKind kind);

/* Replaces `old`, which is what book_setting has found. */
bool book_put_setting(Book *book, Setting setting, const Setting *old, Error *error);

/* The caller frees the first's dice. The second's last as long as the book. */
Dice *book_read_dice(const Book *book, Span text, Origin origin, Error *error);
bool book_read_lines(Book *book, Lines lines, Repeats repeats, bool keeps_broken, Error *error);
Dice *book_parse_dice(Book *book, Span text, Origin origin, Error *error);

/* Infers the die if the table has none, and fails if it can fall on no row. */
bool builder_check_die(TableBuilder *builder);

/* A plain list is read as if each row had its number for a key. */
static inline size_t table_key_count(const Table *table)
{
	return table->key_count ? table->key_count : table->row_count;
}

static inline Key table_key(const Table *table, size_t i)
{
	return table->key_count ? table->keys[i] : (Key){(int64_t)i + 1, (int64_t)i + 1, i};
}

/* Text to copy; or else brackets as they were written, and the dice or table that they roll. */
typedef struct {
	Span text;
	Dice *dice; /* the caller frees it */
	const Table *table;
	bool is_broken; /* it could not be taken because that table, or its column, is broken */
} Piece;

/* Takes the next piece off what is left of a row's text. */
bool piece_take(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error);

typedef enum { FOR_READER, FOR_OWN_FORMAT } Spelling;

/* Adds a row's text unrolled, with a backslash only before the brackets that need one. */
void row_spell(const Book *book, const Row *row, Spelling spelling, Buffer *out);

/* Whether `set NAME VALUE` would read as another value unless this one were put in quotes. */
bool value_needs_quotes(Span value);

/* Each row's keys as they are written, such as "1,3,5". */
typedef struct {
	Buffer *of_row;
	size_t count, widest;
} Labels;

Labels labels_of(const Table *table);
void labels_free(Labels *labels);

#endif
