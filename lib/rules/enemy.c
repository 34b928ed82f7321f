/* The enemy phase: how each piece moves, looks and is met. */
#include "rules/internal.h"

static inline Record action_by(PieceId id, EnemyAction does, Location where)
{
	Record record = new_record(KIND_ENEMY, NOWHERE, NO_UNIT);
	record.enemy.id = id;
	record.enemy.does = does;
	record.enemy.where = where;
	return record;
}

static void record_action(Umpire *umpire, const Force *piece, EnemyAction does, Report saw)
{
	Record record = action_by(piece->id, does, piece->location);
	record.enemy.saw = saw.square;
	record.enemy.saw_road = saw.on_road;
	umpire_record(umpire, &record, NULL);
}

/* His strength is rolled when it matters: in a fight, or in a place that we were to deny him. */
static bool is_to_be_met(const Position *position, const Force *piece)
{
	if (!is_marker(piece) || !holds_ground(position, piece))
		return false;
	for (int i = 0; i < position->scenario.objective_count; i++)
		if (is_newly_through(position, i, piece))
			return true;
	return is_in_contact(position, piece);
}

/* The piece may have joined another force, or gone, so it is looked for again by its id. */
static void meet_if_in_contact(Umpire *umpire, PieceId id)
{
	const Position *position = umpire->position;
	const Force *marker = position_piece(position, id);
	if (!marker || !is_to_be_met(position, marker))
		return;
	const RuleTable *table = rules_strength_table(umpire->rules, id.kind);
	Record record = action_by(id, MEETS, marker->location);
	Sieve sieve = {.drawn = position->events.strengths_drawn[marker->kind]};
	umpire_begin(umpire, &record);
	const Effects *effects = table ? umpire_roll_table(umpire, table, sieve, &record.roll) : NULL;
	Troops *troops = &record.enemy.troops;
	if (effects)
		*troops = effects->contact.troops;
	if (troops->infantry && umpire->set.lighten_per)
		troops->infantry =
			max_int(1, troops->infantry - position->day.enemy_lost / umpire->set.lighten_per);
	umpire_record(umpire, &record, effects ? effects->row : NULL);
}

static bool any_unit_is_beside(const Position *position, Square square)
{
	int count = position->ground[square].units_here;
	for (Compass point = EAST; point <= WEST; point++)
		count += position->ground[square_toward(square, point)].units_here;
	return count;
}

/* The nearest of our units within so many squares, or NULL. */
static const Unit *nearest_unit(const Position *position, Square square, int within)
{
	const Unit *nearest = NULL;
	if (within <= 1 && !any_unit_is_beside(position, square))
		return NULL;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (unit_on_board(unit) && square_distance(unit->location.square, square) <= within) {
			within = square_distance(unit->location.square, square) - 1;
			nearest = unit;
		}
	}
	return nearest;
}

/* The first time that a raid or an advance comes near, the player should hear of it. */
static int brigade_threatened(const Umpire *umpire, const Force *piece, Square square)
{
	if (piece->threatens || piece->role == PATROL || piece->role == GUARD)
		return 0;
	const Unit *unit = nearest_unit(umpire->position, square, umpire->set.ask_within);
	return unit ? unit->id.brigade : 0;
}

static void finish_move(Umpire *umpire, const Force *piece, Location to, Record *record)
{
	EnemyRecord *action = &record->enemy;
	action->does = MOVES;
	action->where = NO_LOCATION;
	action->from = piece->location;
	action->to = to;
	action->by = link_from(umpire->position, piece->location, link_heading(piece->location, to)).by;
	action->threatens = brigade_threatened(umpire, piece, to.square);
	umpire_record(umpire, record, NULL);
}

/* A trial game cannot put a piece where troops who have been heard from would have reported it. */
static bool would_have_been_seen(const Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; position->is_catching_up && (unit = next_unit(position, unit));)
		if (unit_on_board(unit) && is_fixed(position, brigade_with(position, unit)->heard) &&
		    position->turn >= unit->moved_turn &&
		    square_distance(unit->location.square, square) <= umpire->set.sight)
			return true;
	return false;
}

