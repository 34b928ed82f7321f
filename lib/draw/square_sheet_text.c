/* A square's sheet as text. A character is twice as tall as wide: an inch is 2 lines, 4 columns. */
#include <stdio.h>

#include "draw/sketch.h"

enum { STRETCH = 2, LAST_COLUMN = SHEET_SIZE * STRETCH, RULER_WIDTH = 4 };

static Box box_of(const Patch *patch)
{
	return (Box){patch->x * STRETCH, patch->y, (patch->x + patch->width) * STRETCH - 1,
	             patch->y + patch->height - 1};
}

static void draw_frame(Canvas *canvas)
{
	canvas_fill(canvas, (Box){0, 0, LAST_COLUMN, 0}, SYM_GRID);
	canvas_fill(canvas, (Box){0, SHEET_SIZE, LAST_COLUMN, SHEET_SIZE}, SYM_GRID);
	canvas_fill(canvas, (Box){0, 0, 0, SHEET_SIZE}, SYM_GRID);
	canvas_fill(canvas, (Box){LAST_COLUMN, 0, LAST_COLUMN, SHEET_SIZE}, SYM_GRID);
}

static void draw_water(const SquareSheet *sheet, const Ground *ground, Canvas *canvas)
{
	Box water = box_of(&sheet->water);
	for (int y = 0; y <= SHEET_SIZE; y++) {
		bool crosses = ground->is_crossing && y == SHEET_SIZE / 2;
		for (int x = water.left; x <= water.right; x++)
			canvas_put(canvas, (Point){x, y},
			           crosses ? sketch_crossing(&ground->river) : SYM_WATER);
	}
	if (ground->is_crossing)
		canvas_put(canvas, (Point){(water.left + water.right) / 2, SHEET_SIZE / 2},
		           sketch_crossing_state(&ground->river));
}

/* The counter is centred on the party's spot, unless that would hide a way. */
static void draw_enemy(const EnemyParty *party, Canvas *canvas)
{
	if (!troops_count(party->troops))
		return;
	char counter[16];
	int width = snprintf(counter, sizeof counter, "<%d>", troops_count(party->troops));
	Point start = {party->at.x * STRETCH, party->at.y};
	Symbol under = canvas_cell(canvas, start)->symbol;
	if (under == SYM_ROAD || under == SYM_TRAIL || under == SYM_DEAD_END)
		start = (Point){start.x + 1, start.y - 1};
	else
		start.x -= width / 2;
	start.x = max_int(1, min_int(start.x, LAST_COLUMN - width));
	start.y = max_int(1, min_int(start.y, SHEET_SIZE - 1));
	canvas_write(canvas, start, SYM_ENEMY, counter);
}

static void draw_sheet(const SquareSheet *sheet, const Ground *ground, Canvas *canvas)
{
	Lattice lattice = sheet->lattice;
	for (int i = 0; i < LATTICE_LINES; i++)
		lattice.x[i] *= STRETCH;
	sketch_draw_ways(&sheet->sketch, &lattice, (Point){INCH * STRETCH, INCH}, canvas);
	if (sheet->water.symbol)
		draw_water(sheet, ground, canvas);
	draw_frame(canvas);
	for (int i = 0; i < sheet->patch_count; i++)
		canvas_fill(canvas, box_of(&sheet->patches[i]), sheet->patches[i].symbol);
	for (int y = 1; y < SHEET_SIZE; y += INCH)
		canvas_fill(canvas, (Box){0, y, LAST_COLUMN, y}, SYM_WOODS);
	draw_enemy(&sheet->main_body, canvas);
	draw_enemy(&sheet->beyond_field, canvas);
}

static void print_with_rulers(const TextOutput *output, Canvas *canvas)
{
	buffer_printf(output->out, "%*d", RULER_WIDTH + 1, 0);
	for (int inch = 1; inch <= SQUARE_INCHES; inch++)
		buffer_printf(output->out, "%*d", INCH * STRETCH, inch);
	buffer_puts(output->out, " inches; north is up\n");
	for (int y = 0; y <= SHEET_SIZE; y++) {
		if (y % INCH == 0)
			buffer_printf(output->out, "%*d ", RULER_WIDTH - 1, y / INCH);
		else
			buffer_repeat(output->out, ' ', RULER_WIDTH);
		canvas_print_row(canvas, y, 0, LAST_COLUMN, output);
	}
}

static void print_words(const TextOutput *output, Square square, const SquareSheet *sheet)
{
	Buffer words = {0};
	square_sheet_words(output->position, square, sheet, &words);
	for (Span rest = buffer_span(&words); rest.length;) {
		Span label = span_take_until(&rest, '\t');
		text_paragraph(output, label, span_take_until(&rest, '\n'));
	}
	buffer_free(&words);
}

void square_sheet_text(const TextOutput *output, Square square)
{
	Canvas canvas = canvas_new(LAST_COLUMN + 1, SHEET_SIZE + 1);
	SquareSheet sheet = square_sheet_lay(output->position, square);
	Buffer title = {0};
	square_sheet_title(output->position, square, &title);
	draw_sheet(&sheet, &output->position->ground[square], &canvas);
	text_heading(output, buffer_span(&title));
	buffer_free(&title);
	print_with_rulers(output, &canvas);
	text_legend(output, canvas.shown);
	buffer_putc(output->out, '\n');
	print_words(output, square, &sheet);
	canvas_free(&canvas);
}
