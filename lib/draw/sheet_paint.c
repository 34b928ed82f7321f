/* Paints a square's sheet between rulers, with its list beneath: as text, and as SVG for paper. */
#include "draw/internal.h"

/* A character is twice as tall as wide, so an inch is two lines and four columns. */
enum { COLUMN = INCH / 4, LINE = INCH / 2, LAST_COLUMN = SIDE / COLUMN, LAST_LINE = SIDE / LINE };

static Point cell_at(Point point)
{
	return (Point){point.x / COLUMN, point.y / LINE};
}

static Box cells_of(Box box)
{
	return (Box){box.left / COLUMN, box.top / LINE, box.right / COLUMN - 1, box.bottom / LINE - 1};
}

/* The counter is centred on the post, unless that would hide a way. */
static void write_enemy(const Post *post, Canvas *canvas)
{
	char counter[16];
	int width = snprintf(counter, sizeof counter, "<%d>", troops_count(post->troops));
	Point start = cell_at(post->at);
	Symbol under = canvas_cell(canvas, start)->symbol;
	bool is_on_way = under == SYM_ROAD || under == SYM_TRAIL || under == SYM_DEAD_END;
	start = point_add(start, is_on_way ? (Point){1, -1} : (Point){-width / 2, 0});
	start = point_within(start, (Box){1, 1, LAST_COLUMN - width, LAST_LINE - 1});
	if (troops_count(post->troops))
		canvas_write(canvas, start, SYM_ENEMY, counter);
}

static void write_drawing(const Sheet *sheet, Canvas *canvas)
{
	Sketch sketch = sheet->sketch;
	for (Course *course = sketch.courses; course < sketch.courses + sketch.course_count; course++)
		for (int i = 0; i < course->count; i++)
			course->points[i] = cell_at(course->points[i]);
	canvas_ways(canvas, &sketch);
	Box water = cells_of(sheet->water);
	water.bottom = LAST_LINE;
	canvas_river(canvas, water, sheet->ground, 0);
	for (int end = 0; end <= 1; end++) {
		canvas_fill(canvas, (Box){0, end * LAST_LINE, LAST_COLUMN, end * LAST_LINE}, SYM_GRID);
		canvas_fill(canvas, (Box){end * LAST_COLUMN, 0, end * LAST_COLUMN, LAST_LINE}, SYM_GRID);
	}
	for (int i = sheet->patch_count - 1; i >= 0; i--)
		canvas_fill(canvas, cells_of(sheet->patches[i].box), sheet->patches[i].symbol);
	for (int y = 1; y < LAST_LINE; y += 2)
		canvas_fill(canvas, (Box){0, y, LAST_COLUMN, y}, SYM_WOODS);
	write_enemy(&sheet->main_body, canvas);
	write_enemy(&sheet->beyond_field, canvas);
}

void square_sheet_text(const TextOutput *output, Square square)
{
	enum { RULER_WIDTH = 4 };
	Buffer *out = output->out;
	Canvas canvas = canvas_new(LAST_COLUMN + 1, LAST_LINE + 1);
	Sheet sheet = sheet_lay(output->position, square);
	write_drawing(&sheet, &canvas);
	text_heading(output, buffer_span(&sheet.title));
	for (int inch = 0; inch <= SQUARE_INCHES; inch++)
		buffer_printf(out, "%*d", inch ? INCH / COLUMN : RULER_WIDTH + 1, inch);
	buffer_puts(out, " inches; north is up\n");
	for (int y = 0; y <= LAST_LINE; y++) {
		if (y * LINE % INCH == 0)
			buffer_printf(out, "%*d ", RULER_WIDTH - 1, y * LINE / INCH);
		else
			buffer_repeat(out, ' ', RULER_WIDTH);
		canvas_print_row(&canvas, y, 0, LAST_COLUMN, output);
	}
	text_legend(output, canvas.shown);
	buffer_putc(out, '\n');
	for (Span rest = buffer_span(&sheet.words); rest.length;) {
		Span label = span_take_until(&rest, '\t');
		text_paragraph(output, label, span_take_until(&rest, '\n'));
	}
	canvas_free(&canvas);
	buffer_free(&sheet.title);
	buffer_free(&sheet.words);
}

/* ---- On paper, in pixels ---- */

enum { ZOOM = 2, ACROSS = SIDE * ZOOM, MARGIN = 60, LEADING = 17, HALF_LETTER = 4 };

#define CENTRED "text-anchor='middle'"

static void add_text(Point at, const char *attributes, Span words, Buffer *out)
{
	buffer_printf(out, "<text x='%d' y='%d' %s>", at.x, at.y, attributes);
	markup_content(words, out);
	buffer_puts(out, "</text>\n");
}

