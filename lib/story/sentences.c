/* The sentence of each kind of record; and here, those about the day and our own troops. */
#include "story/internal.h"

static bool is_classic_mission(const Scenario *scenario, bool has_river)
{
	return scenario->objective_is_implied && has_river;
}

static void tell_game(Prose *prose)
{
	const GameRecord *game = &prose->record->game;
	const char *name = game->tabletop ? "game-tabletop" : "game";
	bool has_own_words = book_table(&prose->umpire->rules->book, span_of("say-game")) != NULL;
	fill_clock(prose, SLOT_DUSK, game->turns + 1);
	if (is_classic_mission(prose->scenario, game->river != NO_RIVER) && !has_own_words) {
		say(prose, name);
		return;
	}
	say(prose, has_own_words ? "game" : "mission");
	if (game->tabletop)
		say_aside(prose, INSTRUCTION, "you-move");
}

static void tell_objective(Prose *prose)
{
	say_aim(prose, &prose->record->objective);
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

static void tell_turn(Prose *prose)
{
	const TurnRecord *turn = &prose->record->turn;
	name_time(turn->time, slot(prose, SLOT_CLOCK));
	say(prose, turn->number == prose->position->turns ? "last-turn" : "turn");
}

static void tell_why_it_ends(Prose *prose)
{
	const Position *position = prose->position;
	bool is_anyone_left = false;
	for (int i = 0; i < position->brigade_count; i++)
		is_anyone_left |= brigade_is_in_play(&position->brigades[i]);
	fill_turns(prose, SLOT_TURNS, position->turns - position->turn);
	if (!position->decreed)
		say(prose, position->turn >= position->turns ? "dusk"
		           : is_anyone_left                  ? "settled-early"
		                                             : "all-gone");
}

static void tell_end(Prose *prose)
{
	const Position *position = prose->position;
	const EndRecord *end = &prose->record->end;
	bool ran_out = game_has_run_out(prose->umpire) && end->verdict == verdict_now(prose->umpire);
	if (ran_out)
		tell_why_it_ends(prose);
	fill_number(prose, SLOT_MUSTERED, end->mustered);
	fill_number(prose, SLOT_FORMED, end->formed);
	fill_number(prose, SLOT_OVER, end->formed + end->across);
	name_so_many(prose->scenario, NOUN_COMPANY, end->lost, slot(prose, SLOT_LOST));
	if (ran_out && !position->decreed &&
	    is_classic_mission(prose->scenario, prose->scenario->board.has_river)) {
		say(prose, verdict_words.word[end->verdict]);
	} else {
		say_about(prose, "verdict", verdict_words.word[end->verdict]);
		for (int i = 0; ran_out && !position->decreed && i < prose->scenario->objective_count; i++)
			say_outcome(prose, i);
	}
	if (end->lost)
		say(prose, "cost");
	fill_number(prose, SLOT_SCORE, end->score.value);
	say(prose, "score");
	fill_number(prose, SLOT_SCORE,
	            (position->day.scored + end->score.value) / max_int(1, position->day.number));
	if (end->campaign)
		say_about(prose, "campaign", verdict_words.word[end->campaign]);
}

static void fill_way(Prose *prose, Way way)
{
	name_going(prose->scenario, (Going)way, slot(prose, SLOT_WAY));
}

static void tell_brigade(Prose *prose)
{
	const BrigadeRecord *brigade = &prose->record->brigade;
	name_the_new_brigade(prose->scenario, brigade->name, brigade->number,
	                     slot(prose, SLOT_BRIGADE));
	fill(prose, SLOT_AT, square_label(brigade->entry).text);
	fill_way(prose, board_entry_way(&prose->position->scenario.board, brigade->entry));
	name_goal(prose->position, brigade->goal, slot(prose, SLOT_GOAL));
	Start start = prose->umpire->rules->muster.brigade[brigade->number - 1].start;
	say(prose, brigade->awaited                             ? "brigade-awaited"
	           : brigade->pinned                            ? "brigade-pinned"
	           : brigade->scouts                            ? "brigade-of-scouts"
	           : start.location.square || start.road_column ? "brigade-in-place"
	                                                        : "brigade");
}

static void tell_unit(Prose *prose)
{
	const UnitRecord *muster = &prose->record->muster;
	Unit unit = {.id = prose->record->unit,
	             .name = muster->name,
	             .type = mustered_type(prose->scenario, muster)};
	name_the_unit(prose->scenario, &unit, slot(prose, SLOT_UNIT));
	name_strength(prose->scenario, &unit, muster->companies + muster->guns + muster->strength,
	              slot(prose, SLOT_STRENGTH));
	fill(prose, SLOT_ID, unit_label(unit.id).text);
	fill(prose, SLOT_MORALE, morale_words.word[muster->morale]);
	say(prose, "unit");
}

static void fill_step(Prose *prose, const MoveRecord *move)
{
	fill(prose, SLOT_AT, square_label(move->from.square).text);
	fill(prose, SLOT_FROM, location_label(move->from).text);
	fill(prose, SLOT_TO, location_label(move->to).text);
	name_going(prose->scenario, move->by, slot(prose, SLOT_WAY));
	fill(prose, SLOT_HEADING,
	     compass_words.word[move->to.presence == FORMED
	                            ? prose->scenario->exit
	                            : square_bearing(move->from.square, move->to.square)]);
}

static bool leaves_by_far_road(const Prose *prose)
{
	return prose->scenario->board.has_river && prose->scenario->exit == SOUTH;
}

static void tell_setout(Prose *prose)
{
	const MoveRecord *move = &prose->record->move;
	bool crosses = move->by == BY_BRIDGE || move->by == BY_FORD;
	fill_step(prose, move);
	if (move->to.presence == FORMED)
		say(prose, leaves_by_far_road(prose) ? "setout-south" : "setout-exit");
	else
		say(prose, crosses ? "setout-river" : move->by == BY_COUNTRY ? "setout-country" : "setout");
}

/* Of the rest of the unit's brigade, how many have got as far as a bank, and how many have not. */
typedef struct {
	int ahead, behind;
} Headway;

static Headway headway_to(const Prose *prose, Stage stage)
{
	const Brigade *brigade = position_brigade(prose->position, prose->unit->id.brigade);
	Headway headway = {0};
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		if (other != prose->unit && other->strength)
			++*(stage_of(prose->position, other->location) >= stage ? &headway.ahead
			                                                        : &headway.behind);
	}
	return headway;
}

