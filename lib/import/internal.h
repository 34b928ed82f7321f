/* What the readers of pasted tables share, file by file. Each file uses only those above it. */
#ifndef IMPORT_INTERNAL_H
#define IMPORT_INTERNAL_H

#include "import/import.h"

/* line.c: what a word, a cell or a line looks like. The text must be trimmed. */

static inline bool is_capital(char c)
{
	return c >= 'A' && c <= 'Z';
}

static inline bool is_word_character(char c)
{
	return is_letter(c) || is_digit(c);
}

bool is_unblank(char c);
Span skip_any(Span text, const char *characters);
size_t count_any(Span text, const char *characters);
bool is_made_of(Span text, const char *characters);

/* The characters at the start of the text, or at its end, that pass the test. */
Span leading(Span text, bool (*test)(char));
Span trailing(Span text, bool (*test)(char));

/* The text from where the part first stands in it; or nothing. */
Span text_from(Span text, const char *part);

/* Each takes any number of strings, in lower case. The text may be in either. */
#define is_any(text, ...) is_listed(text, LIST(__VA_ARGS__))
#define starts_any(text, ...) listed_start(text, LIST(__VA_ARGS__))  /* its length, or 0 */
#define ends_any(text, ...) listed_end(text, LIST(__VA_ARGS__))      /* the same; never the whole */
#define mentions(text, ...) has_listed_stem(text, LIST(__VA_ARGS__)) /* at the start of a word */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

bool is_listed(Span text, const char *const *list);
size_t listed_start(Span text, const char *const *list);
size_t listed_end(Span text, const char *const *list);
bool has_listed_stem(Span text, const char *const *list);

/* The next line, trimmed; the same, but it moves there; and the next that is not blank. */
Span peek_line(Lines lines);
bool next_line(Lines *lines, Span *text);
bool next_filled_line(Lines *lines, Span *text);

/* These two take a whole line. */
size_t indent_of(Span line);
bool is_blank_line(Span line);

/* Whether it is marked as a heading, as Markdown and wikis do. */
bool is_heading(Span text);

/* Whether it is only a rule, such as "-----" or "|:--|--:|". */
bool is_rule(Span text);

/* Whether it is Obsidian's "^name", which names the table above it. */
bool is_block_id(Span text);

/* Whether it opens as the head of a column of keys does: "Roll", "d6", "Die roll". */
bool is_key_heading(Span text);

/* Whether it is only the head of a column of results: "Event". */
bool is_result_heading(Span text);

/* Whether a cell is empty, or has only a dash or the like to say so. */
bool is_vacant(Span cell);

/* Reads a cell that holds only keys, however a spreadsheet or Markdown has dressed them. */
bool cell_read_keys(Span cell, Keys *keys);
bool is_key_cell(Span cell);

/* Whether there are several keys, or one with several totals. */
bool is_range(const Keys *keys);

/* Whether both open with keys, and the second's take up where the first's leave off. */
bool keys_follow(Span before, Span after);

bool has_bullet(Span text);
Span without_bullet(Span text);
bool ends_sentence(Span text);

/* "02-Jan", "Jan-02", "2. Jan", "1/2/2026" or "2026-01-02". */
bool is_date(Span text);

/* inline.c and markup.c: a document's markup. */

enum { MAX_LINK_LABELS = 200 };

typedef struct {
	bool has_escapes; /* as Markdown has; in plain text a backslash is only itself */
	bool is_org;
	Span labels[MAX_LINK_LABELS]; /* that lines such as "[1]: http://..." define */
	size_t label_count;
} InlineStyle;

/* Adds the line as a reader would see it. "\[" and "\|" are left for the readers that need them. */
void inline_add_plain(Buffer *out, Span text, const InlineStyle *style);

/* What the markup said of a line, before it was taken off. */
typedef struct {
	bool is_bold;   /* all of it */
	bool is_hidden; /* so it is empty now, but makes no gap */
} LineStyle;

/* Replaces the source's text, and returns the style of each line by its number. */
const LineStyle *markup_remove(Book *book, Source *source);

/* The state of a file's reading. */

enum { TITLE_LINES = 4, LONGEST_TITLE = 60, DEEPEST_SECTION = 6 };

/* Lines that name a die, and may speak for more than the next table. */
typedef struct {
	Origin of_section[DEEPEST_SECTION + 1]; /* the last in each open section, by its depth */
	size_t depth;
	Origin last; /* anywhere above */
} WiderDice;

/* The lines above a table, which give it a name and may name its die. */
typedef struct {
	Origin above[TITLE_LINES]; /* since the last table, nearest first */
	size_t above_count;
	Origin heading; /* the last line since then that was marked as one */
	Span id;        /* a name given outright, by "#+NAME:" above the table or "^name" below it */
	Origin below;   /* a note just under the table */
	WiderDice wider;
} Titles;

typedef struct {
	TableBuilder builder;
	Span column;             /* the one that the player has asked for */
	const LineStyle *styles; /* of a document's lines, by their numbers */
	Titles titles;
	size_t found;       /* tables, sound or not */
	const Error *fault; /* of the whole file */

	/* Of the table being read. */
	Span alias;
	const Error *warning;
	bool incidental;
} Importer;

