/* The log is the state of a game, and this folder replays it into a Position: the scenario, the
 * ground that has been seen, and where every piece stands. Anyone may read a position; only apply()
 * changes it. Nothing here rolls a die or reads a table. A position holds no pointer but names,
 * which point into the log, so a copy is a position of its own. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "world/position.h"

/*
 * The only way in which a position changes. It reads outcomes, never dice or tables, and does not
 * ask whether a move was legal: a player may overrule any result in an editor.
 */

/* Refuses what no game could hold: an unknown unit, a square off the board, two bridges. */
bool apply_check(const Position *position, const Record *record, Error *error);

/* The record must be one that apply_check accepts. */
void apply(Position *position, const Record *record);

/*
 * Makes a picture into a game of its own, for a trial. Its clock goes back to the last turn of
 * which all is known, and what has happened unseen since then is to be played afresh.
 */
void apply_rewind(Position *position);

/* In such a game, whether a marker that an event now brings is one that is on the board already. */
bool apply_owed_marker(Position *position, int kind);

/* Which of a square's counts of records this one adds to. */
static inline size_t counter_of(const Record *record)
{
	bool defends = record->kind == KIND_TACTICS && record->tactics.side == ENEMY_SIDE;
	return defends ? KIND_COUNT : record->kind;
}

/* A turn record does; so does each step of a walk. */
bool record_begins_turn(const Position *position, const Record *record);

/* The facts of a position from which the phases tell what is due. */

/* The kind of record that rolls a square's ground; KIND_NONE for plain river. */
static inline Kind ground_kind(const Position *position, Square square)
{
	static const Kind kinds[PLAIN_RIVER + 1] = {
		[LAND] = KIND_BEND, [FORD_SITE] = KIND_FORD, [BRIDGE_SITE] = KIND_BRIDGE};
	return kinds[board_site(&position->scenario.board, square)];
}

/* The terrain record that an arrival still needs; KIND_NONE if none. */
Kind arrival_need(const Position *position, const Arrival *arrival);

/* The ways that lead into a square and have not been followed there. Returns how many. */
int ways_into(const Position *position, Square square, Arrival ways[COMPASS_SLOTS]);

/* Whether whatever is due in a square has happened already, though we may not know how it went. */
bool is_old_news(const Position *position, Square square);

static inline bool followup_due(const Position *position, const Force *force)
{
	return force->owes_followup && !force->turn.followed_up &&
	       !is_old_news(position, force->location.square);
}

static inline bool has_tactics(const Position *position, const Force *force)
{
	return position->as_printed || (force->turn.tactic[OUR_SIDE] && force->turn.tactic[ENEMY_SIDE]);
}

/* Both sides stand in the square and have not fought this turn. Never so on a tabletop. */
bool fight_due(const Position *position, Square square);

/* The square of a bridge that is burning, or NOWHERE. */
static inline Square burning_bridge(const Position *position)
{
	return position->ground[position->bridge].river.state == BURNING ? position->bridge : NOWHERE;
}

/* Whether the verdict has fallen, or the walk has found its crossing. */
bool is_over(const Position *position);

/* Refuses a log that is a walk, or whose game is over. */
bool check_game_goes_on(const Position *position, Error *error);

/* A walk is a log with no game record: one scout follows the way from where the road enters. */

/* It is over once a crossing has been rolled. */
bool walk_is_over(const Position *position);

/* The scout's next step. False if the walk is over, or waits on a ford or bridge roll. */
bool walk_next(const Position *position, Arrival *step);

/* Where a table record with no square stands, or NOWHERE if the walk has no place for it. */
Square walk_square_for(const Position *position, const Record *record);

/*
 * The board is locations joined by links. A river square is two locations, and its crossing is the
 * link between them, so those who move need know nothing else of a river.
 */

typedef struct {
	Location to; /* NO_LOCATION at the edge of the board */
	Going by;
} Link;

