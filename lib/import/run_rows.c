/*
 * A gap in the keys, or a die that they fall short of, is evidence that rows have run together. A
 * table that is whole with one key a line keeps its rows, unless there is much against it.
 */
#include "import/run_rows.h"

#include <stdlib.h>

#include "import/die_choice.h"
#include "import/runs.h"

#define NAME_THE_DIE "name the die just above the rows"

/* What the die says of the keys as they stand. */
typedef enum {
	SHORT_OF_NAMED_DIE,
	TELLS_ODD_DIE, /* or none */
	TELLS_COMMON_DIE,
	FILLS_NAMED_DIE,
} Standing;

/* The rows as they were read, while the builder is given them afresh. */
typedef struct {
	Importer *importer;
	TableBuilder *builder;
	Table old;
	size_t next_key;
	Standing standing;
} Rereading;

static Standing standing_of(const Importer *importer)
{
	const Table *table = &importer->builder.table;
	Error ignored;
	DieChoice choice;
	if (die_choose(&importer->titles, (Origin){0}, table, &choice, &ignored) &&
	    choice.verdict == DIE_SURE)
		return choice.fit == FIT_NONE ? SHORT_OF_NAMED_DIE : FILLS_NAMED_DIE;
	Key extent = {table->keys[0].low, table->keys[table->key_count - 1].high, 0};
	return likeness_to_die(extent) >= LIKE_COMMON_DIE ? TELLS_COMMON_DIE : TELLS_ODD_DIE;
}

static void take_keys_of_row(Rereading *rereading, size_t row, Keys *keys)
{
	const Table *old = &rereading->old;
	for (keys->count = 0;
	     rereading->next_key < old->key_count && old->keys[rereading->next_key].row == row;)
		keys->key[keys->count++] = old->keys[rereading->next_key++];
	keys->text = old->rows[row].text;
}

/* The mark after the keys that open a row's line. */
static char mark_of_row(const Row *row)
{
	Keys keys;
	Span line = span_trim(row->origin.text);
	return (char)(keys_read(line, &keys) && keys.text.length ? mark_of(line.at, &keys) : ' ');
}

static bool has_ranges(const Table *table)
{
	for (size_t i = 0; i < table->key_count; i++)
		if (table->keys[i].low != table->keys[i].high)
			return true;
	return table->key_count > table->row_count;
}

/* Whether the number after this text is a quantity, or a key of the row's own further roll. */
static bool introduces_number(Span before)
{
	return leads_into_number(before) || memchr(before.at, ':', before.length) ||
	       take_dice(&before).length;
}

/* No gap speaks for a cut in the last row of an ordinary table, so it needs the most. */
static bool splits_last_row(const Rereading *rereading, const Row *row, const Cut *cut)
{
	if (cut->set_off != SET_OFF_SURELY || cut->mark != mark_of_row(row))
		return false;
	if (rereading->standing == SHORT_OF_NAMED_DIE ||
	    (cut->mark == '=' && !memchr(cut->before.at, ':', cut->before.length)))
		return true;
	if (rereading->standing == FILLS_NAMED_DIE || introduces_number(cut->before))
		return false;
	if (rereading->standing == TELLS_ODD_DIE &&
	    (has_ranges(&rereading->old) ||
	     find_cut(cut->keys.text, last_key(&cut->keys)).set_off == SET_OFF_SURELY))
		return true;
	importer_doubt(rereading->importer, row->origin,
	               "this line is read as one row; if it holds more, " NAME_THE_DIE);
	return false;
}

/* Whether rows begin to run together at this one. An only row needs least to show it. */
static bool begins_run(const Rereading *rereading, size_t row, const Keys *keys)
{
	const Table *old = &rereading->old;
	if (!opens_run(keys->text, last_key(keys), SET_OFF_BY_CAPITAL))
		return false;
	if (old->row_count == 1)
		return true;
	Cut cut = find_cut(keys->text, last_key(keys));
	return row + 1 < old->row_count ? cut.set_off != SET_OFF_BY_STOP
	                                : splits_last_row(rereading, &old->rows[row], &cut);
}

/* Adds a row, and the rows within its text whose keys are below `limit`. */
static bool add_run(Rereading *rereading, Origin origin, Keys keys, int64_t limit)
{
	for (Cut cut;
	     (cut = find_cut(keys.text, last_key(&keys))).set_off && cut.keys.key[0].low < limit;
	     keys = cut.keys) {
		/* In a table of one line, a full stop parts the rows as a comma does. */
		Span text = without_stop(cut.before);
		text.length -= rereading->old.row_count == 1 && text.length > 1 && last_of(text) == '.';
		if (!builder_add_row(rereading->builder, origin, &keys, text))
			return false;
	}
	return builder_add_row(rereading->builder, origin, &keys, without_stop(keys.text));
}

static bool split_rows(Rereading *rereading)
{
	const Table *old = &rereading->old;
	bool in_run = false;
	Keys keys;
	for (size_t row = 0; row < old->row_count; row++) {
		Origin origin = old->rows[row].origin;
		take_keys_of_row(rereading, row, &keys);
		bool is_last = rereading->next_key == old->key_count;
		int64_t limit = is_last ? OPEN_ABOVE : old->keys[rereading->next_key].low;
		bool has_room = limit - 1 > last_key(&keys).high;
		in_run = in_run || (has_room && begins_run(rereading, row, &keys));
		if (!(in_run ? add_run(rereading, origin, keys, limit)
		             : builder_add_row(rereading->builder, origin, &keys, keys.text)))
			return false;
	}
	return true;
}

