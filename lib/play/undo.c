#include "play/undo.h"

#include "world/world.h"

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
	        !(record->kind == KIND_TACTICS && record->tactics.side == ENEMY_SIDE)) ||
	       record->kind == KIND_LOSS;
}

static bool ends_the_deciding(Kind kind)
{
	return kind == KIND_TACTICS || kind == KIND_FIGHT || kind == KIND_FIRE || kind == KIND_TURN ||
	       kind == KIND_END;
}

bool undo_point(Source log, size_t *kept, Error *error)
{
	Replay replay;
	bool was_asked = false, has_decided = false;
	size_t remark = 0; /* where the last record begins, if it is a remark */
	*kept = 0;
	if (!replay_begin(&replay, log, error))
		return false;
	while (replay_next(&replay, error)) {
		const Position *position = replay.position;
		const Record *record = &replay.record;
		size_t start = (size_t)(replay.lines.line.text.at - log.text.at);
		if (record->kind == KIND_NONE)
			continue;
		if (is_by_the_player(position, record) ||
		    (((was_asked && record->kind != KIND_END) || remark) &&
		     ends_the_deciding(record->kind)))
			*kept = start;
		remark = record->kind == KIND_NOTE ? start : 0;
		has_decided = record->kind != KIND_TURN && (has_decided || ends_the_deciding(record->kind));
		was_asked = position->mode == MODE_GAME && !has_decided;
	}
	*kept = remark ? remark : *kept;
	replay_free(&replay);
	return !replay.failed;
}
