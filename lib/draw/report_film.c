#include "draw/svg.h"

#include <stdlib.h>
#include <string.h>

/* The markup of one layer of one square, and the frame in which it first appeared. */
typedef struct {
	Buffer ink;
	int since;
} Stretch;

struct Film {
	int frames;
	unsigned terrain_version;
	unsigned char ground_drawn[SQUARE_SLOTS][sizeof(Ground)];
	Layers finished;
	Stretch showing[SQUARE_SLOTS][LAYER_COUNT]; /* NOWHERE has the margins */
};

Film *film_new(void)
{
	return allocate(1, sizeof(Film));
}

static bool same_ink(const Buffer *a, const Buffer *b)
{
	return a->length == b->length && (!a->length || memcmp(a->data, b->data, a->length) == 0);
}

/* Writes a piece out, marked with the frames in which it shows, and frees it. */
static void retire(Film *film, Stretch *piece, Layer layer, bool is_in_last_frame)
{
	Buffer *out = &film->finished.layer[layer];
	bool drawn = piece->ink.length > 0;
	if (drawn)
		buffer_printf(out, "<g data-from='%d' data-to='%d'%s>", piece->since, film->frames - 1,
		              is_in_last_frame ? " class='last'" : " display='none'");
	markup_splice(&piece->ink, out);
	if (drawn)
		buffer_puts(out, "</g>");
}

/* From layer `first` up, replaces each piece that `fresh` draws differently. Frees `fresh`. */
static void update(Film *film, Square square, Layers *fresh, Layer first)
{
	for (Layer layer = first; layer < LAYER_COUNT; layer++) {
		Stretch *piece = &film->showing[square][layer];
		Buffer *ink = &fresh->layer[layer];
		if (same_ink(&piece->ink, ink)) {
			buffer_free(ink);
		} else {
			retire(film, piece, layer, false);
			*piece = (Stretch){*ink, film->frames};
		}
	}
}

/* Dry land is drawn from its own ground alone, but the river's course depends on every row. */
static bool may_look_different(Film *film, const Position *position, Square square)
{
	unsigned char *drawn = film->ground_drawn[square];
	bool changed =
		memcmp(drawn, (const unsigned char *)&position->ground[square], sizeof(Ground)) != 0;
	memcpy(drawn, &position->ground[square], sizeof(Ground));
	return changed || !film->frames || board_is_river(&position->scenario.board, square);
}

void film_shoot(Film *film, const Position *position)
{
	bool new_terrain = !film->frames || film->terrain_version != position->terrain_version;
	Buffer crowds = {0};
	for (int column = 1; column <= position->scenario.board.columns; column++) {
		for (int row = 1; row <= position->scenario.board.rows; row++) {
			Square square = square_at(column, row);
			Layers fresh = {0};
			bool redraws = new_terrain && may_look_different(film, position, square);
			if (redraws)
				layers_terrain(&fresh, position, square);
			layers_troops(&fresh, position, square, &crowds);
			update(film, square, &fresh, redraws ? LAYER_TINT : LAYER_ARROWS);
		}
	}
	Layers margins = {0};
	layers_margins(&margins, position, &crowds);
	update(film, NOWHERE, &margins, LAYER_ARROWS);
	film->terrain_version = position->terrain_version;
	film->frames++;
}

/* An enlarged map hides its coordinates, so the page can show a name in each square instead. */
static void add_square_names(const Board *board, Buffer *out)
{
	enum { WEST_OF_CENTRE = 96, NORTH_OF_CENTRE = 94 };
	buffer_puts(out, "<g id='square-names' display='none'>");
	for (int column = 1; column <= board->columns; column++) {
		for (int row = 1; row <= board->rows; row++) {
			Square square = square_at(column, row);
			Point centre = svg_square_centre(square);
			buffer_printf(out, "<text x='%d' y='%d'>%s</text>", centre.x - WEST_OF_CENTRE,
			              centre.y - NORTH_OF_CENTRE, square_label(square).text);
		}
	}
	buffer_puts(out, "</g>\n");
}

void film_finish(Film *film, const Position *last, const Titles *titles, Buffer *out)
{
	for (Square square = NOWHERE; square < SQUARE_SLOTS; square++)
		for (Layer layer = LAYER_TINT; layer < LAYER_COUNT; layer++)
			retire(film, &film->showing[square][layer], layer, true);
	add_square_names(&last->scenario.board, &film->finished.layer[LAYER_WORKS]);
	layers_finish(&film->finished, last, titles, out);
	free(film);
}
