/* The rules in force: the built-in tables and settings with a player's over them, checked and
 * typed. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/effects.h"
#include "rules/settings.h"

/* Raised whenever a built-in table or number changes. */
enum { RULES_EDITION = 1 };

typedef struct {
	Book book;
	Settings set;
	RuleTable tables[TABLE_COUNT];
} Rules;

/* The house rules, which may be empty, must outlive the result. Free it even after a failure. */
bool rules_load(Rules *rules, const Source *house, int house_count, Repeats repeats, Error *error);
void rules_free(Rules *rules);

/* Minutes after midnight at the start of a turn. */
int rules_clock(const Rules *rules, int turn);

#endif
