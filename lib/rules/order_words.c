/* Reading an order from the words in which a player would say it. */
#include "rules/order.h"

#include "text/number.h"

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
	SAY_AT,
	SAY_FORMED,
	SAY_LOST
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
	{"close up", FILLER, SAY_CLOSE_UP, 0},
	{"ford", COURSE, SAY_FORD, 0},
	{"east", COURSE, SAY_STEP, EAST},
	{"south", COURSE, SAY_STEP, SOUTH},
	{"north", COURSE, SAY_STEP, NORTH},
	{"west", COURSE, SAY_STEP, WEST},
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
};

static const char *const filler_list[] = {"the",  "to",      "for",    "by",   "and",
                                          "on",   "brigade", "make",   "take", "goal",
                                          "pace", "step",    "tactic", "send"};
static const Words fillers = WORDS(filler_list);

static bool separates(char c)
{
	return is_blank(c) || c == '-' || c == ',';
}

/* The next word that means something. */
static Span take_word(Span *rest)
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
	} while (words_find(&fillers, word) >= 0);
	return word;
}

/* Takes these words off the front, if they are there. */
static bool take_words(Span *rest, Span wanted)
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

static const struct Phrase *take_phrase(Span *rest)
{
	for (size_t i = 0; i < COUNT_OF(phrases); i++)
		if (take_words(rest, span_of(phrases[i].words)))
			return &phrases[i];
	return NULL;
}

/* The longest name that fits, so that "mill" does not cut "mill pond" short. */
static bool take_named_place(Span *rest, const Scenario *scenario, Goal *goal)
{
	Span shortest_rest = *rest;
	for (int i = 0; i < scenario->place_count; i++) {
		Span after = *rest;
		if (take_words(&after, scenario->places[i].name) && after.length < shortest_rest.length) {
			*goal = (Goal){.kind = GOAL_PLACE, .place = scenario->places[i].name};
			shortest_rest = after;
		}
	}
	bool found = shortest_rest.length < rest->length;
	*rest = shortest_rest;
	return found;
}

/* For a hint: the goals that this board has. */
static const char *usual_goals(const Scenario *scenario)
{
	return scenario->board.has_river ? "bridge, ford" : "a named place";
}

static bool refuse_word(Span word, const Scenario *scenario, Error *error)
{
	Nearest nearest = {.slip = word};
	for (size_t i = 0; i < COUNT_OF(phrases); i++)
		nearest_offer(&nearest, span_of(phrases[i].words));
	for (int i = 0; i < scenario->place_count; i++)
		nearest_offer(&nearest, scenario->places[i].name);
	error_set(error, BAD_USAGE, "'%.*s' is not an order", SPAN_ARG(span_head(word, 60)));
	if (!nearest_suggest(&nearest, error))
		error_append(error,
		             "; try %s, a square, east, hold, march, cautious, next UNIT or a tactic",
		             usual_goals(scenario));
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
static void read_hold(Span *rest, Order *order)
{
	Span after = *rest;
	order->hold = true;
	if (!number_int(take_word(&after), 1, MAX_TURNS, &order->hold_turns))
		return;
	*rest = after;
	if (!take_words(rest, span_of("turns")))
		take_words(rest, span_of("turn"));
}

/* A hyphen elsewhere parts words, but here it would be a minus sign. */
static bool read_loss(Span *rest, Order *order, Error *error)
{
	bool negative = span_starts(span_trim(*rest), "-");
	return (order->unit && !negative && number_int(take_word(rest), 1, MAX_TROOPS, &order->lost)) ||
	       fail_usage(error, "say which unit has lost how many, as in: 1/2 lost 1");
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
		read_hold(rest, order);
		break;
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
		return place_parse(take_word(rest), &order->stands_at) ||
		       fail_usage(error, "say where it stands, as in: 1/2 at C2");
	case SAY_FORMED:
		order->stands_at.bank = FORMED;
		break;
	case SAY_LOST:
		return read_loss(rest, order, error);
	}
	return true;
}

static bool read_addressee(Span word, Span brigade, Order *order, Error *error)
{
	static const char *const ordinals[][MAX_BRIGADES + 1] = {
		{"all", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"},
		{"everyone", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	     "ninth"},
	};
	UnitId unit;
	Place place;
	if (place_parse(word, &place) && place.square) {
		order->fight = place.square;
		return true;
	}
	if (unit_parse(word, &unit)) {
		order->brigade = unit.brigade;
		order->unit = unit.number;
		return true;
	}
	for (size_t i = 0; i < COUNT_OF(ordinals); i++)
		if ((order->brigade = words_find(&(Words)WORDS(ordinals[i]), word)) >= 0)
			return true;
	return number_int(word, 1, MAX_TROOPS, &order->brigade) ||
	       fail_usage(
			   error,
			   "begin with a %.*s's number, 'all' or a fight's square, not '%.*s', as in: 2 hold",
			   SPAN_ARG(brigade), SPAN_ARG(span_head(word, 60)));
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
	return (place_parse(word, &order->place) && order->place.square) ||
	       refuse_word(word, scenario, error);
}

bool order_read(Span words, const Scenario *scenario, Order *order, Error *error)
{
	Span given[SUBJECT_COUNT] = {{0}};
	bool gave_anything = false;
	*order = (Order){0};
	if (take_words(&words, span_of("opening")))
		return read_opening(words, order, error);
	Span brigade = scenario_noun(scenario, NOUN_BRIGADE, 1);
	take_words(&words, brigade);
	if (!read_addressee(take_word(&words), brigade, order, error))
		return false;

	for (Span after = words, word; (word = take_word(&after)).length; after = words) {
		Subject subject;
		if (!read_clause(&words, scenario, order, &subject, error))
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
	return gave_anything ||
	       fail_usage(
			   error,
			   "say what to do: %s, a square, east, hold, march, cautious, next UNIT or a tactic",
			   usual_goals(scenario));
}
