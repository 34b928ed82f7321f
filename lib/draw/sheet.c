/* Lays out one square to scale, and says in words what was rolled there and what is suggested. */
#include "draw/internal.h"

/* The suggested size of a field or hill. */
enum { SCENERY_INCHES = 4, SCENERY_SIZE = SCENERY_INCHES * INCH };

static const Point scenery_size = {SCENERY_SIZE, SCENERY_SIZE};
static const Box whole_square = {0, 0, SIDE, SIDE};

bool square_sheet_check(const Position *position, Square square, Error *error)
{
	static const char *const tools[] = {
		[LAND] = "bend", [FORD_SITE] = "ford", [BRIDGE_SITE] = "bridge"};
	if (!board_check_square(&position->scenario.board, square, error))
		return false;
	if (position->ground[square].known)
		return true;
	Label name = square_label(square);
	Site site = board_site(&position->scenario.board, square);
	if (site == PLAIN_RIVER)
		return fail(error, "%s has not been seen; it is plain river, drawn once a unit reaches it",
		            name.text);
	if (umpire_moves(position))
		return fail(error, "%s has not been rolled; %s rolls it when your troops get there",
		            name.text, tools[site]);
	return fail(error, "%s has not been rolled; roll it with: %s %s", name.text, tools[site],
	            name.text);
}

/* ---- Laying it out ---- */

static void add_patch(Sheet *sheet, Symbol symbol, Box box, const Feature *feature)
{
	sheet->patches[sheet->patch_count++] = (Patch){symbol, box, feature};
	room_take(&sheet->room, box);
}

static void lay_ways(Sheet *sheet, Lattice lattice)
{
	lattice.lead = (Point){INCH, INCH};
	sheet->sketch = sketch_square(sheet->position, sheet->square, lattice);
	for (int n = 0; n < sheet->sketch.course_count; n++) {
		const Point *points = sheet->sketch.courses[n].points;
		for (int i = 1; i < sheet->sketch.courses[n].count; i++)
			room_take(&sheet->room,
			          box_join(box_round(points[i - 1], ORIGIN), box_round(points[i], ORIGIN)));
	}
}

/* Takes those who were met beyond a field from the main body, and stands them at its far edge. */
static void post_beyond(Sheet *sheet, Box field, Compass away)
{
	int count = min_int(sheet->force->by_field, sheet->main_body.troops.infantry);
	int reach = is_east_or_west(away) ? box_half(field).x + INCH : box_half(field).y + HALF_INCH;
	Point at = point_toward(box_centre(field), away, reach);
	Point apart = point_sub(at, sheet->main_body.at);
	if (abs(apart.x) < 2 * INCH && abs(apart.y) <= INCH)
		at = point_toward(at, compass_right(away), 2 * INCH);
	at = point_within(at, (Box){INCH, HALF_INCH, SIDE - INCH, SIDE - HALF_INCH});
	sheet->beyond_field = (Post){{.infantry = count}, at};
	sheet->main_body.troops.infantry -= count;
}

/* A field touches its way, and a hill stands an inch off. */
static void lay_scenery(Sheet *sheet, Symbol symbol)
{
	Siting siting = {scenery_size, symbol == SYM_HILL ? INCH : 0, 0, HALF_INCH, whole_square};
	for (int i = 0; i < sheet->sketch.scenery_count; i++) {
		const Scenery *scenery = &sheet->sketch.scenery[i];
		if (scenery->symbol != symbol || scenery->first != i)
			continue;
		room_fit(&sheet->room, *scenery, siting, &sheet->of_scenery[i]);
		add_patch(sheet, symbol, sheet->of_scenery[i], NULL);
	}
}

/* The first field that this bend rolled, or with no bend the first of all; or NULL. */
static const Scenery *first_field(const Sketch *sketch, const Bend *bend)
{
	for (int i = 0; i < sketch->scenery_count; i++)
		if (sketch->scenery[i].symbol == SYM_FIELD && (!bend || sketch->scenery[i].bend == bend))
			return &sketch->scenery[i];
	return NULL;
}

/* In the corner of the field that is furthest from the middle. */
static void lay_building(Sheet *sheet, Box field)
{
	Point centre = box_centre(field);
	int x = centre.x < HALF_SIDE ? field.left : field.right - INCH;
	int y = centre.y < HALF_SIDE ? field.top : field.bottom - INCH;
	add_patch(sheet, SYM_BUILDING, (Box){x, y, x + INCH, y + INCH}, NULL);
}