/* Warns that the table being read may have been misread. Only its first warning is kept. */
#define importer_warn(importer, origin, ...) \
	book_fail((importer)->builder.book, &(importer)->warning, origin, NULL, "warning: " __VA_ARGS__)

/* die.c: dice as prose names them, and which of them is the table's own. */

/* Most tables begin at 1 or 2. Of the common dice, 3d6 begins highest, but for d66. */
enum { USUAL_FIRST_KEY = 2, HIGHEST_FIRST_KEY = 3, FIRST_KEY_OF_D66 = 11 };

/* Takes the text up to the end of the first dice in notation, and returns those; or nothing. */
Span take_dice(Span *rest);

/* Whether dice are "2D", which may just as well be a word. */
bool lacks_sides(Span dice);

/* Whether the text has dice in notation; and whether it has any, if only in words. */
bool has_dice(Span text);
bool speaks_of_dice(Span text);

/* How much keys from `low` to `high` look like the totals of a die, from the least. */
typedef enum { LIKE_NO_DIE, LIKE_ODD_DIE, LIKE_COMMON_DIE, LIKE_SIX_SIDED } Likeness;
Likeness likeness_to_die(Key extent);

/* What the die says of sorted keys as they stand. */
typedef enum {
	SHORT_OF_NAMED_DIE,
	TELLS_ODD_DIE, /* or none */
	TELLS_COMMON_DIE,
	FILLS_NAMED_DIE,
} Standing;

Standing standing_of_keys(const Importer *importer);

/* Gives sorted keys their die, unless they are to tell it. `header` is the cell above them. */
void choose_die(Importer *importer, Span header);

/* importer.c: each table is begun, given rows, finished and put. */

/* Notes a line that is in no table. */
void titles_note(Titles *titles, Origin line);

/* Names a table. `header` is the cell above its results, if there is one. */
void importer_begin(Importer *importer, Origin origin, Span header);

/* The same for one that is lines of text, and belongs to the title above them. */
void importer_begin_text(Importer *importer, Lines lines);

/* Chooses the die, unless the builder has one. `header` is the cell above the keys. */
bool importer_finish(Importer *importer, Span header);

/* Puts the table in the book, sound or broken. */
void importer_put(Importer *importer);

/* These fail the table if a spreadsheet has made a date of this key, or of one that opens a line.
 */
void check_not_date(TableBuilder *builder, Span key, Origin origin);
void check_no_dates(TableBuilder *builder, Lines lines);

bool table_has_ranges(const Table *table);

/* weights.c: rows that give their chances in place of keys. */

/* Chances are counted in hundredths of a percent. */
enum { ALL_CHANCES = 100 * 100 };

/* Reads "60%" or "12.5 %", and if the sign is optional, "60". */
typedef enum { SIGN_NEEDED, SIGN_OPTIONAL } PercentSign;
bool percent_read(Span text, PercentSign sign, int64_t *chance);

/* Adds a row whose keys follow on from the last row's. One that weighs nothing is left out. */
void weights_add_row(TableBuilder *builder, Origin origin, int64_t weight, Span text);

/* Fails unless they add up to 100. They come out on a d100, or a larger die if they must. */
void percentages_set_die(TableBuilder *builder);

/* A percentage in a row of a list, and the text on each side of it. */
typedef struct {
	int64_t chance;
	Span before, after;
} Percentage;

/* Finds the first, whatever it may mean. */
bool percentage_find(Span row, Percentage *found);

/* Finds one that opens or closes the row, or within it is set off or called a chance. */
bool split_percentage(Span row, Percentage *found);

/* Reads the file if it is in Hex Describe's format: ";name" over rows such as "3,All quiet". */
bool hex_describe_read(Importer *importer, Source source);

/* runs.c: rows that have run together on a line, as a PDF pastes them: "1-2 = Hold 3-4 = Fire". */

/* Where such a run begins in the text, or NULL. */
const char *run_find(Span text);

/* A run that begins on the next line, and may be wrapped onto those below it. */
typedef struct {
	bool found;
	size_t offset;     /* into the line */
	bool is_wrapped;   /* the line alone does not show it */
	bool opens_a_line; /* one of its later keys stands at the start of a line */
} Run;

Run run_on_next_line(Lines lines);

/* Splits those of the builder's rows that hold other rows, and warns of any that only may. */
void runs_split(Importer *importer);

/*
 * blocks.c: where a table that is laid out as text begins and ends, among titles and prose. If the
 * lines open with its kind of table, each of these three moves past them and returns them.
 * Otherwise only take_keyed_block may have moved, past a long run of numbered prose.
 */
Lines take_keyed_block(const Titles *titles, Lines *lines);
Lines take_bulleted_block(Lines *lines);
Lines take_piped_block(Lines *lines, Span wanted_column);

/* Whether the next line that is not blank may be a table's header or its first row. */
bool table_comes_next(Lines lines);

