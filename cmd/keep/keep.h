/* What keep will save, and what it says of it. These functions exit on an error. */
#ifndef KEEP_H
#define KEEP_H

#include "sys/sys.h"
#include "world/world.h"

typedef enum { SHOW_NEWS, SHOW_ALL } Showing;

/* Saves the log on standard input, if it extends the file. */
ExitStatus keep_input(const char *name, Showing showing);

/* Takes back the last turn; or, if `last_line` is not 0, all after that line. */
ExitStatus keep_undo(const char *name, int last_line);

/* What those two share. */
SaveFile open_game(const char *name);
void check_rules(const Replay *replay);
ExitStatus print_after_saving(Buffer *text, const char *name);

#endif
