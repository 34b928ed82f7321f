/* The words beside a square's drawing: what was rolled there, and what is only suggested. */
#include "draw/internal.h"

/* Adds to the sheet's words, as wording_add does. */
#define tell(sheet, ...) wording_add(&(sheet)->position->scenario, &(sheet)->words, __VA_ARGS__)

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
	for (force = position->forces; force < forces_end(position); force++) {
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

void sheet_tell(Sheet *sheet)
{
	if (sheet->square)
		buffer_printf(&sheet->title, "Square %s", square_label(sheet->square).text);
	else
		wording_add(&sheet->position->scenario, &sheet->title, "The %s",
		            sheet->ground->river.state ? "{bridge}" : "{ford}");
	tell_places(sheet);
	if (has_water(sheet->position, sheet->square))
		tell_river(sheet);
	else
		for (int i = 0; i < sheet->sketch.course_count; i++)
			tell_course(sheet, &sheet->sketch.courses[i]);
	for (int i = 0; i < sheet->sketch.feature_count; i++)
		tell_feature(sheet, sheet->sketch.features[i]);
	tell(sheet, "{Woods}\tEverywhere else. A {trail} is one {gun} wide, and a {road} three.\n");
	tell_enemy(sheet);
	tell_ours(sheet);
	tell_suggestions(sheet);
}
