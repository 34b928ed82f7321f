/*
 * A rules file, read and checked. It gives a Scenario, which is the board and all that is fixed for
 * a whole game, and which the muster writes into the log; and it gives the Settings and tables that
 * are looked up as the game goes on. Nothing here knows where any troops stand.
 */
#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "log/log.h"
#include "table/table.h"

/* ---- The board ---- */

enum { STANDARD_COLUMNS = 8, STANDARD_ROWS = 4 };

/* What a square can hold. Of two BRIDGE_SITEs, one has the bridge. */
typedef enum { LAND, FORD_SITE, BRIDGE_SITE, PLAIN_RIVER } Site;

typedef struct {
	int columns, rows;
	Entries entries;
	bool has_river;
	int river_column;                   /* 0 if there is none */
	Site sites[MAX_ROWS + 2];           /* of that column, by row */
	int bridge_rows[2];                 /* from the north; 0 for none */
	int north_ford_row, south_ford_row; /* the same row if there is one ford; 0 if none */
} Board;

/* Entries and crossings that are not given follow the standard pattern. */
Board board_make(const GameRecord *game);

/* Whether its river, crossings and entries lie on the board. If not, `setting` names the one at
 * fault. */
bool board_check_layout(const GameRecord *game, const char **setting, Error *error);

static inline bool board_has(const Board *board, Square square)
{
	int column = square_column(square);
	int row = square_row(square);
	return column >= 1 && column <= board->columns && row >= 1 && row <= board->rows;
}

static inline bool board_is_river(const Board *board, Square square)
{
	return board->has_river && square_column(square) == board->river_column;
}

static inline Square board_river_square(const Board *board, int row)
{
	return square_at(board->river_column, row);
}

/* A river down the last column has a road along its far bank. One in mid-board has none. */
static inline bool board_has_far_road(const Board *board)
{
	return board->has_river && board->river_column == board->columns;
}

/* The edge of the board by which troops come on at an entry. */
Compass board_entry_edge(const Board *board, Square entry);

/* Where they then stand: from the east, on the far bank of a river down the last column. */
Location board_entry_location(const Board *board, Square entry);

/* The centre line lies between this row and the next. */
static inline int board_upper_middle(const Board *board)
{
	return board->rows / 2;
}

static inline Site board_site(const Board *board, Square square)
{
	return board_is_river(board, square) ? board->sites[square_row(square)] : LAND;
}

/* The squares along one edge. */
Area board_edge(const Board *board, Compass edge);

bool board_in_bridge_rows(const Board *board, Square square);

/* North or south: toward the bridge, or where that says nothing, toward the centre line. */
Compass board_toward_centre(const Board *board, Square square);

/* NOWHERE if the bridge has only the one. */
Square board_other_bridge_site(const Board *board, Square site);

/* The way that comes into a square from off the board, if any. */
Way board_entry_way(const Board *board, Square square);

/* The crossing that an entry leads to: the bridge by road, and the nearer ford by trail; or
 * whichever there is. NO_GOAL if there is none. */
Goal board_natural_crossing(const Board *board, Square entry);

/* The square of a ford, a bridge with one site, or a square goal; NOWHERE for any that the board
 * does not place. */
Square board_goal_square(const Board *board, Goal goal);

/* Each refuses what the board lacks, and says what it has. */
bool board_check_square(const Board *board, Square square, Error *error);
bool board_check_location(const Board *board, Location location, Error *error);
bool board_check_site(const Board *board, Square square, Site site, Error *error);
bool board_check_entry(const Board *board, Square square, Error *error);

/* ---- What is declared ---- */

enum {
	MAX_TYPES = 12, /* the first of which are the plain ones, in the order of their arms */
	MAX_FEATURES = 8,
	MAX_PLACES = 16,
	MAX_WAYS = 12,
	MAX_MARKER_KINDS = 12,
	MAX_MARKER_GOALS = 8,
	MAX_TRIGGERS = 32,
	MAX_OBJECTIVES = 6
};

typedef struct {
	Span name; /* empty unless it is one of ours */
	Board board;
	Compass exit; /* the edge by which our units leave */
	bool objective_is_implied;

	int word_count, type_count, feature_count, place_count, way_count;
	int marker_count, trigger_count, objective_count;
	Wording words[NOUN_COUNT];
	UnitType types[MAX_TYPES];
	Feature features[MAX_FEATURES];
	Place places[MAX_PLACES];
	KnownWay ways[MAX_WAYS];
	MarkerKind markers[MAX_MARKER_KINDS];
	Trigger triggers[MAX_TRIGGERS];
	Objective objectives[MAX_OBJECTIVES];
} Scenario;

/* `scenario` must be zeroed. */
void scenario_begin(Scenario *scenario, Board board);

/* The index of the declaration of that kind and name, or -1. */
int scenario_find(const Scenario *scenario, Kind kind, Span name);

/* Whether there is one; if not, the error names the nearest, or says how to declare it. */
bool scenario_need(const Scenario *scenario, Kind kind, Span name, Error *error);

bool scenario_check_room(const Scenario *scenario, const Record *declaration, Error *error);

/* Adds a declaration for which there is room, or replaces the one of its name. */
void scenario_declare(Scenario *scenario, const Record *declaration);