/* Takes a step, or begins one that takes longer; or with no open link that way, waits. */
static void go(Umpire *umpire, const Force *piece, Compass heading, Record *record)
{
	const Position *position = umpire->position;
	Link link = heading ? link_from(position, piece->location, heading) : (Link){0};
	if (link_is_open(position, link, false) && !would_have_been_seen(umpire, link.to.square)) {
		int turns =
			link_turns(position, &umpire->enemy_times[piece->kind], piece->location, heading);
		if (turns <= 1) {
			finish_move(umpire, piece, link.to, record);
			return;
		}
		record->enemy.does = SETS_OUT;
		record->enemy.toward = link.to;
		record->enemy.by = link.by;
		record->enemy.ready = position->turn + turns - 1;
	}
	record->enemy.threatens = brigade_threatened(umpire, piece, piece->location.square);
	umpire_record(umpire, record, NULL);
}

static Route route_for(Umpire *umpire, const Force *piece, const Destination *targets)
{
	return route_find(&umpire->atlas, umpire->position, &umpire->enemy_times[piece->kind],
	                  &(Journey){.targets = targets, .explores = true}, piece->location);
}

/* By the quickest route, with a die where several are as good. */
static Compass heading_for(Umpire *umpire, const Force *piece, const Destination *targets)
{
	Route route = route_for(umpire, piece, targets);
	return route.step_count ? route.first_steps[umpire_die(umpire, route.step_count) - 1]
	                        : NO_COMPASS;
}

/* He stays put rather than leave by the north or south edge, and is gone by either other. */
static Compass wander(Umpire *umpire, const Force *piece, Record *record)
{
	const Wander *die = &marker_kind_of(umpire->position, piece)->wander;
	Compass heading = die->sides ? (Compass)die->heading[umpire_die(umpire, die->sides) - 1]
	                  : piece->role == PATROL ? WEST
	                                          : NO_COMPASS;
	if ((heading == EAST || heading == WEST) &&
	    !link_from(umpire->position, piece->location, heading).to.square)
		record->enemy.does = LEAVES;
	return heading;
}

static Compass home_of(const Position *position, const Force *patrol)
{
	Compass home = marker_kind_of(position, patrol)->home;
	return home ? home : EAST;
}

/* What comes of where a patrol stands. Returns it, or NULL if it has gone. */
static const Force *patrol_looks(Umpire *umpire, PieceId id)
{
	const Position *position = umpire->position;
	const Force *patrol = position_piece(position, id);
	if (!patrol)
		return NULL;
	Square here = patrol->location.square;
	if (is_under_seized_hill(position, here)) {
		record_action(umpire, patrol, DRIVEN_OFF, (Report){0});
		return NULL;
	}
	int sight = sight_of(marker_kind_of(position, patrol), 1);
	const Unit *unit = patrol->saw ? NULL : nearest_unit(position, here, sight);
	Square seen = unit ? unit->location.square : NOWHERE;
	if (seen)
		record_action(umpire, patrol, SEES_US, (Report){seen, position->ground[seen].has_road});
	if (patrol->saw &&
	    !board_has(&position->scenario.board, square_toward(here, home_of(position, patrol)))) {
		record_action(umpire, patrol, REPORTS, (Report){patrol->saw, patrol->saw_road});
		return NULL;
	}
	return patrol;
}

Location step_by_role(Umpire *umpire, const Force *piece)
{
	umpire_begin(umpire, &(Record){KIND_ENEMY, .enemy.id = piece->id});
	Destination goal = choose_goal(umpire, piece, &(Compass){0});
	Route route = route_for(umpire, piece, &goal);
	return route.step_count ? link_from(umpire->position, piece->location, route.first_steps[0]).to
	                        : NO_LOCATION;
}

/* Whether an advance stands where it was ordered to, at the edge that it would leave by. */
static bool was_sent_off(Umpire *umpire, const Force *piece)
{
	const Board *board = &umpire->position->scenario.board;
	Location to = piece->ordered_to;
	Compass edge = NO_COMPASS;
	if (piece->role != ADVANCE || to.square != piece->location.square ||
	    (to.bank == FAR_BANK && piece->location.bank != FAR_BANK))
		return false;
	Destination goal = choose_goal(umpire, piece, &edge);
	return edge && destination_has(board, &goal, piece->location);
}

