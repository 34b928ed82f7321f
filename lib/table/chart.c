/*
 * Odds set out for a reader or a program: of each total of dice, of each row of a table, and of
 * each result in the columns of a two-way table.
 */
#include <math.h>
#include <stdio.h>

#include "table/internal.h"

enum { BAR_WIDTH = 40, ROW_BAR_WIDTH = 12, PERCENT_WIDTH = 10, LONGEST_WHOLE_CHART = 200 };

/* An explosion's tail is cut where its chance falls to this. So are both ends of a long chart. */
#define TSV_TAIL 1e-12
#define CHART_TAIL 1e-6

/* It shows 0% only for a chance of 0, and 100% only for what is `certain`. */
static void add_percent(Buffer *out, double chance, bool certain)
{
	if (chance > 0 && chance < 0.00005)
		buffer_printf(out, "  %8s", "<0.01%");
	else if (chance >= 0.99995 && !certain)
		buffer_printf(out, "  %8s", ">99.99%");
	else
		buffer_printf(out, "  %7.2f%%", chance * 100);
}

/*
 * Writes what "%.12g" would for a chance under 0.0001, several times as fast. Scaling it is out by
 * less than a thousandth in the last digit, so this declines if the rounding is as close as that.
 */
static bool add_in_scientific_form(Buffer *out, double chance)
{
	enum { DIGITS = 12 };
	int exponent = (int)floor(log10(chance));
	double scaled = chance * 1e11 * pow(10, -exponent), rounded = floor(scaled + 0.5);
	if (fabs(scaled - rounded) > 0.499 || scaled < 1e11 || rounded >= 1e12)
		return false;
	char text[DIGITS + 1];
	uint64_t digits = (uint64_t)rounded;
	for (size_t i = DIGITS; i > 1; i--, digits /= 10)
		text[i] = (char)('0' + digits % 10);
	text[0] = (char)('0' + digits);
	text[1] = '.';
	size_t length = sizeof text;
	while (text[length - 1] == '0')
		length--;
	buffer_add(out, (Span){text, length == 2 ? 1 : length});
	buffer_puts(out, exponent > -10 ? "e-0" : "e-");
	number_add(out, -exponent);
	return true;
}

/* A tab, and then the chance to twelve significant digits. */
static void add_decimal(Buffer *out, double chance)
{
	/* A long distribution is nearly all tail, and printf would take longer than working it out. */
	buffer_putc(out, '\t');
	if (chance < 1e-305)
		buffer_putc(out, '0');
	else if (chance > 1 - 4e-13)
		buffer_putc(out, '1');
	else if (chance >= 0.0001 || !add_in_scientific_form(out, chance))
		buffer_printf(out, "%.12g", chance);
}

/* In a chart whose greatest chance fills `width`. */
static size_t bar_length(double chance, double greatest, size_t width)
{
	return greatest > 0 ? (size_t)(chance / greatest * (double)width + 0.500001) : 0;
}

/* To four places, without the zeros that close them. */
static void add_figure(Buffer *out, double value)
{
	buffer_printf(out, "%.4f", value > -0.00005 && value < 0.00005 ? 0 : value);
	while (out->data[out->length - 1] == '0')
		out->length--;
	out->length -= out->data[out->length - 1] == '.';
}

static void add_summary(const Dice *dice, const Odds *odds, OddsForm form, Buffer *out)
{
	double mean = odds_mean(odds), deviation = odds_deviation(odds);
	if (form == ODDS_TSV) {
		buffer_printf(out, "# %s: mean %.12g, standard deviation %.12g\n", dice_title(dice),
		              mean * mean < deviation * deviation * 1e-26 ? 0 : mean, deviation);
		return;
	}
	buffer_printf(out, "%s: mean ", dice_title(dice));
	add_figure(out, mean);
	buffer_puts(out, ", standard deviation ");
	add_figure(out, deviation);
	buffer_puts(out, "\n\n");
}

static void add_values(const Odds *odds, const double *at_least, Buffer *out)
{
	double at_most = 0;
	for (size_t i = 0; i < odds->count; i++) {
		number_add(out, odds->outcomes[i].total);
		add_decimal(out, odds->outcomes[i].chance);
		add_decimal(out, at_least[i]);
		add_decimal(out, at_most += odds->outcomes[i].chance);
		buffer_putc(out, '\n');
	}
}

