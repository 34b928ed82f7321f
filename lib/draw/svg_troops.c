/*
 * Who stands in a square of the SVG map, and its lettering. Room goes first to the enemy, then to
 * our own units, which can be summed up in less space if they must, then to markers, and last to
 * the names of places.
 */
#include "draw/internal.h"

/* From the point where the two sides meet, or from the water, to the middle of a line. */
enum { STAND_OFF = 28 };

/* Inland, the sides face each other along the first way. The enemy has more room, for captions. */
static Stand stand_in_line(const Map *map, Side side)
{
	enum { HIS_EXTRA = 16 };
	Compass ahead = map->ground->bend_count ? map->ground->bends[0].heading : EAST;
	Compass rear = side == OUR_SIDE ? compass_opposite(ahead) : ahead;
	Point front = point_toward(map->centre, ahead, -HIS_EXTRA);
	return (Stand){point_toward(front, rear, STAND_OFF), box_beyond(map->box, front, rear),
	               .facing = compass_opposite(rear)};
}

/* At the water's edge, and facing over it. */
static Stand stand_on_bank(const Map *map, Bank bank)
{
	enum { NARROWEST = 104 }; /* for a bar and its caption, which may lie over the water */
	Compass rear = bank == FAR_BANK ? EAST : WEST;
	Point edge = {bank == FAR_BANK ? map->banks.east : map->banks.west, map->centre.y};
	Box within = box_beyond(map->box, edge, rear);
	within.right = max_int(within.right, map->box.left + NARROWEST);
	return (Stand){point_toward(edge, rear, STAND_OFF), within, compass_opposite(rear),
	               .barred = &map->off_bank[bank]};
}

/* Those who are over the river take the far road. */
static Stand our_stand(const Map *map, Bank bank)
{
	bool is_fighting = has_enemy(map->position, map->square);
	if (!map->is_river)
		return is_fighting ? stand_in_line(map, OUR_SIDE)
		                   : (Stand){map->centre, map->box, SOUTH, .is_marching = true};
	Stand stand = stand_on_bank(map, bank);
	if (bank == FAR_BANK) {
		stand.near.x = far_road_x(map->board, map->centre.y);
		stand.facing = SOUTH;
	}
	if (!is_fighting)
		stand.facing = in_column(stand.facing);
	return stand;
}

/* ---- The enemy, and everyone else who is not a unit of ours ---- */

/* A dotted track from where a piece came from to its counter, or an arrow for its next step. */
static void draw_step(Map *map, Point counter, Square to, bool is_ahead)
{
	enum { CLEAR = 24, BEYOND = 34, TRACK_BEYOND = 84 };
	Compass bearing = square_bearing(map->square, to);
	if (bearing == NO_COMPASS || !board_has(map->board, to))
		return;
	Point edge = point_within(point_toward(counter, bearing, 2 * SIDE), map->box);
	Point end = point_toward(edge, bearing, is_ahead ? BEYOND : TRACK_BEYOND);
	Buffer *out = &map->layer[LAYER_ARROWS];
	ink_line(is_ahead ? "step-edging step" : "step-edging track",
	         point_toward(counter, bearing, CLEAR), end, out);
	stamp(is_ahead ? "arrowhead" : "origin", end, bearing, out);
}

static void draw_steps(Map *map, const Force *piece, Point counter)
{
	if (piece->came_from.square != piece->toward.square)
		draw_step(map, counter, piece->came_from.square, false);
	draw_step(map, counter, piece->toward.square, true);
}

