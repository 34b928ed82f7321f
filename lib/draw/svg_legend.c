/* The legend has a sample of each sign over its name, in as few rows as the width allows. */
#include "draw/internal.h"

enum { CELL_WIDTH = 264, CELL_HEIGHT = 92, SAMPLE_Y = 26, NAME_Y = 66, SCALE_HEIGHT = 84 };

typedef struct {
	bool is_shown;
	const char *name;   /* for wording_add */
	const char *sample; /* markup, centred on the origin; or else wording */
	Side owner;
	Symbol symbol; /* the features or types of unit that have it give the entry its name */
} Entry;

/* A side's name is cut to leave room for the noun, and left out if the noun alone is long. */
static void draw_name(Span side, Buffer *noun, Point at, int width, Buffer *out)
{
	enum { SMALLEST = LABEL_SIZE * 2 / 3 };
	Buffer words = {0};
	if (side.length && label_width(buffer_span(noun), LABEL_SIZE) <= width)
		label_cut(side, SMALLEST, width - label_width(buffer_span(noun), SMALLEST), &words);
	else
		name_capitalise(noun, 1);
	markup_splice(noun, &words);
	label_fit("note", at, span_trim(buffer_span(&words)), LABEL_SIZE, width, out);
	buffer_free(&words);
}

static void draw_entry(const Entry *entry, const Position *position, const Titles *titles,
                       Point top, int width, Buffer *out)
{
	Buffer words = {0};
	buffer_printf(out, "<g transform='translate(%d %d)'>", top.x, top.y + SAMPLE_Y);
	wording_add(&position->scenario, *entry->sample == '<' ? out : &words, "%s", entry->sample);
	if (words.length)
		label_fit("note", ORIGIN, buffer_span(&words), LABEL_SIZE, width, out);
	buffer_puts(out, "</g>\n");

	const Span sides[SIDE_SLOTS] = {
		[OUR_SIDE] = titles->our_side, [ENEMY_SIDE] = titles->enemy_side};
	words.length = 0;
	wording_add(&position->scenario, &words, " %s", entry->name);
	name_drawn_as(position, entry->symbol, &words);
	draw_name(sides[entry->owner], &words, point_toward(top, SOUTH, NAME_Y), width, out);
}

/* Arms of the enemy's that are not yet met have room kept, so that the paper does not grow. */
static void draw_entries(Entry *entries, size_t total, const Position *position,
                         const Titles *titles, Box *paper, Buffer *out)
{
	int count = 0, unmet = 0;
	for (size_t i = 0; i < total; i++) {
		Buffer name = {0};
		name_drawn_as(position, entries[i].symbol, &name);
		unmet += !entries[i].is_shown && entries[i].owner == ENEMY_SIDE;
		if (entries[i].is_shown || name.length)
			entries[count++] = entries[i];
		buffer_free(&name);
	}
	int most = max_int((paper->right - paper->left) / CELL_WIDTH, 1);
	int rows = max_int((count + unmet + most - 1) / most, 1), columns = (count + rows - 1) / rows;
	for (int i = 0; i < count; i++) {
		int in_row = min_int(columns, count - i / columns * columns);
		int width = (paper->right - paper->left) / max_int(in_row, columns - 1);
		int first = (paper->left + paper->right - (in_row - 1) * width) / 2;
		Point top = {first + i % columns * width, paper->bottom + i / columns * CELL_HEIGHT};
		draw_entry(&entries[i], position, titles, top, width, out);
	}
	paper->bottom += rows * CELL_HEIGHT;
}

/* clang-format off */
#define USE(symbol) "<use href='#" symbol "'/>"
#define PATH(style, shape) "<path class='" style "' d='" shape "'/>"
#define RING(style, x, y) "<ellipse class='" style "' rx='" #x "' ry='" #y "'/>"
#define PATCH "M-40-18h80v36h-80z"
#define WAY "M-42 5c28-22 56 12 84-10"
#define WATER PATH("water", "M-24-20h48v40h-48z") PATH("bank", "M-24-20v40M24-20v40")
#define AT(symbol, x, y) "<use href='#" symbol "' x='" #x "' y='" #y "'/>"
#define BUSHES(x) AT("bush", x, 14) AT("bush", x, -14)

