#include "world/position.h"

#include "world/links.h"

const Force no_force = {.role = NO_ROLE};

Position *position_new(void)
{
	Position *position = allocate(1, sizeof *position + SQUARE_SLOTS * sizeof(Ground));
	BoardSize size = {STANDARD_COLUMNS, STANDARD_ROWS};
	scenario_begin(&position->scenario, board_make(&(GameRecord){.board = size}));
	return position;
}

const Unit *position_unit(const Position *position, UnitId id)
{
	const Brigade *brigade = position_brigade(position, id.brigade);
	if (!brigade || !brigade->units[id.number - 1].id.brigade)
		return NULL;
	return &brigade->units[id.number - 1];
}

const Brigade *position_need_brigade(const Position *position, int number, Error *error)
{
	const Brigade *brigade = position_brigade(position, number);
	if (brigade)
		return brigade;
	error_set(error, BAD_INPUT, "there is no %.*s %d; the %.*s has%s",
	          SPAN_ARG(scenario_noun(&position->scenario, NOUN_BRIGADE, 1)), number,
	          SPAN_ARG(scenario_noun(&position->scenario, NOUN_DIVISION, 1)),
	          position->brigade_count ? "" : " none");
	for (int other = 1; other <= position->brigade_count; other++)
		if (position_brigade(position, other))
			error_append(error, " %d%s", other, other < position->brigade_count ? "," : "");
	return NULL;
}

const Unit *position_need_unit(const Position *position, UnitId id, Error *error)
{
	const Unit *unit = position_unit(position, id);
	if (unit)
		return unit;
	const Brigade *brigade = position_brigade(position, id.brigade);
	Span noun = scenario_noun(&position->scenario, NOUN_BRIGADE, 1);
	error_set(error, BAD_INPUT, "there is no unit %s; ", unit_label(id).text);
	if (!brigade || !brigade->unit_count)
		error_append(error, "no %.*s %d has been mustered", SPAN_ARG(noun), id.brigade);
	else
		error_append(error, "its %.*s has", SPAN_ARG(noun));
	for (int i = 0; brigade && i < brigade->unit_count; i++)
		error_append(error, "%s %s", i ? "," : "", unit_label(brigade_unit(brigade, i)->id).text);
	return NULL;
}

const Force *position_piece(const Position *position, PieceId id)
{
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->id.number == id.number && span_equal(force->id.kind, id.kind))
			return force;
	return NULL;
}

int count_markers(const Position *position)
{
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		count += is_marker(&position->forces[i]);
	return count;
}

/*
 * Enemy that never moves was put where he is to fight us, so the river does not part us from him.
 */
bool can_reach(const Position *position, const Force *force, Bank bank)
{
	const Ground *ground = &position->ground[force->location.square];
	return !force->role || force->location.bank == bank ||
	       (ground->is_crossing && ground->river.state != BURNT);
}

bool is_in_contact(const Position *position, const Force *force)
{
	const Ground *ground = &position->ground[force->location.square];
	return (ground->units_across && can_reach(position, force, FAR_BANK)) ||
	       (ground->units_here > ground->units_across && can_reach(position, force, NEAR_BANK));
}

Square goal_square(const Position *position, Goal goal)
{
	return goal.kind == GOAL_BRIDGE && position->bridge ? position->bridge
	                                : board_goal_square(&position->scenario.board, goal);
}

Area place_area(const Position *position, Span name)
{
	const Board *board = &position->scenario.board;
	int index = scenario_find(&position->scenario, KIND_PLACE, name);
	if (index >= 0)
		return position->events.places[index];
	Goal crossing = {.kind = place_crossing(name)};
	if (crossing.kind == GOAL_BRIDGE && !position->bridge) {
		Area sites = {0};
		for (int row = 1; row <= board->rows; row++) {
			Square site = board_river_square(board, row);
			if (board_site(board, site) == BRIDGE_SITE && !position->ground[site].known)
				area_add(&sites, site);
		}
		return sites;
	}
	if (crossing.kind)
		return area_of(goal_square(position, crossing));
	return place_edge(name) ? board_edge(board, place_edge(name)) : (Area){0};
}

bool place_is_found(const Position *position, Span name)
{
	int index = scenario_find(&position->scenario, KIND_PLACE, name);
	if (index >= 0)
		return position->events.found_turn[index] >= 0;
	return place_crossing(name) != GOAL_BRIDGE || position->bridge;
}

Danger danger_in(const Position *position, Square square)
{
	Danger danger = USUAL_DANGER;
	for (int i = 0; square && i < position->scenario.place_count; i++)
		if (position->scenario.places[i].danger && position->events.found_turn[i] >= 0 &&
		    area_has(&position->events.places[i], square))
			danger = position->scenario.places[i].danger;
	return danger;
}

EndRecord position_tally(const Position *position)
{
	EndRecord tally = {.contacts = just(position->contacts), .crossed = position->first_crossing};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!unit_is_regiment(unit) || position->brigades[unit->id.brigade - 1].awaited)
			continue;
		tally.mustered += unit->mustered;
		tally.lost += unit->mustered - unit->strength;
		tally.formed += unit->location.presence == FORMED ? unit->strength : 0;
		tally.across += unit->is_across ? unit->strength : 0;
	}
	return tally;
}
