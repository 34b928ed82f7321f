/* A unit's next step: toward its brigade's goal, and so as to keep the column together. */
#include "rules/internal.h"

/* One unit, and what it goes by. */
typedef struct {
	Umpire *umpire;
	const Position *position;
	const Brigade *brigade;
	const Unit *unit;
} Mover;

static Intent held(Holdup why)
{
	return (Intent){.holdup = why};
}

enum { SCOUTS_DETOUR_TURNS = 3 }; /* they go so much further out of their way to avoid him */

bool stops_scouts(const Umpire *umpire, Square square)
{
	const Force *force = force_at(umpire->position, square);
	return force->holds_crossing || troops_count(force->troops) > umpire->set.scouts_pass;
}

/* Whether the unit is of scouts who would only fall back from that square. */
static bool is_watched(const Mover *mover, Square square)
{
	return mover->brigade->scouts && square != mover->unit->location.square &&
	       stops_scouts(mover->umpire, square) && !has_fighters(mover->position, square);
}

static Intent step_toward(const Mover *mover, Compass heading)
{
	Link link = link_from(mover->position, mover->unit->location, heading);
	if (is_watched(mover, link.to.square))
		return held(HELD_WATCHING);
	if (!link_is_open(mover->position, link, !unit_is_regiment(mover->unit)))
		return held(is_crossing_going(link.by) ? HELD_NO_CROSSING : HELD_NO_ROUTE);
	return (Intent){NO_HOLDUP, link.to, link.by};
}

/* A brigade that withdraws and is sent elsewhere goes round that enemy, for as long as he stays. */
static Square square_to_avoid(const Mover *mover)
{
	const Brigade *brigade = mover->brigade;
	bool avoids = brigade->withdrew_from &&
	              (brigade->scouts || brigade->rerouted_turn >= brigade->withdrew_turn) &&
	              has_enemy(mover->position, brigade->withdrew_from);
	return avoids ? brigade->withdrew_from : NOWHERE;
}

/* The way that others have gone, if it leads there nearly straight over clear, easy ground. */
static Compass track_to(const Mover *mover, const Journey *journey)
{
	const Ground *ground = mover->position->ground;
	Square start = mover->unit->location.square, end = journey->target.square, at = start;
	for (int steps = square_distance(start, end) + 2; steps && ground[at].track; steps--) {
		if (is_in_river(mover->position, at) ||
		    (!unit_is_regiment(mover->unit) && !ground[at].way[ground[at].track]))
			break;
		at = square_toward(at, ground[at].track);
		if (at == end)
			return ground[start].track;
		if (ground[at].force || ground[at].features || at == journey->avoid)
			break;
	}
	return NO_COMPASS;
}

/* Known ground and the unit's own bank are given up, in that order, rather than have no route. */
static Intent travel(const Mover *mover, Journey *journey)
{
	Umpire *umpire = mover->umpire;
	const StepTimes *times = &umpire->times[mover->unit->type];
	Location from = mover->unit->location;
	journey->avoid = square_to_avoid(mover);
	journey->enemy_toll =
		umpire->set.time_enemy + (mover->brigade->scouts ? SCOUTS_DETOUR_TURNS : 0);
	/* Tracks to the river may end at a ford that wheels cannot use. */
	bool may_be_barred = !journey->keeps_to_bank && !unit_is_regiment(mover->unit);
	Compass heading = journey->explores || may_be_barred ? NO_COMPASS : track_to(mover, journey);
	if (heading)
		return step_toward(mover, heading);
	for (;;) {
		Route route = route_find(&umpire->atlas, mover->position, times, journey, from);
		if (!journey->explores && route.turns >= (journey->avoid ? AVOIDED_TURNS : NO_ROUTE))
			journey->explores = true;
		else if (journey->keeps_to_bank && route.turns == NO_ROUTE)
			journey->keeps_to_bank = false;
		else if (route.step_count)
			return step_toward(mover, route.first_steps[0]);
		else
			return held(route.turns == NO_ROUTE ? HELD_NO_ROUTE : HELD_AT_GOAL);
	}
}

