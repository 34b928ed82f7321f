#include "draw/sketch.h"

static void note_lone_river(const TextOutput *output)
{
	const Ground *ground = &output->position->ground[NOWHERE];
	Buffer text = {0};
	if (ground->is_crossing)
		wording_add(&output->position->scenario, &text,
		            "A %s was rolled with no square, and is not drawn.",
		            ground->river.state ? "{bridge}" : "{ford}");
	text_note(output, "{River}", &text);
}

static void note_places(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer text = {0};
	for (int i = 0; i < count_landmarks(position); i++) {
		Landmark place = landmark_at(position, i);
		Prominence prominence = place.prominence;
		if (prominence == UNMARKED)
			continue;
		text_add_item(&text);
		area_write(&place.area, &text);
		buffer_puts(&text, prominence == POSSIBLE_PLACE ? " may hold " : ": ");
		name_place(&position->scenario, place.name, &text);
		buffer_puts(&text, prominence == OBJECTIVE_PLACE ? ", an objective" : "");
	}
	text_note(output, "Places", &text);
}

static void note_exit(const TextOutput *output)
{
	const Scenario *scenario = &output->position->scenario;
	Buffer text = {0};
	if (has_exit(output->position) && !is_usual_exit(scenario))
		wording_add(scenario, &text, "the %s edge%s", compass_words.word[scenario->exit],
		            exit_lies_across(output->position) ? ", beyond the {river}" : "");
	text_note(output, "Exit", &text);
}

/* Either the markers, or the forces that have been met. */
static void note_pieces(const TextOutput *output, const char *label, bool markers)
{
	const Position *position = output->position;
	Buffer text = {0};
	for (const Force *piece = position->forces; piece < position->forces + position->force_count;
	     piece++) {
		if (is_marker(piece) != markers)
			continue;
		text_add_item(&text);
		if (piece->location.square != NOWHERE)
			buffer_printf(&text, "%s: ", location_label(piece->location).text);
		piece_describe(position, piece, &text);
		buffer_puts(&text, piece->location.square == NOWHERE ? ", in no square" : "");
	}
	text_note(output, label, &text);
}

static void note_command(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer text = {0};
	if (position->general.exists)
		buffer_printf(&text, "in %s", location_label(general_location(position)).text);
	for (int i = 0; i < position->courier_count; i++) {
		text_add_item(&text);
		figurine_describe(position, &(Figurine){.courier = &position->couriers[i]}, &text);
	}
	text_note(output, "General", &text);

	for (int i = 0; i < position->brigade_count && has_late_news(position); i++) {
		const Brigade *brigade = &position->brigades[i];
		if (!brigade_is_in_play(brigade) || is_in_touch(position, brigade))
			continue;
		text_add_item(&text);
		name_the_brigade(position, i + 1, &text);
		buffer_printf(&text, " as of turn %d", brigade->heard);
	}
	text_note(output, "Heard", &text);
}

static bool anyone_waits(const Position *position, Square entry)
{
	for (int b = 0; b < position->brigade_count; b++) {
		const Brigade *brigade = &position->brigades[b];
		if (brigade->entry == entry && !brigade->awaited && brigade_next_to_enter(brigade))
			return true;
	}
	return false;
}

static void note_off_board(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer text = {0};
	const Board *board = &position->scenario.board;
	Area all = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	for (Square entry = NOWHERE; (entry = area_next(&all, entry));) {
		if (!anyone_waits(position, entry))
			continue;
		text_add_item(&text);
		buffer_printf(&text, "%s:", square_label(entry).text);
		text_units(position, (Location){OFF_BOARD, entry, NEAR_BANK}, &text);
	}
	text_note(output, "To enter", &text);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (position->brigades[unit->id.brigade - 1].awaited)
			buffer_printf(&text, " %s", unit_label(unit->id).text);
	text_note(output, "Awaited", &text);
	text_units(position, (Location){.presence = FORMED}, &text);
	text_note(output, "{Formed}", &text);
}

void text_notes(const TextOutput *output, Buffer *stacks)
{
	note_lone_river(output);
	note_places(output);
	note_exit(output);
	note_command(output);
	note_pieces(output, "Enemy", false);
	note_pieces(output, "Sighted", true);
	text_note(output, "Stacked", stacks);
	note_off_board(output);
}
