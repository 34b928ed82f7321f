/* How the two sides stand in a square: all that the choice of tactics and the fight ask. */
#ifndef RULES_ENGAGEMENT_H
#define RULES_ENGAGEMENT_H

#include "game/position.h"
#include "rules/rules.h"

typedef struct {
	const Unit *first; /* gives the morale and takes the losses; NULL if we have nobody there */
	const Brigade *ordered; /* the first brigade there that has been ordered a tactic, or NULL */
	int strength[SIDE_SLOTS];
	bool leader[SIDE_SLOTS];
	bool may_withdraw[SIDE_SLOTS];
	bool flank_possible;
	bool across_river;
	bool under_seized_hill;
} Engagement;

Engagement engagement_in(const Position *position, const Settings *set, Square square);

bool tactic_is_legal(Tactic tactic, bool leader, bool flank_possible);

bool check_enemy_in(const Position *position, Square square, Error *error);

#endif