/* On his own ground if there is room; or with a shorter caption, wherever it is dry. */
static bool place_arm(Map *map, Token *token, Stand best, int count, Noun noun)
{
	Span word = scenario_noun(&map->position->scenario, noun, count);
	const Stand stands[] = {best,
	                        {best.near, map->box, WEST, .barred = best.barred},
	                        {best.near, map->box, WEST, .barred = &map->water}};
	char number[CAPTION_BYTES];
	snprintf(number, sizeof number, "%d ", count);
	token_caption(token, 0, number, word, "");
	if (token_place(token, &map->room, best))
		return true;
	snprintf(token->caption[0], CAPTION_BYTES, "%d", count);
	for (int lines = CAPTION_LINES; lines > 0; lines--) {
		token_caption(token, 1, "", lines > 1 ? word : span_of(""), "");
		for (size_t i = 0; i < COUNT_OF(stands); i++)
			if (token_place(token, &map->room, stands[i]))
				return true;
	}
	return false;
}

static void draw_enemy(Map *map, const Force *force)
{
	const Scenario *scenario = &map->position->scenario;
	const char *guns = has_cannon(scenario) ? "enemy-guns" : "enemy-weapons";
	const struct {
		const char *symbol;
		Troops troops;
		Noun noun;
	} arms[] = {
		{"enemy-infantry", {.infantry = force->troops.infantry}, NOUN_SHORT_INFANTRY},
		{guns, {.guns = force->troops.guns}, NOUN_ENEMY_GUN},
		{"enemy-cavalry", {.cavalry = force->troops.cavalry}, NOUN_SHORT_CAVALRY},
	};

	/* At the river he faces west: from the water's edge, or from downstream if on our bank. */
	Bank bank = force->location.bank;
	Stand stand = map->is_river ? stand_on_bank(map, bank) : stand_in_line(map, ENEMY_SIDE);
	if (map->is_river && bank == NEAR_BANK) {
		stand.near.y = map->box.bottom;
		stand.facing = WEST;
	}
	Point last = stand.near;
	for (size_t i = 0; i < COUNT_OF(arms); i++) {
		Token token = {arms[i].symbol, "theirs", .is_upright = arms[i].troops.guns > 0};
		int count = troops_count(arms[i].troops);
		if (count && place_arm(map, &token, stand, count, arms[i].noun)) {
			Buffer tip = {0};
			name_troops(scenario, arms[i].troops, &tip);
			token_draw(map, &token, &tip);
			last = token.at;
		}
	}
	draw_steps(map, force, last);
}

/* The end of its name, with no article, "of" or side: "main body", from "the Rebel main body". */
static void caption_marker(const Position *position, const Force *marker, Token *token)
{
	Buffer name = {0};
	if (is_dust(position, marker))
		name_noun(&position->scenario, NOUN_DUST, 1, &name);
	else
		name_piece(&position->scenario, marker->id.kind, &name);
	Span end = span_trim(buffer_span(&name)), word, rest;
	while (span_split(end, ' ', &word, &rest) &&
	       (word.length <= strlen("the") || word.at[0] == to_upper(word.at[0]) ||
	        label_width(end, LABEL_SIZE) > CAPTION_WIDTH))
		end = rest;
	token_caption(token, 0, "", end, "");
	if (position->picture && marker->seen && marker->seen < position->turn)
		snprintf(token->caption[1], CAPTION_BYTES, "turn %d", marker->seen);
	buffer_free(&name);
}