/* Orders come first, then a patrol's ride home, and then its role, by which it may leave. */
static Compass choose_heading(Umpire *umpire, const Force *piece, Record *record)
{
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	Location to = piece->ordered_to;
	Compass edge = NO_COMPASS;
	Destination goal = {area_of(to.square), to.bank == FAR_BANK, FAR_BANK};
	umpire_begin(umpire, record);
	if (to.square)
		return heading_for(umpire, piece, &goal);
	if (piece->saw) {
		goal.squares = board_edge(board, home_of(position, piece));
		return heading_for(umpire, piece, &goal);
	}
	goal = choose_goal(umpire, piece, &edge);
	record->enemy.goal = area_nearest(&goal.squares, piece->location.square);
	if (edge && destination_has(board, &goal, piece->location))
		record->enemy.does = LEAVES;
	return record->enemy.goal ? heading_for(umpire, piece, &goal) : wander(umpire, piece, record);
}

/* Where it has set out for, unless that is over a bridge which has burnt since. */
static Square step_in_hand(const Position *position, const Force *piece)
{
	Square toward = piece->toward.square;
	bool is_cut_off = toward == piece->location.square && !passage_at(position, toward, false);
	return is_cut_off ? NOWHERE : toward;
}

static void take_step(Umpire *umpire, const Force *piece)
{
	const Position *position = umpire->position;
	Record record = action_by(piece->id, WAITS, piece->location);
	Square toward = step_in_hand(position, piece);
	if (toward && position->turn >= piece->ready && !would_have_been_seen(umpire, toward))
		finish_move(umpire, piece, piece->toward, &record);
	else if (toward || piece->holds)
		go(umpire, piece, NO_COMPASS, &record);
	else if (was_sent_off(umpire, piece))
		record_action(umpire, piece, LEAVES, (Report){0});
	else
		go(umpire, piece, choose_heading(umpire, piece, &record), &record);
}

static void act(Umpire *umpire, const Force *piece)
{
	PieceId id = piece->id;
	if (piece->role == PATROL) {
		if ((piece = patrol_looks(umpire, id)))
			take_step(umpire, piece);
		patrol_looks(umpire, id);
		return;
	}
	if (!is_engaged(umpire->position, piece) && !is_to_be_met(umpire->position, piece))
		take_step(umpire, piece);
	else if (!is_marker(piece))
		record_action(umpire, piece, WAITS, (Report){0});
	meet_if_in_contact(umpire, id);
}

void place_marker(Umpire *umpire, int kind, Square square, int dust_turns)
{
	const Position *position = umpire->position;
	const MarkerKind *declared = &position->scenario.markers[kind];
	PieceId id = {declared->name, position->events.markers_seen[kind] + 1};
	Record record = action_by(id, APPEARS, (Location){0});
	EnemyRecord *action = &record.enemy;
	if (apply_owed_marker(umpire->position, kind))
		return;
	umpire_begin(umpire, &record);
	if (!square && declared->role == GUARD)
		square = action->goal = guard_goal(umpire, declared, NULL);
	if (!square || count_markers(position) == MAX_MARKERS || id.number > MAX_PIECE_NUMBER ||
	    would_have_been_seen(umpire, square) || is_fixed(position, heard_from(position, square)))
		return;
	Bank side = declared->role == GUARD || is_defence(&position->scenario)
	                ? other_side(position->home_bank)
	                : position->home_bank;
	action->where = location_facing(&position->scenario.board, square, side);
	action->ready = dust_turns ? position->turn + dust_turns : 0;
	umpire_record(umpire, &record, NULL);
	meet_if_in_contact(umpire, id);
}

void place_troops(Umpire *umpire, Square square, Troops troops)
{
	const Position *position = umpire->position;
	const Ground *ground = &position->ground[square];
	Bank side = position->home_bank;
	if (ground->units_here && !units_on_bank(ground, side))
		side = other_side(side);
	PieceId id = has_enemy(position, square)
	                 ? force_at(position, square)->id
	                 : (PieceId){span_of("force"), position->forces_rolled + 1};
	Record record =
		action_by(id, APPEARS, location_facing(&position->scenario.board, square, side));
	record.enemy.troops = troops;
	umpire_record(umpire, &record, NULL);
}

/* On a tabletop, figures may come upon a marker after it has had its move. */
bool is_to_act(const Position *position, const Force *piece)
{
	return piece->turn.to_act ||
	       (player_moves(position) && !position->picture && is_to_be_met(position, piece));
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	/* One that acts may go, or join another, so the search begins again. */
	for (int i = 0; i < position->force_count; i++) {
		if (is_to_act(position, &position->forces[i])) {
			act(umpire, &position->forces[i]);
			i = -1;
		}
	}
}

const Phase enemy_phase = {KIND_ENEMY, true, settle, NULL, NULL};
