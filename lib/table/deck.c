#include "table/deck.h"

#include <stdlib.h>

#include "dice/dice.h"

bool deck_open(Deck *deck, const Table *table, int32_t modifier, Error *error)
{
	size_t count = table->row_count;
	double *chances = allocate(2 * count, sizeof *chances);
	*deck = (Deck){table, chances, 0};
	if (!table_chances(table, modifier, FULL_EFFORT, chances + count, error))
		return false;
	for (size_t i = 0; i < count; i++)
		deck->left += chances[count + i] > 0;
	for (size_t node = count - 1; node; node--)
		chances[node] = chances[2 * node] + chances[2 * node + 1];
	return true;
}

void deck_free(Deck *deck)
{
	free(deck->chances);
}

bool deck_take(Deck *deck, const Row *row)
{
	double *chances = deck->chances;
	size_t node = deck->table->row_count + (size_t)(row - deck->table->rows);
	if (chances[node] <= 0)
		return false;
	/* Summed afresh: subtracting would leave rounding errors as large as the rarest rows. */
	for (chances[node] = 0; node /= 2;)
		chances[node] = chances[2 * node] + chances[2 * node + 1];
	deck->left--;
	return true;
}

const Row *deck_draw(Deck *deck, Rng *rng)
{
	const double *chances = deck->chances;
	size_t node = 1;
	while (node < deck->table->row_count) {
		double fraction = (double)(rng_next(rng) >> 11) * 0x1p-53;
		node = 2 * node + (fraction >= chances[2 * node] / chances[node]);
	}
	const Row *row = &deck->table->rows[node - deck->table->row_count];
	deck_take(deck, row);
	return row;
}