static int width_of(int64_t total)
{
	return snprintf(NULL, 0, "%" PRId64, total);
}

/* Whatever is in the list can fall, even if its chance is too small for a double. */
static double visible(double chance)
{
	return chance > 0 ? chance : 1e-300;
}

static void add_chart(const Odds *odds, const Reach *reach, const double *at_least, Buffer *out)
{
	const Outcome *all = odds->outcomes;
	size_t last = odds->count - 1, hidden = 0;
	int width = max_int(5, max_int(width_of(all[0].total), width_of(all[last].total)));
	double greatest = 0, at_most = 0;
	for (size_t i = 0; i <= last; i++)
		greatest = max_real(greatest, all[i].chance);
	buffer_printf(out, "%*s    chance  at least   at most\n", width, "total");
	for (size_t i = 0; i <= last; i++) {
		at_most += all[i].chance;
		if (last >= LONGEST_WHOLE_CHART && (at_most < CHART_TAIL || at_least[i] < CHART_TAIL)) {
			hidden++;
			continue;
		}
		buffer_printf(out, "%*" PRId64, width, all[i].total);
		add_percent(out, visible(all[i].chance), !last && odds->cut == 0);
		add_percent(out, visible(at_least[i]), !i && !reach->open_below);
		add_percent(out, visible(at_most), i == last && !reach->open_above);
		size_t bar = bar_length(all[i].chance, greatest, BAR_WIDTH);
		buffer_repeat(out, ' ', bar ? 2 : 0);
		buffer_repeat(out, '#', bar);
		buffer_putc(out, '\n');
	}
	if (hidden)
		buffer_printf(out,
		              "\nTotals run from %" PRId64 " to %" PRId64 ". The %zu rarest, under one "
		              "in a million at each end,\nare left out; --tsv lists them all.\n",
		              all[0].total, all[last].total, hidden);
}

/* "At least" and "at most" are each summed from their own end, so that small tails stay exact. */
bool distribution_of_dice(const Dice *dice, OddsForm form, Buffer *out, Error *error)
{
	const Reach *reach = dice_reach(dice);
	double tail = form == ODDS_TSV ? TSV_TAIL : CHART_TAIL;
	Odds odds;
	if (!dice_odds(dice, FULL_EFFORT, &odds, error))
		return false;
	add_summary(dice, &odds, form, out);
	odds_cut_tails(&odds, &(Reach){.open_below = reach->open_below}, tail);
	double *at_least = allocate(odds.count + 1, sizeof *at_least);
	for (size_t i = odds.count; i--;)
		at_least[i] = at_least[i + 1] + odds.outcomes[i].chance;
	odds_cut_tails(&odds, &(Reach){.open_above = reach->open_above}, tail);
	if (form == ODDS_TSV)
		add_values(&odds, at_least, out);
	else
		add_chart(&odds, reach, at_least, out);
	if (odds.cut > 0)
		buffer_printf(
			out, "%sThe dice can explode further: the tail that is cut has a chance of %.3g.\n",
			form == ODDS_TSV ? "# " : "\n", odds.cut);
	free(at_least);
	odds_free(&odds);
	return true;
}

static void add_row_chart(const Book *book, const Table *table, const double *chances, Buffer *out)
{
	Labels labels = labels_of(table);
	size_t width = labels.widest > 4 ? labels.widest : 4;
	double greatest = 0, above = 0, whole = 0;
	for (size_t i = 0; i < table->row_count; i++) {
		greatest = max_real(greatest, chances[i]);
		whole += chances[i];
	}
	buffer_printf(out, "\n%-*s    chance  at least   at most", (int)width, "roll");
	buffer_repeat(out, ' ', table->column_count ? ROW_BAR_WIDTH + 4 : 0);
	for (size_t i = 0; i < table->column_count; i++)
		buffer_printf(out, "%s%.*s", i ? " | " : "", SPAN_ARG(table->columns[i].column_name));
	buffer_putc(out, '\n');
	for (size_t i = 0; i < table->row_count; i++) {
		size_t bar = bar_length(chances[i], greatest, ROW_BAR_WIDTH);
		utf8_pad(out, buffer_span(&labels.of_row[i]), width);
		add_percent(out, chances[i], chances[i] == whole);
		add_percent(out, whole - above, above == 0);
		above += chances[i];
		add_percent(out, above, above == whole);
		buffer_repeat(out, ' ', 2);
		buffer_repeat(out, '#', bar);
		buffer_repeat(out, ' ', ROW_BAR_WIDTH - bar + 2);
		row_spell(book, &table->rows[i], FOR_READER, out);
		row_write_effects(&table->rows[i], out);
		buffer_putc(out, '\n');
	}
	labels_free(&labels);
}

