/*
 * What stands below the board: the list of units that share a counter, and the legend, which has a
 * sample of each sign over its name in as few rows as the width allows.
 */
#include "draw/svg.h"

enum { CELL_WIDTH = 264, CELL_HEIGHT = 92, SAMPLE_Y = 26, NAME_Y = 66 };

#define CROWDS_HEADING "Several units \xe2\x80\x94 "

typedef enum { NEITHER, OURS, THEIRS } Owner;

/* What the scenario must have for an entry to be listed. */
typedef enum {
	ALWAYS,
	A_GAME,
	A_WALK,
	A_RIVER,
	AN_EXIT,
	MARKERS,
	PATROLS,
	A_BATTERY,
	A_GENERAL,
	FOG,
	CANNON,     /* or if `which` is 0, other weapons */
	SHORT_WORD, /* the Noun `which` stands for the sample */
	A_PLACE,    /* of the prominence `which` */
	A_FEATURE,  /* with the symbol `which`, which gives the entry its name */
	A_TYPE,     /* the same */
	AN_ARM      /* the enemy's, once it has been met */
} LegendNeed;

typedef struct {
	const char *name; /* for wording_add */
	Owner owner;
	LegendNeed need;
	int which;
	const char *sample; /* markup, centred on the origin */
} Entry;

/* clang-format off */
#define USE(symbol) "<use href='#" symbol "'/>"
#define PATH(style, shape) "<path class='" style "' d='" shape "'/>"
#define RING(style, x, y) "<ellipse class='" style "' rx='" #x "' ry='" #y "'/>"
#define PATCH "M-40-18h80v36h-80z"
#define WAY "M-42 5c28-22 56 12 84-10"
#define WATER PATH("water", "M-24-20h48v40h-48z") PATH("bank", "M-24-20v40M24-20v40")
#define AT(symbol, x, y) "<use href='#" symbol "' x='" #x "' y='" #y "'/>"
#define BUSHES(x) AT("bush", x, 14) AT("bush", x, -14)

