/* The house numbers: every `set` line, typed. A new one is a member here and a line in settings.c.
 */
#ifndef RULES_SETTINGS_H
#define RULES_SETTINGS_H

#include "log/record.h"
#include "table/table.h"

typedef struct {
	int over, under;
} Ratio;

/* Whether a is to b at least as the ratio is. */
static inline bool at_least(int a, int b, Ratio ratio)
{
	return (int64_t)a * ratio.under >= (int64_t)b * ratio.over;
}

/* A brigade's unit numbers in order of march. */
typedef struct {
	int count;
	int number[BRIGADE_SLOTS];
} Column;

/* What is not set follows the standard pattern. */
typedef struct {
	Column column;
	Square entry;
	Goal goal;
	Span name;
	Span unit_names[BRIGADE_SLOTS];
} BrigadeSettings;

/* The modifier for each of the defender's tactics; none given is no combat. */
typedef struct {
	Maybe against[TACTIC_SLOTS];
} Versus;

typedef enum { FOOT, GUNS, ARM_COUNT } Arm;
enum { ODDS_STEPS = 3 };

typedef struct {
	Span title, our_side, enemy_side;
	BoardSize board;
	Entries entries;
	int turns, turns_base, turns_a_column;
	int dawn, turn_minutes;
	int brigades;
	Column column;
	BrigadeSettings brigade[MAX_BRIGADES];
	Ratio victory, draw;

	int time[ARM_COUNT][GOING_COUNT];
	int time_unknown;
	int pass_road, pass_other;
	int reorder_turns, reorder_units;

	int leader_units, enemy_leader_companies;
	Ratio withdraw_odds;
	int regiments_deployed, guns_on_trail, guns_on_road, gun_strength;
	Ratio odds[ODDS_STEPS];
	int morale_modifier[MORALE_SLOTS], spent_modifier;
	int modifier[MODIFIER_COUNT]; /* those that are a fixed amount */
	Versus versus[TACTIC_SLOTS];
	int first_round_loss;
	Ratio spent_at, enemy_breaks_at;
	int enemy_rounds, crossing_rounds;
	int strike_turn;
} Settings;

/* Reads one setting over what is there. */
bool settings_read(Settings *settings, const Setting *setting, Error *error);

#endif
