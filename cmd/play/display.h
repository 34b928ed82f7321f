/*
 * Drawing the one-screen game: the position, with its board, news and panel of choices, and the
 * pages before and after it. All are drawn on a Display of character cells, which is then turned
 * into plain ANSI sequences. Nothing here reads a key or writes to a terminal.
 */
#ifndef PLAY_DISPLAY_H
#define PLAY_DISPLAY_H

#include "story/story.h"

/* What text is for. Each has a look in colour, and another without. */
typedef enum {
	INK_PLAIN,
	INK_FAINT,
	INK_BOLD,
	INK_BAR,
	INK_KEY,
	INK_CHOSEN,
	INK_GOOD,
	INK_WARNING,
	INK_BAD,
	INK_ROUTE,
	INK_MARK,   /* the square in question */
	INK_SHADE,  /* behind that square */
	INK_COUNTER /* over troops, where there is no colour to set them off */
} Ink;

/* Characters that have a plainer form in ASCII. */
typedef enum {
	SIGN_RULE,
	SIGN_COLUMN,
	SIGN_DOT,
	SIGN_CUT,
	SIGN_POINTER,
	SIGN_ROUTE,
	SIGN_UP,
	SIGN_DOWN,
	SIGN_LEFT,
	SIGN_RIGHT
} Sign;

typedef struct {
	char text[12]; /* a character and its accents; empty in the second half of a wide one */
	char pen[36];  /* SGR parameters */
} DisplayCell;

/* What is drawn outside it is lost, and does no harm. */
typedef struct {
	int width, height;
	TextStyle style;
	DisplayCell *cells;
	bool shows_cursor;
	Point cursor;
} Display;

void display_begin(Display *display, int width, int height, TextStyle style);
void display_free(Display *display);

/* Part of one row. Each function that writes in it moves `x` on, and cuts what will not fit. */
typedef struct {
	Display *display;
	int x, y;
	int right;
} Strip;

static inline Strip display_strip(Display *display, Box box, int row)
{
	return (Strip){display, box.left, box.top + row, box.right};
}

const char *sign_text(Sign sign, TextStyle style);

