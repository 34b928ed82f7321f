/*
 * Results may be numbers too, and a heading such as 2-1 looks like a range. So a column is judged
 * as a whole: keys are cells that follow on from one another.
 */
#include "import/internal.h"

Span layout_header(const Layout *layout, size_t column)
{
	return layout->first ? layout_cell(layout, layout->first - 1, column) : (Span){0};
}

Origin layout_origin(const Layout *layout, size_t row)
{
	return layout->grid->lines[layout->turned ? layout->top : row].origin;
}

/* The row that is the header, if there is one and nothing shows that it is lower. */
static size_t top_row(const Layout *layout)
{
	return layout->turned ? 0 : layout->top;
}

/* What the cells of a column are. Surveyed from row 0, those above its first keys do not count. */
typedef struct {
	size_t keys, others, vacant; /* cells */
	size_t first, last;          /* rows with keys */
	Key extent;
	bool has_ranges, is_monotonic;
	bool is_orderly; /* most keys follow on, or in some order they cover their extent just once */
} Survey;

static Survey survey_column(const Layout *layout, size_t column, size_t from)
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
		Key all = {keys.key[0].low, last_key(&keys).high, 0};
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
		survey.extent.low = min_64(survey.extent.low, all.low);
		survey.extent.high = max_64(survey.extent.high, all.high);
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

/* "Result" may as well head the results. */
static bool heads_only_keys(Span header)
{
	return is_key_heading(header) && !span_starts(header, "result");
}

bool names_die(Span header)
{
	return heads_only_keys(header) || has_dice(header);
}

/* Whether a column is a set of keys, as the model is, and not just results that are numbers. */
static bool is_like(const Survey *model, Span model_header, const Survey *other, Span header)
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

static Likeness likeness_of(const Survey *survey)
{
	return survey->is_orderly ? likeness_to_die(survey->extent) : LIKE_NO_DIE;
}

bool layout_has_rival_keys(const Layout *layout)
{
	for (size_t column = layout->key_column + 1; column < layout->width; column++) {
		Survey survey = survey_column(layout, column, layout->first);
		if (survey.has_ranges && likeness_of(&survey) >= LIKE_COMMON_DIE)
			return true;
	}
	return false;
}

/* Whether a column only counts its rows, and the next has ranges that share out a die. */
static bool counts_beside_keys(const Layout *layout, size_t column, size_t header_row)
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

static bool has_text_column(const Layout *layout)
{
	for (size_t column = 0; column < layout->width; column++)
		for (size_t row = layout->first; !layout->is_set[column] && row < layout->height; row++)
			if (!is_vacant(layout_cell(layout, row, column)))
				return true;
	return false;
}

static bool cells_follow(Span before, Span after)
{
	Keys a, b;
	return cell_read_keys(before, &a) && cell_read_keys(after, &b) &&
	       key_follows(last_key(&a), b.key[0]);
}

static Layout with_key_column(Layout layout, size_t column, const Survey *survey)
{
	layout.shape = survey->keys ? ONE_KEY_SET : PLAIN_LIST;
	layout.key_column = column;
	layout.first = survey->first;
	layout.last = survey->last;
	layout.is_orderly = survey->is_orderly;
	layout.has_ranges = survey->has_ranges;
	/* A row that no total leads to may come first. */
	while (layout.first > top_row(&layout) + 1 && layout_header(&layout, column).length &&
	       is_vacant(layout_header(&layout, column)))
		layout.first--;
	return layout;
}

/* Each find_ function looks at `blank`, and if that has its shape, describes it in *layout. */
static bool find_key_sets(const Layout *blank, Layout *layout)
{
	Survey model = {0};
	size_t column = 0, top = top_row(blank);
	if (blank->width > MAX_TABLE_COLUMNS)
		return false;
	while (column < blank->width && (!(model = survey_column(blank, column, top + 1)).is_orderly ||
	                                 counts_beside_keys(blank, column, top)))
		column++;
	if (!model.is_orderly || 2 * model.others > model.keys)
		return false;
	/* Keys that begin in the top row have no header. */
	if (cells_follow(layout_cell(blank, top, column), layout_cell(blank, top + 1, column)))
		model = survey_column(blank, column, top);
	*layout = with_key_column(*blank, column, &model);
	layout->shape = KEY_SETS;
	for (size_t i = 0; i < layout->width; i++) {
		Survey other = i == column ? model : survey_column(layout, i, layout->first);
		layout->is_set[i] = i == column || is_like(&model, layout_header(layout, column), &other,
		                                           layout_header(layout, i));
		layout->set_count += layout->is_set[i];
		layout->last = layout->is_set[i] && other.last > layout->last ? other.last : layout->last;
	}
	if (!has_text_column(layout))
		return false;
	/* Turned, it has the results in its top line and keys in most of the others. */
	if (layout->turned)
		return !layout->is_set[0] && 2 * layout->set_count >= layout->width &&
		       model.extent.low <= HIGHEST_FIRST_KEY &&
		       (layout->set_count > 1 || (model.keys > 1 && model.has_ranges && !model.others));
	return layout->set_count > 1 && layout->last > layout->first;
}