/* The ways that run up and down a river square are on our own bank. */
static inline Going going_in_river(const Position *position, Location from, Compass heading)
{
	const Board *board = &position->scenario.board;
	if (heading == (from.bank == NEAR_BANK ? EAST : WEST))
		return board_site(board, from.square) == BRIDGE_SITE ? BY_BRIDGE : BY_FORD;
	if (from.bank == FAR_BANK && board_has_far_road(board))
		return BY_ROAD;
	bool is_along = heading == NORTH || heading == SOUTH;
	return is_along && from.bank != position->home_bank
	           ? BY_COUNTRY
	           : (Going)position->ground[from.square].way[heading];
}

/* The direction of the link between two locations; NO_COMPASS if they are not neighbours. */
static inline Compass link_heading(Location from, Location to)
{
	if (from.square != to.square || from.bank == to.bank)
		return square_bearing(from.square, to.square);
	return to.bank == FAR_BANK ? EAST : WEST;
}

static inline bool is_crossing_going(Going by)
{
	return by == BY_BRIDGE || by == BY_FORD;
}

/* How likely a crossing is to be there and to bear those who come. The surer is the greater. */
typedef enum { NO_PASSAGE, MAYBE_PASSAGE, SURE_PASSAGE } Passage;

Passage passage_at(const Position *position, Square square, bool wheeled);

/* Whether there is a link that can be taken, as far as is known. */
static inline bool link_is_open(const Position *position, Link link, bool wheeled)
{
	if (!link.to.square || position->ground[link.to.square].is_impassable)
		return false;
	return !is_crossing_going(link.by) ||
	       passage_at(position, link.to.square, wheeled) == SURE_PASSAGE;
}

/* The side of the river that a location lies on. With no river, all is near. */
static inline Bank river_side(const Board *board, Location location)
{
	bool is_east = board->has_river && square_column(location.square) > board->river_column;
	return is_east ? FAR_BANK : location.bank;
}

static inline Bank other_side(Bank side)
{
	return side == NEAR_BANK ? FAR_BANK : NEAR_BANK;
}

/* A square's one location; or of a river square's two, that on the given side. */
static inline Location location_facing(const Board *board, Square square, Bank side)
{
	return location_on(square, board_is_river(board, square) ? side : NEAR_BANK);
}

/* The link that leaves a location in one direction. It may not be open. */
static inline Link link_from(const Position *position, Location from, Compass heading)
{
	const Board *board = &position->scenario.board;
	Square next = square_toward(from.square, heading);
	Going by = board_is_river(board, from.square)
	               ? going_in_river(position, from, heading)
	               : (Going)position->ground[from.square].way[heading];
	if (is_crossing_going(by))
		return (Link){location_on(from.square, other_side(from.bank)), by};
	Location to = location_facing(board, next, river_side(board, from));
	return (Link){board_has(board, next) ? to : NO_LOCATION, by};
}

/* The way that the road is heading as it comes onto the board. */
static inline Compass forward_of(const Board *board)
{
	return compass_opposite(board_entry_edge(board, board->entries.square[0]));
}

/* Whether the river lies between a location and our own bank. */
static inline bool is_across(const Position *position, Location location)
{
	return location.square &&
	       river_side(&position->scenario.board, location) != position->home_bank;
}

/* How far troops have got on their march. With no river, none is ever across. */
typedef enum { NO_STAGE, WAITING, BEFORE_RIVER, ACROSS_RIVER, GONE_BY_EXIT } Stage;

static inline Stage stage_of(const Position *position, Location location)
{
	static const Stage stages[] = {
		[OFF_BOARD] = WAITING, [ON_BOARD] = BEFORE_RIVER, [FORMED] = GONE_BY_EXIT};
	return is_across(position, location) ? ACROSS_RIVER : stages[location.presence];
}

/* Some squares; and of those in the river, the bank that counts, unless either does. */
typedef struct {
	Area squares;
	bool on_one_side;
	Bank side;
} Destination;

bool destination_has(const Board *board, const Destination *destination, Location location);

