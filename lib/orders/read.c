/*
 * A command is a run of sentences, each of some addressees and then some clauses. Nothing need mark
 * where one ends, so this file must tell a square that is a goal from one that is addressed, and a
 * number of turns from a brigade's. Where it cannot, it refuses; a ';' always ends a sentence.
 */
#include "orders/internal.h"

/* One sentence, as far as it has been read for one of its addressees. */
typedef struct {
	const Position *position;
	const Scenario *scenario;
	Span rest;
	bool is_to_fights;        /* a square is among the addressees */
	Span said[SUBJECT_COUNT]; /* the first word of the clause on each subject */
	int clauses;
	Error *error;
} Sentence;

typedef enum { GOES_ON, ENDS_HERE, IS_UNCLEAR } Boundary;

static Span next_word(Span words)
{
	return take_order_word(&words);
}

/* Whether the next word that means something is led up to by this filler, as in "to C2". */
static bool is_led_by(Span words, const char *filler)
{
	Span lead = span_head(words, (size_t)(next_word(words).at - words.at));
	while (lead.length && !is_letter(lead.at[lead.length - 1]))
		lead.length--;
	size_t length = strlen(filler);
	return lead.length >= length && span_is(span_from(lead, lead.length - length), filler);
}

/* ---- Addressees ---- */

