/*
 * This folder is all that touches the system: the command line, files, other programs and the
 * terminal. It drives the filters, and saves games safely. Only this folder prints or exits: a
 * function that takes no Error exits on one.
 */
#ifndef SYS_SYS_H
#define SYS_SYS_H

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "story/story.h"

/* ---- output.c: standard output, checked, and the ways that a tool can end ---- */

typedef enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_BAD_USAGE, EXIT_GAME_OVER } ExitStatus;

/* Names the tool in messages, and makes a file size limit an error instead of a death. */
void output_begin(const char *tool);

/* Writes it all, or returns false with errno set. */
bool write_all(int fd, Span bytes);

/* A pipe that no program inherits, and that cannot take the place of a closed standard stream. */
bool open_pipe(int ends[2]);

/* Unless it is there already. */
void make_folder(const char *name);

/* If the reader has gone, these exit in silence. */
void output_write(Span bytes);
void output_flush(Buffer *buffer);

/* Flushes and frees the buffer and closes standard output: the last thing that a tool does. */
ExitStatus output_finish(Buffer *buffer);

void warn(const Error *error);
_Noreturn void die(const Error *error);
_Noreturn void die_at(Origin line, const char *message);
_Noreturn void die_with(ExitStatus status, const char *format, ...) PRINTF_LIKE(2, 3);
#define die_input(...) die_with(EXIT_BAD_INPUT, __VA_ARGS__)
#define die_usage(...) die_with(EXIT_BAD_USAGE, __VA_ARGS__)

/* For empty input: exits without a word if the tool that fed it has said what was wrong. */
void leave_if_earlier_stage_failed(void);

/* ---- options.c: the command line ---- */

