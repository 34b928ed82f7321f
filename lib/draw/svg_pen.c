#include "draw/svg.h"

static int divide_rounding(int dividend, int divisor)
{
	return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

static Point scale(Point vector, int part, int whole)
{
	return (Point){divide_rounding(vector.x * part, whole),
	               divide_rounding(vector.y * part, whole)};
}

Point point_between(Point from, Point to, int part, int whole)
{
	return point_add(from, scale(point_sub(to, from), part, whole));
}

int point_length(Point vector)
{
	int square = vector.x * vector.x + vector.y * vector.y;
	int root = square;
	for (int next = (root + 1) / 2; next < root; next = (root + square / root) / 2)
		root = next;
	return root;
}

Point point_resize(Point vector, int length)
{
	return scale(vector, length, max_int(point_length(vector), 1));
}

int wobble(uint64_t key, int part, int reach)
{
	return (int)(rng_mix(key, (uint64_t)part) % (uint64_t)(2 * reach + 1)) - reach;
}

Point point_wobble(Point point, uint64_t key, int reach)
{
	return point_add(point, (Point){wobble(key, 'x', reach), wobble(key, 'y', reach)});
}

Pen pen_down(const char *style, Buffer *out)
{
	buffer_printf(out, "<path class='%s' d='", style);
	return (Pen){.out = out};
}

void pen_up(Pen *pen)
{
	buffer_puts(pen->out, "'/>\n");
}

/* To save bytes, no blank is written where a command letter or a minus sign separates numbers. */
static void add_step(Pen *pen, char command, Point to)
{
	Point step = point_sub(to, pen->at);
	if (command != pen->command || command == 'm')
		buffer_putc(pen->out, command);
	else if (step.x >= 0)
		buffer_putc(pen->out, ' ');
	number_add(pen->out, step.x);
	if (step.y >= 0)
		buffer_putc(pen->out, ' ');
	number_add(pen->out, step.y);
	pen->command = command;
}

void pen_move(Pen *pen, Point to)
{
	add_step(pen, 'm', to);
	pen->at = to;
}

void pen_line(Pen *pen, Point to)
{
	add_step(pen, 'l', to);
	pen->at = to;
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
	pen_move(pen, from);
	pen_line(pen, to);
}

void pen_box(Pen *pen, Box box)
{
	Point corner = {box.left, box.top};
	pen_stroke(pen, corner, (Point){box.right, box.top});
	pen_line(pen, (Point){box.right, box.bottom});
	pen_line(pen, (Point){box.left, box.bottom});
	buffer_putc(pen->out, 'z');
	*pen = (Pen){pen->out, corner, 'z'};
}

/* One span of a Catmull-Rom spline, from where the pen is, as the Bezier curve that equals it. */
static void curve_through(Pen *pen, Point before, Point to, Point after)
{
	Point from = pen->at;
	pen_curve(pen, point_add(from, scale(point_sub(to, before), 1, 6)),
	          point_sub(to, scale(point_sub(after, from), 1, 6)), to);
}

void pen_spline(Pen *pen, const Point *points, int count)
{
	for (int i = 2; i < count - 1; i++)
		curve_through(pen, points[i - 2], points[i], points[i + 1]);
}

void pen_loop(Pen *pen, const Point *points, int count)
{
	pen_move(pen, points[1]);
	for (int i = 0; i < count; i++)
		curve_through(pen, points[i], points[(i + 2) % count], points[(i + 3) % count]);
}

/* Two slow waves round the rim give it spurs and hollows, and a tremor roughens them. */
void pen_oval(Pen *pen, Oval oval, uint64_t key)
{
	enum { HOURS = 12, QUARTER = HOURS / 4, OBLONG = 7, SPURS = 10, TREMOR = 7 };
	static const int cosine_percent[HOURS] = {100, 87, 50, 0, -50, -87, -100, -87, -50, 0, 50, 87};
	int phase = (int)(key % HOURS);
	int other_phase = (int)(key / HOURS % HOURS);
	Point rim[HOURS];
	for (int hour = 0; hour < HOURS; hour++) {
		Point spoke = {oval.radius.x * cosine_percent[hour],
		               oval.radius.y * cosine_percent[(hour + QUARTER) % HOURS]};
		int waves = OBLONG * cosine_percent[(2 * hour + phase) % HOURS] +
		            SPURS * cosine_percent[(3 * hour + other_phase) % HOURS];
		int percent = 100 + waves / 100 + wobble(key, hour, TREMOR);
		rim[hour] = point_add(oval.centre, scale(spoke, percent, 100 * 100));
	}
	pen_loop(pen, rim, HOURS);
}

void stamp(const char *symbol, Point at, Compass facing, Buffer *out)
{
	static const int degrees[COMPASS_SLOTS] = {[EAST] = 90, [SOUTH] = 180, [WEST] = 270};
	buffer_printf(out, "<use href='#%s' transform='translate(%d %d)", symbol, at.x, at.y);
	if (degrees[facing])
		buffer_printf(out, " rotate(%d)", degrees[facing]);
	buffer_puts(out, "'/>\n");
}
