/* How each kind of record is spelt. vedette-log(5) documents what stands here. */
#include "log/log.h"

/* clang-format off */
#define ANY_NUMBER AS_MAYBE(-INT_MAX, INT_MAX)
#define INCHES AS_MAYBE(0, MAX_INCHES)
#define STRENGTH AS_COUNT(MAX_TROOPS)
#define COUNT AS_COUNT(INT_MAX)
#define TURN AS_COUNT(MAX_TURNS)
#define COMPANIES AS_INT(0, INT_MAX)

#define AT HAS("at", at, AS(square_type))
#define UNIT HAS("unit", unit, AS(unit_type))
#define ROLL HAS("roll", roll, ANY_NUMBER), HAS("card", card, AS_COUNT(MAX_CARDS))
#define RULING HAS("ruling", ruling, AS_WORD(ruling_words))
#define DICE HAS("dice", dice, AS(dice_type))
#define SEED HAS("seed", seed, AS(seed_type))
#define TROOPS(of) \
	HAS("infantry", of.troops.infantry, STRENGTH), HAS("cavalry", of.troops.cavalry, STRENGTH), \
	HAS("guns", of.troops.guns, STRENGTH)
#define RIVER \
	HAS("offset", river.offset, INCHES), HAS("width", river.width, INCHES), \
	HAS("clear", river.clear, INCHES), HAS("near", river.near, AS_WORD(shore_words)), \
	HAS("far", river.far, AS_WORD(shore_words)), HAS("track", river.track, AS_WORD(track_words)), \
	HAS("guard", river.unguarded, AS_FLAG("none"))

static const Field game[] = {
	NEEDS("format", game.format.number, AS_INT(1, INT_MAX)),
	NEEDS("rules", game.format.edition, AS_INT(1, INT_MAX)),
	NEEDS("seed", seed, AS(seed_type)),
	NEEDS("board", game.board, AS(board_type)),
	NEEDS("turns", game.turns, AS_INT(1, MAX_TURNS)),
	HAS("entries", game.entries, AS(entries_type)),
	HAS("tabletop", game.tabletop, AS_FLAG("yes")),
	HAS("river", game.river, AS(river_type)),
	HAS("bridge", game.crossings.bridge, AS(bridge_rows_type)),
	HAS("fords", game.crossings.fords, AS(ford_rows_type)),
	HAS("scenario", game.scenario, AS(name_type)),
	HAS("fog", game.fog, AS_FLAG("yes")),
	HAS("fights", game.as_printed, AS_FLAG("as-printed")),
	HAS("picture", game.picture, AS_WORD(side_words)),
	{0},
};

static const Field reseed[] = {
	NEEDS("seed", seed, AS(seed_type)),
	HAS("remuster", remusters, AS_FLAG("yes")),
	{0},
};

static const Field day[] = {
	NEEDS("n", day.number, AS_INT(1, MAX_TURNS)),
	HAS("name", day.name, AS(name_type)),
	HAS("victory", day.next[VICTORY], AS(name_type)),
	HAS("draw", day.next[DRAW], AS(name_type)),
	HAS("defeat", day.next[DEFEAT], AS(name_type)),
	HAS("scored", day.scored, AS_COUNT(MAX_SCORE * MAX_TURNS)),
	HAS("enemy-lost", day.enemy_lost, AS_COUNT(MAX_TROOPS * MAX_TURNS)),
	{0},
};

static const Field carried[] = {
	NEEDS("id", unit, AS(unit_type)),
	NEEDS("type", carried.type, AS(name_type)),
	NEEDS("full", carried.full, AS_INT(1, MAX_TROOPS)),
	NEEDS("strength", carried.strength, AS_INT(0, MAX_TROOPS)),
	HAS("returned", carried.returned, STRENGTH),
	NEEDS("morale", carried.morale, AS_WORD(morale_words)),
	HAS("seasoned", carried.is_newly_seasoned, AS_FLAG("yes")),
	HAS("name", carried.name, AS(text_type)),
	HAS("honour", carried.honour, AS(text_type)),
	HAS("honoured", carried.is_newly_honoured, AS_FLAG("yes")),
	HAS("rests", carried.rests, AS_FLAG("yes")),
	DICE, {0},
};

