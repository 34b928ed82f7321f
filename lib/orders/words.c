/* The table of what an order can say. Reading and writing both go by it. */
#include "orders/internal.h"

#define SETS(name, to) \
	.member = offsetof(Order, name), .member_size = sizeof(((Order *)0)->name), .value = (to)
#define TAKES(what, name, hint) \
	.operand = (what), .operand_member = offsetof(Order, name), \
	.operand_size = sizeof(((Order *)0)->name), .help = (hint)

/* In the order in which they are written. A number of turns is last, lest it seem a brigade's. */
/* clang-format off */
static const Phrase phrases[] = {
	{{"detach"}, ABOUT_DETACHING, SETS(detach, true)},
	{{"scout"}, ABOUT_SCOUTING, SETS(scout, true)},
	{{"road", "enter road", "enter at road", "entry road"}, ABOUT_ENTRY, SETS(by_road, true)},
	{{"north trail"}, ABOUT_ENTRY, SETS(by_trail, NORTH)},
	{{"south trail"}, ABOUT_ENTRY, SETS(by_trail, SOUTH)},
	{{"enter", "entry", "enter at", "entry at"}, ABOUT_ENTRY,
	 TAKES(A_SQUARE, entry, "say where to enter, as in: enter A4")},
	{{"next"}, ABOUT_NEXT,
	 TAKES(A_UNIT, next, "say which unit of one brigade comes next, as in: 1 next 1/bty")},

	{{"cautious", "cautiously"}, ABOUT_PACE, SETS(pace, PACE_CAUTIOUS)},
	{{"normal", "quick"}, ABOUT_PACE, SETS(pace, PACE_NORMAL)},

	{{"skirmish"}, ABOUT_TACTIC, SETS(tactic, SKIRMISH)},
	{{"attack en echelon", "echelon"}, ABOUT_TACTIC, SETS(tactic, ATTACK_EN_ECHELON)},
	{{"stand fast"}, ABOUT_TACTIC, SETS(tactic, STAND_FAST)},
	{{"withdraw", "retreat", "fall back"}, ABOUT_TACTIC, SETS(tactic, WITHDRAW)},
	{{"frontal assault", "assault", "charge"}, ABOUT_TACTIC, SETS(tactic, FRONTAL_ASSAULT)},
	{{"commit reserve"}, ABOUT_TACTIC, SETS(tactic, COMMIT_RESERVE)},
	{{"turn flank"}, ABOUT_TACTIC, SETS(tactic, TURN_FLANK)},
	{{"refuse flank"}, ABOUT_TACTIC, SETS(tactic, REFUSE_FLANK)},
	{{"engage"}, ABOUT_STANCE, SETS(stance, ENGAGE)},
	{{"storm"}, ABOUT_STANCE, SETS(stance, STORM)},
	{{"bombard"}, ABOUT_STANCE, SETS(stance, BOMBARD)},
	{{"outflank"}, ABOUT_STANCE, SETS(stance, OUTFLANK)},
	{{"bypass"}, ABOUT_STANCE, SETS(stance, BYPASS)},
	{{"rush"}, ABOUT_FIRE, SETS(fire, RUSH_FIRE)},
	{{"burn", "let it burn"}, ABOUT_FIRE, SETS(fire, LEAVE_FIRE)},

	{{"march", "resume", "advance", "go"}, ABOUT_MARCHING, SETS(march, true)},
	{{"seize", "seized", "seize hill", "seize this hill", "seized hill"}, ABOUT_HILL, DOES_EITHER,
	 SETS(seize, true)},
	{{"close up"}, ABOUT_COLUMN, SETS(close_up, true)},

	{{"lost", "loses"}, ABOUT_STRENGTH, REPORTS_NEWS,
	 TAKES(A_STRENGTH, lost, "say which unit has lost how many, as in: 1/2 lost 1")},
	{{"regained", "regains", "gained", "gains"}, ABOUT_STRENGTH, REPORTS_NEWS,
	 TAKES(SOME_TROOPS, gained, "say which unit has regained how many, as in: 1/2 regained 1")},
	{{"green"}, ABOUT_MORALE, REPORTS_NEWS, SETS(morale, GREEN)},
	{{"seasoned"}, ABOUT_MORALE, REPORTS_NEWS, SETS(morale, SEASONED)},
	{{"veteran"}, ABOUT_MORALE, REPORTS_NEWS, SETS(morale, VETERAN)},
	{{"spent"}, ABOUT_FITNESS, REPORTS_NEWS, SETS(fitness, SPENT)},
	{{"rallied"}, ABOUT_FITNESS, REPORTS_NEWS, SETS(fitness, RALLIED)},
	{{"at"}, ABOUT_COURSE, REPORTS_NEWS,
	 TAKES(A_LOCATION, stands_at, "say where it stands, as in: 1/2 at C2")},
	{{"formed"}, ABOUT_COURSE, REPORTS_NEWS, SETS(stands_at.presence, FORMED)},
	{{"ahead"}, ABOUT_COURSE, REPORTS_NEWS, SETS(ahead, true)},
	{{"gone"}, ABOUT_COURSE, REPORTS_NEWS, SETS(gone, true)},

	{{"east", "e"}, ABOUT_COURSE, DOES_EITHER, SETS(step, EAST)},
	{{"south", "s"}, ABOUT_COURSE, DOES_EITHER, SETS(step, SOUTH)},
	{{"north", "n"}, ABOUT_COURSE, DOES_EITHER, SETS(step, NORTH)},
	{{"west", "w"}, ABOUT_COURSE, DOES_EITHER, SETS(step, WEST)},
	{{"bridge"}, ABOUT_COURSE, SETS(goal.kind, GOAL_BRIDGE)},
	{{"north ford"}, ABOUT_COURSE, SETS(goal.kind, GOAL_NORTH_FORD)},
	{{"south ford"}, ABOUT_COURSE, SETS(goal.kind, GOAL_SOUTH_FORD)},
	{{"ford"}, ABOUT_COURSE, SETS(any_ford, true)},
	{{"other crossing"}, ABOUT_COURSE, SETS(other_crossing, true)},
	{{"rejoin"}, ABOUT_COURSE, SETS(rejoin, true)},
	{{"with", "join", "ride with"}, ABOUT_COURSE,
	 TAKES(A_BRIGADE, with, "say whom to ride with, as in: general with 2")},
	{{"exit"}, ABOUT_COURSE, SETS(goal.kind, GOAL_EXIT)},
	{{"enemy", "seek enemy"}, ABOUT_COURSE, SETS(goal.kind, GOAL_ENEMY)},
	{{"escort"}, ABOUT_COURSE, SETS(goal.kind, GOAL_ESCORT),
	 TAKES(A_BRIGADE, goal.brigade, "say whom to stay with, as in: 1 escort 2")},
	{{"via", "way of", "through"}, ABOUT_VIA,
	 TAKES(A_SQUARE, via, "say which square to go by, as in: 1 via C3")},
	{{"hold", "halt", "stop", "wait"}, ABOUT_COURSE, SETS(hold, true),
	 TAKES(MAYBE_TURNS, hold_turns, "hold takes from 1 to 9999 turns, or no number at all")},
};
/* clang-format on */

