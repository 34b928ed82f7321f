#include "pages.h"
#include "story/story.h"
#include "text/text.h"
#include "world/world.h"

enum { AXIS_WIDTH = 5, WIDEST = 118 };

static void draw_outcome(Display *display, Box *box, const Scene *scene)
{
	const Position *position = scene->umpire->position;
	Prose *prose = scene->prose;
	prose_begin(prose, scene->umpire);
	say_about(prose, "verdict", verdict_words.word[position->verdict]);
	for (int i = 0; i < position->scenario.objective_count; i++)
		say_outcome(prose, i);
	display_paragraph(display, box,
	                  position->verdict == VICTORY ? INK_GOOD
	                  : position->verdict == DRAW  ? INK_BOLD
	                                               : INK_BAD,
	                  buffer_span(&prose->sentence));
}

static void draw_standing_orders(Display *display, Box *box, const Scene *scene,
                                 const Debrief *debrief)
{
	const Scenario *scenario = &scene->umpire->position->scenario;
	const EndRecord *end = &debrief->unordered;
	Buffer text = {0};
	buffer_printf(&text, "Standing orders win this day %d%% of the time.",
	              debrief->percent_at_muster);
	if (debrief->was_ordered) {
		buffer_printf(&text, " On these dice they would have got a %s, losing ",
		              verdict_words.word[end->verdict]);
		name_so_many(scenario, NOUN_COMPANY, end->lost, &text);
		buffer_printf(&text, "; you lost %d.", position_tally(scene->umpire->position).lost);
	} else {
		buffer_puts(&text, " You gave no others.");
	}
	display_paragraph(display, box, INK_PLAIN, buffer_span(&text));
	buffer_free(&text);
}

/* From 1; or 0 if the reading is none. */
static int turning_point_number(const Debrief *debrief, int reading)
{
	for (int i = 0; i < debrief->turning_point_count; i++)
		if (debrief->turning_points[i] == reading)
			return i + 1;
	return 0;
}

static Ink ink_of_reading(const Debrief *debrief, int reading)
{
	if (!turning_point_number(debrief, reading))
		return INK_FAINT;
	return debrief_swing(debrief, reading) > 0 ? INK_GOOD : INK_BAD;
}

/*
 * A bar for each reading, in half rows. Under them are the turning points' numbers and the turns.
 */
static void draw_chart(Display *display, Box box, const Debrief *debrief)
{
	int rows = box_height(box) - 1;
	int step = max_int(1, min_int(3, (box_width(box) - AXIS_WIDTH) / debrief->reading_count));
	for (int row = 0; row < rows; row++) {
		Strip strip = display_strip(display, box, row);
		strip_printf(&strip, INK_FAINT, "%4s%s",
		             !row              ? "100%"
		             : row == rows - 1 ? "0%"
		                               : "",
		             sign_text(SIGN_COLUMN, display->style));
		for (int i = 0; i < debrief->reading_count; i++) {
			int halves =
				(debrief->readings[i].percent * 2 * rows + 99) / 100 - 2 * (rows - 1 - row);
			for (int x = 0; x < step; x++, strip.x += halves <= 0)
				if (halves > 0)
					strip_sign(&strip, ink_of_reading(debrief, i),
					           halves > 1 ? SIGN_BLOCK : SIGN_HALF_BLOCK);
		}
	}
	Strip axis = display_strip(display, box, rows);
	axis.right = min_int(axis.right, box.left + AXIS_WIDTH + step * debrief->reading_count - 1);
	strip_write(&axis, INK_FAINT, span_of("turn "));
	strip_fill(&axis, INK_FAINT, sign_text(SIGN_RULE, display->style));
	for (int i = 0; i < debrief->reading_count; i++) {
		Strip tick = {display, axis.x + i * step, axis.y, box.right};
		if (i % 5 == 0)
			strip_printf(&tick, INK_PLAIN, "%d", debrief->readings[i].turn);
	}
}

static void draw_turning_points(Display *display, Box box, const Debrief *debrief,
                                const Buffer *causes)
{
	for (int i = 0; i < debrief->turning_point_count && box.top <= box.bottom; i++) {
		int index = debrief->turning_points[i];
		Reading reading = debrief->readings[index];
		Strip label = display_strip(display, box, 0);
		Box words = {box.left + (int)sizeof "Turn 00, 100% to 100%", box.top, box.right,
		             box.bottom};
		/* Each has an equal share of the lines, and whatever the later ones do not need. */
		int share = max_int(1, box_height(box) / (debrief->turning_point_count - i));
		for (int later = i + 1; later < debrief->turning_point_count; later++)
			words.bottom -=
				min_int(share, count_lines(buffer_span(&causes[later]), box_width(words)));
		if (reading.turn)
			strip_printf(&label, INK_BOLD, "Turn %d, ", reading.turn);
		else
			strip_write(&label, INK_BOLD, span_of("The plan, "));
		strip_printf(&label, ink_of_reading(debrief, index), "%d%% to %d%%",
		             reading.percent - debrief_swing(debrief, index), reading.percent);
		display_paragraph(display, &words, INK_PLAIN, buffer_span(&causes[i]));
		box.top = words.top;
	}
}

void debrief_draw(Display *display, const Scene *scene, const Debrief *debrief,
                  const Buffer causes[TURNING_POINTS], const Panel *panel)
{
	Box page = {1, 1 + (display->height > LEAST_ROWS), min_int(display->width - 2, WIDEST),
	            display->height - 3};
	title_bar_draw(display, span_trim(scene->umpire->set.title), span_of("Debrief"));
	draw_outcome(display, &page, scene);
	if (debrief && debrief->reading_count) {
		draw_standing_orders(display, &page, scene, debrief);
		Strip heading = display_strip(display, page, 1);
		strip_write(&heading, INK_KEY,
		            span_of("The chance of victory, had standing orders taken over"));
		int chart_top = page.top + 2, chart_rows = (page.bottom - chart_top) * 2 / 5 + 1;
		draw_chart(display, (Box){page.left, chart_top, page.right, chart_top + chart_rows - 1},
		           debrief);
		page.top = chart_top + chart_rows + (display->height > LEAST_ROWS);
		draw_turning_points(display, page, debrief, causes);
	}
	panel_draw(display, (Box){0, display->height - 2, display->width - 1, display->height - 1},
	           panel);
}
