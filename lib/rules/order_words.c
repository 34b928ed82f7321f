/* Reading an order from the words in which a player would say it. */
#include "rules/order.h"

#include "rules/order_scan.h"
#include "text/text.h"

/* An order says at most one thing on each subject. */
typedef enum {
	FILLER,
	COURSE,
	VIA,
	PACE,
	TACTIC,
	STANCE,
	FIRE,
	NEXT,
	ENTRY,
	STANDS_AT,
	LOSS,
	MORALE,
	FITNESS,
	SUBJECT_COUNT
} Subject;

typedef enum {
	SAY_GOAL,
	SAY_FORD,
	SAY_STEP,
	SAY_HOLD,
	SAY_MARCH,
	SAY_VIA,
	SAY_ESCORT,
	SAY_SEIZE,
	SAY_CLOSE_UP,
	SAY_STANCE,
	SAY_FIRE,
	SAY_PACE,
	SAY_TACTIC,
	SAY_NEXT,
	SAY_ENTER,
	SAY_ROAD,
	SAY_TRAIL,
	SAY_AT, /* this and the rest are for a tabletop */
	SAY_FORMED,
	SAY_AHEAD,
	SAY_GONE,
	SAY_LOST,
	SAY_GAINED,
	SAY_MORALE,
	SAY_FITNESS
} Meaning;

/* Where one phrase begins another, the longer comes first. A hyphen may stand for a blank. */
static const struct Phrase {
	const char *words;
	Subject subject;
	Meaning meaning;
	int detail;
} phrases[] = {
	{"north ford", COURSE, SAY_GOAL, GOAL_NORTH_FORD},
	{"south ford", COURSE, SAY_GOAL, GOAL_SOUTH_FORD},
	{"north trail", ENTRY, SAY_TRAIL, NORTH},
	{"south trail", ENTRY, SAY_TRAIL, SOUTH},
	{"bridge", COURSE, SAY_GOAL, GOAL_BRIDGE},
	{"exit", COURSE, SAY_GOAL, GOAL_EXIT},
	{"seek enemy", COURSE, SAY_GOAL, GOAL_ENEMY},
	{"enemy", COURSE, SAY_GOAL, GOAL_ENEMY},
	{"escort", COURSE, SAY_ESCORT, 0},
	{"via", VIA, SAY_VIA, 0},
	{"way of", VIA, SAY_VIA, 0},
	{"through", VIA, SAY_VIA, 0},
	{"seize this hill", FILLER, SAY_SEIZE, 0},
	{"seize hill", FILLER, SAY_SEIZE, 0},
	{"seize", FILLER, SAY_SEIZE, 0},
	{"seized hill", FILLER, SAY_SEIZE, 0},
	{"seized", FILLER, SAY_SEIZE, 0},
	{"close up", FILLER, SAY_CLOSE_UP, 0},
	{"ford", COURSE, SAY_FORD, 0},
	{"east", COURSE, SAY_STEP, EAST},
	{"south", COURSE, SAY_STEP, SOUTH},
	{"north", COURSE, SAY_STEP, NORTH},
	{"west", COURSE, SAY_STEP, WEST},
	{"e", COURSE, SAY_STEP, EAST},
	{"s", COURSE, SAY_STEP, SOUTH},
	{"n", COURSE, SAY_STEP, NORTH},
	{"w", COURSE, SAY_STEP, WEST},
	{"hold", COURSE, SAY_HOLD, 0},
	{"halt", COURSE, SAY_HOLD, 0},
	{"stop", COURSE, SAY_HOLD, 0},
	{"wait", COURSE, SAY_HOLD, 0},
	{"march", FILLER, SAY_MARCH, 0},
	{"resume", FILLER, SAY_MARCH, 0},
	{"advance", FILLER, SAY_MARCH, 0},
	{"go", FILLER, SAY_MARCH, 0},
	{"cautious", PACE, SAY_PACE, PACE_CAUTIOUS},
	{"cautiously", PACE, SAY_PACE, PACE_CAUTIOUS},
	{"normal", PACE, SAY_PACE, PACE_NORMAL},
	{"quick", PACE, SAY_PACE, PACE_NORMAL},
	{"skirmish", TACTIC, SAY_TACTIC, SKIRMISH},
	{"attack en echelon", TACTIC, SAY_TACTIC, ATTACK_EN_ECHELON},
	{"echelon", TACTIC, SAY_TACTIC, ATTACK_EN_ECHELON},
	{"stand fast", TACTIC, SAY_TACTIC, STAND_FAST},
	{"withdraw", TACTIC, SAY_TACTIC, WITHDRAW},
	{"retreat", TACTIC, SAY_TACTIC, WITHDRAW},
	{"fall back", TACTIC, SAY_TACTIC, WITHDRAW},
	{"charge", TACTIC, SAY_TACTIC, FRONTAL_ASSAULT},
	{"frontal assault", TACTIC, SAY_TACTIC, FRONTAL_ASSAULT},
	{"assault", TACTIC, SAY_TACTIC, FRONTAL_ASSAULT},
	{"commit reserve", TACTIC, SAY_TACTIC, COMMIT_RESERVE},
	{"turn flank", TACTIC, SAY_TACTIC, TURN_FLANK},
	{"refuse flank", TACTIC, SAY_TACTIC, REFUSE_FLANK},
	{"engage", STANCE, SAY_STANCE, ENGAGE},
	{"storm", STANCE, SAY_STANCE, STORM},
	{"bombard", STANCE, SAY_STANCE, BOMBARD},
	{"outflank", STANCE, SAY_STANCE, OUTFLANK},
	{"bypass", STANCE, SAY_STANCE, BYPASS},
	{"rush", FIRE, SAY_FIRE, RUSH_FIRE},
	{"let it burn", FIRE, SAY_FIRE, LEAVE_FIRE},
	{"burn", FIRE, SAY_FIRE, LEAVE_FIRE},
	{"next", NEXT, SAY_NEXT, 0},
	{"enter", ENTRY, SAY_ENTER, 0},
	{"entry", ENTRY, SAY_ENTER, 0},
	{"road", ENTRY, SAY_ROAD, 0},
	{"at", STANDS_AT, SAY_AT, 0},
	{"formed", STANDS_AT, SAY_FORMED, 0},
	{"lost", LOSS, SAY_LOST, 0},
	{"loses", LOSS, SAY_LOST, 0},
	{"ahead", COURSE, SAY_AHEAD, 0},
	{"gone", STANDS_AT, SAY_GONE, 0},
	{"regained", LOSS, SAY_GAINED, 0},
	{"regains", LOSS, SAY_GAINED, 0},
	{"gained", LOSS, SAY_GAINED, 0},
	{"gains", LOSS, SAY_GAINED, 0},
	{"green", MORALE, SAY_MORALE, GREEN},
	{"seasoned", MORALE, SAY_MORALE, SEASONED},
	{"veteran", MORALE, SAY_MORALE, VETERAN},
	{"spent", FITNESS, SAY_FITNESS, SPENT},
	{"rallied", FITNESS, SAY_FITNESS, RALLIED},
};

