/* The parts of apply(), by subject. Each calls only those above it, and nothing else calls them. */
#ifndef WORLD_INTERNAL_H
#define WORLD_INTERNAL_H

#include "world/world.h"

/* apply_trigger.c: noticing that an event has become due. */
static inline bool has_trigger(const Position *position, Occasion when)
{
	return position->scenario.triggers_on[when];
}

void trigger_at_muster(Position *position);
void trigger_fire(Position *position, Occasion when, Square square, UnitId unit);
void trigger_on_finding(Position *position, Span place, Square square, UnitId unit);
void trigger_settled(Position *position, Kind kind, int which, Square square);

/* apply_ground.c */
void clear_ground(Position *position);
void lay_known_square(Position *position, Square square);
void lay_known_way(Position *position, const KnownWay *way);
void note_new_going(Position *position, Square square);
void add_feature(Position *position, Square square, Span name);
void apply_arrival(Position *position, const Arrival *arrival);
void apply_meet(Position *position, const Record *record);
void apply_bend(Position *position, const Record *record);
void apply_river(Position *position, const Record *record);

/* apply_division.c */
void apply_brigade(Position *position, const Record *record);
void apply_unit(Position *position, const Record *record);
void apply_setout(Position *position, const Record *record);
void apply_move(Position *position, const Record *record);
void apply_condition(Position *position, const Record *record);
void apply_order(Position *position, const Record *record);
void apply_general(Position *position, const Record *record);
void apply_courier(Position *position, const Record *record);
void take_loss(Position *position, UnitId id, int lost, bool spent);
void move_in_column(Position *position, UnitId id, int place);
void send_to_rear(Position *position, UnitId id);
void cancel_steps_in(Position *position, Square square);
void regain(Position *position, UnitId id, int count);

static inline Brigade *brigade_of(Position *position, UnitId id)
{
	return &position->brigades[id.brigade - 1];
}

static inline Unit *unit_of(Position *position, UnitId id)
{
	return &brigade_of(position, id)->units[id.number - 1];
}

static inline Force *force_in(Position *position, Square square)
{
	int slot = position->ground[square].force;
	return slot ? &position->forces[slot - 1] : NULL;
}

/* apply_enemy.c */
Force *piece_of(Position *position, PieceId id);
Force *add_marker(Position *position, PieceId id);
void remove_piece(Position *position, Force *force);
void leave_square(Position *position, const Force *force);
Force *occupy(Position *position, Force *piece);
void remove_force(Position *position, Square square);
void take_ground(Position *position, Square square);
void apply_contact(Position *position, const Record *record);
void apply_strike(Position *position, const Record *record);
void apply_followup(Position *position, const Record *record);
void apply_enemy(Position *position, const Record *record);
void count_those_through(Position *position);
void begin_enemy_turn(Position *position);
void apply_tactics(Position *position, const Record *record);
void apply_fight(Position *position, const Record *record);
void apply_loss(Position *position, const Record *record);
void apply_fire(Position *position, const Record *record);

/* apply_event.c */
void apply_declaration(Position *position, const Record *record);
void apply_find(Position *position, const Record *record);
void apply_event(Position *position, const Record *record);
void expire_changes(Position *position);
void forget_muster(Position *position);

#endif
