/* How the two sides stand in a square: all that the choice of tactics and the fight ask. */
#ifndef RULES_ENGAGEMENT_H
#define RULES_ENGAGEMENT_H

#include "world/world.h"

typedef struct {
	const Unit *first; /* gives the morale and takes the losses; NULL if we have nobody there */
	Tactic ordered;    /* for this fight, or else by the first brigade there that has one */
	int strength[SIDE_SLOTS];
	bool leader[SIDE_SLOTS];
	bool may_withdraw[SIDE_SLOTS];
	bool flank_possible;
	bool across_river;
	bool under_seized_hill;
	bool surprised;

	int unit_count; /* of ours, within his reach */
	int guns;       /* of ours that bear */
	Stance chosen;  /* by order, or else engage; none where the rules have no stances */
	Stance stance;  /* the chosen one if its needs are met, and otherwise engage */
	bool can_take[STANCE_SLOTS];
} Engagement;

Engagement engagement_in(const Position *position, const Settings *set, Square square);

/* In or beside a square with a seized hill. */
bool is_under_seized_hill(const Position *position, Square square);

/* Rounds after which he retires; 0 if he never does. */
int rounds_to_retire(const Settings *set, const Force *force);

bool check_enemy_in(const Position *position, Square square, Error *error);

#endif