const char *order_phrase(int index, Mode mode)
{
	if (index >= (int)COUNT_OF(phrases))
		return NULL;
	return phrases[index].meaning < SAY_AT || mode == MODE_TABLETOP ? phrases[index].words : "";
}

static const struct Phrase *take_phrase(Span *rest)
{
	for (size_t i = 0; i < COUNT_OF(phrases); i++)
		if (take_words(rest, span_of(phrases[i].words)))
			return &phrases[i];
	return NULL;
}

bool is_order_phrase(Span words)
{
	return take_phrase(&words) && !words.length;
}

/* Takes the place as the goal if this spelling of it leaves fewer words than any so far. */
static void offer_place(Span words, Span name, Span spelling, Span *fewest_left, Goal *goal)
{
	if (take_words(&words, spelling) && words.length < fewest_left->length) {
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

static void append_possible_orders(const Scenario *scenario, const Order *order, Error *error)
{
	if (order->enemy.addressed) {
		error_append(error, "at SQUARE, lost N, gains N or gone");
		return;
	}
	if (order->unit) {
		error_append(error, "next; or on a tabletop at SQUARE, formed, lost N, regained N, spent, "
		                    "rallied or a morale");
		return;
	}
	if (scenario->board.has_river)
		error_append(error, "bridge, ford, ");
	for (int i = 0; i < scenario->objective_count; i++)
		if (is_about_a_place(&scenario->objectives[i]))
			error_append(error, "%.*s, ", SPAN_ARG(scenario->objectives[i].place));
	error_append(error, "a square, east, hold, march, cautious, next UNIT or a tactic");
}

static bool refuse_word(Span word, const Scenario *scenario, const Order *order, Error *error)
{
	Nearest nearest = {.slip = word};
	for (size_t i = 0; i < COUNT_OF(phrases); i++)
		if (phrases[i].words[1])
			nearest_offer(&nearest, span_of(phrases[i].words));
	for (int i = 0; i < scenario->place_count; i++)
		nearest_offer(&nearest, scenario->places[i].name);
	error_set(error, BAD_USAGE, "'%.*s' is not an order", SPAN_ARG(span_head(word, 60)));
	if (nearest_suggest(&nearest, error))
		return false;
	error_append(error, "; try ");
	append_possible_orders(scenario, order, error);
	return false;
}

/* "next 1/bty", "next bty", "next 3"; or nothing more, after "1/bty next". */
static bool read_next(Span *rest, Order *order, Error *error)
{
	order->next = (UnitId){order->brigade, order->unit};
	if (order->unit)
		return true;
	Span word = take_word(rest);
	order->next.number = BTY_NUMBER;
	if (!order->brigade)
		return fail_usage(error, "next is an order to one brigade, as in: 1 next 1/bty");
	return unit_parse(word, &order->next) || span_is(word, "bty") || span_is(word, "battery") ||
	       number_int(word, 1, MAX_UNIT_DIGIT, &order->next.number) ||
	       fail_usage(error, "say which unit comes next, as in: %d next %d/bty", order->brigade,
	                  order->brigade);
}

static bool read_entry(Span *rest, Order *order, Error *error)
{
	Span word = take_word(rest);
	if (span_is(word, "at"))
		word = take_word(rest);
	order->by_road = span_is(word, "road");
	return order->by_road || square_parse(word, &order->entry) ||
	       fail_usage(error, "say where to enter, as in: enter A4");
}

/* "hold", "hold 3", "hold for 3 turns" */
static bool read_hold(Span *rest, Order *order, Error *error)
{
	Span after = *rest, word = take_word(&after);
	uint64_t turns;
	order->hold = true;
	if (!number_unsigned(word, &turns))
		return true;
	if (!number_int(word, 1, MAX_TURNS, &order->hold_turns))
		return fail_usage(error, "hold takes from 1 to %d turns, or no number at all", MAX_TURNS);
	*rest = after;
	if (!take_words(rest, span_of("turns")))
		take_words(rest, span_of("turn"));
	return true;
}

static bool read_strength(Span *rest, const Order *order, const char *verb, int *count,
                          Error *error)
{
	return ((order->unit || order->enemy.addressed) &&
	        number_int(take_word(rest), 1, MAX_TROOPS, count)) ||
	       fail_usage(error, "say which unit has %s how many, as in: 1/2 %s 1", verb, verb);
}

/* "gains 3", "gains 1 gun" */
static bool read_gain(Span *rest, Order *order, Error *error)
{
	int count;
	if (!read_strength(rest, order, "regained", &count, error))
		return false;
	if (take_words(rest, span_of("guns")) || take_words(rest, span_of("gun")))
		order->gained.guns = count;
	else if (take_words(rest, span_of("cavalry")))
		order->gained.cavalry = count;
	else
		order->gained.infantry = count;
	return true;
}

static bool take_in(const struct Phrase *phrase, Span *rest, Order *order, Error *error)
{
	switch (phrase->meaning) {
	case SAY_GOAL:
		order->goal.kind = (GoalKind)phrase->detail;
		break;
	case SAY_FORD:
		order->any_ford = true;
		break;
	case SAY_STEP:
		order->step = (Compass)phrase->detail;
		break;
	case SAY_HOLD:
		return read_hold(rest, order, error);
	case SAY_VIA:
		return square_parse(take_word(rest), &order->via) ||
		       fail_usage(error, "say which square to go by, as in: 1 via C3");
	case SAY_ESCORT:
		order->goal.kind = GOAL_ESCORT;
		return number_int(take_word(rest), 1, MAX_BRIGADES, &order->goal.brigade) ||
		       fail_usage(error, "say whom to stay with, as in: 1 escort 2");
	case SAY_SEIZE:
		order->seize = true;
		break;
	case SAY_CLOSE_UP:
		order->close_up = true;
		break;
	case SAY_STANCE:
		order->stance = (Stance)phrase->detail;
		break;
	case SAY_FIRE:
		order->fire = (FireOrder)phrase->detail;
		break;
	case SAY_MARCH:
		order->march = true;
		break;
	case SAY_PACE:
		order->pace = (Pace)phrase->detail;
		break;
	case SAY_TACTIC:
		order->tactic = (Tactic)phrase->detail;
		break;
	case SAY_NEXT:
		return read_next(rest, order, error);
	case SAY_ENTER:
		return read_entry(rest, order, error);
	case SAY_ROAD:
		order->by_road = true;
		break;
	case SAY_TRAIL:
		order->by_trail = (Compass)phrase->detail;
		break;
	case SAY_AT:
		return location_parse(take_word(rest), &order->stands_at) ||
		       fail_usage(error, "say where it stands, as in: 1/2 at C2");
	case SAY_FORMED:
		order->stands_at.presence = FORMED;
		break;
	case SAY_AHEAD:
		order->ahead = true;
		break;
	case SAY_GONE:
		order->gone = true;
		break;
	case SAY_LOST:
		return read_strength(rest, order, "lost", &order->lost, error);
	case SAY_GAINED:
		return read_gain(rest, order, error);
	case SAY_MORALE:
		order->morale = (Morale)phrase->detail;
		break;
	case SAY_FITNESS:
		order->fitness = (Fitness)phrase->detail;
		break;
	}
	return true;
}

static bool read_opening(Span words, Order *order, Error *error)
{
	order->opening = span_take_word(&words);
	return (order->opening.length && !span_trim(words).length) ||
	       fail_usage(error, "name one opening, as in: opening road");
}

/* Takes one thing that is to be done off the front, and says what its subject is. */
static bool read_clause(Span *words, const Scenario *scenario, Order *order, Subject *subject,
                        Error *error)
{
	*subject = COURSE;
	if (take_named_place(words, scenario, &order->goal))
		return true;
	const struct Phrase *phrase = take_phrase(words);
	if (phrase) {
		*subject = phrase->subject;
		return take_in(phrase, words, order, error);
	}
	Span word = take_word(words);
	return (location_parse(word, &order->location) && order->location.square) ||
	       refuse_word(word, scenario, order, error);
}

static bool begins_another(Span words, const Scenario *scenario)
{
	return !take_named_place(&words, scenario, &(Goal){0}) &&
	       take_own_troops(&words, scenario, &(Order){0});
}

/* Reads what is to be done, as far as the next order. */
static bool read_clauses(Span *rest, const Scenario *scenario, Order *order, Error *error)
{
	Span given[SUBJECT_COUNT] = {{0}};
	bool gave_anything = false;
	for (Span after = *rest, word; (word = take_word(&after)).length; after = *rest) {
		if (begins_another(*rest, scenario))
			break;
		Subject subject;
		if (!read_clause(rest, scenario, order, &subject, error))
			return false;
		if (subject != FILLER && given[subject].length)
			return fail_usage(error, "'%.*s' and '%.*s' cannot both be obeyed; give one",
			                  SPAN_ARG(given[subject]), SPAN_ARG(word));
		given[subject] = word;
		gave_anything = true;
	}
	order->march &= !given[COURSE].length && !given[VIA].length;
	if (order->via && (order->step || order->hold))
		return fail_usage(error, "'%.*s' and '%.*s' cannot both be obeyed; give one",
		                  SPAN_ARG(given[COURSE]), SPAN_ARG(given[VIA]));
	if (!gave_anything) {
		error_set(error, BAD_USAGE, "say what to do: ");
		append_possible_orders(scenario, order, error);
	}
	return gave_anything;
}

/* A hyphen parts words, so a minus sign would be lost without a word. */
static bool check_no_minus(Span words, Error *error)
{
	for (Span word; (word = span_take_word(&words)).length;)
		if (word.length > 1 && word.at[0] == '-' && is_digit(word.at[1]))
			return fail_usage(error,
			                  "no number in an order is below zero; leave the minus out of '%.*s'",
			                  SPAN_ARG(span_head(word, 60)));
	return true;
}

/* Of "1/1 1/2 at C2" it reads "1/1 at C2", and leaves "1/2 at C2". */
bool order_take(Span *words, const Scenario *scenario, Order *order, Error *error)
{
	*order = (Order){0};
	if (!check_no_minus(*words, error))
		return false;
	if (take_words(words, span_of("opening"))) {
		Span name = *words;
		*words = (Span){0};
		return read_opening(name, order, error);
	}
	if (!read_addressee(words, scenario, order, error))
		return false;
	bool is_one_of_several = begins_another(*words, scenario);
	Span rest = *words;
	while (begins_another(rest, scenario))
		take_own_troops(&rest, scenario, &(Order){0});
	if (!read_clauses(&rest, scenario, order, error))
		return false;
	if (!is_one_of_several)
		*words = begins_another(rest, scenario) ? rest : (Span){0};
	return true;
}
