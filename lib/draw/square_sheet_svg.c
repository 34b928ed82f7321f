/* A square's sheet for paper: plain shapes on a grid of inches, with the list beneath. */
#include "draw/sketch.h"

enum { UNIT = 20, SIDE = SHEET_SIZE * UNIT, MARGIN = 60, LINE = 17, LINE_LETTERS = 62 };

#define CENTRED "text-anchor='middle'"

static void add_rect(const Patch *patch, const char *paint, Buffer *out)
{
	buffer_printf(out, "<rect x='%d' y='%d' width='%d' height='%d' %s/>\n", patch->x * UNIT,
	              patch->y * UNIT, patch->width * UNIT, patch->height * UNIT, paint);
}

/* Adds the words that were gathered in `words`, and frees it. */
static void add_text(Point at, const char *attributes, Buffer *words, Buffer *out)
{
	buffer_printf(out, "<text x='%d' y='%d' %s>", at.x, at.y, attributes);
	markup_take(words, out);
	buffer_puts(out, "</text>\n");
}

static void add_meaning(const Position *position, Symbol symbol, Point at, const char *attributes,
                        Buffer *out)
{
	Buffer words = {0};
	glyph_add_meaning(position, symbol, &words);
	add_text(at, attributes, &words, out);
}

static void add_patch_name(const Position *position, const SquareSheet *sheet, const Patch *patch,
                           Buffer *out)
{
	for (int i = 0; i < position->scenario.feature_count; i++) {
		const Patch *laid = &sheet->of_feature[i];
		if (laid->symbol == patch->symbol && laid->x == patch->x && laid->y == patch->y) {
			name_feature(&position->scenario.features[i], out);
			return;
		}
	}
	if (patch->symbol == SYM_OPEN)
		buffer_puts(out, "open");
	else
		glyph_add_meaning(position, patch->symbol, out);
}

/* Each is named as well as tinted, for a printer with no colour. */
static void add_patch(const Position *position, const SquareSheet *sheet, const Patch *patch,
                      Buffer *out)
{
	static const char *const paints[SYMBOL_COUNT] = {
		[SYM_FIELD] = "fill='#f6e7a8' stroke='#8a7630'",
		[SYM_BUILDING] = "fill='#8c4a32' stroke='#000'",
		[SYM_HILL] = "fill='#d9b98c' stroke='#6f4e22' rx='36'",
		[SYM_OPEN] = "fill='#fff' stroke='#999'",
		[SYM_VILLAGE] = "fill='#f0d5c4' stroke='#8c4a32' stroke-width='9' stroke-dasharray='22 10'",
		[SYM_MARSH] = "fill='#cfe6e0' stroke='#2f6690' stroke-dasharray='9 5' rx='50'",
		[SYM_HEDGE] = "fill='#eef3d8' stroke='#3f6b2c' stroke-width='9' rx='6'",
		[SYM_MINES] =
			"fill='#fbeeea' stroke='#a81f14' stroke-width='7' stroke-linecap='round' stroke-dasharray='0 16'",
		[SYM_WORKS] = "fill='#eee2c8' stroke='#6f4e22' stroke-width='12' stroke-dasharray='2 4'",
		[SYM_WATER] = "fill='#a9cfe8' stroke='#2f6690'",
	};
	add_rect(patch, paints[patch->symbol], out);
	if (patch->width < INCH)
		return;

	/* The name stands near the top, but below any building. */
	Point at = {patch->x * UNIT + patch->width * UNIT / 2,
	            patch->y * UNIT + min_int(patch->height, 3 * INCH) * UNIT / 2 + 4};
	if (patch->symbol == SYM_OPEN)
		at.y = patch->y * UNIT + LINE;
	Buffer name = {0};
	add_patch_name(position, sheet, patch, &name);
	add_text(at, patch->symbol == SYM_BUILDING ? CENTRED " font-size='10' fill='#fff'" : CENTRED,
	         &name, out);
}

static void add_rulers(Buffer *out)
{
	for (int inch = 0; inch <= SQUARE_INCHES; inch++) {
		int at = inch * INCH * UNIT;
		buffer_printf(out,
		              "<path d='M%d -5V%dM-5 %dH%d' stroke='#000' stroke-opacity='.18'/>\n"
		              "<text x='%d' y='-10' text-anchor='middle'>%d\"</text>\n"
		              "<text x='-9' y='%d' text-anchor='end'>%d\"</text>\n",
		              at, SIDE, at, SIDE, at, inch, at + 4, inch);
	}
}

static void add_way(Point from, Point to, Way way, Buffer *out)
{
	buffer_printf(out, "<path d='M%d %dL%d %d' stroke='#4a3820' stroke-linecap='round' %s/>\n",
	              from.x * UNIT, from.y * UNIT, to.x * UNIT, to.y * UNIT,
	              way == ROAD ? "stroke-width='10'" : "stroke-width='3' stroke-dasharray='5 7'");
}