/* Unless it explores, it goes by known ground if there is a route over that. */
static Intent travel_to(const Mover *mover, Location target, bool explores)
{
	const Board *board = &mover->position->scenario.board;
	bool keeps_to_bank = river_side(board, target) == river_side(board, mover->unit->location);
	return travel(mover, &(Journey){target, .explores = explores, .keeps_to_bank = keeps_to_bank});
}

/* Of a river square, the nearer bank will do. */
static Intent make_for_square(const Mover *mover, Square square)
{
	const Board *board = &mover->position->scenario.board;
	return travel_to(
		mover, location_facing(board, square, river_side(board, mover->unit->location)), true);
}

/* Where any of it lies on the unit's side of the river, it does not cross. */
static Intent make_for_any(const Mover *mover, const Destination *targets)
{
	return travel(mover, &(Journey){.targets = targets, .explores = true, .keeps_to_bank = true});
}

static Intent leave_board(const Mover *mover)
{
	Link link = link_from(mover->position, mover->unit->location, mover->position->scenario.exit);
	bool is_at_edge = !mover->position->scenario.exit_place.length;
	return (Intent){NO_HOLDUP, (Location){.presence = FORMED}, is_at_edge ? link.by : BY_ROAD};
}

static Intent make_for_exit(const Mover *mover)
{
	const Position *position = mover->position;
	const Board *board = &position->scenario.board;
	Location here = mover->unit->location;
	if (here.bank == FAR_BANK && board_has_far_road(board) &&
	    !position->scenario.exit_place.length && position->scenario.exit != WEST)
		return link_from(position, here, position->scenario.exit).to.square
		           ? step_toward(mover, position->scenario.exit)
		           : leave_board(mover);
	Destination exit = exit_destination(position);
	return destination_has(board, &exit, here) ? leave_board(mover) : make_for_any(mover, &exit);
}

/* Troops who are there to deny him a place stand at a crossing. Any others go over it. */
static Intent make_for_crossing(const Mover *mover, Square crossing, bool explores)
{
	const Position *position = mover->position;
	Location approach = location_on(crossing, position->home_bank);
	if (!crossing)
		return held(HELD_NO_CROSSING);
	if (!location_equal(mover->unit->location, approach))
		return travel_to(mover, approach, explores);
	if (is_defence(&position->scenario) || mover->brigade->scouts)
		return held(HELD_AT_GOAL);
	return step_toward(mover, position->home_bank == NEAR_BANK ? EAST : WEST);
}

/* For the rest of a column whose head has crossed the river, or left the board. */
static Intent follow_over(const Mover *mover)
{
	const Position *position = mover->position;
	Square square = mover->brigade->crossing;
	if (mover->brigade->goal.kind != GOAL_EXIT)
		return make_for_crossing(mover, square, false);
	const Board *board = &position->scenario.board;
	Bank side = position->scenario.exit_place.length ? river_side(board, mover->unit->location)
	                                                 : exit_destination(position).side;
	Location last = location_facing(board, square, side);
	return location_equal(mover->unit->location, last) ? leave_board(mover)
	                                                   : travel_to(mover, last, false);
}

/* Whether a unit has wheels that its brigade's crossing will not take. */
static inline bool crossing_bars_wheels(const Mover *mover, const Unit *unit)
{
	Goal goal = mover->brigade->goal;
	return !unit_is_regiment(unit) && goal_is_crossing(goal) &&
	       mover->position->ground[goal_square(mover->position, goal)].river.bars_guns &&
	       !is_defence(&mover->position->scenario);
}

/* Whether a column is on its way to a crossing that nobody has seen. */
static bool is_crossing_being_sought(const Position *position)
{
	for (int i = 0; i < position->brigade_count; i++) {
		const Brigade *brigade = &position->brigades[i];
		Square crossing = goal_square(position, brigade->goal);
		if (goal_is_crossing(brigade->goal) && !brigade->holds && !brigade->awaited &&
		    brigade_leader(brigade) && !(crossing && position->ground[crossing].known))
			return true;
	}
	return false;
}

