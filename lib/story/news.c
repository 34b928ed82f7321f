#include "story/story.h"

#include "story/news.h"

/* Whether a unit is the first of its brigade to get as far as it has. */
static bool is_first_so_far(const Position *after, const Unit *unit)
{
	const Brigade *brigade = position_brigade(after, unit->id.brigade);
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		if (other != unit && stage_of(after, other->location) >= stage_of(after, unit->location))
			return false;
	}
	return true;
}

static bool is_last_to_form(const Position *after, const Unit *unit)
{
	const Brigade *brigade = position_brigade(after, unit->id.brigade);
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->strength &&
		    brigade_unit(brigade, i)->location.presence != FORMED)
			return false;
	return true;
}

static bool move_is_news(const Position *after, const Record *record)
{
	const MoveRecord *move = &record->move;
	const Unit *unit = position_unit(after, record->unit);
	if (after->mode == MODE_TABLETOP)
		return true;
	bool renews_fight = move->to.square && has_enemy(after, move->to.square) &&
	                    after->ground[move->to.square].units_here == 1;
	if (move->withdraws || stage_of(after, move->from) == stage_of(after, move->to))
		return !move->withdraws && renews_fight;
	return is_first_so_far(after, unit) || is_last_to_form(after, unit);
}

/* A patrol's comings and goings are on the map. A blow that is coming is told at every step. */
static bool deed_is_news(const Position *after, const EnemyRecord *deed)
{
	const Force *piece = position_piece(after, deed->id);
	if (!piece || deed->threatens ||
	    (deed->does != WAITS && deed->does != SETS_OUT && deed->does != MOVES))
		return true;
	if (piece->arrives == after->turn)
		return true;
	return deed->does == (piece->role == GUARD ? SETS_OUT : MOVES) && piece->role != PATROL;
}

static bool is_news(const Position *after, const Record *record)
{
	if (is_declaration(record->kind))
		return record->kind == KIND_OBJECTIVE;
	if (record->kind == KIND_ENEMY && (after->mode == MODE_GAME || record->enemy.does == WAITS))
		return deed_is_news(after, &record->enemy);
	if (after->mode != MODE_GAME && record->kind != KIND_UNIT && record->kind != KIND_MOVE)
		return true;
	switch (record->kind) {
	case KIND_UNIT:
		return false;
	case KIND_TACTICS:
		return record->at == NOWHERE || record->ruling != NO_RULING;
	case KIND_SETOUT:
		return record->move.by == BY_COUNTRY && !after->ground[record->move.to.square].known;
	case KIND_MOVE:
		return move_is_news(after, record);
	case KIND_CONTACT:
		return !record->contact.none || record->contact.at_crossing || record->at == NOWHERE;
	case KIND_FIND:
		return record->find.found;
	case KIND_LOSS:
		return record->fight.stance != BYPASS || record->fight.lost;
	case KIND_BEND:
		return after->turn > 0;
	case KIND_MEET:
		return false;
	case KIND_STRIKE:
		return !record->contact.none;
	case KIND_FOLLOWUP:
		return troops_count(record->followup.troops) || record->followup.withdraws ||
		       record->at == NOWHERE;
	default:
		return true;
	}
}

static bool is_detail(const Position *after, const Record *record)
{
	if (after->mode == MODE_GAME)
		return record->kind == KIND_BEND || record->kind == KIND_SETOUT;
	if (after->mode == MODE_WALK)
		return false;
	return record->kind == KIND_TACTICS ||
	       (record->kind == KIND_CONTACT && record->contact.none && !record->contact.at_crossing) ||
	       (record->kind == KIND_MOVE && record->move.from.presence == OFF_BOARD &&
	        !is_first_so_far(after, position_unit(after, record->unit)));
}

Weight news_weight(const Position *after, const Record *record)
{
	if (record->kind == KIND_NONE || record->kind == KIND_RULE)
		return ROUTINE;
	if (record->kind == KIND_TURN)
		return HEADLINE;
	if (!is_news(after, record))
		return ROUTINE;
	return is_detail(after, record) ? DETAIL : NEWS;
}
