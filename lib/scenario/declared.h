/* The board, and all that is fixed for a whole game. */
#ifndef SCENARIO_DECLARED_H
#define SCENARIO_DECLARED_H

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
	Site sites[COLUMN_STRIDE];          /* of that column, by row */
	int bridge_rows[2];                 /* from the north; 0 for none */
	int north_ford_row, south_ford_row; /* the same row if there is one ford; 0 if none */
} Board;

/* Entries and crossings that are not given follow the standard pattern. */
Board board_make(const GameRecord *game);

/* Whether its river, crossings and entries lie on the board. If not, `setting` is at fault. */
bool board_check_layout(const GameRecord *game, const char **setting, Error *error);

static inline bool board_has(const Board *board, Square square)
{
	int column = square_column(square), row = square_row(square);
	return column >= 1 && column <= board->columns && row >= 1 && row <= board->rows;
}

static inline bool board_is_river(const Board *board, Square square)
{
	return (square_column(square) == board->river_column) & board->has_river;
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

/* The squares along one edge; or with none, all. */
Area board_edge(const Board *board, Compass edge);

bool board_in_bridge_rows(const Board *board, Square square);

/* North or south: toward the bridge, or where that says nothing, toward the centre line. */
Compass board_toward_centre(const Board *board, Square square);

/* NOWHERE if the bridge has only the one. */
Square board_other_bridge_site(const Board *board, Square site);

/* The way that comes into a square from off the board, if any. */
Way board_entry_way(const Board *board, Square square);

/* Where an entry leads: to the bridge by road, the nearer ford by trail, or whichever there is. */
Goal board_natural_crossing(const Board *board, Square entry);

/* Each refuses what the board lacks, and says what it has. */
bool board_check_square(const Board *board, Square square, Error *error);
bool board_check_location(const Board *board, Location location, Error *error);
bool board_check_site(const Board *board, Square square, Site site, Error *error);
bool board_check_entry(const Board *board, Square square, Error *error);

/* ---- What is declared ---- */

enum {
	MAX_TYPES = 12, /* the first of which are the plain ones, in the order of their arms */
	MAX_COUNTERS = 16,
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
	Compass exit;    /* the edge by which our units leave */
	Span exit_place; /* or, if this is given, the place */
	bool objective_is_implied;
	uint32_t triggers_on[NEVER + 1]; /* for each occasion, a bit for each trigger that has it */

	int word_count, counter_count, type_count, feature_count, place_count, way_count;
	int marker_count, trigger_count, objective_count;
	Wording words[NOUN_COUNT];
	Counter counters[MAX_COUNTERS];
	UnitType types[MAX_TYPES];
	Feature features[MAX_FEATURES];
	Place places[MAX_PLACES];
	KnownWay ways[MAX_WAYS];
	MarkerKind markers[MAX_MARKER_KINDS];
	Trigger triggers[MAX_TRIGGERS];
	Objective objectives[MAX_OBJECTIVES];
} Scenario;

/* Where a struct keeps a list and its count. Offsets and sizes are in bytes. */
typedef struct {
	size_t count, items, item_size, size;
} ListLayout;

#define LIST_IN(owner, count, items) \
	{ \
		offsetof(owner, count), offsetof(owner, items), sizeof(((owner *)0)->items[0]), \
			sizeof(((owner *)0)->items) \
	}

static inline int list_count(const void *owner, const ListLayout *list)
{
	return *(const int *)((const char *)owner + list->count);
}

/* `scenario` must be zeroed. */
void scenario_begin(Scenario *scenario, Board board);

/* The index of the declaration of that kind and name, or -1. */
int scenario_find(const Scenario *scenario, Kind kind, Span name);

/* Whether there is one; if not, the error names the nearest, or says how to declare it. */
bool scenario_need(const Scenario *scenario, Kind kind, Span name, Error *error);

/* The same for a list with commas, which lies within origin.text and may be empty. */
bool scenario_need_all(const Scenario *scenario, Kind kind, Span names, Origin origin,
                       Error *error);

bool scenario_check_room(const Scenario *scenario, const Record *declaration, Error *error);

/* Adds a declaration for which there is room, or replaces the one of its name. */
void scenario_declare(Scenario *scenario, const Record *declaration);

/* Whether it has this declaration, just as written. */
bool scenario_has(const Scenario *scenario, const Record *declaration);

/* The kind of record that a `set KIND-NAME` line declares, or KIND_NONE for a plain setting. */
Kind declared_kind(Span name);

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

/* That of a unit which is given none: foot, or guns for "bty". */
static inline int usual_type(int number)
{
	return plain_type(number == BTY_NUMBER ? GUNS : FOOT);
}

/* Whether a list with commas, such as an objective's `of`, holds the name. */
bool list_has(Span list, Span name);
int list_length(Span list);

bool has_aim(const Scenario *scenario, Aim aim);

/* The places that every board has: an edge ("east-edge"), or with a river, one of its crossings. */
Compass place_edge(Span name);
GoalKind place_crossing(Span name);

/* Checks a declaration against those before it. */
bool scenario_check(const Scenario *scenario, const Record *declaration, Origin origin,
                    Error *error);

/* What a condition may compare, besides counters and numbers. */
typedef enum {
	FIGURE_TURN,
	FIGURE_DAY,
	FIGURE_LOST,
	FIGURE_ENEMY_LOST,
	FIGURE_REPORTS,
	FIGURE_CONTACTS
} Figure;
extern const Words figure_words;

bool scenario_check_condition(const Scenario *scenario, Span condition, Origin origin,
                              Error *error);

/* A declared place, a square, an edge, or a crossing of the river. */
bool scenario_check_place(const Scenario *scenario, Span name, Error *error);
bool scenario_check_goal(const Scenario *scenario, Goal goal, Error *error);

/* An area may name whole columns, and is then cut to the board. */
bool board_check_area(const Board *board, const Area *area, Error *error);
Area board_clip(const Board *board, Area area);

#endif