/* They go to one that is known, and open if any is. With none, they wait, and at last look too. */
static Intent find_crossing_for_wheels(const Mover *mover)
{
	const Position *position = mover->position;
	const Board *board = &position->scenario.board;
	Destination known = {.on_one_side = true, .side = position->home_bank}, unknown = known;
	Area unguarded = {0};
	for (int row = 1; row <= board->rows; row++) {
		Square square = board_river_square(board, row);
		if (passage_at(position, square, true))
			area_add(position->ground[square].known ? &known.squares : &unknown.squares, square);
		if (area_has(&known.squares, square) && !has_enemy(position, square))
			area_add(&unguarded, square);
	}
	if (area_next(&unguarded, NOWHERE))
		known.squares = unguarded;
	bool knows_any = area_next(&known.squares, NOWHERE);
	if (!knows_any && is_crossing_being_sought(position))
		return held(HELD_NO_CROSSING);
	if (destination_has(board, &known, mover->unit->location))
		return make_for_crossing(mover, mover->unit->location.square, false);
	Intent intent = make_for_any(mover, knows_any ? &known : &unknown);
	return intent.holdup ? held(HELD_NO_CROSSING) : intent;
}

/*
 * A rolled road is sure to lead on to the bridge or the far edge, which no guess at unknown ground
 * is. So it is followed, unless what is known of it is blocked or slow.
 */
static Compass road_ahead(const Mover *mover)
{
	const Position *position = mover->position;
	Square here = mover->unit->location.square, avoid = square_to_avoid(mover), ahead = here;
	Compass heading = position->ground[here].road_exit;
	Compass last = heading;
	for (int steps = 0; position->ground[ahead].road_exit; steps++) {
		last = position->ground[ahead].road_exit;
		ahead = square_toward(ahead, last);
		const Ground *ground = &position->ground[ahead];
		if (ahead == avoid || ground->delay || ground->is_impassable || steps == MAX_SQUARES)
			return NO_COMPASS;
	}
	const Board *board = &position->scenario.board;
	if (!board_has(board, ahead) && last != forward_of(board))
		return NO_COMPASS;
	/* A route from a site with no bridge may cross the road, which would lead back there. */
	Square behind = mover->unit->came_from.square;
	if (position->ground[ahead].river.state == ABSENT && behind &&
	    square_toward(behind, position->ground[behind].road_exit) != here)
		return NO_COMPASS;
	bool goes_on = !position->ground[ahead].is_mapped || board_is_river(board, ahead);
	return goes_on && board_has(board, square_toward(here, heading)) ? heading : NO_COMPASS;
}

static Intent seek_bridge(const Mover *mover)
{
	const Position *position = mover->position;
	Compass road = road_ahead(mover);
	if (road)
		return step_toward(mover, road);
	if (position->bridge)
		return make_for_crossing(mover, position->bridge, true);
	Area sites = crossing_area(position, GOAL_BRIDGE);
	return make_for_any(mover, &(Destination){sites, true, position->home_bank});
}

static Intent seek_exit(const Mover *mover)
{
	const Scenario *scenario = &mover->position->scenario;
	bool road_leads_there = !scenario->board.has_river && !scenario->exit_place.length &&
	                        scenario->exit == forward_of(&scenario->board);
	Compass road = road_leads_there ? road_ahead(mover) : NO_COMPASS;
	return road ? step_toward(mover, road) : make_for_exit(mover);
}

/* The nearest enemy that can be got at; with none known, the nearest ground not yet seen. */
static Intent seek_enemy(const Mover *mover)
{
	const Position *position = mover->position;
	const Board *board = &position->scenario.board;
	Destination enemy = {0}, unseen = {.squares = board_edge(board, NO_COMPASS)};
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (holds_ground(position, force) && (!position->fog || !is_marker(force)) &&
		    (!board_is_river(board, force->location.square) ||
		     can_reach(position, force, river_side(board, mover->unit->location))))
			area_add(&enemy.squares, force->location.square);
	if (area_next(&enemy.squares, NOWHERE))
		return make_for_any(mover, &enemy);
	for (Square square = NOWHERE; (square = area_next(&unseen.squares, square));)
		if (position->ground[square].is_scouted)
			area_remove(&unseen.squares, square);
	return make_for_any(mover, &unseen);
}

/* Where the brigade's wagons are attacked with nobody screening them; or NO_LOCATION. */
static Location wagons_in_trouble(const Position *position, const Brigade *brigade)
{
	for (const Unit *unit = NULL; brigade && (unit = next_in_brigade(brigade, unit));) {
		const Force *enemy = force_at(position, unit->location.square);
		if (unit->arm == WAGONS && unit_on_board(unit) && unit_is_in_column(brigade, unit) &&
		    location_equal(unit->location, enemy->location) && !enemy->fight.screen.brigade)
			return unit->location;
	}
	return NO_LOCATION;
}

