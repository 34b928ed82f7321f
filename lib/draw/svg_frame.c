/*
 * The margins of the SVG map. Units wait in the west wing, by their entries, and form beyond the
 * exit. Under the board is the list of those that share a counter.
 */
#include "draw/internal.h"

enum { EXIT_DEPTH = 80, OUTSIDE = BAND / 2 + 4 };

/* The far road comes out at the south-east corner, where the east wing has room already. */
static int exit_depth(const Map *map, Compass edge)
{
	bool is_in_wing = edge == SOUTH && board_has_far_road(map->board);
	return map->position->scenario.exit == edge && !is_in_wing ? EXIT_DEPTH : 0;
}

static bool exit_is_far_road(const Map *map)
{
	Compass exit = map->position->scenario.exit;
	return board_has_far_road(map->board) && (exit == NORTH || exit == SOUTH);
}

/* The heading is for wording_add, and goes in the box. */
static void draw_wing(Map *map, const Party *party, Stand stand, const char *heading, Box box)
{
	Buffer words = {0};
	wording_add(&map->position->scenario, &words, "%s", heading);
	if (party->count)
		label_fit("note", box_centre(box), buffer_span(&words), LABEL_SIZE, box.right - box.left,
		          &map->layer[LAYER_LABELS]);
	map->room.count = 0;
	party_draw(map, party, stand);
	buffer_free(&words);
}

/* Those who are only awaited show once nobody else waits at their entry. False if none show. */
static bool draw_waiting(Map *map, Square entry, int row)
{
	Box heading = {-BAND - WING, (row - 1) * SIDE + HALF_INCH, -BAND,
	               (row - 1) * SIDE + HALF_INCH + LABEL_HEIGHT};
	Box wing = {heading.left, heading.bottom, heading.right, row * SIDE};
	Location off = {OFF_BOARD, entry, NEAR_BANK};
	Party party = party_in_column(map->position, off, false);
	char words[16];
	if (square_column(entry) == 1)
		snprintf(words, sizeof words, "%s", party.count ? "Waiting" : "Awaited");
	else
		snprintf(words, sizeof words, "For %s", square_label(entry).text);
	if (!party.count)
		party = party_in_column(map->position, off, true);
	draw_wing(map, &party, (Stand){box_corner(wing, 0), wing, .facing = in_column(EAST)}, words,
	          heading);
	return party.count > 0;
}

/* Returns its longest run of rows in which nobody waits; or with none, the corner above. */
static Box draw_west_wing(Map *map)
{
	const Entries *entries = &map->board->entries;
	Box free = {-BAND - WING, BAND - SIDE, -BAND, -BAND};
	for (int row = 1, other = 0, run = 0, longest = 1; row <= map->board->rows; row++) {
		bool is_used = draw_waiting(map, square_at(1, row), row);

		/* Those who enter by another edge borrow a row that is free. */
		for (; !is_used && other < entries->count; other++)
			is_used = square_column(entries->square[other]) != 1 &&
			          draw_waiting(map, entries->square[other], row);
		run = is_used ? 0 : run + 1;
		if (run >= longest) {
			longest = run;
			free = (Box){free.left, (row - run) * SIDE, free.right, row * SIDE - BAND};
		}
	}
	return free;
}

/* Those who have left stand in a wing, over their heading; or in a band, beside it. */
static void draw_wings(Map *map)
{
	enum { HEADING_WIDTH = 200 };
	Compass exit = map->position->scenario.exit;
	Box board = map->bounds;
	bool is_first = map->columns.first == 1, is_last = map->columns.last == map->board->columns;
	Box west = is_first ? draw_west_wing(map) : board;
	Box east = {board.right + BAND, board.bottom - 3 * SIDE, board.right + BAND + WING,
	            board.bottom};
	Box box = exit == WEST ? west : east;
	Stand stand = {{box.left, box.bottom}, box, .facing = SOUTH};
	Box heading = {box.left, box.bottom, box.right, box.bottom + BAND};
	bool has_band = (exit == NORTH || exit == SOUTH) && exit_depth(map, exit);
	if (has_band) {
		int top = exit == NORTH ? board.top - BAND - EXIT_DEPTH : board.bottom + BAND + HALF_INCH;
		box = (Box){board.left, top, board.right - HEADING_WIDTH, top + EXIT_DEPTH - HALF_INCH};
		stand = (Stand){{box.right, top}, box, .facing = exit};
		heading = (Box){box.right, top, board.right, box.bottom};
	}

	/* On paper a later strip may be left out, so a band goes with the first where it can. */
	Party formed = party_in_column(map->position, (Location){.presence = FORMED}, false);
	if (exit == WEST || (has_band && !exit_is_far_road(map)) ? is_first : is_last)
		draw_wing(map, &formed, stand, "{Formed}", heading);
}

