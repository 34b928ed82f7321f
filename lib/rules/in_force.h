/*
 * The rules of the game. A step looks at a position, rolls on a table, and hands the umpire a
 * record of the outcome; phase.c lists the steps in the order of a turn. Nothing here prints, or
 * knows how it was called. This file has the rules in force: the built-in tables and settings, with
 * a scenario's and a player's over them, checked and typed.
 */
#ifndef RULES_IN_FORCE_H
#define RULES_IN_FORCE_H

#include "rules/effects.h"
#include "rules/settings.h"
#include "world/world.h"

/* Raised whenever a built-in table or number changes what an existing log would do. */
enum { RULES_EDITION = 1 };

/* Refuses to play on under an edition that we do not have. */
bool check_edition(int edition, Error *error);

enum { MAX_OPENINGS = 9, MOST_WARNINGS = 3 };

/* A plan that is offered before the first turn. */
typedef struct {
	Span name, title;
	Span orders; /* with ';' between them */
	Origin origin;
} Opening;

/* A part of the scenario, and the line that declares it. */
typedef struct {
	Record record;
	Origin origin;
} Declaration;

typedef struct {
	Book book;
	Settings set;
	MusterSettings muster;
	RuleTable tables[TABLE_COUNT];

	int declaration_count;
	Declaration *declarations;
	Scenario scenario;                    /* as declared, on no particular board */
	RuleTable event_tables[MAX_TRIGGERS]; /* as its triggers are ordered */
	RuleTable
		strength_tables[MAX_MARKER_KINDS]; /* as its markers are; with no table for a patrol */
	int opening_count;
	Opening openings[MAX_OPENINGS];

	int warning_count;
	Error warnings[MOST_WARNINGS];
} Rules;

/*
 * Rules files, the later over the earlier. They must outlive the result; free it even on failure.
 */
bool rules_load_files(Rules *rules, const Source *files, int count, Error *error);

/*
 * The rules that a log carries. A saved game must open, so a senseless value is only a warning; so
 * is a line after `muster_line` that only the muster would have read.
 */
bool rules_load_carried(Rules *rules, Source carried, int muster_line, Error *error);
void rules_free(Rules *rules);

/* The scenario's table for a trigger or a kind of marker; NULL if the rules lack it. */
const RuleTable *rules_event_table(const Rules *rules, Span trigger);
const RuleTable *rules_strength_table(const Rules *rules, Span marker);

/* Minutes after midnight at the start of a turn. */
int settings_clock(const Settings *set, int turn);

/* The day on which it begins, from 1. */
int settings_day(const Settings *set, int turn);

#endif
