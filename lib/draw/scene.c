/* What every kind of map points out: places, the exit, our units, and everyone else. */
#include "draw/internal.h"

Columns all_columns(const Board *board)
{
	return (Columns){1, board->columns, board->rows};
}

Square next_square(Columns columns, Square previous)
{
	if (previous && square_row(previous) < columns.rows)
		return square_toward(previous, SOUTH);
	int column = previous ? square_column(previous) + 1 : columns.first;
	return column <= columns.last ? square_at(column, 1) : NOWHERE;
}

bool next_strip(const Board *board, int widest, Columns *strip)
{
	int left = board->columns - strip->last;
	int strips = (left + widest - 1) / widest;
	if (left)
		*strip = (Columns){strip->last + 1, strip->last + left / strips, board->rows};
	return left > 0;
}

/* The first strip is always shown. */
bool strip_is_unknown(const Position *position, Columns strip)
{
	for (Square square = NOWHERE; (square = next_square(strip, square));) {
		const Ground *ground = &position->ground[square];
		if (ground->known || ground->units_here || ground->features ||
		    landmark_named_in(position, square).prominence)
			return false;
		for (int i = 0; i < position->force_count; i++)
			if (position->forces[i].location.square == square)
				return false;
	}
	return strip.first > 1;
}

/* ---- Places ---- */

static bool is_objective(const Scenario *scenario, Span place)
{
	for (int i = 0; i < scenario->objective_count; i++)
		if (span_equal(scenario->objectives[i].place, place))
			return true;
	return false;
}

bool next_landmark(const Position *position, Landmark *place)
{
	const Scenario *scenario = &position->scenario;
	for (int i = place->next; i < scenario->place_count + scenario->objective_count; i++) {
		const Place *declared = i < scenario->place_count ? &scenario->places[i] : NULL;
		Span name =
			declared ? declared->name : scenario->objectives[i - scenario->place_count].place;
		if (!name.length || (!declared && scenario_find(scenario, KIND_PLACE, name) >= 0))
			continue;
		*place = (Landmark){name, place_area(position, name), UNMARKED, i + 1};
		int squares = area_count(&place->area);
		if (!place_is_found(position, name))
			place->prominence = POSSIBLE_PLACE;
		else if (!declared || is_objective(scenario, name))
			place->prominence = OBJECTIVE_PLACE;
		else if (squares == 1 || declared->title.length)
			place->prominence = KNOWN_PLACE;
		if (squares && place->prominence)
			return true;
	}
	return false;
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
	for (Landmark place = {0}; next_landmark(position, &place);)
		if (place.prominence > best.prominence && area_has(&place.area, square) &&
		    (place.prominence == POSSIBLE_PLACE || middle_of(&place.area) == square))
			best = place;
	return best;
}

void add_in_capitals(Span text, Buffer *out)
{
	bool is_ascii = true;
	for (size_t i = 0; i < text.length; i++)
		is_ascii &= (unsigned char)text.at[i] <= '~';
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(out, (char)(is_ascii ? to_upper(text.at[i]) : text.at[i]));
}

void landmark_add_label(const Position *position, const Landmark *landmark, Buffer *out)
{
	Buffer name = {0};
	name_place(&position->scenario, landmark->name, &name);
	Span label = buffer_span(&name), rest = label;
	Span article = span_take_word(&rest);
	if (span_trim(rest).length && (span_is(article, "the") || span_is(article, "a")))
		label = span_trim(rest);
	if (landmark->prominence == OBJECTIVE_PLACE)
		add_in_capitals(label, out);
	else
		buffer_add(out, label);
	buffer_repeat(out, '?', landmark->prominence == POSSIBLE_PLACE);
	buffer_free(&name);
}

bool has_exit(const Position *position)
{
	return is_game(position) && has_aim(&position->scenario, AIM_EXIT) &&
	       !position->scenario.exit_place.length;
}

bool is_exit_square(const Position *position, Square square)
{
	const Board *board = &position->scenario.board;
	Destination exit = exit_destination(position);
	return has_exit(position) &&
	       destination_has(board, &exit, location_facing(board, square, exit.side));
}

Site expected_crossing(const Position *position, Square square)
{
	Site site = board_site(&position->scenario.board, square);
	bool may_be = site == FORD_SITE || (site == BRIDGE_SITE && !position->bridge);
	return may_be && !position->ground[square].known ? site : LAND;
}

bool is_in_generals_reach(const Position *position, Square square)
{
	Square general = position->general.exists ? general_location(position).square : NOWHERE;
	return general && !position->verdict &&
	       square_distance(square, general) <= position->general.reach;
}

/* ---- Our units ---- */

Party party_by_number(const Position *position, Location location)
{
	Party party = {0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (location_equal(unit->location, location))
			party.units[party.count++] = unit;
	return party;
}

Party party_in_column(const Position *position, Location location, bool awaited)
{
	Party party = {0};
	for (int b = 0; b < position->brigade_count; b++) {
		const Brigade *brigade = &position->brigades[b];
		for (int i = 0; i < brigade->unit_count; i++) {
			Location at = brigade_unit(brigade, i)->location;
			if (at.presence == OFF_BOARD && brigade->awaited == awaited)
				at.square = brigade->entry;
			if (location_equal(at, location))
				party.units[party.count++] = brigade_unit(brigade, i);
		}
	}
	return party;
}

void party_list(const Party *party, const char *separator, Buffer *out)
{
	for (int i = 0; i < party->count; i++)
		buffer_printf(out, "%s %s", i ? separator : "", unit_label(party->units[i]->id).text);
}

void list_next(Buffer *list)
{
	buffer_puts(list, list->length ? "; " : "");
}

bool is_stale(const Position *position, const Unit *unit)
{
	return has_late_news(position) && !is_in_touch(position, brigade_with(position, unit));
}

/* ---- Everyone else ---- */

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
		snprintf(figurine.letters.text, sizeof(Label), "%s", glyph_letters(figurine.symbol));
	else
		snprintf(figurine.letters.text, sizeof(Label), "<%d>", troops_count(piece->troops) % 10000);
	return figurine;
}

int figurines_at(const Position *position, Location location, Figurine list[MOST_FIGURINES])
{
	const Force *force = force_at(position, location.square);
	int count = 0;
	if (!is_marker(force) && force->location.bank == location.bank)
		list[count++] = figurine_of(position, force);
	if (position->scout && location_equal(location_in(position->scout), location))
		list[count++] = (Figurine){SYM_SCOUT, .letters = {"@"}};
	if (position->general.exists && location_equal(general_location(position), location))
		list[count++] = (Figurine){SYM_GENERAL, .letters = {"(@)"}};
	for (int i = 0; i < position->force_count && count < MOST_FIGURINES; i++)
		if (is_marker(&position->forces[i]) &&
		    location_equal(position->forces[i].location, location))
			list[count++] = figurine_of(position, &position->forces[i]);
	for (int i = 0; i < position->courier_count && count < MOST_FIGURINES; i++)
		if (location_equal(courier_location(position, &position->couriers[i]), location))
			list[count++] = (Figurine){SYM_COURIER, {"(c)"}, .courier = &position->couriers[i]};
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

void courier_describe(const Position *position, const Courier *courier, Buffer *out)
{
	buffer_puts(out, "a courier for ");
	if (courier->order.brigade)
		name_the_brigade(position, courier->order.brigade, out);
	else
		buffer_puts(out, square_label(courier->fight).text);
	buffer_printf(out, ", due in turn %d", courier->order.due);
}