static void lay_land(Sheet *sheet)
{
	/* A way alongside keeps an inch from the middle until it nears the edge that it leaves by. */
	enum { BEFORE = HALF_SIDE - INCH, AFTER = HALF_SIDE + INCH, LATE = SIDE - INCH };
	const Ground *ground = sheet->ground;
	Compass out = ground->bends[max_int(ground->bend_count - 1, 0)].exits.own;
	lay_ways(sheet, (Lattice){.x = {0, BEFORE, HALF_SIDE, out == EAST ? LATE : AFTER, SIDE},
	                          .y = {0, out == NORTH ? INCH : BEFORE, HALF_SIDE,
	                                out == SOUTH ? LATE : AFTER, SIDE}});

	/* Fields go first, since they have fewer places to choose from. */
	lay_scenery(sheet, SYM_FIELD);
	lay_scenery(sheet, SYM_HILL);
	const Scenery *field = first_field(&sheet->sketch, &ground->bends[ground->building_bend]);
	if (field && ground->building.length)
		lay_building(sheet, sheet->of_scenery[field->first]);

	int range = min_int(sheet->force->range.value * INCH, HALF_SIDE);
	sheet->main_body.at = point_toward(box_centre(whole_square), new_heading(ground->bends), range);
	if ((field = first_field(&sheet->sketch, NULL)))
		post_beyond(sheet, sheet->of_scenery[field->first], field->away);
}

/* Plain river has no measures of its own, and takes those of the nearest crossing. */
static River river_measures(const Position *position, Square square)
{
	if (position->ground[square].is_crossing)
		return position->ground[square].river;
	River nearest = {.offset = just(4), .width = just(3)};
	int least = MAX_ROWS;
	for (int row = 1; row <= position->scenario.board.rows; row++) {
		Square other = board_river_square(&position->scenario.board, row);
		if (position->ground[other].is_crossing && square_distance(square, other) < least) {
			least = square_distance(square, other);
			nearest = position->ground[other].river;
		}
	}
	return nearest;
}

/* `depth` is the room between the water and the edge of the square, or the far road. */
static void lay_shore(Sheet *sheet, Bank bank, int depth)
{
	enum { FRONT = 6 * INCH, HILL = 3 * INCH, RIDGE = 8 * INCH };
	const River *river = &sheet->ground->river;
	Shore shore = bank == FAR_BANK ? river->far : river->near;
	const struct {
		Symbol symbol;
		bool wanted;
		int gap, width, height;
	} parts[] = {
		{SYM_OPEN, river->clear.given, 0, river->clear.value * INCH, FRONT},
		{SYM_OPEN, shore && shore != SHORE_FIELD, 0, depth, RIDGE + 2 * INCH},
		{SYM_HILL, shore == SHORE_RIDGE, INCH, 2 * INCH, RIDGE},
		{SYM_HILL, shore == SHORE_HILL, INCH, HILL, HILL},
		{SYM_FIELD, shore == SHORE_FIELD, 0, SCENERY_SIZE, FRONT},
	};
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		int gap = parts[i].gap, width = min_int(parts[i].width, depth - gap);
		int x = bank == FAR_BANK ? sheet->water.right + gap : sheet->water.left - gap - width;
		Box box = {x, HALF_SIDE - parts[i].height / 2, x + width, HALF_SIDE + parts[i].height / 2};
		if (!parts[i].wanted || width <= 0)
			continue;
		add_patch(sheet, parts[i].symbol, box, NULL);
		if (parts[i].symbol == SYM_FIELD && sheet->force->location.bank == bank)
			post_beyond(sheet, box, NORTH);
	}
}

