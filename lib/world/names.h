/* What units, troops and places are called, in the scenario's own words. Each adds to `out`. */
#ifndef WORLD_NAMES_H
#define WORLD_NAMES_H

#include "world/position.h"

/* A name from a record, with its blanks back. */
void name_add(Span name, Buffer *out);

/* Makes a capital of the letter at `start`, if anything has been added there. */
void name_capitalise(Buffer *out, size_t start);

/* "company" or "companies", as befits the count; and the same after the count itself. */
void name_noun(const Scenario *scenario, Noun noun, int count, Buffer *out);
void name_so_many(const Scenario *scenario, Noun noun, int count, Buffer *out);

/* "9th Illinois", for a list; "Regiment 1/5" if it has no name. */
void name_unit(const Scenario *scenario, const Unit *unit, Buffer *out);

/* "the 9th Illinois", "Battery A": for a sentence. */
void name_the_unit(const Scenario *scenario, const Unit *unit, Buffer *out);
void name_the_brigade(const Position *position, int number, Buffer *out);

/* The same two for a brigade, from its name and number. */
void name_brigade(const Scenario *scenario, Span name, int number, Buffer *out);
void name_the_new_brigade(const Scenario *scenario, Span name, int number, Buffer *out);

/* "regiment", "battery", "tank": what a unit of the type is. */
void name_unit_type(const Scenario *scenario, int type, Buffer *out);

/* "companies", "guns", "wagons": what its strength is counted in. Then the same after the count. */
void name_measure(const Scenario *scenario, int type, int count, Buffer *out);
void name_strength(const Scenario *scenario, const Unit *unit, int count, Buffer *out);

/* "the enemy roll": what is due, for a reader. It is for wording_add. */
const char *name_due(Kind kind);

/* "1 turn", "2 turns" */
void name_count(int count, const char *one, const char *many, Buffer *out);

/* "4 companies, 1 troop of cavalry and 1 gun" */
void name_troops(const Scenario *scenario, Troops troops, Buffer *out);

/* "the enemy patrol", for a marker of this kind; "the enemy" for any other. */
void name_piece(const Scenario *scenario, Span kind, Buffer *out);

/* The same for the first of its kind, and for a later one "the second enemy patrol". */
void name_the_piece(const Scenario *scenario, PieceId id, Buffer *out);

/* "the village", "the east edge" */
void name_place(const Scenario *scenario, Span name, Buffer *out);

/* "marsh", without an article. */
void name_feature(const Feature *feature, Buffer *out);

/* "the bridge", "the north ford", "C2", "the village" */
void name_goal(const Position *position, Goal goal, Buffer *out);

/* "road", "trail", "bridge" */
void name_going(const Scenario *scenario, Going by, Buffer *out);

/* "attack en echelon" */
void name_tactic(Tactic tactic, Buffer *out);

/* "odds +1, river -2": those that count. */
void name_modifiers(const Scenario *scenario, const Modifiers *modifiers, Buffer *out);

/*
 * As buffer_printf, and then "{gun}" becomes the scenario's word for one gun, "{guns}" its plural,
 * and "{Gun}" the word with a capital. Any noun takes a plain "s". So no argument may be a player's
 * text.
 */
void wording_add(const Scenario *scenario, Buffer *out, const char *format, ...) PRINTF_LIKE(3, 4);

/* "Position at 10:20, turn 14 of 36"; "Victory, with 88 of 102 companies formed" */
void caption_add(const Position *position, Buffer *out);

/* "10:20"; or, once the clock has passed midnight, "01:40 on day 2" */
void caption_add_clock(const Position *position, Buffer *out);

#endif