/* Each is named as well as tinted, for a printer with no colour. */
static void add_patch(const Position *position, Patch patch, Buffer *out)
{
	static const char *const paints[SYMBOL_COUNT] = {
		[SYM_WOODS] = "fill='#dce9d0' stroke='#000'",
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
	Box box = patch.box;
	bool is_crossing = patch.symbol > SYM_WATER;
	const char *deck = patch.symbol >= SYM_BRIDGE ? "fill='#fff' stroke='#000' stroke-width='2'"
	                                              : "fill='#e3f1fa'";
	buffer_printf(out, "<rect x='%d' y='%d' width='%d' height='%d' %s/>\n", box.left * ZOOM,
	              box.top * ZOOM, (box.right - box.left) * ZOOM, (box.bottom - box.top) * ZOOM,
	              is_crossing ? deck : paints[patch.symbol]);

	Buffer name = {0};
	if (patch.feature)
		name_feature(patch.feature, &name);
	else if (patch.symbol == SYM_OPEN)
		buffer_puts(&name, "open");
	else
		glyph_add_meaning(position, patch.symbol, &name);

	/* The name stands near the top, but below any building. */
	int depth = min_int(box.bottom - box.top, patch.symbol == SYM_OPEN ? INCH : 3 * INCH);
	Point at = {box_centre(box).x * ZOOM, (box.top + depth / 2) * ZOOM + HALF_LETTER};
	if (patch.symbol == SYM_WOODS)
		add_text((Point){HALF_LETTER, ACROSS - HALF_LETTER}, "", buffer_span(&name), out);
	else if (is_crossing || box.right - box.left >= INCH)
		add_text(at, patch.symbol == SYM_BUILDING ? CENTRED " font-size='10' fill='#fff'" : CENTRED,
		         buffer_span(&name), out);
	buffer_free(&name);
}

static void add_way(const Course *course, Buffer *out)
{
	buffer_puts(out, "<path d='M");
	for (int i = 0; i < course->count; i++)
		buffer_printf(out, " %d %d", course->points[i].x * ZOOM, course->points[i].y * ZOOM);
	buffer_printf(
		out, "' fill='none' stroke='#4a3820' stroke-linecap='round' stroke-linejoin='round' %s/>\n",
		course->way == ROAD ? "stroke-width='10'" : "stroke-width='3' stroke-dasharray='5 7'");
}

static void add_enemy(const Post *post, const Inks *ink, Buffer *out)
{
	if (troops_count(post->troops))
		buffer_printf(out,
		              "<g transform='translate(%d %d)'>"
		              "<rect x='-32' y='-10' width='64' height='20' fill='%s' stroke='#000'/>"
		              "<text y='4' text-anchor='middle' fill='%s'>%d enemy</text></g>\n",
		              post->at.x * ZOOM, post->at.y * ZOOM, ink->body, ink->marking,
		              troops_count(post->troops));
}

static void add_drawing(const Sheet *sheet, const Inks *enemy, Buffer *out)
{
	const Position *position = sheet->position;
	Box deck = {sheet->water.left, HALF_SIDE - HALF_INCH, sheet->water.right,
	            HALF_SIDE + HALF_INCH};
	add_patch(position, (Patch){SYM_WOODS, {0, 0, SIDE, SIDE}, NULL}, out);
	for (int i = 0; i < sheet->patch_count; i++)
		add_patch(position, sheet->patches[i], out);
	if (sheet->water.right)
		add_patch(position, (Patch){SYM_WATER, sheet->water, NULL}, out);
	for (int inch = 0, at = 0; inch <= SQUARE_INCHES; inch++, at += INCH * ZOOM)
		buffer_printf(out,
		              "<path d='M%d -5V%dM-5 %dH%d' stroke='#000' stroke-opacity='.18'/>\n"
		              "<text x='%d' y='-10' text-anchor='middle'>%d\"</text>\n"
		              "<text x='-9' y='%d' text-anchor='end'>%d\"</text>\n",
		              at, ACROSS, at, ACROSS, at, inch, at + HALF_LETTER, inch);
	for (int i = 0; i < sheet->sketch.course_count; i++)
		add_way(&sheet->sketch.courses[i], out);
	if (sheet->ground->is_crossing)
		add_patch(position, (Patch){crossing_glyph(&sheet->ground->river), deck, NULL}, out);
	add_enemy(&sheet->main_body, enemy, out);
	add_enemy(&sheet->beyond_field, enemy, out);
}

/* Returns the baseline below the last. */
static int add_list(Span words, int y, Buffer *out)
{
	enum { INDENT = 64, LABEL_LETTERS = 8, LINE_LETTERS = 62 };
	while (words.length) {
		Buffer wrapped = {0};
		Span label = span_take_until(&words, '\t');
		utf8_wrap(&wrapped, span_take_until(&words, '\n'), 0, LINE_LETTERS);
		add_text((Point){0, y}, "font-weight='bold'", label, out);
		y += utf8_width(label) > LABEL_LETTERS ? LEADING : 0;
		for (Span rest = buffer_span(&wrapped); rest.length; y += LEADING)
			add_text((Point){INDENT, y}, "", span_take_until(&rest, '\n'), out);
		buffer_free(&wrapped);
	}
	return y;
}

void square_sheet_svg(const Position *position, const Titles *titles, Square square, Buffer *out)
{
	enum { WIDTH = ACROSS + 2 * MARGIN, HEADING_Y = -2 * LEADING };
	Sheet sheet = sheet_lay(position, square);
	Buffer caption = {0}, body = {0};
	caption_add(position, &caption);
	add_text((Point){0, HEADING_Y}, "font-weight='bold'", buffer_span(&sheet.title), &body);
	add_text((Point){ACROSS, HEADING_Y}, "text-anchor='end'", buffer_span(&caption), &body);
	add_drawing(&sheet, &inks[titles->enemy_colour], &body);
	int height = MARGIN + add_list(buffer_span(&sheet.words), ACROSS + 2 * LEADING, &body);
	buffer_printf(out,
	              "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
	              "viewBox='0 0 %d %d' font-family='Helvetica, Arial, sans-serif' font-size='13'>\n"
	              "<title>",
	              WIDTH, height, WIDTH, height);
	markup_take(&sheet.title, out);
	buffer_printf(out,
	              "</title>\n<rect width='100%%' height='100%%' fill='#fff'/>\n"
	              "<g transform='translate(%d %d)'>\n%s</g>\n</svg>\n",
	              MARGIN, MARGIN, buffer_string(&body));
	buffer_free(&sheet.words);
	buffer_free(&caption);
	buffer_free(&body);
}
