/* Units off the board. They wait in the west margin, by their entries, and form beyond the exit. */
#include "draw/svg.h"

#include <stdio.h>

enum { EXIT_DEPTH = 80, HEADING_WIDTH = 200 };

/* The far road comes out at the south-east corner, where the east wing has room already. */
int frame_exit_depth(const Position *position, Compass edge)
{
	const Scenario *scenario = &position->scenario;
	bool is_in_wing = edge == SOUTH && board_has_far_road(&scenario->board);
	return scenario->exit == edge && !is_in_wing ? EXIT_DEPTH : 0;
}

/* An arrow stands beside the square's coordinate, or at the end of the far road. */
static Point exit_point(const Scenario *scenario, Square square)
{
	enum { ASIDE = 64, OUTSIDE = BAND / 2 + 4 };
	Compass exit = scenario->exit;
	Point at = point_toward(square_centre(square), exit, HALF_SIDE + OUTSIDE);
	if (exit_is_far_road(scenario))
		return (Point){
			far_road_x(&scenario->board, point_toward(square_centre(square), exit, HALF_SIDE).y),
			at.y};
	if (exit == EAST && board_has_far_road(&scenario->board))
		at.x += APRON;
	return point_toward(at, exit == EAST || exit == WEST ? SOUTH : EAST, ASIDE);
}

void frame_draw_exit(const Position *position, Columns columns, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	Area area =
		area_between(square_at(columns.first, 1), square_at(columns.last, scenario->board.rows));
	for (Square square = NOWHERE; (square = area_next(&area, square));)
		if (is_exit_square(position, square))
			stamp("exit", exit_point(scenario, square), scenario->exit, out);
}

/* The heading is for wording_add, and goes in the box. */
static void draw_wing(const Party *party, const char *heading, Box box, Layers *layers,
                      Buffer *crowds)
{
	Room room = {0};
	Buffer words = {0};
	if (!party->count)
		return;
	wording_add(&party->position->scenario, &words, "%s", heading);
	label_fit("note", (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2},
	          buffer_span(&words), LABEL_SIZE, box.right - box.left, &layers->layer[LAYER_LABELS]);
	party_draw(party, MAX_CLAIMS, &room, layers, crowds);
	buffer_free(&words);
}

static void gather_waiting(Party *party, const Position *position, Square entry, bool awaited,
                           Stand stand)
{
	for (const Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++)
		if (brigade->entry == entry && brigade->awaited == awaited)
			party_gather(party, brigade, (Location){.presence = OFF_BOARD}, stand);
}

/*
 * Those who are only awaited show once nobody else waits at their entry. Returns whether any show.
 */
static bool draw_waiting(Layers *layers, const Position *position, Square entry, int row,
                         Buffer *crowds)
{
	Box wing = {-BAND - WING, (row - 1) * SIDE + LABEL_HEIGHT + INCH / 2, -BAND, row * SIDE};
	Stand stand = {{wing.left, wing.top}, wing, EAST, false, NULL};
	Party party = {.position = position};
	gather_waiting(&party, position, entry, false, stand);
	char heading[16];
	if (square_column(entry) == 1)
		snprintf(heading, sizeof heading, "%s", party.count ? "Waiting" : "Awaited");
	else
		snprintf(heading, sizeof heading, "For %s", square_label(entry).text);
	if (!party.count)
		gather_waiting(&party, position, entry, true, stand);
	draw_wing(&party, heading, (Box){wing.left, wing.top - LABEL_HEIGHT, wing.right, wing.top},
	          layers, crowds);
	return party.count > 0;
}

/* Where those who have left stand, and their heading. */
typedef struct {
	Stand stand;
	Box heading;
} Assembly;

static Assembly in_wing(int left, int top, int bottom)
{
	Box wing = {left, top, left + WING, bottom};
	return (Assembly){{{left, bottom}, wing, SOUTH, true, NULL},
	                  {left, bottom, wing.right, bottom + BAND}};
}

static Assembly in_band(Box board, Compass edge)
{
	int top = edge == NORTH ? board.top - BAND - EXIT_DEPTH : board.bottom + BAND + INCH / 2;
	Box band = {board.left, top, board.right - HEADING_WIDTH, top + EXIT_DEPTH - INCH / 2};
	return (Assembly){{{band.right, top}, band, edge, true, NULL},
	                  {band.right, top, board.right, band.bottom}};
}

static void draw_formed(Layers *layers, const Position *position, Assembly assembly, Buffer *crowds)
{
	Party party = {.position = position};
	for (int i = 0; i < position->brigade_count; i++)
		party_gather(&party, &position->brigades[i], (Location){.presence = FORMED},
		             assembly.stand);
	draw_wing(&party, "{Formed}", assembly.heading, layers, crowds);
}

/*
 * Those who have left by the west take the longest run of rows in which nobody waits, or else the
 * corner above.
 */
static void draw_west_wing(Layers *layers, const Position *position, Buffer *crowds)
{
	int rows = position->scenario.board.rows;
	int run = 0, longest = 0, last = rows;
	const Entries *entries = &position->scenario.board.entries;
	for (int row = 1, other = 0; row <= rows; row++) {
		bool is_used = draw_waiting(layers, position, square_at(1, row), row, crowds);

		/* Those who enter by another edge borrow a row that is free. */
		for (; !is_used && other < entries->count; other++)
			is_used = square_column(entries->square[other]) != 1 &&
			          draw_waiting(layers, position, entries->square[other], row, crowds);
		run = is_used ? 0 : run + 1;
		if (run && run >= longest) {
			longest = run;
			last = row;
		}
	}
	if (position->scenario.exit != WEST)
		return;
	int top = longest ? (last - longest) * SIDE : -SIDE + BAND;
	draw_formed(layers, position, in_wing(-BAND - WING, top, longest ? last * SIDE - BAND : -BAND),
	            crowds);
}

void frame_draw_wings(Layers *layers, const Position *position, Columns columns, Buffer *crowds)
{
	const Scenario *scenario = &position->scenario;
	Box board = columns_box(&scenario->board, columns);
	if (columns.first == 1)
		draw_west_wing(layers, position, crowds);
	if (scenario->exit == WEST)
		return;

	/* On paper a later strip may be left out, so a band goes with the first where it can. */
	bool has_band = scenario->exit != EAST && frame_exit_depth(position, scenario->exit);
	bool is_here = has_band && !exit_is_far_road(scenario)
	                   ? columns.first == 1
	                   : columns.last == scenario->board.columns;
	Assembly assembly = has_band
	                        ? in_band(board, scenario->exit)
	                        : in_wing(board.right + BAND, board.bottom - 3 * SIDE, board.bottom);
	if (is_here)
		draw_formed(layers, position, assembly, crowds);
}