/* A row of one of the tables that are compared. */
typedef struct Entry {
	Span text;
	size_t table;
	double chance;
	const struct Entry *first; /* with the same text */
	size_t result;
} Entry;

/* The different results of some tables, and the chance of each in each. Like rows are one result.
 */
typedef struct {
	const Table *tables;
	size_t table_count;
	Span *texts; /* in the order in which they are first written */
	size_t count;
	double *chances; /* for each text, one for each table; or NULL, if there are too many */
	Arena arena;
} Results;

static int compare_texts(Span a, Span b)
{
	if (a.length != b.length)
		return a.length < b.length ? -1 : 1;
	return a.length ? memcmp(a.at, b.at, a.length) : 0;
}

static int compare_entries(const void *a, const void *b)
{
	const Entry *x = *(Entry *const *)a, *y = *(Entry *const *)b;
	int order = compare_texts(x->text, y->text);
	return order ? order : (x > y) - (x < y);
}

/* A row that has only effects goes by those. */
static Span spell(Arena *arena, const Book *book, const Row *row)
{
	if (row->text.length && !span_has(row->text, '['))
		return row->text;
	Buffer spelt = {0};
	row_spell(book, row, FOR_READER, &spelt);
	if (!row->text.length)
		row_write_effects(row, &spelt);
	Span text = {arena_copy(arena, spelt.data, spelt.length), spelt.length};
	buffer_free(&spelt);
	return text;
}

static void add_up(Results *results, Entry *entries, size_t count)
{
	Entry **sorted = arena_take(&results->arena, count * sizeof(Entry *));
	for (size_t i = 0; i < count; i++)
		sorted[i] = &entries[i];
	qsort(sorted, count, sizeof(Entry *), compare_entries);
	for (size_t i = 0; i < count; i++) {
		bool repeats = i && !compare_texts(sorted[i - 1]->text, sorted[i]->text);
		sorted[i]->first = repeats ? sorted[i - 1]->first : sorted[i];
	}
	results->texts = arena_take(&results->arena, count * sizeof(Span));
	for (Entry *entry = entries; entry < entries + count; entry++) {
		entry->result = entry->first == entry ? results->count++ : entry->first->result;
		results->texts[entry->result] = entry->text;
	}
	if (results->count * results->table_count > MAX_TABLE_CELLS)
		return;
	results->chances = allocate(results->count * results->table_count, sizeof(double));
	for (const Entry *entry = entries; entry < entries + count; entry++)
		results->chances[entry->result * results->table_count + entry->table] += entry->chance;
}

/* A broken table gives every result a chance of 0. */
static bool find_results(Results *results, const Book *book, int32_t modifier, Error *error)
{
	size_t rows = 0;
	for (size_t i = 0; i < results->table_count; i++)
		rows += results->tables[i].row_count;
	Entry *entries = arena_take(&results->arena, rows * sizeof *entries), *next = entries;
	double *chances = arena_take(&results->arena, rows * sizeof *chances);
	double effort = FULL_EFFORT / (double)results->table_count;
	for (size_t i = 0; i < results->table_count; i++) {
		const Table *table = &results->tables[i];
		/* Columns that share their keys have the same chances, which may be dear to work out. */
		bool is_known = i && table->key_count && table->keys == table[-1].keys;
		if (!table->fault && !is_known && !table_chances(table, modifier, effort, chances, error))
			return false;
		for (size_t row = 0; row < table->row_count; row++)
			*next++ =
				(Entry){spell(&results->arena, book, &table->rows[row]), i, .chance = chances[row]};
	}
	add_up(results, entries, rows);
	return true;
}

static void add_field(Span text, Buffer *out)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(out, (char)(text.at[i] == '\t' ? ' ' : text.at[i]));
}

