#include "draw/draw.h"

#include <stdio.h>

static bool is_objective(const Scenario *scenario, Span place)
{
	for (int i = 0; i < scenario->objective_count; i++)
		if (span_equal(scenario->objectives[i].place, place))
			return true;
	return false;
}

Landmark landmark_at(const Position *position, int index)
{
	const Scenario *scenario = &position->scenario;
	const Place *declared = index < scenario->place_count ? &scenario->places[index] : NULL;
	Span name =
		declared ? declared->name : scenario->objectives[index - scenario->place_count].place;
	if (!name.length || (!declared && scenario_find(scenario, KIND_PLACE, name) >= 0))
		return (Landmark){0};

	Landmark landmark = {name, place_area(position, name), UNMARKED};
	int squares = area_count(&landmark.area);
	if (squares && !place_is_found(position, name))
		landmark.prominence = POSSIBLE_PLACE;
	else if (squares && (!declared || is_objective(scenario, name)))
		landmark.prominence = OBJECTIVE_PLACE;
	else if (squares == 1 || (squares && declared->title.length))
		landmark.prominence = KNOWN_PLACE;
	return landmark;
}

static Square middle_of(const Area *area)
{
	int count = area_count(area), columns = 0, rows = 0;
	for (Square square = NOWHERE; (square = area_next(area, square));) {
		columns += square_column(square);
		rows += square_row(square);
	}
	return count ? area_nearest(area, square_at(columns / count, rows / count)) : NOWHERE;
}

Landmark landmark_named_in(const Position *position, Square square)
{
	Landmark best = {0};
	for (int i = 0; i < count_landmarks(position); i++) {
		Landmark next = landmark_at(position, i);
		if (next.prominence > best.prominence && area_has(&next.area, square) &&
		    (next.prominence == POSSIBLE_PLACE || middle_of(&next.area) == square))
			best = next;
	}
	return best;
}

void landmark_add_label(const Position *position, const Landmark *landmark, Buffer *out)
{
	Buffer name = {0};
	Prominence prominence = landmark->prominence;
	name_place(&position->scenario, landmark->name, &name);
	Span label = buffer_span(&name), rest = label;
	Span article = span_take_word(&rest);
	if (span_trim(rest).length && (span_is(article, "the") || span_is(article, "a")))
		label = span_trim(rest);

	/* Capitals outside ASCII would depend on the locale. */
	bool capitals = prominence == OBJECTIVE_PLACE;
	for (size_t i = 0; i < label.length; i++)
		capitals &= (unsigned char)label.at[i] <= '~';
	for (size_t i = 0; i < label.length; i++)
		buffer_putc(out, (char)(capitals ? to_upper(label.at[i]) : label.at[i]));
	buffer_repeat(out, '?', prominence == POSSIBLE_PLACE);
	buffer_free(&name);
}

bool has_exit(const Position *position)
{
	return is_game(position) && has_aim(&position->scenario, AIM_EXIT) &&
	       !position->scenario.exit_place.length;
}

bool exit_is_far_road(const Scenario *scenario)
{
	return board_has_far_road(&scenario->board) &&
	       (scenario->exit == NORTH || scenario->exit == SOUTH);
}

bool is_exit_square(const Position *position, Square square)
{
	const Board *board = &position->scenario.board;
	Destination exit = exit_destination(position);
	return has_exit(position) &&
	       destination_has(board, &exit, location_facing(board, square, exit.side));
}

bool is_in_generals_reach(const Position *position, Square square)
{
	Square general = position->general.exists ? general_location(position).square : NOWHERE;
	return general && !position->verdict &&
	       square_distance(square, general) <= position->general.reach;
}

int units_at(const Position *position, Location location, const Unit *list[MAX_UNITS])
{
	int count = 0;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (location_equal(unit->location, location))
			list[count++] = unit;
	return count;
}

