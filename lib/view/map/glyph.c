/* The Unicode glyphs are all in WGL4, which nearly every monospace font covers. */
#include "view/map/glyph.h"

#include <string.h>

typedef struct {
	const char *ascii, *unicode;
	const char *colour; /* SGR parameters, from the sixteen colours that follow a theme */
	const char *meaning;
	Symbol between;     /* the legend shows it between two of these */
	const char *sample; /* or shows these letters */
} Glyph;

static const Glyph glyphs[SYMBOL_COUNT] = {
	[SYM_BLANK] = {" ", " ", "", .meaning = NULL},
	[SYM_GAP] = {" ", " ", "", .meaning = NULL},
	[SYM_GRID] = {".", "·", "2", .meaning = NULL},
	[SYM_LABEL] = {" ", " ", "", .meaning = NULL},
	[SYM_UNKNOWN] = {"?", "?", "2", .meaning = "unknown"},
	[SYM_WOODS] = {"\"", "♣", "32", .meaning = "woods"},
	[SYM_ROAD] = {"#", "═", "1", "road", .between = SYM_ROAD},
	[SYM_TRAIL] = {"-", "─", "", "trail", .between = SYM_TRAIL},
	[SYM_PICKED_UP] = {"o", "○", "", .meaning = "trail begins"},
	[SYM_DEAD_END] = {"x", "×", "1", .meaning = "dead end"},
	[SYM_FIELD] = {"%", "░", "33", "field", .between = SYM_FIELD},
	[SYM_BUILDING] = {"B", "⌂", "1", .meaning = "building"},
	[SYM_HILL] = {"^", "▲", "33", "hill", .between = SYM_HILL},
	[SYM_SEIZED] = {"P", "P", "1;97;44", "seized hill", .between = SYM_HILL},
	[SYM_OPEN] = {",", ",", "33", .meaning = "open ground"},
	[SYM_WATER] = {"~", "≈", "36", .meaning = "river"},
	[SYM_FORD] = {":", ":", "1;36", "ford", .between = SYM_FORD},
	[SYM_NO_GUNS] = {"!", "!", "1;31", "ford, not for guns", .between = SYM_FORD},
	[SYM_BRIDGE] = {"H", "■", "1", "bridge", .between = SYM_BRIDGE},
	[SYM_FIRE] = {"*", "*", "1;93;41", "burning bridge", .between = SYM_BRIDGE},
	[SYM_BURNT] = {"_", "_", "31", "burnt bridge", .between = SYM_BRIDGE},
	[SYM_SCOUT] = {"@", "@", "1;97;44", .meaning = "scout"},
	[SYM_REGIMENT] = {" ", " ", "1;97;44", "brigade/regiment", .sample = "1/2"},
	[SYM_BATTERY] = {" ", " ", "1;97;44", "battery", .sample = "1/b"},
	[SYM_STACK] = {" ", " ", "1;97;44", "units stacked", .sample = "(n)"},
	[SYM_ENEMY] = {" ", " ", "1;97;41", "strength", .sample = "<n>"},
};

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
	if (cell->symbol == SYM_TRAIL)
		return ascii_trail(cell->arm);
	return style.unicode ? glyphs[cell->symbol].unicode : glyphs[cell->symbol].ascii;
}

static void change_colour(const char *from, const char *to, Buffer *out)
{
	if (strcmp(from, to) != 0)
		buffer_printf(out, "\033[0%s%sm", *to ? ";" : "", to);
}

void glyph_add_cells(const Cell *cells, int count, TextStyle style, Buffer *out)
{
	const char *colour = "";
	for (const Cell *cell = cells; cell < cells + count; cell++) {
		if (style.colour) {
			change_colour(colour, glyphs[cell->symbol].colour, out);
			colour = glyphs[cell->symbol].colour;
		}
		if (cell->letter)
			buffer_putc(out, cell->letter);
		else
			buffer_puts(out, look_of(cell, style));
	}
	change_colour(colour, "", out);
}

int glyph_add_sample(Symbol symbol, TextStyle style, Buffer *out)
{
	enum { WIDEST = 3 };
	const Glyph *glyph = &glyphs[symbol];
	int width = glyph->between || glyph->sample ? WIDEST : 1;
	Cell cells[WIDEST];
	for (int i = 0; i < width; i++) {
		cells[i] = (Cell){.symbol = glyph->between && i != 1 ? glyph->between : symbol};
		cells[i].arm[EAST] = symbol == SYM_ROAD ? ROAD : TRAIL;
		if (glyph->sample)
			cells[i].letter = glyph->sample[i];
	}
	glyph_add_cells(cells, width, style, out);
	return width;
}

const char *glyph_meaning(Symbol symbol)
{
	return glyphs[symbol].meaning;
}
