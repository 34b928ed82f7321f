#include "draw/buildings.h"

#include "table/table.h"

/* Where the sentence has these as whole words; or an empty span. */
static Span find_words(Span sentence, Span words)
{
	for (size_t at = 0; at + words.length <= sentence.length; at++) {
		size_t end = at + words.length;
		Span here = span_head(span_from(sentence, at), words.length);
		bool begins_word = !at || !is_letter(sentence.at[at - 1]);
		bool ends_word = end == sentence.length || !is_letter(sentence.at[end]);
		if (begins_word && ends_word && span_equal(here, words))
			return here;
	}
	return (Span){0};
}

/* The longest row wins: "a barn with half a roof" over "a barn". */
static Span building_in(Span sentence, const Table *table)
{
	Span longest = {0};
	for (size_t i = 0; table && i < table->row_count; i++) {
		Span found = find_words(sentence, table->rows[i].text);
		if (found.length > longest.length)
			longest = found;
	}
	return longest;
}

bool buildings_find(Source log, Source rules, Square square, Buildings *found, Error *error)
{
	Book book = {0};
	Replay replay = {0};
	Span sentences[MAX_BENDS] = {{0}};
	bool ok = book_read_builtin(&book, WITHOUT_PHRASES, error) &&
	          book_read(&book, rules, REPEATS_REPLACE, error) && (replay_begin(&replay, log), true);
	for (int before = 0; ok && replay_next(&replay, error);) {
		int bends = replay.position->ground[square].bend_count;
		if (bends > before)
			sentences[bends - 1] = replay.sentence;
		before = bends;
	}
	for (int i = 0; i < MAX_BENDS; i++)
		found->of_bend[i] = building_in(sentences[i], book_table(&book, span_of("building")));
	ok = ok && !replay.failed;
	replay_free(&replay);
	book_free(&book);
	return ok;
}
