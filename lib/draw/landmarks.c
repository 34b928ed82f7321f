#include "draw/landmarks.h"

#include "world/world.h"

bool place_is_objective(const Scenario *scenario, int place)
{
	for (int i = 0; i < scenario->objective_count; i++)
		if (span_equal(scenario->objectives[i].place, scenario->places[place].name))
			return true;
	return false;
}

Prominence place_prominence(const Position *position, int place)
{
	const Place *declared = &position->scenario.places[place];
	int squares = area_count(&position->events.places[place]);
	if (!squares)
		return UNMARKED;
	if (!place_is_found(position, declared->name))
		return POSSIBLE_PLACE;
	if (place_is_objective(&position->scenario, place))
		return OBJECTIVE_PLACE;
	return squares == 1 || declared->title.length ? KNOWN_PLACE : UNMARKED;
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

int place_named_in(const Position *position, Square square)
{
	int best = -1;
	Prominence most = UNMARKED;
	for (int i = 0; i < position->scenario.place_count; i++) {
		const Area *area = &position->events.places[i];
		Prominence prominence = area_has(area, square) ? place_prominence(position, i) : UNMARKED;
		if (prominence > most && (prominence == POSSIBLE_PLACE || middle_of(area) == square)) {
			best = i;
			most = prominence;
		}
	}
	return best;
}

void place_add_label(const Position *position, int place, Buffer *out)
{
	Buffer name = {0};
	Prominence prominence = place_prominence(position, place);
	name_place(&position->scenario, position->scenario.places[place].name, &name);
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
	for (int i = 0; is_game(position) && i < position->scenario.objective_count; i++)
		if (position->scenario.objectives[i].aim == AIM_EXIT)
			return true;
	return false;
}

bool exit_is_far_road(const Scenario *scenario)
{
	return scenario->board.has_river && (scenario->exit == NORTH || scenario->exit == SOUTH);
}

bool is_exit_square(const Position *position, Square square)
{
	const Scenario *scenario = &position->scenario;
	return has_exit(position) &&
	       !board_has(&scenario->board, square_toward(square, scenario->exit)) &&
	       (!exit_is_far_road(scenario) || board_is_river(&scenario->board, square));
}

MarkerState marker_state(const Position *position, const Force *marker)
{
	return is_dust(position, marker) ? DUST_MARKER : marker->saw ? ALERTED_MARKER : PLAIN_MARKER;
}

void piece_describe(const Position *position, const Force *piece, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	if (is_marker(piece))
		name_the_piece(scenario, piece->id, out);
	else
		name_troops(scenario, piece->troops, out);
	if (is_dust(position, piece))
		wording_add(scenario, out, ", only {dust} until turn %d", piece->arrives);
	if (piece->came_from.square)
		buffer_printf(out, ", from %s", location_label(piece->came_from).text);
	if (piece->toward.square)
		buffer_printf(out, ", moving to %s", square_label(piece->toward.square).text);
	if (piece->saw)
		buffer_puts(out, ", has seen us");
}

void name_features_drawn_as(const Scenario *scenario, FeatureSymbol symbol, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < scenario->feature_count; i++) {
		if (scenario->features[i].symbol == symbol) {
			buffer_puts(out, separator);
			name_feature(&scenario->features[i], out);
			separator = " or ";
		}
	}
}

static bool is_mustered(const Position *position, int type)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->type == type)
			return true;
	return false;
}

void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < position->scenario.type_count; i++) {
		if (position->scenario.types[i].symbol == symbol && is_mustered(position, i)) {
			buffer_puts(out, separator);
			name_unit_type(&position->scenario, i, out);
			separator = " or ";
		}
	}
}
