/* Questions about a fight: its stance where the rules have stances, and otherwise its tactic. */
#include "play/internal.h"

static bool ask_tactic(const Position *position, const Force *force, const Engagement *engagement,
                       Decision *decision)
{
	Square square = force->location.square;
	int brigade = engagement->first->id.brigade;
	bool burning = burning_bridge(position) == square;
	if (engagement->ordered && !burning)
		return false;
	begin_decision(decision, ASK_TACTIC, brigade, square);
	/* A fight that is going as it was, and going well, is no reason to stop the march. */
	decision->is_minor = force->fight.rounds && !force->turn.is_new && !force->turn.followed_up &&
	                     !force->fight.met_orders && !force->fight.drew_blood && !burning;
	Order order = is_fighting(position, brigade, square) ? (Order){.fight = square}
	                                                     : (Order){.brigade = brigade};
	for (order.tactic = SKIRMISH; order.tactic < TACTIC_SLOTS; order.tactic++)
		if ((!position->as_printed || order.tactic == WITHDRAW) &&
		    tactic_is_legal(order.tactic, engagement->leader[OUR_SIDE], engagement->flank_possible))
			offer(position, decision, order);
	return true;
}

/* A stance is kept until something changes: he is reinforced, or his flank is turned. */
static bool has_changed(const Position *position, const Force *force)
{
	bool all_are_new = true;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		all_are_new &=
			unit->location.square != force->location.square || unit->moved_turn == position->turn;
	return all_are_new || force->turn.is_new || force->turn.reinforced ||
	       (force->fight.outflanked_turn && force->fight.outflanked_turn == position->turn - 1);
}

/* Over the river, only troops who cross elsewhere and then pass him can come at his flank. */
static bool can_hope_to_outflank(const Position *position, const Force *force, bool across_river)
{
	if (force->fight.outflanked_turn || !across_river)
		return !force->fight.outflanked_turn;
	for (const Unit *unit = NULL; force->holds_crossing && (unit = next_unit(position, unit));) {
		Square crossing = goal_square(position, position_brigade(position, unit->id.brigade)->goal);
		Square from = unit->is_across ? unit->location.square : crossing;
		bool comes_by = unit->is_across && from == force->location.square;
		for (Square next = from; from && !comes_by && board_has(&position->scenario.board, next);)
			comes_by =
				(next = square_toward(next, position->scenario.exit)) == force->location.square;
		if (comes_by && unit_is_regiment(unit) && unit_is_in_play(unit))
			return true;
	}
	return false;
}

static bool has_others_to_pass(const Position *position, const Force *force, const Unit *first)
{
	const Brigade *brigade = position_brigade(position, first->id.brigade);
	Area goal = brigade->goal.kind == GOAL_PLACE ? place_area(position, brigade->goal.place)
	                                             : area_of(brigade->goal.square);
	bool is_the_goal = area_has(&goal, force->location.square) && area_count(&goal) == 1;
	for (int i = 0; i < brigade->unit_count && !is_the_goal && !is_defence(&position->scenario);
	     i++)
		if (brigade_unit(brigade, i) != first && unit_is_in_play(brigade_unit(brigade, i)))
			return !force->holds_crossing && unit_is_regiment(first);
	return false;
}

static void offer_retreats(Umpire *judge, const Force *force, const Unit *first, Decision *decision)
{
	const Position *position = judge->position;
	Order order = {
		.brigade = first->id.brigade, .fight = force->location.square, .tactic = WITHDRAW};
	if (position->brigades[order.brigade - 1].pinned ||
	    !line_of_retreat(position, first, attacked_from(position, order.fight)).presence)
		return;
	if (force->holds_crossing && !first->is_across)
		offer_other_goals(judge, order, decision);
	else
		offer(position, decision, order);
}

static bool ask_stance(Umpire *judge, const Force *force, const Engagement *engagement,
                       Decision *decision)
{
	const Position *position = judge->position;
	Square square = force->location.square;
	int step = judge->set.ask_after_losing;
	bool is_costly = step && force->fight.cost / step > force->fight.earlier_cost / step;
	if (force->turn.ordered || engagement->ordered ||
	    (!is_costly && (engagement->strength[ENEMY_SIDE] <= judge->set.ask_above ||
	                    !has_changed(position, force))))
		return false;
	const bool sensible[STANCE_SLOTS] = {
		[ENGAGE] = true,
		[STORM] = engagement->can_take[STORM],
		[BOMBARD] = engagement->can_take[STORM],
		[OUTFLANK] = engagement->can_take[STORM] &&
	                 can_hope_to_outflank(position, force, engagement->across_river),
		[BYPASS] = has_others_to_pass(position, force, engagement->first),
	};
	Stance present = engagement->chosen == OUTFLANK && force->fight.outflanked_turn
	                     ? ENGAGE
	                     : engagement->chosen;
	begin_decision(decision, is_costly ? ASK_COSTLY_FIGHT : ASK_STANCE,
	               engagement->first->id.brigade, square);
	decision->choices[0] = (Order){.fight = square, .stance = present};
	for (Stance stance = ENGAGE; stance < STANCE_SLOTS; stance++)
		if (sensible[stance] && stance != present)
			offer(position, decision, (Order){.fight = square, .stance = stance});
	offer_retreats(judge, force, engagement->first, decision);
	return decision->choice_count > 1;
}

bool ask_fight(Umpire *judge, const Force *force, Decision *decision)
{
	const Position *position = judge->position;
	if (is_marker(force) || !fight_due(position, force->location.square) ||
	    force->turn.tactic[OUR_SIDE])
		return false;
	Engagement engagement = engagement_in(position, &judge->set, force->location.square);
	if (!engagement.first ||
	    !is_within_reach(position, position_brigade(position, engagement.first->id.brigade),
	                     force->location.square))
		return false;
	bool is_open = judge->set.stances ? ask_stance(judge, force, &engagement, decision)
	                                  : ask_tactic(position, force, &engagement, decision);
	decision->enemy = force->id;
	return is_open;
}

bool ask_fire(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	Square square = burning_bridge(position);
	if (!judge->set.stances || !square || position->fire_order || position->fights_begun)
		return false;
	const Unit *first = engagement_in(position, &judge->set, square).first;
	if (!first || !is_within_reach(position, position_brigade(position, first->id.brigade), square))
		return false;
	begin_decision(decision, ASK_FIRE, first->id.brigade, square);
	decision->choices[0] = (Order){.fight = square, .fire = RUSH_FIRE};
	offer(position, decision, (Order){.fight = square, .fire = LEAVE_FIRE});
	return true;
}
