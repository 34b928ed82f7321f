/* Sentences about our own troops. */
#include "story/sentence_parts.h"
#include "world/world.h"

static void fill_way(Teller *teller, Way way)
{
	name_going(teller->scenario, (Going)way, slot(teller, SLOT_WAY));
}

void tell_brigade(Teller *teller)
{
	const BrigadeRecord *brigade = &teller->record->brigade;
	name_the_new_brigade(teller->scenario, brigade->name, brigade->number,
	                     slot(teller, SLOT_BRIGADE));
	fill(teller, SLOT_AT, square_label(brigade->entry).text);
	fill_way(teller, board_entry_way(&teller->position->scenario.board, brigade->entry));
	name_goal(teller->position, brigade->goal, slot(teller, SLOT_GOAL));
	Start start = teller->umpire->rules->muster.brigade[brigade->number - 1].start;
	say(teller, brigade->awaited                    ? "brigade-awaited"
	            : start.location.square || start.road_column ? "brigade-in-place"
	                                                : "brigade");
}

void tell_unit(Teller *teller)
{
	const UnitRecord *muster = &teller->record->muster;
	Unit unit = {.id = teller->record->unit,
	             .name = muster->name,
	             .type = mustered_type(teller->scenario, muster)};
	name_the_unit(teller->scenario, &unit, slot(teller, SLOT_UNIT));
	name_strength(teller->scenario, &unit, muster->companies + muster->guns + muster->strength,
	              slot(teller, SLOT_STRENGTH));
	fill(teller, SLOT_ID, unit_label(unit.id).text);
	fill(teller, SLOT_MORALE, morale_words.word[muster->morale]);
	say(teller, "unit");
}

static void tell_course(Teller *teller, const OrderRecord *order)
{
	const Brigade *brigade = position_brigade(teller->position, order->brigade);
	const Unit *leader = brigade_leader(brigade);
	name_goal(teller->position, order->goal.kind ? order->goal : brigade->goal,
	          slot(teller, SLOT_GOAL));
	fill(teller, SLOT_TO, square_label(order->step).text);
	if (teller->record->ruling == BRIDGE_BURNT) {
		say(teller, "order-burnt");
	} else if (teller->record->ruling == NEXT_OBJECTIVE) {
		say(teller, "order-turns-to");
	} else if (order->entry) {
		fill(teller, SLOT_TO, square_label(order->entry).text);
		fill_way(teller, board_entry_way(&teller->position->scenario.board, order->entry));
		say(teller, "order-entry");
	} else if (order->goal.kind) {
		say(teller, order->goal.kind == GOAL_ESCORT ? "order-escort" : "order-goal");
		if (order->step)
			say(teller, "order-via");
	} else if (order->step && leader && !square_bearing(leader->location.square, order->step)) {
		say(teller, "order-via");
	} else if (order->step && leader) {
		fill(teller, SLOT_HEADING,
		     compass_words.word[square_bearing(leader->location.square, order->step)]);
		say(teller, "order-step");
	} else if (order->march) {
		say(teller, "order-march");
	}
}

void tell_order(Teller *teller)
{
	const OrderRecord *order = &teller->record->order;
	name_the_brigade(teller->position, order->brigade, slot(teller, SLOT_BRIGADE));
	tell_course(teller, order);
	fill_turns(teller, SLOT_TURNS, order->hold_turns);
	fill(teller, SLOT_STANCE, stance_words.word[order->stance]);
	if (order->hold)
		say(teller, order->hold_turns ? "order-hold-for" : "order-hold");
	if (order->seize)
		say(teller, "order-seize");
	if (order->close_up)
		say(teller, "order-close-up");
	if (order->fire)
		say_about(teller, "order", fire_order_words.word[order->fire]);
	if (order->stance)
		say_about(teller, "order",
		          teller->record->at ? stance_words.word[order->stance] : "stance");
	if (order->pace)
		say(teller, order->pace == PACE_CAUTIOUS ? "order-cautious" : "order-normal");
	if (order->tactic) {
		name_tactic(order->tactic, slot(teller, SLOT_TACTIC));
		say(teller, teller->record->at ? "order-tactic-at" : "order-tactic");
	}
	if (order->next.brigade) {
		name_the_unit(teller->scenario, position_unit(teller->position, order->next),
		              slot(teller, SLOT_UNIT));
		say(teller, "order-next");
	}
	if (order->delay.value) {
		name_count(order->delay.value, "turn", "turns", slot(teller, SLOT_DELAY));
		say(teller, "order-delay");
	}
}