/* It explains all that the scenario may ever show, since a report has one for all its turns. */
static void draw_signs(const Position *position, const Titles *titles, Box *paper, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	bool game = is_game(position), river = scenario->board.has_river;
	bool general = position->general.exists, markers = scenario->marker_count > 0;
	bool objective = false, hidden_place = false, patrols = false, battery = false;
	for (int i = 0; i < scenario->objective_count; i++)
		objective |= scenario->objectives[i].place.length > 0;
	for (int i = 0; i < scenario->place_count; i++)
		hidden_place |= scenario->places[i].find != 0;
	for (int i = 0; i < scenario->marker_count; i++)
		patrols |= scenario->markers[i].role == PATROL;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		battery |= unit->id.number == BTY_NUMBER;
	Troops met = position->arms_met;
	Entry entries[] = {
		{true, "{Woods}", .sample = PATH("wash", PATCH) PATH("oak", "M-26-5 4 6 27-4")
		 PATH("scrub", "M-14 9-6-9 12-10 24 11")},
		{true, "{Field}", .sample = PATH("field", PATCH) PATH("posts", PATCH)
		 PATH("furrows", "M-35-12h70m-70 6h70m-70 6h70m-70 6h70m-70 6h70")},
		{true, "{Hill}", .sample = RING("foot", 42, 24) RING("skirts", 36, 19)
		 RING("contour", 30, 15) RING("brow", 24, 11) RING("summit", 18, 6)},
		{true, "{Road}", .sample = PATH("verge", WAY) PATH("road", WAY)},
		{true, "{Trail}", .sample = PATH("trail", WAY)},
		{river, "{Ford}", .sample = WATER PATH("shallows", "M-24 0h48") PATH("stones", "M-29 0h60")},
		{river, "{Bridge}", .sample = WATER PATH("deck", "M-28 0h56") PATH("planks", "M-28 0h56")
		 PATH("rails", "M-36-18l8 8h56l8-8M-36 18l8-8h56l8 8")},
		{false, "", AT("house", -31, 5) AT("church", 0, 5) AT("barn", 31, 5), .symbol = SYM_VILLAGE},
		{false, "", RING("bog", 46, 22) AT("reeds", -22, 0) AT("pool", 2, 9) AT("reeds", 22, -2),
		 .symbol = SYM_MARSH},
		{false, "", PATH("meadow", PATCH) BUSHES(-36) BUSHES(-24) BUSHES(-12) BUSHES(0) BUSHES(12)
		 BUSHES(24) BUSHES(36) AT("bush", -12, 0), .symbol = SYM_HEDGE},
		{false, "", RING("mined", 46, 22) AT("mine", -26, 0) AT("warning", 0, 0) AT("mine", 26, 0),
		 .symbol = SYM_MINES},
		{false, "", USE("redan"), .symbol = SYM_WORKS},
		{true, "Not scouted", .sample = PATH("grid", PATCH) PATH("trail-guess", "M-40 2 0-3")},
		{objective, "Objective", .sample = PATH("prize", PATCH)},
		{hidden_place, "Still to search", .sample = PATH("prize-guess", PATCH)},
		{has_exit(position), "Exit", .sample = "<use href='#exit' transform='rotate(90)'/>"},
		{game, "{Hill} seized", .sample = USE("flag")},
		{game, "Scene of a fight", .sample = USE("sabres")},
		{!game, "scout", USE("cavalry"), .owner = OUR_SIDE},
		{false, "", USE("infantry"), OUR_SIDE, SYM_FOOT},
		{false, "", USE("cavalry"), OUR_SIDE, SYM_HORSE},
		{false, "", USE("guns"), OUR_SIDE, SYM_GUNS},
		{false, "", USE("wagons"), OUR_SIDE, SYM_WAGONS},
		{false, "", USE("tank"), OUR_SIDE, SYM_TANK},
		{game, "Spent", .sample = USE("spent-infantry")},
		{game, "Several units", .sample = USE("massed")},
		{met.infantry, "{infantrys}", USE("enemy-infantry"), .owner = ENEMY_SIDE},
		{met.cavalry, "{cavalrys}", USE("enemy-cavalry"), .owner = ENEMY_SIDE},
		{met.guns, "{enemy-guns}", has_cannon(scenario) ? USE("enemy-guns") : USE("enemy-weapons"),
		 .owner = ENEMY_SIDE},
		{game, "{Brigade} 1, unit 2", .sample = "<text class='ours' y='8'>1/2</text>"},
		{battery, "Its {battery}", .sample = "<text class='ours' y='8'>1/bty</text>"},
		{game, "{Brigades}", .sample = "{short-brigades}"},
		{game, "{Enemy-infantrys}", .sample = "{short-infantrys}"},
		{game, "{Enemy-cavalrys}", .sample = "{short-cavalrys}"},
		{general, "The general", .sample = USE("general")},
		{general, "His reach", .sample = PATH("reach", PATCH)},
		{general, "Courier", .sample = USE("courier")},
		{position->fog, "Last seen here", .sample = USE("last-seen")},
		{markers, "Enemy not yet met", .sample = USE("marker")},
		{patrols, "Has seen us", .sample = USE("alerted")},
		{markers, "{Dust}", .sample = USE("dust")},
		{markers, "Came from", .sample = PATH("track", "M38 0h-68") AT("origin", -32, 0)},
		{markers, "Moving to", .sample = PATH("step", "M-38 0h60")
		 "<use href='#arrowhead' transform='translate(22) rotate(90)'/>"},
	};
	draw_entries(entries, COUNT_OF(entries), position, titles, paper, out);
}
/* clang-format on */