/* Every flag of every tool, so that each has one spelling: its name, letter and argument. */
#define FLAGS(FLAG) \
	FLAG(OPT_HELP, "help", 'h', NULL) \
	FLAG(OPT_VERSION, "version", 0, NULL) \
	FLAG(OPT_COUNT, "count", 'n', "COUNT") \
	FLAG(OPT_DICE, "dice", 'd', "N,N") \
	FLAG(OPT_QUIET, "quiet", 'q', NULL) \
	FLAG(OPT_RULES, "rules", 'r', "FILE") \
	FLAG(OPT_SEED, "seed", 's', "SEED") \
	FLAG(OPT_LIST, "list", 0, NULL) \
	FLAG(OPT_LOG, "log", 0, NULL) \
	FLAG(OPT_MOD, "mod", 'm', "N") \
	FLAG(OPT_SHOW, "show", 0, NULL) \
	FLAG(OPT_TABLE, "table", 't', "TABLE") \
	FLAG(OPT_TSV, "tsv", 0, NULL) \
	FLAG(OPT_VERBOSE, "verbose", 'v', NULL) \
	FLAG(OPT_COLUMN, "column", 0, "NAME") \
	FLAG(OPT_NO_REPEAT, "no-repeat", 0, NULL) \
	FLAG(OPT_SHIFT, "shift", 0, "N") \
	FLAG(OPT_BOTH, "both", 0, NULL) \
	FLAG(OPT_CROSSING, "crossing", 0, NULL) \
	FLAG(OPT_ENEMY_LEADER, "enemy-leader", 0, NULL) \
	FLAG(OPT_FIELD, "field", 0, NULL) \
	FLAG(OPT_FLANK, "flank", 0, NULL) \
	FLAG(OPT_HEADING, "heading", 0, "POINT") \
	FLAG(OPT_LEADER, "leader", 0, NULL) \
	FLAG(OPT_OTHER_KNOWN, "other-known", 0, NULL) \
	FLAG(OPT_ROAD, "road", 0, NULL) \
	FLAG(OPT_SIDE, "side", 0, "SIDE") \
	FLAG(OPT_TRAIL, "trail", 0, NULL) \
	FLAG(OPT_WITHDRAW, "withdraw", 0, NULL) \
	FLAG(OPT_LABEL, "label", 0, "TEXT") \
	FLAG(OPT_BOARD, "board", 0, "SIZE") \
	FLAG(OPT_ENTRIES, "entries", 0, "LIST") \
	FLAG(OPT_TABLETOP, "tabletop", 0, NULL) \
	FLAG(OPT_TURNS, "turns", 0, "N") \
	FLAG(OPT_SCENARIO, "scenario", 0, "NAME") \
	FLAG(OPT_AFTER, "after", 0, "LOG") \
	FLAG(OPT_SAME_GROUND, "same-ground", 0, NULL) \
	FLAG(OPT_ALL, "all", 'a', NULL) \
	FLAG(OPT_TO_LINE, "to-line", 0, "N") \
	FLAG(OPT_UNDO, "undo", 0, NULL) \
	FLAG(OPT_STEP, "step", 0, NULL) \
	FLAG(OPT_AS, "as", 0, "WHOM") \
	FLAG(OPT_ASCII, "ascii", 0, NULL) \
	FLAG(OPT_COLOR, "color", 0, "WHEN") \
	FLAG(OPT_SQUARE, "square", 0, "SQUARE") \
	FLAG(OPT_SVG, "svg", 0, NULL) \
	FLAG(OPT_TURN, "turn", 0, "N") \
	FLAG(OPT_MAPS, "maps", 0, "FOLDER") \
	FLAG(OPT_MARKDOWN, "markdown", 0, NULL) \
	FLAG(OPT_PHOTO, "photo", 0, "FILE") \
	FLAG(OPT_PLAIN, "plain", 0, NULL) \
	FLAG(OPT_CHOICES, "choices", 0, NULL) \
	FLAG(OPT_PLAYING, "playing", 0, NULL) \
	FLAG(OPT_ROSTER, "roster", 0, NULL) \
	FLAG(OPT_STORY, "story", 0, NULL) \
	FLAG(OPT_RECORDS, "records", 0, NULL) \
	FLAG(OPT_SPARE, "spare", 0, NULL) \
	FLAG(OPT_DEBRIEF, "debrief", 0, NULL) \
	FLAG(OPT_EACH, "each", 0, NULL) \
	FLAG(OPT_FINISH, "finish", 0, NULL) \
	FLAG(OPT_FROM, "from", 0, "RUN") \
	FLAG(OPT_JOBS, "jobs", 'j', "N") \
	FLAG(OPT_REMUSTER, "remuster", 0, NULL) \
	FLAG(OPT_ADVISED, "advised", 0, NULL) \
	FLAG(OPT_SUMMARISE, "summarise", 0, NULL) \
	FLAG(OPT_BY_MARGINS, "by-margins", 0, NULL) \
	FLAG(OPT_LOGS, "logs", 0, "FOLDER") \
	FLAG(OPT_COMMANDER, "commander", 0, "PROGRAM") \
	FLAG(OPT_ENEMY, "enemy", 0, "PROGRAM") \
	FLAG(OPT_WITH, "with", 0, "PROGRAM")

#define AS_CONSTANT(option, name, letter, argument) option,
typedef enum { OPT_END, FLAGS(AS_CONSTANT) OPTION_COUNT } Option;

typedef struct {
	Option option;
	const char *help;
} OptionHelp;

typedef struct {
	const char *name;
	const char *operands; /* for the usage line; "" if it takes none */
	int most_operands;
	bool is_filter;  /* it takes its log on standard input, and never by name */
	bool takes_dice; /* an operand that is a bare number is a die that the player threw */
	const char *summary;
	const OptionHelp *options; /* closed by {OPT_END} */
	const char *examples;      /* whole lines */
} Tool;

enum { ANY_NUMBER = 1 << 20, MAX_REPEATS = 32 };

/* The values of an option that may be given again and again. */
typedef struct {
	int count;
	const char *value[MAX_REPEATS];
} Repeated;

typedef struct {
	const Tool *tool;
	const char *value[OPTION_COUNT]; /* NULL if not given; "" for a flag that takes no value */
	Repeated rules, filters, commanders;
	char **operands; /* closed by NULL */
	int operand_count;
	char thrown[4 * MAX_THROWN]; /* the operands that were dice, with commas */
	Overrides overrides;         /* for the umpire: a tool sets these from its own options */
} Args;

