/*
 * A turn is a march and then these phases, each of which is one filter. The one array of them says
 * what is due, what each filter does, and how a game is played out.
 */
#ifndef RULES_PHASE_H
#define RULES_PHASE_H

#include "rules/umpire.h"

/* What the position is waiting for: the kind of record that will settle it, and where. */
typedef struct {
	Kind kind;
	Square square;    /* may be NOWHERE for an event */
	const char *tool; /* filled in by due_list */
} Due;

typedef struct {
	const char *tool;
	bool waits; /* it does nothing in an ordinary game while an earlier phase has something due */

	/* Lists up to `most` things that are due, and returns how many. */
	int (*due)(const Position *position, Due *list, int most);
	void (*settle)(Umpire *umpire);

	/* A phase that rolls on a table can also do so for one square now, and by hand. Else NULL. */
	bool (*roll_at)(Umpire *umpire, Square square, Error *error);
	void (*look_up)(Umpire *umpire);
} Phase;

extern const Phase bend_phase, ford_phase, bridge_phase, event_phase, enemy_phase;
extern const Phase contact_phase, followup_phase, tactics_phase, fight_phase;

/* For a phase's `due`: adds to the list, unless it is there or the list is full. */
static inline int due_add(Due *list, int count, int most, Kind kind, Square square)
{
	for (int i = 0; i < count; i++)
		if (list[i].kind == kind && list[i].square == square)
			return count;
	if (count < most)
		list[count++] = (Due){kind, square, NULL};
	return count;
}

#endif