static void fill_step(Teller *teller, const MoveRecord *move)
{
	fill(teller, SLOT_AT, square_label(move->from.square).text);
	fill(teller, SLOT_FROM, location_label(move->from).text);
	fill(teller, SLOT_TO, location_label(move->to).text);
	name_going(teller->scenario, move->by, slot(teller, SLOT_WAY));
	fill(teller, SLOT_HEADING,
	     compass_words.word[move->to.presence == FORMED
	                            ? teller->scenario->exit
	                            : square_bearing(move->from.square, move->to.square)]);
}

static bool is_classic_exit(const Teller *teller)
{
	return teller->scenario->board.has_river && teller->scenario->exit == SOUTH;
}

void tell_setout(Teller *teller)
{
	const MoveRecord *move = &teller->record->move;
	bool crosses = move->by == BY_BRIDGE || move->by == BY_FORD;
	fill_step(teller, move);
	if (move->to.presence == FORMED)
		say(teller, is_classic_exit(teller) ? "setout-south" : "setout-exit");
	else
		say(teller, crosses                  ? "setout-river"
		            : move->by == BY_COUNTRY ? "setout-country"
		                                     : "setout");
}

/* Of the rest of the unit's brigade, how many have got as far as a bank, and how many have not. */
typedef struct {
	int ahead, behind;
} Headway;

static Headway headway_to(const Teller *teller, Stage stage)
{
	const Brigade *brigade = position_brigade(teller->position, teller->unit->id.brigade);
	Headway headway = {0};
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		if (other != teller->unit && other->strength)
			++*(stage_of(teller->position, other->location) >= stage ? &headway.ahead
			                                                         : &headway.behind);
	}
	return headway;
}

static void tell_tabletop_move(Teller *teller, const MoveRecord *move)
{
	bool fed_in = move->by != BY_COUNTRY;
	if (move->to.presence == FORMED)
		say(teller, is_classic_exit(teller) ? "formed" : "exit");
	else
		say(teller, fed_in ? "enter-tabletop" : move->to.square ? "placed" : "placed-off");
	const Ground *ground = &teller->position->ground[move->to.square];
	if (move->to.square && !ground->known && !ground->units_here) {
		static const char *const next[] = {[LAND] = "next-bend",
		                                   [FORD_SITE] = "next-ford",
		                                   [BRIDGE_SITE] = "next-bridge",
		                                   [PLAIN_RIVER] = NULL};
		const char *phrase = next[board_site(&teller->position->scenario.board, move->to.square)];
		if (phrase)
			say(teller, phrase);
	}
}

void tell_move(Teller *teller)
{
	const MoveRecord *move = &teller->record->move;
	Headway headway = headway_to(teller, stage_of(teller->position, move->to));
	fill_step(teller, move);
	if (teller_in(teller, MODE_TABLETOP)) {
		tell_tabletop_move(teller, move);
	} else if (move->withdraws) {
		say(teller, move->to.square ? "withdraw" : "withdraw-off");
	} else if (!teller->position->turn) {
		say(teller, headway.ahead ? "starts" : "starts-first");
	} else if (move->from.presence == OFF_BOARD) {
		say(teller, !headway.ahead ? "enter-first" : headway.behind ? "enter" : "enter-last");
	} else if (move->to.presence == FORMED) {
		say(teller, is_classic_exit(teller) ? "formed" : "exit");
		if (!headway.behind)
			say(teller, "formed-last");
	} else if (stage_of(teller->position, move->from) != stage_of(teller->position, move->to)) {
		say(teller, move->by == BY_BRIDGE ? "cross-bridge" : "cross-ford");
		if (!headway.ahead || !headway.behind)
			say(teller, headway.ahead ? "cross-last" : "cross-first");
	} else if (move->to.bank == FAR_BANK) {
		say(teller, is_classic_exit(teller) ? "move-south" : "move-far-bank");
	} else {
		say(teller, move->by == BY_COUNTRY ? "move-country" : "move");
		if (has_enemy(teller->position, move->to.square) &&
		    !teller->position->ground[move->to.square].units_here)
			say(teller, "move-to-enemy");
	}
}

void tell_condition(Teller *teller)
{
	const ConditionRecord *condition = &teller->record->condition;
	const Unit *unit = teller->unit;
	name_strength(teller->scenario, unit, condition->regained, slot(teller, SLOT_COUNT));
	fill_number(teller, SLOT_TOTAL, unit->strength + condition->regained);
	fill(teller, SLOT_MORALE, morale_words.word[condition->morale]);
	if (condition->regained)
		say(teller, "regained");
	if (condition->morale)
		say(teller, "morale-now");
	if (condition->fitness)
		say(teller, condition->fitness == SPENT ? "spent" : "rallied");
}