/* Options and operands come in any order, and "-2" is an operand. It answers --help itself. */
Args args_parse(const Tool *tool, int argc, char **argv);

static inline bool args_has(const Args *args, Option option)
{
	return args->value[option] != NULL;
}

/* Without its hyphens. */
const char *option_name(Option option);

int64_t args_number(const Args *args, Option option, int64_t least, int64_t most, int64_t absent);
int args_word(const Args *args, Option option, const Words *words, int absent);

/* Whose knowledge --as asks for: ours unless it says otherwise, and NO_SIDE for the umpire's. */
Side args_side(const Args *args);

/* The seed given, or else one from the system's entropy. */
uint64_t args_seed(const Args *args);

/* Of a list that is closed by OPT_END, the first that was given; or OPT_END, which never is. */
Option args_first_given(const Args *args, const Option *list);

/* Refuses the two together. */
void args_exclude(const Args *args, Option one, Option other);

/* Joins the operands from `first` on with blanks. */
Buffer join_operands(const Args *args, int first);

/* Heeds --ascii and --color. */
TextStyle terminal_style(const Args *args);

/* ---- input.c: files and standard input, read whole and decoded ---- */

enum { MAX_INPUT_BYTES = 32 * 1024 * 1024 };

typedef struct {
	Source source;
	Buffer bytes; /* as they were read */
	Buffer decoded;
} Input;

typedef bool Decoder(Source *source, const char *name, Span bytes, Buffer *storage, Error *error);

/* A path that is NULL or "-" means standard input. The usual decoder is source_decode. */
Input input_read(const char *path);
Input input_read_with(Decoder *decode, const char *path);
void input_free(Input *input);

/* Standard input, which must hold something. The `hint` goes into the complaint if it does not. */
Input input_read_piped(const char *hint);

/* If these fail, there is nothing to free. */
bool input_load(Input *input, const char *path, Error *error);
bool input_load_open(Input *input, int fd, const char *name, Error *error);

/* One call of read(), which adds to the buffer. */
ssize_t read_more(int fd, Buffer *bytes);

/* What a tool passes on: the bytes as they were read, unless our lines could not follow them. */
Span input_as_copied(const Input *input);
Span input_first_lines(const Input *input, int count);

/* Ends a last line that has no line end, so that another can follow it. */
void end_last_line(Buffer *text);

/* Whether the input holds nothing but blanks. */
bool input_is_empty(const Input *input);

/* Whether standard input has no log to give: it is idle, or it holds the rules. */
bool has_no_log_on_input(const Args *args);

bool is_open_on(int fd, const struct stat *file);

/* Refuses a standard output that is this regular file. `mend` says what to do instead. */
void refuse_output_to(const struct stat *file, const char *mend);

/* For a tool that is about to print a game: refuses to add it to a file that holds one. */
void refuse_second_game(void);

/* A log that has been read, and replayed to its end. */
typedef struct {
	Input input;
	Replay replay;
} LogFile;

/* A path that is NULL or "-" means standard input, which must then be fed a log. */
LogFile logfile_read(const char *path);

/* Refuses an empty file, and points to its backup. */
void logfile_refuse_empty(const Input *file);

/* Takes over input that has been read already. */
LogFile logfile_replay(Input input);
void logfile_free(LogFile *log);

/* The rules that the log carries; or ours, if it is of a later edition and they will not load. */
void logfile_load_rules(const LogFile *log, Rules *rules);

/* Tells of the lines in them that do nothing, or make no sense. */
void logfile_warn(const Rules *rules);

Titles logfile_titles(const LogFile *log);

/* Puts in its place the log of what a side knows, if that is less than all. */
void logfile_show_to(LogFile *log, Side side);

/* What a side is told of all that follows the first `known_length` bytes of a log. */
Buffer news_since(const Replay *replay, size_t known_length, Side side, Telling telling);

/* Prints the text and frees it. The game is safe by now, so a failure is only a warning. */
ExitStatus print_after_saving(Buffer *text, const char *name);