static void lay_river(Sheet *sheet)
{
	enum { FAR_ROAD_X = SIDE - HALF_INCH, LAST_WATER = FAR_ROAD_X - INCH };
	River measures = river_measures(sheet->position, sheet->square);
	int west = measures.offset.value * INCH;
	int east = west + max_int(measures.width.value * INCH, HALF_INCH);
	sheet->is_squeezed = east > LAST_WATER;
	east = min_int(east, LAST_WATER);
	west = min_int(west, east - HALF_INCH);
	sheet->water = (Box){west, 0, east, SIDE};

	int lane = sheet->ground->river.far == SHORE_RIDGE ? 9 * HALF_INCH : 2 * INCH;
	int road = board_has_far_road(&sheet->position->scenario.board) ? FAR_ROAD_X : SIDE;
	lay_ways(sheet, (Lattice){.x = {0, west / 2, east + HALF_INCH, road},
	                          .y = {0, HALF_SIDE - lane, HALF_SIDE, HALF_SIDE + lane, SIDE}});
	bool is_far = sheet->force->location.bank == FAR_BANK;
	sheet->main_body.at = (Point){is_far ? east + INCH : 0, HALF_SIDE};
	lay_shore(sheet, NEAR_BANK, west);
	lay_shore(sheet, FAR_BANK, FAR_ROAD_X - east);
}

/* Near the middle of the land or the near bank. Its border is thick, so it keeps a margin. */
static void lay_feature(Sheet *sheet, const Feature *feature)
{
	Box land = {0, 0, sheet->water.right ? sheet->water.left : SIDE, SIDE}, box;
	Siting siting = {scenery_size, 0, HALF_INCH, HALF_INCH, land};
	room_fit(&sheet->room, (Scenery){.from = box_centre(land)}, siting, &box);
	add_patch(sheet, feature_glyph(feature->symbol), box, feature);
}

/* ---- Its words ---- */

/* As wording_add. */
PRINTF_LIKE(2, 3) static void tell(Sheet *sheet, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	wording_add(&sheet->position->scenario, &sheet->words, "%s", buffer_string(&text));
	buffer_free(&text);
}

static const char *way_label(Way way)
{
	return way == ROAD ? "{Road}" : "{Trail}";
}

/* 0, 1 or 2, for before the middle of the square, at it, or past it. */
static int third_of(int at)
{
	return 1 + (at > HALF_SIDE) - (at < HALF_SIDE);
}

static void tell_scenery(Sheet *sheet, const Scenery *scenery)
{
	static const char *const relations[] = {[ON_LEFT] = "On the left of",
	                                        [ON_RIGHT] = "On the right of",
	                                        [AT_END] = "At the end of",
	                                        [IN_FORK] = "In the angle of"};
	static const char *const sides[3][3] = {{"north-west", "north", "north-east"},
	                                        {"west", "middle", "east"},
	                                        {"south-west", "south", "south-east"}};
	bool is_hill = scenery->symbol == SYM_HILL;
	const char *way = scenery->bend->way == ROAD ? "{road}" : "{trail}";
	Point centre = box_centre(sheet->of_scenery[scenery->first]);
	tell(sheet, "%s\t%s the %s, in the %s of the square.%s\n", is_hill ? "{Hill}" : "{Field}",
	     relations[scenery->hand],
	     scenery->hand == IN_FORK && scenery->bend->exits.branch ? "fork" : way,
	     sides[third_of(centre.y)][third_of(centre.x)], is_hill ? " Gentle and wooded." : "");
}

static void tell_bend(Sheet *sheet, const Bend *bend)
{
	const char *const *points = compass_words.word;
	const Ground *ground = sheet->ground;
	if (bend->picked_up)
		tell(sheet, "Begins in mid-square, heading %s", points[bend->heading]);
	else
		tell(sheet, "Enters by the %s edge", points[compass_opposite(bend->heading)]);
	if (runs_alongside(ground, bend))
		tell(sheet, ", runs alongside the other way,");
	if (bend->exits.own)
		tell(sheet, " and leaves by the %s edge.", points[bend->exits.own]);
	else
		tell(sheet, " and comes to a dead end.");
	if (bend->exits.branch)
		tell(sheet, " A {trail} forks off to the %s edge.", points[bend->exits.branch]);
	tell(sheet, "\n");

	for (int i = 0; i < sheet->sketch.scenery_count; i++)
		if (sheet->sketch.scenery[i].bend == bend)
			tell_scenery(sheet, &sheet->sketch.scenery[i]);
	if (ground->building.length && &ground->bends[ground->building_bend] == bend) {
		tell(sheet, "Building\t%s, ", bend->field ? "At the edge of the {field}" : "Near the way");
		name_add(ground->building, &sheet->words);
		tell(sheet, ".\n");
	}
}

