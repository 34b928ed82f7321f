#include "play/undo.h"

#include "game/replay.h"
#include "play/decision.h"

static bool is_by_the_player(const Position *position, const Record *record)
{
	if (record->kind == KIND_ORDER)
		return !record->ruling;
	if (position->mode != MODE_TABLETOP || record->kind < KIND_TURN)
		return false;
	if (record->kind == KIND_MOVE)
		return record->move.by == BY_COUNTRY && position->turn;
	return record->kind == KIND_TURN || record->kind == KIND_END ||
	       (record->kind >= KIND_BEND && record->kind <= KIND_FIGHT &&
	        !(record->kind == KIND_TACTICS && record->tactics.side == DEFENDER)) ||
	       record->kind == KIND_LOSS;
}

static bool ends_the_deciding(Kind kind)
{
	return kind == KIND_TACTICS || kind == KIND_FIGHT || kind == KIND_FIRE || kind == KIND_TURN ||
	       kind == KIND_END;
}

bool undo_point(Source log, const Rules *rules, UndoStep step, size_t *kept, Error *error)
{
	Replay replay;
	Umpire umpire = {0};
	Decision decision;
	bool was_asked = false, has_decided = false;
	*kept = 0;
	if (!replay_begin(&replay, log, error))
		return false;
	while (replay_next(&replay, error)) {
		const Position *position = replay.position;
		const Record *record = &replay.record;
		bool is_players = is_by_the_player(position, record);
		if (is_players || (was_asked && ends_the_deciding(record->kind)))
			*kept = (size_t)(replay.lines.line.text.at - log.text.at);
		if (record->kind == KIND_TURN)
			has_decided = false;
		else
			has_decided |= ends_the_deciding(record->kind);

		/* After an order he is still at the prompt, whether or not anything else is open. */
		umpire_attach(&umpire, rules, replay.position);
		was_asked = position->mode == MODE_GAME && !has_decided &&
		            (is_players || step == UNDO_TURN || !position->turn ||
		             decisions_open(&umpire, &decision, 1));
	}
	replay_free(&replay);
	return !replay.failed;
}
