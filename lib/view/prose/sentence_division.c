/* Sentences about the day and our own troops. */
#include "view/names.h"
#include "view/prose/sentence.h"

static void fill_way(Teller *teller, Way way)
{
	fill(teller, SLOT_WAY, way_words.word[way]);
}

void tell_game(Teller *teller)
{
	const GameRecord *game = &teller->record->game;
	fill(teller, SLOT_DUSK, clock_label(rules_clock(teller->rules, game->turns + 1)).text);
	say(teller, game->tabletop ? "game-tabletop" : "game");
}

void tell_brigade(Teller *teller)
{
	const BrigadeRecord *brigade = &teller->record->brigade;
	name_the_new_brigade(brigade->name, brigade->number, slot(teller, SLOT_BRIGADE));
	fill(teller, SLOT_AT, square_label(brigade->entry).text);
	fill_way(teller, board_entry_way(&teller->position->scenario.board, brigade->entry));
	name_goal(brigade->goal, slot(teller, SLOT_GOAL));
	say(teller, "brigade");
}

void tell_unit(Teller *teller)
{
	const UnitRecord *muster = &teller->record->muster;
	Unit unit = {.id = teller->record->unit, .name = muster->name};
	name_the_unit(&unit, slot(teller, SLOT_UNIT));
	name_strength(&unit, muster->companies + muster->guns, slot(teller, SLOT_STRENGTH));
	fill(teller, SLOT_ID, unit_label(unit.id).text);
	fill(teller, SLOT_MORALE, morale_words.word[muster->morale]);
	say(teller, "unit");
}

static void tell_course(Teller *teller, const OrderRecord *order)
{
	const Brigade *brigade = position_brigade(teller->position, order->brigade);
	const Unit *leader = brigade_leader(brigade);
	name_goal(order->goal.kind ? order->goal : brigade->goal, slot(teller, SLOT_GOAL));
	if (teller->record->ruling == BRIDGE_BURNT) {
		say(teller, "order-burnt");
	} else if (order->entry) {
		fill(teller, SLOT_TO, square_label(order->entry).text);
		fill_way(teller, board_entry_way(&teller->position->scenario.board, order->entry));
		say(teller, "order-entry");
	} else if (order->goal.kind) {
		say(teller, "order-goal");
	} else if (order->step && leader) {
		fill(teller, SLOT_TO, square_label(order->step).text);
		fill(teller, SLOT_HEADING,
		     compass_words.word[square_bearing(leader->place.square, order->step)]);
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
	if (order->hold)
		say(teller, "order-hold");
	if (order->pace)
		say(teller, order->pace == PACE_CAUTIOUS ? "order-cautious" : "order-normal");
	if (order->tactic) {
		name_tactic(order->tactic, slot(teller, SLOT_TACTIC));
		say(teller, "order-tactic");
	}
	if (order->next.brigade) {
		name_the_unit(position_unit(teller->position, order->next), slot(teller, SLOT_UNIT));
		say(teller, "order-next");
	}
	if (order->delay.value) {
		name_count(order->delay.value, "turn", "turns", slot(teller, SLOT_DELAY));
		say(teller, "order-delay");
	}
}

static void name_time(int time, Buffer *out)
{
	static const char *const hours[] = {"twelve", "one",   "two",   "three", "four", "five",
	                                    "six",    "seven", "eight", "nine",  "ten",  "eleven"};
	static const char *const fives[] = {"",       "five",        "ten", "a quarter",
	                                    "twenty", "twenty-five", "half"};
	int hour = time / 60;
	int minute = time % 60;
	if (minute % 5)
		buffer_puts(out, clock_label(time).text);
	else if (minute > 30)
		buffer_printf(out, "%s to %s", fives[(60 - minute) / 5], hours[(hour + 1) % 12]);
	else if (minute)
		buffer_printf(out, "%s past %s", fives[minute / 5], hours[hour % 12]);
	else if (hour % 12 == 0)
		buffer_puts(out, hour ? "noon" : "midnight");
	else
		buffer_printf(out, "%s in the %s", hours[hour % 12],
		              hour < 12   ? "morning"
		              : hour < 18 ? "afternoon"
		                          : "evening");
}

void tell_turn(Teller *teller)
{
	const TurnRecord *turn = &teller->record->turn;
	name_time(turn->time, slot(teller, SLOT_CLOCK));
	say(teller, turn->number == teller->position->turns ? "last-turn" : "turn");
}

static void fill_step(Teller *teller, const MoveRecord *move)
{
	fill(teller, SLOT_AT, square_label(move->from.square).text);
	fill(teller, SLOT_FROM, place_label(move->from).text);
	fill(teller, SLOT_TO, place_label(move->to).text);
	fill(teller, SLOT_WAY, going_words.word[move->by]);
	fill(teller, SLOT_HEADING,
	     compass_words.word[square_bearing(move->from.square, move->to.square)]);
}

void tell_setout(Teller *teller)
{
	const MoveRecord *move = &teller->record->move;
	bool crosses = move->by == BY_BRIDGE || move->by == BY_FORD;
	fill_step(teller, move);
	if (move->to.bank == FORMED)
		say(teller, "setout-south");
	else
		say(teller, crosses                  ? "setout-river"
		            : move->by == BY_COUNTRY ? "setout-country"
		                                     : "setout");
}

/* How many of the unit's brigade, itself apart, have got as far as the bank, and how many have not.
 */
typedef struct {
	int ahead, behind;
} Progress;

static Progress progress_to(const Teller *teller, Bank bank)
{
	const Brigade *brigade = position_brigade(teller->position, teller->unit->id.brigade);
	Progress progress = {0};
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		if (other != teller->unit && other->strength)
			++*(other->place.bank >= bank ? &progress.ahead : &progress.behind);
	}
	return progress;
}

static void tell_tabletop_move(Teller *teller, const MoveRecord *move)
{
	bool fed_in = move->by != BY_COUNTRY;
	if (move->to.bank == FORMED)
		say(teller, "formed");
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
	Progress progress = progress_to(teller, move->to.bank);
	fill_step(teller, move);
	if (teller->position->mode == MODE_TABLETOP) {
		tell_tabletop_move(teller, move);
	} else if (move->withdraws) {
		say(teller, move->to.square ? "withdraw" : "withdraw-off");
	} else if (move->from.bank == OFF_BOARD) {
		say(teller, !progress.ahead ? "enter-first" : progress.behind ? "enter" : "enter-last");
	} else if (move->to.bank == FORMED) {
		say(teller, "formed");
		if (!progress.behind)
			say(teller, "formed-last");
	} else if (move->from.bank != move->to.bank) {
		say(teller, move->by == BY_BRIDGE ? "cross-bridge" : "cross-ford");
		if (!progress.ahead || !progress.behind)
			say(teller, progress.ahead ? "cross-last" : "cross-first");
	} else if (move->to.bank == FAR_BANK) {
		say(teller, "move-south");
	} else {
		say(teller, move->by == BY_COUNTRY ? "move-country" : "move");
	}
}

void tell_end(Teller *teller)
{
	const EndRecord *end = &teller->record->end;
	buffer_printf(slot(teller, SLOT_MUSTERED), "%d", end->mustered);
	buffer_printf(slot(teller, SLOT_FORMED), "%d", end->formed);
	buffer_printf(slot(teller, SLOT_OVER), "%d", end->formed + end->across);
	name_count(end->lost, "company", "companies", slot(teller, SLOT_LOST));
	say(teller, teller->position->turn >= teller->position->turns ? "dusk" : "all-gone");
	say(teller, verdict_words.word[end->verdict]);
	if (end->lost)
		say(teller, "cost");
}
