/* A square's sheet in words: first all that was rolled, and then a note of what is suggested. */
#include "draw/sketch.h"

static const char *point_name(Compass point)
{
	return compass_words.word[point];
}

static const char *way_label(Way way)
{
	return way == ROAD ? "{Road}" : "{Trail}";
}

static void add_course(const Scenario *scenario, const Bend *bend, bool alongside, Buffer *out)
{
	wording_add(scenario, out, "%s\t", way_label(bend->way));
	if (bend->picked_up)
		buffer_printf(out, "Begins in mid-square, heading %s", point_name(bend->heading));
	else
		buffer_printf(out, "Enters by the %s edge", point_name(compass_opposite(bend->heading)));
	if (alongside)
		buffer_puts(out, ", runs alongside the other way,");
	if (!bend->exits.own)
		buffer_puts(out, " and comes to a dead end.");
	else
		buffer_printf(out, " and leaves by the %s edge.", point_name(bend->exits.own));
	if (bend->exits.branch)
		wording_add(scenario, out, " A {trail} forks off to the %s edge.",
		            point_name(bend->exits.branch));
	buffer_putc(out, '\n');
}

/* 0, 1 or 2, for before the middle of the square, at it, or past it. */
static int third_of(int at)
{
	return 1 + (at > SHEET_SIZE / 2) - (at < SHEET_SIZE / 2);
}

static void add_scenery(const Scenario *scenario, const Bend *bend, const Scenery *scenery,
                        Point centre, Buffer *out)
{
	static const char *const relations[] = {[ON_LEFT] = "On the left of",
	                                        [ON_RIGHT] = "On the right of",
	                                        [AT_END] = "At the end of",
	                                        [IN_FORK] = "In the angle of"};
	static const char *const sides[3][3] = {{"north-west", "north", "north-east"},
	                                        {"west", "middle", "east"},
	                                        {"south-west", "south", "south-east"}};
	wording_add(scenario, out, "%s\t%s the %s, in the %s of the square.%s\n",
	            scenery->symbol == SYM_HILL ? "{Hill}" : "{Field}", relations[scenery->hand],
	            scenery->hand == IN_FORK && bend->exits.branch ? "fork"
	            : bend->way == ROAD                            ? "{road}"
	                                                           : "{trail}",
	            sides[third_of(centre.y)][third_of(centre.x)],
	            scenery->symbol == SYM_HILL ? " Gentle and wooded." : "");
}

static void add_bend(const Ground *ground, int index, const SquareSheet *sheet, Buffer *out)
{
	const Bend *bend = &ground->bends[index];
	add_course(sheet->scenario, bend, runs_alongside(ground, bend), out);
	for (int i = 0; i < sheet->sketch.scenery_count; i++)
		if (sheet->sketch.scenery[i].bend == index)
			add_scenery(sheet->scenario, bend, &sheet->sketch.scenery[i],
			            patch_centre(sheet->of_scenery[i]), out);
	if (ground->building.length && ground->building_bend == index) {
		wording_add(sheet->scenario, out, "Building\t%s, ",
		            bend->field ? "At the edge of the {field}" : "Near the way");
		name_add(ground->building, out);
		buffer_puts(out, ".\n");
	}
}

static void add_land(const Ground *ground, const SquareSheet *sheet, Buffer *out)
{
	for (int i = 0; i < ground->bend_count; i++)
		add_bend(ground, i, sheet, out);
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Way stub = sheet->sketch.stubs[edge].way;
		if (ground->known_way[edge])
			wording_add(sheet->scenario, out, "%s\tFrom the middle to the %s edge.\n",
			            way_label(ground->known_way[edge]), point_name(edge));
		else if (ground->joined[edge])
			wording_add(sheet->scenario, out,
			            "{Trail}\tEnters by the %s edge and joins the other way.\n",
			            point_name(edge));
		else if (stub)
			wording_add(sheet->scenario, out,
			            "%s\tReaches the %s edge; how it goes on is not yet rolled.\n",
			            way_label(stub), point_name(edge));
	}
}