static const Field brigade[] = {
	NEEDS("n", brigade.number, AS_INT(1, MAX_BRIGADES)),
	NEEDS("entry", brigade.entry, AS(square_type)),
	NEEDS("goal", brigade.goal, AS(goal_type)),
	HAS("name", brigade.name, AS(text_type)),
	HAS("awaited", brigade.awaited, AS_FLAG("yes")),
	HAS("pinned", brigade.pinned, AS_FLAG("yes")),
	HAS("scouts", brigade.scouts, AS_FLAG("yes")),
	{0},
};

static const Field unit[] = {
	NEEDS("id", unit, AS(unit_type)),
	HAS("companies", muster.companies, STRENGTH),
	HAS("guns", muster.guns, STRENGTH),
	HAS("type", muster.type, AS(name_type)),
	HAS("strength", muster.strength, STRENGTH),
	NEEDS("morale", muster.morale, AS_WORD(morale_words)),
	HAS("name", muster.name, AS(text_type)),
	DICE, {0},
};

static const Field officer[] = {
	NEEDS("brigade", officer.brigade, AS_INT(1, MAX_BRIGADES)),
	NEEDS("name", officer.name, AS(text_type)),
	NEEDS("temper", officer.temper, AS(name_type)),
	HAS("fight", officer.habits[IN_FIGHT], AS(text_type)),
	HAS("fire", officer.habits[AT_FIRE], AS(text_type)),
	HAS("hill", officer.habits[ON_HILL], AS(text_type)),
	HAS("after", officer.habits[AFTER_FIGHT], AS(text_type)),
	HAS("hopeless", officer.habits[WHEN_HOPELESS], AS(text_type)),
	HAS("replaces", officer.replaces, AS(text_type)),
	ROLL, DICE, {0},
};

static const Field general[] = {
	HAS("with", general.with, AS_BRIGADE),
	HAS("goal", general.goal, AS(square_type)),
	HAS("where", general.where, AS(location_type)),
	HAS("joined", general.has_joined, AS_FLAG("yes")),
	HAS("reach", general.reach, AS_MAYBE(0, MAX_INCHES)),
	HAS("advised", general.advised, AS_FLAG("yes")),
	{0},
};

static const Field dispatch[] = {
	NEEDS("brigade", dispatch.brigade, AS_BRIGADE),
	NEEDS("written", dispatch.written, AS_INT(0, MAX_TURNS)),
	HAS("news", dispatch.news, AS_WORD(news_words)),
	AT,
	HAS("infantry", dispatch.enemy.infantry, STRENGTH),
	HAS("cavalry", dispatch.enemy.cavalry, STRENGTH),
	HAS("guns", dispatch.enemy.guns, STRENGTH),
	HAS("lost", dispatch.lost, COUNT),
	HAS("enemy-lost", dispatch.enemy_lost, COUNT),
	{0},
};

static const Field guns[] = {
	NEEDS("bearing", guns, AS_WORD(bearing_words)),
	{0},
};

/* A courier's record is the order that he carries. */
static const Field order[] = {
	NEEDS("brigade", order.brigade, AS_BRIGADE),
	AT,
	HAS("entry", order.entry, AS(square_type)),
	HAS("goal", order.goal, AS(goal_type)),
	HAS("step", order.step, AS(square_type)),
	HAS("hold", order.hold, AS_FLAG("yes")),
	HAS("for", order.hold_turns, TURN),
	HAS("march", order.march, AS_FLAG("yes")),
	HAS("seize", order.seize, AS_FLAG("yes")),
	HAS("close-up", order.close_up, AS_FLAG("yes")),
	HAS("pace", order.pace, AS_WORD(pace_words)),
	HAS("tactic", order.tactic, AS_WORD(tactic_words)),
	HAS("stance", order.stance, AS_WORD(stance_words)),
	HAS("fire", order.fire, AS_WORD(fire_order_words)),
	HAS("next", order.next, AS(unit_type)),
	HAS("delay", order.delay, AS_MAYBE(0, MAX_TURNS)),
	HAS("scout", order.scout, AS_FLAG("yes")),
	HAS("detach", order.detach, AS(unit_type)),
	HAS("becomes", order.becomes, AS_COUNT(MAX_BRIGADES)),
	HAS("rejoin", order.rejoin, AS_FLAG("yes")),
	HAS("advised", order.advised, AS_FLAG("yes")),
	HAS("courier", order.courier, COUNT),
	HAS("due", order.due, AS_COUNT(2 * MAX_TURNS)),
	HAS("arrives", order.arrives, AS_COUNT(2 * MAX_TURNS)),
	HAS("astray", order.astray, TURN),
	RULING, DICE, {0},
};

