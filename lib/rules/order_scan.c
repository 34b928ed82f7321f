#include "rules/order_scan.h"

#include "text/text.h"

static const char *const filler_list[] = {"the",     "to",   "for",    "by",   "and",  "on",
                                          "brigade", "make", "take",   "goal", "pace", "step",
                                          "tactic",  "send", "morale", "is"};
static const Words fillers = WORDS(filler_list);

bool is_order_filler(Span word)
{
	return words_find(&fillers, word) >= 0;
}

static bool separates(char c)
{
	return is_blank(c) || c == '-' || c == '_' || c == ',';
}

Span take_word(Span *rest)
{
	Span word;
	do {
		while (rest->length && separates(rest->at[0]))
			*rest = span_from(*rest, 1);
		size_t length = 0;
		while (length < rest->length && !separates(rest->at[length]))
			length++;
		word = span_head(*rest, length);
		*rest = span_from(*rest, length);
	} while (is_order_filler(word));
	return word;
}

bool take_words(Span *rest, Span wanted)
{
	Span after = *rest;
	Span word = take_word(&wanted);
	if (!word.length)
		return false;
	for (; word.length; word = take_word(&wanted))
		if (!span_equal(word, take_word(&after)))
			return false;
	*rest = after;
	return true;
}

static bool read_own_troops(Span word, Order *order)
{
	static const char *const ordinals[][MAX_BRIGADES + 1] = {
		{"all", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"},
		{"everyone", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	     "ninth"},
	};
	UnitId unit;
	if (unit_parse(word, &unit)) {
		order->brigade = unit.brigade;
		order->unit = unit.number;
		return true;
	}
	for (size_t i = 0; i < COUNT_OF(ordinals); i++) {
		int number = words_find(&(Words)WORDS(ordinals[i]), word);
		if (number >= 0) {
			order->brigade = number;
			return true;
		}
	}
	return number_int(word, 1, MAX_TROOPS, &order->brigade);
}

bool take_own_troops(Span *rest, const Scenario *scenario, Order *order)
{
	Span after = *rest;
	take_words(&after, scenario_noun(scenario, NOUN_BRIGADE, 1));
	if (!read_own_troops(take_word(&after), order))
		return false;
	*rest = after;
	return true;
}

static bool take_place(Span *rest, Location *location)
{
	Span after = *rest;
	Location read;
	if (!location_parse(take_word(&after), &read) || !read.square)
		return false;
	*location = read;
	*rest = after;
	return true;
}

/* "enemy", "enemy C2", "patrol", "patrol-2", "force-1" */
static bool take_enemy(Span *rest, const Scenario *scenario, EnemyMeant *enemy)
{
	Span shortest_rest = *rest;
	if (take_words(rest, span_of("enemy"))) {
		Span after = *rest;
		if (take_words(&after, span_of("in")))
			*rest = after;
		take_place(rest, &enemy->location);
		return enemy->addressed = true;
	}
	for (int i = -1; i < scenario->marker_count; i++) {
		Span kind = i < 0 ? span_of("force") : scenario->markers[i].name, after = *rest;
		if (take_words(&after, kind) && after.length < shortest_rest.length) {
			enemy->id.kind = kind;
			shortest_rest = after;
		}
	}
	*rest = shortest_rest;
	if (enemy->id.kind.length &&
	    number_int(take_word(&shortest_rest), 1, MAX_PIECE_NUMBER, &enemy->id.number))
		*rest = shortest_rest;
	return enemy->addressed = enemy->id.kind.length > 0;
}

bool read_addressee(Span *rest, const Scenario *scenario, Order *order, Error *error)
{
	Location location;
	if (take_place(rest, &location)) {
		order->fight = location.square;
		return true;
	}
	if (take_own_troops(rest, scenario, order) || take_enemy(rest, scenario, &order->enemy))
		return true;
	Span word = span_head(take_word(rest), 60);
	return fail_usage(
		error, "begin with a %.*s's number, 'all' or a fight's square, not '%.*s', as in: 2 hold",
		SPAN_ARG(scenario_noun(scenario, NOUN_BRIGADE, 1)), SPAN_ARG(word));
}
