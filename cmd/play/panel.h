/* The foot of the screen: one question, its answers, and the keys that work just now. */
#ifndef PLAY_PANEL_H
#define PLAY_PANEL_H

#include "display.h"
#include "play/play.h"
#include "story/story.h"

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

/* The question and a row for each choice; then their costs, and the adviser's chances. */
void panel_ask(Panel *panel, Prose *prose, const Umpire *umpire, const Decision *decision);
void panel_add_choices(Panel *panel, Prose *prose, const Umpire *umpire, const Decision *decision);
void panel_add_costs(Panel *panel, const Decision *decision, const CostSum costs[MAX_CHOICES]);
void panel_add_advice(Panel *panel, const Advice *advice, bool is_final);

/* The sentences at the end of the question that would crowd out a choice. */
Span panel_overflow(Box box, const Panel *panel);

void panel_draw(Display *display, Box box, const Panel *panel);

#endif
