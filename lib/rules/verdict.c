#include "rules/verdict.h"

#include "text/text.h"
#include "world/world.h"

static int needed(Amount amount, Ratio otherwise, int whole)
{
	if (amount.given && !amount.under)
		return amount.over;
	Ratio share = amount.given ? (Ratio){amount.over, amount.under} : otherwise;
	return (int)(((int64_t)whole * share.over + share.under - 1) / share.under);
}

static bool anyone_is_left(const Position *position, const Objective *objective)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit_is_in_play(unit) && objective_counts(position, objective, unit))
			return true;
	return false;
}

static bool deadline_has_come(const Position *position, const Objective *objective)
{
	return objective->by && position->turn >= objective->by;
}

/* That is rolled in the next turn, so the game must go on until then. */
static bool taking_has_an_event(const Scenario *scenario, const Objective *objective)
{
	for (int i = 0; i < scenario->trigger_count; i++)
		if (scenario->triggers[i].when == ON_TAKING &&
		    span_equal(scenario->triggers[i].place, objective->place))
			return true;
	return false;
}

Standing objective_standing(const Umpire *umpire, int index)
{
	static const Ratio all = {1, 1};
	const Position *position = umpire->position;
	const Objective *objective = &position->scenario.objectives[index];
	bool is_place = is_about_a_place(objective);
	Standing standing = {.progress = objective_progress(position, index), .earned = DEFEAT};
	int whole = standing.progress.whole;
	standing.victory = needed(objective->victory, is_place ? all : umpire->set.victory, whole);
	standing.draw = needed(objective->draw, is_place ? all : umpire->set.draw, whole);
	if (!position->scenario.objective_is_implied)
		standing.draw = min_int(standing.draw, standing.victory);

	bool draw_is_free = objective->draw.given && !objective->draw.over;
	if ((whole || objective->aim == AIM_PRESERVE) && standing.progress.done >= standing.victory)
		standing.earned = VICTORY;
	else if (draw_is_free || (whole && standing.progress.nearly >= standing.draw))
		standing.earned = DRAW;

	bool has_count = objective->victory.given && !objective->victory.under;
	standing.closed =
		deadline_has_come(position, objective) ||
		(objective->aim == AIM_EXIT && whole && !anyone_is_left(position, objective)) ||
		(objective->aim == AIM_TAKE && standing.earned == VICTORY &&
	     (position->finals[index].turn || !taking_has_an_event(&position->scenario, objective))) ||
		(objective->aim == AIM_DESTROY && has_count && standing.earned == VICTORY) ||
		(objective->aim == AIM_PRESERVE && whole && standing.earned == DEFEAT);
	return standing;
}

Verdict verdict_now(const Umpire *umpire)
{
	Verdict worst = VICTORY;
	for (int i = 0; i < umpire->position->scenario.objective_count; i++)
		worst = (Verdict)max_int(worst, objective_standing(umpire, i).earned);
	return worst;
}

/*
 * To preserve something keeps no game going, unless there is nothing else to do or it has a
 * deadline.
 */
static bool objectives_are_settled(const Umpire *umpire)
{
	const Scenario *scenario = &umpire->position->scenario;
	int open = 0, closed = 0;
	for (int i = 0; i < scenario->objective_count; i++) {
		Standing standing = objective_standing(umpire, i);
		if (standing.closed && standing.earned == DEFEAT)
			return true;
		closed += standing.closed;
		open += !standing.closed &&
		        (scenario->objectives[i].aim != AIM_PRESERVE || scenario->objectives[i].by);
	}
	return closed && !open;
}

static bool any_brigade_is_in_play(const Position *position)
{
	for (int i = 0; i < position->brigade_count; i++)
		if (brigade_is_in_play(&position->brigades[i]))
			return true;
	return false;
}

bool game_has_run_out(const Umpire *umpire)
{
	const Position *position = umpire->position;
	return position->turn >= position->turns ||
	       (umpire->horizon && position->turn >= umpire->horizon) ||
	       !any_brigade_is_in_play(position) ||
	       (!position->scenario.objective_is_implied && objectives_are_settled(umpire));
}

void give_verdict(Umpire *umpire, Verdict verdict)
{
	Record record = {.kind = KIND_END, .end = position_tally(umpire->position)};
	record.end.verdict = verdict;
	umpire_record(umpire, &record, NULL);
}
