#include "rules/rules.h"

#include <stdlib.h>

/* A slip in a table's name would otherwise leave the built-in one in force, and say nothing. */
static bool check_own_table(const Table *table, Error *error)
{
	if (words_find(&table_words, table->name) >= 0)
		return true;
	for (size_t i = 0; i < table->row_count; i++) {
		if (table->rows[i].effects.length) {
			error_set(error, BAD_INPUT,
			          "the game rolls no table '%.*s', so its effects would do nothing",
			          SPAN_ARG(span_head(table->name, 60)));
			words_suggest(&table_words, table->name, error);
			error_locate(error, table->origin, table->name.at);
			return false;
		}
	}
	return true;
}

static bool check_house_tables(const Book *book, Error *error)
{
	for (size_t i = 0; i < book->table_count; i++)
		if (!check_own_table(&book->tables[i], error))
			return false;
	return book_check_nesting(book, NULL, error);
}

bool rules_load(Rules *rules, const Source *house, int house_count, Repeats repeats, Error *error)
{
	Book *book = &rules->book;
	bool has_house_rules = false;
	*rules = (Rules){0};
	if (!book_read_builtin(book, WITHOUT_PHRASES, error))
		return false;
	for (int i = 0; i < house_count; i++) {
		has_house_rules |= house[i].text.length > 0;
		if (house[i].text.length && !book_read(book, house[i], repeats, error))
			return false;
	}
	if (has_house_rules && !check_house_tables(book, error))
		return false;

	for (size_t i = 0; i < book->setting_count; i++)
		if (!settings_read(&rules->set, &book->settings[i], error))
			return false;
	for (TableId id = 0; id < TABLE_COUNT; id++) {
		const Table *table = book_table(book, span_of(table_words.word[id]));
		if (!rule_table_load(&rules->tables[id], id, table, error))
			return false;
	}
	return true;
}

void rules_free(Rules *rules)
{
	for (TableId id = 0; id < TABLE_COUNT; id++)
		free(rules->tables[id].effects);
	book_free(&rules->book);
}

int rules_clock(const Rules *rules, int turn)
{
	return (rules->set.dawn + (turn - 1) * rules->set.turn_minutes) % MINUTES_A_DAY;
}