/* One square's breadth, in blocks that are black and white by turns. */
static void draw_scale(Point middle, Buffer *out)
{
	enum { BLOCK_INCHES = 3, BLOCK = BLOCK_INCHES * INCH, THICK = 8, WORDS = 190 };
	int left = middle.x - HALF_SIDE;
	ink_box("hairline", (Box){left, middle.y, left + SIDE, middle.y + THICK}, out);
	for (int inches = 0; inches <= SQUARE_INCHES; inches += BLOCK_INCHES) {
		int x = left + inches * INCH;
		char figure[CAPTION_BYTES];
		snprintf(figure, sizeof figure, "%d", inches);
		label_add("index", (Point){x, middle.y - LABEL_HEIGHT / 2}, figure, out);
		if (inches % (2 * BLOCK_INCHES) == 0 && inches < SQUARE_INCHES)
			ink_box("solid", (Box){x, middle.y, x + BLOCK, middle.y + THICK}, out);
	}
	label_add("note", point_toward(middle, WEST, WORDS), "Scale of", out);
	label_add("note", point_toward(middle, EAST, WORDS), "inches", out);
}

void legend_draw(const Position *position, const Titles *titles, Box *paper, Buffer *out)
{
	enum { SEED_WIDTH = 300 };
	draw_signs(position, titles, paper, out);
	paper->bottom += SCALE_HEIGHT;
	int foot = paper->bottom - SCALE_HEIGHT / 3;
	draw_scale((Point){box_centre(*paper).x, foot}, out);

	/* The seed lets a reader march over the same country. */
	char seed[sizeof "Seed 18446744073709551615"];
	Point at = {paper->right - SEED_WIDTH / 2, foot};
	snprintf(seed, sizeof seed, "Seed %" PRIu64, position->seed.value);
	if (position->seed.given && !position->reseeded && !position->picture)
		label_fit("note", at, span_of(seed), LABEL_SIZE, SEED_WIDTH, out);
}
