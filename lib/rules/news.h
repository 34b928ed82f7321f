/* What picture.c and sight.c share: the news that has yet to reach a side. */
#ifndef RULES_NEWS_H
#define RULES_NEWS_H

#include "rules/internal.h"

/* A bit for each brigade, by its number. The lowest is the general's, or the enemy commander's. */
typedef unsigned Witnesses;
enum { COMMANDER = 1, EVERYONE = (2 << MAX_BRIGADES) - 1 };

typedef struct {
	Tidings tidings;
	Square square; /* whoever comes there later learns of it too */
	Witnesses witnesses;
	int arrives; /* the turn, once a dispatch is carrying it */
} Item;

/* An enemy piece that has been seen. */
typedef struct {
	PieceId id;
	int number; /* as it is shown: in the order seen, which tells nothing of any others */
	Location where;
	int turn, strength;
	Witnesses seeing, met_by;
} SeenPiece;

struct Picture {
	Watcher watcher;
	Side side;
	Umpire judge;
	Hearer *hearer;
	void *context;

	Item *items; /* in the order in which they happened */
	size_t item_count, item_capacity;
	SeenPiece *tracks;
	size_t track_count, track_capacity;
	int shown[MAX_MARKER_KINDS];

	bool is_marching;   /* who is in touch is not settled until the march is over */
	Witnesses in_touch; /* whose news is known at once, for the rest of this turn */
	struct Correspondent {
		Location where;
		Record dispatch; /* the next, as far as it is written */
		bool has_unsent;
	} brigades[MAX_BRIGADES];
};

/* The record is given the next place in the queue. */
Item *add_item(Picture *picture, const Position *truth, const Record *record, Square square,
               Witnesses witnesses);

Witnesses witnesses_in(const Position *truth, Square square);
Witnesses who_sees(const Picture *picture, const Umpire *truth, Square square, bool is_dust);

/* Those who see a square learn what has happened there. */
void share_square(Picture *picture, Square square, Witnesses newcomers);

/* Notes what the next dispatch of each of these brigades should speak of. */
void note_news(Picture *picture, Witnesses witnesses, News news, Square square);

SeenPiece *track_of(Picture *picture, PieceId id);

/* Adds an item for each change in what the side can see of the other. */
void look_about(Picture *picture, const Umpire *truth);

#endif
