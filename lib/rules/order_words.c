#include "rules/order_words.h"

#include "text/number.h"

/* An order says at most one thing on each subject. */
typedef enum { FILLER, COURSE, PACE, TACTIC, NEXT, ENTRY, STANDS_AT, LOSS, SUBJECT_COUNT } Subject;

typedef enum {
	SAY_GOAL,
	SAY_FORD,
	SAY_STEP,
	SAY_HOLD,
	SAY_MARCH,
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

static const struct Phrase *take_phrase(Span *rest)
{
	for (size_t i = 0; i < COUNT_OF(phrases); i++) {
		Span wanted = span_of(phrases[i].words);
		Span after = *rest;
		bool matches = true;
		while (matches && wanted.length)
			matches = span_equal(span_take_word(&wanted), take_word(&after));
		if (matches) {
			*rest = after;
			return &phrases[i];
		}
	}
	return NULL;
}

static bool refuse_word(Span word, Error *error)
{
	Nearest nearest = {.slip = word};
	for (size_t i = 0; i < COUNT_OF(phrases); i++)
		nearest_offer(&nearest, span_of(phrases[i].words));
	error_set(error, BAD_USAGE, "'%.*s' is not an order", SPAN_ARG(span_head(word, 60)));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; try bridge, ford, a square, east, hold, march, cautious, next UNIT "
		                    "or a tactic");
	return false;
}

/* "next 1/bty", "next bty", "next 3"; or nothing more, after "1/bty next". */
static bool read_next(Span *rest, Wish *wish, Error *error)
{
	wish->next = (UnitId){wish->brigade, wish->unit};
	if (wish->unit)
		return true;
	Span word = take_word(rest);
	wish->next.number = BATTERY;
	if (!wish->brigade)
		return fail_usage(error, "next is an order to one brigade, as in: 1 next 1/bty");
	return unit_parse(word, &wish->next) || span_is(word, "bty") || span_is(word, "battery") ||
	       number_int(word, 1, MAX_REGIMENTS, &wish->next.number) ||
	       fail_usage(error, "say which unit comes next, as in: %d next %d/bty", wish->brigade,
	                  wish->brigade);
}

static bool read_entry(Span *rest, Wish *wish, Error *error)
{
	Span word = take_word(rest);
	if (span_is(word, "at"))
		word = take_word(rest);
	wish->by_road = span_is(word, "road");
	return wish->by_road || square_parse(word, &wish->entry) ||
	       fail_usage(error, "say where to enter, as in: enter A4");
}

static bool take_in(const struct Phrase *phrase, Span *rest, Wish *wish, Error *error)
{
	switch (phrase->meaning) {
	case SAY_GOAL:
		wish->goal.kind = (GoalKind)phrase->detail;
		break;
	case SAY_FORD:
		wish->any_ford = true;
		break;
	case SAY_STEP:
		wish->step = (Compass)phrase->detail;
		break;
	case SAY_HOLD:
		wish->hold = true;
		break;
	case SAY_MARCH:
		wish->march = true;
		break;
	case SAY_PACE:
		wish->pace = (Pace)phrase->detail;
		break;
	case SAY_TACTIC:
		wish->tactic = (Tactic)phrase->detail;
		break;
	case SAY_NEXT:
		return read_next(rest, wish, error);
	case SAY_ENTER:
		return read_entry(rest, wish, error);
	case SAY_ROAD:
		wish->by_road = true;
		break;
	case SAY_TRAIL:
		wish->by_trail = (Compass)phrase->detail;
		break;
	case SAY_AT:
		return place_parse(take_word(rest), &wish->stands_at) ||
		       fail_usage(error, "say where it stands, as in: 1/2 at C2");
	case SAY_FORMED:
		wish->stands_at.bank = FORMED;
		break;
	case SAY_LOST:
		return (wish->unit && number_int(take_word(rest), 1, MAX_TROOPS, &wish->lost)) ||
		       fail_usage(error, "say which unit has lost how many, as in: 1/2 lost 1");
	}
	return true;
}

static bool read_addressee(Span word, Wish *wish, Error *error)
{
	static const char *const ordinals[][MAX_BRIGADES + 1] = {
		{"all", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"},
		{"everyone", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	     "ninth"},
	};
	UnitId unit;
	if (unit_parse(word, &unit)) {
		wish->brigade = unit.brigade;
		wish->unit = unit.number;
		return true;
	}
	for (size_t i = 0; i < COUNT_OF(ordinals); i++)
		if ((wish->brigade = words_find(&(Words)WORDS(ordinals[i]), word)) >= 0)
			return true;
	return number_int(word, 1, MAX_TROOPS, &wish->brigade) ||
	       fail_usage(error, "begin with a brigade's number or 'all', not '%.*s', as in: 2 ford",
	                  SPAN_ARG(span_head(word, 60)));
}

bool wish_read(Span words, Wish *wish, Error *error)
{
	Span said[SUBJECT_COUNT] = {{0}};
	bool said_anything = false;
	*wish = (Wish){0};
	if (!read_addressee(take_word(&words), wish, error))
		return false;

	for (Span after = words, word; (word = take_word(&after)).length; after = words) {
		const struct Phrase *phrase = take_phrase(&words);
		Subject subject = phrase ? phrase->subject : COURSE;
		if (!phrase && !(place_parse(word, &wish->place) && wish->place.square))
			return refuse_word(word, error);
		if (subject != FILLER && said[subject].length)
			return fail_usage(error, "'%.*s' and '%.*s' cannot both be obeyed; give one",
			                  SPAN_ARG(said[subject]), SPAN_ARG(word));
		said[subject] = word;
		said_anything = true;
		if (!phrase)
			words = after;
		else if (!take_in(phrase, &words, wish, error))
			return false;
	}
	wish->march &= !said[COURSE].length;
	return said_anything ||
	       fail_usage(error, "say what to do: bridge, ford, a square, east, hold, march, cautious, "
	                         "next UNIT or a tactic");
}