static const Field turn[] = {
	NEEDS("n", turn.number, AS_INT(1, MAX_TURNS)),
	NEEDS("time", turn.time, AS(clock_type)),
	{0},
};

static const Field strike[] = {
	ROLL,
	HAS("total", contact.total, ANY_NUMBER),
	HAS("enemy", contact.none, AS_FLAG("none")),
	TROOPS(contact),
	HAS("against", contact.against, AS(unit_type)),
	HAS("where", contact.where, AS(location_type)),
	RULING, DICE, {0},
};

static const Field setout[] = {
	NEEDS("unit", unit, AS(unit_type)),
	HAS("from", move.from, AS(location_type)),
	NEEDS("to", move.to, AS(location_type)),
	NEEDS("by", move.by, AS_WORD(going_words)),
	NEEDS("ready", move.ready, AS_INT(1, 2 * MAX_TURNS)),
	{0},
};

static const Field move[] = {
	NEEDS("unit", unit, AS(unit_type)),
	HAS("from", move.from, AS(location_type)),
	NEEDS("to", move.to, AS(location_type)),
	HAS("by", move.by, AS_WORD(going_words)),
	HAS("withdraws", move.withdraws, AS_FLAG("yes")),
	{0},
};

static const Field seize[] = {
	NEEDS("at", at, AS(square_type)),
	UNIT, {0},
};

static const Field find[] = {
	NEEDS("place", find.place, AS(name_type)),
	NEEDS("at", at, AS(square_type)),
	ROLL,
	HAS("found", find.found, AS_FLAG("yes")),
	RULING, UNIT, DICE, {0},
};

static const Field event[] = {
	NEEDS("table", event.table, AS(name_type)),
	AT, ROLL, UNIT,
	HAS("set", event.changes, AS(changes_type)),
	HAS("closes", event.closes, AS(square_type)),
	HAS("for", event.turns, TURN),
	HAS("day", event.day, AS_SIGNED(MAX_TURNS)),
	HAS("lost", event.lost, STRENGTH),
	HAS("spent", event.spent, AS_FLAG("yes")),
	HAS("delay", event.delay, TURN),
	HAS("feature", event.feature, AS(name_type)),
	HAS("brings", event.brings, AS_BRIGADE),
	HAS("cancels", event.cancels, AS(name_type)),
	HAS("verdict", event.verdict, AS_WORD(verdict_words)),
	HAS("regained", event.regained, STRENGTH),
	HAS("morale", event.morale, AS_WORD(morale_words)),
	HAS("modifier", event.modifier, AS_EITHER_WAY(MAX_MODIFIER)),
	HAS("counter", event.counter, AS(name_type)),
	HAS("added", event.added, AS_EITHER_WAY(2 * MAX_COUNTED)),
	HAS("shuffles", event.shuffles, AS_FLAG("yes")),
	HAS("secret", event.secret, AS_FLAG("yes")),
	HAS("more", event.is_more, AS_FLAG("yes")),
	RULING, DICE, {0},
};

static const Field enemy[] = {
	NEEDS("id", enemy.id, AS(piece_type)),
	NEEDS("does", enemy.does, AS_WORD(action_words)),
	HAS("from", enemy.from, AS(location_type)),
	HAS("to", enemy.to, AS(location_type)),
	HAS("where", enemy.where, AS(location_type)),
	HAS("toward", enemy.toward, AS(location_type)),
	HAS("by", enemy.by, AS_UNUSUAL_WORD(going_words)),
	HAS("ready", enemy.ready, AS_COUNT(2 * MAX_TURNS)),
	HAS("goal", enemy.goal, AS(square_type)),
	HAS("saw", enemy.saw, AS(square_type)),
	HAS("road", enemy.saw_road, AS_FLAG("yes")),
	HAS("threatens", enemy.threatens, AS_BRIGADE),
	ROLL,
	TROOPS(enemy),
	HAS("recorded", enemy.recorded, AS_FLAG("yes")),
	HAS("hold", enemy.holds, AS_FLAG("yes")),
	HAS("seen", enemy.seen, TURN),
	DICE, {0},
};

static const Field step[] = {
	NEEDS("at", at, AS(square_type)),
	HAS("from", move.from, AS(location_type)),
	HAS("by", move.by, AS_WORD(going_words)),
	SEED, {0},
};