/* In a crowded square it loses its caption, and at worst lies on top of the others. */
static void draw_figurine(Map *map, const Figurine *figurine, Bank bank)
{
	static const char *const symbols[SYMBOL_COUNT] = {
		[SYM_SCOUT] = "scout",        [SYM_GENERAL] = "general", [SYM_COURIER] = "courier",
		[SYM_MARKER] = "marker",      [SYM_DUST] = "dust",       [SYM_ALERTED] = "alerted",
		[SYM_LAST_SEEN] = "last-seen"};
	const Force *marker = figurine->piece;
	Token token = {symbols[figurine->symbol], marker ? "theirs" : "ours", .is_upright = true,
	               .is_round = true};
	Stand stand = {map->is_river ? our_stand(map, bank).near : map->centre, map->box, NORTH,
	               .barred = &map->off_bank[bank]};
	Buffer tip = {0};
	if (marker) {
		piece_describe(map->position, marker, &tip);
		caption_marker(map->position, marker, &token);

		/* The caption goes below, unless a step lies that way. */
		Square below = square_toward(map->square, SOUTH);
		if (marker->toward.square == below || marker->came_from.square == below)
			stand.facing = SOUTH;
	} else if (figurine->courier) {
		courier_describe(map->position, figurine->courier, &tip);
	} else {
		glyph_add_meaning(map->position, figurine->symbol, &tip);
		token_caption(&token, 0, figurine->symbol == SYM_SCOUT ? "Scout" : "", span_of(""), "");
	}
	if (!token_place(&token, &map->room, stand)) {
		token.caption[0][0] = token.caption[1][0] = '\0';
		token.at = stand.near;
		token_place(&token, &map->room, stand);
	}
	name_capitalise(&tip, 0);
	token_draw(map, &token, &tip);
	if (marker)
		draw_steps(map, marker, token.at);
}

/* ---- Marks, outlines and names ---- */

static void draw_mark(Map *map, const char *symbol, Point near)
{
	static const Box shape = {-20, -22, 20, 22};
	Claim claim = {shape, near, map->box, EAST, .base = shape, .barred = &map->water};
	if (room_claim(&map->room, claim, &near))
		stamp(symbol, near, NORTH, &map->layer[LAYER_TROOPS]);
}

/* With no room, a name that is needed stands on the square's northern edge. It is freed. */
static void draw_name(Map *map, const char *style, Buffer *name, Point near, bool is_needed)
{
	enum { WIDEST = SIDE - INCH };
	int width = min_int(label_width(buffer_span(name), LABEL_SIZE), WIDEST);
	Box shape = box_round(ORIGIN, (Point){width / 2, LABEL_HEIGHT / 2});
	Point at = {near.x, map->box.top};
	if (room_claim(&map->room, (Claim){shape, near, .within = map->box}, &at) || is_needed)
		label_fit(style, at, buffer_span(name), LABEL_SIZE, WIDEST, &map->layer[LAYER_LABELS]);
	buffer_free(name);
}

static void name_crossing(Map *map, Point middle)
{
	enum { ABOVE = 36, BELOW = 34 };
	static const char *const notes[SYMBOL_COUNT] = {
		[SYM_NO_GUNS] = "no {guns}", [SYM_FIRE] = "afire", [SYM_BURNT] = "burnt"};
	const River *river = &map->ground->river;
	const char *lines[] = {river->state ? "{Bridge}" : "{Ford}", notes[crossing_glyph(river)]};
	const int offsets[] = {river->state == BURNING ? -ABOVE - INCH : -ABOVE, BELOW};
	for (size_t i = 0; i < COUNT_OF(lines) && lines[i]; i++) {
		Buffer name = {0};
		wording_add(&map->position->scenario, &name, "%s", lines[i]);
		draw_name(map, "place", &name, point_toward(middle, SOUTH, offsets[i]), false);
	}
}

/* The square's share of the outline of an area. */
static void draw_outline(Map *map, const Area *area, const char *style)
{
	enum { INSET = 6 };
	static const Compass edges[CORNERS] = {NORTH, EAST, SOUTH, WEST};
	if (!area_has(area, map->square))
		return;
	bool ends[CORNERS];
	for (int i = 0; i < CORNERS; i++)
		ends[i] = !area_has(area, square_toward(map->square, edges[i]));
	Box box = {map->box.left + ends[3] * INSET, map->box.top + ends[0] * INSET,
	           map->box.right - ends[1] * INSET, map->box.bottom - ends[2] * INSET};
	Pen pen = {0};
	for (int i = 0; i < CORNERS; i++)
		if (ends[i])
			pen_stroke(&pen, box_corner(box, i), box_corner(box, i + 1));
	pen_ink(&pen, style, &map->layer[LAYER_ARROWS]);
}

