/* Whether a scenario's objectives can be met, and what it may say but seldom means. */
#include "rules/internal.h"

/* A type's times where all unknown ground turns out for the best. */
static StepTimes hopeful_times(const Umpire *umpire, int type)
{
	StepTimes times = umpire->times[type];
	times.hopes_for_road = true;
	for (Compass heading = EAST; heading <= WEST; heading++)
		times.unscouted[heading] =
			min_int(times.by[BY_COUNTRY], min_int(times.by[BY_TRAIL], times.by[BY_ROAD]));
	return times;
}

/* Where a brigade may begin: any entry will do for one that is off the board. */
static Area possible_starts(const Board *board, Start start)
{
	Area starts = area_of(start.location.square);
	if (start.road_column)
		return area_between(square_at(start.road_column, 1),
		                    square_at(start.road_column, board->rows));
	for (int i = 0; !start.location.square && i < board->entries.count; i++)
		area_add(&starts, board->entries.square[i]);
	return starts;
}

static int soonest_arrival(const Umpire *umpire, const Objective *objective, const Unit *unit)
{
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	Start start = umpire->rules->muster.brigade[unit->id.brigade - 1].start;
	Area starts = possible_starts(board, start);
	StepTimes times = hopeful_times(umpire, unit->type);
	bool leaves = objective->aim == AIM_EXIT, enters = !start.location.square && !start.road_column;
	Destination goal = leaves ? exit_destination(position)
	                          : (Destination){.squares = place_area(position, objective->place)};
	Atlas atlas;
	atlas.made = 0;
	int soonest = NO_ROUTE;
	for (Square square = NOWHERE; (square = area_next(&starts, square));) {
		Location from = enters ? board_entry_location(board, square)
		                       : location_facing(board, square, start.location.bank);
		Journey journey = {.targets = &goal, .explores = true};
		if (board_has(board, square))
			soonest = min_int(soonest, route_find(&atlas, position, &times, &journey, from).turns);
	}
	return soonest + (enters + leaves) * times.unscouted[EAST];
}

static int greatest_strength(const Rules *rules, const UnitType *type)
{
	const RuleTable *table = rules_table(rules, type->arm == GUNS ? TABLE_BATTERY : TABLE_REGIMENT);
	int most = type->strength.most;
	if (most || type->arm == HORSE || type->arm == WAGONS)
		return most ? most : USUAL_MOST_STRENGTH;
	for (size_t i = 0; i < table->table->row_count; i++)
		most = max_int(most, table->effects[i].unit.companies + table->effects[i].unit.guns);
	return most;
}

static bool has_any_enemy(const Umpire *umpire)
{
	const Rules *rules = umpire->rules;
	const RuleTable *contact = rules_table(rules, TABLE_CONTACT);
	bool any = umpire->set.strike_turn || rules->scenario.marker_count;
	for (size_t i = 0; i < contact->table->row_count; i++)
		any |= troops_count(contact->effects[i].contact.troops) ||
		       contact->effects[i].contact.field_infantry;
	for (EventCursor at = {0}; next_event_part(rules, &at);)
		any |= troops_count(at.part->event.troops) > 0;
	return any;
}

static bool check_objective(const Umpire *umpire, const Objective *objective,
                            bool day_is_overridden, Error *error)
{
	const Position *position = umpire->position;
	int last_turn = objective->by ? objective->by : position->turns;
	int strength = 0, soonest = INT_MAX;
	if (objective->aim != AIM_DENY && objective->draw.under && objective->victory.under &&
	    (int64_t)objective->draw.over * objective->victory.under >
	        (int64_t)objective->victory.over * objective->draw.under)
		return fail(error, "a draw needs more than a victory here; swap the two");
	if (objective->aim == AIM_DESTROY && !has_any_enemy(umpire))
		return fail(error, "no table brings any enemy to destroy; give a row of contact some "
		                   "troops");
	if (objective->aim == AIM_DESTROY || objective->aim == AIM_DENY)
		return !objective->of.length || fail(error, "the enemy has no types; remove of=");
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!objective_is_about(position, objective, unit))
			continue;
		strength += greatest_strength(umpire->rules, unit_type_of(position, unit));
		soonest = objective->aim == AIM_PRESERVE || day_is_overridden
		              ? 0
		              : min_int(soonest, soonest_arrival(umpire, objective, unit));
	}
	if (!strength && objective->of.length)
		return fail(
			error,
			"no unit is %.*s, so this cannot be won; put one in a column, as in 'set column-1 1 2:wagons', or correct of=",
			SPAN_ARG(objective->of));
	if (!strength)
		return fail(error, "only foot and horse count toward victory, and there are none; add some "
		                   "to a column");
	if (is_about_a_place(objective) && objective->victory.given &&
	    objective->victory.over != max_int(1, objective->victory.under))
		return fail(error, "a place is held or it is not; remove victory=");
	if (!objective->victory.under && objective->victory.over > strength)
		return fail(
			error,
			"victory=%d is a count, and at most %d can muster; write a share with its sign, such as 75%%",
			objective->victory.over, strength);
	if (soonest <= last_turn)
		return true;
	if (soonest >= NO_ROUTE)
		return fail(error, "no route leads there; add a crossing, or clear the ground in between");
	return fail(
		error,
		"no route can get there by turn %d, for the quickest takes %d turns; allow more, or start nearer",
		last_turn, soonest);
}

/*
 * Whether the day is long enough to cross the river, in a scenario that declares no objective. It
 * is only for a warning, and passes a game with no declarations or stances, since scripts muster
 * short ones on purpose.
 */