static const Field meet[] = {
	NEEDS("at", at, AS(square_type)),
	NEEDS("heading", meet.heading, AS_WORD(compass_words)),
	ROLL,
	NEEDS("result", meet.result, AS_WORD(meeting_words)),
	UNIT, DICE, {0},
};

static const Field bend[] = {
	AT,
	NEEDS("way", bend.way, AS_WORD(way_words)),
	NEEDS("heading", bend.heading, AS_WORD(compass_words)),
	ROLL,
	NEEDS("exits", bend.exits, AS(exits_type)),
	HAS("field", bend.field, AS_WORD(field_words)),
	HAS("hill", bend.hill, AS_WORD(hill_words)),
	HAS("picked-up", bend.picked_up, AS_FLAG("yes")),
	HAS("building", building, AS(text_type)),
	RULING, UNIT, SEED, DICE, {0},
};

static const Field ford[] = {
	AT, ROLL, RIVER,
	HAS("barred", river.bars_guns, AS_FLAG("guns")),
	RULING, UNIT, SEED, DICE, {0},
};

static const Field bridge[] = {
	AT, ROLL,
	NEEDS("state", river.state, AS_WORD(bridge_words)),
	RIVER, RULING, UNIT, SEED, DICE, {0},
};

static const Field contact[] = {
	AT, ROLL,
	HAS("enemy", contact.none, AS_FLAG("none")),
	TROOPS(contact),
	HAS("range", contact.range, INCHES),
	HAS("by-field", contact.by_field, STRENGTH),
	HAS("ambush", contact.ambush, AS_WORD(ambush_words)),
	HAS("against", contact.against, AS(unit_type)),
	HAS("where", contact.where, AS(location_type)),
	HAS("crossing", contact.at_crossing, AS_FLAG("yes")),
	RULING, UNIT, SEED, DICE, {0},
};

static const Field followup[] = {
	AT, ROLL,
	TROOPS(followup),
	HAS("flank", followup.flank, AS_WORD(flank_words)),
	HAS("withdraws", followup.withdraws, AS_FLAG("yes")),
	HAS("again", followup.again, AS_FLAG("yes")),
	RULING, SEED, DICE, {0},
};

static const Field tactics[] = {
	AT,
	HAS("n", tactics.combat, AS_COUNT(MAX_COMBATS)),
	HAS("label", tactics.label, AS(text_type)),
	NEEDS("side", tactics.side, AS_WORD(side_words)),
	HAS("table", tactics.table, AS_COUNT(TACTICS_TABLES)),
	ROLL,
	NEEDS("tactic", tactics.tactic, AS_WORD(tactic_words)),
	HAS("ordered", tactics.ordered, AS_FLAG("yes")),
	HAS("source", tactics.reconstructed, AS_FLAG("reconstructed")),
	HAS("modifier", tactics.modifier, AS_SIGNED(MAX_TROOPS)),
	HAS("combat", tactics.no_combat, AS_FLAG("none")),
	RULING, SEED, DICE, {0},
};

static const Field fight[] = {
	NEEDS("at", at, AS(square_type)),
	HAS("stance", fight.stance, AS_WORD(stance_words)),
	HAS("flanking", fight.flanking, AS_FLAG("yes")),
	HAS("ours", fight.ours, ANY_NUMBER),
	HAS("theirs", fight.theirs, ANY_NUMBER),
	HAS("combat", fight.no_combat, AS_FLAG("none")),
	HAS("column", fight.column, AS(text_type)),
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
	DICE, {0},
};

static const Field loss[] = {
	AT, UNIT,
	HAS("stance", fight.stance, AS_WORD(stance_words)),
	HAS("lost", fight.lost, STRENGTH),
	HAS("spent", fight.spent, AS_FLAG("yes")),
	HAS("enemy-lost", fight.enemy_lost, AS_COUNT(3 * MAX_TROOPS)),
	HAS("enemy", fight.enemy, AS_WORD(fate_words)),
	RULING, DICE, {0},
};

static const char *const spent_answers[] = {[SPENT] = "yes", [RALLIED] = "no"};
static const Words spent_words = WORDS(spent_answers);

static const Field condition[] = {
	NEEDS("unit", unit, AS(unit_type)),
	HAS("regained", condition.regained, STRENGTH),
	HAS("morale", condition.morale, AS_WORD(morale_words)),
	HAS("spent", condition.fitness, AS_WORD(spent_words)),
	{0},
};

