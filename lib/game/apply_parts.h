/* The parts of apply(), by subject. Nothing outside this folder calls them. */
#ifndef GAME_APPLY_PARTS_H
#define GAME_APPLY_PARTS_H

#include "game/apply.h"

void apply_arrival(Position *position, Arrival arrival);
void apply_meet(Position *position, const Record *record);
void apply_bend(Position *position, const Record *record, Square square);
void apply_river(Position *position, const Record *record, Square square);

void apply_brigade(Position *position, const BrigadeRecord *record);
void apply_unit(Position *position, const Record *record);
void apply_order(Position *position, const Record *record);
void apply_setout(Position *position, const Record *record);
void apply_move(Position *position, const Record *record);
void apply_loss(Position *position, const Record *record);
void cancel_steps_in(Position *position, Square square);

void apply_contact(Position *position, const Record *record, Square square);
void apply_strike(Position *position, const ContactRecord *strike);
void apply_followup(Position *position, const FollowupRecord *followup, Square square);
void apply_tactics(Position *position, const TacticsRecord *tactics, Square square);
void apply_fight(Position *position, const Record *record);
void apply_fire(Position *position, const Record *record);
void remove_force(Position *position, Square square);
void begin_enemy_turn(Position *position);

#endif
