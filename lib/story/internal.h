/* What the files of this folder share, and no other needs. */
#ifndef STORY_INTERNAL_H
#define STORY_INTERNAL_H

#include "story/story.h"

/* sentences_ground.c */
void tell_step(Prose *prose);
void tell_meet(Prose *prose);
void tell_bend(Prose *prose);
void tell_river(Prose *prose);
void tell_fire(Prose *prose);
void tell_find(Prose *prose);
void tell_event(Prose *prose);

/* sentences_enemy.c */
void tell_contact(Prose *prose);
void tell_strike(Prose *prose);
void tell_followup(Prose *prose);
void tell_tactics(Prose *prose);
void tell_fight(Prose *prose);
void tell_loss(Prose *prose);
void tell_enemy(Prose *prose);

#endif