/* "#x" gains a backslash so as not to be a remark, and "\#x" gains one so as not to be "#x". */
static void add_result_values(const Results *results, bool names_columns, Buffer *out)
{
	for (size_t i = 0; names_columns && i < results->table_count; i++) {
		buffer_puts(out, i ? "\t" : "# column\t");
		add_field(results->tables[i].column_name, out);
	}
	buffer_puts(out, names_columns ? "\n" : "");
	for (size_t i = 0; i < results->count; i++) {
		Span bare = results->texts[i];
		while (span_starts(bare, "\\"))
			bare = span_from(bare, 1);
		if (span_starts(bare, "#"))
			buffer_putc(out, '\\');
		add_field(results->texts[i], out);
		for (size_t j = 0; j < results->table_count; j++)
			add_decimal(out, results->chances[i * results->table_count + j]);
		buffer_putc(out, '\n');
	}
}

static size_t width_of_column(const Table *column)
{
	size_t width = utf8_width(column->column_name) + 2;
	return width > PERCENT_WIDTH ? width : PERCENT_WIDTH;
}

static void add_column_chart(const Results *results, Buffer *out)
{
	const Table *columns = results->tables;
	buffer_putc(out, '\n');
	for (size_t i = 0; i < results->table_count; i++) {
		buffer_repeat(out, ' ', width_of_column(&columns[i]) - utf8_width(columns[i].column_name));
		buffer_add(out, columns[i].column_name);
	}
	buffer_putc(out, '\n');
	const double *chance = results->chances;
	for (size_t line = 0; line < results->count; line++) {
		for (size_t i = 0; i < results->table_count; i++, chance++) {
			buffer_repeat(out, ' ', width_of_column(&columns[i]) - PERCENT_WIDTH);
			if (*chance > 0)
				add_percent(out, *chance, *chance > 1 - 1e-13);
			else
				buffer_printf(out, "%*s", PERCENT_WIDTH, columns[i].fault ? "?" : "-");
		}
		buffer_printf(out, "  %.*s\n", SPAN_ARG(results->texts[line]));
	}
}

/* Whether the columns are worth comparing, unlike a name and a range. */
static bool share_a_result(const Results *results)
{
	for (size_t line = 0; results->chances && line < results->count; line++) {
		size_t columns = 0;
		for (size_t i = 0; i < results->table_count; i++)
			columns += results->chances[line * results->table_count + i] > 0;
		if (columns > 1 && !span_is(results->texts[line], EMPTY_CELL))
			return true;
	}
	return false;
}

/* A two-way table has its columns side by side, but for a program only if it has no whole rows. */
static bool add_results(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                        Buffer *out, Error *error)
{
	bool apart = table_needs_column(table);
	Results results = {.tables = table, .table_count = 1};
	if (apart || form == ODDS_CHART)
		results = (Results){.tables = table->columns, .table_count = table->column_count};
	bool sound = find_results(&results, book, modifier, error);
	if (sound && apart && !results.chances)
		sound = fail(error, "there are too many results to set side by side; choose one column");
	if (sound && form == ODDS_TSV)
		add_result_values(&results, apart, out);
	else if (sound && (apart || share_a_result(&results)))
		add_column_chart(&results, out);
	free(results.chances);
	arena_free(&results.arena);
	return sound;
}

/* Columns with keys of their own may have dice of their own too. */
static void describe_columns(const Table *table, Buffer *out)
{
	table_describe(table, out);
	for (size_t i = 0; i < table->column_count; i++) {
		const Table *column = &table->columns[i];
		if (column->fault || !strcmp(dice_text(column->die), dice_text(table->die)))
			continue;
		buffer_puts(out, ", but ");
		table_write_die(column, out);
		buffer_printf(out, " for %.*s", SPAN_ARG(column->column_name));
	}
}

bool distribution_of_table(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                           Buffer *out, Error *error)
{
	buffer_puts(out, form == ODDS_TSV ? "# " : "");
	describe_columns(table, out);
	if (modifier)
		buffer_printf(out, ", modified by %+" PRId32, modifier);
	buffer_putc(out, '\n');
	if (table_needs_column(table) || form == ODDS_TSV)
		return add_results(book, table, modifier, form, out, error);
	double *chances = allocate(table->row_count, sizeof *chances);
	bool sound = table_chances(table, modifier, FULL_EFFORT, chances, error);
	if (sound)
		add_row_chart(book, table, chances, out);
	free(chances);
	return sound &&
	       (table->column_count < 2 || add_results(book, table, modifier, form, out, error));
}