static const Entry entries[] = {
	{"{Woods}", NEITHER, ALWAYS, 0,
	 PATH("wash", PATCH) PATH("oak", "M0 0-26-5 4 6 27-4")
	 PATH("scrub", "M0 0-14 9-6-9 12-10 24 11")},
	{"{Field}", NEITHER, ALWAYS, 0,
	 PATH("field", PATCH) PATH("posts", PATCH)
	 PATH("furrows", "M-35-12h70m-70 6h70m-70 6h70m-70 6h70m-70 6h70")},
	{"{Hill}", NEITHER, ALWAYS, 0,
	 RING("foot", 42, 24) RING("skirts", 36, 19) RING("contour", 30, 15)
	 RING("brow", 24, 11) RING("summit", 18, 6)},
	{"{Road}", NEITHER, ALWAYS, 0, PATH("verge", WAY) PATH("road", WAY)},
	{"{Trail}", NEITHER, ALWAYS, 0, PATH("trail", WAY)},
	{"{Ford}", NEITHER, A_RIVER, 0,
	 WATER PATH("shallows", "M-24 0h48") PATH("stones", "M-29 0h60")},
	{"{Bridge}", NEITHER, A_RIVER, 0,
	 WATER PATH("deck", "M-28 0h56") PATH("planks", "M-28 0h56")
	 PATH("rails", "M-36-18l8 8h56l8-8M-36 18l8-8h56l8 8")},
	{"", NEITHER, A_FEATURE, VILLAGE_SYMBOL,
	 AT("house", -31, 5) AT("church", 0, 5) AT("barn", 31, 5)},
	{"", NEITHER, A_FEATURE, MARSH_SYMBOL,
	 RING("bog", 46, 22) AT("reeds", -22, 0) AT("pool", 2, 9) AT("reeds", 22, -2)},
	{"", NEITHER, A_FEATURE, HEDGE_SYMBOL,
	 PATH("meadow", PATCH) BUSHES(-36) BUSHES(-24) BUSHES(-12) BUSHES(0) BUSHES(12) BUSHES(24)
	 BUSHES(36) AT("bush", -12, 0)},
	{"", NEITHER, A_FEATURE, MINES_SYMBOL,
	 RING("mined", 46, 22) AT("mine", -26, 0) AT("warning", 0, 0) AT("mine", 26, 0)},
	{"", NEITHER, A_FEATURE, WORKS_SYMBOL, USE("redan")},
	{"Not scouted", NEITHER, ALWAYS, 0, PATH("grid", PATCH) PATH("trail-guess", "M-40 2 0-3")},
	{"Objective", NEITHER, A_PLACE, OBJECTIVE_PLACE, PATH("prize", PATCH)},
	{"Still to search", NEITHER, A_PLACE, POSSIBLE_PLACE, PATH("prize-guess", PATCH)},
	{"Exit", NEITHER, AN_EXIT, 0, "<use href='#exit' transform='rotate(90)'/>"},
	{"{Hill} seized", NEITHER, A_GAME, 0, USE("flag")},
	{"Scene of a fight", NEITHER, A_GAME, 0, USE("sabres")},
	{"scout", OURS, A_WALK, 0, USE("cavalry")},
	{"", OURS, A_TYPE, FOOT_SYMBOL, USE("infantry")},
	{"", OURS, A_TYPE, HORSE_SYMBOL, USE("cavalry")},
	{"", OURS, A_TYPE, GUNS_SYMBOL, USE("guns")},
	{"", OURS, A_TYPE, WAGONS_SYMBOL, USE("wagons")},
	{"", OURS, A_TYPE, TANK_SYMBOL, USE("tank")},
	{"Spent", NEITHER, A_GAME, 0, USE("spent-infantry")},
	{"Several units", NEITHER, A_GAME, 0, USE("massed")},
	{"{infantrys}", THEIRS, AN_ARM, FOOT, USE("enemy-infantry")},
	{"{cavalrys}", THEIRS, AN_ARM, HORSE, USE("enemy-cavalry")},
	{"{enemy-guns}", THEIRS, CANNON, 1, USE("enemy-guns")},
	{"{enemy-guns}", THEIRS, CANNON, 0, USE("enemy-weapons")},
	{"{Brigade} 1, unit 2", NEITHER, A_GAME, 0, "<text class='ours' y='8'>1/2</text>"},
	{"Its {battery}", NEITHER, A_BATTERY, 0, "<text class='ours' y='8'>1/bty</text>"},
	{"{Brigades}", NEITHER, SHORT_WORD, NOUN_SHORT_BRIGADE, NULL},
	{"{Enemy-infantrys}", NEITHER, SHORT_WORD, NOUN_SHORT_INFANTRY, NULL},
	{"{Enemy-cavalrys}", NEITHER, SHORT_WORD, NOUN_SHORT_CAVALRY, NULL},
	{"The general", NEITHER, A_GENERAL, 0, USE("general")},
	{"His reach", NEITHER, A_GENERAL, 0, PATH("reach", PATCH)},
	{"Courier", NEITHER, A_GENERAL, 0, USE("courier")},
	{"Last seen here", NEITHER, FOG, 0, USE("last-seen")},
	{"Enemy not yet met", NEITHER, MARKERS, 0, USE("marker")},
	{"Has seen us", NEITHER, PATROLS, 0, USE("alerted")},
	{"{Dust}", NEITHER, MARKERS, 0, USE("dust")},
	{"Came from", NEITHER, MARKERS, 0, PATH("track", "M38 0h-68") AT("origin", -32, 0)},
	{"Moving to", NEITHER, MARKERS, 0,
	 PATH("step", "M-38 0h60") "<use href='#arrowhead' transform='translate(22) rotate(90)'/>"},
};
/* clang-format on */

static void add_name(const Entry *entry, const Position *position, Buffer *out)
{
	if (entry->need == A_FEATURE)
		name_features_drawn_as(&position->scenario, (FeatureSymbol)entry->which, out);
	else if (entry->need == A_TYPE)
		name_types_drawn_as(position, (UnitSymbol)entry->which, out);
	else
		wording_add(&position->scenario, out, "%s", entry->name);
}

static bool has_name(const Entry *entry, const Position *position)
{
	Buffer name = {0};
	add_name(entry, position, &name);
	bool has = name.length > 0;
	buffer_free(&name);
	return has;
}

/* An earlier turn of a report shows a hidden place still to be found, so it counts even after. */
static bool has_place(const Position *position, Prominence prominence)
{
	const Scenario *scenario = &position->scenario;
	bool has = false;
	for (int i = 0; i < scenario->place_count; i++)
		has |= prominence == POSSIBLE_PLACE && scenario->places[i].find;
	for (int i = 0; i < scenario->objective_count; i++)
		has |= prominence == OBJECTIVE_PLACE && scenario->objectives[i].place.length;
	return has;
}

static bool has_patrols(const Scenario *scenario)
{
	for (int i = 0; i < scenario->marker_count; i++)
		if (scenario->markers[i].role == PATROL)
			return true;
	return false;
}

