/*
 * The one-screen interface. Each of its modes is a loop that draws on a fresh display, shows that,
 * and takes a key. All of them end once the player is leaving.
 */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "display.h"
#include "play.h"

typedef struct {
	OpenGame *game;
	bool is_leaving;
	bool is_complaint; /* of the notice */
	int pause;         /* milliseconds for which each turn of a march is shown */

	Display display;
	Buffer painted; /* what the terminal was last sent */
	Buffer notice;  /* shown until the next key */
	LineEditor editor;

	/* All this is worked out again when the game's version changes. */
	unsigned version;
	Headlines news;
	Verdict certain; /* in which every trial under the present orders ends; or none */
	Verdict hope;    /* the best that other orders could bring */
	Menu menu;
	size_t told_start, told_end; /* on a tabletop, the news that the panel repeats */

	/* The decisions of one turn are put one at a time. */
	int answered_turn, answered_count;
	Decision answered[MOST_DECISIONS];
	int waiting; /* how many are still to be answered, of which this is the first: */
	Decision decision;
	Spare prices[MAX_CHOICES];
	int chosen;

	Umpire *playout;
	Adviser *adviser;
	bool wants_advice, adviser_is_busy;
} Screen;

/* With no name and no option for a new game, it begins with a menu. */
void play_on_screen(OpenGame *game, const char *name);

/* screen_terminal.c: the terminal. */

static inline bool screen_goes_on(const Screen *screen)
{
	return !screen->is_leaving && !screen->game->is_lost;
}

/* A blank display of the terminal's size. */
Display *screen_canvas(Screen *screen);

/* Shows the display, and waits so long for a key. The notice lasts until there is one. */
Keystroke screen_wait(Screen *screen, int milliseconds);

/* Puts the notice in the panel. */
void screen_add_notice(const Screen *screen, Panel *panel);
void screen_complain(Screen *screen, const Error *error);

/* A short reply becomes the notice, and a long one is paged. It is then freed. */
void screen_show_reply(Screen *screen, Span title, Reply *reply);
void screen_page(Screen *screen, Span title, Span text, bool from_end);

/* The same from the line `*first`, with other `keys` named. Returns the first that does not scroll.
 */
Keystroke screen_scroll(Screen *screen, Span title, Span text, int *first, const char *keys);

/* screen_state.c: what is known and what is asked. */

/* Brings the news, the outlook and the open decision up to date with the game. */
void screen_refresh(Screen *screen);
void screen_note_answer(Screen *screen);
void screen_ask_afresh(Screen *screen);
void screen_set_advice(Screen *screen, bool wanted);
Scene screen_scene(Screen *screen);

/* Draws the game with this panel, frees the panel, and waits for a key. */
Keystroke screen_play(Screen *screen, const Scene *scene, Panel *panel, int milliseconds);

/* screen_question.c: the panel of a game that is waiting for the player. */
void screen_put_question(Screen *screen, Panel *panel);
void screen_help(Screen *screen);

/* screen_march.c: what changes the game. */
void screen_march(Screen *screen, Stopping stop);
void screen_obey(Screen *screen, Span line);

/* screen_tabletop.c */
void screen_put_tabletop(Screen *screen, Panel *panel);
void screen_march_on_tabletop(Screen *screen);
AskPlayer screen_ask_for_die;

/* screen_typing.c and screen_picking.c: two ways to give an order. */
void screen_type(Screen *screen, const char *start);
void screen_pick(Screen *screen, int brigade);

/* screen_game.c: plays until the game is over, or the player leaves. */
void screen_play_game(Screen *screen);
void screen_answer_key(Screen *screen, Keystroke key);

/* screen_briefing.c */
void screen_briefing(Screen *screen);

/* screen_menu.c: opens the game that the player picks, if he picks one. */
void screen_choose_game(Screen *screen, const char *name);

#endif