/* "1/2", "2", "second", "all" */
static bool take_own_troops(Span *rest, const Scenario *scenario, Order *order)
{
	static const char *const names[][MAX_BRIGADES + 1] = {
		{"all", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"},
		{"everyone", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	     "ninth"},
	};
	Span after = *rest;
	take_order_words(&after, scenario_noun(scenario, NOUN_BRIGADE, 1));
	Span word = take_order_word(&after);
	UnitId id = {-1, 0};
	for (size_t i = 0; i < COUNT_OF(names) && id.brigade < 0; i++)
		id.brigade = words_find(&(Words)WORDS(names[i]), word);
	if (id.brigade < 0 && !unit_parse(word, &id) && !number_int(word, 1, MAX_TROOPS, &id.brigade))
		return false;
	order->brigade = id.brigade;
	order->unit = id.number;
	*rest = after;
	return true;
}

static bool take_location(Span *rest, Location *location)
{
	Span after = *rest;
	Location read;
	if (!location_parse(take_order_word(&after), &read) || !read.square)
		return false;
	*location = read;
	*rest = after;
	return true;
}

/* "enemy", "enemy C2", "patrol", "patrol-2", "force-1" */
static bool take_enemy(Span *rest, const Scenario *scenario, EnemyMeant *enemy)
{
	Span words = *rest;
	if (take_order_words(rest, span_of("enemy in")) || take_order_words(rest, span_of("enemy"))) {
		take_location(rest, &enemy->location);
		return enemy->addressed = true;
	}
	for (int i = -1; i < scenario->marker_count; i++) {
		Span kind = i < 0 ? span_of("force") : scenario->markers[i].name, after = words;
		if (take_order_words(&after, kind) && after.length < rest->length) {
			enemy->id.kind = kind;
			*rest = after;
		}
	}
	if (enemy->id.kind.length &&
	    number_int(next_word(*rest), 1, MAX_PIECE_NUMBER, &enemy->id.number))
		take_order_word(rest);
	return enemy->addressed = enemy->id.kind.length > 0;
}

/* "opening all-by-road": its name may have hyphens, and small words. */
static bool take_opening(Span *rest, Order *order)
{
	Span after = *rest;
	if (!take_order_words(&after, span_of("opening")))
		return false;
	while (after.length && !is_letter(after.at[0]))
		after = span_from(after, 1);
	size_t length = 0;
	while (length < after.length && !strchr(" \t,_", after.at[length]))
		length++;
	order->opening = span_head(after, length);
	*rest = span_from(after, length);
	return true;
}

static bool take_addressee(Span *rest, const Scenario *scenario, Order *order)
{
	Location location;
	*order = (Order){.to_general = take_order_words(rest, span_of("general"))};
	if (order->to_general)
		return true;
	if (!take_location(rest, &location))
		return take_own_troops(rest, scenario, order) || take_enemy(rest, scenario, &order->enemy);
	order->fight = location.square;
	return true;
}

/* ---- Named places ---- */

/* Takes the place as the goal if this spelling of it leaves fewer words than any so far. */
static void offer_place(Span words, Span name, Span spelling, Span *fewest_left, Goal *goal)
{
	if (take_order_words(&words, spelling) && words.length < fewest_left->length) {
		*goal = (Goal){.kind = GOAL_PLACE, .place = name};
		*fewest_left = words;
	}
}

/*
 * The longest name or title that fits, so that "mill" does not cut "mill pond" short. A title such
 * as "the ford" gives way to the order that has the same words.
 */
static bool take_named_place(Span *rest, const Scenario *scenario, Goal *goal)
{
	static const char *const edges[] = {"north-edge", "east-edge", "south-edge", "west-edge"};
	Span left = *rest, after_phrase = *rest;
	take_phrase(&after_phrase);
	Span after_title = after_phrase;
	for (int i = 0; i < scenario->place_count; i++)
		offer_place(*rest, scenario->places[i].name, scenario->places[i].title, &after_title, goal);
	if (after_title.length < after_phrase.length)
		left = after_title;
	for (int i = 0; i < scenario->place_count; i++)
		offer_place(*rest, scenario->places[i].name, scenario->places[i].name, &left, goal);
	for (size_t i = 0; i < COUNT_OF(edges); i++)
		offer_place(*rest, span_of(edges[i]), span_of(edges[i]), &left, goal);
	bool found = left.length < rest->length;
	*rest = left;
	return found;
}

/* ---- Where a sentence ends ---- */

static bool can_be_said_to_square(Subject subject)
{
	return subject == ABOUT_TACTIC || subject == ABOUT_STANCE || subject == ABOUT_FIRE ||
	       subject == ABOUT_HILL;
}

/* Whether the square itself could be given an order now. */
static bool can_be_addressed(const Position *position, Square square)
{
	return player_moves(position) || burning_bridge(position) == square ||
	       (has_enemy(position, square) && position->ground[square].units_here);
}

/* A square is a goal, unless what follows is for a fight: "D1 storm F2 bombard". */
static Boundary boundary_at_square(const Sentence *sentence, Square square, Span after)
{
	bool is_in_list = false;
	for (int i = 0; i < MOST_ORDERS && take_location(&after, &(Location){0}); i++)
		is_in_list = true;
	while (sentence->is_to_fights && !sentence->clauses &&
	       take_own_troops(&after, sentence->scenario, &(Order){0}))
		continue;
	const Phrase *phrase = take_phrase(&after);
	while (phrase && !can_be_said_to_square(phrase->subject))
		phrase = take_phrase(&after);
	if (!phrase || is_led_by(sentence->rest, "to"))
		return GOES_ON;
	if (sentence->is_to_fights || is_in_list || sentence->said[ABOUT_COURSE].length ||
	    sentence->said[phrase->subject].length)
		return ENDS_HERE;
	return sentence->clauses && can_be_addressed(sentence->position, square) ? IS_UNCLEAR : GOES_ON;
}

static Boundary boundary_before_clause(const Sentence *sentence)
{
	Span after = sentence->rest;
	Order order = {0};
	if (!next_word(after).length)
		return ENDS_HERE;
	if (take_named_place(&after, sentence->scenario, &order.goal))
		return GOES_ON;
	if (take_location(&after, &order.location))
		return boundary_at_square(sentence, order.location.square, after);
	/* On a tabletop "enemy" can be no goal, so it is he who is spoken of. */
	bool is_his = player_moves(sentence->position) && span_is(next_word(after), "enemy");
	if (!is_his && take_phrase(&after))
		return GOES_ON;
	return take_addressee(&after, sentence->scenario, &order) || take_opening(&after, &order)
	           ? ENDS_HERE
	           : GOES_ON;
}

/* After "hold", a bare number is of turns, unless an order for such a brigade could follow. */
static Boundary boundary_after_hold(const Sentence *sentence)
{
	Span after = sentence->rest;
	int number;
	if (!number_int(take_order_word(&after), 1, MAX_BRIGADES, &number) ||
	    !position_brigade(sentence->position, number) || is_led_by(sentence->rest, "for"))
		return GOES_ON;
	Span word = next_word(after);
	bool has_goal = take_named_place(&after, sentence->scenario, &(Goal){0});
	const Phrase *phrase = has_goal ? NULL : take_phrase(&after);
	if (!word.length || (!phrase && (span_is(word, "turn") || span_is(word, "turns"))))
		return GOES_ON;
	if (has_goal || (phrase && phrase->subject <= ABOUT_MARCHING) ||
	    (!phrase && take_location(&after, &(Location){0}) && !take_phrase(&after)))
		return ENDS_HERE;
	return IS_UNCLEAR;
}

static bool refuse_unclear(const Sentence *sentence, const char *meaning, const char *filler)
{
	Span word = next_word(sentence->rest);
	return fail_usage(sentence->error,
	                  "'%.*s' could be %s, or could begin another order; say '%s %.*s', or put a "
	                  "';' before it (in quotes, for the shell)",
	                  SPAN_ARG(word), meaning, filler, SPAN_ARG(word));
}

/* ---- Clauses ---- */

static void append_possible_orders(const Scenario *scenario, const Order *order, Error *error)
{
	if (order->to_general) {
		error_append(error, "a square, or 'with' and a number");
	} else if (order->enemy.addressed) {
		error_append(error, "a square, a place, hold or march; or on a tabletop at SQUARE, lost N, "
		                    "gains N or gone");
	} else if (order->unit) {
		error_append(error, "next or detach; or on a tabletop at SQUARE, formed, lost N, "
		                    "regained N, spent, rallied or a morale");
	} else {
		error_append(error, "%s", scenario->board.has_river ? "bridge, ford, " : "");
		for (int i = 0; i < scenario->objective_count; i++)
			if (is_about_a_place(&scenario->objectives[i]))
				error_append(error, "%.*s, ", SPAN_ARG(scenario->objectives[i].place));
		error_append(error, "a square, east, hold, march, cautious, next UNIT or a tactic");
	}
}

static bool refuse_word(Span word, const Scenario *scenario, const Order *order, Error *error)
{
	Nearest nearest = {.slip = word};
	const char *phrase;
	for (int i = 0; (phrase = order_phrase(i, true)); i++)
		if (strlen(phrase) > 1)
			nearest_offer(&nearest, span_of(phrase));
	for (int i = 0; i < scenario->place_count; i++)
		nearest_offer(&nearest, scenario->places[i].name);
	error_set(error, BAD_USAGE, "'%.*s' is not an order", SLIP_ARG(word));
	if (nearest_suggest(&nearest, error))
		return false;
	error_append(error, "; try ");
	append_possible_orders(scenario, order, error);
	return false;
}

static bool refuse_both(Span one, Span other, Error *error)
{
	return fail_usage(error, "'%.*s' and '%.*s' cannot both be obeyed; give one", SPAN_ARG(one),
	                  SPAN_ARG(other));
}

static bool read_clause(Sentence *sentence, Order *order)
{
	Span *rest = &sentence->rest, word = next_word(*rest);
	Subject subject = ABOUT_COURSE;
	if (!take_named_place(rest, sentence->scenario, &order->goal) &&
	    !take_location(rest, &order->location)) {
		const Phrase *phrase = take_phrase(rest);
		if (!phrase)
			return refuse_word(word, sentence->scenario, order, sentence->error);
		Boundary boundary =
			phrase->operand == MAYBE_TURNS ? boundary_after_hold(sentence) : GOES_ON;
		if (boundary == IS_UNCLEAR)
			return refuse_unclear(sentence, "a number of turns", "for");
		if (!read_phrase(phrase, boundary == GOES_ON ? rest : &(Span){0}, order, sentence->error))
			return false;
		subject = phrase->subject;
	}
	/* "go" and "march" may both be said, and mean no more than either. */
	if (sentence->said[subject].length && subject != ABOUT_MARCHING)
		return refuse_both(sentence->said[subject], word, sentence->error);
	sentence->said[subject] = word;
	sentence->clauses++;
	return true;
}

static bool read_clauses(Sentence *sentence, Order *order)
{
	const Span *said = sentence->said;
	for (Boundary boundary; (boundary = boundary_before_clause(sentence)) != ENDS_HERE;) {
		if (boundary == IS_UNCLEAR)
			return refuse_unclear(sentence, "a goal", "to");
		if (!read_clause(sentence, order))
			return false;
	}
	if (order->via && (order->step || order->hold))
		return refuse_both(said[ABOUT_COURSE], said[ABOUT_VIA], sentence->error);
	if (order->march && order->hold)
		return refuse_both(said[ABOUT_COURSE], said[ABOUT_MARCHING], sentence->error);
	order->march &= !said[ABOUT_COURSE].length && !order->via;
	if (!sentence->clauses) {
		error_set(sentence->error, BAD_USAGE, "say what to do: ");
		append_possible_orders(sentence->scenario, order, sentence->error);
	}
	return sentence->clauses;
}

/* ---- Sentences ---- */

static bool add_order(Orders *orders, Order order, Error *error)
{
	if (orders->count == MOST_ORDERS)
		return fail_usage(error, "over the limit of %d orders in one command; give them in several",
		                  MOST_ORDERS);
	orders->order[orders->count++] = order;
	return true;
}

/* "1-3" and "1/1 to 1/4" take in those between. */
static bool fill_range(Orders *orders, const Order *last, Error *error)
{
	Order order = orders->order[orders->count - 1];
	bool of_units = order.unit && last->unit && order.brigade == last->brigade;
	int *number = of_units ? &order.unit : &order.brigade;
	int end = of_units ? last->unit : last->brigade;
	if (!*number || *number >= end || end > MAX_BRIGADES ||
	    (!of_units && (order.unit || last->unit)))
		return fail_usage(error, "a range is of numbers that rise, as in 1-3 or 1/1-1/4; name any "
		                         "others one by one");
	while (++*number < end)
		if (!add_order(orders, order, error))
			return false;
	return true;
}

static bool refuse_addressee(const Scenario *scenario, Span word, Error *error)
{
	Nearest nearest = {.slip = word};
	fail_usage(error,
	           "begin with a %.*s's number, 'all' or a fight's square, not '%.*s', as in: 2 hold",
	           SPAN_ARG(scenario_noun(scenario, NOUN_BRIGADE, 1)), SLIP_ARG(word));
	for (int i = 0; i < scenario->marker_count; i++)
		nearest_offer(&nearest, scenario->markers[i].name);
	nearest_suggest(&nearest, error);
	return false;
}

/* Adds an empty order for each. */
static bool read_addressees(Sentence *sentence, Orders *orders)
{
	const Scenario *scenario = sentence->scenario;
	Error *error = sentence->error;
	const Order *first = &orders->order[orders->count];
	do {
		Span before = sentence->rest;
		Order order;
		if (!take_addressee(&sentence->rest, scenario, &order))
			return refuse_addressee(scenario, next_word(before), error);
		bool ends_range = first < &orders->order[orders->count] &&
		                  (before.at[0] == '-' || is_led_by(before, "to"));
		if ((ends_range && !fill_range(orders, &order, error)) || !add_order(orders, order, error))
			return false;
		if (order.enemy.addressed != first->enemy.addressed)
			return fail_usage(error, "speak of the enemy and of our own troops in separate orders, "
			                         "and name each of his pieces in full, as in: force-1 force-2");
		sentence->is_to_fights |= order.fight != NOWHERE;
	} while (next_word(sentence->rest).length && boundary_before_clause(sentence) == ENDS_HERE);
	return true;
}

static bool read_sentence(Span *words, const Position *position, Orders *orders, Error *error)
{
	Sentence start = {position, &position->scenario, *words, .error = error};
	Order opening = {0};
	int first = orders->count;
	if (take_order_words(words, span_of("carry on")))
		return true;
	if (take_opening(words, &opening))
		return opening.opening.length ? add_order(orders, opening, error)
		                              : fail_usage(error, "name one opening, as in: opening road");
	if (!read_addressees(&start, orders))
		return false;
	for (int i = first; i < orders->count; i++) {
		Sentence sentence = start;
		if (!read_clauses(&sentence, &orders->order[i]))
			return false;
		*words = sentence.rest;
	}
	return true;
}

/* A hyphen parts words, so a minus sign would be lost without a word. */
static bool check_no_minus(Span words, Error *error)
{
	for (Span word; (word = span_take_word(&words)).length;)
		if (word.length > 1 && word.at[0] == '-' && is_digit(word.at[1]))
			return fail_usage(error,
			                  "no number in an order is below zero; leave the minus out of '%.*s'",
			                  SLIP_ARG(word));
	return true;
}

bool orders_read(Span words, const Position *position, Orders *orders, Error *error)
{
	enum { MOST_BYTES = 4096 };
	orders->count = 0;
	if (words.length > MOST_BYTES)
		return fail_usage(error, "the orders are over the limit of %d bytes; give them in several",
		                  MOST_BYTES);
	if (!check_no_minus(words, error))
		return false;
	bool is_empty = true;
	do {
		Span part = span_take_until(&words, ';');
		for (; next_word(part).length || (is_empty && !words.length); is_empty = false)
			if (!read_sentence(&part, position, orders, error))
				return false;
	} while (words.length);
	return true;
}