_Static_assert(MAX_TURNS == 9999, "the help for hold gives the limit");

const char *order_phrase(int index, bool with_news)
{
	if (index >= (int)COUNT_OF(phrases) * MOST_SYNONYMS)
		return NULL;
	const Phrase *phrase = &phrases[index / MOST_SYNONYMS];
	const char *words = phrase->words[index % MOST_SYNONYMS];
	return words && (phrase->mood != REPORTS_NEWS || with_news) ? words : "";
}

bool is_order_filler(Span word)
{
	static const char *const fillers[] = {"the",     "to",   "for",    "by",   "and",  "on",
	                                      "brigade", "make", "take",   "goal", "pace", "step",
	                                      "tactic",  "send", "morale", "is"};
	return words_find(&(Words)WORDS(fillers), word) >= 0;
}

static bool separates(char c)
{
	return is_blank(c) || c == '-' || c == '_' || c == ',';
}

Span take_order_word(Span *rest)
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

bool take_order_words(Span *rest, Span wanted)
{
	Span after = *rest;
	Span word = take_order_word(&wanted);
	if (!word.length)
		return false;
	for (; word.length; word = take_order_word(&wanted))
		if (!span_equal(word, take_order_word(&after)))
			return false;
	*rest = after;
	return true;
}

const Phrase *take_phrase(Span *rest)
{
	const Phrase *longest = NULL;
	Span words = *rest, first = take_order_word(&(Span){words.at, words.length});
	for (const Phrase *phrase = phrases; first.length && phrase < phrases + COUNT_OF(phrases);
	     phrase++) {
		for (int i = 0; i < MOST_SYNONYMS && phrase->words[i]; i++) {
			Span after = words;
			if (is_same_letter(first.at[0], phrase->words[i][0]) &&
			    span_equal(first, span_head(span_of(phrase->words[i]), first.length)) &&
			    take_order_words(&after, span_of(phrase->words[i])) &&
			    after.length < rest->length) {
				longest = phrase;
				*rest = after;
			}
		}
	}
	return longest;
}

bool is_order_phrase(Span words)
{
	return take_phrase(&words) && !words.length;
}

/* "next 1/bty", "next bty", "next 3"; or nothing more, after "1/bty next". */
static bool read_unit(Span *rest, const Order *order, UnitId *unit)
{
	*unit = (UnitId){order->brigade, order->unit ? order->unit : BTY_NUMBER};
	if (order->unit || !order->brigade)
		return order->unit;
	Span word = take_order_word(rest);
	return unit_parse(word, unit) || span_is(word, "bty") || span_is(word, "battery") ||
	       number_int(word, 1, MAX_UNIT_DIGIT, &unit->number);
}

