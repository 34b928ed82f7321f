/*
 * Some of what a record says is for the player at that moment, and is no part of the story. A log
 * does not mark those words, so they are known by the phrases that they were made from.
 */
#ifndef STORY_ASIDES_H
#define STORY_ASIDES_H

#include "table/table.h"

typedef enum {
	NARRATIVE,
	INSTRUCTION, /* "Roll contact next." "Place 4 companies 6" ahead." */
	RECKONING    /* "(Die 7, odds +1: 8.)" "He will break by the time..." */
} Voice;

enum { MOST_ASIDES = 256 };

typedef struct {
	Book ours, house;
	int count;
	struct Aside {
		Voice voice;
		Span pattern;
	} phrases[MOST_ASIDES];
} Asides;

/* Learns our phrases, and their rewordings in house rules, which must outlive the result. */
void asides_load(Asides *asides, Source house_rules);
void asides_free(Asides *asides);

/* Takes the first sentence, or the first aside, off a text that is not empty. */
Span asides_take(const Asides *asides, Span *text, Voice *voice);

/* Adds all of the text but its instructions; or, with `narrative_only`, but every aside. */
void asides_omit(const Asides *asides, Span text, bool narrative_only, Buffer *out);

#endif
