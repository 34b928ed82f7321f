/* How each kind of record is spelt. vedette-log(5) documents what stands here. */
#include "log/log.h"

/* clang-format off */
#define NEEDS(key, member, ...) FIELD(key, Record, member, REQUIRED, __VA_ARGS__)
#define HAS(key, member, ...) FIELD(key, Record, member, OPTIONAL, __VA_ARGS__)

#define ANY_NUMBER AS_MAYBE(-INT_MAX, INT_MAX)
#define INCHES AS_MAYBE(0, MAX_INCHES)
#define STRENGTH AS_COUNT(MAX_TROOPS)
#define COUNT AS_COUNT(INT_MAX)
#define TURN AS_COUNT(MAX_TURNS)
#define STEP_TIME AS_SOME(MAX_STEP_TURNS)
#define COMPANIES AS_INT(0, INT_MAX)

#define NAME NEEDS("name", declared, FORM_NAME)
#define TITLE(of) HAS("title", of.title, FORM_TEXT)
#define AT HAS("at", at, FORM_SQUARE)
#define UNIT HAS("unit", unit, FORM_UNIT)
#define ROLL HAS("roll", roll, ANY_NUMBER), HAS("card", card, AS_COUNT(MAX_CARDS))
#define RULING HAS("ruling", ruling, AS_WORD(ruling_words))
#define DICE HAS("dice", dice, AS(dice_type))
#define SEED HAS("seed", seed, FORM_SEED)
#define TROOPS(of) \
	HAS("infantry", of.infantry, STRENGTH), HAS("cavalry", of.cavalry, STRENGTH), \
	HAS("guns", of.guns, STRENGTH)
#define RIVER \
	HAS("offset", river.offset, INCHES), HAS("width", river.width, INCHES), \
	HAS("clear", river.clear, INCHES), HAS("near", river.near, AS_WORD(shore_words)), \
	HAS("far", river.far, AS_WORD(shore_words)), HAS("track", river.track, AS_WORD(track_words)), \
	HAS("guard", river.unguarded, AS_FLAG("none"))

/* A courier's record is the order that he carries. */
static const Field order[] = {
	NEEDS("brigade", order.brigade, AS_BRIGADE),
	AT,
	HAS("entry", order.entry, FORM_SQUARE),
	HAS("goal", order.goal, FORM_GOAL),
	HAS("step", order.step, FORM_SQUARE),
	HAS("hold", order.hold, AS_FLAG("yes")),
	HAS("for", order.hold_turns, TURN),
	HAS("march", order.march, AS_FLAG("yes")),
	HAS("seize", order.seize, AS_FLAG("yes")),
	HAS("close-up", order.close_up, AS_FLAG("yes")),
	HAS("pace", order.pace, AS_WORD(pace_words)),
	HAS("tactic", order.tactic, AS_WORD(tactic_words)),
	HAS("stance", order.stance, AS_WORD(stance_words)),
	HAS("fire", order.fire, AS_WORD(fire_order_words)),
	HAS("next", order.next, FORM_UNIT),
	HAS("delay", order.delay, AS_MAYBE(0, MAX_TURNS)),
	HAS("scout", order.scout, AS_FLAG("yes")),
	HAS("detach", order.detach, FORM_UNIT),
	HAS("becomes", order.becomes, AS_COUNT(MAX_BRIGADES)),
	HAS("rejoin", order.rejoin, AS_FLAG("yes")),
	HAS("advised", order.advised, AS_FLAG("yes")),
	HAS("courier", order.courier, COUNT),
	HAS("due", order.due, AS_COUNT(2 * MAX_TURNS)),
	HAS("arrives", order.arrives, AS_COUNT(2 * MAX_TURNS)),
	HAS("astray", order.astray, TURN),
	RULING, DICE, {0},
};

const Record blank_record = {0};

