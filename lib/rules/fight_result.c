/* A round that the player fought by other rules: "won 1 3", or "held 1/2=1 enemy=3". */
#include "rules/internal.h"

typedef enum { NO_OUTCOME, WON, HELD, LOST, ESCAPED } FightOutcome;

static const char *const outcome_list[] = {NULL, "won", "held", "lost", "escaped"};
static const Words outcome_words = WORDS(outcome_list);

typedef struct {
	FightOutcome outcome;
	int bare_numbers;
	int enemy_lost;
	int loss_count;
	struct {
		const Unit *unit;
		int lost;
	} losses[MAX_UNITS];
} Result;

static bool add_loss(const Position *position, Square square, const Unit *unit, int lost,
                     Result *result, Error *error)
{
	Label at = square_label(square);
	if (!lost)
		return true;
	if (!unit)
		return fail_usage(error, "no unit is on record in %s; say whose the loss is, as in 1/2=%d",
		                  at.text, lost);
	Label label = unit_label(unit->id);
	if (position->mode == MODE_GAME && unit->location.square != square)
		return fail(error, "%s is not in %s; sitrep shows who is", label.text, at.text);
	if (lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", label.text, lost, unit->strength);
	for (int i = 0; i < result->loss_count; i++)
		if (result->losses[i].unit == unit)
			return fail_usage(error, "the losses of %s are given twice; give one sum", label.text);
	result->losses[result->loss_count].unit = unit;
	result->losses[result->loss_count++].lost = lost;
	return true;
}

static int find_outcome(Span word)
{
	return span_is(word, "withdrew") ? LOST : words_find(&outcome_words, word);
}

bool fight_is_outcome(Span word)
{
	return find_outcome(word) >= 0;
}

static bool read_outcome(Span word, Result *result, Error *error)
{
	int outcome = find_outcome(word);
	if (outcome < 0) {
		error_set(error, BAD_USAGE, "unknown outcome '%.*s'", SPAN_ARG(word));
		words_suggest(&outcome_words, word, error);
		return false;
	}
	if (result->outcome)
		return fail_usage(error, "a fight has one outcome; leave out '%.*s'", SPAN_ARG(word));
	result->outcome = (FightOutcome)outcome;
	return true;
}

static bool read_word(const Umpire *umpire, Square square, Span word, Result *result, Error *error)
{
	const Position *position = umpire->position;
	Span whose, count;
	UnitId id;
	int lost;
	if (!span_split(word, '=', &whose, &count)) {
		if (is_letter(word.at[0]))
			return read_outcome(word, result, error);
		static const char *const in_order[] = {"us", "enemy", ""};
		whose = span_of(in_order[min_int(result->bare_numbers++, 2)]);
		count = word;
	}
	bool counted = number_int(count, 0, 3 * MAX_TROOPS, &lost);
	if (counted && span_is(whose, "enemy")) {
		result->enemy_lost = lost;
		return true;
	}
	if (counted && span_is(whose, "us")) {
		const Unit *first = engagement_in(position, &umpire->set, square).first;
		return add_loss(position, square, first, lost, result, error);
	}
	if (!counted || !unit_parse(whose, &id))
		return fail_usage(error,
		                  "'%.*s' is not a loss; give ours then his, as in 1 3, or 1/2=1 enemy=3",
		                  SPAN_ARG(word));
	const Unit *unit = position_need_unit(position, id, error);
	return unit && add_loss(position, square, unit, lost, result, error);
}

static void record_result(Umpire *umpire, Square square, const Result *result)
{
	int enemy = troops_count(force_at(umpire->position, square)->troops);
	Square enemy_came_from = attacked_from(umpire->position, square);
	Record record = {.kind = KIND_FIGHT, .at = square};
	record.fight = (FightRecord){
		.enemy_lost = result->enemy_lost,
		.enemy = result->enemy_lost == enemy  ? DESTROYED
	             : result->outcome == WON     ? BROKE
	             : result->outcome == ESCAPED ? WITHDREW
	                                          : STAYS,
		.withdraws = result->outcome == LOST,
		.recorded = true,
	};
	/* The fight record carries the first unit's losses, and a loss record each other's. */
	for (int i = 0; i == 0 || i < result->loss_count; i++) {
		if (i < result->loss_count) {
			record.fight.lost = result->losses[i].lost;
			charge_losses(&umpire->set, result->losses[i].unit, &record);
		}
		umpire_record(umpire, &record, NULL);
		record = (Record){.kind = KIND_LOSS, .at = square};
	}
	if (result->outcome == LOST && umpire->position->mode == MODE_GAME)
		withdraw_from(umpire, square, enemy_came_from);
}

bool fight_record(Umpire *umpire, Square square, Span words, Error *error)
{
	int enemy = troops_count(force_at(umpire->position, square)->troops);
	Result result = {0};
	for (Span word; (word = span_take_word(&words)).length;)
		if (!read_word(umpire, square, word, &result, error))
			return false;
	if (!result.outcome)
		return fail_usage(error, "say how the fight went: won, held, lost or escaped");
	if (result.enemy_lost > enemy)
		return fail(error, "the enemy in %s cannot lose %d: he has %d", square_label(square).text,
		            result.enemy_lost, enemy);
	record_result(umpire, square, &result);
	return true;
}