/* Of brigades that escort one another in a ring, the first stands still, or all would go round. */
static bool is_first_of_ring(const Position *position, int number)
{
	const Brigade *brigade = position_brigade(position, number);
	for (int links = 0; brigade && brigade->goal.brigade > number && links < MAX_BRIGADES; links++)
		brigade = position_brigade(position, brigade->goal.brigade);
	return brigade && brigade->goal.brigade == number;
}

/* An escort keeps with the other brigade's last wagons, unless others are attacked. */
static Intent escort(const Mover *mover)
{
	const Position *position = mover->position;
	const Brigade *other = position_brigade(position, mover->brigade->goal.brigade);
	const Unit *last = NULL;
	for (const Unit *unit = NULL; other && (unit = next_in_brigade(other, unit));)
		if (unit_on_board(unit) && unit_is_in_column(other, unit) &&
		    (!last || unit->arm == WAGONS || last->arm != WAGONS))
			last = unit;
	Location trouble = wagons_in_trouble(position, other);
	/* To set out toward a unit that is coming this way would be to pass it. */
	if (!last || is_first_of_ring(position, mover->unit->id.brigade) ||
	    (!trouble.square && location_equal(last->step.to, mover->unit->location)))
		return held(HELD_AT_GOAL);
	/* To follow each newcomer would be to turn back for the next. */
	bool awaits_more = last->arm != WAGONS && brigade_next_to_enter(other);
	Location post = awaits_more ? board_entry_location(&position->scenario.board, other->entry)
	                            : last->location;
	return travel_to(mover, trouble.square ? trouble : post, true);
}

static Intent pursue_goal(const Mover *mover)
{
	Goal goal = mover->brigade->goal;
	switch (goal.kind) {
	case GOAL_BRIDGE:
		return seek_bridge(mover);
	case GOAL_EXIT:
		return seek_exit(mover);
	case GOAL_ENEMY:
		return seek_enemy(mover);
	case GOAL_ESCORT:
		return escort(mover);
	case GOAL_PLACE:
		return make_for_any(mover,
		                    &(Destination){.squares = place_area(mover->position, goal.place)});
	case GOAL_SQUARE:
		return make_for_square(mover, goal.square);
	default:
		return make_for_crossing(mover, goal_square(mover->position, goal), true);
	}
}

/* A square beside the unit is stepped into directly. One that cannot be reached is given up. */
static Intent keep_course(const Mover *mover)
{
	Square here = mover->unit->location.square, detour = mover->brigade->detour;
	if (!detour || detour == here)
		return pursue_goal(mover);
	Compass heading = square_bearing(here, detour);
	Intent intent = heading ? step_toward(mover, heading) : held(HELD_NO_ROUTE);
	if (intent.holdup)
		intent = make_for_square(mover, detour);
	return intent.holdup == HELD_NO_ROUTE ? pursue_goal(mover) : intent;
}

/* ---- Keeping a column together ---- */

bool can_seize(const Position *position, Square square)
{
	return position->ground[square].has_hill && !position->ground[square].seized &&
	       !is_in_river(position, square);
}

static bool has_cause_for_caution(const Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (force->role && force->role != GUARD &&
		    square_distance(force->location.square, square) <= umpire->set.cautious_range)
			return true;
	return !umpire->set.cautious_range;
}

static bool is_stuck(const Mover *leader, const Unit *unit)
{
	Holdup why = unit->step.to.presence
	                 ? NO_HOLDUP
	                 : unit_intent(leader->umpire, leader->brigade, leader->unit, unit).holdup;
	return why == HELD_NO_ROUTE || why == HELD_WATCHING;
}

/* One that is held in a fight or by a closed entry, or cannot come this way, is not awaited. */
static bool tail_is_coming(const Mover *mover)
{
	const Position *position = mover->position;
	for (const Unit *unit = NULL; (unit = next_in_brigade(mover->brigade, unit));) {
		if (unit->location.presence == OFF_BOARD)
			return position->turn > position->ground[mover->brigade->entry].closed_until;
		if (unit_is_in_column(mover->brigade, unit) &&
		    !has_enemy(position, unit->location.square) && !crossing_bars_wheels(mover, unit) &&
		    square_distance(unit->location.square, mover->unit->location.square) > 1 &&
		    !is_stuck(mover, unit))
			return true;
	}
	return false;
}

