#include "rules/likely_slips.h"

#include <limits.h>

#include "rules/winnable.h"
#include "text/text.h"

static bool has_own_goals(const MusterSettings *muster)
{
	for (int i = 0; i < muster->brigades; i++)
		if (muster->brigade[i].goal.kind)
			return true;
	return false;
}

static int steps_between(const Area *from, const Area *to)
{
	int least = INT_MAX;
	for (Square square = NOWHERE; (square = area_next(from, square));)
		least = min_int(least, square_distance(square, area_nearest(to, square)));
	return least;
}

/* To hold a place until it is too late for the exit is no error: a garrison might be left. */
static bool check_hold_leaves_time(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	const Position *position = umpire->position;
	const Declaration *hold = NULL;
	for (int i = 0; i < rules->declaration_count && !has_own_goals(&rules->muster); i++) {
		const Declaration *line = &rules->declarations[i];
		const Objective *objective = &line->record.objective;
		if (line->record.kind == KIND_OBJECTIVE && objective->aim == AIM_HOLD)
			hold = line;
		if (line->record.kind != KIND_OBJECTIVE || objective->aim != AIM_EXIT || !hold)
			continue;
		const Objective *held = &hold->record.objective;
		/* Only one brigade stays, and an exit with its own of= or victory= may not need it. */
		if (held->by == objective->by && rules->muster.brigades > 1 &&
		    (objective->of.length || objective->victory.given))
			continue;
		Area place = place_area(position, held->place);
		Area edge = board_edge(&position->scenario.board, objective->edge);
		if ((held->by ? held->by : position->turns) + steps_between(&place, &edge) >=
		    (objective->by ? objective->by : position->turns))
			return fail_at(
				error, hold->origin, held->name.at,
				"with no orders, troops will stay here until it is too late to leave; write "
				"take for hold, give it an earlier by=, or set a brigade's goal to exit");
	}
	return true;
}

static bool check_triggers_can_fire(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	for (int i = 0; i < rules->declaration_count; i++) {
		const Declaration *line = &rules->declarations[i];
		const Trigger *trigger = &line->record.trigger;
		if (line->record.kind == KIND_TRIGGER && trigger->when == IN_TURN && !trigger->sooner &&
		    trigger->number > umpire->position->turns)
			return fail_at(error, line->origin, trigger->name.at,
			               "the day ends in turn %d, before this can happen; make it sooner",
			               umpire->position->turns);
	}
	return true;
}

static bool check_colours_differ(const Rules *rules, Error *error)
{
	const Setting *setting = book_setting(&rules->book, span_of("our-colour"));
	if (is_builtin_text(setting->value))
		setting = book_setting(&rules->book, span_of("enemy-colour"));
	return rules->set.our_colour != rules->set.enemy_colour ||
	       fail_at(error, setting->origin, setting->value.at,
	               "the other side has this colour too; make our-colour and enemy-colour differ");
}

static bool day_may_grow(const Rules *rules)
{
	for (int table = 0; table < rules->scenario.trigger_count; table++)
		for (size_t i = 0; i < rules->event_tables[table].table->row_count; i++)
			if (rules->event_tables[table].effects[i].event.record.day.value > 0)
				return true;
	return false;
}

bool check_likely_slips(const Umpire *umpire, bool day_is_overridden, Error *warning)
{
	if (!check_colours_differ(umpire->rules, warning))
		return false;
	if (!check_crossing_in_time(umpire, day_is_overridden, warning))
		return false;
	if (day_is_overridden)
		return check_objectives(umpire, false, warning);
	return check_hold_leaves_time(umpire, warning) &&
	       (day_may_grow(umpire->rules) || check_triggers_can_fire(umpire, warning));
}
