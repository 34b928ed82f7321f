#include "log/log.h"

#define DEFINE_WORDS(name, ...) \
	static const char *const name##_list[] = {__VA_ARGS__}; \
	const Words name##_words = WORDS(name##_list)

DEFINE_WORDS(compass, NULL, "east", "south", "north", "west");
DEFINE_WORDS(exit, NULL, "east", "south", "north", "west", "centre");
DEFINE_WORDS(way, NULL, "trail", "road");
DEFINE_WORDS(going, "country", "trail", "road", "bridge", "ford");

DEFINE_WORDS(hand, NULL, "left", "right", "both", "end", "fork", "either");
DEFINE_WORDS(field, NULL, "left", "right", "both", "end");
DEFINE_WORDS(hill, NULL, "left", "right", NULL, NULL, "fork");
DEFINE_WORDS(flank, NULL, "left", "right");

DEFINE_WORDS(shore, NULL, "open", "field", "hill", "ridge");
DEFINE_WORDS(track, NULL, "to-bridge", "round-right", "splits");
DEFINE_WORDS(bridge, NULL, "standing", "burning", "burnt", "absent");
DEFINE_WORDS(meeting, NULL, "joins", "alongside");
DEFINE_WORDS(ambush, NULL, "lead", "column");

DEFINE_WORDS(side, NULL, "attacker", "defender");
DEFINE_WORDS(tactic, NULL, "skirmish", "attack-en-echelon", "stand-fast", "withdraw",
             "frontal-assault", "commit-reserve", "turn-flank", "refuse-flank");
DEFINE_WORDS(modifier, "tactics", "odds", "morale", "hill", "river", "flank", "surprise", "seized",
             "cover", "storm", "outflank", "event");
DEFINE_WORDS(fate, NULL, "destroyed", "broke", "withdrew", "retired");

DEFINE_WORDS(morale, NULL, "green", "seasoned", "veteran");
DEFINE_WORDS(pace, NULL, "normal", "cautious");
DEFINE_WORDS(goal, NULL, "bridge", "north-ford", "south-ford", "exit", "enemy");
DEFINE_WORDS(verdict, NULL, "victory", "draw", "defeat");
DEFINE_WORDS(ruling, NULL, "no-fork", "road-on-board", "road-to-bridge", "other-known",
             "one-bridge", "no-next-unit", "order-not-legal", "not-attacked", "bridge-burnt",
             "no-target", "safe-ground", "last-square", "next-objective", "plundered",
             "marker-limit", "event-limit", "change-limit", "temper", "event", "too-late",
             "rejoined", "same-ground", "no-row-left");
DEFINE_WORDS(news, NULL, "sighting", "fighting", "contact", "success", "crossing", "falling-back",
             "open-crossing", "held-crossing", "burnt-bridge");
DEFINE_WORDS(bearing, NULL, "north-west", "north", "north-east", "west", "close-by", "east",
             "south-west", "south", "south-east");

DEFINE_WORDS(stance, NULL, "engage", "storm", "bombard", "outflank", "bypass");
DEFINE_WORDS(fire_order, NULL, "rush", "leave");
DEFINE_WORDS(arm, NULL, "foot", "horse", "guns", "wagons");
DEFINE_WORDS(unit_symbol, NULL, "foot", "horse", "guns", "wagons", "tank");
DEFINE_WORDS(feature_symbol, NULL, "village", "marsh", "hedge", "mines", "works", "hill", "field");
DEFINE_WORDS(colour, NULL, "blue", "red", "grey", "green", "khaki", "brown", "black", "purple",
             "orange");
DEFINE_WORDS(danger, NULL, "lower", "higher", "none");
DEFINE_WORDS(role, NULL, "patrol", "guard", "raid", "advance");
DEFINE_WORDS(action, NULL, "appears", "waits", "sets-out", "moves", "sees-us", "reports", "meets",
             "driven-off", "leaves", "ordered", "seen", "lost");
DEFINE_WORDS(occasion, NULL, "muster", "turn", "every", "scouted", "entered", "taken", "found",
             "reports", "breaks", "lost", "as-soon-as", "never");
DEFINE_WORDS(aim, NULL, "exit", "hold", "take", "destroy", "preserve", "deny");
DEFINE_WORDS(noun, "company", "troop", "gun", "wagon", "regiment", "squadron", "battery", "train",
             "brigade", "division", "enemy-infantry", "enemy-cavalry", "enemy-gun", "dusk",
             "formed", "woods", "road", "trail", "field", "hill", "river", "bridge", "ford", "dust",
             "infantry", "cavalry", "short-infantry", "short-cavalry", "short-brigade");

Compass compass_left(Compass heading)
{
	static const Compass left[] = {[EAST] = NORTH, [NORTH] = WEST, [WEST] = SOUTH, [SOUTH] = EAST};
	return left[heading];
}