/* Moves past a list or small table of modifiers that stands between "Roll 2d6" and its table. */
bool modifiers_skip(const Titles *titles, Lines *lines);

/* Takes out, line for line, what a page's layout leaves among the rows of a table. */
Span pages_mend(Book *book, Source source);

/* grid.c: lines cut into cells, each format by its own rules. */

typedef struct {
	Origin origin;
	size_t first, count; /* among the grid's cells, up to its last that is not empty */
	size_t given;        /* with the empty ones at its end, if something parts those */
	bool after_gap;      /* an empty line stood above it */
} GridLine;

/* It holds no empty line and no rule. It begins with only its book. */
typedef struct {
	Book *book;
	Span *cells;
	GridLine *lines;
	size_t cell_count, cell_capacity, line_count, line_capacity;
	size_t width;
	size_t header_lines; /* those that are marked as a header, as by a rule beneath them */
	bool is_aligned;     /* it is text set out in columns, and its cells point into its lines */
	const Error *fault;  /* why the lines could not all be cut */
} Grid;

void grid_open_line(Grid *grid, Origin origin);
void grid_add_cell(Grid *grid, Span cell);
void grid_free(Grid *grid);

/* Empty beyond the end of its line. */
Span grid_cell(const Grid *grid, size_t line, size_t column);
size_t grid_cells_filled(const Grid *grid, size_t line);

/* Each adds all the lines: a spreadsheet's; those drawn with bars; those parted by wide gaps. */
void grid_add_fields(Grid *grid, Lines lines, char separator);
void grid_add_piped(Grid *grid, Lines lines, const LineStyle *styles);
void grid_add_spaced(Grid *grid, Lines lines);

/* Takes the text up to a tab, or to two blanks or more. */
Span take_to_gap(Span *rest);

/* layout.c: where the keys of a grid are, which way they run, and in how many sets. */

typedef enum {
	PLAIN_LIST,  /* no keys: each row is as likely as the next */
	ONE_KEY_SET, /* a column of keys, perhaps folded, and any number of columns of results */
	KEY_SETS,    /* several columns of keys, of which one is chosen */
	PERCENTAGES, /* one column of chances or more, in place of keys */
} Shape;

/* Which way a grid says that its die runs. */
typedef enum { UNSTATED, DOWN, ACROSS, BOTH_WAYS } Direction;

/* A grid, turned if need be so that its keys run down. Rows and columns are counted after that. */
typedef struct {
	const Grid *grid;
	Shape shape;
	Direction stated;
	bool turned;
	size_t top, left; /* the grid's line below any titles, and its first column that is in use */
	size_t height, width;
	size_t first; /* the first row below the header */
	size_t last;  /* the last that has keys */
	size_t key_column;
	bool is_orderly; /* most keys follow on from the one before */
	bool has_ranges;
	bool has_bounds; /* the next column holds the upper ends of the ranges, whatever its header */
	bool is_set[MAX_TABLE_COLUMNS]; /* for KEY_SETS and PERCENTAGES: which columns hold them */
	size_t set_count;
} Layout;

/* `wanted` is the column that the player has asked for, if any. */
Layout layout_of(const Grid *grid, Span wanted);

static inline Span layout_cell(const Layout *layout, size_t row, size_t column)
{
	return layout->turned ? grid_cell(layout->grid, layout->top + column, layout->left + row)
	                      : grid_cell(layout->grid, row, layout->left + column);
}

Span layout_header(const Layout *layout, size_t column);
Origin layout_origin(const Layout *layout, size_t row);

/* The next column in which the keys of this one go on, or the width. */
size_t layout_next_fold(const Layout *layout, size_t column);

/* Reads a cell of a column of percentages. A vacant one, or one in a row of totals, is 0. */
bool layout_percentage(const Layout *layout, size_t row, size_t column, int64_t *chance);

/* Whether a column beyond the keys shares out a die in ranges. */
bool layout_has_rival_keys(const Layout *layout);

/* "Result" heads keys only where nothing else does. */
bool names_die(Span header);

/* aligned.c: two-way tables in plain text, with gaps or single blanks between their cells. */

/*
 * If the lines open with such a table, fills the grid, moves past them and returns true. Otherwise
 * *tried is raised past any long run of lines that is not worth trying again.
 */
bool aligned_take(const Importer *importer, Lines *lines, Grid *grid, int *tried);

/* warnings.c: signs, too weak to act on, that a sound table is not what it has been read as. */
void warn_of_list(Importer *importer);
void warn_of_grid(Importer *importer, const Layout *layout);

/* digit_grid.c: reads a grid if it is a square, with tens down its side and units along its top. */
bool digit_grid_read(Importer *importer, const Layout *layout);

/* grid_table.c: reads a grid as one table, whichever shape it has. */
void grid_read_table(Importer *importer, const Grid *grid);

/* lists.c: reads lines as one list, or a file that has no other table as one or several. */
void list_read(Importer *importer, Lines lines);
void lists_read_file(Importer *importer, Source source);

/* sheet.c: reads the file if it is a spreadsheet, saved with commas, semicolons or tabs. */
bool sheet_read(Importer *importer, Source source);

#endif
