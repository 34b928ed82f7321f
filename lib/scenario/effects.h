/* What effects.c tells tables.c. */
#ifndef SCENARIO_EFFECTS_H
#define SCENARIO_EFFECTS_H

#include "scenario/scenario.h"

typedef struct {
	const Field *effects;
	bool needs_first; /* no row can do without the first of them */
} Vocabulary;

const Vocabulary *vocabulary_of(TableId id);

static inline bool is_of_names(TableId id)
{
	return id >= TABLE_OFFICER_NAME && id < TABLE_SLOTS;
}

#endif
