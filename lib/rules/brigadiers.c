/* A brigadier who is out of the general's reach gives the orders of his temper. */
#include "rules/internal.h"

bool habit_read(const Position *position, Span words, Order *order, Error *error)
{
	Buffer command = {0};
	Orders orders;
	buffer_printf(&command, "all %.*s", SPAN_ARG(words));
	bool is_read = orders_read(buffer_span(&command), position, &orders, error);
	buffer_free(&command);
	*order = is_read ? orders.order[0] : (Order){0};
	return is_read &&
	       ((orders.count == 1 && !order_has_word_that(order, REPORTS_NEWS)) ||
	        fail(error, "a temper gives one order, to his own brigade; leave out whom it is for"));
}

static Order order_of_habit(Umpire *umpire, Span words)
{
	Error ignored;
	int slot = 0;
	while (slot < umpire->habit_count && umpire->habits[slot].words != words.at)
		slot++;
	if (slot == umpire->habit_count) {
		slot = min_int(slot, (int)COUNT_OF(umpire->habits) - 1);
		umpire->habit_count = slot + 1;
		umpire->habits[slot].words = words.at;
		habit_read(umpire->position, words, &umpire->habits[slot].order, &ignored);
	}
	return umpire->habits[slot].order;
}

/* He gives the first of its orders that can be obeyed, unless that is being done already. */
static bool follow_habit(Umpire *umpire, int number, Habit habit, const Engagement *engagement,
                         Square fight)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	for (Span choices = officer_of(umpire->position, number)->habits[habit]; choices.length;) {
		Order order = order_of_habit(umpire, span_take_until(&choices, ','));
		Record record;
		Error ignored;
		order.brigade = number;
		order.fight = order.stance || order.tactic || order.fire ? fight : NOWHERE;
		order.ruling = BY_TEMPER;
		if (engagement && order.stance && !engagement->can_take[order.stance])
			continue;
		if ((engagement && order.stance && order.stance == engagement->chosen) ||
		    (order.pace && (order.pace == PACE_CAUTIOUS) == brigade->cautious))
			return false;
		if (order_resolve(umpire, &order, &record, &ignored)) {
			umpire_record(umpire, &record, NULL);
			return true;
		}
	}
	return false;
}

static bool is_left_to_himself(const Position *position, int number, Square fight)
{
	const Brigade *brigade = position_brigade(position, number);
	return brigade && position->general.exists && officer_of(position, number) &&
	       brigade_head(brigade) && !is_within_reach(position, brigade, fight);
}

void brigadiers_look_about(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		const Unit *leader = brigade_leader(brigade);
		if (!leader || !unit_on_board(leader) || has_enemy(position, leader->location.square) ||
		    is_fixed(position, brigade->heard) || !is_left_to_himself(position, number, NOWHERE))
			continue;
		if (leader->moved_turn == position->turn - 1 &&
		    can_seize(position, leader->location.square))
			follow_habit(umpire, number, ON_HILL, NULL, NOWHERE);
		if (brigade->fought_turn && brigade->fought_turn == position->turn - 1 &&
		    column_length(brigade, leader) > 1)
			follow_habit(umpire, number, AFTER_FIGHT, NULL, NOWHERE);
	}
}

static bool is_hopeless(const Umpire *umpire, const Brigade *brigade, const Force *force,
                        const Engagement *engagement)
{
	int ours = 0;
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_is_in_column(brigade, brigade_unit(brigade, i)) &&
		    !brigade_unit(brigade, i)->spent)
			ours += brigade_unit(brigade, i)->strength;
	return force->holds_crossing && engagement->across_river && !brigade->has_despaired &&
	       at_least(engagement->strength[ENEMY_SIDE], ours, umpire->set.hopeless_odds);
}

void brigadier_decides(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	const Force *force = force_at(position, square);
	if (!position->general.exists || force->turn.ordered || force->turn.rounds)
		return;
	Engagement engagement = engagement_in(position, &umpire->set, square);
	int number = engagement.first ? engagement.first->id.brigade : 0;
	if (!is_left_to_himself(position, number, square))
		return;
	if (burning_bridge(position) == square && !position->fire_order)
		follow_habit(umpire, number, AT_FIRE, NULL, square);
	if (!has_enemy(position, square) || force->fight.is_generals || engagement.ordered)
		return;
	if (!is_hopeless(umpire, position_brigade(position, number), force, &engagement) ||
	    !follow_habit(umpire, number, WHEN_HOPELESS, &engagement, square))
		follow_habit(umpire, number, IN_FIGHT, &engagement, square);
}
