#include "story/story.h"

#include "story/chart.h"

#include "text/text.h"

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
	buffer_printf(out, "turn %d</text>\n<path d='M%d %d", last_turn(debrief), LEFT,
	              y_of(debrief->percent_at_muster));
	for (int i = 0; i < debrief->reading_count; i++)
		buffer_printf(out, " %d %d", x_of(debrief, debrief->readings[i].turn),
		              y_of(debrief->readings[i].percent));
	buffer_puts(out, "' style='fill:none;stroke:#17397f;stroke-width:2;stroke-linejoin:round'/>\n");
	for (int i = 0; i < debrief->turning_point_count; i++) {
		Reading reading = debrief->readings[debrief->turning_points[i]];
		int x = x_of(debrief, reading.turn), y = y_of(reading.percent);
		buffer_printf(out, "<circle cx='%d' cy='%d' r='8' style='fill:#8f1d12;stroke:none'/>", x,
		              y);
		begin_label(x, y, "middle", "#fff", out);
		buffer_printf(out, "%d</text>\n", i + 1);
	}
	buffer_puts(out, "</svg>\n");
}

void chart_text(const Debrief *debrief, Buffer *out)
{
	enum { ROWS = 5, EIGHTHS = 8, LOWEST_BLOCK = 0x2581 };
	for (int row = ROWS - 1; row >= 0; row--) {
		buffer_printf(out, "%3d%% |", 100 * (row + 1) / ROWS);
		for (int i = 0; i < debrief->reading_count; i++) {
			int height = (debrief->readings[i].percent * ROWS * EIGHTHS + 50) / 100 - row * EIGHTHS;
			utf8_add(out,
			         height > 0 ? (uint32_t)(LOWEST_BLOCK + min_int(height, EIGHTHS) - 1) : ' ');
		}
		buffer_puts(out, "|\n");
	}
	buffer_printf(out, "      turns 0 to %d\n", last_turn(debrief));
}
