/*
 * A rules file, read and checked. It gives a Scenario, which is the board and all that is fixed for
 * a whole game, and which the muster writes into the log; and it gives the Settings and tables that
 * are looked up as the game goes on. Nothing here knows where any troops stand.
 */
#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "scenario/declared.h"

/* ---- The numbers and words that a rules file can set ---- */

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

/* ---- What the rows of tables do ---- */

typedef enum {
	TABLE_BEND,
	TABLE_LEFT_OR_RIGHT,
	TABLE_MEET,
	TABLE_FORD,
	TABLE_BRIDGE,
	TABLE_FIRE,
	TABLE_CONTACT,
	TABLE_FOLLOWUP,
	TABLE_STRIKE,
	TABLE_FIGHT,
	TABLE_REGIMENT,
	TABLE_BATTERY,
	TABLE_MORALE,
	TABLE_TACTICS, /* the first of ten */
	TABLE_COUNT = TABLE_TACTICS + TACTICS_TABLES,

	/* These are loaded only if they are needed, and until then a scenario may use their names. */
	TABLE_TEMPER = TABLE_COUNT,
	TABLE_OVERNIGHT,
	TABLE_OFFICER_NAME, /* from here on, a row is only a name */
	TABLE_REGIMENT_NAME,
	TABLE_BATTERY_NAME,
	TABLE_HONOUR,
	TABLE_SLOTS,

	/* A scenario names its own tables of these two kinds. */
	TABLE_OF_EVENTS = TABLE_SLOTS,
	TABLE_OF_STRENGTHS
} TableId;

typedef enum { STANDS, REROLL_ALWAYS, REROLL_AT_CROSSING } Reroll;

/* What a way that is heading east does. The first four match Compass. */
typedef enum { NO_VEER, VEER_EAST, VEER_SOUTH, VEER_NORTH, VEER_EITHER, VEER_FORK } Veer;

typedef struct {
	EventRecord record; /* the part that is copied as it stands */
	Span at;            /* a place or some squares, of which a die picks one */
	Span of;            /* the unit, brigade or types of unit that it may befall */
	Span marker;
	int arrives; /* turns for which the marker is only dust */
	Troops troops;
	Span finds; /* a hidden place */
	Span then;  /* a table to roll next */
	Span order; /* its words, with '_' for a blank */
} EventEffects;

/* An effect's number that is rolled each time, as in lost=d3. */
typedef struct {
	size_t offset; /* of its int, in the Effects */
	int count, sides, plus;
	bool is_negative;
} EffectDice;

typedef struct {
	Span counter;
	int amount;
} Addition;

enum { MOST_EFFECT_DICE = 4, MOST_PARTS = 16 };

typedef struct Effects {
	const Row *row;
	Reroll reroll;
	bool once;
	int card;       /* which of the table's rows that are drawn once, from 1 */
	Span condition; /* unless it holds, the row is rolled again */
	Addition addition;
	int dice_count;
	EffectDice dice[MOST_EFFECT_DICE]; /* until they are rolled, each number is its greatest */
	struct Effects *more;              /* the next part of a row that has a list */
	union {
		struct {
			Veer veer;
			Hand field, hill;
			bool trail_ends;
		} bend;
		Hand side;
		Meeting meeting;
		struct {
			River river;
			Maybe if_known; /* the face to read instead, once the other bridge square is known */
		} crossing;
		BridgeState fire;
		struct {
			bool none;
			Troops troops;
			int field_infantry;
			Maybe range;
			Ambush ambush;
			bool unmodified; /* a strike that only the bare die brings */
		} contact;
		struct {
			FollowupRecord record;
			bool copy_first;
		} followup;
		FightRecord fight;
		UnitRecord unit;
		TacticsRecord tactics;
		EventEffects event;
		Officer officer;
		struct {
			Amount returns; /* of a unit's losses */
			bool seasons, replaces_officer;
		} night;
	};
} Effects;

/* A table, with the effects of each of its rows. */
typedef struct {
	const Table *table;
	Effects *effects;
	const char *die;   /* as a record's dice field names it */
	bool needs_no_die; /* a scenario's table of one row, which is a plain statement */
	bool is_choosy;    /* some row is a card, or has a condition */
	bool has_secrets;  /* some row brings what only the enemy knows of */
	Ratio odds;        /* of a column of the fight table */

	/* A plain die of a few sides is looked up at once. For any other, `sides` is 0. */
	int sides;
	unsigned char row_of_face[MOST_SHARED_SIDES + 1];
} RuleTable;

extern const Words table_words;

/* What it holds lasts as long as the arena. */
bool rule_table_load(RuleTable *loaded, TableId id, const Table *table, Arena *arena, Error *error);

/* One column of the fight table, whose name gives its odds. */
bool rule_table_load_column(RuleTable *loaded, const Table *table, size_t column, Arena *arena,
                            Error *error);

/* Whether any part of an event's row has an effect that our side would notice. */
bool is_noticed(const Effects *row);

/* NULL for a total in a hole of the table. */
static inline const Effects *rule_table_row(const RuleTable *loaded, int64_t total)
{
	if (total >= 1 && total <= loaded->sides)
		return &loaded->effects[loaded->row_of_face[total]];
	const Row *row = table_row(loaded->table, total);
	return row ? &loaded->effects[row - loaded->table->rows] : NULL;
}

