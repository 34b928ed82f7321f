/*
 * A table's keys and its die. They must agree: every total that can fall leads to one row, and to
 * only one. So the odds of the die give those of the rows.
 */
#include "table/internal.h"

enum { MOST_INFERRED_DICE = 5 };

Key table_extent(const Table *table)
{
	return (Key){table_key(table, 0).low, table_key(table, table_key_count(table) - 1).high, 0};
}

static Origin origin_of(const Table *table, const Key *key)
{
	return table->rows[key->row].origin;
}

static bool is_power_of_ten(int64_t n)
{
	return n == 10 || n == 100 || n == 1000;
}

/* A lone 0 straight after 9, or 00 after 99, is the top of the die. */
static void lift_last_zero(Table *table)
{
	Key *last = &table->keys[table->key_count - 1];
	if (table->key_count > 1 && !last->low && !last->high && last[-1].high < OPEN_ABOVE &&
	    is_power_of_ten(last[-1].high + 1))
		last->low = last->high = last[-1].high + 1;
}

static int compare_keys(const void *a, const void *b)
{
	const Key *x = a, *y = b;
	if (x->low != y->low)
		return x->low < y->low ? -1 : 1;
	if (x->row != y->row)
		return x->row < y->row ? -1 : 1;
	return (x->high > y->high) - (x->high < y->high);
}

static bool fail_overlap(TableBuilder *builder, const Key *key)
{
	Origin a = origin_of(&builder->table, key - 1), b = origin_of(&builder->table, key);
	Origin later = a.line > b.line ? a : b;
	int64_t shared = key->low == OPEN_BELOW ? min_64(key->high, key[-1].high) : key->low;
	if (a.line == b.line)
		return builder_fail(builder, a, NULL, "this line covers %" PRId64 " twice; give it once",
		                    shared);
	return builder_fail(builder, later, NULL,
	                    "lines %d and %d overlap: both cover %" PRId64
	                    "; give it to one of them, or indent a line that only runs on",
	                    min_int(a.line, b.line), later.line, shared);
}

bool builder_sort_keys(TableBuilder *builder)
{
	Table *table = &builder->table;
	if (!table->key_count || table->fault)
		return !table->fault;
	lift_last_zero(table);
	const Key *end = table->keys + table->key_count;
	bool sorted = true;
	for (const Key *key = table->keys; key < end; key++) {
		if (key->low > key->high)
			return builder_fail(builder, origin_of(table, key), NULL,
			                    "the range %" PRId64 " to %" PRId64
			                    " runs backwards; put the lower number first",
			                    key->low, key->high);
		if (key->low == OPEN_BELOW && key->high == OPEN_ABOVE)
			return builder_fail(builder, origin_of(table, key), NULL,
			                    "open at both ends; close one");
		sorted = sorted && (key == table->keys || key[-1].low < key->low);
	}
	if (!sorted)
		qsort(table->keys, table->key_count, sizeof *table->keys, compare_keys);
	for (const Key *key = table->keys + 1; key < end; key++)
		if (key->low <= key[-1].high)
			return fail_overlap(builder, key);
	return true;
}

/* The sides of the only usual dice that give these totals, which do not begin at 1; or 0. */
static int64_t usual_sides(Key all)
{
	static const int sides[] = {4, 6, 8, 10, 12, 20};
	if ((all.low == 11 && all.high == 66) || (all.low == 111 && all.high == 666))
		return all.high;
	if (all.low == 0 && all.high < OPEN_ABOVE && is_power_of_ten(all.high + 1))
		return all.high + 1;
	for (size_t i = 0; all.low >= 2 && all.low <= MOST_INFERRED_DICE && i < COUNT_OF(sides); i++)
		if (all.high == all.low * sides[i])
			return sides[i];
	return 0;
}

bool table_implies_die(const Table *table)
{
	Key all = table_extent(table);
	return all.high != OPEN_ABOVE && (all.low == 1 || usual_sides(all));
}

static bool counts_from_zero(const Table *table, const Dice *die)
{
	Key all = table_extent(table);
	return is_power_of_ten(dice_sides(die)) && all.low == 0 && all.high == dice_sides(die) - 1;
}

Fit table_fit(const Table *table, const Dice *die)
{
	Key all = table_extent(table);
	int64_t least = dice_least(die), most = dice_most(die);
	if (!table->key_count)
		return dice_sides(die) == all.high ? FIT_EXACT : FIT_NONE;
	if (counts_from_zero(table, die))
		return FIT_EXACT;
	if (least < all.low || most > all.high)
		return FIT_NONE;
	const Key *first = table->keys, *last = first + table->key_count - 1;
	bool reaches_first = all.low == OPEN_BELOW ? least <= first->high : least == all.low;
	bool reaches_last = all.high == OPEN_ABOVE ? most >= last->low : most == all.high;
	return reaches_first && reaches_last ? FIT_EXACT : FIT_WITHIN;
}

