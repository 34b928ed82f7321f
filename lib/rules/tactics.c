/* The solitaire choice of tactic: four questions choose one of ten tables. */
#include "rules/internal.h"

typedef struct {
	bool leader, opposing_leader, flank, withdraw;
} Questions;

static int table_for(Questions answers)
{
	int no_withdrawal = !answers.withdraw;
	if (!answers.leader)
		return 1 + no_withdrawal;
	return (answers.opposing_leader ? 7 : 3) + 2 * answers.flank + no_withdrawal;
}

static Side opponent(Side side)
{
	return side == OUR_SIDE ? ENEMY_SIDE : OUR_SIDE;
}

/* The player's `leader` speaks of the one side that is asked for, and otherwise of the attacker. */
static Questions ask(const Overrides *overrides, const Engagement *engagement, Side side)
{
	bool is_own = side == (overrides->side ? overrides->side : OUR_SIDE);
	const SideFacts *own = &overrides->sides[side], *opposing = &overrides->sides[opponent(side)];
	bool leader =
		engagement->leader[side] || (is_own ? overrides->leader : overrides->enemy_leader);
	bool opposed = engagement->leader[opponent(side)] ||
	               (is_own ? overrides->enemy_leader : overrides->leader);
	opposed = opposing->given ? opposing->leader : opposed;
	if (own->given)
		return (Questions){own->leader, opposed, own->flank, own->withdraw};
	return (Questions){leader, opposed, engagement->flank_possible || overrides->flank,
	                   engagement->may_withdraw[side] || overrides->withdraw};
}

static Tactic choose(Umpire *umpire, Square square, const Engagement *engagement, Side side,
                     Tactic opposing)
{
	const SideFacts *facts = &umpire->overrides.sides[side];
	Questions answers = ask(&umpire->overrides, engagement, side);
	Tactic ordered = side == OUR_SIDE ? engagement->ordered : NO_TACTIC;
	Record record = new_record(KIND_TACTICS, square, NO_UNIT);
	TacticsRecord *tactics = &record.tactics;
	const Row *row = NULL;
	tactics->side = side;
	tactics->combat = umpire->overrides.combat;
	tactics->label = umpire->overrides.label;
	tactics->table = facts->tactic ? 0 : facts->table ? facts->table : table_for(answers);

	if (facts->tactic || (ordered && tactic_is_legal(ordered, answers.leader, answers.flank))) {
		tactics->tactic = facts->tactic ? facts->tactic : ordered;
		tactics->ordered = true;
	} else {
		umpire_begin(umpire, &record);
		TableId id = (TableId)(TABLE_TACTICS + tactics->table - 1);
		const Effects *effects = umpire_roll(umpire, id, false, &record.roll);
		tactics->tactic = effects->tactics.tactic;
		tactics->reconstructed = effects->tactics.reconstructed;
		record.ruling = ordered ? ORDER_NOT_LEGAL : NO_RULING;
		row = effects->row;
	}
	if (opposing) {
		const Versus *versus = umpire->set.versus;
		tactics->modifier = side == OUR_SIDE ? versus[tactics->tactic].against[opposing]
		                                     : versus[opposing].against[tactics->tactic];
		tactics->no_combat = !tactics->modifier.given;
	}
	umpire_record(umpire, &record, row);
	return tactics->tactic;
}

/* What is said of a side in full is not passed over because that side has chosen before. */
static bool describes_a_side(const Overrides *overrides)
{
	return overrides->sides[OUR_SIDE].given || overrides->sides[ENEMY_SIDE].given;
}

static void choose_in(Umpire *umpire, Square square, bool afresh)
{
	const Tactic *chosen = force_at(umpire->position, square)->turn.tactic;
	if (!chosen[OUR_SIDE] && umpire->position->general.exists)
		brigadier_decides(umpire, square);
	if (umpire_moves(umpire->position) && burning_bridge(umpire->position) == square &&
	    !fight_due(umpire->position, square))
		return;
	Engagement engagement = engagement_in(umpire->position, &umpire->set, square);
	Side only = umpire->overrides.side;
	for (Side side = OUR_SIDE; side <= ENEMY_SIDE; side++) {
		bool opponent_chooses_next = afresh && !only && side == OUR_SIDE;
		if ((!only || side == only) && (afresh || !chosen[side]))
			choose(umpire, square, &engagement, side,
			       opponent_chooses_next ? NO_TACTIC : chosen[opponent(side)]);
	}
}

/* Away from an ordinary game no fight is ever due, but the enemy just met still wants a tactic. */
static bool wants_tactics(const Position *position, const Force *force)
{
	if (is_marker(force) || position->as_printed)
		return false;
	if (umpire_moves(position))
		return fight_due(position, force->location.square);
	return !force->turn.fought &&
	       (force->turn.is_new || position->ground[force->location.square].units_here);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (int i = 0; i < position->force_count; i++)
		if (wants_tactics(position, &position->forces[i]))
			choose_in(umpire, position->forces[i].location.square,
			          describes_a_side(&umpire->overrides));
}

static bool roll_at(Umpire *umpire, Square square, Error *error)
{
	const Tactic *chosen = force_at(umpire->position, square)->turn.tactic;
	Side only = umpire->overrides.side;
	if (!check_enemy_in(umpire->position, square, error))
		return false;
	choose_in(umpire, square,
	          only || describes_a_side(&umpire->overrides) ||
	              (chosen[OUR_SIDE] && chosen[ENEMY_SIDE]));
	return true;
}

static void look_up(Umpire *umpire)
{
	static const Engagement unknown = {0};
	const Overrides *overrides = &umpire->overrides;
	Side only = overrides->side;
	Tactic answered =
		only && umpire->position ? umpire->position->unanswered[opponent(only)] : NO_TACTIC;
	Tactic first = choose(umpire, NOWHERE, &unknown, only ? only : OUR_SIDE, answered);
	if (overrides->both)
		choose(umpire, NOWHERE, &unknown, ENEMY_SIDE, first);
}

const Phase tactics_phase = {KIND_TACTICS, true, settle, roll_at, look_up};