const RecordType record_types[KIND_COUNT] = {
	[KIND_OWN] = {"x-", NULL},
	[KIND_RULE] = {"rule", NULL},
	[KIND_CAMPAIGN] = {"campaign", NULL},
	[KIND_GAME] = {"game", FIELDS(
		NEEDS("format", game.format.number, AS_INT(1, INT_MAX)),
		NEEDS("rules", game.format.edition, AS_INT(1, INT_MAX)),
		NEEDS("seed", seed, FORM_SEED),
		NEEDS("board", game.board, AS(board_type)),
		NEEDS("turns", game.turns, AS_INT(1, MAX_TURNS)),
		HAS("entries", game.entries, AS(entries_type)),
		HAS("tabletop", game.tabletop, AS_FLAG("yes")),
		HAS("river", game.river, AS(river_type)),
		HAS("bridge", game.crossings.bridge, AS(bridge_rows_type)),
		HAS("fords", game.crossings.fords, AS(ford_rows_type)),
		HAS("scenario", game.scenario, FORM_NAME),
		HAS("fog", game.fog, AS_FLAG("yes")),
		HAS("fights", game.as_printed, AS_FLAG("as-printed")),
		HAS("picture", game.picture, AS_WORD(side_words)))},

	/* In a rules file, words with no key fill a declaration's first fields after its name. */
	[KIND_WORD] = {"word", FIELDS(
		NAME,
		NEEDS("one", word.one, FORM_TEXT),
		HAS("many", word.many, FORM_TEXT))},
	[KIND_COUNTER] = {"counter", FIELDS(
		NAME,
		NEEDS("value", counter.value, AS_INT(-MAX_COUNTED, MAX_COUNTED)))},
	[KIND_TYPE] = {"type", FIELDS(
		NAME,
		HAS("arm", type.arm, AS_WORD(arm_words)),
		HAS("symbol", type.symbol, AS_WORD(unit_symbol_words)),
		TITLE(type),
		HAS("one", type.one, FORM_TEXT),
		HAS("many", type.many, FORM_TEXT),
		HAS("strength", type.strength, AS(range_type)),
		HAS("worth", type.worth, AS_MAYBE(0, MAX_MODIFIER)),
		HAS("road", type.time[BY_ROAD], STEP_TIME),
		HAS("trail", type.time[BY_TRAIL], STEP_TIME),
		HAS("country", type.time[BY_COUNTRY], STEP_TIME),
		HAS("bridge", type.time[BY_BRIDGE], STEP_TIME),
		HAS("ford", type.time[BY_FORD], STEP_TIME))},
	[KIND_FEATURE] = {"feature", FIELDS(
		NAME,
		NEEDS("symbol", feature.symbol, AS_WORD(feature_symbol_words)),
		TITLE(feature),
		HAS("delay", feature, AS(delay_type)),
		HAS("off-road", feature.off_road, AS_COUNT(MAX_STEP_TURNS)),
		HAS("cover", feature.cover, AS_EITHER_WAY(MAX_MODIFIER)))},
	[KIND_PLACE] = {"place", FIELDS(
		NAME,
		NEEDS("squares", place.squares, FORM_AREA),
		HAS("find", place.find, AS_SOME(MAX_TROOPS)),
		HAS("feature", place.feature, FORM_NAME),
		HAS("contact", place.danger, AS_WORD(danger_words)),
		HAS("known", place.is_known, AS_FLAG("yes")),
		TITLE(place))},
	[KIND_WAY] = {"way", FIELDS(
		NAME,
		NEEDS("way", way.way, AS_WORD(way_words)),
		NEEDS("squares", way.path, AS(path_type)),
		TITLE(way))},
	[KIND_MARKER] = {"marker", FIELDS(
		NAME,
		NEEDS("role", marker.role, AS_WORD(role_words)),
		TITLE(marker),
		HAS("pace", marker.pace, STEP_TIME),
		HAS("sight", marker.sight, AS_MAYBE(0, MAX_INCHES)),
		HAS("goal", marker.goals, FORM_NAMES),
		HAS("strength", marker.strength, FORM_NAME),
		HAS("hunts", marker.hunts, FORM_NAMES),
		HAS("plunder", marker.plunder, AS_COUNT(MAX_TROOPS)),
		HAS("wander", marker.wander, AS(wander_type)),
		HAS("home", marker.home, AS_WORD(compass_words)),
		HAS("leader", marker.leader, AS_FLAG("yes")),
		HAS("surprise", marker.surprise, AS_FLAG("yes")),
		HAS("stubborn", marker.stubborn, AS_FLAG("yes")))},
	[KIND_TRIGGER] = {"trigger", FIELDS(
		NAME,
		HAS("when", trigger.when, AS_WORD(occasion_words)),
		HAS("n", trigger.number, TURN),
		HAS("place", trigger.place, FORM_NAME),
		HAS("from", trigger.from, TURN),
		HAS("until", trigger.until, AS_SOME(MAX_TURNS)),
		HAS("times", trigger.times, AS_SOME(MAX_TURNS)),
		HAS("sooner", trigger.sooner, TURN),
		HAS("if", trigger.condition, FORM_CONDITION),
		HAS("shuffle", trigger.shuffles, AS_FLAG("yes")))},
	[KIND_OBJECTIVE] = {"objective", FIELDS(
		NAME,
		NEEDS("aim", objective.aim, AS_WORD(aim_words)),
		HAS("edge", objective.edge, AS_WORD(compass_words)),
		HAS("place", objective.place, FORM_NAME),
		HAS("of", objective.of, FORM_NAMES),
		HAS("victory", objective.victory, AS(amount_type)),
		HAS("draw", objective.draw, AS(amount_type)),
		HAS("by", objective.by, AS_SOME(MAX_TURNS)))},

	[KIND_RESEED] = {"reseed", FIELDS(
		NEEDS("seed", seed, FORM_SEED),
		HAS("remuster", remusters, AS_FLAG("yes")))},
	[KIND_DAY] = {"day", FIELDS(
		NEEDS("n", day.number, AS_INT(1, MAX_TURNS)),
		HAS("name", day.name, FORM_NAME),
		HAS("victory", day.next[VICTORY], FORM_NAME),
		HAS("draw", day.next[DRAW], FORM_NAME),
		HAS("defeat", day.next[DEFEAT], FORM_NAME),
		HAS("scored", day.scored, AS_COUNT(MAX_SCORE * MAX_TURNS)),
		HAS("enemy-lost", day.enemy_lost, AS_COUNT(MAX_TROOPS * MAX_TURNS)))},
	[KIND_CARRIED] = {"carried", FIELDS(
		NEEDS("id", unit, FORM_UNIT),
		NEEDS("type", carried.type, FORM_NAME),
		NEEDS("full", carried.full, AS_INT(1, MAX_TROOPS)),
		NEEDS("strength", carried.strength, AS_INT(0, MAX_TROOPS)),
		HAS("returned", carried.returned, STRENGTH),
		NEEDS("morale", carried.morale, AS_WORD(morale_words)),
		HAS("seasoned", carried.is_newly_seasoned, AS_FLAG("yes")),
		HAS("name", carried.name, FORM_TEXT),
		HAS("honour", carried.honour, FORM_TEXT),
		HAS("honoured", carried.is_newly_honoured, AS_FLAG("yes")),
		HAS("rests", carried.rests, AS_FLAG("yes")),
		DICE)},
	[KIND_BRIGADE] = {"brigade", FIELDS(
		NEEDS("n", brigade.number, AS_INT(1, MAX_BRIGADES)),
		NEEDS("entry", brigade.entry, FORM_SQUARE),
		NEEDS("goal", brigade.goal, FORM_GOAL),
		HAS("name", brigade.name, FORM_TEXT),
		HAS("awaited", brigade.awaited, AS_FLAG("yes")),
		HAS("pinned", brigade.pinned, AS_FLAG("yes")),
		HAS("scouts", brigade.scouts, AS_FLAG("yes")))},
	[KIND_UNIT] = {"unit", FIELDS(
		NEEDS("id", unit, FORM_UNIT),
		HAS("companies", muster.companies, STRENGTH),
		HAS("guns", muster.guns, STRENGTH),
		HAS("type", muster.type, FORM_NAME),
		HAS("strength", muster.strength, STRENGTH),
		NEEDS("morale", muster.morale, AS_WORD(morale_words)),
		HAS("name", muster.name, FORM_TEXT),
		DICE)},
	[KIND_OFFICER] = {"officer", FIELDS(
		NEEDS("brigade", officer.brigade, AS_INT(1, MAX_BRIGADES)),
		NEEDS("name", officer.name, FORM_TEXT),
		NEEDS("temper", officer.temper, FORM_NAME),
		HAS("fight", officer.habits[IN_FIGHT], FORM_TEXT),
		HAS("fire", officer.habits[AT_FIRE], FORM_TEXT),
		HAS("hill", officer.habits[ON_HILL], FORM_TEXT),
		HAS("after", officer.habits[AFTER_FIGHT], FORM_TEXT),
		HAS("hopeless", officer.habits[WHEN_HOPELESS], FORM_TEXT),
		HAS("replaces", officer.replaces, FORM_TEXT),
		ROLL, DICE)},
	[KIND_GENERAL] = {"general", FIELDS(
		HAS("with", general.with, AS_BRIGADE),
		HAS("goal", general.goal, FORM_SQUARE),
		HAS("where", general.where, FORM_LOCATION),
		HAS("joined", general.has_joined, AS_FLAG("yes")),
		HAS("reach", general.reach, AS_MAYBE(0, MAX_INCHES)),
		HAS("advised", general.advised, AS_FLAG("yes")))},
	[KIND_COURIER] = {"courier", order},
	[KIND_DISPATCH] = {"dispatch", FIELDS(
		NEEDS("brigade", dispatch.brigade, AS_BRIGADE),
		NEEDS("written", dispatch.written, AS_INT(0, MAX_TURNS)),
		HAS("news", dispatch.news, AS_WORD(news_words)),
		AT,
		TROOPS(dispatch.enemy),
		HAS("lost", dispatch.lost, COUNT),
		HAS("enemy-lost", dispatch.enemy_lost, COUNT))},
	[KIND_GUNS] = {"guns", FIELDS(NEEDS("bearing", guns, AS_WORD(bearing_words)))},
	[KIND_ORDER] = {"order", order},

	[KIND_TURN] = {"turn", FIELDS(
		NEEDS("n", turn.number, AS_INT(1, MAX_TURNS)),
		NEEDS("time", turn.time, FORM_CLOCK))},
	[KIND_STRIKE] = {"strike", FIELDS(
		ROLL,
		HAS("total", contact.total, ANY_NUMBER),
		HAS("enemy", contact.none, AS_FLAG("none")),
		TROOPS(contact.troops),
		HAS("against", contact.against, FORM_UNIT),
		HAS("where", contact.where, FORM_LOCATION),
		RULING, DICE)},
	[KIND_SETOUT] = {"setout", FIELDS(
		NEEDS("unit", unit, FORM_UNIT),
		HAS("from", move.from, FORM_LOCATION),
		NEEDS("to", move.to, FORM_LOCATION),
		NEEDS("by", move.by, AS_WORD(going_words)),
		NEEDS("ready", move.ready, AS_INT(1, 2 * MAX_TURNS)))},
	[KIND_MOVE] = {"move", FIELDS(
		NEEDS("unit", unit, FORM_UNIT),
		HAS("from", move.from, FORM_LOCATION),
		NEEDS("to", move.to, FORM_LOCATION),
		HAS("by", move.by, AS_WORD(going_words)),
		HAS("withdraws", move.withdraws, AS_FLAG("yes")))},
	[KIND_SEIZE] = {"seize", FIELDS(
		NEEDS("at", at, FORM_SQUARE),
		UNIT)},
	[KIND_FIND] = {"find", FIELDS(
		NEEDS("place", find.place, FORM_NAME),
		NEEDS("at", at, FORM_SQUARE),
		ROLL,
		HAS("found", find.found, AS_FLAG("yes")),
		RULING, UNIT, DICE)},
	[KIND_EVENT] = {"event", FIELDS(
		NEEDS("table", event.table, FORM_NAME),
		AT, ROLL, UNIT,
		HAS("set", event.changes, FORM_CHANGES),
		HAS("closes", event.closes, FORM_SQUARE),
		HAS("for", event.turns, TURN),
		HAS("day", event.day, AS_SIGNED(MAX_TURNS)),
		HAS("lost", event.lost, STRENGTH),
		HAS("spent", event.spent, AS_FLAG("yes")),
		HAS("delay", event.delay, TURN),
		HAS("feature", event.feature, FORM_NAME),
		HAS("brings", event.brings, AS_BRIGADE),
		HAS("cancels", event.cancels, FORM_NAME),
		HAS("verdict", event.verdict, AS_WORD(verdict_words)),
		HAS("regained", event.regained, STRENGTH),
		HAS("morale", event.morale, AS_WORD(morale_words)),
		HAS("modifier", event.modifier, AS_EITHER_WAY(MAX_MODIFIER)),
		HAS("counter", event.counter, FORM_NAME),
		HAS("added", event.added, AS_EITHER_WAY(2 * MAX_COUNTED)),
		HAS("shuffles", event.shuffles, AS_FLAG("yes")),
		HAS("secret", event.secret, AS_FLAG("yes")),
		HAS("more", event.is_more, AS_FLAG("yes")),
		RULING, DICE)},
	[KIND_ENEMY] = {"enemy", FIELDS(
		NEEDS("id", enemy.id, AS(piece_type)),
		NEEDS("does", enemy.does, AS_WORD(action_words)),
		HAS("from", enemy.from, FORM_LOCATION),
		HAS("to", enemy.to, FORM_LOCATION),
		HAS("where", enemy.where, FORM_LOCATION),
		HAS("toward", enemy.toward, FORM_LOCATION),
		HAS("by", enemy.by, FORM_UNUSUAL_WORD, .words = &going_words),
		HAS("ready", enemy.ready, AS_COUNT(2 * MAX_TURNS)),
		HAS("goal", enemy.goal, FORM_SQUARE),
		HAS("saw", enemy.saw, FORM_SQUARE),
		HAS("road", enemy.saw_road, AS_FLAG("yes")),
		HAS("threatens", enemy.threatens, AS_BRIGADE),
		ROLL,
		TROOPS(enemy.troops),
		HAS("recorded", enemy.recorded, AS_FLAG("yes")),
		HAS("hold", enemy.holds, AS_FLAG("yes")),
		HAS("seen", enemy.seen, TURN),
		DICE)},

	[KIND_STEP] = {"step", FIELDS(
		NEEDS("at", at, FORM_SQUARE),
		HAS("from", move.from, FORM_LOCATION),
		HAS("by", move.by, AS_WORD(going_words)),
		SEED)},
	[KIND_MEET] = {"meet", FIELDS(
		NEEDS("at", at, FORM_SQUARE),
		NEEDS("heading", meet.heading, AS_WORD(compass_words)),
		ROLL,
		NEEDS("result", meet.result, AS_WORD(meeting_words)),
		UNIT, DICE)},
	[KIND_BEND] = {"bend", FIELDS(
		AT,
		NEEDS("way", bend.way, AS_WORD(way_words)),
		NEEDS("heading", bend.heading, AS_WORD(compass_words)),
		ROLL,
		NEEDS("exits", bend.exits, AS(exits_type)),
		HAS("field", bend.field, AS_WORD(field_words)),
		HAS("hill", bend.hill, AS_WORD(hill_words)),
		HAS("picked-up", bend.picked_up, AS_FLAG("yes")),
		HAS("building", building, FORM_TEXT),
		RULING, UNIT, SEED, DICE)},
	[KIND_FORD] = {"ford", FIELDS(
		AT, ROLL, RIVER,
		HAS("barred", river.bars_guns, AS_FLAG("guns")),
		RULING, UNIT, SEED, DICE)},
	[KIND_BRIDGE] = {"bridge", FIELDS(
		AT, ROLL,
		NEEDS("state", river.state, AS_WORD(bridge_words)),
		RIVER, RULING, UNIT, SEED, DICE)},
	[KIND_CONTACT] = {"contact", FIELDS(
		AT, ROLL,
		HAS("enemy", contact.none, AS_FLAG("none")),
		TROOPS(contact.troops),
		HAS("range", contact.range, INCHES),
		HAS("by-field", contact.by_field, STRENGTH),
		HAS("ambush", contact.ambush, AS_WORD(ambush_words)),
		HAS("against", contact.against, FORM_UNIT),
		HAS("where", contact.where, FORM_LOCATION),
		HAS("crossing", contact.at_crossing, AS_FLAG("yes")),
		RULING, UNIT, SEED, DICE)},
	[KIND_FOLLOWUP] = {"followup", FIELDS(
		AT, ROLL,
		TROOPS(followup.troops),
		HAS("flank", followup.flank, AS_WORD(flank_words)),
		HAS("withdraws", followup.withdraws, AS_FLAG("yes")),
		HAS("again", followup.again, AS_FLAG("yes")),
		RULING, SEED, DICE)},
	[KIND_TACTICS] = {"tactics", FIELDS(
		AT,
		HAS("n", tactics.combat, AS_COUNT(MAX_COMBATS)),
		HAS("label", tactics.label, FORM_TEXT),
		NEEDS("side", tactics.side, AS_WORD(side_words)),
		HAS("table", tactics.table, AS_COUNT(TACTICS_TABLES)),
		ROLL,
		NEEDS("tactic", tactics.tactic, AS_WORD(tactic_words)),
		HAS("ordered", tactics.ordered, AS_FLAG("yes")),
		HAS("source", tactics.reconstructed, AS_FLAG("reconstructed")),
		HAS("modifier", tactics.modifier, AS_SIGNED(MAX_TROOPS)),
		HAS("combat", tactics.no_combat, AS_FLAG("none")),
		RULING, SEED, DICE)},
	[KIND_FIGHT] = {"fight", FIELDS(
		NEEDS("at", at, FORM_SQUARE),
		HAS("stance", fight.stance, AS_WORD(stance_words)),
		HAS("flanking", fight.flanking, AS_FLAG("yes")),
		HAS("ours", fight.ours, ANY_NUMBER),
		HAS("theirs", fight.theirs, ANY_NUMBER),
		HAS("combat", fight.no_combat, AS_FLAG("none")),
		HAS("column", fight.column, FORM_TEXT),
		ROLL,
		HAS("modifiers", fight.modifiers, AS(modifiers_type)),
		HAS("total", fight.total, ANY_NUMBER),
		UNIT,
		HAS("lost", fight.lost, STRENGTH),
		HAS("spent", fight.spent, AS_FLAG("yes")),
		HAS("enemy-lost", fight.enemy_lost, AS_COUNT(3 * MAX_TROOPS)),
		HAS("enemy", fight.enemy, AS_WORD(fate_words)),
		HAS("withdraws", fight.withdraws, AS_FLAG("yes")),
		HAS("again", fight.again, AS_FLAG("yes")),
		HAS("recorded", fight.recorded, AS_FLAG("yes")),
		DICE)},
	[KIND_LOSS] = {"loss", FIELDS(
		AT, UNIT,
		HAS("stance", fight.stance, AS_WORD(stance_words)),
		HAS("lost", fight.lost, STRENGTH),
		HAS("spent", fight.spent, AS_FLAG("yes")),
		HAS("enemy-lost", fight.enemy_lost, AS_COUNT(3 * MAX_TROOPS)),
		HAS("enemy", fight.enemy, AS_WORD(fate_words)),
		RULING, DICE)},
	[KIND_CONDITION] = {"condition", FIELDS(
		NEEDS("unit", unit, FORM_UNIT),
		HAS("regained", condition.regained, STRENGTH),
		HAS("morale", condition.morale, AS_WORD(morale_words)),
		HAS("spent", condition.fitness, AS_WORD(spent_words)))},
	[KIND_FIRE] = {"fire", FIELDS(
		NEEDS("at", at, FORM_SQUARE),
		ROLL,
		NEEDS("state", fire, AS_WORD(fire_words)),
		RULING, SEED, DICE)},
	[KIND_ROLL] = {"roll", FIELDS(
		HAS("table", rolled.table, FORM_TEXT),
		NEEDS("total", rolled.total, FORM_TOTAL),
		SEED, DICE)},
	[KIND_NOTE] = {"note", FIELDS(HAS("photo", photo, FORM_TEXT))},
	[KIND_END] = {"end", FIELDS(
		NEEDS("verdict", end.verdict, AS_WORD(verdict_words)),
		HAS("mustered", end.mustered, COMPANIES),
		HAS("formed", end.formed, COMPANIES),
		HAS("across", end.across, COMPANIES),
		HAS("lost", end.lost, COMPANIES),
		HAS("contacts", end.contacts, AS_MAYBE(0, INT_MAX)),
		HAS("crossed", end.crossed, AS_MAYBE(0, MAX_TURNS)),
		HAS("score", end.score, AS_MAYBE(0, MAX_SCORE)),
		HAS("campaign", end.campaign, AS_WORD(verdict_words)),
		HAS("run", end.run, AS_COUNT(INT_MAX)),
		HAS("plan", end.plan, FORM_TEXT),
		HAS("scenario", end.scenario, FORM_NAME),
		HAS("missed", end.missed, FORM_NAME),
		SEED)},
};
/* clang-format on */
