#include "display.h"

void opening_page_draw(Display *display, const Panel *panel)
{
	enum { WIDEST = 104, LETTER_ROWS = 3 };
	static const char *const name[][LETTER_ROWS] = {
		{"\\   /  ____  ___   ____  _____  _____  ____",
	     " \\ /  |__    |  \\  |__     |      |    |__ ",
	     "  V   |____  |__/  |___    |      |    |___"},
		{"█   █  █▀▀▀  █▀▀▄  █▀▀▀  ▀▀█▀▀  ▀▀█▀▀  █▀▀▀",
	     "▀▄ ▄▀  █▀▀   █  █  █▀▀     █      █    █▀▀ ",
	     " ▀▄▀   █▄▄▄  █▄▄▀  █▄▄▄    █      █    █▄▄▄"},
	};
	int margin = max_int(0, (display->width - WIDEST) / 2),
		top = 1 + (display->height - LEAST_ROWS) / 3;
	Box box = {margin, top, display->width - 1 - margin, top + LEAST_ROWS - 2};
	for (int row = 0; row < LETTER_ROWS; row++)
		strip_write(&(Strip){display, margin + 4, box.top++, box.right}, INK_KEY,
		            span_of(name[display->style.unicode][row]));
	strip_write(&(Strip){display, margin + 4, ++box.top, box.right}, INK_PLAIN,
	            span_of("The ground and the enemy are rolled only as your troops see them."));
	box.top += 2;
	panel_draw(display, box, panel);
}

int text_page_rows(const Display *display)
{
	return display->height - 2;
}

void text_page_draw(Display *display, Span title, Span text, int first, const char *keys)
{
	Buffer place = {0};
	int count = 0, rows = text_page_rows(display);
	for (; text.length; count++) {
		Span line = span_take_until(&text, '\n');
		if (count >= first && count < first + rows)
			strip_write(&(Strip){display, 0, 1 + count - first, display->width - 1}, INK_PLAIN,
			            line);
	}
	if (count > rows)
		buffer_printf(&place, "lines %d-%d of %d", first + 1, min_int(count, first + rows), count);
	title_bar_draw(display, title, buffer_span(&place));
	strip_write_keys(&(Strip){display, 0, display->height - 1, display->width - 1},
	                 keys ? keys
	                 : count > rows
	                     ? "{Up Down} scroll  {Space} next page  {b} page before  {Enter} back"
	                     : "{Enter} back");
	buffer_free(&place);
}

typedef struct {
	const Scenario *scenario;
	TextStyle style;
	Titles titles;
	Buffer *out;
	int column;
} Legend;

/* Two to a line. */
static void add_entry(Legend *legend, const Cell *cells, int count, Span meaning)
{
	enum { SAMPLE_WIDTH = 4, MEANING_WIDTH = 32 };
	buffer_puts(legend->out, "  ");
	glyph_add_cells(cells, count, legend->style, &legend->titles, legend->out);
	buffer_repeat(legend->out, ' ', (size_t)(SAMPLE_WIDTH - count));
	utf8_pad(legend->out, meaning, legend->column ? 0 : MEANING_WIDTH);
	buffer_puts(legend->out, legend->column ? "\n" : " ");
	legend->column = !legend->column;
}

static void add_letters(Legend *legend, Symbol symbol, const char *letters, const char *meaning)
{
	Cell cells[3];
	int count = 0;
	for (; letters[count]; count++)
		cells[count] = (Cell){.symbol = symbol, .letter = (uint32_t)letters[count]};
	Buffer words = {0};
	wording_add(legend->scenario, &words, "%s", meaning);
	add_entry(legend, cells, count, buffer_span(&words));
	buffer_free(&words);
}

/* Only if such units have mustered. */
static void add_unit_sign(Legend *legend, const Position *position, UnitSymbol symbol)
{
	Cell cell = {.symbol = SYM_FOOT, .letter = compact_unit_sign(symbol, legend->style)};
	Buffer meaning = {0};
	name_types_drawn_as(position, symbol, &meaning);
	if (meaning.length)
		add_entry(legend, &cell, 1, buffer_span(&meaning));
	buffer_free(&meaning);
}

