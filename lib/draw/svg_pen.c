/* Writes the SVG map's paths, symbols and lettering. */
#include "draw/internal.h"

int wobble(uint64_t key, int part, int reach)
{
	return (int)(rng_mix(key, (uint64_t)part) % (uint64_t)(2 * reach + 1)) - reach;
}

Point point_wobble(Point point, uint64_t key, int reach)
{
	return point_add(point, (Point){wobble(key, 'x', reach), wobble(key, 'y', reach)});
}

/* To save bytes, steps are relative, and have no blank where a letter or a minus sign will do. */
static void add_step(Pen *pen, char command, Point to)
{
	Point step = point_sub(to, pen->at);
	if (command != pen->command || command == 'm')
		buffer_putc(&pen->path, command);
	else if (step.x >= 0)
		buffer_putc(&pen->path, ' ');
	number_add(&pen->path, step.x);
	if (step.y >= 0)
		buffer_putc(&pen->path, ' ');
	number_add(&pen->path, step.y);
	pen->command = command;
}

void pen_to(Pen *pen, Point to)
{
	add_step(pen, pen->is_down ? 'l' : 'm', to);
	pen->at = to;
	pen->is_down = true;
}

void pen_curve(Pen *pen, Point leave, Point approach, Point to)
{
	add_step(pen, 'c', leave);
	add_step(pen, 'c', approach);
	add_step(pen, 'c', to);
	pen->at = to;
}

void pen_stroke(Pen *pen, Point from, Point to)
{
	pen->is_down = false;
	pen_to(pen, from);
	pen_to(pen, to);
}

void pen_box(Pen *pen, Box box)
{
	for (int i = 0; i < CORNERS; i++)
		pen_to(pen, box_corner(box, i));
	buffer_putc(&pen->path, 'z');
	*pen = (Pen){pen->path, box_corner(box, 0), 'z', false};
}

/* Each span of a Catmull-Rom spline is written as the Bezier curve that equals it. */
void pen_spline(Pen *pen, const Point *points, int count)
{
	pen_to(pen, points[1]);
	for (const Point *to = points + 2; to < points + count - 1; to++)
		pen_curve(pen, point_add(to[-1], point_scale(point_sub(to[0], to[-2]), 1, 6)),
		          point_sub(to[0], point_scale(point_sub(to[1], to[-1]), 1, 6)), to[0]);
}

void pen_ink(Pen *pen, const char *styles, Buffer *out)
{
	for (Span rest = span_of(styles); rest.length && pen->path.length;) {
		buffer_puts(out, "<path class='");
		buffer_add(out, span_take_until(&rest, ' '));
		buffer_puts(out, "' d='");
		buffer_add(out, buffer_span(&pen->path));
		buffer_puts(out, "'/>\n");
	}
	buffer_free(&pen->path);
	*pen = (Pen){0};
}

void ink_line(const char *styles, Point from, Point to, Buffer *out)
{
	Pen pen = {0};
	pen_stroke(&pen, from, to);
	pen_ink(&pen, styles, out);
}

void ink_box(const char *styles, Box box, Buffer *out)
{
	Pen pen = {0};
	pen_box(&pen, box);
	pen_ink(&pen, styles, out);
}

/* A spline closes smoothly by passing its first three points again, so leave room for them. */
enum { OVERLAP = 3 };
static void ink_loop(const char *style, Point *rim, int count, Buffer *out)
{
	Pen pen = {0};
	memcpy(rim + count, rim, OVERLAP * sizeof *rim);
	pen_spline(&pen, rim, count + OVERLAP);
	pen_ink(&pen, style, out);
}

