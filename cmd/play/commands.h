/* What can be typed, at the prompt or after the screen's colon. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include "menu.h"

/* A command that each interface carries out in its own way is handed back to it. */
typedef enum {
	OBEYED,
	WANTS_MARCH,
	WANTS_TURN,
	WANTS_UNDO,
	WANTS_MAP,
	WANTS_HELP,
	WANTS_QUIT
} Result;

typedef struct {
	Buffer said;
	Buffer complaints;
} Reply;

void reply_free(Reply *reply);

/* Adds an error as a tool would print it. */
void reply_complain(Reply *reply, const Error *error);

Result command_obey(Sitting *sitting, const Menu *menu, Span line, Reply *reply);
bool command_is_quit(Span line);

/* Takes one of the menu's choices, by its command. */
void command_take_choice(Sitting *sitting, Span command, Reply *reply);

/* The word that begins each command; NULL if there are not so many. */
const char *command_verb(int index);

void command_help(const Sitting *sitting, Buffer *out);

/* actions.c has what the commands do. Each takes the words that follow its verb. */
typedef void Action(Sitting *sitting, const char *tool, Span words, Reply *reply);
Action give_typed_order, move_all_ahead, add_by_tool, roll_table, show_by_tool, run_alone,
	show_odds, write_report;

#endif
