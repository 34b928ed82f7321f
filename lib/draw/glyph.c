/* The Unicode glyphs are all in WGL4, which nearly every monospace font covers. */
#include "draw/draw.h"

#include <string.h>

typedef enum { NEITHER, OURS, THEIRS } Owner;

typedef struct {
	const char *ascii, *unicode;
	const char *colour;  /* SGR parameters, from the sixteen colours that follow a theme */
	const char *meaning; /* for wording_add */
	const char *sample;  /* the legend shows these letters */
	Symbol between;      /* or shows it between two of these */
	Owner owner;         /* whose colour it takes instead */
} Glyph;

static const Glyph glyphs[SYMBOL_COUNT] = {
	[SYM_BLANK] = {" ", " ", "", .meaning = NULL},
	[SYM_GAP] = {" ", " ", "", .meaning = NULL},
	[SYM_GRID] = {".", "·", "2", .meaning = NULL},
	[SYM_LABEL] = {" ", " ", "1", .meaning = NULL},
	[SYM_OBJECTIVE] = {" ", " ", "1;7", .meaning = NULL},
	[SYM_HINT] = {" ", " ", "2", .meaning = NULL},
	[SYM_UNKNOWN] = {"?", "?", "2", .meaning = "unknown"},
	[SYM_WOODS] = {"\"", "♣", "32", .meaning = "{woods}"},
	[SYM_ROAD] = {"#", "═", "1", "{road}", .between = SYM_ROAD},
	[SYM_TRAIL] = {"-", "─", "", "{trail}", .between = SYM_TRAIL},
	[SYM_PICKED_UP] = {"o", "○", "", .meaning = "{trail} begins"},
	[SYM_DEAD_END] = {"x", "×", "1", .meaning = "dead end"},
	[SYM_FIELD] = {"%", "░", "33", "{field}", .between = SYM_FIELD},
	[SYM_BUILDING] = {"B", "⌂", "1", .meaning = "building"},
	[SYM_HILL] = {"^", "▲", "33", "{hill}", .between = SYM_HILL},
	[SYM_SEIZED] = {"P", "P", "", "seized {hill}", .between = SYM_HILL, .owner = OURS},
	[SYM_OPEN] = {",", ",", "33", .meaning = "open ground"},
	[SYM_VILLAGE] = {"n", "⌂", "1;31", .between = SYM_VILLAGE},
	[SYM_MARSH] = {"v", "ψ", "36", .between = SYM_MARSH},
	[SYM_HEDGE] = {"&", "▒", "32", .between = SYM_HEDGE},
	[SYM_MINES] = {"*", "¤", "31", .between = SYM_MINES},
	[SYM_WORKS] = {"M", "Λ", "1;33", .between = SYM_WORKS},
	[SYM_WATER] = {"~", "≈", "36", .meaning = "{river}"},
	[SYM_FORD] = {":", ":", "1;36", "{ford}", .between = SYM_FORD},
	[SYM_NO_GUNS] = {"!", "!", "1;31", "{ford}, not for {guns}", .between = SYM_FORD},
	[SYM_BRIDGE] = {"H", "■", "1", "{bridge}", .between = SYM_BRIDGE},
	[SYM_FIRE] = {"*", "*", "1;93;41", "burning {bridge}", .between = SYM_BRIDGE},
	[SYM_BURNT] = {"_", "_", "31", "burnt {bridge}", .between = SYM_BRIDGE},
	[SYM_ENEMY_MOVE] = {.meaning = "enemy's last or next step", .owner = THEIRS},
	[SYM_SCOUT] = {"@", "@", "", .meaning = "scout", .owner = OURS},
	[SYM_REACH] = {"+", "+", "1", .meaning = "within the general's reach"},
	[SYM_GENERAL] = {.meaning = "the general", .sample = "(@)", .owner = OURS},
	[SYM_COURIER] = {.meaning = "courier, as we suppose", .sample = "(c)", .owner = OURS},
	[SYM_STALE] = {.colour = "2;7", .meaning = "as last heard of", .sample = "1?2"},
	[SYM_LAST_SEEN] = {.colour = "2;7", .meaning = "where he was last seen", .sample = "(?)"},
	[SYM_FOOT] = {.meaning = "{brigade}/", .sample = "1/2", .owner = OURS},
	[SYM_HORSE] = {.sample = "1h2", .owner = OURS},
	[SYM_GUNS] = {.sample = "1g2", .owner = OURS},
	[SYM_WAGONS] = {.sample = "1w2", .owner = OURS},
	[SYM_TANK] = {.sample = "1t2", .owner = OURS},
	[SYM_TENTH_GUNS] = {.sample = "1/b", .owner = OURS},
	[SYM_STACK] = {.meaning = "units stacked", .sample = "(n)", .owner = OURS},
	[SYM_ENEMY] = {.meaning = "strength", .sample = "<n>", .owner = THEIRS},
	[SYM_MARKER] = {.meaning = "enemy not yet met", .sample = "<?>", .owner = THEIRS},
	[SYM_DUST] = {.meaning = "{dust}", .sample = "{?}", .owner = THEIRS},
	[SYM_ALERTED] = {.meaning = "enemy who has seen us", .sample = "<!>", .owner = THEIRS},
};

