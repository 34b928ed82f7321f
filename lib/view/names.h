/* What units and troops are called in prose. Each function adds to `out`. */
#ifndef VIEW_NAMES_H
#define VIEW_NAMES_H

#include "game/position.h"

/* A name from a record, with its blanks back. */
void name_add(Span name, Buffer *out);

/* "9th Illinois", for a list; "Regiment 1/5" if it has no name. */
void name_unit(const Unit *unit, Buffer *out);

/* "the 9th Illinois", "Battery A": for a sentence. */
void name_the_unit(const Unit *unit, Buffer *out);
void name_the_brigade(const Position *position, int number, Buffer *out);

/* The same two for a brigade, from its name and number. */
void name_brigade(Span name, int number, Buffer *out);
void name_the_new_brigade(Span name, int number, Buffer *out);

/* "an enemy roll": what a debt is, for a reader. */
const char *name_debt(Kind kind);

/* "1 company", "2 companies" */
void name_count(int count, const char *one, const char *many, Buffer *out);

/* Companies, or guns for a battery. */
void name_strength(const Unit *unit, int count, Buffer *out);

/* "4 companies, 1 troop of cavalry and 1 gun" */
void name_troops(Troops troops, Buffer *out);

/* "the bridge", "the north ford", "C2" */
void name_goal(Goal goal, Buffer *out);

/* "attack en echelon" */
void name_tactic(Tactic tactic, Buffer *out);

#endif
