/* Objectives in words. Each function adds to the teller's sentence. */
#ifndef STORY_OBJECTIVES_H
#define STORY_OBJECTIVES_H

#include "story/teller.h"

/* "Get 3/4 of the wagons off the east edge by dusk." */
void say_aim(Teller *teller, const Objective *objective);

typedef enum { IN_FULL, IN_BRIEF } Length;

/* "formed 0 of 78; can lose 14 more": short, and no sentence. */
void say_standing(Teller *teller, int index, Length length);

/* "Victory needs 78 formed; a draw needs 52." */
void say_needs(Teller *teller, int index);

/* How it stood at the end: "14 of 16 wagons are safe, and 12 were needed." */
void say_outcome(Teller *teller, int index);

#endif
