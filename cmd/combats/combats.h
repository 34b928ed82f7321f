/* The log is read afresh for each thing that is done, so it may be edited in the meantime. */
#ifndef COMBATS_H
#define COMBATS_H

#include "sys/sys.h"

typedef struct {
	const Args *args;
	const char *path;
} Evening;

/*
 * log.c. Each prints what it has done, once that is saved. A log that cannot be read ends the run.
 */
Session *evening_open(const Evening *evening);
bool evening_add_combat(const Evening *evening, Overrides combat, Span dice, Error *error);
bool evening_add_remark(const Evening *evening, Span line, Error *error);
bool evening_undo(const Evening *evening, Error *error);
void evening_list(const Evening *evening);

/* Exits if the log is empty and its backup holds more than undo can have left there. */
void evening_refuse_emptied(const Evening *evening);

/* ask.c. A line lasts until the next is read, and is empty if it has been refused. */
typedef enum { LINE_READ, LINE_REFUSED, NO_MORE_LINES } LineResult;
LineResult read_line(const char *prompt, Span *line, Error *error);

/* Asks the flowchart's questions. False if the player gives up. */
bool ask_about_sides(const Evening *evening, SideFacts sides[SIDE_SLOTS]);

#endif