/* Whether it has this declaration, just as written. */
bool scenario_has(const Scenario *scenario, const Record *declaration);

/* The kind of record that a `set KIND-NAME` line declares, or KIND_NONE for a plain setting. */
Kind declared_kind(Span setting_name);

/* Reads the form alone. "none" withdraws a declaration, and gives a record of KIND_NONE. */
bool declaration_read(const Setting *setting, Record *record, Error *error);

/* The scenario's word for `count` of something. It has '_' for a blank. */
Span scenario_noun(const Scenario *scenario, Noun noun, int count);

static inline int plain_type(Arm arm)
{
	return (int)arm - FOOT;
}

/* The index of the type that a unit record gives, or -1. */
int mustered_type(const Scenario *scenario, const UnitRecord *unit);

/* Whether a list with commas, such as an objective's `of`, holds the name. */
bool list_has(Span list, Span name);

/* The places that every board has: an edge ("east-edge"), or with a river, one of its crossings. */
Compass place_edge(Span name);
GoalKind place_crossing(Span name);

/*
 * Checks a declaration against those before it. On failure `culprit` is the word at fault, if one
 * is, so that the caller can point at it.
 */
bool scenario_check(const Scenario *scenario, const Record *declaration, Span *culprit,
                    Error *error);

/* A declared place, an edge, or a crossing of the river. */
bool scenario_check_place(const Scenario *scenario, Span name, Error *error);
bool scenario_check_goal(const Scenario *scenario, Goal goal, Error *error);

/* An area may name whole columns, and is then cut to the board. */
bool board_check_area(const Board *board, const Area *area, Error *error);
Area board_clip(const Board *board, Area area);

/* ---- Settings ---- */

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

	bool ask_at_forks;
	int ask_above, ask_within;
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

	/* A scenario names its own tables of these two kinds. */
	TABLE_OF_EVENTS = TABLE_COUNT,
	TABLE_OF_STRENGTHS
} TableId;

typedef enum { STANDS, REROLL_ALWAYS, REROLL_AT_CROSSING } Reroll;

/* What a way that is heading east does. The first four match Compass. */
typedef enum { NO_VEER, VEER_EAST, VEER_SOUTH, VEER_NORTH, VEER_EITHER, VEER_FORK } Veer;

typedef struct {
	Veer veer;
	Hand field, hill;
	bool trail_ends;
} BendEffects;

typedef struct {
	River river;
	Maybe if_known; /* the face to read instead, once the other bridge square is known */
} RiverEffects;

typedef struct {
	bool none;
	Troops troops;
	int field_infantry;
	Maybe range;
	Ambush ambush;
	bool unmodified; /* a strike that only the bare die brings */
} ContactEffects;

typedef struct {
	FollowupRecord record;
	bool copy_first;
} FollowupEffects;

typedef struct {
	EventRecord record; /* the part that is copied as it stands */
	Span at;            /* a place or some squares, of which a die picks one */
	Span of;            /* the types of unit that the loss or delay may fall on */
	Span marker;
	int arrives; /* turns for which the marker is only dust */
	Troops troops;
	Span finds; /* a hidden place */
	Span then;  /* a table to roll next */
} EventEffects;

typedef struct {
	const Row *row;
	Reroll reroll;
	bool once;
	union {
		BendEffects bend;
		Hand side;
		Meeting meeting;
		RiverEffects crossing;
		BridgeState fire;
		ContactEffects contact;
		FollowupEffects followup;
		FightRecord fight;
		UnitRecord unit;
		TacticsRecord tactics;
		EventEffects event;
	};
} Effects;

/* A table, with the effects of each of its rows. */
typedef struct {
	const Table *table;
	Effects *effects;
	const char *die;   /* as a record's dice field names it */
	bool needs_no_die; /* a scenario's table of one row, which is a plain statement */

	/* A plain die of a few sides is looked up at once. For any other, `sides` is 0. */
	int sides;
	unsigned char row_of_face[MOST_SHARED_SIDES + 1];
} RuleTable;

extern const Words table_words;

/* The caller frees `effects`, even after a failure. */
bool rule_table_load(RuleTable *loaded, TableId id, const Table *table, Error *error);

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

typedef struct {
	Book book;
	Settings set;
	MusterSettings muster;
	RuleTable tables[TABLE_COUNT];

	int declaration_count;
	Declaration *declarations;
	Scenario scenario;                    /* as declared, on no particular board */
	RuleTable event_tables[MAX_TRIGGERS]; /* as its triggers are ordered */
	RuleTable
		strength_tables[MAX_MARKER_KINDS]; /* as its markers are; with no table for a patrol */
	int opening_count;
	Opening openings[MAX_OPENINGS];

	int warning_count;
	Error warnings[MOST_WARNINGS];
} Rules;

/*
 * Rules files, the later over the earlier. They must outlive the result; free it even on failure.
 */
bool rules_load_files(Rules *rules, const Source *files, int count, Error *error);

/*
 * The rules that a log carries, over the scenario that it has mustered, if any. A saved game must
 * open, so what is senseless but can be played is only a warning.
 */
bool rules_load_carried(Rules *rules, Source carried, const Scenario *mustered, Error *error);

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