/* Each sets both ink and ground, to read on any theme. The sixteen lack most of these colours. */
static const char *const side_colours[COLOUR_SLOTS] = {
	[BLUE] = "1;97;44",
	[RED] = "1;97;41",
	[GREY] = "38;5;16;48;5;250",
	[DARK_GREEN] = "1;97;48;5;28",
	[KHAKI] = "38;5;16;48;5;186",
	[BROWN] = "1;97;48;5;94",
	[BLACK] = "1;97;48;5;235",
	[PURPLE] = "1;97;48;5;91",
	[ORANGE] = "38;5;16;48;5;208",
};

static const char *colour_of(Symbol symbol, const Titles *titles)
{
	const Glyph *glyph = &glyphs[symbol];
	if (glyph->owner == NEITHER)
		return glyph->colour;
	return side_colours[glyph->owner == OURS ? titles->our_colour : titles->enemy_colour];
}

static const char *arrow(const Way arm[COMPASS_SLOTS], TextStyle style)
{
	static const char *const arrows[COMPASS_SLOTS][2] = {
		[EAST] = {">", "→"}, [SOUTH] = {"v", "↓"}, [NORTH] = {"^", "↑"}, [WEST] = {"<", "←"}};
	Compass heading = EAST;
	while (heading < WEST && !arm[heading])
		heading++;
	return arrows[heading][style.unicode];
}

/* A way with one arm is drawn right through its cell. */
static const char *box_drawing(const Way arm[COMPASS_SLOTS])
{
	/* By whether the road runs across and whether down; then by the sum of its arms, below. */
	static const char *const boxes[2][2][16] = {
		{{" ", "─", "─", "─", "│", "┌", "┐", "┬", "│", "└", "┘", "┴", "│", "├", "┤", "┼"},
	     {" ", "─", "─", "─", "║", "╓", "╖", "╥", "║", "╙", "╜", "╨", "║", "╟", "╢", "╫"}},
		{{" ", "═", "═", "═", "│", "╒", "╕", "╤", "│", "╘", "╛", "╧", "│", "╞", "╡", "╪"},
	     {" ", "═", "═", "═", "║", "╔", "╗", "╦", "║", "╚", "╝", "╩", "║", "╠", "╣", "╬"}},
	};
	bool across = arm[EAST] == ROAD || arm[WEST] == ROAD;
	bool down = arm[SOUTH] == ROAD || arm[NORTH] == ROAD;
	int arms =
		(arm[EAST] ? 1 : 0) + (arm[WEST] ? 2 : 0) + (arm[SOUTH] ? 4 : 0) + (arm[NORTH] ? 8 : 0);
	return boxes[across][down][arms];
}

