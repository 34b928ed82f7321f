#include "text/text.h"
#include "world/apply_parts.h"
#include "world/progress.h"
#include "world/walk.h"

uint32_t earlier_records(const Position *position, const Record *record)
{
	return position->ground[record->at].rolled[counter_of(record)];
}

static bool is_table_kind(Kind kind)
{
	return kind >= KIND_BEND && kind <= KIND_TACTICS;
}

/* The square that a record bears on. In a walk, one with no square may stand where the walk is. */
static Square record_square(const Position *position, const Record *record)
{
	if (record->at != NOWHERE || position->mode != MODE_WALK || !is_table_kind(record->kind))
		return record->at;
	return walk_square_for(position, record);
}

bool record_begins_turn(const Position *position, const Record *record)
{
	if (position->mode != MODE_WALK)
		return record->kind == KIND_TURN;
	Square square = record_square(position, record);
	if (record->kind == KIND_FORD || record->kind == KIND_BRIDGE)
		return square != NOWHERE && square != position->scout;
	return square != NOWHERE && (record->kind == KIND_BEND || record->kind == KIND_STEP);
}

/* A look-up bears on the position only while a walk has no ground of its own to speak of. */
static bool is_mere_look_up(const Position *position, const Record *record, Square square)
{
	if (!is_table_kind(record->kind) || square != NOWHERE)
		return false;
	return position->mode != MODE_WALK || position->scout != NOWHERE || record->kind == KIND_BEND;
}

/* Look-ups that stand above the game record may have been taken for the start of a walk. */
static void apply_game(Position *position, const Record *record)
{
	const GameRecord *game = &record->game;
	position_clear(position);
	position->mode = game->tabletop ? MODE_TABLETOP : MODE_GAME;
	position->format = game->format;
	position->edition = game->edition;
	position->settings_version = 1;
	position->seed = record->seed;
	position->turns = position->mustered_turns = game->turns;
	scenario_begin(&position->scenario, board_make(game));
	position->scenario.name = game->scenario;
	open_entries(position);
}

static void judge_objectives(Position *position, int next_turn)
{
	for (int i = 0; i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		if (objective->aim == AIM_DENY)
			count_those_through(position);
		bool is_late = objective->by && next_turn > objective->by;
		if (position->finals[i].turn || !(is_late || objective->aim == AIM_TAKE))
			continue;
		Progress progress = objective_progress(position, i);
		if (is_late || progress.done)
			position->finals[i] = (FinalProgress){max_int(position->turn, 1), progress};
	}
}

static void apply_turn(Position *position, int number, int time)
{
	judge_objectives(position, number);
	position->midnights += position->turn && time < position->time;
	position->turn = number;
	position->time = time;
	position->has_new_losses = position->fights_begun = false;
	end_halts(position);
	begin_enemy_turn(position);
	if (!position->scenario.trigger_count && !position->events.change_count)
		return;
	expire_changes(position);
	trigger_on_taking(position);
	trigger_fire(position, IN_TURN, NOWHERE, (UnitId){0});
	trigger_fire(position, EVERY_TURNS, NOWHERE, (UnitId){0});
}

static void apply_seize(Position *position, const Record *record)
{
	position->ground[record->at].seized = true;
	if (record->unit.brigade)
		position->brigades[record->unit.brigade - 1].seizing = false;
}

/* Each step of a walk is a turn, and leaves behind whatever was not rolled at the last. */
static void step_walk(Position *position, Square square)
{
	remove_force(position, NOWHERE);
	position->sighting_count = position->arrival_count = 0;
	position->scout = square;
	apply_turn(position, position->turn + 1, 0);
}

static void apply_outcome(Position *position, const Record *record, Square square)
{
	switch (record->kind) {
	case KIND_NONE:
	case KIND_RULE:
	case KIND_ROLL:
	case KIND_NOTE:
	case KIND_COUNT:
		break;
	case KIND_GAME:
		apply_game(position, record);
		break;
	case KIND_WORD:
	case KIND_TYPE:
	case KIND_FEATURE:
	case KIND_PLACE:
	case KIND_WAY:
	case KIND_MARKER:
	case KIND_TRIGGER:
	case KIND_OBJECTIVE:
		apply_declaration(position, record);
		break;
	case KIND_RESEED:
		position->seed = record->seed;
		position->reseeded = true;
		if (record->remusters)
			forget_muster(position);
		break;
	case KIND_BRIGADE:
		apply_brigade(position, &record->brigade);
		break;
	case KIND_UNIT:
		apply_unit(position, record);
		break;
	case KIND_ORDER:
		apply_order(position, record);
		break;
	case KIND_TURN:
		apply_turn(position, record->turn.number, record->turn.time);
		break;
	case KIND_STRIKE:
		apply_strike(position, &record->contact);
		break;
	case KIND_SETOUT:
		apply_setout(position, record);
		break;
	case KIND_MOVE:
		apply_move(position, record);
		break;
	case KIND_SEIZE:
		apply_seize(position, record);
		break;
	case KIND_FIND:
		apply_find(position, record);
		break;
	case KIND_EVENT:
		apply_event(position, record);
		break;
	case KIND_ENEMY:
		apply_enemy(position, &record->enemy, record->roll);
		break;
	case KIND_STEP:
		apply_arrival(position, &(Arrival){.square = square});
		break;
	case KIND_MEET:
		apply_meet(position, record);
		break;
	case KIND_BEND:
		apply_bend(position, record, square);
		break;
	case KIND_FORD:
	case KIND_BRIDGE:
		if (square == NOWHERE)
			remove_force(position, NOWHERE);
		apply_river(position, record, square);
		take_ground(position, square);
		break;
	case KIND_CONTACT:
		apply_contact(position, record, square);
		break;
	case KIND_FOLLOWUP:
		apply_followup(position, &record->followup, square);
		break;
	case KIND_TACTICS:
		apply_tactics(position, &record->tactics, square);
		break;
	case KIND_FIGHT:
		apply_fight(position, record);
		break;
	case KIND_LOSS:
		apply_loss(position, record);
		break;
	case KIND_CONDITION:
		apply_condition(position, record);
		break;
	case KIND_FIRE:
		apply_fire(position, record);
		break;
	case KIND_END:
		position->verdict = record->end.verdict;
		break;
	}
}

void apply(Position *position, const Record *record)
{
	if (record->seed.given && !position->seed.given)
		position->seed = record->seed;

	Square square = record->at;
	if (position->mode == MODE_WALK) {
		square = record_square(position, record);
		if (record_begins_turn(position, record))
			step_walk(position, square);
	}
	position->ground[record->at].rolled[counter_of(record)]++;
	position->has_history |= record->at != NOWHERE;
	if (!is_mere_look_up(position, record, square))
		apply_outcome(position, record, square);
}
