/* Sentences about command: orders and those who carry them, officers, dispatches, and the days. */
#include "story/internal.h"

/* A command with no officer of its own speaks in its own name. Returns his temper. */
static Span fill_officer(Prose *prose, int brigade)
{
	const Officer *officer =
		position_brigade(prose->position, brigade) ? officer_of(prose->position, brigade) : NULL;
	fill_brigade(prose, brigade);
	buffer_add(slot(prose, SLOT_OFFICER), buffer_span(&prose->slots[SLOT_BRIGADE]));
	if (officer && officer->name.length)
		name_add(officer->name, slot(prose, SLOT_OFFICER));
	return officer ? officer->temper : (Span){0};
}

static void tell_course(Prose *prose, const OrderRecord *order)
{
	const Brigade *brigade = position_brigade(prose->position, order->brigade);
	const Unit *leader = brigade_leader(brigade);
	Compass heading = leader ? square_bearing(leader->location.square, order->step) : NO_COMPASS;
	name_goal(prose->position, order->goal.kind ? order->goal : brigade->goal,
	          slot(prose, SLOT_GOAL));
	fill(prose, SLOT_TO, square_label(order->step).text);
	if (prose->record->ruling == BRIDGE_BURNT) {
		say(prose, "order-burnt");
	} else if (prose->record->ruling == NEXT_OBJECTIVE) {
		say(prose, "order-turns-to");
	} else if (prose->record->ruling == BY_EVENT && order->goal.kind && !order->entry) {
		say(prose, "order-turns-aside");
	} else if (order->entry) {
		fill(prose, SLOT_TO, square_label(order->entry).text);
		fill_way(prose, (Going)board_entry_way(&prose->scenario->board, order->entry));
		say(prose, "order-entry");
	} else if (order->goal.kind) {
		say(prose, order->goal.kind == GOAL_ESCORT ? "order-escort" : "order-goal");
		if (order->step)
			say(prose, "order-via");
	} else if (order->step && leader) {
		fill_heading(prose, heading);
		say(prose, heading ? "order-step" : "order-via");
	} else if (order->march) {
		say(prose, "order-march");
	}
}

static void tell_what_is_ordered(Prose *prose, const Record *record)
{
	const OrderRecord *order = &record->order;
	if (order->detach.brigade) {
		fill_name(prose, SLOT_UNIT, order->detach);
		fill_number(prose, SLOT_COUNT, order->becomes);
		say(prose, "order-detach");
		buffer_add(slot(prose, SLOT_BRIGADE), buffer_span(&prose->slots[SLOT_UNIT]));
	}
	if (order->rejoin)
		say(prose, record->ruling == REJOINED ? "order-rejoined" : "order-rejoin");
	else
		tell_course(prose, order);
	if (order->scout)
		say(prose, "order-scout");
	fill_turns(prose, SLOT_TURNS, order->hold_turns);
	fill(prose, SLOT_STANCE, stance_words.word[order->stance]);
	if (order->hold)
		say(prose, order->hold_turns ? "order-hold-for" : "order-hold");
	if (order->seize)
		say(prose, "order-seize");
	if (order->close_up)
		say(prose, "order-close-up");
	if (order->fire)
		say_about(prose, "order", fire_order_words.word[order->fire]);
	if (order->stance)
		say_about(prose, "order", record->at ? stance_words.word[order->stance] : "stance");
	if (order->pace)
		say(prose, order->pace == PACE_CAUTIOUS ? "order-cautious" : "order-normal");
	name_tactic(order->tactic, slot(prose, SLOT_TACTIC));
	if (order->tactic)
		say(prose, record->at ? "order-tactic-at" : "order-tactic");
	fill_name(prose, SLOT_UNIT, order->next);
	if (order->next.brigade)
		say(prose, "order-next");
	fill_turns(prose, SLOT_DELAY, order->delay.value);
	if (order->delay.value)
		say(prose, "order-delay");
}

static void fill_sending(Prose *prose, int number)
{
	for (int i = 0; i < prose->position->courier_count; i++)
		if (prose->position->couriers[i].order.courier == number)
			fill_clock(prose, SLOT_CLOCK, prose->position->couriers[i].sent);
}

void tell_order(Prose *prose, const Record *record)
{
	const OrderRecord *order = &record->order;
	Span temper = fill_officer(prose, order->brigade);
	fill_sending(prose, order->courier);
	if (order->courier)
		say(prose, "order-delivered");
	else if (record->ruling == BY_TEMPER)
		say(prose, "order-by-temper");
	tell_what_is_ordered(prose, record);
	if (order->courier)
		say_in_character(prose, "obeys", temper);
}

