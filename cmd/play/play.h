/*
 * vedette play holds no rules. It has two interfaces, by lines (plain.c) and on one screen
 * (screen.h), which obey the same typed commands. Both play through an OpenGame: a saved log that
 * is open for play. Whatever the umpire records is saved, or else forgotten.
 */
#ifndef PLAY_H
#define PLAY_H

#include "sys/sys.h"

enum { MOST_MARKS = 256 };

typedef struct {
	Span words;
	int most;     /* the die's highest face */
	bool is_side; /* "left" or "right" will do */
} DieQuestion;

/* Puts the question, with what the player has yet to be `told` above it. False for no answer. */
typedef bool AskPlayer(void *interface, Buffer *told, DieQuestion question, Buffer *answer);

/* It may not be moved. Set the first five members, and zero the rest. */
typedef struct {
	const Args *args;
	const char *program; /* our argv[0], beside which the tools lie */
	TextStyle style;
	AskPlayer *ask; /* NULL if there is nobody at hand to throw dice */
	void *interface;

	Buffer name;
	Buffer log; /* as last read or saved, with a newline at the end */
	Replay replay;
	Rules rules;
	Umpire umpire; /* who knows the truth: all that is shown comes from game_view */
	Picture *pictures[SIDE_SLOTS];
	Buffer known; /* the log as our side has it, if that is less than all */
	Programs programs;
	Prose prose;
	Buffer added;     /* recorded, and not yet saved */
	unsigned version; /* changes whenever the game is folded afresh */
	bool is_lost;     /* the file has been removed or spoilt, so play cannot go on */

	int mark_count;
	size_t marks[MOST_MARKS]; /* the log's length before each command since it was opened */

	/* While dice are being asked for. */
	Buffer *told;
	Buffer last_question;
	bool was_cut_short; /* the player answered with something other than a die... */
	Buffer instead;     /* ...which is this */
} OpenGame;

static inline View game_view(OpenGame *game)
{
	return view_of(&game->umpire, OUR_SIDE);
}

static inline const Position *game_position(OpenGame *game)
{
	return game_view(game).judge->position;
}

static inline bool is_tabletop(OpenGame *game)
{
	return player_moves(game_position(game));
}

Source game_source(OpenGame *game);
/* The log of what our side knows, and how many lines that has. */
Source game_known(OpenGame *game);
int game_line_count(OpenGame *game);

/* Each puts away any game that was open, unless it fails. */
bool game_resume(OpenGame *game, const char *name, Error *error);
bool game_begin(OpenGame *game, const char *name, Span muster, Error *error);
void game_free(OpenGame *game);

/* Fails if another program has changed the file, which has then been read again. */
bool game_check(OpenGame *game, Error *error);

/* Saves what has been recorded. On failure the game is as the file has it. */
bool game_save(OpenGame *game, Error *error);
void game_forget(OpenGame *game);

/* Plays on, with the programs that the command line names, and saves. */
bool game_play_on(OpenGame *game, Stopping stop, Error *error);

/* Notes that a command begins here, for undo to come back to. */
void game_mark(OpenGame *game);

/* Says in `reply` what was taken back. */
bool game_undo(OpenGame *game, Buffer *reply, Error *error);

/* Adds the story of what follows this line of the log that our side knows. */
void game_tell(OpenGame *game, int after_line, Telling telling, Buffer *out);

/* Of a game that is over. */
void game_write_debrief(OpenGame *game, size_t width, Buffer *out);

/* files.c. Beginning and leaving a game: which file a game goes in, and whether it is safe there.
 */

#define USUAL_FILE "game.log"

/* The name itself if it is free, and otherwise the first of game-2.log, game-3.log... that is. */
Path free_file_name(const char *like);

/* The first option that only a new game can take, or NULL. */
const OptionHelp *muster_option_given(const Args *args);

/* Bad options, and rules that cannot be played, make it exit. */
bool begin_game(OpenGame *game, const char *name, const Args *args, Error *error);

/* Resumes the file if it has a game in it, and else begins one. It exits on any error. */
void open_game(OpenGame *game, const char *name, const Args *args);

/* Whether a game is over, and is a day of a campaign that goes on. */
static inline bool has_next_day(const Position *position)
{
	return position->verdict && position->day.next[position->verdict].length;
}

/* game-day2.log follows game.log, and game-day3.log follows that. */
Path next_day_name(const char *name, const Position *position);

