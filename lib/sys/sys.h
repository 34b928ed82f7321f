/* This folder is all that touches the system: the command line, files, other programs and the
 * terminal. It drives the filters, and saves games safely. Only this folder prints or exits. */
#ifndef SYS_SYS_H
#define SYS_SYS_H

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sys/keyboard.h"
#include "sys/options.h"

/* Standard output, checked, and the ways that a tool can end. */

typedef enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_BAD_USAGE, EXIT_GAME_OVER } ExitStatus;

/* Names the tool in messages, and makes a file size limit an error instead of a death. */
void output_begin(const char *tool);

/* Writes it all, or returns false with errno set. */
bool write_all(int fd, Span bytes);

/* A pipe that no program inherits, and that cannot take the place of a closed standard stream. */
bool open_pipe(int ends[2]);

/* These exit if the write fails, and do so in silence if the reader has gone. */
void output_write(Span bytes);
void output_flush(Buffer *buffer);

/* Flushes and frees the buffer and closes standard output: the last thing that a tool does. */
ExitStatus output_finish(Buffer *buffer);

void warn(const Error *error);
_Noreturn void die(const Error *error);
_Noreturn void die_of_game_over(const Error *error);
_Noreturn void die_input(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void die_usage(const char *format, ...) PRINTF_LIKE(1, 2);

/* For empty input: exits without a word if the tool that fed it has said what was wrong. */
void leave_if_earlier_stage_failed(void);

/* Files and standard input, read whole and decoded. What takes no Error exits on one. */

enum { MAX_INPUT_BYTES = 32 * 1024 * 1024 };

typedef struct {
	Source source;
	Buffer bytes; /* as they were read */
	Buffer decoded;
} Input;

/* A path that is NULL or "-" means standard input. */
Input input_read(const char *path);
Input input_read_unchecked(const char *path); /* the caller must line_check each line */
void input_free(Input *input);

/* If these fail, there is nothing to free. */
bool input_load(Input *input, const char *path, Error *error);
bool input_load_open(Input *input, int fd, const char *name, Error *error);

/*
 * What a tool passes on: the bytes as they were read, unless lines of ours could not follow them.
 */
Span input_as_copied(const Input *input);
Span input_first_lines(const Input *input, int count);

/* Whether the input holds nothing but blanks. */
bool input_is_empty(const Input *input);

/* Whether standard input is a terminal, /dev/null or closed: nothing is being fed to the tool. */
bool input_is_idle(void);

bool is_open_on(int fd, const struct stat *file);

/* Refuses a standard output that is this regular file. `mend` says what to do instead. */
void refuse_output_to(const struct stat *file, const char *mend);

/* Refuses a standard output that is added to a file which holds the start of this very input. */
void refuse_doubling(const Input *input);

/* For a tool that is about to print a game: refuses to add it to a file that holds one. */
void refuse_second_game(void);

/* A log read from a file or standard input, and folded. These functions exit on an error. */

typedef struct {
	Input input;
	Replay replay; /* at the end of the log */
} LogFile;

/* A path that is NULL or "-" means standard input, which must then be fed a log. */
LogFile logfile_read(const char *path);

/* Refuses an empty file, and points to its backup. */
void logfile_refuse_empty(const Input *file);

/* Takes over input that has been read already. */
LogFile logfile_fold(Input input);
void logfile_free(LogFile *log);

/*
 * Loads the rules that the log carries; or ours, if it is of a later edition and they will not
 * load.
 */
void logfile_load_rules(const LogFile *log, Rules *rules);

/* Tells of the lines in them that do nothing, or make no sense. */
void logfile_warn(const Rules *rules);

Titles logfile_titles(const LogFile *log);

/* Puts in its place the log of what a side knows, if that is less than all. */
void logfile_show_to(LogFile *log, Side side);

/* What a side is told of all that follows the first `known_length` bytes of a log. */
Buffer news_since(const Replay *replay, size_t known_length, Side side, Telling telling);
ExitStatus print_after_saving(Buffer *text, const char *name);

/*
 * What every tool that adds to a log does: open the log, hand an umpire to some steps, write down
 * what he records, and print it all or nothing. These functions exit on an error.
 */

typedef struct {
	const Args *args;
	Umpire umpire;
	Rules rules;
	Prose prose;
	Picture *pictures[SIDE_SLOTS];
	Arena texts; /* that the pictures and the position point into */

	bool has_log;
	LogFile log;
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
} Session;

/* The steps that each way of beginning shares: read the rules files, and load those in `house`. */
Session *session_begin(const Args *args, Position *position);
void session_load_rules(Session *session);

/* To begin on a log; and for look-ups by hand. */
Session *session_on_log(const Args *args, LogFile log);
Session *session_by_hand(const Args *args);

/* A new log that holds a whole muster, set up as muster's options say. */
Session *session_muster(const Args *args);

/* For `roll --log`: a new log with no game. */
Session *session_new_log(const Args *args);

/* The rules of one day of the session's campaign. The caller frees them. */
void session_load_day(const Session *session, int day, Rules *rules);

/* From now on the umpire keeps the side's picture, if the game needs one. */
View session_view(Session *session, Side side);

/* The log as it was read, with all that has been added. The caller frees it. */
Buffer session_text(const Session *session);

/* A whole run of a filter: settles what is due from the tool, and prints the log. */
ExitStatus session_settle(const Args *args, LogFile log, const Phase *phase, Overrides overrides);

/* Writes the lines of the rules files as records, once, if the log is to carry them. */
void session_write_rules(Session *session);
void write_rules(const Umpire *umpire, const Source *files, int count, const Campaign *campaign,
                 Buffer *log);

/* Hands the umpire dice that the player threw: "3,5". False if they are not numbers. */
bool session_throw(Session *session, Span dice);

/* Adds the flags that would give what the rules have asked for. */
_Noreturn void die_with_cure(Error *error);

/* Begins the next turn, with a warning if figures stand in ground that has not been rolled. */
void session_march(Session *session);

/* Exits if what has been added is not fit to be kept. */
void session_check(const Session *session);

/* Prints what has been added so far. For long runs by hand, where nothing can fail later. */
void session_flush(Session *session);

/* Prints the log and what was added, and frees the session. */
ExitStatus session_finish(Session *session);
void session_free(Session *session);

/* Prints the log as it was read, ready for so many bytes of whole lines to follow it. */
void copy_log(const LogFile *log, size_t bytes_to_follow);

/* Joins the operands from `first` on with blanks. */
Buffer join_operands(const Args *args, int first);

/* An operand that must name a square of the board. */
Square session_square(const Session *session, const char *operand);

/*
 * A player's programs. A filter reads the whole log and adds to it. A commander reads his side's
 * records at each of its decisions, and prints orders.
 */

enum { COMMANDER_SECONDS = 10, MAX_ORDERS_BYTES = 64 * 1024 };

/* clang-format off */
#define PROGRAM_OPTIONS \
	{OPT_COMMANDER, "let a program give our orders"}, \
	{OPT_ENEMY, "let a program command the enemy"}, \
	{OPT_WITH, "run a filter of your own in each turn, before the fights"}
/* clang-format on */

typedef struct {
	const char *commander, *enemy;
	const Repeated *filters;
	Span head;    /* the log so far is this, */
	Buffer *tail; /* and then this, which the umpire's listener adds to */
	Arena kept;   /* the lines that filters have added */
	Rules *rules; /* as a filter has changed them; or NULL */
} Programs;

/* The programs that the command line names, for a game or a session's; and the policy that runs
 * them. */
Programs programs_named(const Args *args, const Position *position, Span head, Buffer *tail);
Programs programs_of(Session *session);
Policy programs_policy(Programs *programs, Stopping stop);
void programs_free(Programs *programs);

/* The one driver of bend, ford, bridge, contact, followup and tactics. */

/* clang-format off */
#define TABLE_TOOL_OPTIONS \
	{OPT_COUNT, "look up COUNT times, and do not read standard input"}, \
	{OPT_DICE, "use dice that you threw, the table's own die first"}, \
	{OPT_QUIET, "print only the new sentences"}, \
	{OPT_RULES, "use the house rules in FILE"}, \
	{OPT_SEED, "roll the same way each time"}, \
	{OPT_END, NULL}
/* clang-format on */

/* What it does depends on standard input: nothing, numbers, a game, a walk or an empty pipe. */
ExitStatus phase_tool_run(const Args *args, const Phase *phase, Overrides overrides);

/* The same in two steps, for a tool that must look at the log between them. */
typedef struct {
	enum { FED_NOTHING, FED_NUMBERS, FED_LOG } kind;
	LogFile log; /* of numbers, only the input is set */
} Feed;

Feed phase_tool_read(const Args *args);
ExitStatus phase_tool_run_on(const Args *args, const Phase *phase, Overrides overrides, Feed feed);

/*
 * Replacing a file so that no crash, full disk or second writer can cost its contents. The new text
 * is written beside it, synced, and renamed over it, all under a lock. Nothing here exits.
 */

typedef struct {
	char text[4096];
} Path;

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

/* Sets the error that goes with SAVE_OVERTAKEN, and returns that. */
SaveResult save_overtaken(const char *name, Error *error);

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
 * A file that no longer has just those lines is left alone. Nothing here exits or folds a log.
 */

/* `added` is whole lines. The bytes before them stay as the player's editor wrote them. */
SaveResult saved_log_append(const char *name, Span known, Span added, Error *error);

/* Leaves the first `length` bytes of `known`, which must be whole lines; and the player's notes. */
SaveResult saved_log_cut(const char *name, Span known, size_t length, Error *error);

/* False too if the file cannot be read; input_load() then tells why. It waits for no lock. */
bool saved_log_is_current(const char *name, Span known);

/* Dice given as operands: `2d6 + 3` is one expression, and `d6 d20` is two. */

typedef struct {
	Dice **dice;
	size_t count;
} Expressions;

/* Refuses both dice and a table, or neither. This and the next exit on an error. */
void args_want_dice_or_table(const Args *args);

Expressions expressions_read(const Args *args);
void expressions_free(Expressions *expressions);

/* Finds the table that a command line names, for roll and odds. These exit on an error. */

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

/* A great many totals, one a line, at close to the cost of writing them. */

/* Output is written whenever there is this much: it stays in the cache, and fills a pipe. */
enum { OUTPUT_BATCH_BYTES = 60 * 1024 };

/* Rolls as dice_roll would. The last lines are left in `out`. */
void totals_print(const Dice *dice, Rng *rng, int64_t count, Buffer *out);

#endif