static void tell_tabletop_move(Prose *prose, const MoveRecord *move)
{
	bool fed_in = move->from.presence == OFF_BOARD && move->by != BY_COUNTRY;
	if (move->to.presence == FORMED)
		say(prose, leaves_by_far_road(prose) ? "formed" : "exit");
	else
		say(prose, fed_in ? "enter-tabletop" : move->to.square ? "placed" : "placed-off");
	const Ground *ground = &prose->position->ground[move->to.square];
	if (move->to.square && !ground->known && !ground->units_here) {
		static const char *const next[] = {[LAND] = "next-bend",
		                                   [FORD_SITE] = "next-ford",
		                                   [BRIDGE_SITE] = "next-bridge",
		                                   [PLAIN_RIVER] = NULL};
		const char *phrase = next[board_site(&prose->position->scenario.board, move->to.square)];
		if (phrase)
			say_aside(prose, INSTRUCTION, phrase);
	}
}

static void tell_move(Prose *prose)
{
	const MoveRecord *move = &prose->record->move;
	Headway headway = headway_to(prose, stage_of(prose->position, move->to));
	fill_step(prose, move);
	if (prose->position->picture == ENEMY_SIDE) {
		if (move->to.square && !location_equal(move->to, prose->unit->location))
			say(prose, "unit-seen");
	} else if (player_moves(prose->position)) {
		tell_tabletop_move(prose, move);
	} else if (move->withdraws) {
		say(prose, move->to.square ? "withdraw" : "withdraw-off");
	} else if (!prose->position->turn) {
		say(prose, headway.ahead ? "starts" : "starts-first");
	} else if (move->from.presence == OFF_BOARD) {
		say(prose, !headway.ahead ? "enter-first" : headway.behind ? "enter" : "enter-last");
	} else if (move->to.presence == FORMED) {
		say(prose, leaves_by_far_road(prose) ? "formed" : "exit");
		if (!headway.behind)
			say(prose, "formed-last");
	} else if (stage_of(prose->position, move->from) != stage_of(prose->position, move->to)) {
		say(prose, move->by == BY_BRIDGE ? "cross-bridge" : "cross-ford");
		if (!headway.ahead || !headway.behind)
			say(prose, headway.ahead ? "cross-last" : "cross-first");
	} else if (move->to.bank == FAR_BANK) {
		say(prose, leaves_by_far_road(prose) ? "move-south" : "move-far-bank");
	} else {
		say(prose, move->by == BY_COUNTRY ? "move-country" : "move");
		if (has_enemy(prose->position, move->to.square) &&
		    !prose->position->ground[move->to.square].units_here)
			say(prose, "move-to-enemy");
	}
}

