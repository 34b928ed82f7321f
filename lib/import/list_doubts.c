#include "import/doubts.h"

#include "import/runs.h"
#include "import/weights.h"
#include "text/text.h"

#define EQUAL_CHANCES "each row is as likely as the next"
#define GIVE_KEYS "give the rows keys, as in '1-3 Fog', or percentages that add up to 100"

enum { LONG_ROW = 50 };

static Span first_word(Span text)
{
	while (text.length && !is_word_character(text.at[0]))
		text = span_from(text, 1);
	size_t end = 0;
	while (end < text.length && is_word_character(text.at[end]))
		end++;
	return span_head(text, end);
}

static Span last_word(Span text)
{
	while (text.length && !is_word_character(last_of(text)))
		text.length--;
	size_t start = text.length;
	while (start && is_word_character(text.at[start - 1]))
		start--;
	return span_from(text, start);
}

static bool says_how_often(const Row *row)
{
	static const char *const words[] = {"common",     "uncommon",  "rare",   "frequent", "likely",
	                                    "unlikely",   "often",     "seldom", "rarely",   "usual",
	                                    "occasional", "sometimes", "scarce"};
	for (Span rest = row->text; rest.length;) {
		Span cell = span_take_until(&rest, '|');
		if (words_find(&(Words)WORDS(words), first_word(cell)) >= 0 ||
		    words_find(&(Words)WORDS(words), last_word(cell)) >= 0 || span_starts(cell, "very "))
			return true;
	}
	return false;
}

static bool has_percentage(const Row *row)
{
	Percentage found;
	return split_percentage(row->text, &found);
}

static bool mentions_percentage(const Row *row)
{
	Percentage found;
	return percentage_find(row->text, &found);
}

/* The 3 of "3x Fog", "Fog x3", "Fog (3)", "Fog: 3" or "Fog 3"; or -1. */
static int weight_of(const Row *row)
{
	int weight;
	Span first = first_word(row->text), last = last_word(row->text);
	if (last_of(first) == 'x' && number_int(span_head(first, first.length - 1), 0, 999, &weight))
		return weight;
	if (last.length == row->text.length)
		return -1;
	return number_int(span_from(last, span_starts(last, "x")), 0, 999, &weight) ? weight : -1;
}

/* Numbers that rise all the way are likelier to be names, as in "Regiment 1". */
static bool has_weights(const Table *table)
{
	bool all_rise = true;
	for (size_t i = table->row_count > FEW_ROWS; i < table->row_count; i++) {
		if (weight_of(&table->rows[i]) < 0)
			return false;
		all_rise &= !i || weight_of(&table->rows[i]) > weight_of(&table->rows[i - 1]);
	}
	return !all_rise;
}

static bool is_only_numbers(const Row *row)
{
	size_t numbers = 0;
	for (size_t i = 0; i < row->text.length; i++) {
		if (!strchr("0123456789.%,;| \t", row->text.at[i]))
			return false;
		numbers += is_digit(row->text.at[i]) && (!i || strchr(",;| \t", row->text.at[i - 1]));
	}
	return numbers > (memchr(row->text.at, ',', row->text.length) ? 1 : 2);
}

/* Whether a sentence runs on into it from the long row before. */
static bool continues_sentence(const Row *row)
{
	return row[-1].text.length > LONG_ROW && !strchr(".!?", last_of(row[-1].text)) &&
	       row->text.at[0] >= 'a' && row->text.at[0] <= 'z';
}

static bool has_several_parts(Span text)
{
	size_t stops = 0;
	for (size_t i = 0; i < text.length; i++)
		stops += strchr(".!?,;|", text.at[i]) != NULL;
	return stops > 1;
}

static size_t count_rows(const Table *table, bool (*test)(const Row *), const Row **first)
{
	size_t count = 0;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
		if (test(row) && !count++)
			*first = row;
	return count;
}

/* "text: Empty road" */
static bool is_setting(const Row *row)
{
	Span word = first_word(row->text);
	return word.at == row->text.at && is_letter(word.at[0]) && !is_capital(word.at[0]) &&
	       span_starts(span_from(row->text, word.length), ":");
}

static bool holds_run(const Row *row)
{
	return run_find(row->text) != NULL;
}

/* "Hold 1-2 Fire 4-6" */
static bool holds_ranges(const Row *row)
{
	size_t ranges = 0;
	Keys keys;
	for (Span rest = row->text; rest.length;)
		ranges += keys_fill(span_take_word(&rest), &keys) && is_range(&keys);
	return ranges > 1;
}

static bool percentages_add_up(const Table *table)
{
	int64_t sum = 0;
	Percentage found;
	for (size_t i = 0; i < table->row_count; i++)
		sum += percentage_find(table->rows[i].text, &found) ? found.chance : 0;
	return table->row_count > 1 && sum == ALL_CHANCES;
}

