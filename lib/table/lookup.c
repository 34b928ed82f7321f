/* From a total to its row. */
#include "table/table.h"

const Row *table_row(const Table *table, int64_t total)
{
	if (!table->key_count) {
		int64_t last = (int64_t)table->row_count;
		return &table->rows[total < 1 ? 0 : total > last ? last - 1 : total - 1];
	}
	/* A search with no branch on the total, which no processor could predict. */
	const Key *key = table->keys, *last = key + table->key_count - 1;
	for (size_t count = table->key_count; count > 1; count -= count / 2)
		key += key[count / 2].low <= total ? count / 2 : 0;
	return total > key->high && key != last ? NULL : &table->rows[key->row];
}

bool table_thrown(const Table *table, int64_t thrown, int64_t *total)
{
	Error error;
	Rng rng = {0};
	Cup cup = {&rng, &thrown, 1};
	if (dice_reach(table->die)->count == 1 && !table->from_zero)
		return dice_throw(table->die, &cup, NULL, total, &error);
	*total = thrown;
	return thrown >= dice_least(table->die) && thrown <= dice_most(table->die);
}
