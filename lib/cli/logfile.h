/* A log read from a file or standard input, and folded. These functions exit on an error. */
#ifndef CLI_LOGFILE_H
#define CLI_LOGFILE_H

#include "cli/input.h"
#include "game/replay.h"
#include "view/billing.h"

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

Billing logfile_billing(const LogFile *log);

#endif
