/* A character is about twice as tall as it is wide, so an inch is two lines or four columns. */
#include <stdio.h>

#include "text/number.h"
#include "view/map/plan.h"

enum { STRETCH = 2, LAST_COLUMN = PLAN_SIZE * STRETCH, RULER_WIDTH = 4 };

static Box box_of(const Patch *patch)
{
	return (Box){patch->x * STRETCH, patch->y, (patch->x + patch->width) * STRETCH - 1,
	             patch->y + patch->height - 1};
}

static void draw_frame(Canvas *canvas)
{
	canvas_fill(canvas, (Box){0, 0, LAST_COLUMN, 0}, SYM_GRID);
	canvas_fill(canvas, (Box){0, PLAN_SIZE, LAST_COLUMN, PLAN_SIZE}, SYM_GRID);
	canvas_fill(canvas, (Box){0, 0, 0, PLAN_SIZE}, SYM_GRID);
	canvas_fill(canvas, (Box){LAST_COLUMN, 0, LAST_COLUMN, PLAN_SIZE}, SYM_GRID);
}

static void draw_water(const Plan *plan, const Ground *ground, Canvas *canvas)
{
	Box water = box_of(&plan->water);
	for (int y = 0; y <= PLAN_SIZE; y++) {
		bool crosses = ground->is_crossing && y == PLAN_SIZE / 2;
		for (int x = water.left; x <= water.right; x++)
			canvas_put(canvas, (Point){x, y},
			           crosses ? sketch_crossing(&ground->river) : SYM_WATER);
	}
	if (ground->is_crossing)
		canvas_put(canvas, (Point){(water.left + water.right) / 2, PLAN_SIZE / 2},
		           sketch_crossing_state(&ground->river));
}

/* The counter stands just north and east of its spot, so as not to hide the way. */
static void draw_enemy(const Plan *plan, const Force *force, Canvas *canvas)
{
	char counter[16];
	int width = snprintf(counter, sizeof counter, "<%d>", troops_count(force->troops));
	Point start = {min_int(plan->enemy.x * STRETCH + 1, LAST_COLUMN - width),
	               max_int(plan->enemy.y - 1, 1)};
	canvas_write(canvas, start, SYM_ENEMY, counter);
}

static void draw_plan(const Plan *plan, const Ground *ground, Canvas *canvas)
{
	Lattice lattice = plan->lattice;
	for (int i = 0; i < LATTICE_LINES; i++)
		lattice.x[i] *= STRETCH;
	sketch_draw_ways(&plan->sketch, &lattice, (Point){INCH * STRETCH, INCH}, canvas);
	if (plan->water.symbol)
		draw_water(plan, ground, canvas);
	draw_frame(canvas);
	for (int i = 0; i < plan->patch_count; i++)
		canvas_fill(canvas, box_of(&plan->patches[i]), plan->patches[i].symbol);
	for (int y = 1; y < PLAN_SIZE; y += INCH)
		canvas_fill(canvas, (Box){0, y, LAST_COLUMN, y}, SYM_WOODS);
	if (troops_count(ground->force.troops))
		draw_enemy(plan, &ground->force, canvas);
}

static void print_with_rulers(const Page *page, Canvas *canvas)
{
	buffer_printf(page->out, "%*d", RULER_WIDTH + 1, 0);
	for (int inch = 1; inch <= SQUARE_INCHES; inch++)
		buffer_printf(page->out, "%*d", INCH * STRETCH, inch);
	buffer_puts(page->out, " inches; north is up\n");
	for (int y = 0; y <= PLAN_SIZE; y++) {
		if (y % INCH == 0)
			buffer_printf(page->out, "%*d ", RULER_WIDTH - 1, y / INCH);
		else
			buffer_repeat(page->out, ' ', RULER_WIDTH);
		canvas_print_row(canvas, y, 0, LAST_COLUMN, page->style, page->out);
	}
}

static void print_words(const Page *page, Square square, const Plan *plan)
{
	Buffer words = {0};
	plan_words(page->position, square, plan, &words);
	for (Span rest = buffer_span(&words); rest.length;) {
		Span label = span_take_until(&rest, '\t');
		page_paragraph(page, label, span_take_until(&rest, '\n'));
	}
	page->out->failed |= words.failed;
	buffer_free(&words);
}

void plan_text(const Page *page, Square square)
{
	Canvas canvas;
	if (!canvas_begin(&canvas, LAST_COLUMN + 1, PLAN_SIZE + 1, page->out))
		return;
	Plan plan = plan_square(page->position, square);
	char title[16];
	snprintf(title, sizeof title, "Square %s", square_label(square).text);
	draw_plan(&plan, &page->position->ground[square], &canvas);
	page_heading(page, span_of(title));
	print_with_rulers(page, &canvas);
	page_legend(page, canvas.shown);
	buffer_putc(page->out, '\n');
	print_words(page, square, &plan);
	canvas_free(&canvas);
}