/* Where news is late, the general is not told that a courier will lose his way. */
void tell_courier(Prose *prose, const Record *record)
{
	const OrderRecord *order = &record->order;
	fill_officer(prose, order->brigade);
	if (record->ruling == TOO_LATE) {
		fill_sending(prose, order->courier);
		say(prose, "courier-too-late");
		return;
	}
	bool is_known = !has_late_news(prose->position);
	tell_what_is_ordered(prose, record);
	fill_clock(prose, SLOT_CLOCK, is_known ? order->arrives : order->due);
	fill_number(prose, SLOT_COUNT, is_known ? order->arrives : order->due);
	fill_turns(prose, SLOT_DELAY, order->astray);
	say(prose, !is_known ? "courier" : order->astray ? "courier-astray" : "courier-sure");
}

void tell_general(Prose *prose, const Record *record)
{
	const GeneralRecord *general = &record->general;
	int with = general->with ? general->with : prose->position->general.with;
	if (with)
		fill_officer(prose, with);
	fill(prose, SLOT_TO,
	     general->goal ? square_label(general->goal).text : location_label(general->where).text);
	if (general->where.square)
		say(prose, general->has_joined ? "general-joins" : "general-rides");
	else if (!general->with)
		say(prose, "general-for-square");
	else
		say(prose, prose->position->turn ? "general-for-brigade" : "general-begins");
}

void tell_officer(Prose *prose, const Record *record)
{
	const Officer *officer = &record->officer;
	fill_brigade(prose, officer->brigade);
	name_add(officer->name, slot(prose, SLOT_OFFICER));
	name_add(officer->replaces, slot(prose, SLOT_WHAT));
	name_add(officer->temper, slot(prose, SLOT_TEMPER));
	say(prose, officer->replaces.length ? "officer-replaced" : "officer");
	if (prose->row)
		say_row(prose);
	else
		say(prose, "officer-temper");
}

/* Word from those within reach is told as it happens, and needs no dispatch. */
void tell_dispatch(Prose *prose, const Record *record)
{
	const DispatchRecord *dispatch = &record->dispatch;
	if (dispatch->news <= NEWS_OF_SIGHTING)
		return;
	Span temper = fill_officer(prose, dispatch->brigade);
	bool has_enemy = troops_count(dispatch->enemy) > 0;
	fill_clock(prose, SLOT_CLOCK, dispatch->written);
	name_troops(prose->scenario, dispatch->enemy, slot(prose, SLOT_TROOPS));
	fill_number(prose, SLOT_OURS, dispatch->lost);
	fill_number(prose, SLOT_THEIRS, dispatch->enemy_lost);
	say(prose, "dispatch");
	size_t opening = prose->sentence.length + 1;
	say_about(prose, "dispatch", news_words.word[dispatch->news]);
	if (has_enemy)
		say(prose, "dispatch-enemy");
	if (dispatch->lost || dispatch->enemy_lost)
		say(prose, "dispatch-losses");
	if (has_enemy && dispatch->news != NEWS_OF_FIGHTING && dispatch->news != NEWS_OF_FALLING_BACK)
		say_in_character(prose, "writes", temper);
	if (prose->sentence.length > opening) {
		Span words = span_from(buffer_span(&prose->sentence), opening);
		buffer_printf(&prose->phrase, "\"%.*s\"", SPAN_ARG(words));
		prose->sentence.length = opening;
		buffer_add(&prose->sentence, gathered(&prose->phrase));
	}
}

void tell_guns(Prose *prose, const Record *record)
{
	const General *general = &prose->position->general;
	fill(prose, SLOT_HEADING, bearing_words.word[record->guns]);
	if (general->guns != record->guns || general->guns_turn < prose->position->turn - 1)
		say(prose, record->guns == CLOSE_BY ? "guns-close" : "guns-heard");
}

void tell_day(Prose *prose, const Record *record)
{
	fill_number(prose, SLOT_COUNT, record->day.number);
	fill_number(prose, SLOT_SCORE, record->day.scored);
	say(prose, record->day.number > 1 ? "day" : "day-first");
}

void tell_carried(Prose *prose, const Record *record)
{
	const CarriedRecord *carried = &record->carried;
	Unit unit = {.id = record->unit,
	             .name = carried->name,
	             .type = max_int(0, scenario_find(prose->scenario, KIND_TYPE, carried->type))};
	name_the_unit(prose->scenario, &unit, slot(prose, SLOT_UNIT));
	name_strength(prose->scenario, &unit, carried->returned, slot(prose, SLOT_COUNT));
	name_add(carried->honour, slot(prose, SLOT_WHAT));
	fill_number(prose, SLOT_TOTAL, carried->strength);
	fill_number(prose, SLOT_MUSTERED, carried->full);
	say(prose, !carried->strength  ? "carried-gone"
	           : carried->returned ? "carried-returns"
	                               : "carried");
	if (carried->is_newly_seasoned)
		say(prose, "carried-seasoned");
	if (carried->is_newly_honoured)
		say(prose, "carried-honoured");
	if (carried->rests)
		say(prose, "carried-rests");
}