/*
 * A table in two columns may have lost the gap between them: "1 Ash 4 Dell", "2 Beck 5 Elm". Then
 * the keys go on from the last row into the first, and so down all but perhaps the last.
 */
static bool is_folded(const Rereading *rereading)
{
	const Table *table = &rereading->old;
	Key last = table->keys[table->key_count - 1];
	Span left = {0}, right = {0};
	size_t row = 0, left_repeats = 0, right_repeats = 0, quantities = 0;
	for (Cut cut; row < table->row_count && (cut = find_cut(table->rows[row].text, last)).set_off &&
	              is_capital(cut.keys.text.at[0]);
	     row++) {
		left_repeats += span_equal(left, cut.before);
		right_repeats += span_equal(right, cut.keys.text);
		quantities += leads_into_number(cut.before) || last_of(cut.before) == ',';
		left = cut.before;
		right = cut.keys.text;
		last = last_key(&cut.keys);
	}
	if (row < 2 || row + 1 < table->row_count || rereading->standing == FILLS_NAMED_DIE)
		return false;
	if (rereading->standing == SHORT_OF_NAMED_DIE)
		return true;
	/* The same words about each number, as in "No. 5 Company", show that it is part of the text. */
	size_t repeats = left_repeats > right_repeats ? left_repeats : right_repeats;
	bool folds = 2 * repeats + 1 < row && 2 * quantities < row;
	bool is_sure = !folds && left_repeats + right_repeats + 2 == 2 * row;
	if (!is_sure)
		importer_doubt(rereading->importer, table->rows->origin,
		               "each line is read as %s; to settle that, " NAME_THE_DIE,
		               folds ? "two columns, not one row" : "one row, not two columns");
	return folds;
}

static bool unfold_rows(Rereading *rereading)
{
	const Table *old = &rereading->old;
	Key last = old->keys[old->key_count - 1];
	Keys keys;
	for (size_t row = 0; row < old->row_count; row++) {
		Origin origin = old->rows[row].origin;
		take_keys_of_row(rereading, row, &keys);
		Cut cut = find_cut(keys.text, last);
		if (!builder_add_row(rereading->builder, origin, &keys,
		                     cut.set_off ? cut.before : keys.text) ||
		    (cut.set_off && !builder_add_row(rereading->builder, origin, &cut.keys, cut.keys.text)))
			return false;
		last = cut.set_off ? last_key(&cut.keys) : last;
	}
	return true;
}

static bool keys_rise(const Table *table)
{
	for (size_t i = 1; i < table->key_count; i++)
		if (table->keys[i].low <= table->keys[i - 1].high)
			return false;
	return table->key_count > 0;
}

static bool split_in_order(Rereading *rereading)
{
	return is_folded(rereading) ? unfold_rows(rereading) : split_rows(rereading);
}

/* Whether keys out of their turn open a row, and are not text or some other table's. */
static bool is_misplaced_row(const Rereading *rereading, const Cut *stray)
{
	if (rereading->standing >= TELLS_COMMON_DIE)
		return stray->mark == '=' && stray->keys.key[0].low > 2;
	return stray->mark == '=' || stray->mark == ':' || is_range(&stray->keys);
}

/* Keys in any order are split off, so that a gap or an overlap among them is found. */
static bool split_strays(Rereading *rereading)
{
	const Table *old = &rereading->old;
	char mark = mark_of_row(old->rows);
	Keys keys;
	for (size_t row = 0; row < old->row_count; row++) {
		Origin origin = old->rows[row].origin;
		take_keys_of_row(rereading, row, &keys);
		Cut cut = find_stray(keys.text, mark, NULL);
		bool splits = cut.set_off && is_misplaced_row(rereading, &cut);
		if (!splits && (cut.set_off || (row + 1 == old->row_count && run_find(keys.text))))
			importer_doubt(rereading->importer, origin,
			               "a row here seems to hold other rows, or another table; begin each on a "
			               "line of its own");
		for (; splits && cut.set_off; cut = find_stray(keys.text, mark, keys.key)) {
			if (!builder_add_row(rereading->builder, origin, &keys, without_stop(cut.before)))
				return false;
			keys = cut.keys;
		}
		if (!builder_add_row(rereading->builder, origin, &keys, keys.text))
			return false;
	}
	return true;
}

static bool reread(Importer *importer, bool (*split)(Rereading *))
{
	TableBuilder *builder = &importer->builder;
	Rereading rereading = {importer, builder, builder->table, 0, standing_of(importer)};
	const Table *old = &rereading.old;
	builder->table.rows = NULL;
	builder->table.keys = NULL;
	builder->row_capacity = builder->key_capacity = 0;
	builder_begin(builder, old->origin, old->name, old->die);
	bool sound = split(&rereading);
	free(old->rows);
	free(old->keys);
	return sound;
}

bool runs_split(Importer *importer)
{
	const Table *table = &importer->builder.table;
	size_t lines = table->row_count;
	if (!builder_close_row(&importer->builder))
		return false;
	if (keys_rise(table) && !reread(importer, split_in_order))
		return false;
	bool is_run = lines == 1 || table->row_count > lines;
	return !is_run || !table->key_count || reread(importer, split_strays);
}
