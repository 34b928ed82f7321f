/*
 * The only way in which a position changes. It reads outcomes, never dice or tables, and does not
 * ask whether a move was legal: a player may overrule any result in an editor.
 */
#ifndef WORLD_APPLY_H
#define WORLD_APPLY_H

#include "world/position.h"

/* Refuses what no game could hold: an unknown unit, a square off the board, two bridges. */
bool apply_check(const Position *position, const Record *record, Error *error);

/* The record must be one that apply_check accepts. */
void apply(Position *position, const Record *record);

/* Which of a square's counts of records this one adds to. */
static inline size_t counter_of(const Record *record)
{
	bool defends = record->kind == KIND_TACTICS && record->tactics.side == ENEMY_SIDE;
	return defends ? KIND_COUNT : record->kind;
}

/* How many earlier records had this one's kind, square and side. */
uint32_t earlier_records(const Position *position, const Record *record);

/* A turn record does; so does each step of a walk. */
bool record_begins_turn(const Position *position, const Record *record);

#endif
