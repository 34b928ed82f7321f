/* Tables: read as a pasted file, rolled and written back; and then played as house rules. */
#include <stdlib.h>

#include "dice/dice.h"
#include "fuzz.h"
#include "import/import.h"
#include "rules/rules.h"
#include "table/table.h"

enum { TABLES_TRIED = 4, ROLLS = 3, MOST_THROWS = 20 * 1000, SHORT_DAY = 14 };

static void roll_rows(const Book *book, const Table *table, Rng *rng)
{
	Buffer text = {0};
	Error error = {0};
	for (int i = 0; i < ROLLS; i++) {
		int64_t total;
		require_success(table_throw(table, &(Cup){.rng = rng}, &text, &total, &error),
		                "a table's die can be thrown", &error);
		const Row *row = table_row(table, total);
		require(row != NULL, "every total of a table's die has a row");
		if (!book_expand(book, row, rng, &text, &error))
			show(&error);
		table_row(table, table_modify(table, total, (int32_t)rng_below(rng, 21) - 10));
		table_thrown(table, (int64_t)rng_below(rng, 101), &total);
	}
	buffer_free(&text);
}

static void check_chances(const Table *table, int32_t modifier)
{
	double *chances = allocate(table->row_count, sizeof *chances);
	Error error = {0};
	if (table_chances(table, modifier, LIGHT_EFFORT, chances, &error)) {
		double sum = 0;
		for (size_t i = 0; i < table->row_count; i++)
			sum += chances[i];
		require(sum > 1 - 1e-6 && sum < 1 + 1e-6, "the chances of the rows come to one");
	} else {
		show(&error);
	}
	free(chances);
}

static void check_reads_back(const Book *book, const Table *table)
{
	Buffer text = {0};
	Book again = {0};
	Error error;
	table_write(book, table, &text);
	require_success(
		book_read(&again, (Source){"written", buffer_span(&text)}, REPEATS_REFUSED, &error),
		"a table that is written reads back", &error);
	require(again.table_count == 1 && again.tables[0].row_count == table->row_count,
	        "a table that is written reads back with all its rows");
	require(!table->cells || again.tables[0].column_count == table->column_count,
	        "a table that is written reads back with all its columns");
	book_free(&again);
	buffer_free(&text);
}

static void check_deck(const Table *table, Rng *rng)
{
	Deck deck;
	Error error = {0};
	bool is_open = deck_open(&deck, table, 0, &error);
	while (is_open && deck.left) {
		size_t left = deck.left;
		const Row *row = deck_draw(&deck, rng);
		require(deck.left == left - 1 && !deck_take(&deck, row), "a row is drawn only once");
	}
	deck_free(&deck);
}

static void try_rolling(const Book *book, const Table *table, Rng *rng)
{
	Error error = {0};
	check_chances(table, (int32_t)rng_below(rng, 5) - 2);
	if (dice_sides(table->die))
		check_deck(table, rng);
	if (!book_check_nesting(book, table, &error))
		show(&error);
	else if (dice_reach(table->die)->throws < MOST_THROWS)
		roll_rows(book, table, rng);
}

static void try_table(const Book *book, const Table *table, Span column, Rng *rng)
{
	Error error = {0};
	if (table->fault) {
		show(table->fault);
		return;
	}
	check_reads_back(book, table);
	if (table->cells && dice_sides(table->die)) {
		Buffer chart = {0};
		distribution_of_table(book, table, 0, ODDS_CHART, &chart, &error);
		buffer_free(&chart);
	}
	if (!table_needs_column(table))
		try_rolling(book, table, rng);
	if (table->column_count)
		column = table->columns[rng_below(rng, table->column_count)].column_name;
	if ((table = table_column(table, column, (int64_t)rng_below(rng, 5) - 2, &error)))
		try_rolling(book, table, rng);
	else
		show(&error);
}

/* Half the time, the file's first word is asked for as a column. */
static void try_as_pasted(Source source, Rng *rng)
{
	Book book = {0};
	Error error = {0};
	Span column = span_head(source.text, 0);
	while (column.length < source.text.length && is_letter(column.at[column.length]))
		column.length++;
	column.length *= rng_below(rng, 2);
	bool read = import_tables(&book, source, column, &error);
	if (!read)
		show(&error);
	for (size_t i = 0; read && i < book.table_count && i < TABLES_TRIED; i++)
		try_table(&book, &book.tables[rng_below(rng, book.table_count)], column, rng);
	book_free(&book);
}

static void look_up_each(const Rules *rules, uint64_t seed)
{
	static const char *const commands[] = {
		"bend north trail",       "ford",     "bridge other-known",
		"contact crossing field", "followup", "tactics both leader",
	};
	Trial *trial = trial_new((Span){0}, NULL, rules);
	trial->umpire.seed = seed;
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		trial_command(trial, span_of(commands[i]));
	trial_finish(trial);
}

/* One time in eight it is a walk, which needs no muster. */
static void play(const Rules *rules, Rng *rng)
{
	Position *position = position_new();
	Trial *trial = trial_new((Span){0}, position, rules);
	Setup setup = {.turns = rng_below(rng, 4) ? SHORT_DAY : 0};
	Error error = {0};
	trial->umpire.seed = rng_below(rng, UINT32_MAX);
	bool is_playable = !rng_below(rng, 8) || muster(&trial->umpire, setup, &error);
	if (is_playable)
		trial_play_on(trial);
	else
		show(&error);
	if (is_playable && !trial->prose.failed && !rng_below(rng, 4))
		draw_views((Source){"played", buffer_span(&trial->log)}, position, rules);
	trial_finish(trial);
	position_free(position);
}

static void try_as_house_rules(Source source, Rng *rng)
{
	Rules rules;
	Error error = {0};
	if (rules_load_files(&rules, &source, 1, &error) && phrases_check(&rules, &error)) {
		look_up_each(&rules, rng_below(rng, UINT32_MAX));
		play(&rules, rng);
	} else {
		show(&error);
	}
	rules_free(&rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const names[] = {"input", "input", "a.md", "a.org", "a.csv", "a.tsv"};
	Buffer storage = {0};
	Source source;
	Error error = {0};
	Span bytes = {(const char *)data, size};
	Rng rng = rng_seeded(hash_of(bytes));
	if (source_decode(&source, names[rng_below(&rng, COUNT_OF(names))], bytes, &storage, &error)) {
		try_as_pasted(source, &rng);
		if (is_own_format(source))
			try_as_house_rules(source, &rng);
	} else {
		show(&error);
	}
	buffer_free(&storage);
	return 0;
}
