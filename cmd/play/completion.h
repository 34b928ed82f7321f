/* The words that can be typed, for finishing one of which only the start has been. */
#ifndef PLAY_COMPLETION_H
#define PLAY_COMPLETION_H

#include "sitting.h"

/* Adds each word that begins so, once, with a blank after it. Returns how many. */
int complete_word(const Sitting *sitting, bool is_first_word, Span start, Buffer *out);

/* What all the words of such a list begin with. */
Span common_start(Span words);

/* Adds the line with each word in full. Fails on one that could go on in several ways. */
bool complete_line(const Sitting *sitting, Span line, Buffer *out, Error *error);

#endif