static void add_crossing(const Scenario *scenario, const River *river, Buffer *out)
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
	int offset = river->offset.value;
	wording_add(scenario, out,
	            "{River}\tOffset %d\", width %d\": water from %d\" to %d\" off the west edge.\n",
	            offset, river->width.value, offset, offset + river->width.value);
	wording_add(scenario, out, "%s%s\n",
	            river->bars_guns ? "{Ford}\t{Guns} cannot cross." : crossings[river->state],
	            tracks[river->track]);
}

static void add_banks(const Scenario *scenario, const River *river, Buffer *out)
{
	static const char *const shores[] = {[SHORE_OPEN] = "open ground",
	                                     [SHORE_FIELD] = "a {field}",
	                                     [SHORE_HILL] = "a bare {hill}",
	                                     [SHORE_RIDGE] = "a long bare ridge"};
	if (river->clear.given)
		buffer_printf(out, "Clearing\t%d\" of open ground on each bank.\n", river->clear.value);
	if (river->near)
		wording_add(scenario, out, "Bank\tOn the near (west) bank, %s.\n", shores[river->near]);
	if (river->far)
		wording_add(scenario, out, "Bank\tOn the far (east) bank, %s.\n", shores[river->far]);
}

static void add_river(const Position *position, const Ground *ground, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	if (ground->is_crossing) {
		add_crossing(scenario, &ground->river, out);
		add_banks(scenario, &ground->river, out);
	} else {
		wording_add(scenario, out, "{River}\tNorth to south, with no crossing.\n");
	}
	for (Compass edge = WEST; edge >= EAST; edge--)
		if (ground->way[edge])
			wording_add(scenario, out, "%s\tOn the %s bank, to the %s edge.\n",
			            way_label(ground->way[edge]),
			            edge == EAST || (edge != WEST && position->home_bank == FAR_BANK) ? "far"
			                                                                              : "near",
			            point_name(edge));
	if (board_has_far_road(&scenario->board))
		wording_add(scenario, out,
		            "{Road}\tAlong the far bank, from the north edge to the south.\n");
}

static void add_main_body(const SquareSheet *sheet, bool at_river, Buffer *out)
{
	const Force *force = sheet->force;
	buffer_puts(out, "Enemy\t");
	name_troops(sheet->scenario, sheet->main_body.troops, out);
	if (at_river)
		buffer_printf(out, " on the %s bank", force->location.bank == FAR_BANK ? "far" : "near");
	if (force->range.value)
		buffer_printf(out, ", met at a range of %d\"", force->range.value);
	else if (force->range.given)
		buffer_puts(out, ", met at point blank");
	if (force->fight.flank)
		buffer_printf(out, "; some are on your %s flank", flank_words.word[force->fight.flank]);
	buffer_puts(out, ".\n");
}

static void add_enemy(const SquareSheet *sheet, bool at_river, Buffer *out)
{
	if (troops_count(sheet->main_body.troops))
		add_main_body(sheet, at_river, out);
	if (troops_count(sheet->beyond_field.troops)) {
		buffer_puts(out, "Enemy\t");
		name_troops(sheet->scenario, sheet->beyond_field.troops, out);
		wording_add(sheet->scenario, out, " beyond the {field}.\n");
	}
}

static void add_markers(const Position *position, Square square, Buffer *out)
{
	for (const Force *piece = position->forces; piece < position->forces + position->force_count;
	     piece++) {
		if (is_marker(piece) && piece->location.square == square) {
			buffer_puts(out, "Sighted\tNot yet met: ");
			piece_describe(position, piece, out);
			buffer_puts(out, ".\n");
		}
	}
}

