#include "import/survey.h"

Survey survey_column(const Layout *layout, size_t column, size_t from)
{
	Survey survey = {.extent = {OPEN_ABOVE, OPEN_BELOW, 0}};
	size_t rises = 0, falls = 0, follows = 0;
	bool backwards = false;
	double covered = 0;
	Key before = {0};
	Keys keys;
	for (size_t row = from; row < layout->height; row++) {
		Span cell = layout_cell(layout, row, column);
		if (!cell_read_keys(cell, &keys)) {
			survey.vacant += is_vacant(cell);
			survey.others += (from || survey.keys) && !is_vacant(cell);
			continue;
		}
		Key all = {keys.key[0].low, keys.key[keys.count - 1].high, 0};
		/* On a d10, a last 0 is 10. */
		if (survey.keys && !all.low && !all.high && before.high % 10 == 9)
			all.low = all.high = before.high + 1;
		for (size_t i = 0; i < keys.count; i++)
			covered += (double)keys.key[i].high - (double)keys.key[i].low + 1;
		backwards |= all.low > all.high;
		survey.has_ranges |= all.low != all.high;
		rises += survey.keys && all.low > before.low;
		falls += survey.keys && all.low < before.low;
		follows += survey.keys && (key_follows(before, all) || key_follows(all, before));
		survey.extent.low = all.low < survey.extent.low ? all.low : survey.extent.low;
		survey.extent.high = all.high > survey.extent.high ? all.high : survey.extent.high;
		survey.first = survey.keys++ ? survey.first : row;
		survey.last = row;
		before = all;
	}
	if (!survey.keys || survey.others > survey.keys)
		return (Survey){0};
	bool is_closed = survey.extent.low != OPEN_BELOW && survey.extent.high != OPEN_ABOVE;
	survey.is_monotonic = !backwards && (rises == survey.keys - 1 || falls == survey.keys - 1);
	survey.is_orderly = (survey.is_monotonic && follows && 2 * follows + 1 >= survey.keys) ||
	                    (!backwards && is_closed && rises + falls == survey.keys - 1 &&
	                     covered == (double)survey.extent.high - (double)survey.extent.low + 1);
	return survey;
}

bool names_die(Span header)
{
	Span rest = header;
	return (is_key_heading(header) && !span_starts(header, "result")) || take_dice(&rest).length;
}

bool is_like(const Survey *model, Span model_header, const Survey *other, Span header)
{
	Key a = model->extent, b = other->extent;
	bool same_extent = a.low == b.low && a.high == b.high;
	if ((!other->is_orderly && !(other->is_monotonic && same_extent)) || b.low > a.high ||
	    a.low > b.high)
		return false;
	if (other->others && !same_extent)
		return false;
	if (names_die(model_header))
		return names_die(header);
	if (same_extent)
		return model->has_ranges || other->has_ranges ||
		       (model->vacant && other->vacant && model->first != other->first);
	return model->has_ranges && other->has_ranges && other->keys > 1 &&
	       (a.low == b.low || a.high == b.high);
}

Likeness likeness_of(const Survey *survey)
{
	return survey->is_orderly ? likeness_to_die(survey->extent) : LIKE_NO_DIE;
}

bool counts_beside_keys(const Layout *layout, size_t column, size_t header_row)
{
	Span header = layout_cell(layout, header_row, column);
	if (column + 1 >= layout->width || names_die(header))
		return false;
	size_t from = header_row + !is_key_cell(header);
	Survey count = survey_column(layout, column, from);
	if (!count.is_orderly || count.has_ranges)
		return false;
	Survey next = survey_column(layout, column + 1, from);
	Survey third = survey_column(layout, column + 2, from);
	/* With no third column, the ranges may well be the results. */
	if (!next.is_orderly || next.others || (layout->width == 2 && count.extent.low == 1))
		return false;
	bool are_sets = is_like(&next, (Span){0}, &third, (Span){0});
	if (likeness_of(&count) >= LIKE_COMMON_DIE && likeness_of(&next) < likeness_of(&count))
		return false;
	return are_sets || (next.has_ranges && likeness_of(&next) >= LIKE_COMMON_DIE);
}

static bool read_number(Span cell, int64_t *number)
{
	Keys keys;
	if (!cell_read_keys(cell, &keys))
		return false;
	*number = keys.key->low;
	return keys.count == 1 && keys.key->low == keys.key->high;
}

bool opens_with_bounds(const Layout *layout, size_t from)
{
	Key before = {0}, key = {0};
	bool has_ranges = false;
	for (size_t row = from; row < layout->height; row++, before = key) {
		if (!read_number(layout_cell(layout, row, 0), &key.low) ||
		    !read_number(layout_cell(layout, row, 1), &key.high) || key.low > key.high ||
		    (row > from && !key_follows(before, key)))
			return false;
		/* The first column alone must have a gap, or else it may be the keys by itself. */
		has_ranges |= before.low < before.high;
	}
	return has_ranges && layout->width > 2 && layout->height > from + 1;
}