static bool read_number(Span cell, int64_t *number)
{
	Keys keys;
	bool is_number = cell_read_keys(cell, &keys) && !is_range(&keys);
	*number = is_number ? keys.key->low : 0;
	return is_number;
}

/* The first two columns may be the ends of ranges that follow on: 1,3 then 4,5 then 6,6. */
static bool find_bounds(const Layout *blank, Layout *layout)
{
	size_t first = blank->top + !is_key_cell(layout_cell(blank, blank->top, 0));
	Survey survey = {.keys = 1, .first = first, .last = blank->height - 1, .is_orderly = true};
	Key before = {0}, key = {0};
	for (size_t row = first; row < blank->height; row++, before = key) {
		if (!read_number(layout_cell(blank, row, 0), &key.low) ||
		    !read_number(layout_cell(blank, row, 1), &key.high) || key.low > key.high ||
		    (row > first && !key_follows(before, key)))
			return false;
		/* The first column alone must have a gap, or else it may be the keys by itself. */
		survey.has_ranges |= before.low < before.high;
	}
	*layout = with_key_column(*blank, 0, &survey);
	layout->has_bounds = true;
	return survey.has_ranges && blank->width > 2;
}

static bool is_weight_heading(Span header)
{
	return starts_any(header, "weight", "probab", "chance", "percent") ||
	       is_any(header, "%", "(%)") || ends_any(header, "%", "(%)");
}

/* Whether its keys begin too far down to be more than a few results that are numbers. */
static bool begins_late(const Layout *layout, const Survey *survey)
{
	size_t above = 0;
	for (size_t row = layout->top; row < survey->first; row++)
		above += !is_vacant(layout_cell(layout, row, layout->key_column));
	return above > survey->keys;
}

/* How likely a column is to hold the keys. Figures such as prices are not keys. */
typedef enum { NOT_KEYS, MAY_BE_KEYS, LIKE_KEYS, HEADED_AS_KEYS } Rank;

static Rank rank_key_column(const Layout *layout, const Survey *survey)
{
	Span header = layout_header(layout, layout->key_column);
	int64_t low = survey->extent.low;
	bool is_likely = !layout->key_column || survey->has_ranges;
	if (!survey->keys || begins_late(layout, survey))
		return NOT_KEYS;
	if (heads_only_keys(header))
		return HEADED_AS_KEYS;
	if (counts_beside_keys(layout, layout->key_column, layout->first - (layout->first > 0)))
		return MAY_BE_KEYS;
	if (survey->is_orderly && (is_likely || low <= HIGHEST_FIRST_KEY || low == FIRST_KEY_OF_D66))
		return LIKE_KEYS;
	return is_likely || is_key_heading(header) || is_weight_heading(header) ? MAY_BE_KEYS
	                                                                        : NOT_KEYS;
}

static Layout best_key_column(Layout blank)
{
	Layout best = blank;
	Rank best_rank = NOT_KEYS;
	for (size_t column = 0; column < blank.width && blank.grid->width > 1; column++) {
		Survey survey = survey_column(&blank, column, 0);
		Layout layout = with_key_column(blank, column, &survey);
		Rank rank = rank_key_column(&layout, &survey);
		/* A header is above every row, so no cell beside the keys of another column is one. */
		bool is_within_best = best.is_orderly && best.first < layout.first;
		bool holds_best = rank && layout.is_orderly && layout.first < best.first &&
		                  best_rank < HEADED_AS_KEYS && best.first == best.last;
		if ((rank > best_rank && !is_within_best) || holds_best) {
			best = layout;
			best_rank = rank;
		}
	}
	return best;
}