/* Two slow waves round the rim give it spurs and hollows, and a tremor roughens them. */
void ink_oval(const char *style, Box box, uint64_t key, Buffer *out)
{
	enum { HOURS = 12, QUARTER = HOURS / 4, OBLONG = 7, SPURS = 10, TREMOR = 7 };
	static const int cosine_percent[HOURS] = {100, 87, 50, 0, -50, -87, -100, -87, -50, 0, 50, 87};
	int phase = (int)(key % HOURS), other_phase = (int)(key / HOURS % HOURS);
	Point rim[HOURS + OVERLAP];
	for (int hour = 0; hour < HOURS; hour++) {
		Point spoke = {box_half(box).x * cosine_percent[hour],
		               box_half(box).y * cosine_percent[(hour + QUARTER) % HOURS]};
		int waves = OBLONG * cosine_percent[(2 * hour + phase) % HOURS] +
		            SPURS * cosine_percent[(3 * hour + other_phase) % HOURS];
		int percent = 100 + waves / 100 + wobble(key, hour, TREMOR);
		rim[hour] = point_add(box_centre(box), point_scale(spoke, percent, 100 * 100));
	}
	ink_loop(style, rim, HOURS, out);
}

/* It runs over the edges of the box, so that it leaves no seam with its neighbours. */
void ink_wash(const char *style, Box box, uint64_t key, Buffer *out)
{
	enum { DABS_A_SIDE = 6, DABS = CORNERS * DABS_A_SIDE, SPILL = 9 };
	box = box_grown(box, SPILL);
	Point rim[DABS + OVERLAP];
	for (int i = 0; i < DABS; i++) {
		int side = i / DABS_A_SIDE;
		Point dab = point_between(box_corner(box, side), box_corner(box, side + 1), i % DABS_A_SIDE,
		                          DABS_A_SIDE);
		rim[i] = point_wobble(dab, rng_mix(key, i), SPILL - 2);
	}
	ink_loop(style, rim, DABS, out);
}

void stamp(const char *symbol, Point at, Compass facing, Buffer *out)
{
	static const int degrees[COMPASS_SLOTS] = {[EAST] = 90, [SOUTH] = 180, [WEST] = 270};
	buffer_printf(out, "<use href='#%s' transform='translate(%d %d)", symbol, at.x, at.y);
	if (degrees[facing])
		buffer_printf(out, " rotate(%d)", degrees[facing]);
	buffer_puts(out, "'/>\n");
}

/* ---- Lettering ---- */

/* In hundredths of the font's size; about those of DejaVu Serif Bold, the widest in common use. */
static int advance(uint32_t c)
{
	enum { FIRST_AFTER_LATIN = 0x370 };
	if (c > '~')
		return c < FIRST_AFTER_LATIN ? 88 : 110;
	if (strchr(" ,./:;'ijl", (int)c))
		return 38;
	if (strchr("!()-Ifrst", (int)c))
		return 52;
	if (strchr("mwMW@%&", (int)c))
		return 112;
	return is_digit((char)c) || c >= 'a' ? 70 : 88;
}

int label_width(Span text, int size)
{
	int64_t width = 0;
	while (text.length)
		width += advance(utf8_take(&text));
	return (int)((width * size + 99) / 100);
}

void label_cut(Span text, int size, int width, Buffer *out)
{
	enum { ELLIPSIS = 0x2026 };
	if (label_width(text, size) <= width) {
		buffer_add(out, text);
		return;
	}
	int left = width * 100 / size - advance(ELLIPSIS);
	Span rest = text;
	for (Span next = rest; next.length && (left -= advance(utf8_take(&next))) >= 0;)
		rest = next;
	buffer_add(out, span_trim(span_head(text, text.length - rest.length)));
	utf8_add(out, ELLIPSIS);
}

/* Renderers disagree about dominant-baseline, so the baseline is worked out here. */
void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out)
{
	for (int smallest = size * 2 / 3; size > smallest && label_width(text, size) > width;)
		size--;
	buffer_printf(out, "<text class='%s' x='%d' y='%d'", style, centre.x, centre.y + size / 3);
	if (size != LABEL_SIZE)
		buffer_printf(out, " font-size='%d'", size);
	buffer_putc(out, '>');
	Buffer words = {0};
	label_cut(text, size, width, &words);
	markup_take(&words, out);
	buffer_puts(out, "</text>\n");
}

void label_add(const char *style, Point centre, const char *text, Buffer *out)
{
	label_fit(style, centre, span_of(text), LABEL_SIZE, INT_MAX, out);
}
