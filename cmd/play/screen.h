/*
 * The one-screen interface. Each of its modes is a loop that draws on a fresh Display of character
 * cells, shows that as plain ANSI sequences, and takes a key. All of them end once the player is
 * leaving. Only what takes a Screen reads a key or writes to the terminal.
 */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "play.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24 };

/* On a wide screen, longer lines would be hard to follow. */
enum { WIDEST_TEXT = 118 };

/* ---- display.c ---- */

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

/* Part of a display, with its edges. Each function that writes in one returns what is left. */
typedef struct {
	Display *display;
	int left, top, right, bottom;
} Pane;

static inline int pane_width(Pane pane)
{
	return pane.right - pane.left + 1;
}

static inline int pane_height(Pane pane)
{
	return pane.bottom - pane.top + 1;
}

/* What lies to the right of so many columns, and below so many rows. */
static inline Pane pane_from(Pane pane, int columns, int rows)
{
	return (Pane){pane.display, pane.left + columns, pane.top + rows, pane.right, pane.bottom};
}

/* Makes it blank, and returns the whole. */
Pane display_clear(Display *display, int width, int height, TextStyle style);

/* Adds the sequences that paint the whole terminal. */
void display_render(const Display *display, Buffer *out);

/*
 * These write along the top row, and cut what will not fit. Colour sequences in the text, such as a
 * map's, are obeyed. Without Unicode, lines and arrows are drawn in ASCII.
 */
