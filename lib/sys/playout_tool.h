/* The two things that playout does. These functions exit on an error. */
#ifndef SYS_PLAYOUT_TOOL_H
#define SYS_PLAYOUT_TOOL_H

#include "sys/options.h"
#include "sys/output.h"

/* Plays each log, or a fresh game, many times over, and prints the chances or each game's end. */
ExitStatus playout_study(const Args *args);

/* Plays one game to its end, and prints its log. */
ExitStatus playout_finish(const Args *args);

#endif