static void add_ways(const SquareSheet *sheet, Buffer *out)
{
	const Sketch *sketch = &sheet->sketch;
	for (const Leg *leg = sketch->legs; leg < sketch->legs + sketch->leg_count; leg++)
		add_way(lattice_point(&sheet->lattice, leg->from), lattice_point(&sheet->lattice, leg->to),
		        leg->way, out);
	for (Compass edge = EAST; edge <= WEST; edge++) {
		const Stub *stub = &sketch->stubs[edge];
		Point from = lattice_point(&sheet->lattice, stub->at);
		if (stub->way)
			add_way(from, point_toward(from, edge, -INCH), stub->way, out);
	}
}

static void add_crossing(const Position *position, const Patch *water, const River *river,
                         Buffer *out)
{
	Patch deck = {SYM_BLANK, water->x, SHEET_SIZE / 2 - 1, water->width, 2};
	add_rect(&deck, river->state ? "fill='#fff' stroke='#000' stroke-width='2'" : "fill='#e3f1fa'",
	         out);
	add_meaning(position, sketch_crossing_state(river),
	            (Point){deck.x * UNIT + deck.width * UNIT / 2, SIDE / 2 + 4}, CENTRED, out);
}

static void add_enemy(const EnemyParty *party, const Inks *inks, Buffer *out)
{
	if (!troops_count(party->troops))
		return;
	buffer_printf(out,
	              "<g transform='translate(%d %d)'>"
	              "<rect x='-32' y='-10' width='64' height='20' fill='%s' stroke='#000'/>"
	              "<text y='4' text-anchor='middle' fill='%s'>%d enemy</text></g>\n",
	              party->at.x * UNIT, party->at.y * UNIT, inks->body, inks->marking,
	              troops_count(party->troops));
}

static void add_drawing(const Position *position, const SquareSheet *sheet, const Ground *ground,
                        const Inks *enemy, Buffer *out)
{
	add_rect(&(Patch){SYM_WOODS, 0, 0, SHEET_SIZE, SHEET_SIZE}, "fill='#dce9d0' stroke='#000'",
	         out);
	add_meaning(position, SYM_WOODS, (Point){4, SIDE - 4}, "text-anchor='start'", out);
	for (int i = sheet->patch_count - 1; i >= 0; i--)
		add_patch(position, sheet, &sheet->patches[i], out);
	if (sheet->water.symbol)
		add_patch(position, sheet, &sheet->water, out);
	add_rulers(out);
	add_ways(sheet, out);
	if (ground->is_crossing)
		add_crossing(position, &sheet->water, &ground->river, out);
	add_enemy(&sheet->main_body, enemy, out);
	add_enemy(&sheet->beyond_field, enemy, out);
}

/* Returns the baseline below the last. */
static int add_list(Span words, int y, Buffer *out)
{
	enum { INDENT = 64, LABEL_LETTERS = 8 };
	while (words.length) {
		Buffer wrapped = {0};
		Span label = span_take_until(&words, '\t');
		utf8_wrap(&wrapped, span_take_until(&words, '\n'), 0, LINE_LETTERS);
		buffer_printf(out, "<text y='%d' font-weight='bold'>", y);
		markup_content(label, out);
		buffer_puts(out, "</text>\n");
		y += utf8_width(label) > LABEL_LETTERS ? LINE : 0;
		for (Span rest = buffer_span(&wrapped); rest.length; y += LINE) {
			buffer_printf(out, "<text x='%d' y='%d'>", INDENT, y);
			markup_content(span_take_until(&rest, '\n'), out);
			buffer_puts(out, "</text>\n");
		}
		buffer_free(&wrapped);
	}
	return y;
}

void square_sheet_svg(const Position *position, const Titles *titles, Square square, Buffer *out)
{
	SquareSheet sheet = square_sheet_lay(position, square);
	Buffer words = {0}, body = {0}, name = {0};
	square_sheet_title(position, square, &words);
	markup_take(&words, &name);
	square_sheet_words(position, square, &sheet, &words);
	add_drawing(position, &sheet, &position->ground[square], inks_of(titles->enemy_colour), &body);
	int height = MARGIN + add_list(buffer_span(&words), SIDE + 2 * LINE, &body);
	int width = SIDE + 2 * MARGIN;

	buffer_printf(out,
	              "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
	              "viewBox='0 0 %d %d' font-family='Helvetica, Arial, sans-serif' font-size='13'>\n"
	              "<title>%s</title>\n"
	              "<rect width='100%%' height='100%%' fill='#fff'/>\n"
	              "<g transform='translate(%d %d)'>\n"
	              "<text y='-34' font-weight='bold'>%s</text>\n"
	              "<text x='%d' y='-34' text-anchor='end'>",
	              width, height, width, height, buffer_string(&name), MARGIN, MARGIN,
	              buffer_string(&name), SIDE);
	Buffer caption = {0};
	caption_add(position, &caption);
	markup_take(&caption, out);
	buffer_printf(out, "</text>\n%s</g>\n</svg>\n", buffer_string(&body));
	buffer_free(&words);
	buffer_free(&body);
	buffer_free(&name);
}