static Intent follow(const Mover *mover, const Unit *leader)
{
	const Unit *unit = mover->unit;
	Location target = leader->location;
	if (target.square && !mover->position->ground[target.square].known)
		target = leader->came_from;
	if (target.square == NOWHERE || location_equal(target, unit->location))
		return held(HELD_FOR_LEADER);
	Intent intent = travel_to(mover, target, false);

	/* A unit that is ahead of its leader, as a spent one often is, waits to be overtaken. */
	if (intent.holdup || !location_equal(intent.to, unit->came_from) || mover->brigade->closing_up)
		return intent;
	Unit leader_there = *leader;
	leader_there.location = intent.to;
	Intent onward =
		keep_course(&(Mover){mover->umpire, mover->position, mover->brigade, &leader_there});
	return location_equal(onward.to, unit->location) ? held(HELD_FOR_LEADER) : intent;
}

/* Whether the brigade's wagons are still to come up, and none is with the leader or nearly so. */
static bool has_outrun_wagons(const Mover *mover)
{
	const Position *position = mover->position;
	Square here = mover->unit->location.square;
	bool are_coming = false;
	for (const Unit *unit = NULL; (unit = next_in_brigade(mover->brigade, unit));) {
		Mover wagons = {mover->umpire, position, mover->brigade, unit};
		if (unit->arm != WAGONS || !unit_is_in_column(mover->brigade, unit) ||
		    crossing_bars_wheels(mover, unit))
			continue;
		if (unit->location.square == here ||
		    (unit->step.to.square == here && unit->step.ready <= position->turn))
			return false;
		/* Wagons that are ahead of the leader are waiting for him. */
		are_coming |= unit_on_board(unit)
		                  ? unit->step.to.presence || !follow(&wagons, mover->unit).holdup
		                  : position->turn > position->ground[mover->brigade->entry].closed_until;
	}
	return are_coming;
}

static Intent lead(const Mover *mover)
{
	const Brigade *brigade = mover->brigade;
	Square here = mover->unit->location.square;
	if ((brigade->cautious || brigade->seizing) && can_seize(mover->position, here) &&
	    (brigade->seizing || has_cause_for_caution(mover->umpire, here)))
		return held(HELD_SEIZING);
	if (brigade->closing_up && tail_is_coming(mover))
		return held(HELD_FOR_TAIL);
	/* A regiment does not leave its wagons behind, and turns back if they are attacked. */
	if (mover->position->has_wagons && unit_is_regiment(mover->unit) && !brigade->detour) {
		Location trouble = wagons_in_trouble(mover->position, brigade);
		if (trouble.square && trouble.square != here)
			return travel_to(mover, trouble, false);
		if (has_outrun_wagons(mover))
			return held(HELD_FOR_TAIL);
	}
	return keep_course(mover);
}

Intent unit_intent(Umpire *umpire, const Brigade *brigade, const Unit *leader, const Unit *unit)
{
	const Mover *mover = &(Mover){umpire, umpire->position, brigade, unit};
	const Board *board = &mover->position->scenario.board;
	if (unit->location.presence == OFF_BOARD && umpire_moves(mover->position) &&
	    is_watched(mover, brigade->entry))
		return held(HELD_WATCHING);
	if (unit->location.presence == OFF_BOARD)
		return (Intent){NO_HOLDUP, board_entry_location(board, brigade->entry),
		                (Going)board_entry_way(board, brigade->entry)};
	/* One that is over its brigade's crossing goes on alone. */
	if (!unit_is_in_column(brigade, unit))
		return has_aim(&mover->position->scenario, AIM_EXIT) && exit_lies_across(mover->position)
		           ? make_for_exit(mover)
		           : held(HELD_AT_GOAL);
	if (!brigade->detour && crossing_bars_wheels(mover, unit))
		return find_crossing_for_wheels(mover);
	if (!brigade->detour && brigade->crossing)
		return follow_over(mover);
	return unit == leader ? lead(mover) : follow(mover, leader);
}