/* A branch is told of with its bend. */
static void tell_course(Sheet *sheet, const Course *course)
{
	const char *edge = compass_words.word[course->in];
	if (!course->bend && !course->in)
		return;
	tell(sheet, "%s\t", way_label(course->way));
	if (course->bend)
		tell_bend(sheet, course->bend);
	else if (course->is_lead)
		tell(sheet, "Reaches the %s edge; how it goes on is not yet rolled.\n", edge);
	else if (sheet->ground->known_way[course->in])
		tell(sheet, "From the middle to the %s edge.\n", edge);
	else
		tell(sheet, "Enters by the %s edge and joins the other way.\n", edge);
}

static void tell_crossing(Sheet *sheet, const River *river)
{
	static const char *const crossings[] = {
		[NO_SPAN] = "{Ford}\tFit for all arms.",
		[STANDING] = "{Bridge}\tWooden, and standing.",
		[BURNING] = "{Bridge}\tWooden, and on fire.",
		[BURNT] = "{Bridge}\tBurnt: nobody can cross here.",
	};
	static const char *const tracks[] = {
		[NO_TRACK] = "",
		[TRACK_TO_BRIDGE] = " On the near bank the {trail} turns toward the {bridge}.",
		[TRACK_ROUND_RIGHT] = " On the far bank the way bears right, round to the south.",
		[TRACK_SPLITS] = " On the far bank the way splits left and right.",
	};
	static const char *const shores[] = {[SHORE_OPEN] = "open ground",
	                                     [SHORE_FIELD] = "a {field}",
	                                     [SHORE_HILL] = "a bare {hill}",
	                                     [SHORE_RIDGE] = "a long bare ridge"};
	int offset = river->offset.value, width = river->width.value;
	tell(sheet, "{River}\tOffset %d\", width %d\": water from %d\" to %d\" off the west edge.\n",
	     offset, width, offset, offset + width);
	tell(sheet, "%s%s\n",
	     river->bars_guns ? "{Ford}\t{Guns} cannot cross." : crossings[river->state],
	     tracks[river->track]);
	if (river->clear.given)
		tell(sheet, "Clearing\t%d\" of open ground on each bank.\n", river->clear.value);
	if (river->near)
		tell(sheet, "Bank\tOn the near (west) bank, %s.\n", shores[river->near]);
	if (river->far)
		tell(sheet, "Bank\tOn the far (east) bank, %s.\n", shores[river->far]);
}

static void tell_river(Sheet *sheet)
{
	const Ground *ground = sheet->ground;
	if (ground->is_crossing)
		tell_crossing(sheet, &ground->river);
	else
		tell(sheet, "{River}\tNorth to south, with no crossing.\n");
	for (Compass edge = WEST; edge >= EAST; edge--) {
		bool is_far = edge == EAST || (edge != WEST && sheet->position->home_bank == FAR_BANK);
		if (ground->way[edge])
			tell(sheet, "%s\tOn the %s bank, to the %s edge.\n", way_label(ground->way[edge]),
			     is_far ? "far" : "near", compass_words.word[edge]);
	}
	if (board_has_far_road(&sheet->position->scenario.board))
		tell(sheet, "{Road}\tAlong the far bank, from the north edge to the south.\n");
}

static void tell_places(Sheet *sheet)
{
	for (Landmark place = {0}; next_landmark(sheet->position, &place);) {
		if (place.prominence < KNOWN_PLACE || !area_has(&place.area, sheet->square))
			continue;
		tell(sheet, "Place\t%s ", area_count(&place.area) > 1 ? "Part of" : "This is");
		name_place(&sheet->position->scenario, place.name, &sheet->words);
		tell(sheet, "%s.\n", place.prominence == OBJECTIVE_PLACE ? ", an objective" : "");
	}
}

static void tell_feature(Sheet *sheet, const Feature *feature)
{
	size_t start = sheet->words.length;
	name_feature(feature, &sheet->words);
	name_capitalise(&sheet->words, start);
	tell(sheet, "\tIn this square.%s", feature->is_impassable ? " Nobody can enter it." : "");
	if (feature->cover)
		tell(sheet, " Cover is %+d for whoever is here first.", feature->cover);
	if (feature->delay) {
		tell(sheet, " A step out takes ");
		name_count(feature->delay, "more turn.", "more turns.", &sheet->words);
	}
	if (feature->off_road) {
		tell(sheet, " Off the {road}, a step out takes ");
		name_count(feature->off_road, "more turn.", "more turns.", &sheet->words);
	}
	tell(sheet, "\n");
}

