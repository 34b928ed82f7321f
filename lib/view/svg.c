/* The board as a grid of squares: green where the ground is known. */
#include "view/svg.h"

#include "view/markup.h"

enum { SIDE = 120 };

void svg_map(const Position *position, const Billing *billing, Buffer *out)
{
	const Board *board = &position->board;
	buffer_printf(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\">\n<title>",
	              board->columns * SIDE, board->rows * SIDE);
	markup_text(billing->title, out);
	buffer_puts(out, "</title>\n");
	for (int column = 0; column < board->columns; column++)
		for (int row = 0; row < board->rows; row++)
			buffer_printf(out, "<path d=\"M%d %dh%dv%dh%dz\" fill=\"%s\" stroke=\"gray\"/>\n",
			              column * SIDE, row * SIDE, SIDE, SIDE, -SIDE,
			              position->ground[square_at(column + 1, row + 1)].known ? "green"
			                                                                     : "ivory");
	buffer_puts(out, "</svg>\n");
}
