/* On a tabletop the player decides everything, and the umpire only lists what there is to roll. */
#ifndef PLAY_TABLETOP_TASKS_H
#define PLAY_TABLETOP_TASKS_H

#include "rules/rules.h"

typedef enum {
	TASK_OWED,  /* a roll that is due */
	TASK_FIGHT, /* enemy on the table, whose fight may be recorded */
	TASK_GROUND /* ground that has not been rolled, with a way into it or troops in it */
} TaskKind;

typedef struct {
	TaskKind kind;
	Due due;                /* its square; and but for a fight, the roll that it needs */
	Arrival way;            /* for ground */
	bool is_one_of_several; /* other ways lead into the same square, so its heading must be said */
} Task;

enum { MOST_TASKS = 4 * MAX_SQUARES };

/* In the order of their kinds. Returns how many. */
int tabletop_tasks(const Position *position, Task list[MOST_TASKS]);

#endif