/* Musters the next day of the open game's campaign, or resumes it if that has been done. */
bool open_next_day(OpenGame *game, Error *error);

/* Says how to go on with the game; or, if its file has been lost, saves it in another. */
ExitStatus leave_game(OpenGame *game);

/* tools.c. Running another of the tools, so that a command typed here takes all that the tool
 * takes. */

/*
 * `command` is a tool's name and its arguments, with blanks between them. Its standard input is
 * `input`. False if it fails; `complaints` has what it wrote to standard error.
 */
bool tool_run(OpenGame *game, Span command, Span input, Buffer *out, Buffer *complaints);

/* dice.c. On a tabletop, the umpire asks for each die in turn. Each roll is saved, and told in
 * `told`. */

/* Whether a roll is due, or troops stand in ground that has not been rolled. */
bool dice_are_owed(OpenGame *game);

/*
 * These stop early, without failing, if the player answers with anything but a die: see the
 * game's `instead`. The second takes a tool's command, such as "bend B2 --heading north".
 */
bool dice_roll_owed(OpenGame *game, Buffer *told, Error *error);
bool dice_roll_for(OpenGame *game, Span command, Buffer *told, Error *error);
bool dice_march(OpenGame *game, Buffer *told, Error *error);

/* Whether dice_roll_for takes the command. */
bool dice_can_roll_for(Span command);

/* menu.c. The choices that have been offered since the last march. Each keeps its number until the
 * next. */

/* Zeroed, it is empty. */
typedef struct {
	Buffer offered; /* commands, one a line, in the order of their numbers */
	Buffer open;    /* those of them that were offered last time */
} Menu;

void menu_free(Menu *menu);

/* Adds each question that is open, with its numbered choices. */
void menu_offer(Menu *menu, OpenGame *game, Buffer *out);

/* The command of the choice with this number; empty if there is none. */
Span menu_command(const Menu *menu, int number);
bool menu_is_open(const Menu *menu, Span command);

/* How many choices are orders of this name, such as "stand fast". Gives the last. */
int menu_find_order(const Menu *menu, Span name, Span *command);

/* commands.c. What can be typed, at the prompt or after the screen's colon. */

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
} Result;

typedef struct {
	Buffer said;
	Buffer complaints;
} Reply;

void reply_free(Reply *reply);

/* Adds an error as a tool would print it. */
void reply_complain(Reply *reply, const Error *error);

Result command_obey(OpenGame *game, const Menu *menu, Span line, Reply *reply);
bool command_is_quit(Span line);

/* Takes one of the menu's choices, by its command. */
void command_take_choice(OpenGame *game, Span command, Reply *reply);

/* The word that begins each command; NULL if there are not so many. */
const char *command_verb(int index);

void command_help(OpenGame *game, Buffer *out);

/* actions.c has what the commands do. Each takes the words that follow its verb. */
typedef void Action(OpenGame *game, const char *tool, Span words, Reply *reply);
Action give_typed_order, move_all_ahead, add_by_tool, roll_table, show_by_tool, run_alone,
	show_odds, write_report;

/* completion.c. The words that can be typed, for finishing one of which only the start has been. */

/* Adds each word that begins so, once, with a blank after it. Returns how many. */
int complete_word(OpenGame *game, bool is_first_word, Span start, Buffer *out);

/* What all the words of such a list begin with. */
Span common_start(Span words);

/* Adds the line with each word in full. Fails on one that could go on in several ways. */
bool complete_line(OpenGame *game, Span line, Buffer *out, Error *error);

/* plain.c. The line interface: for pipes, dumb terminals and screen readers. */

/* Plays the open game until the player leaves it. */
void play_by_lines(OpenGame *game, bool is_new);

/* plain_show.c. What the line interface prints. */

typedef struct {
	OpenGame *game;
	Reply reply; /* not yet printed */
	Menu menu;
	unsigned menu_version; /* the game's, when the menu was last shown */
	bool has_asked;        /* for a die, and so has said how to answer */
} Plain;

void plain_flush(Plain *plain);

/* The briefing, or where a resumed game had got to; then the position. */
void plain_show_opening(Plain *plain, bool is_new);

/* The map and the news, after which the choices are numbered afresh. The second lists them. */
void plain_show_turn(Plain *plain, Span news);
void plain_show_position(Plain *plain, Span news);

/* In these two the choices keep their numbers. */
void plain_show_map(Plain *plain);
void plain_show_menu(Plain *plain, Buffer *out);

#endif
