/* The sides' colours on paper, for every drawing in SVG. */
#ifndef DRAW_INKS_H
#define DRAW_INKS_H

#include "log/log.h"

typedef struct {
	const char *body;      /* of a counter */
	const char *marking;   /* shows against the body */
	const char *lettering; /* dark enough to read on the paper */
} Inks;

const Inks *inks_of(Colour colour);

#endif