/* Whether the header of one of the columns, from `from` on, is the wanted one. */
static bool heads_column(const Layout *layout, size_t from, Span wanted)
{
	for (size_t column = from; wanted.length && column < layout->width; column++)
		if (column_name_fits(layout_cell(layout, top_row(layout), column), wanted))
			return true;
	return false;
}

/* A corner names the side and then the top, unless its arrows say otherwise. */
static Direction direction_in_corner(Span corner)
{
	Span side, top;
	if (!span_split(corner, '\\', &side, &top) && !span_split(corner, '/', &side, &top))
		return UNSTATED;
	bool in_side = names_die(span_trim(side)), in_top = names_die(span_trim(top));
	if (in_side == in_top)
		return in_side ? BOTH_WAYS : UNSTATED;
	bool is_swapped = text_from(side, "→").length || text_from(top, "↓").length;
	return in_top != is_swapped ? ACROSS : DOWN;
}

/* What a corner such as "Guns \ d6" says, or a heading over the top line. */
static Direction stated_direction(const Layout *down)
{
	Span corner = layout_cell(down, down->top, 0);
	Direction direction = direction_in_corner(corner);
	if (direction != UNSTATED || names_die(corner))
		return direction;
	for (size_t column = 1; down->top && column < down->width; column++)
		if (names_die(layout_cell(down, down->top - 1, column)))
			return ACROSS;
	return UNSTATED;
}

/* Whether the keys run along the top line. With numbers both ways, the die has to be told. */
static bool runs_across(const Layout *down, const Layout *turned, Span wanted)
{
	Survey top = survey_column(turned, 0, 1), side = survey_column(down, 0, down->top + 1);
	Span corner = layout_cell(turned, 0, 0);
	bool is_full = top.keys + 1 == turned->height && (top.keys > 1 || is_key_cell(corner));
	if (turned->width < 2 || !(is_full || (top.is_orderly && top.keys > 2)))
		return false;
	if (down->stated == ACROSS && top.is_orderly)
		return true;
	if ((down->stated == DOWN && side.is_orderly) || counts_beside_keys(turned, 0, 0))
		return false;
	if (!is_key_cell(layout_cell(turned, 0, 1)))
		return is_full || !side.is_orderly;
	if (is_key_cell(corner) || !top.is_orderly)
		return false;
	if (!side.is_orderly && !names_die(corner))
		return true;
	if (heads_column(turned, 1, wanted) != heads_column(down, 1, wanted))
		return heads_column(turned, 1, wanted) && likeness_of(&top) >= likeness_of(&side);
	return side.is_orderly ? !names_die(corner) && likeness_of(&top) > likeness_of(&side)
	                       : !side.is_monotonic;
}

bool layout_percentage(const Layout *layout, size_t row, size_t column, int64_t *chance)
{
	Span cell = layout_cell(layout, row, column);
	bool is_headed = is_weight_heading(layout_header(layout, column));
	*chance = 0;
	return is_vacant(cell) || span_is(layout_cell(layout, row, 0), "total") ||
	       percent_read(cell, is_headed ? SIGN_OPTIONAL : SIGN_NEEDED, chance);
}

/* A lone column of losses is a result, whatever it adds up to. */
static bool holds_only_effects(const Layout *layout)
{
	Span header = layout_header(layout, layout->key_column);
	bool names_an_effect = false;
	for (Span rest = header; rest.length;)
		names_an_effect |=
			is_any(span_take_word(&rest), "loss", "losses", "lost", "casualties", "damage",
		           "strength", "cost", "bonus", "penalty", "modifier", "effect");
	return layout->set_count == 1 && names_an_effect &&
	       !mentions(header, "chance", "probab", "odds");
}

static bool find_percentages(const Layout *blank, Layout *layout)
{
	int64_t chance;
	*layout = *blank;
	if (layout->width > MAX_TABLE_COLUMNS)
		return false;
	layout->shape = PERCENTAGES;
	layout->first = top_row(layout) + 1;
	layout->last = layout->height;
	for (size_t column = 0; column < layout->width; column++)
		if (percent_read(layout_cell(layout, top_row(layout), column), SIGN_NEEDED, &chance))
			layout->first = top_row(layout);
	bool adds_up = false;
	for (size_t column = layout->width; column--;) {
		int64_t sum = 0;
		size_t row = layout->first;
		for (; row < layout->height && layout_percentage(layout, row, column, &chance); row++)
			sum += chance;
		layout->is_set[column] = row == layout->height && sum;
		layout->set_count += layout->is_set[column];
		layout->key_column = layout->is_set[column] ? column : layout->key_column;
		adds_up |= layout->is_set[column] && sum == ALL_CHANCES;
	}
	return adds_up && has_text_column(layout) && !holds_only_effects(layout);
}