/* A place. An edge that runs down the river is reached only on its outer bank. */
Destination place_destination(const Position *position, Span name);

/* From where our units may leave the board. A north or south edge is left beyond the river. */
Destination exit_destination(const Position *position);

/* Whether we have to cross the river to get there. */
bool lies_across(const Position *position, const Destination *destination);
bool exit_lies_across(const Position *position);

/* How far each objective has been met. And what that earns. */

/* Whether the objective is about the unit; and whether it counts yet, being in the field. */
bool objective_is_about(const Position *position, const Objective *objective, const Unit *unit);
bool objective_counts(const Position *position, const Objective *objective, const Unit *unit);

/* The first unit that counts and stands in the objective's place, or NULL. */
const Unit *unit_in_place(const Position *position, const Objective *objective);

/* Patrols and dust do not count. */
bool enemy_is_in_place(const Position *position, Span name);

/* As it stands; or as it stood when it was judged. */
Progress objective_progress(const Position *position, int index);

/* Whether we are there to deny him a place, and not to get off the board. */
static inline bool is_defence(const Scenario *scenario)
{
	return has_aim(scenario, AIM_DENY) && !has_aim(scenario, AIM_EXIT);
}

/* Whether a piece stands unopposed in a place that is denied to him, and has yet to be counted. */
bool is_newly_through(const Position *position, int index, const Force *force);

typedef struct {
	Progress progress;
	int victory, draw; /* what `done` must reach for the one, and `nearly` for the other */
	Verdict earned;
	bool closed; /* its deadline has come, or nothing more can be done about it */
} Standing;

Standing standing_of(const Position *position, const Settings *set, int index);

/* Whether any unit that the objective counts is still in play. */
bool anyone_is_left(const Position *position, const Objective *objective);

/* The worst that any objective has earned so far, unless an event has given the verdict. */
Verdict verdict_earned(const Position *position, const Settings *set);

/* How well the day has gone, from 0 to 100. Any victory beats any draw, and that any defeat. */
int score_earned(const Position *position, const Settings *set, Verdict verdict);

/* Reads a log into a position, whole or a record at a time, and checks each record. */

enum { MAX_RULES_BYTES = 1024 * 1024 };

typedef struct {
	Position *position; /* as it stands after the record last read */
	Record record;      /* KIND_NONE for an end record that is not true */
	Span sentence;
	Source log;
	Lines lines;
	bool failed;
	Error warning;     /* of the latest line that cannot be taken at its word; or with no message */
	bool warns_of_end; /* which a later end record that is true makes good */

	Buffer rules;       /* the text of the rule records, each on the line that it has in the log */
	int last_rule_line; /* 0 if there is none */
	size_t rule_bytes;
	Buffer campaign; /* the text of the campaign records */

	/* What the muster wrote, against which the rule lines are checked. */
	Format format;
	int muster_line; /* of the first brigade record, or 0 */
	struct MusteredBrigade {
		BrigadeRecord record;
		Location start;
	} mustered[MAX_BRIGADES];
} Replay;

/* The log's text must outlive the replay. */
void replay_begin(Replay *replay, Source log);
void replay_free(Replay *replay);

/* Reads and applies the next line. False at the end, or with `failed` set. */
bool replay_next(Replay *replay, Error *error);

/* The same, but the caller is to apply the record, once he has looked at it. */
bool replay_peek(Replay *replay, Error *error);

/* Reads all that is left. */
bool replay_all(Replay *replay, Error *error);

/* Reads on to the end of a turn; turn 0 is the muster. A turn that the log lacks is an error. */
bool replay_through_turn(Replay *replay, int turn, Error *error);

/* Refuses a game that can be shown, but not played on. */
bool replay_check_playable(const Replay *replay, Error *error);

/* The rules that a log carries. */

/* The rule lines read so far, as a rules file. */
Source replay_rules(const Replay *replay);

/*
 * Those rules, with a warning for whatever in the log has no effect. A game that cannot be played
 * on gets the built-in rules, if its own will not load. Free them even after a failure.
 */