static const char *ascii_trail(const Way arm[COMPASS_SLOTS])
{
	if (!arm[NORTH] && !arm[SOUTH])
		return "-";
	return arm[EAST] || arm[WEST] ? "+" : "|";
}

static const char *look_of(const Cell *cell, TextStyle style)
{
	if (style.unicode && (cell->symbol == SYM_ROAD || cell->symbol == SYM_TRAIL))
		return box_drawing(cell->arm);
	if (cell->symbol == SYM_ENEMY_MOVE)
		return arrow(cell->arm, style);
	if (cell->symbol == SYM_TRAIL)
		return ascii_trail(cell->arm);
	return style.unicode ? glyphs[cell->symbol].unicode : glyphs[cell->symbol].ascii;
}

static void change_colour(const char *from, const char *to, Buffer *out)
{
	if (strcmp(from, to) != 0)
		buffer_printf(out, "\033[0%s%sm", *to ? ";" : "", to);
}

void glyph_add_cells(const Cell *cells, int count, TextStyle style, const Titles *titles,
                     Buffer *out)
{
	const char *colour = "";
	for (const Cell *cell = cells; cell < cells + count; cell++) {
		if (style.colour) {
			change_colour(colour, colour_of(cell->symbol, titles), out);
			colour = colour_of(cell->symbol, titles);
		}
		if (cell->letter)
			utf8_add(out, cell->letter);
		else
			buffer_puts(out, look_of(cell, style));
	}
	change_colour(colour, "", out);
}

int glyph_add_sample(Symbol symbol, TextStyle style, const Titles *titles, Buffer *out)
{
	enum { WIDEST = 3 };
	const Glyph *glyph = &glyphs[symbol];
	int width = glyph->between || glyph->sample ? WIDEST : 1;
	Cell cells[WIDEST];
	for (int i = 0; i < width; i++) {
		cells[i] = (Cell){.symbol = glyph->between && i != 1 ? glyph->between : symbol};
		cells[i].arm[EAST] = symbol == SYM_ROAD ? ROAD : TRAIL;
		if (glyph->sample)
			cells[i].letter = (uint32_t)glyph->sample[i];
	}
	glyph_add_cells(cells, width, style, titles, out);
	return width;
}

const char *glyph_letters(Symbol symbol)
{
	return glyphs[symbol].sample;
}

static bool is_mustered(const Position *position, int type)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->type == type)
			return true;
	return false;
}

void name_features_drawn_as(const Scenario *scenario, FeatureSymbol symbol, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < scenario->feature_count; i++) {
		if (scenario->features[i].symbol == symbol) {
			buffer_puts(out, separator);
			name_feature(&scenario->features[i], out);
			separator = " or ";
		}
	}
}

void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < position->scenario.type_count; i++) {
		if (position->scenario.types[i].symbol == symbol && is_mustered(position, i)) {
			buffer_puts(out, separator);
			name_unit_type(&position->scenario, i, out);
			separator = " or ";
		}
	}
}

void glyph_add_meaning(const Position *position, Symbol symbol, Buffer *out)
{
	if (glyphs[symbol].meaning)
		wording_add(&position->scenario, out, "%s", glyphs[symbol].meaning);
	if (symbol >= SYM_VILLAGE && symbol <= SYM_WORKS)
		name_features_drawn_as(&position->scenario,
		                       (FeatureSymbol)(VILLAGE_SYMBOL + (symbol - SYM_VILLAGE)), out);
	if (symbol >= SYM_FOOT && symbol <= SYM_TANK)
		name_types_drawn_as(position, (UnitSymbol)(FOOT_SYMBOL + (symbol - SYM_FOOT)), out);
	if (symbol == SYM_TENTH_GUNS)
		name_types_drawn_as(position, GUNS_SYMBOL, out);
}