static bool check_crossing_in_time(const Umpire *umpire, bool day_is_overridden, Error *error)
{
	const Position *position = umpire->position;
	const Scenario *scenario = &position->scenario;
	return !scenario->objective_is_implied || !scenario->board.has_river ||
	       !(umpire->rules->declaration_count || umpire->set.stances) || player_moves(position) ||
	       check_objective(umpire, scenario->objectives, false, error) ||
	       blame_setting(umpire->rules, day_is_overridden ? "" : "turns", 0, error);
}

bool check_objectives(const Umpire *umpire, bool day_is_overridden, Error *error)
{
	const Rules *rules = umpire->rules;
	const Position *position = umpire->position;
	const Objective *implied =
		position->scenario.objective_is_implied ? position->scenario.objectives : NULL;
	if (implied && !check_objective(umpire, implied, true, error))
		return blame_setting(rules, "column", 1, error);
	if (implied)
		return day_is_overridden || player_moves(position) || position->scenario.board.has_river ||
		       check_objective(umpire, implied, false, error) ||
		       blame_setting(rules, "turns time-road board river", 0, error);
	for (const Declaration *line = NULL; (line = next_declared(rules, KIND_OBJECTIVE, line));) {
		const Objective *objective = &line->record.objective;
		if (!day_is_overridden && objective->by > position->turns)
			return fail_at(
				error, line->origin, objective->name.at,
				"the day ends in turn %d, before this deadline; lower by=, or raise 'set turns'",
				position->turns);
		if (!check_objective(umpire, objective, day_is_overridden, error))
			return fail_here(error, line->origin,
			                 objective->of.length ? objective->of.at : objective->name.at);
	}
	return true;
}

bool check_nothing_is_won(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	for (const Declaration *line = NULL; (line = next_declared(rules, KIND_OBJECTIVE, line));) {
		Span name = line->record.declared;
		int index = scenario_find(&umpire->position->scenario, KIND_OBJECTIVE, name);
		if (line->record.objective.aim == AIM_TAKE &&
		    objective_standing(umpire, index).earned == VICTORY)
			return fail_at(
				error, line->origin, name.at,
				"our troops are there already; start them elsewhere, or write hold for take");
	}
	return true;
}

/* Each is tried on a copy of the position, with nobody listening. */
bool check_openings(Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	if (!rules->opening_count || player_moves(umpire->position))
		return true;
	Umpire trial = {0};
	Position *copy = position_new();
	bool sound = true;
	for (int i = 0; sound && i < rules->opening_count; i++) {
		position_copy(copy, umpire->position);
		umpire_attach(&trial, rules, copy);
		sound = give_order(&trial, &(Order){.opening = rules->openings[i].name}, error);
	}
	position_free(copy);
	error->blame = BAD_INPUT;
	return sound;
}

/* ---- Likely slips ---- */

static int steps_between(const Area *from, const Area *to)
{
	int least = INT_MAX;
	for (Square square = NOWHERE; (square = area_next(from, square));)
		least = min_int(least, square_distance(square, area_nearest(to, square)));
	return least;
}

/* To hold a place until it is too late for the exit is no error: a garrison might be left. */
static bool check_hold_leaves_time(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	const Position *position = umpire->position;
	const Declaration *hold = NULL;
	for (int i = 0; i < rules->muster.brigades; i++)
		if (rules->muster.brigade[i].goal.kind)
			return true;
	for (const Declaration *line = NULL; (line = next_declared(rules, KIND_OBJECTIVE, line));) {
		const Objective *objective = &line->record.objective;
		if (objective->aim == AIM_HOLD)
			hold = line;
		if (objective->aim != AIM_EXIT || !hold)
			continue;
		const Objective *held = &hold->record.objective;
		/* Only one brigade stays, and an exit with its own of= or victory= may not need it. */
		if (held->by == objective->by && rules->muster.brigades > 1 &&
		    (objective->of.length || objective->victory.given))
			continue;
		Area place = place_area(position, held->place);
		Area edge = exit_destination(position).squares;
		if ((held->by ? held->by : position->turns) + steps_between(&place, &edge) >=
		    (objective->by ? objective->by : position->turns))
			return fail_at(
				error, hold->origin, held->name.at,
				"with no orders, troops will stay here until it is too late to leave; write "
				"take for hold, give it an earlier by=, or set a brigade's goal to exit");
	}
	return true;
}

static bool check_triggers_can_fire(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	for (EventCursor at = {0}; next_event_part(rules, &at);)
		if (at.part->event.record.day.value > 0)
			return true; /* the day may grow */
	for (const Declaration *line = NULL; (line = next_declared(rules, KIND_TRIGGER, line));) {
		const Trigger *trigger = &line->record.trigger;
		if (trigger->when == IN_TURN && !trigger->sooner &&
		    trigger->number > umpire->position->turns)
			return fail_at(error, line->origin, trigger->name.at,
			               "the day ends in turn %d, before this can happen; make it sooner",
			               umpire->position->turns);
	}
	return true;
}

static bool check_colours_differ(const Rules *rules, Error *error)
{
	const Setting *setting = book_setting(&rules->book, span_of("our-colour"));
	if (is_builtin_text(setting->value))
		setting = book_setting(&rules->book, span_of("enemy-colour"));
	return rules->set.our_colour != rules->set.enemy_colour ||
	       fail_at(error, setting->origin, setting->value.at,
	               "the other side has this colour too; make our-colour and enemy-colour differ");
}

bool check_likely_slips(const Umpire *umpire, bool day_is_overridden, Error *warning)
{
	if (!check_colours_differ(umpire->rules, warning) ||
	    !check_crossing_in_time(umpire, day_is_overridden, warning))
		return false;
	if (day_is_overridden)
		return check_objectives(umpire, false, warning);
	return check_hold_leaves_time(umpire, warning) && check_triggers_can_fire(umpire, warning);
}