static void add_places(const Position *position, Square square, Buffer *out)
{
	for (int i = 0; i < count_landmarks(position); i++) {
		Landmark place = landmark_at(position, i);
		if (place.prominence < KNOWN_PLACE || !area_has(&place.area, square))
			continue;
		buffer_puts(out, area_count(&place.area) > 1 ? "Place\tPart of " : "Place\tThis is ");
		name_place(&position->scenario, place.name, out);
		buffer_puts(out, place.prominence == OBJECTIVE_PLACE ? ", an objective.\n" : ".\n");
	}
}

static void add_feature(const Scenario *scenario, int index, Buffer *out)
{
	const Feature *feature = &scenario->features[index];
	size_t start = out->length;
	name_feature(feature, out);
	name_capitalise(out, start);
	buffer_puts(out, "\tIn this square.");
	if (feature->is_impassable)
		buffer_puts(out, " Nobody can enter it.");
	if (feature->cover)
		buffer_printf(out, " Cover is %+d for whoever is here first.", feature->cover);
	if (feature->delay) {
		buffer_puts(out, " A step out takes ");
		name_count(feature->delay, "more turn.", "more turns.", out);
	}
	if (feature->off_road) {
		wording_add(scenario, out, " Off the {road}, a step out takes ");
		name_count(feature->off_road, "more turn.", "more turns.", out);
	}
	buffer_putc(out, '\n');
}

static void add_ours(const Position *position, Location location, Buffer *out)
{
	Buffer units = {0};
	text_units(position, location, &units);
	if (units.length)
		buffer_printf(out, "Yours\tIn %s:%s.\n", location_label(location).text,
		              buffer_string(&units));
	buffer_free(&units);
}

static void add_suggestions(const Ground *ground, const SquareSheet *sheet, Buffer *out)
{
	buffer_puts(out, "Note\tAll that is listed above is rolled or fixed by the rules. The rest of "
	                 "the drawing is only a suggestion: the exact line of each way");
	if (sheet->sketch.scenery_count)
		wording_add(sheet->scenario, out,
		            "; the size of {fields} and {hills}, here up to %d\" across", SCENERY_INCHES);
	for (int i = 0; i < sheet->scenario->feature_count; i++) {
		if (has_feature(ground, i)) {
			buffer_puts(out, "; the size and spot of the ");
			name_feature(&sheet->scenario->features[i], out);
		}
	}
	if (ground->is_crossing)
		buffer_puts(out, "; the crossing, here halfway down; any other measure of the banks");
	else if (sheet->water.symbol)
		wording_add(sheet->scenario, out,
		            "; the {river}'s place and width, here %d\" in and %d\" wide",
		            sheet->water.x / INCH, sheet->water.width / INCH);
	if (troops_count(sheet->force->troops))
		buffer_puts(out, "; the spot where the enemy stands");
	wording_add(sheet->scenario, out, "%s",
	            sheet->squeezed ? ". The {river} is cut short to leave a far bank.\n" : ".\n");
}

void square_sheet_words(const Position *position, Square square, const SquareSheet *sheet,
                        Buffer *out)
{
	const Ground *ground = &position->ground[square];
	bool at_river = has_water(position, square);
	add_places(position, square, out);
	if (at_river)
		add_river(position, ground, out);
	else
		add_land(ground, sheet, out);
	for (int i = 0; i < sheet->scenario->feature_count; i++)
		if (has_feature(ground, i))
			add_feature(sheet->scenario, i, out);
	wording_add(sheet->scenario, out,
	            "{Woods}\tEverywhere else. A {trail} is one {gun} wide, and a {road} three.\n");
	add_enemy(sheet, at_river, out);
	add_markers(position, square, out);
	add_ours(position, location_in(square), out);
	add_ours(position, location_on(square, FAR_BANK), out);
	if (ground->seized)
		wording_add(sheet->scenario, out, "Yours\tThe {hill} has been seized.\n");
	add_suggestions(ground, sheet, out);
}