static bool is_shown(const Entry *entry, const Position *position)
{
	const Troops *met = &position->arms_met;
	switch (entry->need) {
	case A_GAME:
	case A_WALK:
		return is_game(position) == (entry->need == A_GAME);
	case A_RIVER:
		return position->scenario.board.has_river;
	case AN_EXIT:
		return has_exit(position);
	case MARKERS:
		return position->scenario.marker_count > 0;
	case PATROLS:
		return has_patrols(&position->scenario);
	case A_PLACE:
		return has_place(position, (Prominence)entry->which);
	case A_BATTERY:
		for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
			if (unit->id.number == BTY_NUMBER)
				return true;
		return false;
	case A_GENERAL:
		return position->general.exists;
	case FOG:
		return position->fog;
	case CANNON:
		return met->guns && has_cannon(&position->scenario) == entry->which;
	case SHORT_WORD:
		return is_game(position);
	case AN_ARM:
		return (entry->which == FOOT ? met->infantry : met->cavalry) > 0;
	default:
		return has_name(entry, position);
	}
}

typedef struct {
	int entries, rows, columns;
} Layout;

static Layout layout_of(const Position *position, int width)
{
	Layout layout = {0};
	int room_for = 0; /* arms not yet met too, so that the paper does not grow */
	for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
		bool shown = is_shown(entry, position);
		layout.entries += shown;
		room_for += shown || entry->need == AN_ARM ||
		            (entry->need == CANNON && has_cannon(&position->scenario) == entry->which);
	}
	int most = max_int(width / CELL_WIDTH, 1);
	layout.rows = max_int((room_for + most - 1) / most, 1);
	layout.columns = max_int((layout.entries + layout.rows - 1) / layout.rows, 1);
	return layout;
}

int legend_height(const Position *position, int width)
{
	return layout_of(position, width).rows * CELL_HEIGHT;
}

/* A side's name is cut to leave room for the noun, and left out if the noun alone is long. */
static void draw_entry(const Entry *entry, const Position *position, const Titles *titles,
                       Point top, int width, Buffer *out)
{
	Buffer name = {0};
	Span side = entry->owner == OURS ? titles->our_side : titles->enemy_side;
	buffer_putc(&name, ' ');
	add_name(entry, position, &name);
	buffer_printf(out, "<g transform='translate(%d %d)'>", top.x, top.y + SAMPLE_Y);
	if (entry->sample)
		buffer_puts(out, entry->sample);
	else
		label_fit("note", (Point){0, 0}, scenario_noun(&position->scenario, (Noun)entry->which, 2),
		          LABEL_SIZE, width, out);
	buffer_puts(out, "</g>\n");
	Point at = point_toward(top, SOUTH, NAME_Y);
	if (entry->owner && side.length && label_width(buffer_span(&name), LABEL_SIZE) <= width) {
		label_fit_ending("note", at, side, buffer_string(&name), LABEL_SIZE, width, out);
	} else {
		name_capitalise(&name, 1);
		label_fit("note", at, span_trim(buffer_span(&name)), LABEL_SIZE, width, out);
	}
	buffer_free(&name);
}

void legend_draw(const Position *position, const Titles *titles, Box box, Buffer *out)
{
	Layout layout = layout_of(position, box.right - box.left);
	int index = 0;
	for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
		if (!is_shown(entry, position))
			continue;
		int row = index / layout.columns;
		int in_row = min_int(layout.columns, layout.entries - row * layout.columns);
		int width = (box.right - box.left) / max_int(in_row, layout.columns - 1);
		int first = (box.left + box.right - (in_row - 1) * width) / 2;
		Point top = {first + index % layout.columns * width, box.top + row * CELL_HEIGHT};
		draw_entry(entry, position, titles, top, width, out);
		index++;
	}
}

/*
 * The paper is the same size in every turn, so there is room for the longest list that these units
 * could make: all of them in pairs. A line may end short by as much as one word.
 */
int crowds_height(const Position *position, int width)
{
	if (position->unit_count < 2)
		return 0;
	int word = label_width(span_of("waiting: "), LABEL_SIZE);
	int length = label_width(span_of(CROWDS_HEADING), LABEL_SIZE) +
	             position->unit_count * label_width(span_of("9/9, "), LABEL_SIZE) +
	             position->unit_count / 2 * label_width(span_of("X9e: "), LABEL_SIZE) +
	             position->brigade_count * label_width(span_of("bty"), LABEL_SIZE);
	return (length / (width - word) + 1) * LABEL_HEIGHT + INCH / 2;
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

void crowds_draw(Buffer *crowds, Box box, Buffer *out)
{
	Buffer text = {0};
	if (crowds->length)
		buffer_printf(&text, CROWDS_HEADING "%.*s.", (int)(crowds->length - strlen("; ")),
		              crowds->data);
	int width = box.right - box.left;
	Point centre = {box.left + width / 2, box.top + LABEL_HEIGHT / 2};
	for (Span rest = buffer_span(&text); rest.length; centre.y += LABEL_HEIGHT)
		label_fit("crowds", centre, take_line(&rest, width), LABEL_SIZE, width, out);
	buffer_free(crowds);
	buffer_free(&text);
}
