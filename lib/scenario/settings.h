/* The numbers and words that a rules file can set. */
#ifndef SCENARIO_SETTINGS_H
#define SCENARIO_SETTINGS_H

#include "scenario/declared.h"

typedef struct {
	int over, under;
} Ratio;

/* Whether a is to b at least as the ratio is. */
static inline bool at_least(int a, int b, Ratio ratio)
{
	return (int64_t)a * ratio.under >= (int64_t)b * ratio.over;
}

/* A brigade's units in order of march. A type that is not given is foot, or guns for "bty". */
typedef struct {
	int count;
	struct ColumnEntry {
		int number;
		Span type;
	} units[BRIGADE_SLOTS];
} Column;

static inline bool column_has(const Column *column, int number)
{
	for (int i = 0; i < column->count; i++)
		if (column->units[i].number == number)
			return true;
	return false;
}

/* Where a brigade begins. With nothing set, it waits at its entry. */
typedef struct {
	bool later;        /* when an event brings it */
	Location location; /* on the board */
	int road_column;   /* on the board, where the road first reaches this column */
} Start;

/* What is not set follows the standard pattern. */
typedef struct {
	Column column;
	Square entry;
	Start start;
	Goal goal;
	bool pinned, scouts;
	Span name;
	Span unit_names[BRIGADE_SLOTS];
} BrigadeSettings;

/* These are read once, by the muster. */
typedef struct {
	BoardSize board;
	Entries entries;
	int river;
	Crossings crossings;
	int turns, turns_base, turns_a_column;
	int brigades;
	int general; /* the brigade that he begins with, or 0 if there is none */
	int reach;
	bool fog, as_printed;
	Column column;
	BrigadeSettings brigade[MAX_BRIGADES];
} MusterSettings;

static inline const Column *muster_column(const MusterSettings *muster, int brigade)
{
	const Column *own = &muster->brigade[brigade - 1].column;
	return own->count ? own : &muster->column;
}

static inline int muster_turns(const MusterSettings *muster, int columns)
{
	return muster->turns ? muster->turns
	                     : max_int(1, muster->turns_base + muster->turns_a_column * columns);
}

/* An index into the scenario's types; or -1 if it has none of that name. */
int column_type(const Scenario *scenario, const struct ColumnEntry *entry);

/* The modifier for each of the defender's tactics; none given is no combat. */
typedef struct {
	Maybe against[TACTIC_SLOTS];
} Versus;

enum { ODDS_STEPS = 3 };

/* These are read as the game goes on, and an event may change them. */
typedef struct {
	Span title, our_side, enemy_side;
	Colour our_colour, enemy_colour;
	int dawn, turn_minutes;
	Ratio victory, draw;

	int time[ARM_SLOTS][GOING_COUNT];
	int delay[GOING_COUNT]; /* added to the time of every type */
	int time_unknown, time_enemy;
	int pass_road, pass_other;
	int reorder_turns, reorder_units;
	int cautious_range;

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

	bool stances;
	int storm_rounds, outflank_units;
	int bombard_hits, bombard_guns, bombard_risk, bombard_risk_guns, bypass_risk;
	int fire_loss;
	int threat_report, threat_unit;

	int ride_way, ride_country; /* squares a turn */
	int astray, astray_turns;
	int sight, sight_hill, sight_dust, earshot;
	int scouts_pass;
	Ratio hopeless_odds;

	int campaign_victory, campaign_draw; /* mean scores */
	int lighten_per, honour_at;

	bool ask_at_forks;
	int ask_above, ask_within, ask_every, ask_after_losing;
} Settings;

/* Reads one setting over what is there. */
bool settings_read(Settings *settings, MusterSettings *muster, const Setting *setting,
                   Error *error);

/* Refuses a value that settings_read takes, but that makes no sense: a share of more than all. */
bool setting_check_sense(const Settings *settings, const Setting *setting, Error *error);

/* Whether a setting of this name is read only by the muster. */
bool setting_is_for_muster(Span name);

/* Reads a value that an event gives, which lies within origin.text. */
bool settings_change(Settings *settings, Span name, Span value, Origin origin, Error *error);

#endif
