#include "table/coverage.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "dice/dice.h"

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

static bool put_in_order(Table *table, Error *error)
{
	bool sorted = true;
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
		if (key->low > key->high)
			return fail_at(error, origin_of(table, key), NULL,
			               "the range %" PRId64 " to %" PRId64
			               " runs backwards; put the lower number first",
			               key->low, key->high);
		if (key->low == OPEN_BELOW && key->high == OPEN_ABOVE)
			return fail_at(error, origin_of(table, key), NULL, "open at both ends; close one");
		sorted = sorted && (key == table->keys || key[-1].low < key->low);
	}
	if (!sorted)
		qsort(table->keys, table->key_count, sizeof *table->keys, compare_keys);
	return true;
}

static bool check_overlaps(const Table *table, Error *error)
{
	for (const Key *key = table->keys + 1; key < table->keys + table->key_count; key++) {
		if (key->low > key[-1].high)
			continue;
		Origin a = origin_of(table, key - 1), b = origin_of(table, key);
		int64_t shared = key->low;
		if (shared == OPEN_BELOW)
			shared = key->high < key[-1].high ? key->high : key[-1].high;
		if (a.line == b.line)
			return fail_at(error, a, NULL, "this line covers %" PRId64 " twice; give it once",
			               shared);
		Origin later = a.line > b.line ? a : b;
		return fail_at(error, later, NULL,
		               "lines %d and %d overlap: both cover %" PRId64
		               "; give it to one of them, or indent a line that only runs on",
		               a.line + b.line - later.line, later.line, shared);
	}
	return true;
}

bool table_sort_keys(Table *table, Error *error)
{
	if (!table->key_count)
		return true;
	lift_last_zero(table);
	return put_in_order(table, error) && check_overlaps(table, error);
}

/* The only usual dice that run from `low` to `high`, or false. */
static bool name_dice(int64_t low, int64_t high, char *name, size_t size)
{
	static const int usual_sides[] = {4, 6, 8, 10, 12, 20};
	if ((low == 11 && high == 66) || (low == 111 && high == 666))
		return snprintf(name, size, "d%" PRId64, high) > 0;
	if (low == 0 && high < OPEN_ABOVE && is_power_of_ten(high + 1))
		return snprintf(name, size, "d%" PRId64, high + 1) > 0;
	for (size_t i = 0; low >= 2 && low <= 5 && i < COUNT_OF(usual_sides); i++)
		if (high == low * usual_sides[i])
			return snprintf(name, size, "%" PRId64 "d%d", low, usual_sides[i]) > 0;
	return false;
}

/* From the lowest key to the highest. */
static Key extent_of(const Table *table)
{
	if (!table->key_count)
		return (Key){1, (int64_t)table->row_count, 0};
	return (Key){table->keys[0].low, table->keys[table->key_count - 1].high, 0};
}

bool table_implies_die(const Table *table)
{
	Key all = extent_of(table);
	char name[32];
	return all.high != OPEN_ABOVE &&
	       (all.low == 1 || name_dice(all.low, all.high, name, sizeof name));
}

static bool counts_from_zero(const Table *table, const Dice *die)
{
	Key all = extent_of(table);
	return is_power_of_ten(dice_sides(die)) && all.low == 0 && all.high == dice_sides(die) - 1;
}

Fit table_fit(const Table *table, const Dice *die)
{
	Key all = extent_of(table);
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

static bool infer_die(Book *book, Table *table, Error *error)
{
	const Key *first = table->keys, *last = first + table->key_count - 1;
	char name[32];
	if (first->low == OPEN_BELOW || last->high == OPEN_ABOVE)
		return fail_at(error, origin_of(table, last->high == OPEN_ABOVE ? last : first), NULL,
		               "with an open end, the keys do not tell which die to roll; "
		               "name it above the rows, as in 'd6' or '2d6'");
	if (first->low == 1)
		table->die = book_plain_die(book, last->high, error);
	else if (name_dice(first->low, last->high, name, sizeof name))
		table->die = book_parse_dice(book, span_of(name), (Origin){0}, error);
	else
		return fail_at(error, origin_of(table, first), NULL,
		               "no usual die runs from %" PRId64 " to %" PRId64
		               "; add any row that is missing, or name the die above the rows",
		               first->low, last->high);
	return table->die != NULL;
}

static bool lower_die_to_zero(Book *book, Table *table, Error *error)
{
	int64_t sides = dice_sides(table->die);
	table->from_zero = counts_from_zero(table, table->die);
	if (!table->from_zero)
		return true;
	char name[32];
	snprintf(name, sizeof name, "d%" PRId64 "-1", sides);
	table->die = book_parse_dice(book, span_of(name), (Origin){0}, error);
	return table->die != NULL;
}

/* `near` is a key beside the gap. */
static bool fail_gap(const Table *table, const Key *near, int64_t low, int64_t high, Error *error)
{
	error_set(error, BAD_INPUT, "a gap: no row covers %" PRId64, low);
	if (high > low)
		error_append(error, " to %" PRId64, high);
	error_append(error, " on %s; add a row, or widen one", dice_text(table->die));
	error_locate(error, origin_of(table, near), NULL);
	return false;
}

/* For dice with holes of their own, such as d66 and d6x10. */
static bool check_outcomes(const Table *table, const Odds *odds, Error *error)
{
	const Key *key = table->keys, *last = key + table->key_count - 1;
	for (size_t i = 0; i < odds->count; i++) {
		int64_t total = odds->outcomes[i].total;
		while (key < last && key->high < total)
			key++;
		if (total < key->low || total > key->high)
			return fail_gap(table, key, total, total, error);
	}
	return true;
}

/* A gap beyond the die's reach counts too, for a modifier may lead there. */
static bool check_unbroken(const Table *table, Error *error)
{
	const Key *first = table->keys, *last = first + table->key_count - 1;
	int64_t least = dice_least(table->die), most = dice_most(table->die);
	if (least < first->low)
		return fail_gap(table, first, least, first->low - 1, error);
	for (const Key *key = first + 1; key <= last; key++)
		if (key[-1].high + 1 < key->low)
			return fail_gap(table, key, key[-1].high + 1, key->low - 1, error);
	return last->high >= most || fail_gap(table, last, last->high + 1, most, error);
}

static bool check_gaps(const Table *table, Error *error)
{
	Odds odds;
	Error ignored;
	if (check_unbroken(table, error))
		return true;
	if (dice_reach(table->die)->solid || !dice_odds(table->die, LIGHT_EFFORT, &odds, &ignored))
		return false;
	bool covered = check_outcomes(table, &odds, error);
	odds_free(&odds);
	return covered;
}

static bool check_list_die(Book *book, Table *table, Error *error)
{
	int64_t rows = (int64_t)table->row_count;
	if (!table->die)
		return (table->die = book_plain_die(book, rows, error)) != NULL;
	if (dice_sides(table->die) == rows)
		return true;
	return fail_at(error, table->origin, NULL,
	               "%" PRId64 " rows without keys do not fit %s; number the rows, or name no die",
	               rows, dice_text(table->die));
}

bool table_check_die(Book *book, Table *table, Error *error)
{
	if (!table->key_count)
		return check_list_die(book, table, error);
	return (table->die || infer_die(book, table, error)) && lower_die_to_zero(book, table, error) &&
	       check_gaps(table, error);
}
