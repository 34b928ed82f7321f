/* These must keep clear of the screen's own keys: the digits, a, i, j, m, q, r, u and F. */
#include "display.h"

static char key_of_opening(const Rules *rules, Span name)
{
	static const char keys[MAX_OPENINGS + 1] = "ABCDEGHIJ";
	int i = 0;
	while (i + 1 < rules->opening_count && !span_equal(rules->openings[i].name, name))
		i++;
	return keys[i];
}

static char key_of(const Rules *rules, const Order *choice)
{
	/* A game has stances or tactics, and never offers both. */
	static const char stances[STANCE_SLOTS] = {
		[ENGAGE] = 'e', [STORM] = 's', [BOMBARD] = 'b', [OUTFLANK] = 'o', [BYPASS] = 'p'};
	static const char tactics[TACTIC_SLOTS] = {
		[SKIRMISH] = 'k',   [ATTACK_EN_ECHELON] = 'e', [STAND_FAST] = 's',
		[WITHDRAW] = 'w',   [FRONTAL_ASSAULT] = 'f',   [COMMIT_RESERVE] = 'd',
		[TURN_FLANK] = 't', [REFUSE_FLANK] = 'l'};
	static const char goals[] = {
		[GOAL_BRIDGE] = 'B', [GOAL_NORTH_FORD] = 'N', [GOAL_SOUTH_FORD] = 'S', [GOAL_EXIT] = 'X',
		[GOAL_ENEMY] = 'T',  [GOAL_SQUARE] = 'G',     [GOAL_PLACE] = 'P',      [GOAL_ESCORT] = 'W'};
	static const char steps[COMPASS_SLOTS] = {
		[EAST] = '>', [SOUTH] = 'v', [NORTH] = '^', [WEST] = '<'};
	static const char brigades[MAX_BRIGADES + 1] = "xyzJKLMOQ";
	if (choice->opening.length)
		return key_of_opening(rules, choice->opening);
	if (choice->with)
		return brigades[choice->with - 1];
	if (choice->goal.kind)
		return goals[choice->goal.kind];
	if (choice->stance)
		return stances[choice->stance];
	if (choice->tactic)
		return tactics[choice->tactic];
	if (choice->step)
		return steps[choice->step];
	if (choice->by_road || choice->via)
		return brigades[choice->brigade - 1];
	if (choice->fire)
		return choice->fire == RUSH_FIRE ? 'R' : 'l';
	if (choice->pace)
		return choice->pace == PACE_CAUTIOUS ? 'c' : 'n';
	return (char)(choice->hold       ? 'h'
	              : choice->march    ? 'g'
	              : choice->seize    ? 'H'
	              : choice->close_up ? 'C'
	                                 : '.');
}

void choice_keys(const Rules *rules, const Decision *decision, char keys[MAX_CHOICES])
{
	/* For a second place to make for, say. */
	const char *spare = "UVYZ!@#$%&*=";
	for (int i = 0; i < decision->choice_count; i++) {
		keys[i] = key_of(rules, &decision->choices[i]);
		if (memchr(keys, keys[i], (size_t)i))
			keys[i] = *spare++;
	}
}
