/* The text map: the board in as many strips as the output needs, and the notes under it. */
#include "draw/internal.h"

enum { MARGIN = 2, STRIP_COLUMNS = 8 };

static void print_strip(const TextOutput *output, Canvas *canvas, Columns strip)
{
	const Board *board = &output->position->scenario.board;
	int gap = MARGIN + TILE_MIDDLE;
	for (int column = strip.first; column <= strip.last; column++) {
		bool is_river = board_is_river(board, square_at(column, 1));
		buffer_printf(output->out, "%*s%c%s", gap, "", 'A' + column - 1,
		              is_river ? "   far (e)" : "");
		gap = is_river ? RIVER_TILE_WIDTH - (int)sizeof "   far (e)" : TILE_WIDTH - 1;
	}
	buffer_putc(output->out, '\n');
	for (int y = 0; y < canvas->height; y++) {
		if (y % TILE_HEIGHT == TILE_HEIGHT / 2)
			buffer_printf(output->out, "%-*d", MARGIN, y / TILE_HEIGHT + 1);
		else
			buffer_repeat(output->out, ' ', MARGIN);
		canvas_print_row(canvas, y, column_left(board, TEXT_TILE, strip.first),
		                 column_left(board, TEXT_TILE, strip.last + 1), output);
	}
}

/* A strip that has nothing to show shrinks to a line. */
static void print_board(const TextOutput *output, Canvas *canvas)
{
	const Scenario *scenario = &output->position->scenario;
	int river = scenario->board.river_column;
	for (Columns strip = {0}; next_strip(&scenario->board, STRIP_COLUMNS, &strip);) {
		buffer_repeat(output->out, '\n', strip.first > 1);
		if (strip_is_unknown(output->position, strip))
			wording_add(scenario, output->out, "  Columns %c to %c are unknown.%s\n",
			            'A' + strip.first - 1, 'A' + strip.last - 1,
			            river >= strip.first && river <= strip.last ? " They hold the {river}.\n"
			                                                        : "");
		else
			print_strip(output, canvas, strip);
	}
}

/* As many whole items as fit on a line, and at least one. */
static Span take_items(Span *rest)
{
	enum { WIDTH = TEXT_WIDTH - PARAGRAPH_INDENT };
	size_t length = 0;
	for (size_t end = 1; end <= rest->length && (!length || end <= WIDTH); end++)
		if (end == rest->length || rest->at[end - 1] == ';')
			length = end;
	Span items = span_head(*rest, length);
	*rest = span_trim(span_from(*rest, length));
	return items;
}

/* Prints a list, if it has any items, and frees it. The label is for wording_add. */
static void note(const TextOutput *output, const char *label, Buffer *list)
{
	Buffer heading = {0};
	wording_add(&output->position->scenario, &heading, "%s", label);
	for (Span rest = buffer_span(list); rest.length; heading.length = 0)
		text_paragraph(output, buffer_span(&heading), take_items(&rest));
	buffer_free(&heading);
	buffer_free(list);
}

static void note_ground(const TextOutput *output)
{
	const Position *position = output->position;
	const Scenario *scenario = &position->scenario;
	Buffer list = {0};
	if (position->ground[NOWHERE].is_crossing)
		wording_add(scenario, &list, "A %s was rolled with no square, and is not drawn.",
		            position->ground[NOWHERE].river.state ? "{bridge}" : "{ford}");
	note(output, "{River}", &list);

	for (Landmark place = {0}; next_landmark(position, &place);) {
		list_next(&list);
		area_write(&place.area, &list);
		buffer_puts(&list, place.prominence == POSSIBLE_PLACE ? " may hold " : ": ");
		name_place(scenario, place.name, &list);
		buffer_puts(&list, place.prominence == OBJECTIVE_PLACE ? ", an objective" : "");
	}
	note(output, "Places", &list);

	if (has_exit(position) && !is_usual_exit(scenario))
		wording_add(scenario, &list, "the %s edge%s", compass_words.word[scenario->exit],
		            exit_lies_across(position) ? ", beyond the {river}" : "");
	note(output, "Exit", &list);
}

static void note_command(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer list = {0};
	if (position->general.exists)
		buffer_printf(&list, "in %s", location_label(general_location(position)).text);
	for (int i = 0; i < position->courier_count; i++) {
		list_next(&list);
		courier_describe(position, &position->couriers[i], &list);
	}
	note(output, "General", &list);

	for (int i = 0; i < position->brigade_count && has_late_news(position); i++) {
		const Brigade *brigade = &position->brigades[i];
		if (brigade_is_in_play(brigade) && !is_in_touch(position, brigade)) {
			list_next(&list);
			name_the_brigade(position, i + 1, &list);
			buffer_printf(&list, " as of turn %d", max_int(1, brigade->heard));
		}
	}
	note(output, "Heard", &list);
}

static void note_enemy(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer met = {0}, markers = {0};
	for (int i = 0; i < position->force_count; i++) {
		const Force *piece = &position->forces[i];
		Buffer *list = is_marker(piece) ? &markers : &met;
		list_next(list);
		if (piece->location.square)
			buffer_printf(list, "%s: ", location_label(piece->location).text);
		piece_describe(position, piece, list);
		buffer_puts(list, piece->location.square ? "" : ", in no square");
	}
	note(output, "Enemy", &met);
	note(output, "Sighted", &markers);
}

static void note_off_board(const TextOutput *output)
{
	const Position *position = output->position;
	Columns all = all_columns(&position->scenario.board);
	Buffer list = {0};
	for (Square entry = NOWHERE; (entry = next_square(all, entry));) {
		Party waiting = party_in_column(position, (Location){OFF_BOARD, entry, NEAR_BANK}, false);
		if (waiting.count) {
			list_next(&list);
			buffer_printf(&list, "%s:", square_label(entry).text);
			party_list(&waiting, "", &list);
		}
	}
	note(output, "To enter", &list);

	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (brigade_with(position, unit)->awaited)
			buffer_printf(&list, " %s", unit_label(unit->id).text);
	note(output, "Awaited", &list);

	Party formed = party_in_column(position, (Location){.presence = FORMED}, false);
	party_list(&formed, "", &list);
	note(output, "{Formed}", &list);
}

void text_map(const TextOutput *output)
{
	Buffer stacks = {0};
	Canvas canvas = tiles_draw(output->position, output->style, &stacks);
	text_heading(output, output->titles->title);
	print_board(output, &canvas);
	note_ground(output);
	note_command(output);
	note_enemy(output);
	note(output, "Stacked", &stacks);
	note_off_board(output);
	text_legend(output, canvas.shown);
	canvas_free(&canvas);
}
