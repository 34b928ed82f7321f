/* What keep will save, and what it says of it. These functions exit on an error. */
#ifndef SYS_KEEPER_H
#define SYS_KEEPER_H

#include "sys/output.h"

typedef enum { SHOW_NEWS, SHOW_ALL } Showing;

/* Saves the log on standard input, if it extends the file. */
ExitStatus keep_input(const char *name, Showing showing);

/* Takes back the last turn; or, if `last_line` is not 0, all after that line. */
ExitStatus keep_undo(const char *name, int last_line);

#endif
