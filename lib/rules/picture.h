/*
 * What one side knows. A picture is a position like any other, made from those records that have
 * reached the side, in the order in which they did. It never holds the seed.
 */
#ifndef RULES_PICTURE_H
#define RULES_PICTURE_H

#include "rules/umpire.h"

typedef struct Picture Picture;

/* A record as it reaches a side. */
typedef struct {
	Record record;
	Span line;     /* as it stands in the log; empty if it is changed, or is the picture's own */
	Span sentence; /* if that can be told as it is */
	int turn;      /* in which it happened */
} Tidings;

/* Called before the tidings are applied to the judge's position. */
typedef void Hearer(void *context, Umpire *judge, const Tidings *tidings);

/* Whether a side knows less of this game than the umpire does. After the verdict, neither does. */
static inline bool needs_picture(const Position *position, Side side)
{
	return side && is_game(position) && !position->picture && !position->verdict &&
	       (position->fog || side == ENEMY_SIDE);
}

/* For a game that is yet to be mustered. */
Picture *picture_new(Side side, const Rules *rules);

/* The picture at the end of a log, which must replay. The hearer may be NULL. */
Picture *picture_of_log(Side side, const Rules *rules, Source log, Hearer *hearer, void *context);
void picture_free(Picture *picture);

/* Begins again from a position, as all that the side knows. */
void picture_restart(Picture *picture, const Rules *rules, const Position *known);

/* From now on, the umpire shows it all that he records. NULL takes a picture away. */
void umpire_keep_picture(Umpire *umpire, Side side, Picture *picture);

/*
 * An umpire who has only a side's picture. Whatever shows a game or decides for a player takes
 * this, and so cannot reach the truth.
 */
typedef struct {
	Umpire *judge;
} View;

/* If he keeps no picture for the side, it is the umpire himself. */
View view_of(Umpire *umpire, Side side);

#endif
