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
 * Tables in other people's formats come in through import/, by the builder at the foot of this
 * file.
 */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "dice/dice.h"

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

/* What stands for a cell with nothing in it. */
#define EMPTY_CELL "-"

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

	/*
	 * Each column is a table in its own right. Either the columns share their table's die and keys,
	 * and a whole row is a result too; or each has its own, and one has to be chosen.
	 */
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

	int serial; /* differs for each table and column of a book; below 0 for one behind it */
} Table;

typedef struct {
	Origin origin;
	Span name;
	Span value;    /* the rest of the line, trimmed */
	uint16_t next; /* 1 + the index of the next setting whose name hashes alike */
} Setting;

enum { MOST_SHARED_SIDES = 20 };

/* A zeroed Book is empty. Pointers into it last until it is next read into. */
typedef struct {
	Table *tables;
	size_t table_count;
	Setting *settings;
	size_t setting_count;
	bool is_saved; /* it has the rules of a saved log, whose dice keep their old meanings */

	size_t table_capacity, setting_capacity;
	struct TableName *first_name[256]; /* by hash */
	uint16_t first_setting[256];
	int serials; /* given out so far */
	Arena arena;
	struct KeptDice *dice;
	Dice *plain_dice[MOST_SHARED_SIDES + 1]; /* most tables share a few small dice */
} Book;

/* Whether one source may define a name twice, as the rules in a saved log may. */
typedef enum { REPEATS_REFUSED, REPEATS_REPLACE } Repeats;

/* Reads our own format. A table or setting replaces any of its name from an earlier source. */
bool book_read(Book *book, Source source, Repeats repeats, Error *error);

/* Every book has the tables that are compiled in behind its own. To list them, read them all. */
void book_read_builtin(Book *book);
void book_read_builtin_settings(Book *book);

void book_free(Book *book);

/* These are NULL if there is none of that name. */
const Table *book_table(const Book *book, Span name);
const Table *book_own_table(const Book *book, Span name);
const Table *builtin_table(Span name);
const Setting *book_setting(const Book *book, Span name);

/* The table of this name or alias, or the one that such a title would name; or NULL. */
const Table *book_find_title(const Book *book, Span title);

void book_offer_names(const Book *book, Nearest *nearest);

/* Whether it is made of letters, digits and hyphens. */
bool is_table_name(Span text);

/* Adds the name that a title goes by: "Weather at Dawn:" is weather-at-dawn. */
void add_table_name(Buffer *out, Span title);

/* In a row's text [2d6] is rolled, and [rumour] or [weather:winter] is a roll on that table. */

/*
 * Checks that each [name] or [dice] in the table's rows can be rolled, and that they end. If
 * `table` is NULL, it checks every table of the book in one pass.
 */
bool book_check_nesting(const Book *book, const Table *table, Error *error);

/* Checks only that no chain of brackets leads from the table to a broken one. */
bool book_check_links(const Book *book, const Table *table, Error *error);

/* Marks, by their places in the book, the other tables that this one's rows roll on. */
void book_mark_called(const Book *book, const Table *table, bool *called);

/* Adds a row's text with each [name] and [dice] in it rolled. A cup has the player's own dice. */
bool book_expand(const Book *book, const Row *row, Rng *rng, Buffer *out, Error *error);
bool book_expand_from_cup(const Book *book, const Row *row, Cup *cup, Buffer *out, Error *error);

/* From the lowest key to the highest. */
Key table_extent(const Table *table);

/* The row for a total. One past either end takes the end row; one in a hole (17 on d66), NULL. */
const Row *table_row(const Table *table, int64_t total);

/* The total with a modifier, which on a d66 counts faces: one more than 16 is 21. */
int64_t table_modify(const Table *table, int64_t total, int32_t modifier);

/* Sets the chance of each row, as dice_odds would. Fails if the modifier can lead into a hole. */
bool table_chances(const Table *table, int32_t modifier, double effort, double *chances,
                   Error *error);

