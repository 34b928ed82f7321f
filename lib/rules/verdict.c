#include "rules/verdict.h"

#include "text/text.h"
#include "world/world.h"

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
	       objectives_are_settled(umpire);
}

void give_verdict(Umpire *umpire, Verdict verdict)
{
	Record record = {.kind = KIND_END, .end = position_tally(umpire->position)};
	record.end.verdict = verdict;
	umpire_record(umpire, &record, NULL);
}
