#include "play.h"

typedef struct {
	Span start;
	Buffer *out;
	int count;
} Search;

static bool is_listed(Span list, Span word)
{
	while (list.length)
		if (span_equal(span_take_word(&list), word))
			return true;
	return false;
}

static void offer_words(Search *search, Span phrase)
{
	for (Span word; (word = span_take_word(&phrase)).length;) {
		if (word.length < 2 || !span_equal(span_head(word, search->start.length), search->start) ||
		    is_listed(buffer_span(search->out), word))
			continue;
		buffer_printf(search->out, "%.*s ", SPAN_ARG(word));
		search->count++;
	}
}

int complete_word(OpenGame *game, bool is_first_word, Span start, Buffer *out)
{
	const Rules *rules = &game->rules;
	const Scenario *scenario = &game_position(game)->scenario;
	Search search = {start, out, 0};
	for (int i = 0; is_first_word && command_verb(i); i++)
		offer_words(&search, span_of(command_verb(i)));
	if (is_first_word)
		offer_words(&search, span_of(rules->opening_count ? "all opening" : "all"));
	if (search.count)
		return search.count;
	/* The later words of a phrase are completed, but not suggested. */
	const char *phrase;
	for (int i = 0; (phrase = order_phrase(i, is_tabletop(game))); i++)
		offer_words(&search, span_head(span_of(phrase), strcspn(phrase, start.length ? "" : " ")));
	for (int i = 0; i < scenario->place_count; i++)
		offer_words(&search, scenario->places[i].name);
	for (int i = 0; i < rules->opening_count && !game_position(game)->turn; i++)
		offer_words(&search, rules->openings[i].name);
	return search.count;
}

Span common_start(Span words)
{
	Span common = span_take_word(&words);
	for (Span word; (word = span_take_word(&words)).length;)
		while (!span_equal(common, span_head(word, common.length)))
			common.length--;
	return common;
}

static bool is_verb(Span word)
{
	for (int i = 0; command_verb(i); i++)
		if (span_is(word, command_verb(i)))
			return true;
	return false;
}

static bool is_order_word(OpenGame *game, Span word)
{
	Buffer found = {0};
	complete_word(game, false, word, &found);
	bool is_whole = is_listed(buffer_span(&found), word);
	buffer_free(&found);
	return is_whole;
}

/* What follows a command is its own affair: a remark, say, or some dice. */
bool complete_line(OpenGame *game, Span line, Buffer *out, Error *error)
{
	Buffer found = {0};
	bool is_first = true, is_clear = true;
	for (Span word; is_clear && (word = span_take_word(&line)).length; is_first = false) {
		/* "by" is a word in an order, and not the start of "bypass". */
		bool is_whole = word.length < 2 || is_order_filler(word) || is_order_word(game, word);
		found.length = 0;
		if (!is_whole && complete_word(game, is_first, word, &found)) {
			Span words = span_trim(buffer_span(&found));
			is_clear = is_listed(words, common_start(words)) ||
			           fail(error, "'%.*s' could be any of: %.*s", SPAN_ARG(word), SPAN_ARG(words));
			word = common_start(words);
		}
		buffer_printf(out, "%s%.*s", is_first ? "" : " ", SPAN_ARG(word));
		if (is_first && is_verb(word) && !span_is(word, "order")) {
			buffer_add(out, line);
			break;
		}
	}
	buffer_free(&found);
	return is_clear;
}
