/* The sentence of each kind of record; and here, those about the day and our own troops. */
#include "story/internal.h"

static void fill_unit(Prose *prose, const Unit *unit)
{
	name_the_unit(prose->scenario, unit, slot(prose, SLOT_UNIT));
	name_strength(prose->scenario, unit, unit->strength, slot(prose, SLOT_STRENGTH));
	fill(prose, SLOT_ID, unit_label(unit->id).text);
	fill(prose, SLOT_MORALE, morale_words.word[unit->morale]);
}

static void tell_game(Prose *prose, const Record *record)
{
	const GameRecord *game = &record->game;
	bool has_own_words = book_own_table(&prose->umpire->rules->book, span_of("say-game")) != NULL;
	fill_clock(prose, SLOT_DUSK, game->turns + 1);
	if (prose->scenario->objective_is_implied && game->river != NO_RIVER && !has_own_words) {
		say(prose, game->tabletop ? "game-tabletop" : "game");
		return;
	}
	say(prose, has_own_words ? "game" : "mission");
	if (game->tabletop)
		say_instruction(prose, "you-move");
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

static void tell_turn(Prose *prose, const Record *record)
{
	const TurnRecord *turn = &record->turn;
	name_time(turn->time, slot(prose, SLOT_CLOCK));
	say(prose, turn->number == prose->position->turns ? "last-turn" : "turn");
}

static void tell_end(Prose *prose, const Record *record)
{
	const Position *position = prose->position;
	const EndRecord *end = &record->end;
	bool ran_out = game_has_run_out(prose->umpire) && end->verdict == verdict_now(prose->umpire) &&
	               !position->decreed;
	fill_turns(prose, SLOT_TURNS, position->turns - position->turn);
	fill_number(prose, SLOT_MUSTERED, end->mustered);
	fill_number(prose, SLOT_FORMED, end->formed);
	fill_number(prose, SLOT_OVER, end->formed + end->across);
	name_so_many(prose->scenario, NOUN_COMPANY, end->lost, slot(prose, SLOT_LOST));
	if (ran_out)
		say(prose, position->turn >= position->turns  ? "dusk"
		           : any_brigade_is_in_play(position) ? "settled-early"
		                                              : "all-gone");
	if (ran_out && is_classic(prose->scenario)) {
		say(prose, verdict_words.word[end->verdict]);
	} else {
		say_about(prose, "verdict", verdict_words.word[end->verdict]);
		for (int i = 0; ran_out && i < prose->scenario->objective_count; i++)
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

static void tell_brigade(Prose *prose, const Record *record)
{
	const BrigadeRecord *brigade = &record->brigade;
	name_the_new_brigade(prose->scenario, brigade->name, brigade->number,
	                     slot(prose, SLOT_BRIGADE));
	fill(prose, SLOT_AT, square_label(brigade->entry).text);
	fill_way(prose, (Going)board_entry_way(&prose->scenario->board, brigade->entry));
	name_goal(prose->position, brigade->goal, slot(prose, SLOT_GOAL));
	Start start = prose->umpire->rules->muster.brigade[brigade->number - 1].start;
	say(prose, brigade->awaited                             ? "brigade-awaited"
	           : brigade->pinned                            ? "brigade-pinned"
	           : brigade->scouts                            ? "brigade-of-scouts"
	           : start.location.square || start.road_column ? "brigade-in-place"
	                                                        : "brigade");
}

static void tell_unit(Prose *prose, const Record *record)
{
	const UnitRecord *muster = &record->muster;
	fill_unit(prose, &(Unit){.id = record->unit,
	                         .name = muster->name,
	                         .type = mustered_type(prose->scenario, muster),
	                         .strength = muster->companies + muster->guns + muster->strength,
	                         .morale = muster->morale});
	say(prose, "unit");
}

static void fill_step(Prose *prose, const MoveRecord *move)
{
	fill(prose, SLOT_AT, square_label(move->from.square).text);
	fill(prose, SLOT_FROM, location_label(move->from).text);
	fill(prose, SLOT_TO, location_label(move->to).text);
	fill_way(prose, move->by);
	Compass heading = square_bearing(move->from.square, move->to.square);
	fill_heading(prose, move->to.presence == FORMED ? prose->scenario->exit : heading);
}

static bool leaves_by_far_road(const Prose *prose)
{
	return prose->scenario->board.has_river && prose->scenario->exit == SOUTH;
}

static void tell_setout(Prose *prose, const Record *record)
{
	const MoveRecord *move = &record->move;
	fill_step(prose, move);
	if (move->to.presence == FORMED)
		say(prose, leaves_by_far_road(prose) ? "setout-south" : "setout-exit");
	else
		say(prose, is_crossing_going(move->by) ? "setout-river"
		           : move->by == BY_COUNTRY    ? "setout-country"
		                                       : "setout");
}

Headway headway_to(const Position *position, const Unit *unit, Location to)
{
	const Brigade *brigade = position_brigade(position, unit->id.brigade);
	Headway headway = {0};
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		bool is_ahead = stage_of(position, other->location) >= stage_of(position, to);
		if (other != unit && other->strength)
			++*(is_ahead ? &headway.ahead : &headway.behind);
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
	Site site = board_site(&prose->scenario->board, move->to.square);
	if (move->to.square && !ground->known && !ground->units_here && site != PLAIN_RIVER)
		say_instruction(prose, site == LAND        ? "next-bend"
		                       : site == FORD_SITE ? "next-ford"
		                                           : "next-bridge");
}

static void tell_move(Prose *prose, const Record *record)
{
	const MoveRecord *move = &record->move;
	Headway headway = headway_to(prose->position, prose->unit, move->to);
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
	} else if (move->from.presence == OFF_BOARD &&
	           brigade_with(prose->position, prose->unit)->parent) {
		say(prose, "enter");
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

static void tell_condition(Prose *prose, const Record *record)
{
	const ConditionRecord *condition = &record->condition;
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

static SentenceMaker *const sentence_makers[KIND_COUNT] = {
	[KIND_GAME] = tell_game,         [KIND_BRIGADE] = tell_brigade,
	[KIND_UNIT] = tell_unit,         [KIND_ORDER] = tell_order,
	[KIND_TURN] = tell_turn,         [KIND_STRIKE] = tell_strike,
	[KIND_SETOUT] = tell_setout,     [KIND_MOVE] = tell_move,
	[KIND_STEP] = tell_step,         [KIND_MEET] = tell_meet,
	[KIND_BEND] = tell_bend,         [KIND_FORD] = tell_river,
	[KIND_BRIDGE] = tell_river,      [KIND_CONTACT] = tell_contact,
	[KIND_FOLLOWUP] = tell_followup, [KIND_TACTICS] = tell_tactics,
	[KIND_FIGHT] = tell_fight,       [KIND_LOSS] = tell_loss,
	[KIND_FIRE] = tell_fire,         [KIND_END] = tell_end,
	[KIND_FIND] = tell_find,         [KIND_EVENT] = tell_event,
	[KIND_ENEMY] = tell_enemy,       [KIND_CONDITION] = tell_condition,
	[KIND_COURIER] = tell_courier,   [KIND_GENERAL] = tell_general,
	[KIND_OFFICER] = tell_officer,   [KIND_DISPATCH] = tell_dispatch,
	[KIND_GUNS] = tell_guns,         [KIND_DAY] = tell_day,
	[KIND_CARRIED] = tell_carried,
};

/* A player who threw a die should hear why another one stood. */
static void tell_reroll(Prose *prose, const Record *record)
{
	const Throws *dice = record->dice;
	if ((record->kind != KIND_CONTACT && record->kind != KIND_TACTICS) || !dice ||
	    dice->count < 2 || !dice->throws[0].by_player || dice->throws[dice->count - 1].by_player ||
	    dice->throws[0].face == record->roll.value)
		return;
	number_add(slot(prose, SLOT_THROWN), dice->throws[0].face);
	fill_number(prose, SLOT_FACE, record->roll.value);
	say_aside(prose, RECKONING, "rolled-again");
}

Span sentence_for(Prose *prose, const Umpire *umpire, const Record *record, const Row *row)
{
	const uint64_t prose_stream = 0x70726f7365; /* "prose" */
	prose_begin(prose, umpire);
	prose->record = record;
	prose->row = row;
	prose->unit = umpire->position ? position_unit(umpire->position, record->unit) : NULL;
	prose->rng = rng_seeded(rng_mix(umpire_key(umpire, record), prose_stream));
	fill(prose, SLOT_AT, square_label(record->at).text);
	if (prose->unit) {
		fill_unit(prose, prose->unit);
		fill_brigade(prose, record->unit.brigade);
	}
	tell_reroll(prose, record);
	if (sentence_makers[record->kind])
		sentence_makers[record->kind](prose, record);
	else if (record->kind == KIND_OBJECTIVE)
		say_aim(prose, &record->objective);
	else if (record->kind == KIND_SEIZE)
		say(prose, prose->unit ? "seize" : "seized");
	else if (record->kind == KIND_RESEED)
		say(prose, "reseed");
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

/* ---- A side's picture, written as a log ---- */

typedef struct {
	Prose prose;
	Buffer *out;
} PictureLog;

/* A dispatch sums up the march and the fighting. These few are told besides, with their hour. */
static bool is_told_late(const Position *known, const Record *record)
{
	const Unit *unit = position_unit(known, record->unit);
	return record->kind == KIND_ORDER || record->kind == KIND_COURIER ||
	       record->kind == KIND_EVENT || record->kind == KIND_OWN ||
	       (record->kind == KIND_FIND && record->find.found) ||
	       (record->kind == KIND_FIRE && record->fire != BURNT) ||
	       (record->kind == KIND_ENEMY && record->enemy.does >= IS_SEEN) ||
	       ((record->kind == KIND_FIGHT || record->kind == KIND_LOSS) && unit &&
	        (record->fight.spent || record->fight.lost >= unit->strength));
}

static void write_message(void *context, Umpire *judge, const Message *message)
{
	PictureLog *picture_log = context;
	const Record *record = &message->record;
	bool is_late = message->turn < judge->position->turn,
		 is_dispatch = record->kind == KIND_DISPATCH;
	if (message->line.length &&
	    (!is_late || record->kind == KIND_OWN || record->kind == KIND_NOTE)) {
		buffer_printf(picture_log->out, "%.*s\n", SPAN_ARG(message->line));
		return;
	}
	Buffer words = {0};
	Span sentence = message->sentence;
	if (is_late ? !is_dispatch && !is_told_late(judge->position, record) : is_dispatch)
		sentence = (Span){0};
	else if (!sentence.length && !message->line.length && record->kind != KIND_EVENT)
		sentence = sentence_for(&picture_log->prose, judge, record, NULL);
	if (sentence.length && is_late && !is_dispatch)
		buffer_printf(&words, "Word from %s: ", clock_of_turn(&judge->set, message->turn).text);
	buffer_add(&words, sentence);
	record_write(record, buffer_span(&words), picture_log->out);
	buffer_free(&words);
}

void write_picture(Side side, const Rules *rules, Source log, Buffer *out)
{
	PictureLog picture_log = {.out = out};
	picture_free(picture_of_log(side, rules, log, write_message, &picture_log));
	prose_free(&picture_log.prose);
}
