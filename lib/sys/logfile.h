/* A log read from a file or standard input, and folded. These functions exit on an error. */
#ifndef SYS_LOGFILE_H
#define SYS_LOGFILE_H

#include "rules/rules.h"
#include "sys/input.h"
#include "world/world.h"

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

#endif
