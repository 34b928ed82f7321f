/* The followup table: what else is there. */
#include "rules/engagement.h"
#include "rules/phase.h"
#include "world/world.h"

static void roll_followup(Umpire *umpire, Square square)
{
	const Force *force = umpire->position ? force_at(umpire->position, square) : &no_force;
	Record record;
	record_init(&record, KIND_FOLLOWUP, square, NO_UNIT);
	Troops *added = &record.followup.troops;

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FOLLOWUP, false, &record.roll);
	record.followup = effects->followup.record;
	record.followup.flank = umpire_hand(umpire, record.followup.flank, SIDE_OF_FLANK);
	if (effects->followup.copy_first)
		*added = troops_sum(*added, force->first);
	umpire_record(umpire, &record, effects->row);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	/* A force that has rolled is no longer due, and one that withdraws leaves the list. */
	for (int i = 0; i < position->force_count;) {
		if (followup_due(&position->forces[i]))
			roll_followup(umpire, position->forces[i].location.square);
		else
			i++;
	}
}

static bool roll_at(Umpire *umpire, Square square, Error *error)
{
	if (!check_enemy_in(umpire->position, square, error))
		return false;
	if (force_at(umpire->position, square)->turn.followed_up)
		return fail(error, "the enemy in %s has had his follow-up this turn; begin the next first",
		            square_label(square).text);
	roll_followup(umpire, square);
	return true;
}

static void look_up(Umpire *umpire)
{
	roll_followup(umpire, NOWHERE);
}

static int due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		if (followup_due(&position->forces[i]))
			count = due_add(list, count, most, KIND_FOLLOWUP, position->forces[i].location.square);
	return count;
}

const Phase followup_phase = {"followup", false, due, settle, roll_at, look_up};