/* As dice_throw, for the table's die. */
bool table_throw(const Table *table, Cup *cup, Buffer *working, int64_t *total, Error *error);

/* Turns a number that the player threw into a total: 0 on a d10 is 10. False if it cannot fall. */
bool table_thrown(const Table *table, int64_t thrown, int64_t *total);

static inline bool table_needs_column(const Table *table)
{
	return table->column_count > 1 && !table->cells;
}

/*
 * Finds a column by its name, loosely spelt: 2-1 for 2:1, "wint" for "Winter (Dec-Feb)", 7 for 5-8.
 * Then moves `shift` columns on, and stops at either end. On failure it names the columns.
 */
const Table *table_column(const Table *table, Span name, int64_t shift, Error *error);

/* Whether two names differ only in letter case and punctuation. */
bool column_names_match(Span a, Span b);

/* The same; or the name is a range, and the number that is wanted lies in it. */
bool column_name_fits(Span name, Span wanted);

/* Fails unless the table is sound, and can be rolled on without choosing a column. */
bool table_check_rollable(const Table *table, Error *error);

/* A table's rows as a deck of cards: each is drawn once, and likelier rows tend to come sooner. */
typedef struct {
	const Table *table;
	/* A binary tree, rooted at 1, of the chances that are left. Row i is node row_count + i. */
	double *chances;
	size_t left; /* rows that can still fall */
} Deck;

bool deck_open(Deck *deck, const Table *table, int32_t modifier, Error *error);
void deck_free(Deck *deck);

/* Removes the row, or returns false if it has gone already. */
bool deck_take(Deck *deck, const Row *row);

/* Removes one of the rows that are left, by their chances. There must be one. */
const Row *deck_draw(Deck *deck, Rng *rng);

/* Odds set out as a chart for a reader, or as tab-separated values for a program. */
typedef enum { ODDS_CHART, ODDS_TSV } OddsForm;

bool distribution_of_dice(const Dice *dice, OddsForm form, Buffer *out, Error *error);

/* A two-way table has its columns side by side. */
bool distribution_of_table(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                           Buffer *out, Error *error);

/* In our own format, so that it reads back the same. What is broken becomes a comment. */
void table_write(const Book *book, const Table *table, Buffer *out);
void settings_write(const Book *book, Buffer *out);

/* The die as it is named above the rows. */
void table_write_die(const Table *table, Buffer *out);

/* "weather: d6 (inferred from the keys)", or "weather, column Winter: d6" */
void table_describe(const Table *table, Buffer *out);

/* A row's effects in their braces, after a blank if it has text too. */
void row_write_effects(const Row *row, Buffer *out);

/* Moves what stands in closing braces from a row's text to its effects. */
bool row_split_effects(Row *row, Error *error);

/* The rest is for those who read tables. */

/* Whether the first thing in it is a `table` or `set` line. */
bool is_own_format(Source source);

/* As book_read, but what cannot be read becomes a broken table, and the rest is still read. */
bool book_read_tolerantly(Book *book, Source source, Error *error);

/* It replaces any of the same name. It can be found by the alias too, unless that is empty. */
bool book_put_table(Book *book, Table table, Span alias, Error *error);

/* Text, dice and errors that last as long as the book. */
Span book_take_text(Book *book, Buffer *text); /* and frees the buffer */
Span book_printf(Book *book, const char *format, ...) PRINTF_LIKE(2, 3);
Dice *book_dice(Book *book, Span text); /* NULL unless they are sound */
Dice *book_plain_die(Book *book, int64_t sides);
const Error *book_keep_error(Book *book, const Error *error);

/* As fail_at, but the error is kept in *first, and only if that is NULL so far. */
bool book_fail(Book *book, const Error **first, Origin origin, const char *at, const char *format,
               ...) PRINTF_LIKE(5, 6);

