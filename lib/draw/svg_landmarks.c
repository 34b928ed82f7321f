#include "draw/svg_landmarks.h"

#include "draw/landmarks.h"
#include "draw/svg_plot.h"
#include "text/text.h"
#include "world/world.h"

/* The line from beside a counter toward a square, which ends a little way inside it. */
static void draw_line(const Position *position, Square from, Square to, Point counter,
                      bool is_ahead, Buffer *out)
{
	enum { CLEAR = 24, BEYOND = 34, TRACK_BEYOND = 84 };
	Compass bearing = square_bearing(from, to);
	if (bearing == NO_COMPASS || !board_has(&position->scenario.board, to))
		return;
	Point edge = point_toward(square_centre(from), bearing, HALF_SIDE);
	edge = bearing == EAST || bearing == WEST ? (Point){edge.x, counter.y}
	                                          : (Point){counter.x, edge.y};
	Point end = point_toward(edge, bearing, is_ahead ? BEYOND : TRACK_BEYOND);
	const char *const coats[] = {"step-edging", is_ahead ? "step" : "track"};
	for (size_t i = 0; i < COUNT_OF(coats); i++) {
		Pen pen = pen_down(coats[i], out);
		pen_stroke(&pen, point_toward(counter, bearing, CLEAR), end);
		pen_up(&pen);
	}
	stamp(is_ahead ? "arrowhead" : "origin", end, bearing, out);
}

void steps_draw(const Position *position, const Force *piece, Point counter, Layers *layers)
{
	Buffer *out = &layers->layer[LAYER_ARROWS];
	if (piece->came_from.square != piece->toward.square)
		draw_line(position, piece->location.square, piece->came_from.square, counter, false, out);
	draw_line(position, piece->location.square, piece->toward.square, counter, true, out);
}

/* Not an article, nor "of", nor the name of a side. */
static bool can_begin_caption(Span word)
{
	return word.length > sizeof "the" - 1 && word.at[0] != to_upper(word.at[0]);
}

/* The end of its name: "main body", from "the Rebel main body". */
static void caption_marker(const Position *position, const Force *marker, Token *counter)
{
	Buffer name = {0};
	if (is_dust(position, marker))
		name_noun(&position->scenario, NOUN_DUST, 1, &name);
	else
		name_piece(&position->scenario, marker->id.kind, &name);
	Span end = span_trim(buffer_span(&name));
	for (Span rest = end;; end = rest = span_trim(rest)) {
		Span word = span_take_word(&rest);
		if (!span_trim(rest).length ||
		    (can_begin_caption(word) && label_width(end, LABEL_SIZE) <= CAPTION_WIDTH))
			break;
	}
	counter_caption(counter, 0, "", end, "");
	buffer_free(&name);
}

/* In a crowded square it loses its caption, and at worst lies on top of the others. */
static void draw_marker(const Position *position, const Force *marker, Stand stand, Room *room,
                        Layers *layers)
{
	static const char *const symbols[] = {
		[PLAIN_MARKER] = "marker", [DUST_MARKER] = "dust", [ALERTED_MARKER] = "alerted"};
	Token counter = {.symbol = symbols[marker_state(position, marker)],
	                 .style = "theirs",
	                 .is_upright = true,
	                 .is_round = true};
	caption_marker(position, marker, &counter);

	/* The caption goes below, unless a step lies that way. */
	Compass ahead = square_bearing(marker->location.square, marker->toward.square);
	Compass back = square_bearing(marker->location.square, marker->came_from.square);
	stand.in_line = true;
	stand.facing = ahead == SOUTH || back == SOUTH ? SOUTH : NORTH;
	if (!counter_place(&counter, room, stand)) {
		counter.caption[0][0] = '\0';
		if (!counter_place(&counter, room, stand))
			counter.at = stand.near;
	}
	Buffer tip = {0};
	piece_describe(position, marker, &tip);
	name_capitalise(&tip, 0);
	steps_draw(position, marker, counter.at, layers);
	counter_draw(&counter, &tip, layers);
}

void markers_draw(const Position *position, Square square, const Stand stands[2], Room *room,
                  Layers *layers)
{
	for (const Force *piece = position->forces; piece < position->forces + position->force_count;
	     piece++)
		if (piece->location.square == square && is_marker(piece))
			draw_marker(position, piece, stands[piece->location.bank == FAR_BANK], room, layers);
}

static void draw_outline(const Area *area, Square square, Box box, const char *style, Buffer *out)
{
	enum { INSET = 6 };
	bool ends[COMPASS_SLOTS] = {false};
	for (Compass edge = EAST; edge <= WEST; edge++)
		ends[edge] = !area_has(area, square_toward(square, edge));
	if (!ends[EAST] && !ends[SOUTH] && !ends[NORTH] && !ends[WEST])
		return;
	box = (Box){box.left + ends[WEST] * INSET, box.top + ends[NORTH] * INSET,
	            box.right - ends[EAST] * INSET, box.bottom - ends[SOUTH] * INSET};
	const Point sides[COMPASS_SLOTS][2] = {
		[EAST] = {{box.right, box.top}, {box.right, box.bottom}},
		[SOUTH] = {{box.left, box.bottom}, {box.right, box.bottom}},
		[NORTH] = {{box.left, box.top}, {box.right, box.top}},
		[WEST] = {{box.left, box.top}, {box.left, box.bottom}},
	};
	Pen pen = pen_down(style, out);
	for (Compass edge = EAST; edge <= WEST; edge++)
		if (ends[edge])
			pen_stroke(&pen, sides[edge][0], sides[edge][1]);
	pen_up(&pen);
}

/* Near the top of the square; on its very edge if troops have taken all the room. */
static void draw_name(const Position *position, int place, Box box, Room *room, Buffer *out)
{
	enum { WIDEST = SIDE - INCH };
	static const char *const styles[] = {
		[POSSIBLE_PLACE] = "hint", [KNOWN_PLACE] = "place", [OBJECTIVE_PLACE] = "prize-name"};
	Buffer label = {0};
	place_add_label(position, place, &label);
	int half = min_int(label_width(buffer_span(&label), LABEL_SIZE), WIDEST) / 2;
	Box shape = {-half, -LABEL_HEIGHT / 2, half, LABEL_HEIGHT / 2};
	Point top = {box.left + HALF_SIDE, box.top}, at;
	if (!room_claim(
			room, (Claim){shape, point_toward(top, SOUTH, LABEL_HEIGHT), box, .along = EAST}, &at))
		at = top;
	label_fit(styles[place_prominence(position, place)], at, buffer_span(&label), LABEL_SIZE,
	          WIDEST, out);
	buffer_free(&label);
}

void places_draw(const Position *position, Square square, Room *room, Layers *layers)
{
	Box box = square_box(&position->scenario.board, square);
	for (int i = 0; i < position->scenario.place_count; i++) {
		const Area *area = &position->events.places[i];
		Prominence prominence = area_has(area, square) ? place_prominence(position, i) : UNMARKED;
		if (prominence == OBJECTIVE_PLACE || prominence == POSSIBLE_PLACE)
			draw_outline(area, square, box, prominence == OBJECTIVE_PLACE ? "prize" : "prize-guess",
			             &layers->layer[LAYER_ARROWS]);
	}
	int place = place_named_in(position, square);
	if (place >= 0)
		draw_name(position, place, box, room, &layers->layer[LAYER_LABELS]);
}