static void tell_condition(Prose *prose)
{
	const ConditionRecord *condition = &prose->record->condition;
	const Unit *unit = prose->unit;
	name_strength(prose->scenario, unit, condition->regained, slot(prose, SLOT_COUNT));
	fill_number(prose, SLOT_TOTAL, unit->strength + condition->regained);
	fill(prose, SLOT_MORALE, morale_words.word[condition->morale]);
	if (condition->regained)
		say(prose, "regained");
	if (condition->morale)
		say(prose, "morale-now");
	if (condition->fitness)
		say(prose, condition->fitness == SPENT ? "spent" : "rallied");
}

static void tell_reseed(Prose *prose)
{
	say(prose, "reseed");
}

static void tell_seize(Prose *prose)
{
	say(prose, prose->unit ? "seize" : "seized");
}

static void (*const tell_kind[KIND_COUNT])(Prose *) = {
	[KIND_GAME] = tell_game,
	[KIND_RESEED] = tell_reseed,
	[KIND_BRIGADE] = tell_brigade,
	[KIND_UNIT] = tell_unit,
	[KIND_ORDER] = tell_order,
	[KIND_TURN] = tell_turn,
	[KIND_STRIKE] = tell_strike,
	[KIND_SETOUT] = tell_setout,
	[KIND_MOVE] = tell_move,
	[KIND_SEIZE] = tell_seize,
	[KIND_STEP] = tell_step,
	[KIND_MEET] = tell_meet,
	[KIND_BEND] = tell_bend,
	[KIND_FORD] = tell_river,
	[KIND_BRIDGE] = tell_river,
	[KIND_CONTACT] = tell_contact,
	[KIND_FOLLOWUP] = tell_followup,
	[KIND_TACTICS] = tell_tactics,
	[KIND_FIGHT] = tell_fight,
	[KIND_LOSS] = tell_loss,
	[KIND_FIRE] = tell_fire,
	[KIND_END] = tell_end,
	[KIND_OBJECTIVE] = tell_objective,
	[KIND_FIND] = tell_find,
	[KIND_EVENT] = tell_event,
	[KIND_ENEMY] = tell_enemy,
	[KIND_CONDITION] = tell_condition,
	[KIND_COURIER] = tell_courier,
	[KIND_GENERAL] = tell_general,
	[KIND_OFFICER] = tell_officer,
	[KIND_DISPATCH] = tell_dispatch,
	[KIND_GUNS] = tell_guns,
	[KIND_DAY] = tell_day,
	[KIND_CARRIED] = tell_carried,
};

static void fill_common_slots(Prose *prose)
{
	fill(prose, SLOT_AT, square_label(prose->record->at).text);
	if (!prose->unit)
		return;
	name_the_unit(prose->scenario, prose->unit, slot(prose, SLOT_UNIT));
	name_the_brigade(prose->position, prose->unit->id.brigade, slot(prose, SLOT_BRIGADE));
	name_strength(prose->scenario, prose->unit, prose->unit->strength, slot(prose, SLOT_STRENGTH));
	fill(prose, SLOT_ID, unit_label(prose->unit->id).text);
	fill(prose, SLOT_MORALE, morale_words.word[prose->unit->morale]);
}

/* A player who threw a die should hear why another one stood. */
static void tell_reroll(Prose *prose)
{
	const Record *record = prose->record;
	const Throws *dice = record->dice;
	if ((record->kind != KIND_CONTACT && record->kind != KIND_TACTICS) || !dice ||
	    dice->count < 2 || !dice->throws[0].by_player || dice->throws[dice->count - 1].by_player ||
	    dice->throws[0].face == record->roll.value)
		return;
	number_add(slot(prose, SLOT_THROWN), dice->throws[0].face);
	number_add(slot(prose, SLOT_FACE), record->roll.value);
	say_aside(prose, RECKONING, "rolled-again");
}

Span sentence_for(Prose *prose, const Umpire *umpire, const Record *record, const Row *row)
{
	const uint64_t prose_stream = 0x70726f7365; /* "prose" */
	prose_begin(prose, umpire);
	prose->record = record;
	prose->row = row;
	prose->unit = record->unit.brigade && umpire->position
	                  ? position_unit(umpire->position, record->unit)
	                  : NULL;
	prose->rng = rng_seeded(rng_mix(umpire_key(umpire, record), prose_stream));
	fill_common_slots(prose);
	tell_reroll(prose);
	if (tell_kind[record->kind])
		tell_kind[record->kind](prose);
	return span_trim(utf8_head(buffer_span(&prose->sentence), MAX_SENTENCE_BYTES));
}

void write_told(Prose *prose, const Umpire *umpire, const Record *record, const Row *row,
                Buffer *out)
{
	Span sentence = sentence_for(prose, umpire, record, row);
	Record told = *record;
	if (record->kind == KIND_BEND)
		told.building = prose->building;
	record_write(&told, sentence, out);
}