/*
 * ---- session.c, new_game.c, programs.c ----
 * What every tool that adds to a log does: open the log, hand an umpire to some steps, write down
 * what he records, and print it all or nothing.
 */

typedef struct {
	Args args;
	Rules rules;
	Prose prose;
	Picture *pictures[SIDE_SLOTS];
	Arena texts; /* that the pictures point into */
	Adviser *adviser;

	LogFile log; /* zeroed for a new log, and for look-ups */
	Input house_files[MAX_REPEATS];
	int house_count;
	Source house[MAX_SECTIONS + 1]; /* any built-in scenario, and then those files */
	Span scenario;                  /* its name */
	bool writes_rules;              /* they have yet to be written into the log */
	Campaign campaign;
	LogFile yesterday;

	bool quiet;
	bool is_read_at_once; /* its look-ups go to a terminal */
	Buffer added;
	Arena filtered;        /* the lines that the player's filters have added */
	Rules *filtered_rules; /* as a filter has changed them; or NULL */
	Umpire umpire;         /* last, for its charts need no clearing */
} Session;

/* The steps that each way of beginning shares: read the rules files, and load those in `house`. */
Session *session_begin(const Args *args, Position *position);
void session_load_rules(Session *session);

/* To begin on a log; and for look-ups by hand. */
Session *session_on_log(const Args *args, LogFile log);
Session *session_by_hand(const Args *args);

/* A new log that holds a whole muster, set up as muster's options say. */
Session *session_muster(const Args *args);

/* The rules of one day of the session's campaign. The caller frees them. */
void session_load_day(const Session *session, int day, Rules *rules);

/* From now on the umpire keeps the side's picture, if the game needs one. */
View session_view(Session *session, Side side);

/* The log as it was read, with all that has been added. The caller frees it. */
Buffer session_text(const Session *session);

/* Writes the lines of the rules files as records, once, if the log is to carry them. */
void session_write_rules(Session *session, const Umpire *umpire);

/* Hands the umpire dice that the player threw: "3,5". False if they are not numbers. */
bool session_throw(Session *session, Span dice);

/* An operand that must name a square of the board. */
Square session_square(const Session *session, const char *operand);

/* Begins the next turn, with a warning if figures stand in ground that has not been rolled. */
void session_march(Session *session);

/* Refuses a log that no tool could read back. */
bool check_log_size(size_t bytes, Error *error);

/* Exits if what has been added is not fit to be kept. */
void session_check(const Session *session);

/* Forgets all but so many bytes of what has been added, to play the same game out again. */
void session_rewind(Session *session, size_t length);

/* Prints the log and what was added, and frees the session. */
ExitStatus session_finish(Session *session);
void session_free(Session *session);

/* Prints the log as it was read, ready for so many bytes of whole lines to follow it. */
void copy_log(const LogFile *log, size_t bytes_to_follow);

/* clang-format off */
#define PROGRAM_OPTIONS \
	{OPT_COMMANDER, "let a program give our orders"}, \
	{OPT_ENEMY, "let a program command the enemy"}, \
	{OPT_WITH, "run a filter of your own in each turn, before the fights"}
/* clang-format on */

/* To play on with the programs, or the adviser, that the command line names. */
Policy session_policy(Session *session, Stopping stop);

/*
 * Runs the one of our tools that lies `beside` a program. The `command`, its name and arguments,
 * is cut up at its blanks. `complaints` gets its standard error. False if it fails.
 */
bool run_tool(const char *beside, Buffer *command, Span input, Buffer *out, Buffer *complaints);

/* ---- phase_tool.c: the filters that roll one phase of a turn ---- */

/* A whole run of one: settles what is due from the phase, and prints the log. */
ExitStatus session_settle(const Args *args, LogFile log, const Phase *phase);

/* clang-format off */
#define TABLE_TOOL_OPTIONS \
	{OPT_COUNT, "look up COUNT times, and do not read standard input"}, \
	{OPT_DICE, "use dice that you threw, the table's own die first"}, \
	{OPT_QUIET, "print only the new sentences"}, \
	{OPT_RULES, "use the house rules in FILE"}, \
	{OPT_SEED, "roll the same way each time"}, \
	{OPT_END, NULL}
