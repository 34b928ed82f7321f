/*
 * How each symbol looks and what it means, and the words that go round a drawing in characters. The
 * Unicode glyphs are all in WGL4, which nearly every monospace font covers.
 */
#include "draw/internal.h"

typedef struct {
	const char *ascii, *unicode;
	const char *colour;  /* SGR parameters, from the sixteen colours that follow a theme */
	const char *meaning; /* for wording_add */
	const char *sample;  /* the legend shows these letters */
	Symbol between;      /* or shows it between two of these */
	Side owner;          /* whose colour it takes instead */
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
	[SYM_SEIZED] = {"P", "P", "", "seized {hill}", .between = SYM_HILL, .owner = OUR_SIDE},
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
	[SYM_ENEMY_MOVE] = {">", "→", .meaning = "enemy's last or next step", .owner = ENEMY_SIDE},
	[SYM_SCOUT] = {"@", "@", "", .meaning = "scout", .owner = OUR_SIDE},
	[SYM_REACH] = {"+", "+", "1", .meaning = "within the general's reach"},
	[SYM_GENERAL] = {.meaning = "the general", .sample = "(@)", .owner = OUR_SIDE},
	[SYM_COURIER] = {.meaning = "courier, as we suppose", .sample = "(c)", .owner = OUR_SIDE},
	[SYM_STALE] = {.colour = "2;7", .meaning = "as last heard of", .sample = "1?2"},
	[SYM_LAST_SEEN] = {.colour = "2;7", .meaning = "where he was last seen", .sample = "(?)"},
	[SYM_FOOT] = {.meaning = "{brigade}/", .sample = "1/2", .owner = OUR_SIDE},
	[SYM_HORSE] = {.sample = "1h2", .owner = OUR_SIDE},
	[SYM_GUNS] = {.sample = "1g2", .owner = OUR_SIDE},
	[SYM_WAGONS] = {.sample = "1w2", .owner = OUR_SIDE},
	[SYM_TANK] = {.sample = "1t2", .owner = OUR_SIDE},
	[SYM_TENTH_GUNS] = {.sample = "1/b", .owner = OUR_SIDE},
	[SYM_STACK] = {.meaning = "units stacked", .sample = "(n)", .owner = OUR_SIDE},
	[SYM_ENEMY] = {.meaning = "strength", .sample = "<n>", .owner = ENEMY_SIDE},
	[SYM_MARKER] = {.meaning = "enemy not yet met", .sample = "<?>", .owner = ENEMY_SIDE},
	[SYM_DUST] = {.meaning = "{dust}", .sample = "{?}", .owner = ENEMY_SIDE},
	[SYM_ALERTED] = {.meaning = "enemy who has seen us", .sample = "<!>", .owner = ENEMY_SIDE},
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

Symbol feature_glyph(FeatureSymbol symbol)
{
	if (symbol == HILL_SYMBOL || symbol == FIELD_SYMBOL)
		return symbol == HILL_SYMBOL ? SYM_HILL : SYM_FIELD;
	return (Symbol)(SYM_VILLAGE + (symbol - VILLAGE_SYMBOL));
}

Symbol crossing_glyph(const River *river)
{
	if (river->state == BURNING || river->state == BURNT)
		return river->state == BURNING ? SYM_FIRE : SYM_BURNT;
	return river->bars_guns ? SYM_NO_GUNS : river->state ? SYM_BRIDGE : SYM_FORD;
}

const char *glyph_letters(Symbol symbol)
{
	return glyphs[symbol].sample;
}

static const char *colour_of(const Glyph *glyph, const Titles *titles)
{
	if (!glyph->owner)
		return glyph->colour;
	return side_colours[glyph->owner == OUR_SIDE ? titles->our_colour : titles->enemy_colour];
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

static const char *look_of(const Cell *cell, TextStyle style)
{
	const Way *arm = cell->arm;
	if (style.unicode && (cell->symbol == SYM_ROAD || cell->symbol == SYM_TRAIL))
		return box_drawing(arm);
	if (cell->symbol == SYM_TRAIL && (arm[NORTH] || arm[SOUTH]))
		return arm[EAST] || arm[WEST] ? "+" : "|";
	return style.unicode ? glyphs[cell->symbol].unicode : glyphs[cell->symbol].ascii;
}

void glyph_add_cells(const Cell *cells, int count, TextStyle style, const Titles *titles,
                     Buffer *out)
{
	const char *current = "";
	for (const Cell *cell = cells; cell < cells + count; cell++) {
		const char *colour = style.colour ? colour_of(&glyphs[cell->symbol], titles) : "";
		if (strcmp(current, colour) != 0)
			buffer_printf(out, "\033[0%s%sm", *colour ? ";" : "", colour);
		current = colour;
		if (cell->letter)
			utf8_add(out, cell->letter);
		else
			buffer_puts(out, look_of(cell, style));
	}
	buffer_puts(out, *current ? "\033[0m" : "");
}

/* ---- What each means ---- */

void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out)
{
	bool is_mustered[MAX_TYPES] = {false};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		is_mustered[unit->type] = true;
	for (int i = 0, named = 0; i < position->scenario.type_count; i++) {
		if (position->scenario.types[i].symbol == symbol && is_mustered[i]) {
			buffer_puts(out, named++ ? " or " : "");
			name_unit_type(&position->scenario, i, out);
		}
	}
}

void name_drawn_as(const Position *position, Symbol symbol, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	for (int i = 0, named = 0; i < scenario->feature_count; i++) {
		if (symbol >= SYM_VILLAGE && feature_glyph(scenario->features[i].symbol) == symbol) {
			buffer_puts(out, named++ ? " or " : "");
			name_feature(&scenario->features[i], out);
		}
	}
	if (symbol >= SYM_FOOT && symbol <= SYM_TANK)
		name_types_drawn_as(position, (UnitSymbol)(FOOT_SYMBOL + (symbol - SYM_FOOT)), out);
}

void glyph_add_meaning(const Position *position, Symbol symbol, Buffer *out)
{
	if (glyphs[symbol].meaning)
		wording_add(&position->scenario, out, "%s", glyphs[symbol].meaning);
	name_drawn_as(position, symbol == SYM_TENTH_GUNS ? SYM_GUNS : symbol, out);
}

/* ---- The heading, the paragraphs and the legend ---- */

enum { GAP = 2 };

uint32_t nearest_ascii(uint32_t c)
{
	static const char latin1[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
	enum { FIRST_LETTER = 0xc0, LAST_LETTER = 0xff };
	enum { EN_DASH = 0x2013, EM_DASH = 0x2014, APOSTROPHE = 0x2019 };
	if (c >= FIRST_LETTER && c <= LAST_LETTER)
		return (uint32_t)latin1[c - FIRST_LETTER];
	if (c == EN_DASH || c == EM_DASH)
		return '-';
	if (c == APOSTROPHE)
		return '\'';
	return c < 0x80 ? c : '?';
}

/* Adds as much of the player's text as fits the room, and returns its width. */
static int add_fitted(Span text, int room, TextStyle style, Buffer *out)
{
	int used = 0;
	while (text.length) {
		Span rest = text;
		uint32_t c = utf8_take(&rest);
		int width = style.unicode ? (int)utf8_width(span_head(text, text.length - rest.length)) : 1;
		if (used + width > room)
			break;
		utf8_add(out, is_control(c) ? ' ' : style.unicode ? c : nearest_ascii(c));
		used += width;
		text = rest;
	}
	return used;
}

/* A scenario's long words can leave the title too little room, and then it has its own line. */
void text_heading(const TextOutput *output, Span title)
{
	enum { LEAST_TITLE_ROOM = 12 };
	Buffer words = {0}, caption = {0};
	caption_add(output->position, &words);
	int room = TEXT_WIDTH - add_fitted(buffer_span(&words), INT_MAX, output->style, &caption);
	if (room < LEAST_TITLE_ROOM) {
		add_fitted(title, TEXT_WIDTH, output->style, output->out);
		buffer_putc(output->out, '\n');
	} else {
		room -= add_fitted(title, room - GAP, output->style, output->out);
		buffer_repeat(output->out, ' ', (size_t)room);
	}
	utf8_wrap(output->out, buffer_span(&caption), 0, TEXT_WIDTH);
	buffer_free(&words);
	buffer_free(&caption);
}

void text_paragraph(const TextOutput *output, Span label, Span text)
{
	Buffer printable = {0};
	add_fitted(text, INT_MAX, output->style, &printable);
	int used = add_fitted(label, TEXT_WIDTH, output->style, output->out);
	if (used >= PARAGRAPH_INDENT) {
		buffer_putc(output->out, '\n');
		used = 0;
	}
	buffer_repeat(output->out, ' ', (size_t)(PARAGRAPH_INDENT - used));
	utf8_wrap(output->out, buffer_span(&printable), PARAGRAPH_INDENT, TEXT_WIDTH);
	buffer_free(&printable);
}

/* Returns its width. */
static int add_sample(const TextOutput *output, Symbol symbol, Buffer *out)
{
	enum { WIDEST = 3 };
	const Glyph *glyph = &glyphs[symbol];
	int width = glyph->between || glyph->sample ? WIDEST : 1;
	Cell cells[WIDEST];
	for (int i = 0; i < width; i++)
		cells[i] = (Cell){glyph->between && i != 1 ? glyph->between : symbol,
		                  glyph->sample ? (uint32_t)glyph->sample[i] : 0,
		                  {[EAST] = symbol == SYM_ROAD ? ROAD : TRAIL}};
	glyph_add_cells(cells, width, output->style, output->titles, out);
	return width;
}

void text_legend(const TextOutput *output, const bool shown[SYMBOL_COUNT])
{
	enum { SIDE_WIDTH = 24 };
	const Span sides[SYMBOL_COUNT] = {
		[SYM_FOOT] = output->titles->our_side, [SYM_ENEMY] = output->titles->enemy_side};
	int column = 0;
	for (Symbol symbol = SYM_BLANK; symbol < SYMBOL_COUNT; symbol++) {
		Buffer meaning = {0}, entry = {0};
		if (shown[symbol])
			glyph_add_meaning(output->position, symbol, &meaning);
		if (!meaning.length)
			continue;
		bool has_side = sides[symbol].length > 0;
		int width = add_sample(output, symbol, &entry) + 1 + has_side;
		buffer_repeat(&entry, ' ', has_side);
		width += add_fitted(sides[symbol], SIDE_WIDTH, output->style, &entry);
		buffer_putc(&entry, ' ');
		width += add_fitted(buffer_span(&meaning), TEXT_WIDTH - width, output->style, &entry);

		bool follows = column && column + GAP + width <= TEXT_WIDTH;
		if (column)
			buffer_repeat(output->out, follows ? ' ' : '\n', follows ? GAP : 1);
		column = follows ? column + GAP + width : width;
		markup_splice(&entry, output->out);
		buffer_free(&meaning);
	}
	buffer_putc(output->out, '\n');
}