/* Colour sequences in the text, such as a map's, are obeyed. */
void strip_write(Strip *strip, Ink ink, Span text);
void strip_printf(Strip *strip, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void strip_sign(Strip *strip, Ink ink, Sign sign);
void strip_fill(Strip *strip, Ink ink, const char *character);

/* Writes at the right end, and takes that part off the strip. */
void strip_write_right(Strip *strip, Ink ink, Span text);

/* "{u} undo  {q} quit": our own words, with keys in braces. What will not fit is left out. */
void strip_write_keys(Strip *strip, const char *keys);

/* Adds an ink to what is there. */
void display_tint(Display *display, Box box, Ink ink);

/* Takes as many words as fit in a line off the front of a paragraph, and stops at a newline. */
Span take_line(Span *text, int width);
int count_wrapped_lines(Span text, int width);

/* Fills the box from its top, and takes the rows that were used off it. */
void display_paragraph(Display *display, Box *box, Ink ink, Span text);

/* Adds the sequences that paint the whole terminal. */
void display_render(const Display *display, Buffer *out);

/* board_view.c. The board on the screen: the text map where there is room for it, and else a
 * compact one. */

typedef struct {
	bool is_text_map;
	TileSize tile; /* the size of a square */
	Point squares; /* how many columns and rows are in view */
	Point size;    /* of the whole, with its letters and numbers */
} BoardScale;

/* The largest that shows the whole board in that room; or the smallest, which scrolls. */
BoardScale board_scale(const Board *board, Point room);

typedef struct {
	const Position *position;
	Titles titles;
	Square marked;          /* or NOWHERE; it is kept in view */
	const Itinerary *route; /* or NULL */
} BoardView;

void board_view_draw(Display *display, Point corner, BoardScale scale, const BoardView *view);

/* news_column.c. The latest news, beside the board. */

typedef struct {
	int turn, time;
	Happening happening; /* which points into the log */
} Headline;

/* All the news of a log, oldest first. Zeroed, it is empty. */
typedef struct {
	size_t count, capacity;
	Headline *items;
	size_t seen; /* how many there were when the player last gave an order */
} Headlines;

/* Replaces what it held. The log must replay. */
void headlines_read(Headlines *news, Source log);

/* Adds the sentence without its working, or what to roll next. What to put on a table stays. */
void headline_add(const Headline *item, const Position *position, Buffer *out);

void news_column_draw(Display *display, Box box, const Headlines *news, const Position *position);

/* choice_keys.c. The key for each choice. It goes with what the choice is, and not with its place
 * in a list. */

/* No two of a decision's are the same. */
void choice_keys(const Rules *rules, const Decision *decision, char keys[MAX_CHOICES]);

/* panel.c. The foot of the screen: one question, its answers, and the keys that work just now. */

enum { MOST_PANEL_ROWS = 16, NO_ROW = -1 };

typedef struct {
	char key[sizeof "Enter"];
	Buffer label, meaning;
	Buffer figures; /* under the panel's `columns` */
	bool is_advised;
} PanelRow;

/* Zeroed, it is empty. */
typedef struct {
	Buffer heading;
	Buffer lead; /* told before the question; if it is too long, its start is left out */
	Buffer question;
	size_t told_elsewhere; /* bytes at its end */
	Buffer columns;
	int row_count;
	PanelRow rows[MOST_PANEL_ROWS];
	int chosen; /* the row that Enter takes, or NO_ROW */

	Span notice; /* covers the last lines */
	bool is_complaint;

	const char *keys;   /* for strip_write_keys */
	const char *prompt; /* if not NULL, a line is being typed in their place */
	Span typed;
	size_t cursor; /* in bytes */
} Panel;

void panel_free(Panel *panel);
void panel_add_row(Panel *panel, const char *key, const char *label, const char *meaning);

/* A row for each choice; then what each leaves to spare, and the adviser's chances. */
void panel_add_choices(Panel *panel, Prose *prose, View view, const Decision *decision);
void panel_add_margins(Panel *panel, Margins margins, const Spare prices[MAX_CHOICES]);
void panel_add_advice(Panel *panel, const Advice *advice, bool is_final);

/* The sentences at the end of the question that would crowd out a choice. */
Span panel_overflow(Box box, const Panel *panel);

void panel_draw(Display *display, Box box, const Panel *panel);

/* scene.c. The screen of a game in play: the clock and the stakes, the board, the brigades and the
 * news. */

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24 };

typedef struct {
	Prose *prose;
	Umpire *umpire;
	const Headlines *news;
	Square marked;          /* or NOWHERE */
	int brigade;            /* the one in question, or 0 */
	const Itinerary *route; /* or NULL */
} Scene;

void scene_draw(Display *display, const Scene *scene, const Panel *panel);

/* brigade_lines.c. A line for each brigade: its officer, its course, and what holds it up. */
void brigade_lines_draw(Display *display, Box box, const Scene *scene);

/* A brigade that has an officer goes by his surname and his temper. */
void name_command(const Position *position, int number, Buffer *out);

/* A bar across the top of the display. */
void title_bar_draw(Display *display, Span left, Span right);

/* pages.c. The screens before and after a game, and those that hold a long text. */

/* The first screen. Its panel is a list of things to begin or resume. */
void opening_page_draw(Display *display, const Panel *panel);

/* Lines of text from the `first`, counted from 0. */
void text_page_draw(Display *display, Span title, Span text, int first, const char *keys);
int text_page_rows(const Display *display);

/* The mission, the morning and the roster, with one unit picked. */
void briefing_draw(Display *display, const Scene *scene, UnitId picked, const Panel *panel);

/* What the signs on the compact board mean. */
void legend_write(const Umpire *umpire, TextStyle style, Buffer *out);

#endif