static const char *const fire_outcomes[] = {[STANDING] = "standing", [BURNT] = "burnt"};
static const Words fire_words = WORDS(fire_outcomes);

static const Field fire[] = {
	NEEDS("at", at, AS(square_type)),
	ROLL,
	NEEDS("state", fire, AS_WORD(fire_words)),
	RULING, SEED, DICE, {0},
};

static const Field roll[] = {
	HAS("table", rolled.table, AS(text_type)),
	NEEDS("total", rolled.total, AS(total_type)),
	SEED, DICE, {0},
};

static const Field note[] = {
	HAS("photo", photo, AS(text_type)),
	{0},
};

static const Field end[] = {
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
	HAS("plan", end.plan, AS(text_type)),
	HAS("scenario", end.scenario, AS(name_type)),
	HAS("missed", end.missed, AS(name_type)),
	SEED, {0},
};

const RecordType record_types[KIND_COUNT] = {
	[KIND_OWN] = {.name = "x-"},
	[KIND_RULE] = {.name = "rule"},
	[KIND_CAMPAIGN] = {.name = "campaign"},
	[KIND_GAME] = {"game", .fields = game},
	[KIND_WORD] = {"word", word_fields, .needs_game = true},
	[KIND_COUNTER] = {"counter", counter_fields, .needs_game = true},
	[KIND_TYPE] = {"type", type_fields, .needs_game = true},
	[KIND_FEATURE] = {"feature", feature_fields, .needs_game = true},
	[KIND_PLACE] = {"place", place_fields, .needs_game = true},
	[KIND_WAY] = {"way", way_fields, .needs_game = true},
	[KIND_MARKER] = {"marker", marker_fields, .needs_game = true},
	[KIND_TRIGGER] = {"trigger", trigger_fields, .needs_game = true},
	[KIND_OBJECTIVE] = {"objective", objective_fields, .needs_game = true},
	[KIND_RESEED] = {"reseed", reseed, .needs_game = true},
	[KIND_DAY] = {"day", day, .needs_game = true},
	[KIND_CARRIED] = {"carried", carried, .needs_game = true},
	[KIND_BRIGADE] = {"brigade", brigade, .needs_game = true},
	[KIND_UNIT] = {"unit", unit, .needs_game = true},
	[KIND_OFFICER] = {"officer", officer, .needs_game = true},
	[KIND_GENERAL] = {"general", general, .needs_game = true},
	[KIND_COURIER] = {"courier", order, .needs_game = true},
	[KIND_DISPATCH] = {"dispatch", dispatch, .needs_game = true},
	[KIND_GUNS] = {"guns", guns, .needs_game = true},
	[KIND_ORDER] = {"order", order, .needs_game = true},
	[KIND_TURN] = {"turn", turn, .needs_game = true},
	[KIND_STRIKE] = {"strike", strike, .needs_game = true},
	[KIND_SETOUT] = {"setout", setout, .needs_game = true},
	[KIND_MOVE] = {"move", move, .needs_game = true},
	[KIND_SEIZE] = {"seize", seize, .needs_game = true},
	[KIND_FIND] = {"find", find, .needs_game = true},
	[KIND_EVENT] = {"event", event, .needs_game = true},
	[KIND_ENEMY] = {"enemy", enemy, .needs_game = true},
	[KIND_STEP] = {"step", .fields = step},
	[KIND_MEET] = {"meet", .fields = meet},
	[KIND_BEND] = {"bend", .fields = bend},
	[KIND_FORD] = {"ford", .fields = ford},
	[KIND_BRIDGE] = {"bridge", .fields = bridge},
	[KIND_CONTACT] = {"contact", .fields = contact},
	[KIND_FOLLOWUP] = {"followup", .fields = followup},
	[KIND_TACTICS] = {"tactics", .fields = tactics},
	[KIND_FIGHT] = {"fight", .fields = fight},
	[KIND_LOSS] = {"loss", .fields = loss},
	[KIND_CONDITION] = {"condition", .fields = condition},
	[KIND_FIRE] = {"fire", .fields = fire},
	[KIND_ROLL] = {"roll", .fields = roll},
	[KIND_NOTE] = {"note", .fields = note},
	[KIND_END] = {"end", end, .needs_game = true},
};
/* clang-format on */