/* clang-format on */

/* For those that also make look-ups. Standard input may hold nothing, numbers or a log. */
ExitStatus phase_tool_run(const Args *args, const Phase *phase);

/* The same in two steps. Of numbers, only the `input` is set; and of nothing, not even that. */
LogFile phase_tool_read(const Args *args);
ExitStatus phase_tool_run_on(const Args *args, const Phase *phase, LogFile fed);

/*
 * ---- save.c ----
 * Replacing a file so that no crash, full disk or second writer can cost its contents. The new text
 * is written beside it, synced, and renamed over it, all under a lock. Nothing here exits.
 */

typedef struct {
	char text[4096];
} Path;

/* Empty, which names no file, if it would be too long. */
Path path_printf(const char *format, ...) PRINTF_LIKE(1, 2);

typedef struct {
	const char *name; /* as the player gave it */
	Path path;        /* with symlinks followed */
	int fd;           /* holds the lock; -1 if there is no such file yet */
	bool is_locked;
	struct stat status;
	Input saved;
} SaveFile;

/* Unless a save is done, the file is as it was, and the error says why. */
typedef enum {
	SAVE_DONE,
	SAVE_OVERTAKEN, /* another writer has changed the file: read it again */
	SAVE_FAILED
} SaveResult;

/* Locks the file, waiting for any other writer, and reads it. If this succeeds, close it. */
bool save_open(SaveFile *file, const char *name, Error *error);

/*
 * Leaves the version before as FILE~, unless that was empty; a backup of another game is first set
 * aside. Call it once for each opening.
 */
SaveResult save_replace(SaveFile *file, Span bytes, Error *error);

void save_close(SaveFile *file);

/* Replaces a page or a picture whole, or not at all. It neither reads nor locks the old one. */
typedef enum { WITHOUT_BACKUP, WITH_BACKUP } Backup;
bool save_document(const char *name, Span bytes, Backup backup, Error *error);

/* Writes a file whole, or not at all. If its name is taken, that is SAVE_OVERTAKEN. */
SaveResult save_new(const char *name, Span bytes, Error *error);

bool file_has_text(const char *name);

/* To begin afresh in a file that '>' has emptied would soon cost its backup. */
bool check_not_emptied(const char *name, Error *error);

/*
 * Saving as keep saves, for a program that holds a log open while it is played. `known` is the
 * log's text as that program last read or saved it, and is empty for a log that is yet to be made.
 * A file that no longer has just those lines is left alone. Nothing here replays a log.
 */

/* `added` is whole lines. The bytes before them stay as the player's editor wrote them. */
SaveResult saved_log_append(const char *name, Span known, Span added, Error *error);

/* Leaves the first `length` bytes of `known`, which must be whole lines; and the player's notes. */
SaveResult saved_log_cut(const char *name, Span known, size_t length, Error *error);

/* False too if the file cannot be read; input_load() then tells why. It waits for no lock. */
bool saved_log_is_current(const char *name, Span known);

/* ---- dice.c: dice as operands, where `2d6 + 3` is one expression and `d6 d20` is two ---- */

typedef struct {
	Dice **dice;
	size_t count;
} Expressions;

/* Refuses both dice and a table, or neither. */
void args_want_dice_or_table(const Args *args);

Expressions expressions_read(const Args *args);
void expressions_free(Expressions *expressions);

/* ---- table_lookup.c: the table that a command line names, for roll and odds ---- */

typedef struct {
	const Args *args;
	Book own;
	const Book *book;  /* `own`, unless another was given and no file was read */
	const char *file;  /* the one that was named, as its tables' origins have it; or NULL */
	Buffer path, name; /* the two parts of FILE:NAME */
	Input inputs[MAX_REPEATS + 1];
	size_t input_count;
} TableLookup;

/*
 * Reads the built-in tables, the house rules, and the file in `wanted`, which is NAME, FILE,
 * FILE:NAME or NULL. If there is a `given` book, a bare NAME is looked for there instead.
 */
