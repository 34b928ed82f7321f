/* The chance of victory, turn by turn. It needs at least one reading. */
#include "story/internal.h"

enum { LEFT = 44, WIDE = 340, TOP = 12, HIGH = 100, MUSTER = -1 };

static int last_turn(const Debrief *debrief)
{
	return debrief->readings[debrief->reading_count - 1].turn;
}

static int x_of(const Debrief *debrief, int turn)
{
	return LEFT + WIDE * (turn - MUSTER) / (last_turn(debrief) - MUSTER);
}

static int y_of(int percent)
{
	return TOP + HIGH - HIGH * percent / 100;
}

/* Styles stand on each element, where those of a map in the same page cannot overrule them. */
static void begin_label(int x, int y, const char *anchor, const char *colour, Buffer *out)
{
	buffer_printf(out,
	              "<text x='%d' y='%d' style='font:13px Georgia,serif;stroke:none;text-anchor:%s;"
	              "fill:%s'>",
	              x, y + 4, anchor, colour);
}

static void add_line(const Debrief *debrief, bool as_believed, Buffer *out)
{
	buffer_puts(out, "<path d='M");
	for (int i = 0; i < debrief->reading_count; i++) {
		const Reading *reading = &debrief->readings[i];
		buffer_printf(out, "%s%d %d", i ? " " : "", x_of(debrief, i ? reading->turn : MUSTER),
		              y_of(as_believed ? reading->believed_percent : reading->percent));
	}
	buffer_printf(out, "' style='fill:none;stroke:#17397f;stroke-linejoin:round;%s'/>\n",
	              as_believed ? "stroke-dasharray:4 3" : "stroke-width:2");
}

void chart_svg(const Debrief *debrief, Buffer *out)
{
	static const char ink[] = "#6b4d2b";
	buffer_puts(out, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 140' role='img'>"
	                 "<title>The chance of victory</title>\n"
	                 "<rect width='400' height='140' fill='#fdf9ec'/>\n");
	for (int percent = 0; percent <= 100; percent += 50) {
		buffer_printf(out, "<path d='M%d %dh%d' stroke='#d5c7a1'/>", LEFT, y_of(percent), WIDE);
		begin_label(LEFT - 6, y_of(percent), "end", ink, out);
		buffer_printf(out, "%d%%</text>\n", percent);
	}
	begin_label(LEFT, y_of(0) + 17, "start", ink, out);
	buffer_puts(out, "muster</text>");
	begin_label(LEFT + WIDE, y_of(0) + 17, "end", ink, out);
	buffer_printf(out, "turn %d</text>\n", last_turn(debrief));
	add_line(debrief, false, out);
	for (int i = 0; i < debrief->reading_count; i++) {
		if (debrief->readings[i].believed_percent == debrief->readings[i].percent)
			continue;
		add_line(debrief, true, out);
		begin_label(LEFT + WIDE / 2, y_of(0) + 17, "middle", ink, out);
		buffer_puts(out, "dashed: as he believed</text>\n");
		break;
	}
	for (int i = 0; i < debrief->turning_point_count; i++) {
		Reading reading = debrief->readings[debrief->turning_points[i].reading];
		int x = x_of(debrief, reading.turn), y = y_of(reading.percent);
		buffer_printf(out, "<circle cx='%d' cy='%d' r='8' style='fill:#8f1d12;stroke:none'/>", x,
		              y);
		begin_label(x, y, "middle", "#fff", out);
		buffer_printf(out, "%d</text>\n", i + 1);
	}
	buffer_puts(out, "</svg>\n");
}

void chart_text(const Debrief *debrief, bool has_blocks, Buffer *out)
{
	enum { ROWS = 5, EIGHTHS = 8, LOWEST_BLOCK = 0x2581 };
	for (int row = ROWS - 1; row >= 0; row--) {
		buffer_printf(out, "%3d%% |", 100 * (row + 1) / ROWS);
		for (int i = 1; i < debrief->reading_count; i++) {
			int height = (debrief->readings[i].percent * ROWS * EIGHTHS + 50) / 100 - row * EIGHTHS;
			utf8_add(out, height <= 0  ? ' '
			              : has_blocks ? (uint32_t)(LOWEST_BLOCK + min_int(height, EIGHTHS) - 1)
			              : height > EIGHTHS / 2 ? '#'
			                                     : '_');
		}
		buffer_puts(out, "|\n");
	}
	buffer_printf(out, "      turns 0 to %d\n", last_turn(debrief));
}