/* The keys that open a row, in all the ways that people write them: "1-2", "1,3,5", "4 or less". */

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

static inline Key last_key(const Keys *keys)
{
	return keys->count ? keys->key[keys->count - 1] : (Key){0};
}

/* Moves to the next line that is neither blank nor a comment, and trims it. */
bool lines_next_text(Lines *lines, Span *text);

/* The lines from *lines up to `end`, which *lines moves to. */
Lines lines_cut(Lines *lines, Lines end);

/* How far along its line a character stands, with a tab stop at every eighth place. */
size_t offset_in_line(Span line, const char *at);

/* The last byte, or 0. */
static inline char last_of(Span text)
{
	return (char)(text.length ? text.at[text.length - 1] : 0);
}

/*
 * A table while it is being read. Every format comes down to these calls, so all of them infer dice
 * and find gaps alike. The first fault stays with the table, and later calls do nothing; those that
 * return a bool say whether it is still sound. One builder serves for a whole file.
 */
typedef struct {
	Book *book;
	bool pasted; /* the file is not in our own format, so braces in it are only text */
	Table table; /* its keys are in row order until they are sorted */
	Row *rows;   /* room for those of each table in turn */
	Key *keys;
	size_t row_capacity, key_capacity;
	Buffer joined; /* the text of the open row, if it runs over several lines */
	bool row_is_open;
} TableBuilder;

#define builder_fail(builder, ...) book_fail((builder)->book, &(builder)->table.fault, __VA_ARGS__)

void builder_begin(TableBuilder *builder, Origin origin, Span name);
void builder_free(TableBuilder *builder);

/* `keys` is NULL in a plain list. */
void builder_add_row(TableBuilder *builder, Origin origin, const Keys *keys, Span text);

/* Gives keys to a row that has none, or more to the last that has. */
void builder_add_key(TableBuilder *builder, Origin origin, Key key);

/* Adds a further line to the last row. */
void builder_extend_row(TableBuilder *builder, Span text);

/* Adds rows that are laid out as lines of text, with keys or without, wrapped or not. */
void builder_add_lines(TableBuilder *builder, Lines lines);

/* Completes the last row's text, for a caller that looks at the rows before it finishes them. */
bool builder_close_row(TableBuilder *builder);

/* Begins the table again, and returns it as it was. */
Table builder_take_back(TableBuilder *builder);

/* Fails if any key runs backwards or overlaps another. */
bool builder_sort_keys(TableBuilder *builder);

/* Infers the die if there is none, checks the keys against it, and gives the rows to the book. */
bool builder_finish(TableBuilder *builder);

/* Fails if `count` columns would take the table over a limit. */
bool builder_check_size(TableBuilder *builder, size_t count);

/* Gives a finished table columns that share its keys. `cells` has `count` for each row. */
void builder_divide(TableBuilder *builder, const Span *names, size_t count, const Span *cells);

/* The finished table; or after a fault, a broken one. */
Table builder_result(const TableBuilder *builder);

/* Adds a column with keys of its own. A table that is only zeros takes the first one's name. */
void table_add_column(Book *book, Table *table, Table column);

/* Takes and trims the text up to `bar`, which is "|" or "||". "\|" is a bar that parts nothing. */
Span cell_take(Book *book, Span *rest, const char *bar);

/* The cells that are not empty, with the separator between them; or EMPTY_CELL if all are. */
Span cells_join(Book *book, const Span *cells, size_t count, const char *separator);

/* Whether sorted keys, or the number of rows, are enough to tell the die. */
bool table_implies_die(const Table *table);

typedef enum {
	FIT_NONE,   /* the die can fall outside the keys */
	FIT_WITHIN, /* some rows lie beyond it, where only a modifier leads */
	FIT_EXACT,
} Fit;

/* Compares only the ends of the keys and of the die. */
Fit table_fit(const Table *table, const Dice *die);

#endif
