/*
 * Every playout begins with a copy, and most of a position is lists with room to spare. That room
 * is passed over. All else is taken, so a new member is copied without a word here.
 */
#include <string.h>

#include "text/text.h"
#include "world/position.h"

/* Offsets and sizes in bytes. */
typedef struct {
	size_t count, items, item_size, size;
} List;

#define SIZE_OF(member) sizeof(((Position *)0)->member)
#define LIST(count, items) \
	{ \
		offsetof(Position, count), offsetof(Position, items), SIZE_OF(items[0]), SIZE_OF(items) \
	}

/* In the order of their offsets. */
static const List lists[] = {
	LIST(arrival_count, arrivals),
	LIST(sighting_count, sightings),
	LIST(scenario.word_count, scenario.words),
	LIST(scenario.place_count, scenario.places),
	LIST(scenario.marker_count, scenario.markers),
	LIST(scenario.trigger_count, scenario.triggers),
	LIST(events.change_count, events.changes),
	LIST(events.pending_count, events.pending),
	LIST(brigade_count, brigades),
	LIST(force_count, forces),
};
enum { PART_COUNT = COUNT_OF(lists) + 1 };

typedef struct {
	size_t offset, size;
} Part;

static int count_in(const Position *position, const List *list)
{
	return *(const int *)((const char *)position + list->count);
}

/* The parts before the ground that either position has in use. */
static void find_parts(const Position *a, const Position *b, Part parts[PART_COUNT])
{
	size_t offset = 0;
	for (const List *list = lists; list < lists + COUNT_OF(lists); list++) {
		size_t used = (size_t)max_int(count_in(a, list), count_in(b, list)) * list->item_size;
		*parts++ = (Part){offset, list->items + used - offset};
		offset = list->items + list->size;
	}
	*parts = (Part){offset, offsetof(Position, ground) - offset};
}

/* Beyond the board the ground is never written, and stays zero. */
static size_t ground_bytes(const Position *position)
{
	return (size_t)square_at(position->scenario.board.columns + 1, 0) * sizeof(Ground);
}

void position_clear(Position *position)
{
	Part parts[PART_COUNT];
	find_parts(position, position, parts);
	/* Memory that has never been touched costs nothing, so it is left alone. */
	memset(position->ground, 0,
	       position->turn || is_game(position) ? ground_bytes(position) : sizeof(Ground));
	for (const Part *part = parts; part < parts + PART_COUNT; part++)
		memset((char *)position + part->offset, 0, part->size);
}

void position_copy(Position *to, const Position *from)
{
	const Board *board = &from->scenario.board;
	Part parts[PART_COUNT];
	find_parts(to, from, parts);
	if (to->scenario.board.columns > board->columns || to->scenario.board.rows > board->rows)
		memset(to->ground, 0, ground_bytes(to));
	for (const Part *part = parts; part < parts + PART_COUNT; part++)
		memcpy((char *)to + part->offset, (const char *)from + part->offset, part->size);
	to->ground[NOWHERE] = from->ground[NOWHERE];
	for (Square top = square_at(1, 1); board_has(board, top); top = square_toward(top, EAST))
		memcpy(&to->ground[top], &from->ground[top], (size_t)board->rows * sizeof(Ground));
}