bool replay_load_rules(const Replay *replay, Rules *rules, Error *error);

/* Adds a rules file to a log as rule records, less the lines that the muster's records replace. */
bool carry_rules(const Position *position, const Rules *rules, Source file, Buffer *log,
                 Error *error);

/* Whether these files are the rules that the log carries. */
bool replay_carries(const Replay *replay, const Source *files, int count);

/* The rules' settings, with the changes that events have made. */
Settings settings_in_force(const Position *position, const Rules *rules);

/* What units, troops and places are called, in the scenario's own words. Each adds to `out`. */

/* A name from a record, with its blanks back. */
void name_add(Span name, Buffer *out);

/* Makes a capital of the letter at `start`, if anything has been added there. */
void name_capitalise(Buffer *out, size_t start);

/* "company" or "companies", as befits the count; and the same after the count itself. */
void name_noun(const Scenario *scenario, Noun noun, int count, Buffer *out);
void name_so_many(const Scenario *scenario, Noun noun, int count, Buffer *out);

/* "9th Illinois", for a list; "Regiment 1/5" if it has no name. */
void name_unit(const Scenario *scenario, const Unit *unit, Buffer *out);

/* "the 9th Illinois", "Battery A": for a sentence. */
void name_the_unit(const Scenario *scenario, const Unit *unit, Buffer *out);
void name_the_brigade(const Position *position, int number, Buffer *out);

/* The same two for a brigade, from its name and number. */
void name_brigade(const Scenario *scenario, Span name, int number, Buffer *out);
void name_the_new_brigade(const Scenario *scenario, Span name, int number, Buffer *out);

/* "regiment", "battery", "tank": what a unit of the type is. */
void name_unit_type(const Scenario *scenario, int type, Buffer *out);

/* "companies", "guns", "wagons": what its strength is counted in. Then the same after the count. */
void name_measure(const Scenario *scenario, int type, int count, Buffer *out);
void name_strength(const Scenario *scenario, const Unit *unit, int count, Buffer *out);

/* "the enemy roll": what is due, for a reader. It is for wording_add. */
const char *name_due(Kind kind);

/* "1 turn", "2 turns" */
void name_count(int count, const char *one, const char *many, Buffer *out);

/* "4 companies, 1 troop of cavalry and 1 gun" */
void name_troops(const Scenario *scenario, Troops troops, Buffer *out);

/* "the enemy patrol", for a marker of this kind; "the enemy" for any other. */
void name_piece(const Scenario *scenario, Span kind, Buffer *out);

/* The same for the first of its kind, and for a later one "the second enemy patrol". */
void name_the_piece(const Scenario *scenario, PieceId id, Buffer *out);

/* "the village", "the east edge" */
void name_place(const Scenario *scenario, Span name, Buffer *out);

/* "marsh", without an article. */
void name_feature(const Feature *feature, Buffer *out);

/* "the bridge", "the north ford", "C2", "the village" */
void name_goal(const Position *position, Goal goal, Buffer *out);

/* "road", "trail", "bridge" */
void name_going(const Scenario *scenario, Going by, Buffer *out);

/* "attack en echelon" */
void name_tactic(Tactic tactic, Buffer *out);

/* "odds +1, river -2": those that count. */
void name_modifiers(const Scenario *scenario, const Modifiers *modifiers, Buffer *out);

/*
 * As buffer_printf, and then "{gun}" becomes the scenario's word for one gun, "{guns}" its plural,
 * and "{Gun}" the word with a capital. So no argument may be a player's text.
 */
void wording_add(const Scenario *scenario, Buffer *out, const char *format, ...) PRINTF_LIKE(3, 4);

/* "Position at 10:20, turn 14 of 36"; "Victory, with 88 of 102 companies formed" */
void caption_add(const Position *position, Buffer *out);

/* "10:20"; or, once the clock has passed midnight, "01:40 on day 2" */
void caption_add_clock(const Position *position, Buffer *out);

#endif