#define CROWDS_HEADING "Several units \xe2\x80\x94 "

/*
 * The paper is the same size in every turn, so there is room for the longest list that these units
 * could make: all of them in pairs. A line may end short by as much as one word.
 */
static int crowds_height(const Position *position, int width)
{
	if (position->unit_count < 2)
		return 0;
	int word = label_width(span_of("waiting: "), LABEL_SIZE);
	int length = label_width(span_of(CROWDS_HEADING), LABEL_SIZE) +
	             position->unit_count * label_width(span_of("9/9, "), LABEL_SIZE) +
	             position->unit_count / 2 * label_width(span_of("X9e: "), LABEL_SIZE) +
	             position->brigade_count * label_width(span_of("bty"), LABEL_SIZE);
	return (length / (width - word) + 1) * LABEL_HEIGHT + HALF_INCH;
}

/* As many whole words as fit the width. */
static Span take_line(Span *rest, int width)
{
	Span line = {rest->at, 0};
	for (Span ahead = *rest; ahead.length; *rest = span_trim(ahead)) {
		Span word = span_take_word(&ahead);
		Span longer = {line.at, (size_t)(word.at - line.at) + word.length};
		if (line.length && label_width(longer, LABEL_SIZE) > width)
			break;
		line = longer;
	}
	return line;
}

Box margins_box(const Map *map, bool has_crowds)
{
	int list = has_crowds ? crowds_height(map->position, map->east - map->west) : 0;
	return (Box){map->west, -BAND - exit_depth(map, NORTH) - HALF_INCH, map->east,
	             map->bounds.bottom + BAND + exit_depth(map, SOUTH) + HALF_INCH + list};
}

bool margins_draw(Map *map)
{
	draw_wings(map);
	if (!map->crowds.length)
		return false;
	Buffer text = {0};
	buffer_printf(&text, CROWDS_HEADING "%s.", buffer_string(&map->crowds));
	int width = map->east - map->west;
	Point centre = {map->west + width / 2, margins_box(map, false).bottom + LABEL_HEIGHT / 2};
	for (Span rest = buffer_span(&text); rest.length; centre.y += LABEL_HEIGHT)
		label_fit("crowds", centre, take_line(&rest, width), LABEL_SIZE, width,
		          &map->layer[LAYER_LABELS]);
	buffer_free(&map->crowds);
	buffer_free(&text);
	return true;
}

/* ---- The grid, the coordinates and the exit ---- */

Point svg_square_centre(Square square)
{
	return (Point){square_column(square) * SIDE - HALF_SIDE, square_row(square) * SIDE - HALF_SIDE};
}

/* A column's letter or a row's number, and beside it an arrow if this is a way out. */
static void draw_edge(Map *map, Square square, Compass edge)
{
	enum { INDEX_SIZE = 28, ASIDE = 64 };
	Buffer *out = &map->layer[LAYER_FRAME];
	bool is_row = is_east_or_west(edge);
	Point rim = point_within(point_toward(svg_square_centre(square), edge, SIDE), map->bounds);
	Point at = point_toward(rim, edge, OUTSIDE);
	label_fit("index", at, (Span){&square_label(square).text[is_row], 1}, INDEX_SIZE, BAND, out);

	at = point_toward(at, is_row ? SOUTH : EAST, ASIDE);
	if (exit_is_far_road(map))
		at.x = far_road_x(map->board, rim.y);
	if (edge == map->position->scenario.exit && is_exit_square(map->position, square))
		stamp("exit", at, edge, out);
}

/* A pale edging keeps the grid in sight among the trees. */
void frame_draw(Map *map, Box paper)
{
	enum { OUTER_RULE = 6 };
	Buffer *out = &map->layer[LAYER_FRAME];
	Columns columns = map->columns;
	Box box = map->bounds;
	Pen pen = {0};
	for (int x = columns.first * SIDE; x < columns.last * SIDE; x += SIDE)
		pen_stroke(&pen, (Point){x, box.top}, (Point){x, box.bottom});
	for (int y = SIDE; y < box.bottom; y += SIDE)
		pen_stroke(&pen, (Point){box.left, y}, (Point){box.right, y});
	pen_ink(&pen, "grid-edging grid", out);
	pen_box(&pen, paper);
	pen_box(&pen, box);
	pen_ink(&pen, "paper", out);
	ink_box("hairline", box, out);
	ink_box("hairline", box_grown(box, OUTER_RULE), out);

	for (int column = columns.first; column <= columns.last; column++) {
		draw_edge(map, square_at(column, 1), NORTH);
		draw_edge(map, square_at(column, columns.rows), SOUTH);
	}
	for (int row = 1; row <= columns.rows; row++) {
		draw_edge(map, square_at(columns.first, row), WEST);
		draw_edge(map, square_at(columns.last, row), EAST);
	}
}
