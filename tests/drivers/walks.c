/*
 * walks COUNT - walk to the bridge on seeds 1 to COUNT. Each line gives the road's squares west of
 * the river, where it meets the river, where the bridge is, and its offset, width and state.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules/rules.h"
#include "text/text.h"
#include "world/world.h"

typedef struct {
	int road_squares;
	Square first_reached, bridge;
	River river;
} Walk;

static void note(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Walk *walk = context;
	(void)umpire;
	(void)row;
	walk->road_squares += record->kind == KIND_BEND;
	if (record->kind != KIND_BRIDGE)
		return;
	if (!walk->first_reached)
		walk->first_reached = record->at;
	walk->bridge = record->at;
	walk->river = record->river;
}

static bool print_walk(const Rules *rules, uint64_t seed)
{
	Walk walk = {0};
	Umpire umpire = {
		.position = position_new(),
		.seed = seed,
		.listener = note,
		.context = &walk,
	};
	if (!umpire.position)
		return false;
	umpire_attach(&umpire, rules, umpire.position);
	for (int step = 0; step < MAX_SQUARES && !is_over(umpire.position); step++) {
		bend_phase.settle(&umpire);
		bridge_phase.settle(&umpire);
	}
	position_free(umpire.position);
	return walk.bridge &&
	       printf("%d %s %s %d,%d,%s\n", walk.road_squares, square_label(walk.first_reached).text,
	              square_label(walk.bridge).text, walk.river.offset.value, walk.river.width.value,
	              bridge_words.word[walk.river.state]) > 0;
}

int main(int argc, char **argv)
{
	int count;
	if (argc != 2 || !number_int(span_of(argv[1]), 1, INT_MAX, &count)) {
		fputs("usage: walks COUNT\n", stderr);
		return 2;
	}
	Rules rules;
	Error error;
	bool sound = rules_load_files(&rules, NULL, 0, &error);
	for (int i = 0; sound && i < count; i++)
		sound = print_walk(&rules, (uint64_t)i + 1);
	rules_free(&rules);
	return !sound;
}