static bool infer_die(TableBuilder *builder)
{
	Table *table = &builder->table;
	Key all = table_extent(table);
	int64_t sides = usual_sides(all);
	int count = all.low > MOST_INFERRED_DICE ? 0 : (int)all.low; /* "%.0d" writes no 0 */
	if (all.low == OPEN_BELOW || all.high == OPEN_ABOVE)
		return builder_fail(
			builder,
			origin_of(table, table->keys + (all.high == OPEN_ABOVE ? table->key_count - 1 : 0)),
			NULL,
			"with an open end, the keys do not tell which die to roll; "
			"name it above the rows, as in 'd6' or '2d6'");
	if (all.low != 1 && !sides)
		return builder_fail(builder, origin_of(table, table->keys), NULL,
		                    "no usual die runs from %" PRId64 " to %" PRId64
		                    "; add any row that is missing, or name the die above the rows",
		                    all.low, all.high);
	Book *book = builder->book;
	table->die = sides ? book_dice(book, book_printf(book, "%.0dd%" PRId64, count, sides))
	                   : book_plain_die(book, all.high);
	return true;
}

/* Finds totals that lead to no row, and the row beside them. A modifier may lead beyond the die. */
static bool find_gap(const Table *table, Key *gap)
{
	const Key *first = table->keys, *last = first + table->key_count - 1;
	*gap = (Key){dice_least(table->die), first->low - 1, first->row};
	for (const Key *key = first + 1; key <= last && gap->low > gap->high; key++)
		*gap = (Key){key[-1].high + 1, key->low - 1, key->row};
	if (gap->low > gap->high && last->high < dice_most(table->die))
		*gap = (Key){last->high + 1, dice_most(table->die), last->row};
	return gap->low <= gap->high;
}

/* The same for dice with holes of their own, such as d66 and d6x10. */
static bool find_gap_in_odds(const Table *table, const Odds *odds, Key *gap)
{
	const Key *key = table->keys, *last = key + table->key_count - 1;
	for (size_t i = 0; i < odds->count; i++) {
		int64_t total = odds->outcomes[i].total;
		while (key < last && key->high < total)
			key++;
		*gap = (Key){total, total, key->row};
		if (total < key->low || total > key->high)
			return true;
	}
	return false;
}

static bool check_gaps(TableBuilder *builder)
{
	const Table *table = &builder->table;
	Key gap;
	Odds odds;
	Error ignored;
	bool has_gap = find_gap(table, &gap);
	if (has_gap && !dice_reach(table->die)->solid &&
	    dice_odds(table->die, LIGHT_EFFORT, &odds, &ignored)) {
		has_gap = find_gap_in_odds(table, &odds, &gap);
		odds_free(&odds);
	}
	if (!has_gap)
		return true;
	Span upper =
		gap.high > gap.low ? book_printf(builder->book, " to %" PRId64, gap.high) : (Span){0};
	return builder_fail(builder, origin_of(table, &gap), NULL,
	                    "a gap: no row covers %" PRId64 "%.*s on %s; add a row, or widen one",
	                    gap.low, SPAN_ARG(upper), dice_text(table->die));
}

bool builder_check_die(TableBuilder *builder)
{
	Table *table = &builder->table;
	Book *book = builder->book;
	if (!table->die && !infer_die(builder))
		return false;
	if (!table->key_count)
		return table_fit(table, table->die) == FIT_EXACT ||
		       builder_fail(builder, table->origin, NULL,
		                    "%zu rows without keys do not fit %s; number the rows, or name no die",
		                    table->row_count, dice_text(table->die));
	table->from_zero = counts_from_zero(table, table->die);
	if (table->from_zero)
		table->die = book_dice(book, book_printf(book, "d%" PRId64 "-1", dice_sides(table->die)));
	return check_gaps(builder);
}

const Row *table_row(const Table *table, int64_t total)
{
	if (!table->key_count)
		return &table->rows[min_64(max_64(total, 1), (int64_t)table->row_count) - 1];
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

int64_t table_modify(const Table *table, int64_t total, int32_t modifier)
{
	if (modifier && dice_digits(table->die))
		return dice_step(table->die, total, modifier);
	return checked_sum(total, modifier, &total) ? total : modifier > 0 ? OPEN_ABOVE : OPEN_BELOW;
}

/* A plain die of any size needs only the width of each key. */
static void share_by_width(const Table *table, int32_t modifier, double *chances)
{
	int64_t sides = dice_sides(table->die);
	int64_t least = table_modify(table, 1, modifier), most = table_modify(table, sides, modifier);
	for (size_t i = 0, count = table_key_count(table); i < count; i++) {
		Key key = table_key(table, i);
		int64_t low = i == 0 ? least : max_64(key.low, least);
		int64_t high = i == count - 1 ? most : min_64(key.high, most);
		if (low <= high)
			chances[key.row] += (double)(high - low + 1) / (double)sides;
	}
}

bool table_chances(const Table *table, int32_t modifier, double effort, double *chances,
                   Error *error)
{
	memset(chances, 0, table->row_count * sizeof *chances);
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
