/* The followup table: what else is there. */
#include "game/due.h"
#include "rules/engagement.h"
#include "rules/steps.h"
#include "text/number.h"

static void roll_followup(Umpire *umpire, Square square)
{
	const Troops *first = &umpire->position->ground[square].force.first;
	Record record = {.kind = KIND_FOLLOWUP, .at = square};
	Troops *added = &record.followup.troops;

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FOLLOWUP, false, &record.roll);
	record.followup = effects->followup.record;
	record.followup.flank = umpire_hand(umpire, record.followup.flank);
	if (effects->followup.copy_first) {
		added->infantry = min_int(added->infantry + first->infantry, MAX_TROOPS);
		added->cavalry = min_int(added->cavalry + first->cavalry, MAX_TROOPS);
		added->guns = min_int(added->guns + first->guns, MAX_TROOPS);
	}
	umpire_record(umpire, &record, effects->row);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	/* A force that has rolled is no longer due, and one that withdraws leaves the list. */
	for (int i = 0; i < position->force_count;) {
		if (followup_due(position, position->force_squares[i]))
			roll_followup(umpire, position->force_squares[i]);
		else
			i++;
	}
}

static bool roll_at(Umpire *umpire, Square square, Error *error)
{
	if (!check_enemy_in(umpire->position, square, error))
		return false;
	if (umpire->position->ground[square].force.followed_up)
		return fail(error, "the enemy in %s has had his follow-up this turn; begin the next first",
		            square_label(square).text);
	roll_followup(umpire, square);
	return true;
}

static void look_up(Umpire *umpire)
{
	roll_followup(umpire, NOWHERE);
}

const TableSteps followup_steps = {settle, roll_at, look_up};