/* Nobody knows his road, so he is shown on the straight line, as far along as his time has run. */
static Location courier_location(const Position *position, const Courier *courier)
{
	const Brigade *brigade = position_brigade(position, courier->order.brigade);
	Square from = courier->from, to = courier->fight;
	if (!to && brigade)
		to = brigade_location(position, brigade).square;
	int whole = max_int(courier->order.due - courier->sent, 1);
	int part = min_int(position->turn - courier->sent, whole);
	Square square =
		square_at(square_column(from) + (square_column(to) - square_column(from)) * part / whole,
	              square_row(from) + (square_row(to) - square_row(from)) * part / whole);
	return from && to ? location_facing(&position->scenario.board, square, position->home_bank)
	                  : NO_LOCATION;
}

static Figurine figurine_of(const Position *position, const Force *piece)
{
	Figurine figurine = {!is_marker(piece)          ? SYM_ENEMY
	                     : piece->is_lost           ? SYM_LAST_SEEN
	                     : is_dust(position, piece) ? SYM_DUST
	                     : piece->saw               ? SYM_ALERTED
	                                                : SYM_MARKER,
	                     .piece = piece};
	if (is_marker(piece))
		snprintf(figurine.letters, sizeof figurine.letters, "%s", glyph_letters(figurine.symbol));
	else
		snprintf(figurine.letters, sizeof figurine.letters, "<%hd>",
		         (short)(troops_count(piece->troops) % 10000));
	return figurine;
}

int figurines_at(const Position *position, Location location, Figurine list[MOST_FIGURINES])
{
	const Force *force = force_at(position, location.square);
	int count = 0;
	if (!is_marker(force) && force->location.bank == location.bank)
		list[count++] = figurine_of(position, force);
	if (position->scout && location_equal(location_in(position->scout), location))
		list[count++] = (Figurine){.symbol = SYM_SCOUT, .letters = "@"};
	if (position->general.exists && location_equal(general_location(position), location))
		list[count++] = (Figurine){.symbol = SYM_GENERAL, .letters = "(@)"};
	for (int i = 0; i < position->force_count && count < MOST_FIGURINES; i++)
		if (is_marker(&position->forces[i]) &&
		    location_equal(position->forces[i].location, location))
			list[count++] = figurine_of(position, &position->forces[i]);
	for (int i = 0; i < position->courier_count && count < MOST_FIGURINES; i++)
		if (location_equal(courier_location(position, &position->couriers[i]), location))
			list[count++] = (Figurine){SYM_COURIER, "(c)", .courier = &position->couriers[i]};
	return count;
}

void piece_describe(const Position *position, const Force *piece, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	if (is_marker(piece))
		name_the_piece(scenario, piece->id, out);
	else
		name_troops(scenario, piece->troops, out);
	if (piece->is_lost && troops_count(piece->remembered)) {
		buffer_puts(out, ", of ");
		name_troops(scenario, piece->remembered, out);
	}
	if (is_dust(position, piece))
		wording_add(scenario, out, ", only {dust} until turn %d", piece->arrives);
	if (piece->came_from.square)
		buffer_printf(out, ", from %s", location_label(piece->came_from).text);
	if (piece->toward.square)
		buffer_printf(out, ", moving to %s", square_label(piece->toward.square).text);
	if (piece->saw)
		buffer_puts(out, ", has seen us");
	if (position->picture && piece->seen && piece->seen < position->turn)
		buffer_printf(out, ", last seen in turn %d", piece->seen);
}

void figurine_describe(const Position *position, const Figurine *figurine, Buffer *out)
{
	if (figurine->piece) {
		piece_describe(position, figurine->piece, out);
	} else if (figurine->courier) {
		const Courier *courier = figurine->courier;
		buffer_puts(out, "a courier for ");
		if (courier->order.brigade)
			name_the_brigade(position, courier->order.brigade, out);
		else
			buffer_puts(out, square_label(courier->fight).text);
		buffer_printf(out, ", due in turn %d", courier->order.due);
	} else {
		glyph_add_meaning(position, figurine->symbol, out);
	}
}
