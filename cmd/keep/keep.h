/* What keep will save, and what it says of it. These functions exit on an error. */
#ifndef KEEP_H
#define KEEP_H

#include "sys/sys.h"

/* Saves the log on standard input, if it extends the file. */
ExitStatus keep_input(const char *name, Side reader, Telling telling);

/* Takes back the last turn or command; or, given a line's number, all after that line. */
enum { LAST_TURN = 0, LAST_COMMAND = -1 };
ExitStatus keep_undo(const char *name, int last_line);

#endif
