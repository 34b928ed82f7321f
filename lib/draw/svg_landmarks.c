#include "draw/svg.h"

#include <stdio.h>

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
static void draw_figurine(const Position *position, const Figurine *figurine, Stand stand,
                          Room *room, Layers *layers)
{
	static const char *const symbols[SYMBOL_COUNT] = {
		[SYM_SCOUT] = "scout",        [SYM_GENERAL] = "general", [SYM_COURIER] = "courier",
		[SYM_MARKER] = "marker",      [SYM_DUST] = "dust",       [SYM_ALERTED] = "alerted",
		[SYM_LAST_SEEN] = "last-seen"};
	const Force *marker = figurine->piece;
	Token counter = {.symbol = symbols[figurine->symbol],
	                 .style = marker ? "theirs" : "ours",
	                 .is_upright = true,
	                 .is_round = true};
	stand.in_line = true;
	stand.facing = NORTH;
	if (marker) {
		caption_marker(position, marker, &counter);
		if (position->picture && marker->seen && marker->seen < position->turn)
			snprintf(counter.caption[1], CAPTION_BYTES, "turn %d", marker->seen);

		/* The caption goes below, unless a step lies that way. */
		Square below = square_toward(marker->location.square, SOUTH);
		if (marker->toward.square == below || marker->came_from.square == below)
			stand.facing = SOUTH;
	} else if (figurine->symbol == SYM_SCOUT) {
		counter_caption(&counter, 0, "Scout", span_of(""), "");
	}
	if (!counter_place(&counter, room, stand)) {
		counter.caption[0][0] = counter.caption[1][0] = '\0';
		if (!counter_place(&counter, room, stand))
			counter.at = stand.near;
	}

	Buffer tip = {0};
	figurine_describe(position, figurine, &tip);
	name_capitalise(&tip, 0);
	if (marker)
		steps_draw(position, marker, counter.at, layers);
	counter_draw(&counter, &tip, layers);
}

void figurines_draw(const Position *position, Location location, Stand stand, Room *room,
                    Layers *layers)
{
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(position, location, all);
	for (int i = 0; i < count; i++)
		if (all[i].symbol != SYM_ENEMY)
			draw_figurine(position, &all[i], stand, room, layers);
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
static void draw_name(const Position *position, const Landmark *place, Box box, Room *room,
                      Buffer *out)
{
	enum { WIDEST = SIDE - INCH };
	static const char *const styles[] = {
		[POSSIBLE_PLACE] = "hint", [KNOWN_PLACE] = "place", [OBJECTIVE_PLACE] = "prize-name"};
	Buffer label = {0};
	landmark_add_label(position, place, &label);
	int half = min_int(label_width(buffer_span(&label), LABEL_SIZE), WIDEST) / 2;
	Box shape = {-half, -LABEL_HEIGHT / 2, half, LABEL_HEIGHT / 2};
	Point top = {box.left + HALF_SIDE, box.top}, at;
	if (!room_claim(
			room, (Claim){shape, point_toward(top, SOUTH, LABEL_HEIGHT), box, .along = EAST}, &at))
		at = top;
	label_fit(styles[place->prominence], at, buffer_span(&label), LABEL_SIZE, WIDEST, out);
	buffer_free(&label);
}

void places_draw(const Position *position, Square square, Room *room, Layers *layers)
{
	Box box = square_box(&position->scenario.board, square);
	Buffer *outlines = &layers->layer[LAYER_ARROWS];
	for (int i = 0; i < count_landmarks(position); i++) {
		Landmark place = landmark_at(position, i);
		if (area_has(&place.area, square) &&
		    (place.prominence == OBJECTIVE_PLACE || place.prominence == POSSIBLE_PLACE))
			draw_outline(&place.area, square, box,
			             place.prominence == OBJECTIVE_PLACE ? "prize" : "prize-guess", outlines);
	}
	if (is_in_generals_reach(position, square)) {
		Area reach = area_of(square);
		for (Compass edge = EAST; edge <= WEST; edge++)
			if (is_in_generals_reach(position, square_toward(square, edge)))
				area_add(&reach, square_toward(square, edge));
		draw_outline(&reach, square, box, "reach", outlines);
	}
	Landmark named = landmark_named_in(position, square);
	if (named.prominence)
		draw_name(position, &named, box, room, &layers->layer[LAYER_LABELS]);
}
