/* The scenarios that are compiled in. Each is a rules file like a player's. */
#ifndef RULES_BUILTIN_H
#define RULES_BUILTIN_H

#include "text/text.h"

typedef struct {
	Span name;
	Span summary; /* its opening comment line */
	Source source;
	bool is_classic; /* it is the built-in rules themselves, and so is not copied into a log */
} BuiltinScenario;

/* The classic comes first. False if there are not so many. */
bool builtin_scenario(int index, BuiltinScenario *scenario);
bool builtin_scenario_named(Span name, BuiltinScenario *scenario, Error *error);

/* Whether the text lies in the classic rules, and not in a scenario's or a player's. */
bool is_builtin_text(Span text);

#endif
