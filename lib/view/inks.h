/* The sides' colours on paper, for every drawing in SVG. */
#ifndef VIEW_INKS_H
#define VIEW_INKS_H

#include "log/terms.h"

typedef struct {
	const char *body;      /* of a counter */
	const char *marking;   /* shows against the body */
	const char *lettering; /* dark enough to read on the paper */
} Inks;

const Inks *inks_of(Colour colour);

#endif