/* ---- The rules in force ---- */

enum { MAX_OPENINGS = 9, MOST_WARNINGS = 3 };

/* A plan that is offered before the first turn. */
typedef struct {
	Span name, title;
	Span orders; /* with ';' between them */
	Origin origin;
} Opening;

/* A part of the scenario, and the line that declares it. */
typedef struct {
	Record record;
	Origin origin;
} Declaration;

typedef struct Rules {
	Book book;
	Settings set;
	MusterSettings muster;
	RuleTable tables[TABLE_SLOTS]; /* those of the house rules; see rules_table */
	RuleTable *fight_columns;      /* from the worst odds to the best; a plain table is one */
	int fight_column_count;

	int declaration_count;
	Declaration *declarations;
	Scenario scenario;                           /* as declared, on no particular board */
	RuleTable event_tables[MAX_TRIGGERS];        /* as its triggers are ordered */
	RuleTable strength_tables[MAX_MARKER_KINDS]; /* as its markers are; a patrol has none */
	int opening_count;
	Opening openings[MAX_OPENINGS];

	struct Rules *earlier; /* that these have replaced in mid-game, for their owner to free */

	int warning_count;
	Error warnings[MOST_WARNINGS];
} Rules;

/* Rules files, the later over the earlier. They must outlive it; free it even on failure. */
bool rules_load_files(Rules *rules, const Source *files, int count, Error *error);

/*
 * The rules that a log carries, over the scenario that it has mustered, if any. A saved game must
 * open, so what is senseless but can be played is only a warning.
 */
bool rules_load_carried(Rules *rules, Source carried, const Scenario *mustered, Error *error);

/* The house rules' table, or else ours. Some tables of names have neither, and so no `table`. */
const RuleTable *rules_table(const Rules *rules, TableId id);

/* Loads one of the tables that most games do not need, if the rules have it. */
bool rules_load_table(Rules *rules, TableId id, Error *error);

/* Steps through every part of every row of the event tables. Begin with a zeroed one. */
typedef struct {
	int table; /* an index into the triggers */
	size_t row;
	const Effects *part;
} EventCursor;

bool next_event_part(const Rules *rules, EventCursor *cursor);

/* Those of one kind: for (const Declaration *line = NULL; (line = next_declared(..., line));). */
const Declaration *next_declared(const Rules *rules, Kind kind, const Declaration *previous);

/* NULL if there is none. */
const Opening *opening_named(const Rules *rules, Span name);

/* Keeps a warning, if there is room for it. */
void rules_warn(Rules *rules, const Error *warning);
void rules_free(Rules *rules);

/* The scenario's table for a trigger or a kind of marker; NULL if the rules lack it. */
const RuleTable *rules_event_table(const Rules *rules, Span trigger);
const RuleTable *rules_strength_table(const Rules *rules, Span marker);

/* Minutes after midnight at the start of a turn. */
int settings_clock(const Settings *set, int turn);

/* The day on which it begins, from 1. */
int settings_day(const Settings *set, int turn);

/* These are the player's words, and may hold anything but a control code. */
typedef struct {
	Span title;
	Span our_side;   /* an adjective: "Union" */
	Span enemy_side; /* "Confederate" */
	Colour our_colour, enemy_colour;
} Titles;

/* The result points into the book's sources. */
Titles titles_of(const Book *book);

/* ---- Campaigns ---- */

enum { MAX_DAYS = 16, MAX_SECTIONS = 96 };

/* Rules files cut at their `set day-NAME` lines. With no such line, there are no days. */
typedef struct {
	int day_count;
	struct CampaignDay {
		DayRecord record; /* its name, and what follows it */
		Span scenario;    /* a built-in one, under the day's own rules */
		Origin origin;
	} days[MAX_DAYS];
	int section_count;
	struct Section {
		Source text;
		int day; /* or -1 for every day */
	} sections[MAX_SECTIONS];
	Buffer text; /* all of it as one file, for a log to carry */
	Arena arena;
} Campaign;

/* The files must outlive the campaign; free it even on failure. */
bool campaign_read(Campaign *campaign, const Source *files, int count, Error *error);
void campaign_free(Campaign *campaign);

/* The index of a day, or -1. */
int campaign_day(const Campaign *campaign, Span name);

/* The rules files for one day. Returns how many. */
int campaign_rules(const Campaign *campaign, int day, Source files[MAX_SECTIONS + 1]);

/* ---- The scenarios that are compiled in ---- */

typedef struct {
	Span name;
	Span summary; /* its opening comment line */
	Source source;
	Span own_rules; /* what it lays over the built-in rules: all of its source, or nothing */
} BuiltinScenario;

/* The first is the one that plain muster gives. False if there are not so many. */
bool builtin_scenario(int index, BuiltinScenario *scenario);
bool builtin_scenario_named(Span name, BuiltinScenario *scenario, Error *error);

/* Whether the text lies in the built-in rules, and not in a scenario's or a player's. */
bool is_builtin_text(Span text);

#endif
