/* The parts of sentence_for, by subject. Each tells one kind of record. */
#ifndef STORY_SENTENCE_PARTS_H
#define STORY_SENTENCE_PARTS_H

#include "story/teller.h"

/* sentence_day.c */
void tell_game(Teller *teller);
void tell_objective(Teller *teller);
void tell_turn(Teller *teller);
void tell_end(Teller *teller);

/* sentence_division.c */
void tell_brigade(Teller *teller);
void tell_unit(Teller *teller);
void tell_order(Teller *teller);
void tell_setout(Teller *teller);
void tell_move(Teller *teller);
void tell_condition(Teller *teller);

/* sentence_ground.c */
void tell_step(Teller *teller);
void tell_meet(Teller *teller);
void tell_bend(Teller *teller);
void tell_river(Teller *teller);
void tell_fire(Teller *teller);

/* sentence_enemy.c */
void tell_contact(Teller *teller);
void tell_strike(Teller *teller);
void tell_followup(Teller *teller);

/* sentence_fight.c */
void tell_tactics(Teller *teller);
void tell_fight(Teller *teller);
void tell_loss(Teller *teller);

/* sentence_event.c */
void tell_find(Teller *teller);
void tell_event(Teller *teller);
void tell_enemy(Teller *teller);

#endif