static void draw_places(Map *map)
{
	static const char *const outlines[] = {
		[POSSIBLE_PLACE] = "prize-guess", [KNOWN_PLACE] = "", [OBJECTIVE_PLACE] = "prize"};
	static const char *const styles[] = {
		[POSSIBLE_PLACE] = "hint", [KNOWN_PLACE] = "place", [OBJECTIVE_PLACE] = "prize-name"};
	for (Landmark place = {0}; next_landmark(map->position, &place);)
		draw_outline(map, &place.area, outlines[place.prominence]);

	Area reach = {0};
	for (Compass edge = NO_COMPASS; edge <= WEST; edge++)
		if (is_in_generals_reach(map->position, square_toward(map->square, edge)))
			area_add(&reach, square_toward(map->square, edge));
	draw_outline(map, &reach, "reach");

	Landmark place = landmark_named_in(map->position, map->square);
	if (place.prominence) {
		Buffer name = {0};
		Point top = {map->centre.x, map->box.top + LABEL_HEIGHT};
		landmark_add_label(map->position, &place, &name);
		draw_name(map, styles[place.prominence], &name, top, true);
	}
}

/* Keeps room for a token in a corner away from the river, while others take theirs; or NULL. */
static Box *keep_corner(Map *map, Bank bank, int y, Token token)
{
	Stand stand = our_stand(map, bank);
	stand.near = (Point){bank == FAR_BANK ? map->box.right : map->box.left, y};
	return token_place(&token, &map->room, stand) ? &map->room.taken[map->room.count - 1] : NULL;
}

/* Our units get back their footing, but must leave room for one figurine. */
static void draw_location(Map *map, Bank bank, Box *footing)
{
	Location here = location_on(map->square, bank);
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(map->position, here, all);
	int first = count && all[0].symbol == SYM_ENEMY;
	if (units_on_bank(map->ground, bank)) {
		Token plain = {.is_upright = true, .is_round = true};
		Box *kept = first < count ? keep_corner(map, bank, map->box.bottom, plain) : NULL;
		Party ours = party_in_column(map->position, here, false);
		if (footing)
			*footing = (Box){0};
		party_draw(map, &ours, our_stand(map, bank));
		if (kept)
			*kept = (Box){0};
	}
	for (int i = first; i < count; i++)
		draw_figurine(map, &all[i], bank);
}

void troops_draw(Map *map)
{
	enum { ASIDE = 36 };
	static const Point half_crossing = {12, 16}; /* which no counter may hide */
	static const Token whole_party = {.caption = {"99", "units"}};
	const Ground *ground = map->ground;
	Point midstream = {(map->banks.west + map->banks.east) / 2, map->centre.y};
	map->room.count = 0;
	if (ground->is_crossing)
		room_take(&map->room, box_round(midstream, half_crossing));
	if (ground->seized)
		draw_mark(map, "flag", point_toward(map->summits[map->square], NORTH, INCH));
	Box *footings[] = {NULL, NULL};
	for (Bank bank = NEAR_BANK; bank <= FAR_BANK; bank++)
		if (units_on_bank(ground, bank))
			footings[bank] = keep_corner(map, bank, map->box.top, whole_party);
	if (ground->force)
		draw_enemy(map, force_at(map->position, map->square));
	for (Bank bank = NEAR_BANK; bank <= FAR_BANK; bank++)
		draw_location(map, bank, footings[bank]);
	if (ground->is_crossing)
		name_crossing(map, midstream);
	draw_places(map);

	/* An old fight is marked beside the way in, or on the far bank. */
	if (ground->rolled[KIND_FIGHT] && !ground->force) {
		Stand stand = map->is_river ? stand_on_bank(map, FAR_BANK) : stand_in_line(map, OUR_SIDE);
		Compass side = map->is_river ? SOUTH : compass_right(stand.facing);
		draw_mark(map, "sabres", point_toward(stand.near, side, ASIDE));
	}
}
