/* The start of a game: the board, the brigades, and each unit's strength and morale. */
#include "rules/steps.h"
#include "text/number.h"

static bool check_brigade_settings(const Settings *set, const Board *board, Error *error)
{
	for (int i = 0; i < set->brigades; i++) {
		const BrigadeSettings *brigade = &set->brigade[i];
		if ((brigade->entry && !board_check_entry(board, brigade->entry, error)) ||
		    (brigade->goal.square && !board_check_square(board, brigade->goal.square, error))) {
			error_append(error, "; correct the settings for brigade %d", i + 1);
			return false;
		}
	}
	return true;
}

static bool muster_game(Umpire *umpire, Setup setup, Error *error)
{
	const Settings *set = &umpire->rules->set;
	BoardSize size = setup.board.columns ? setup.board : set->board;
	Board board = board_make(size, setup.entries.count ? setup.entries : set->entries);
	for (int i = 0; i < board.entries.count; i++) {
		if (!board_check_square(&board, board.entries.square[i], error)) {
			error_append(error, "; correct the entries, or the board");
			return false;
		}
	}
	if (!check_brigade_settings(set, &board, error))
		return false;

	int turns = setup.turns ? setup.turns : set->turns;
	if (!turns)
		turns = max_int(1, set->turns_base + set->turns_a_column * size.columns);
	Record record = {.kind = KIND_GAME, .seed = {true, umpire->seed}};
	record.game =
		(GameRecord){LOG_FORMAT, RULES_EDITION, size, turns, board.entries, setup.tabletop};
	umpire_record(umpire, &record, NULL);
	return true;
}

static void muster_unit(Umpire *umpire, UnitId id, Span name)
{
	Record record = {.kind = KIND_UNIT, .unit = id};
	umpire_begin(umpire, &record);
	TableId strength = id.number == BATTERY ? TABLE_BATTERY : TABLE_REGIMENT;
	record.muster = umpire_roll(umpire, strength, false, NULL)->unit;
	record.muster.morale = umpire_roll(umpire, TABLE_MORALE, false, NULL)->unit.morale;
	record.muster.name = name;
	umpire_record(umpire, &record, NULL);
}

static void muster_division(Umpire *umpire)
{
	const Settings *set = &umpire->rules->set;
	const Board *board = &umpire->position->scenario.board;
	for (int number = 1; number <= set->brigades; number++) {
		const BrigadeSettings *own = &set->brigade[number - 1];
		const Column *column = own->column.count ? &own->column : &set->column;
		Square entry =
			own->entry ? own->entry : board->entries.square[(number - 1) % board->entries.count];
		Goal goal = own->goal.kind ? own->goal : board_natural_goal(board, entry);

		Record record = {.kind = KIND_BRIGADE, .brigade = {number, entry, goal, own->name}};
		umpire_record(umpire, &record, NULL);
		for (int i = 0; i < column->count; i++)
			muster_unit(umpire, (UnitId){number, column->number[i]},
			            own->unit_names[column->number[i] - 1]);
	}
}

bool muster(Umpire *umpire, Setup setup, Error *error)
{
	if (!muster_game(umpire, setup, error))
		return false;
	muster_division(umpire);
	return true;
}

void reseed(Umpire *umpire, uint64_t seed, bool remuster)
{
	Record record = {.kind = KIND_RESEED, .seed = {true, seed}};
	umpire_record(umpire, &record, NULL);
	for (const Unit *unit = NULL; remuster && (unit = next_unit(umpire->position, unit));)
		muster_unit(umpire, unit->id, unit->name);
}
