/* Questions that come before the first turn. */
#include "play/internal.h"

static bool have_same_orders(const Brigade *a, const Brigade *b)
{
	return a->entry == b->entry && goal_equal(a->goal, b->goal) && a->detour == b->detour &&
	       a->holds == b->holds && a->holds_until == b->holds_until && a->cautious == b->cautious &&
	       a->stance == b->stance && memcmp(a->column, b->column, sizeof a->column) == 0;
}

static bool is_in_force(const Umpire *judge, const Order *opening)
{
	Umpire *trial = playout_new();
	Position *copy = trial->position;
	Error ignored;
	position_copy(copy, judge->position);
	umpire_attach(trial, judge->rules, copy);
	bool same = give_order(trial, opening, &ignored);
	for (int i = 0; i < copy->brigade_count; i++)
		same &= have_same_orders(&copy->brigades[i], &judge->position->brigades[i]);
	playout_free(trial);
	return same;
}

static void offer_openings(const Umpire *judge, Decision *decision)
{
	for (int i = 0; i < judge->rules->opening_count; i++) {
		Order order = {.opening = judge->rules->openings[i].name};
		if (choice_is_empty(decision->choices) && is_in_force(judge, &order))
			decision->choices[0] = order;
		else
			offer(judge->position, decision, order);
	}
}

bool ask_plan(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	begin_decision(decision, ASK_PLAN, 0, NOWHERE);
	offer_openings(judge, decision);
	for (int number = 1; number <= position->brigade_count && !judge->rules->opening_count;
	     number++) {
		const Brigade *brigade = position_brigade(position, number);
		const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
		if (leader && !unit_on_board(leader) && !brigade->awaited &&
		    board_entry_way(&position->scenario.board, brigade->entry) != ROAD)
			offer(judge->position, decision, (Order){.brigade = number, .by_road = true});
	}
	if (!judge->rules->opening_count)
		offer(judge->position, decision, (Order){.pace = PACE_CAUTIOUS});
	return true;
}

/* With no openings, the pace is one of the choices of the plan. */
bool ask_pace(Umpire *judge, Decision *decision)
{
	bool cautious = false;
	for (int i = 0; i < judge->position->brigade_count; i++)
		cautious |= judge->position->brigades[i].cautious;
	begin_decision(decision, ASK_PACE, 0, NOWHERE);
	offer(judge->position, decision, (Order){.pace = cautious ? PACE_NORMAL : PACE_CAUTIOUS});
	return judge->rules->opening_count > 0;
}

bool ask_objective(Umpire *judge, int number, Decision *decision)
{
	const Brigade *brigade = position_brigade(judge->position, number);
	if (!brigade || brigade->awaited || brigade->scouts || brigade->pinned ||
	    !brigade_leader(brigade) || count_pursuits(&judge->position->scenario) < 2)
		return false;
	begin_decision(decision, ASK_OBJECTIVE, number, NOWHERE);
	offer_other_goals(judge, (Order){.brigade = number}, decision);
	return decision->choice_count > 1;
}

bool ask_general(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	begin_decision(decision, ASK_GENERAL, 0, NOWHERE);
	decision->choices[0] = (Order){.to_general = true, .with = position->general.with};
	for (int number = 1; position->general.with && number <= position->brigade_count; number++)
		if (officer_of(position, number) && brigade_head(&position->brigades[number - 1]) &&
		    !position->brigades[number - 1].awaited)
			offer(position, decision, (Order){.to_general = true, .with = number});
	return decision->choice_count > 1;
}
