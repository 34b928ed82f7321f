/*
 * What every tool that adds to a log does: open the log, hand an umpire to some steps, write down
 * what he records, and print it all or nothing. These functions exit on an error.
 */
#ifndef SYS_SESSION_H
#define SYS_SESSION_H

#include "rules/rules.h"
#include "story/story.h"
#include "sys/logfile.h"
#include "sys/options.h"
#include "sys/output.h"

typedef struct {
	const Args *args;
	Umpire umpire;
	Rules rules;
	Teller teller;

	bool has_log;
	LogFile log;
	Input house_files[MAX_RULES_FILES];
	int house_count;
	Source house[1 + MAX_RULES_FILES]; /* any built-in scenario, and then those files */
	Span scenario;                     /* its name */
	bool writes_rules;                 /* they have yet to be written into the log */

	bool quiet;
	Buffer added;
} Session;

/* The three ways to begin: on a log, with no log for a new one, and for look-ups by hand. */
Session *session_on_log(const Args *args, LogFile log);
Session *session_new_log(const Args *args);
Session *session_by_hand(const Args *args);

/* A new log that holds a whole muster, set up as muster's options say. */
Session *session_muster(const Args *args);

/* A whole run of a filter: settles what is due from the tool, and prints the log. */
ExitStatus session_settle(const Args *args, LogFile log, const Phase *phase, Overrides overrides);

/* Writes the lines of the rules files as records, once, if the log is to carry them. */
void session_write_rules(Session *session);

/* Hands the umpire dice that the player threw: "3,5". False if they are not numbers. */
bool session_throw(Session *session, Span dice);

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

#endif
