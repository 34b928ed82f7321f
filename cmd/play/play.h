/*
 * vedette play holds no rules. It has two interfaces, by lines (plain.c) and on one screen
 * (screen.h), which obey the same typed commands. Both play through a Game: a saved log that is
 * open for play. Whatever the umpire records is saved, or else forgotten.
 */
#ifndef PLAY_H
#define PLAY_H

#include "sys/sys.h"

#define USUAL_FILE "game.log"

typedef struct {
	Span words;
	int most;     /* the die's highest face */
	bool is_side; /* "left" or "right" will do */
} DieQuestion;

/* Puts the question, under what has been said. False for no answer. */
typedef bool AskPlayer(void *interface, DieQuestion question, Buffer *answer);

/* Set the first five members, and zero the rest. It lasts as long as the program. */
typedef struct {
	const Args *args;
	const char *program; /* our argv[0], beside which the tools lie */
	TextStyle style;
	AskPlayer *ask; /* NULL if there is nobody at hand to throw dice */
	void *interface;

	Path name;
	Span log;         /* as last read or saved, with a newline at the end */
	Session *session; /* on that log. It knows the truth: all that is shown comes from game_view */
	Policy policy;
	Buffer known;     /* the log as our side has it, if that is less than all */
	unsigned version; /* changes with the session, when all that points into the old one is stale */
	bool is_lost;     /* the file has been removed or spoilt, so play cannot go on */

	size_t *marks; /* the log's length before each command since it was opened */
	size_t mark_count, mark_capacity;

	Buffer said, complaints; /* which the interface has yet to show */
	Buffer offered; /* the commands of the menu, one a line, in the order of their numbers */
	Buffer open;    /* those of them that were offered last time */

	Buffer last_question;
	bool was_cut_short; /* the player answered with something other than a die... */
	Buffer instead;     /* ...which is this */
} Game;

static inline View game_view(Game *game)
{
	return view_of(&game->session->umpire, OUR_SIDE);
}

static inline const Position *game_position(Game *game)
{
	return game_view(game).judge->position;
}

static inline bool is_tabletop(Game *game)
{
	return player_moves(game_position(game));
}

/* Whether a game is over, and is a day of a campaign that goes on. */
static inline bool has_next_day(const Position *position)
{
	return position->verdict && position->day.next[position->verdict].length;
}

/* ---- game.c: the open log. What takes no Error complains of one. ---- */

/* The log of what our side knows. */
Source game_known(const Game *game);

/* Adds the error as a tool would print it. Always false. */
bool game_complain(Game *game, const Error *error);

/* Notes where undo is to come back to. Fails if the file has changed, and then reads it again. */
bool game_begin_command(Game *game);

/* Saves what a step has recorded, if it `succeeded`. Either way, the game is as the file has it. */
bool game_end_step(Game *game, bool succeeded, const Error *error);
void game_forget(Game *game);

/* Plays on, with the programs that the command line names, and saves. */
bool game_play_on(Game *game, Stopping stop);

/* False if nothing was taken back; otherwise `news` says what was. */
bool game_undo(Game *game, Buffer *news);

/* The name less ".log"; and the first of game.log, game-2.log, game-3.log... that is free. */
Span stem_of(const char *name);
Path free_file_name(const char *like);

/* game-day2.log follows game.log, and game-day3.log follows that. */
Path next_day_name(const char *name, const Position *position);

/* The first option that only a new game can take, or OPT_END. */
Option muster_option_given(const Args *args);

/* Each puts away any game that was open, unless it fails. Bad options make game_muster exit. */
bool game_resume(Game *game, const char *name, Error *error);
bool game_begin(Game *game, const char *name, Span muster, Error *error);
bool game_muster(Game *game, const char *name, const Args *args, Error *error);

/* Resumes the file if it has a game in it, and else begins one. It exits on any error. */
void game_open(Game *game, const char *name);

/* The same for the next day of the open game's campaign, but it only complains. */
bool game_open_next_day(Game *game);

/* Says how to go on with the game; or, if its file has been lost, saves it in another. */
ExitStatus game_leave(Game *game);

/* ---- asking.c: what the player is asked for ---- */

/* Adds each open question with its choices, which keep their numbers until `offered` is emptied. */
void menu_offer(Game *game, Buffer *out);

/* Counts from 1, and is 0 for a command that is not in the list. */
int menu_number(const Buffer *list, Span command);

/* On a tabletop: whether a roll is due, or troops stand in ground that has not been rolled. */
bool dice_are_owed(Game *game);

/* These ask for each die in turn. They stop, without failing, at an answer that is no die. */
bool ask_and_march(Game *game);
bool ask_and_roll(Game *game, const Phase *phase, Square square, Compass heading);
void ask_and_roll_owed(Game *game);

/* As game_end_step, and says all that the step has added. */
bool end_step_and_tell(Game *game, bool succeeded, const Error *error);

/* ---- commands.c: what can be typed, at the prompt or after the screen's colon ---- */

/* A command that each interface carries out in its own way is handed back to it. */
typedef enum {
	OBEYED,
	WANTS_MARCH,
	WANTS_TURN,
	WANTS_UNDO,
	WANTS_MAP,
	WANTS_HELP,
	WANTS_NEXT_DAY,
	WANTS_QUIT
} Wish;

Wish command_obey(Game *game, Span line);
bool command_is_quit(Span line);

/* Takes one of the menu's choices, by its command. */
void command_take_choice(Game *game, Span command);

/* Runs a tool on the log, and says what it prints. */
void show_by_tool(Game *game, const char *tool, Span words);
void show_map(Game *game);

/* The word that begins each command; NULL if there are not so many. */
const char *command_verb(int index);

void command_help(Game *game, Buffer *out);

/* ---- The interfaces, which play until the player leaves ---- */

/* For pipes, dumb terminals and screen readers. */
void play_by_lines(Game *game, const char *name);

/* With no name and no option for a new game, it begins with a menu. */
void play_on_screen(Game *game, const char *name);

#endif