static void add_scenery(Legend *legend, const Position *position, Symbol symbol)
{
	Cell cell = {.symbol = symbol, .arm[EAST] = symbol == SYM_ROAD ? ROAD : TRAIL};
	Buffer meaning = {0};
	glyph_add_meaning(position, symbol, &meaning);
	add_entry(legend, (Cell[]){cell, cell}, 2, buffer_span(&meaning));
	buffer_free(&meaning);
}

void legend_write(const Umpire *umpire, TextStyle style, Buffer *out)
{
	static const Symbol land[] = {SYM_ROAD, SYM_TRAIL, SYM_WOODS, SYM_FIELD, SYM_HILL, SYM_SEIZED};
	static const Symbol river[] = {SYM_FORD, SYM_NO_GUNS, SYM_BRIDGE, SYM_FIRE, SYM_BURNT};
	const Position *position = umpire->position;
	const Scenario *scenario = &position->scenario;
	Legend legend = {scenario, style, titles_of(&umpire->rules->book), out, 0};
	Cell foot = {.symbol = SYM_FOOT, .letter = compact_unit_sign(FOOT_SYMBOL, style)};
	add_entry(&legend, (Cell[]){{.symbol = SYM_FOOT, .letter = '1'}, foot, foot}, 3,
	          span_of("two units on foot, of number 1"));
	for (UnitSymbol symbol = HORSE_SYMBOL; symbol < UNIT_SYMBOL_SLOTS; symbol++)
		add_unit_sign(&legend, position, symbol);
	add_entry(
		&legend,
		(Cell[]){{.symbol = SYM_FOOT, .letter = '1'}, {.symbol = SYM_FOOT, .letter = '2'}, foot}, 3,
		span_of("a crowd, of numbers 1 and 2"));
	add_letters(&legend, SYM_ENEMY, "<9>", "the enemy, and his strength");
	add_letters(&legend, SYM_MARKER, "<?>", "enemy not yet met");
	add_letters(&legend, SYM_MARKER, "<!>", "a patrol that has seen us");
	add_letters(&legend, SYM_DUST, "{?}", "enemy who has yet to arrive");
	if (position->fog)
		add_letters(&legend, SYM_LAST_SEEN, "(?)", "where he was last seen");
	if (position->general.exists) {
		add_letters(&legend, SYM_GENERAL, "@", "the general");
		add_letters(&legend, SYM_REACH, "+", "a square within his reach");
		add_letters(&legend, SYM_COURIER, "c", "a courier, as we suppose");
	}
	if (has_late_news(position))
		add_entry(&legend,
		          (Cell[]){{.symbol = SYM_STALE, .letter = '2'},
		                   {.symbol = SYM_STALE, .letter = foot.letter},
		                   {.symbol = SYM_STALE, .letter = '?'}},
		          3, span_of("ours, as last heard of"));
	for (size_t i = 0; i < COUNT_OF(land); i++)
		add_scenery(&legend, position, land[i]);
	for (int i = 0; i < scenario->feature_count; i++)
		if (scenario->features[i].symbol < HILL_SYMBOL)
			add_scenery(&legend, position, feature_glyph(scenario->features[i].symbol));
	for (size_t i = 0; i < COUNT_OF(river) && scenario->board.has_river; i++)
		add_scenery(&legend, position, river[i]);
	if (scenario->board.has_river)
		add_letters(&legend, SYM_WATER, "br", "{bridge}, perhaps; fd is a {ford}");
	for (int i = 0; i < scenario->objective_count; i++)
		if (scenario->objectives[i].place.length)
			add_letters(&legend, SYM_OBJECTIVE,
			            (char[]){to_upper(scenario->objectives[i].place.at[0]), '\0'},
			            "objective; small where it may be");
	add_entry(&legend, &(Cell){.symbol = SYM_GRID}, 1, span_of("the top left of a square"));
	buffer_puts(out, legend.column ? "\n" : "");
}
