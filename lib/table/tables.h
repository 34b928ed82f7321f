/*
 * Tables to roll on, and our own format for them:
 *
 *     # a comment
 *     set turns 36
 *     table contact d20
 *     1-12   The way is empty.
 *     13-20  [2d6] riders, who say [rumour].   {cavalry=1 range=3}
 *
 * A book holds named tables and settings. It knows nothing of the game: a row's effects and a
 * setting's value are only words. Its spans point into the sources read, which must outlive it.
 * Tables in other people's formats come in through import/.
 */
#ifndef TABLE_TABLES_H
#define TABLE_TABLES_H

#include "dice/dice.h"
#include "text/text.h"

enum {
	MAX_TABLES = 10 * 1000,
	MAX_SETTINGS = 10 * 1000,
	MAX_TABLE_ROWS = 100 * 1000,
	MAX_TABLE_COLUMNS = 200,
	MAX_TABLE_CELLS = 1000 * 1000,
};

typedef struct {
	Origin origin;
	Span text;    /* without its keys or effects */
	Span effects; /* what stood in the closing braces: "cavalry=1 range=3" */
	bool pasted;  /* not from our own format, so brackets that roll nothing are only text */
} Row;

/* The totals that lead to a row. An open end is OPEN_BELOW or OPEN_ABOVE. */
typedef struct {
	int64_t low, high;
	size_t row;
} Key;

#define OPEN_BELOW (-INT64_MAX)
#define OPEN_ABOVE INT64_MAX

typedef struct Table {
	Origin origin;
	Span name;
	Dice *die;
	Row *rows; /* in the order written */
	size_t row_count;
	Key *keys; /* in rising order; none in a plain list, whose rows count from 1 */
	size_t key_count;
	bool inferred;  /* the die was not named */
	bool from_zero; /* a d10 or d100 whose rows count from 0, so that `die` is d10-1 or d100-1 */

	/* See columns.h. */
	bool is_column;
	Span column_name;
	struct Table *columns;
	size_t column_count;
	const Span *cells; /* row after row, if the columns share the table's keys */

	/* book_read sets none of these. */
	const Error *fault; /* why it is broken; it then has no die and no rows */
	const Error *doubt; /* a warning that it may have been misread */
	bool has_alias;     /* another name, by which brackets may call it */
	bool incidental;    /* it may be only a list or some figures in a page of prose */

	uint32_t serial; /* differs for each table and column of a book */
	uint16_t next;   /* 1 + the index of the next table whose name hashes alike */
} Table;

typedef struct {
	Origin origin;
	Span name;
	Span value;    /* the rest of the line, trimmed */
	uint16_t next; /* as a table's */
} Setting;

enum { MOST_SHARED_SIDES = 20 };

/* A zeroed Book is empty. Pointers into it last until it is next read into. */
typedef struct {
	Table *tables;
	size_t table_count;
	Setting *settings;
	size_t setting_count;

	size_t table_capacity, setting_capacity;
	uint16_t first_table[256], first_setting[256]; /* by hash */
	struct Alias **aliases;                        /* the same; or NULL */
	uint32_t serials;                              /* given out so far */
	Arena arena;
	struct KeptDice *dice;
	Dice *plain_dice[MOST_SHARED_SIDES + 1]; /* most tables share a few small dice */
} Book;

/* Whether one source may define a name twice, as several files joined into one may. */
typedef enum { REPEATS_REFUSED, REPEATS_REPLACE } Repeats;

/* Reads our own format. A table or setting replaces any of its name from an earlier source. */
bool book_read(Book *book, Source source, Repeats repeats, Error *error);

/* Reads the tables that are compiled in. Their phrases may be left out, and read one at a time. */
typedef enum { WITHOUT_PHRASES, WITH_PHRASES } Builtins;
enum { MAX_PHRASE_NAME = 64 };
bool book_read_builtin(Book *book, Builtins which, Error *error);
bool book_read_phrase(Book *book, const char *name, Error *error);

void book_free(Book *book);

/* NULL if there is none of that name. */
const Table *book_table(const Book *book, Span name);
const Setting *book_setting(const Book *book, Span name);

/*
 * Checks that each [name] or [dice] in the table's rows can be rolled, and that they end. If
 * `table` is NULL, it checks every table of the book in one pass.
 */
bool book_check_nesting(const Book *book, const Table *table, Error *error);

/* Checks only that no chain of brackets leads from the table to a broken one. */
bool book_check_links(const Book *book, const Table *table, Error *error);

/* Adds a row's text with each [name] and [dice] in it rolled. */
bool book_expand(const Book *book, const Row *row, Rng *rng, Buffer *out, Error *error);

/* The row for a total. One past either end takes the end row; one in a hole (17 on d66), NULL. */
const Row *table_row(const Table *table, int64_t total);

/* The total with a modifier, which on a d66 counts faces: one more than 16 is 21. */
int64_t table_modify(const Table *table, int64_t total, int32_t modifier);

/* Whether a total lies past either end of the rows. */
bool table_is_past_end(const Table *table, int64_t total);

/* Sets the chance of each row, as dice_odds would. Fails if the modifier can lead into a hole. */
bool table_chances(const Table *table, int32_t modifier, double effort, double *chances,
                   Error *error);

/* As dice_throw, for the table's die. */
bool table_throw(const Table *table, Cup *cup, Buffer *working, int64_t *total, Error *error);

/* Turns a number that the player threw into a total: 0 on a d10 is 10. False if it cannot fall. */
bool table_thrown(const Table *table, int64_t thrown, int64_t *total);

#endif