Pane pane_write(Pane pane, Ink ink, Span text);
Pane pane_printf(Pane pane, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
Pane pane_write_right(Pane pane, Ink ink, Span text);
void pane_fill(Pane pane, Ink ink, const char *character);

/* "{u} undo  {q} quit": our own words, with keys in braces. What will not fit is left out. */
void pane_write_keys(Pane pane, const char *keys);

Pane pane_write_title(Pane pane, Span left, Span right);
Pane pane_write_paragraph(Pane pane, Ink ink, Span text);

/* Adds an ink to what is there. */
void pane_tint(Pane pane, Ink ink);

/* Takes as many words as fit in a line off the front of a paragraph, and stops at a newline. */
Span take_line(Span *text, int width);
int count_wrapped_lines(Span text, int width);

/* ---- panel.c: the foot of the screen, with one question, its answers, and the keys ---- */

/* Room for a decision's choices and two more, or for the menu of games. */
enum { MOST_PANEL_ROWS = MAX_CHOICES + 4, NO_ROW = -1 };

typedef struct {
	char key[sizeof "Enter"];
	Buffer label, meaning;
	Buffer figures; /* under the panel's `columns` */
} PanelRow;

typedef struct {
	Buffer heading;
	Buffer lead; /* told before the question; if it is too long, its start is left out */
	Buffer question;
	Buffer columns;
	int row_count;
	PanelRow rows[MOST_PANEL_ROWS];
	int chosen;    /* the row that Enter takes, or NO_ROW */
	int advised;   /* the adviser's, or NO_ROW */
	Buffer reason; /* his, which is told beside the board */

	const char *keys;   /* for pane_write_keys */
	const char *prompt; /* if not NULL, a line is being typed in their place */
	Span typed;
	size_t cursor; /* in bytes */

	Buffer notice; /* covers the last lines until the next key */
	Ink notice_ink;
} Panel;

/* Empties it of all but its notice. */
void panel_begin(Panel *panel, const char *heading, const char *keys);
void panel_notify(Panel *panel, Ink ink, Span notice);
PanelRow *panel_add_row(Panel *panel, const char *key, const char *label, const char *meaning);
void panel_add_choices(Panel *panel, Prose *prose, View view, const Decision *decision);

/* The row that has this key; the chosen one for Enter; or NO_ROW. */
int panel_row_of(const Panel *panel, Keystroke key);

/* The row that is chosen once Up or Down has had its effect. */
int panel_row_after(const Panel *panel, Keystroke key);

/* Takes off the end of the question, and returns, the sentences that would crowd out a choice. */
Span panel_shorten(Pane pane, Panel *panel);

void panel_draw(Pane pane, const Panel *panel);

/* ---- board.c, news.c, brigades.c and scene.c: a game in play ---- */

typedef struct {
	int turn, time;
	Happening happening; /* which points into the log */
} Headline;

typedef struct {
	Prose *prose;
	Umpire *umpire;
	Square marked;          /* or NOWHERE; it is kept in view */
	int brigade;            /* the one in question, or 0 */
	const Itinerary *route; /* or NULL */

	Headline *news; /* all that there is in the log, oldest first */
	size_t news_count, news_capacity;
	size_t news_seen; /* how much there was when the player last gave an order */
} Scene;

typedef struct {
	bool is_text_map;
	TileSize tile; /* the size of a square */
	Point squares; /* how many columns and rows are in view */
	Point size;    /* of the whole, with its letters and numbers */
} BoardScale;

/* The largest that shows the whole board in that room; or the smallest, which scrolls. */
BoardScale board_scale(const Board *board, Point room);

void board_draw(Pane pane, BoardScale scale, const Scene *scene);

/* What the signs on the compact board mean. */
void legend_write(const Umpire *umpire, TextStyle style, Buffer *out);

void scene_read_news(Scene *scene, Source log);
void news_draw(Pane pane, const Scene *scene);

/* Adds the sentence without its working, or what to roll next. Inches are only for a table. */
void headline_add(const Scene *scene, const Headline *item, Buffer *out);

/* A brigade that has an officer goes by his surname and his temper. */
void name_command(const Position *position, int number, Buffer *out);
void brigades_draw(Pane pane, const Scene *scene, int shown);

/* The clock and the stakes, the board, the news, the brigades and the panel. */
void scene_draw(Pane whole, const Scene *scene, Panel *panel);

/* ---- terminal.c ---- */

/* It lasts as long as the program. */
typedef struct {
	Game *game;
	bool is_leaving;
	int pause; /* milliseconds for which each turn of a march is shown */

	Display display;
	Buffer painted; /* what the terminal was last sent */
	Panel panel;
	LineEditor editor;

	/* All this is worked out again when the game's version changes. */
	unsigned version;
	Scene scene;
	Verdict certain;             /* in which every trial under the present orders ends; or none */
	Verdict hope;                /* the best that other orders could bring */
	size_t told_start, told_end; /* on a tabletop, the news that the panel repeats */

	/* The decisions of one turn are put one at a time. */
	int answered_turn, answered_count;
	Decision answered[MOST_DECISIONS];
	int waiting; /* how many are still to be answered, of which this is the first: */
	Decision decision;
	Spare prices[MAX_CHOICES];
	int chosen;

	Adviser *adviser;
	bool wants_advice, adviser_is_busy;
} Screen;

static inline bool screen_goes_on(const Screen *screen)
{
	return !screen->is_leaving && !screen->game->is_lost;
}

/* A blank display of the terminal's size. */
Pane screen_clear(Screen *screen);

/* Shows the display, and waits so long for a key. The second draws the scene on it first. */
Keystroke screen_wait(Screen *screen, int milliseconds);
Keystroke screen_play(Screen *screen, int milliseconds);

/* Shows what the game has said: as the notice if it is short, and otherwise as a page. */
void screen_show_reply(Screen *screen, const char *title);
void screen_page(Screen *screen, const char *title, Span text, bool from_end);

/* The same from the line `*first`, with other `keys`. Returns the first that does not scroll. */
Keystroke screen_scroll(Screen *screen, const char *title, Span text, int *first, const char *keys);

/* Only draws it, and returns how many lines it has room for. */
int screen_draw_page(Screen *screen, const char *title, Span text, int *first, const char *keys);

/* ---- stops.c: what is asked wherever the game stops, and how it goes on ---- */

/* Brings the scene, the outlook and the open decision up to date with the game. */
void screen_refresh(Screen *screen);
void screen_ask_afresh(Screen *screen);
void screen_set_advice(Screen *screen, bool wanted);

/* Refreshes the screen, and fills the panel. */
void screen_put_question(Screen *screen);
AskPlayer screen_ask_for_die;
void screen_help(Screen *screen);

void screen_march(Screen *screen, Stopping stop);
void screen_take_choice(Screen *screen, int choice);
void screen_obey(Screen *screen, const char *line);

/* ---- orders.c and briefing.c: the modes that a key leads to ---- */

void screen_type(Screen *screen, const char *start);
void screen_pick(Screen *screen, int brigade);
void screen_briefing(Screen *screen);

#endif
