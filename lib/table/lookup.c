/* From a total to its row, and so from the odds of the die to those of the rows. */
#include <inttypes.h>

#include "dice/dice.h"
#include "table/tables.h"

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

bool table_throw(const Table *table, Cup *cup, Buffer *working, int64_t *total, Error *error)
{
	if (!table->from_zero)
		return dice_throw(table->die, cup, working, total, error);
	int64_t sides = dice_most(table->die) + 1;
	if (cup->thrown_count) {
		cup->thrown_count--;
		*total = *cup->thrown++;
	} else {
		*total = dice_roll(table->die, cup->rng);
	}
	if (*total < 0 || *total > sides)
		return fail(error,
		            "%" PRId64 " cannot be thrown here, where the die shows 0 to %" PRId64
		            "; give it as it fell",
		            *total, sides - 1);
	*total %= sides;
	if (working)
		buffer_printf(working, "[%" PRId64 "]", *total);
	return true;
}

bool table_thrown(const Table *table, int64_t thrown, int64_t *total)
{
	Error ignored;
	Cup cup = {&(Rng){0}, &thrown, 1, .summed = true};
	/* If the generator is needed as well, one number was too few. */
	return table_throw(table, &cup, NULL, total, &ignored) && cup.rng->state == 0;
}

static int64_t modify_digits(const Dice *die, int64_t total, int32_t modifier)
{
	int64_t index = 0, faces = 1;
	for (; total; total /= 10, faces *= 6)
		index += (total % 10 - 1) * faces;
	index += modifier;
	if (index < 0)
		return dice_least(die) + index;
	if (index >= faces)
		return dice_most(die) + index - faces + 1;
	for (int64_t place = faces / 6; place; place /= 6)
		total = total * 10 + index / place % 6 + 1;
	return total;
}

int64_t table_modify(const Table *table, int64_t total, int32_t modifier)
{
	if (modifier && dice_digits(table->die))
		return modify_digits(table->die, total, modifier);
	return checked_sum(total, modifier, &total) ? total : modifier > 0 ? OPEN_ABOVE : OPEN_BELOW;
}

bool table_is_past_end(const Table *table, int64_t total)
{
	if (!table->key_count)
		return total < 1 || total > (int64_t)table->row_count;
	return total < table->keys[0].low || total > table->keys[table->key_count - 1].high;
}

/* A plain die of any size needs only the width of each key. */
static void share_by_width(const Table *table, int32_t modifier, double *chances)
{
	int64_t sides = dice_sides(table->die);
	int64_t least = table_modify(table, 1, modifier), most = table_modify(table, sides, modifier);
	size_t count = table->key_count ? table->key_count : table->row_count;
	for (size_t i = 0; i < count; i++) {
		Key key = table->key_count ? table->keys[i] : (Key){(int64_t)i + 1, (int64_t)i + 1, i};
		int64_t low = i == 0 ? least : max_64(key.low, least);
		int64_t high = i == count - 1 ? most : min_64(key.high, most);
		if (low <= high)
			chances[key.row] += (double)(high - low + 1) / (double)sides;
	}
}

bool table_chances(const Table *table, int32_t modifier, double effort, double *chances,
                   Error *error)
{
	for (size_t i = 0; i < table->row_count; i++)
		chances[i] = 0;
	if (dice_sides(table->die)) {
		share_by_width(table, modifier, chances);
		return true;
	}
	Odds odds;
	bool sound = dice_odds(table->die, effort, &odds, error);
	if (!sound)
		error_locate(error, table->origin, NULL);
	for (size_t i = 0; sound && i < odds.count; i++) {
		int64_t total = table_modify(table, odds.outcomes[i].total, modifier);
		const Row *row = table_row(table, total);
		if (row)
			chances[row - table->rows] += odds.outcomes[i].chance;
		else
			sound = fail_at(error, table->origin, NULL,
			                "with the modifier, no row covers %" PRId64 "; widen one to take it",
			                total);
	}
	odds_free(&odds);
	return sound;
}