/* Whether the rows close with ranges that count on from 1: "Fog until turn 1-2". */
static bool ranges_follow_on(const Table *table)
{
	Key last = {0};
	size_t ranges = 0;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		Keys keys;
		Span closing = {0};
		for (Span rest = row->text; span_trim(rest).length;)
			closing = span_take_word(&rest);
		if (!keys_fill(closing, &keys) || !key_follows(last, keys.key[0]))
			return false;
		ranges += is_range(&keys);
		last = keys.key[keys.count - 1];
	}
	return table->row_count > 1 && ranges;
}

static bool is_sentence(const Row *row)
{
	return strchr(".!?", last_of(row->text)) != NULL;
}

static bool has_several_sentences(const Row *row)
{
	for (size_t i = 2; i + 1 < row->text.length; i++)
		if (row->text.at[i - 1] == '.' && row->text.at[i] == ' ' && is_capital(row->text.at[i + 1]))
			return is_sentence(row);
	return false;
}

/* Most rows have several sentences, and stand apart or are very long. */
static bool has_paragraphs(const Table *table)
{
	size_t paragraphs = 0;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		const Row *later = row == table->rows ? row + 1 : row;
		bool stands_apart = later->origin.line > later[-1].origin.line + 1;
		paragraphs +=
			has_several_sentences(row) && (stands_apart || row->text.length > 3 * (size_t)LONG_ROW);
	}
	return 2 * paragraphs >= table->row_count;
}

/* Paragraphs, sentences under a title, or a paragraph alone, under a title or wrapped. */
static const Row *find_prose(const Table *table)
{
	const Row *rows = table->rows, *last = rows + table->row_count - 1, *found = NULL;
	bool is_titled = rows->text.length < LONG_ROW && !strchr(".!?", last_of(rows->text));
	if (last == rows)
		return has_several_parts(rows->text) || rows->text.length > LONG_ROW ? rows : NULL;
	if (table->row_count <= FEW_ROWS &&
	    last->text.length > (is_titled ? 1 : 3) * (size_t)LONG_ROW &&
	    (strchr(".!?", last_of(last->text)) || has_several_parts(last->text)))
		return last;
	if (has_paragraphs(table) || (is_titled && table->row_count >= FEW_ROWS &&
	                              count_rows(table, is_sentence, &found) + 1 == table->row_count))
		return rows;
	size_t run_on = 0;
	for (const Row *row = rows + 1; row <= last; row++)
		if (continues_sentence(row) && !run_on++)
			found = row;
	return 4 * run_on >= table->row_count && is_capital(rows->text.at[0]) ? found : NULL;
}

void doubt_list(Importer *importer, const Table *table)
{
	const Row *row = table->rows;
	size_t half = table->row_count / 2;
	if (percentages_add_up(table) && count_rows(table, mentions_percentage, &row) > half)
		importer_doubt(
			importer, row->origin,
			"the percentages add up to 100 but are only text, so " EQUAL_CHANCES
			"; if they are chances, put each at the start of its row, with a different result each");
	else if (count_rows(table, has_percentage, &row) > half)
		importer_doubt(
			importer, row->origin,
			"the percentages are only text, so " EQUAL_CHANCES
			"; if they are chances, make them add up to 100, with a different result each");
	else if (ranges_follow_on(table))
		importer_doubt(importer, row->origin,
		               "the ranges that close these rows are only text, so " EQUAL_CHANCES
		               "; if they are the die's, put each first, as in '1-3 Fog'");
	else if (count_rows(table, says_how_often, &row) > half && half)
		importer_doubt(importer, row->origin,
		               "words such as common and rare are only text, so " EQUAL_CHANCES
		               "; to weigh them, " GIVE_KEYS);
	else if (has_weights(table) || count_rows(table, is_only_numbers, &row) == 1)
		importer_doubt(importer, row->origin,
		               "these numbers are only text, so " EQUAL_CHANCES
		               "; if they are weights, " GIVE_KEYS);
	else if (count_rows(table, is_setting, &row) > half && half)
		importer_doubt(importer, row->origin,
		               "this looks like YAML, but is read as a list; export the table as CSV");
	else if ((table->row_count == 1 && holds_ranges(row)) ||
	         (table->row_count <= 2 * (size_t)FEW_ROWS && count_rows(table, holds_run, &row)))
		importer_doubt(importer, row->origin,
		               "this line is read as one row of a list; if it is a table, put each of its "
		               "rows on a line of its own");
	else if (!has_bullet(span_trim(table->rows->origin.text)) && !table->column_count &&
	         (row = find_prose(table)))
		importer_doubt(importer, row->origin,
		               "this looks like prose, but is read as a list with a row for each line; put "
		               "one result on each line, and '#' before a title");
}