/* A list has a header only if it is marked, is worded as one, or names the wanted column. */
static Layout list_layout(Layout down, Layout turned, Span wanted)
{
	const Grid *grid = down.grid;
	Span corner = layout_cell(&down, 0, 0);
	/* A rule beneath the last line only closes a box. */
	if (grid->header_lines && (grid->header_lines < grid->line_count || grid->line_count == 1))
		down.first = grid->header_lines;
	else if (heads_column(&down, 0, wanted))
		down.first = down.top + 1;
	else
		down.first = is_result_heading(corner) || (down.width > 1 && is_key_heading(corner));
	if (heads_column(&down, 0, wanted) || turned.height < 2 || !heads_column(&turned, 0, wanted))
		return down;
	turned.first = 1;
	return turned;
}

/* A wide table may print its keys down both sides. */
static bool last_column_repeats_first(const Layout *layout)
{
	size_t row = layout->top, last = layout->width - 1;
	while (row < layout->height &&
	       span_equal(layout_cell(layout, row, 0), layout_cell(layout, row, last)))
		row++;
	return last > 1 && row == layout->height && names_die(layout_cell(layout, layout->top, 0));
}

static Layout unturned(const Grid *grid)
{
	Layout layout = {grid, PLAIN_LIST, .height = grid->line_count};
	while (layout.top < grid->line_count && 2 * grid_cells_filled(grid, layout.top) <= grid->width)
		layout.top++;
	if (layout.top == grid->line_count)
		layout.top = 0;
	layout.left = grid->width;
	for (size_t line = 0; line < grid->line_count; line++)
		for (size_t column = 0; column < layout.left; column++)
			layout.left = grid_cell(grid, line, column).length ? column : layout.left;
	layout.width = grid->width - layout.left;
	layout.width -= layout.width && last_column_repeats_first(&layout);
	layout.stated = stated_direction(&layout);
	return layout;
}

Layout layout_of(const Grid *grid, Span wanted)
{
	const Layout down = unturned(grid);
	if (!grid->line_count)
		return down;
	Layout turned = down, layout;
	turned.turned = true;
	turned.height = down.width;
	turned.width = grid->line_count - down.top;
	if (find_bounds(&down, &layout) || find_key_sets(&down, &layout))
		return layout;
	if (runs_across(&down, &turned, wanted)) {
		Survey survey = survey_column(&turned, 0, 0);
		return with_key_column(turned, 0, &survey);
	}
	Layout keyed = best_key_column(down);
	bool is_plain = keyed.is_orderly && keyed.last > keyed.first;
	if (!(is_plain && !keyed.key_column) && find_key_sets(&turned, &layout))
		return layout;
	is_plain = is_plain && !is_weight_heading(layout_header(&keyed, keyed.key_column));
	if (!is_plain && (find_percentages(&down, &layout) || find_percentages(&turned, &layout)))
		return layout;
	return keyed.shape == ONE_KEY_SET ? keyed : list_layout(down, turned, wanted);
}

/* Whether the keys go on in this column: from the foot of the one before, or from beside it. */
static bool is_fold(const Layout *layout, size_t before, size_t column)
{
	Span head = layout_cell(layout, layout->first, column);
	Span beside = layout_cell(layout, layout->first, before),
		 header = layout_header(layout, column);
	if (!is_key_cell(head) || !layout_cell(layout, layout->first, column + 1).length)
		return false;
	if (header.length)
		return span_equal(header, layout_header(layout, before));
	Span below = layout_cell(layout, layout->first + 1, before);
	return cells_follow(layout_cell(layout, layout->last, before), head) ||
	       (cells_follow(beside, head) && is_key_cell(below) && !cells_follow(beside, below));
}

size_t layout_next_fold(const Layout *layout, size_t column)
{
	size_t next = column + 2;
	while (next < layout->width && !is_fold(layout, column, next))
		next++;
	return next < layout->width ? next : layout->width;
}