static void tell_enemy(Sheet *sheet)
{
	const Position *position = sheet->position;
	const Force *force = sheet->force;
	if (troops_count(sheet->main_body.troops)) {
		tell(sheet, "Enemy\t");
		name_troops(&position->scenario, sheet->main_body.troops, &sheet->words);
		if (sheet->water.right)
			tell(sheet, " on the %s bank", force->location.bank == FAR_BANK ? "far" : "near");
		if (force->range.value)
			tell(sheet, ", met at a range of %d\"", force->range.value);
		else if (force->range.given)
			tell(sheet, ", met at point blank");
		if (force->fight.flank)
			tell(sheet, "; some are on your %s flank", flank_words.word[force->fight.flank]);
		tell(sheet, ".\n");
	}
	if (troops_count(sheet->beyond_field.troops)) {
		tell(sheet, "Enemy\t");
		name_troops(&position->scenario, sheet->beyond_field.troops, &sheet->words);
		tell(sheet, " beyond the {field}.\n");
	}
	for (force = position->forces; force < position->forces + position->force_count; force++) {
		if (is_marker(force) && force->location.square == sheet->square) {
			tell(sheet, "Sighted\tNot yet met: ");
			piece_describe(position, force, &sheet->words);
			tell(sheet, ".\n");
		}
	}
}

static void tell_ours(Sheet *sheet)
{
	for (Bank bank = NEAR_BANK; bank <= FAR_BANK; bank++) {
		Location here = location_on(sheet->square, bank);
		Party ours = party_in_column(sheet->position, here, false);
		if (ours.count) {
			tell(sheet, "Yours\tIn %s:", location_label(here).text);
			party_list(&ours, "", &sheet->words);
			tell(sheet, ".\n");
		}
	}
	if (sheet->ground->seized)
		tell(sheet, "Yours\tThe {hill} has been seized.\n");
}

static void tell_suggestions(Sheet *sheet)
{
	Box water = sheet->water;
	tell(sheet, "Note\tAll that is listed above is rolled or fixed by the rules. The rest of the "
	            "drawing is only a suggestion: the exact line of each way");
	if (sheet->sketch.scenery_count)
		tell(sheet, "; the size of {fields} and {hills}, here up to %d\" across", SCENERY_INCHES);
	for (int i = 0; i < sheet->sketch.feature_count; i++) {
		tell(sheet, "; the size and spot of the ");
		name_feature(sheet->sketch.features[i], &sheet->words);
	}
	if (sheet->ground->is_crossing)
		tell(sheet, "; the crossing, here halfway down; any other measure of the banks");
	else if (water.right)
		tell(sheet, "; the {river}'s place and width, here %d\" in and %d\" wide",
		     water.left / INCH, (water.right - water.left) / INCH);
	if (has_enemy(sheet->position, sheet->square))
		tell(sheet, "; the spot where the enemy stands");
	tell(sheet, ".%s\n",
	     sheet->is_squeezed ? " The {river} is cut short to leave a far bank." : "");
}

Sheet sheet_lay(const Position *position, Square square)
{
	Sheet sheet = {position, square, &position->ground[square],
	               .force = force_at(position, square)};
	sheet.main_body.troops = sheet.force->troops;
	if (square)
		buffer_printf(&sheet.title, "Square %s", square_label(square).text);
	else
		wording_add(&position->scenario, &sheet.title, "The %s",
		            sheet.ground->river.state ? "{bridge}" : "{ford}");
	tell_places(&sheet);
	if (has_water(position, square)) {
		lay_river(&sheet);
		tell_river(&sheet);
	} else {
		lay_land(&sheet);
		for (int i = 0; i < sheet.sketch.course_count; i++)
			tell_course(&sheet, &sheet.sketch.courses[i]);
	}
	for (int i = 0; i < sheet.sketch.feature_count; i++) {
		lay_feature(&sheet, sheet.sketch.features[i]);
		tell_feature(&sheet, sheet.sketch.features[i]);
	}
	tell(&sheet, "{Woods}\tEverywhere else. A {trail} is one {gun} wide, and a {road} three.\n");
	tell_enemy(&sheet);
	tell_ours(&sheet);
	tell_suggestions(&sheet);
	return sheet;
}