void table_lookup_open(TableLookup *lookup, const Args *args, const char *wanted,
                       const Book *given);
void table_lookup_close(TableLookup *lookup);

/* The file's tables in turn, or the book's if no file was named. Begin with NULL. */
const Table *table_lookup_next(const TableLookup *lookup, const Table *after);

/* The table of the name that was given, sound or not. */
const Table *table_lookup_named(const TableLookup *lookup);

/*
 * The one sound table that is meant, or the column of it that --column and --shift choose. It
 * warns of any doubt about it. Without --column, it may be a table that needs one.
 */
const Table *table_lookup_chosen(const TableLookup *lookup);

/* The value of --mod, checked against the table. */
int32_t table_lookup_modifier(const TableLookup *lookup, const Table *table);

/* A flag for each table of the book, all false. The caller frees it. */
bool *table_lookup_new_marks(const TableLookup *lookup);

/*
 * ---- keyboard.c ----
 * Waiting for the player: by lines, or by single keys with the whole screen in hand. A signal only
 * ends the wait, so that the program can take its leave before it dies of it. Whatever ends the
 * program, the terminal is left as it was found.
 */

/* A character's code point, or one of these. */
typedef int Keystroke;
enum {
	KEY_TAB = '\t',
	KEY_ENTER = '\r',
	KEY_ESCAPE = 0x1b,
	KEY_BACKSPACE = 0x7f,
	KEY_UP = 0x110000,
	KEY_DOWN,
	KEY_RIGHT,
	KEY_LEFT,
	KEY_HOME,
	KEY_END,
	KEY_DELETE,
	KEY_PAGE_UP,
	KEY_PAGE_DOWN,
	KEY_PASTE,  /* see keyboard_pasted */
	KEY_NONE,   /* the time ran out, or the key is not one that we know */
	KEY_REDRAW, /* the screen has been resized, or is ours again after Ctrl-Z */
	KEY_CLOSED  /* interrupted or hung up; every later call gives this too */
};
#define KEY_CONTROL(letter) ((letter) - 'A' + 1)

enum { WAIT_FOR_EVER = -1 };

/* Catches the signals that would end the program. False, with errno set, if it cannot. */
bool keyboard_open(void);

bool keyboard_is_interrupted(void);

/* If a signal has been caught, this ends the program by it, so that a calling script stops too. */
void keyboard_close(void);

/* Adds a line of standard input, without its newline. False at the end, or after a signal. */
bool keyboard_read_line(Buffer *line);

/* Whether the player is at a terminal that is not dumb, and that knows its own size. */
bool screen_is_possible(void);

/* Switches to single keys, and for the whole screen to the alternate one; and back. */
typedef enum { ONE_LINE, WHOLE_SCREEN } Extent;
void screen_take(Extent how_much);
void screen_release(void);

Point screen_size(void); /* in columns and rows */

/* For use while the screen is taken. */
Keystroke keyboard_read_key(int milliseconds);

/* The bytes of the last paste, which may be anything. */
Span keyboard_pasted(void);

/* ---- line_editor.c: editing a line key by key, with those entered before it a key away ---- */

/* Zeroed, it is empty. Its history lasts as long as the program. */
typedef struct {
	Buffer text;
	size_t cursor;  /* in bytes */
	Buffer history; /* whole lines, oldest first */
	int recalled;   /* how many lines back the text came from, or 0 */
} LineEditor;

/* Replaces the text, and puts the cursor at its end. */
void editor_set(LineEditor *editor, Span text);

/* Replaces what lies between `start` and the cursor. */
void editor_replace(LineEditor *editor, size_t start, Span text);

/* Where the word that ends at the cursor begins. */
size_t editor_word_start(const LineEditor *editor);

/* A character, a paste, or one of the shell's usual editing keys. */
void editor_press(LineEditor *editor, Keystroke key);

/* Adds the text to the history. */
void editor_remember(LineEditor *editor);

/* Lets the player edit a line at a prompt, and remembers it. False at Ctrl-D, or after a signal. */
bool editor_read_line(LineEditor *editor, const char *prompt);

#endif
