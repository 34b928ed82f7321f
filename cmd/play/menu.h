/* The choices that have been offered since the last march. Each keeps its number until the next. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "sitting.h"

/* Zeroed, it is empty. */
typedef struct {
	Buffer offered; /* commands, one a line, in the order of their numbers */
	Buffer open;    /* those of them that were offered last time */
} Menu;

void menu_free(Menu *menu);

/* Adds each question that is open, with its numbered choices. */
void menu_offer(Menu *menu, Sitting *sitting, Buffer *out);

/* The command of the choice with this number; empty if there is none. */
Span menu_command(const Menu *menu, int number);
bool menu_is_open(const Menu *menu, Span command);

/* How many choices are orders of this name, such as "stand fast". Gives the last. */
int menu_find_order(const Menu *menu, Span name, Span *command);

#endif
