/* The sentence that ends each record. It has dice of its own, so that prose never changes a game.
 */
#ifndef VIEW_SENTENCE_H
#define VIEW_SENTENCE_H

#include "view/prose/teller.h"

enum { MAX_SENTENCE_BYTES = 4000 };

/* Tells a record that has not been applied yet. The result lasts until the teller's next. */
Span sentence_for(Teller *teller, const Umpire *umpire, const Record *record, const Row *row);

/* Its parts, by subject. */
void tell_game(Teller *teller);
void tell_brigade(Teller *teller);
void tell_unit(Teller *teller);
void tell_order(Teller *teller);
void tell_turn(Teller *teller);
void tell_setout(Teller *teller);
void tell_move(Teller *teller);
void tell_end(Teller *teller);

void tell_step(Teller *teller);
void tell_meet(Teller *teller);
void tell_bend(Teller *teller);
void tell_river(Teller *teller);
void tell_fire(Teller *teller);

void tell_contact(Teller *teller);
void tell_strike(Teller *teller);
void tell_followup(Teller *teller);
void tell_tactics(Teller *teller);
void tell_fight(Teller *teller);
void tell_loss(Teller *teller);

#endif