static bool read_strength(Span *rest, const Order *order, int *count)
{
	return (order->unit || order->enemy.addressed) &&
	       number_int(take_order_word(rest), 1, MAX_TROOPS, count);
}

/* "3", "1 gun", "2 cavalry" */
static bool read_troops(Span *rest, const Order *order, Troops *troops)
{
	int count;
	if (!read_strength(rest, order, &count))
		return false;
	if (take_order_words(rest, span_of("guns")) || take_order_words(rest, span_of("gun")))
		troops->guns = count;
	else if (take_order_words(rest, span_of("cavalry")))
		troops->cavalry = count;
	else
		troops->infantry = count;
	return true;
}

/* Nothing, "3" or "for 3 turns". */
static bool read_turns(Span *rest, int *turns)
{
	Span after = *rest, word = take_order_word(&after);
	if (!number_unsigned(word, &(uint64_t){0}))
		return true;
	*rest = after;
	if (!take_phrase(&after) && !take_order_words(rest, span_of("turns")))
		take_order_words(rest, span_of("turn"));
	return number_int(word, 1, MAX_TURNS, turns);
}

static bool read_operand(Operand operand, Span *rest, const Order *order, void *member)
{
	switch (operand) {
	case A_SQUARE:
		return square_parse(take_order_word(rest), member);
	case A_LOCATION:
		return location_parse(take_order_word(rest), member);
	case A_BRIGADE:
		return number_int(take_order_word(rest), 1, MAX_BRIGADES, member);
	case A_UNIT:
		return read_unit(rest, order, member);
	case A_STRENGTH:
		return read_strength(rest, order, member);
	case SOME_TROOPS:
		return read_troops(rest, order, member);
	case MAYBE_TURNS:
		return read_turns(rest, member);
	default:
		return true;
	}
}

bool read_phrase(const Phrase *phrase, Span *rest, Order *order, Error *error)
{
	void *member = (char *)order + phrase->member;
	if (phrase->member_size == sizeof(bool))
		*(bool *)member = phrase->value;
	else if (phrase->member_size)
		*(int *)member = phrase->value;
	return read_operand(phrase->operand, rest, order, (char *)order + phrase->operand_member) ||
	       fail_usage(error, "%s", phrase->help);
}

/* Whether the order says what the phrase does. */
static bool says(const Order *order, const Phrase *phrase)
{
	const void *member = (const char *)order + phrase->member;
	if (phrase->member_size == sizeof(bool))
		return *(const bool *)member;
	if (phrase->member_size)
		return *(const int *)member == phrase->value;
	static const Order nothing; /* no operand has padding, so they can be compared as bytes */
	return memcmp((const char *)order + phrase->operand_member, &nothing, phrase->operand_size) !=
	       0;
}

bool order_has_word_that(const Order *order, Mood mood)
{
	for (const Phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases); phrase++)
		if (phrase->mood == mood && says(order, phrase))
			return true;
	return mood == DOES_EITHER ? order->location.presence : mood == COMMANDS && order->goal.kind;
}

static void write_addressee(const Order *order, Buffer *out)
{
	const PieceId *piece = &order->enemy.id;
	if (order->opening.length)
		buffer_printf(out, "opening %.*s", SPAN_ARG(order->opening));
	else if (order->to_general)
		buffer_puts(out, "general");
	else if (piece->number)
		buffer_printf(out, "%.*s-%d", SPAN_ARG(piece->kind), piece->number);
	else if (order->fight)
		buffer_puts(out, square_label(order->fight).text);
	else if (order->brigade)
		buffer_printf(out, "%d", order->brigade);
	else
		buffer_puts(out, "all");
}

/* The goals that have no phrase: a square, and a named place. */
static void write_destination(const Order *order, Buffer *out)
{
	if (order->location.presence)
		buffer_printf(out, " %s", location_label(order->location).text);
	else if (order->goal.kind == GOAL_SQUARE)
		buffer_printf(out, " %s", square_label(order->goal.square).text);
	else if (order->goal.kind == GOAL_PLACE)
		buffer_printf(out, " %.*s", SPAN_ARG(order->goal.place));
}

void order_write(const Order *order, Buffer *out)
{
	write_addressee(order, out);
	for (const Phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases); phrase++) {
		if (phrase->subject == ABOUT_VIA)
			write_destination(order, out);
		if (!says(order, phrase))
			continue;
		buffer_putc(out, ' ');
		buffer_add_joined(out, span_of(phrase->words[0]), '-', '-');
		const int *operand = (const void *)((const char *)order + phrase->operand_member);
		if (phrase->operand == A_SQUARE)
			buffer_printf(out, " %s", square_label(*operand).text);
		else if (phrase->operand && *operand)
			buffer_printf(out, " %d", *operand);
	}
}
