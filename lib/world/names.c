/* What units, troops and places are called, and the caption that says where a game stands. */
#include "world/world.h"

void name_add(Span name, Buffer *out)
{
	buffer_add_joined(out, name, '_', ' ');
}

/* What is declared with no title goes by its name. */
static void add_title(Span title, Span name, Buffer *out)
{
	buffer_add_joined(out, title.length ? title : name, title.length ? '_' : '-', ' ');
}

void name_capitalise(Buffer *out, size_t start)
{
	if (out->length > start)
		out->data[start] = to_upper(out->data[start]);
}

void name_noun(const Scenario *scenario, Noun noun, int count, Buffer *out)
{
	name_add(scenario_noun(scenario, noun, count), out);
}

void name_so_many(const Scenario *scenario, Noun noun, int count, Buffer *out)
{
	buffer_printf(out, "%d ", count);
	name_noun(scenario, noun, count, out);
}

/* A name that begins with a number takes an article; any other brings its own. */
static void add_with_article(Span name, Buffer *out)
{
	if (is_digit(name.at[0]))
		buffer_puts(out, "the ");
	name_add(name, out);
}

/* In a list, a name stands without the article that it may bring. */
static void add_listed(Span name, Buffer *out)
{
	bool has_article = name.length > 4 && (span_starts(name, "the ") || span_starts(name, "the_"));
	size_t start = out->length;
	name_add(span_from(name, has_article ? 4 : 0), out);
	if (has_article)
		name_capitalise(out, start);
}

void name_unit_type(const Scenario *scenario, int type, Buffer *out)
{
	const UnitType *declared = &scenario->types[type];
	if (declared->title.length || type > plain_type(WAGONS))
		add_title(declared->title, declared->name, out);
	else
		name_noun(scenario, (Noun)(NOUN_REGIMENT + plain_type(declared->arm)), 1, out);
}

void name_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	size_t start = out->length;
	if (unit->name.length) {
		add_listed(unit->name, out);
		return;
	}
	name_unit_type(scenario, unit->type, out);
	name_capitalise(out, start);
	buffer_printf(out, " %s", unit_label(unit->id).text);
}

void name_the_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	if (unit->name.length)
		add_with_article(unit->name, out);
	else
		name_unit(scenario, unit, out);
}

void name_brigade(const Scenario *scenario, Span name, int number, Buffer *out)
{
	if (name.length)
		add_listed(name, out);
	else
		wording_add(scenario, out, "{Brigade} %d", number);
}

void name_the_new_brigade(const Scenario *scenario, Span name, int number, Buffer *out)
{
	if (name.length)
		add_with_article(name, out);
	else
		name_brigade(scenario, name, number, out);
}

void name_the_brigade(const Position *position, int number, Buffer *out)
{
	name_the_new_brigade(&position->scenario, position->brigades[number - 1].name, number, out);
}

const char *name_due(Kind kind)
{
	static const char *const names[KIND_COUNT] = {
		[KIND_MEET] = "the meeting of ways",
		[KIND_BEND] = "the ground",
		[KIND_FORD] = "the {ford}",
		[KIND_BRIDGE] = "the {bridge}",
		[KIND_FIND] = "the search",
		[KIND_EVENT] = "an event",
		[KIND_ENEMY] = "the enemy's move",
		[KIND_CONTACT] = "the enemy roll",
		[KIND_FOLLOWUP] = "the follow-up",
		[KIND_TACTICS] = "the choice of tactics",
		[KIND_FIGHT] = "a round of the fight",
		[KIND_FIRE] = "the {bridge} fire",
	};
	return names[kind];
}

void name_count(int count, const char *one, const char *many, Buffer *out)
{
	buffer_printf(out, "%d %s", count, count == 1 ? one : many);
}

void name_measure(const Scenario *scenario, int type, int count, Buffer *out)
{
	const UnitType *declared = &scenario->types[type];
	if (declared->one.length)
		name_add(count != 1 && declared->many.length ? declared->many : declared->one, out);
	else
		name_noun(scenario, (Noun)(NOUN_COMPANY + plain_type(declared->arm)), count, out);
}

void name_strength(const Scenario *scenario, const Unit *unit, int count, Buffer *out)
{
	buffer_printf(out, "%d ", count);
	name_measure(scenario, unit->type, count, out);
}

void name_troops(const Scenario *scenario, Troops troops, Buffer *out)
{
	const int counts[] = {troops.infantry, troops.cavalry, troops.guns}; /* as their nouns are */
	int left = (troops.infantry > 0) + (troops.cavalry > 0) + (troops.guns > 0);
	buffer_puts(out, left ? "" : "nobody");
	for (size_t i = 0; i < COUNT_OF(counts); i++) {
		if (!counts[i])
			continue;
		name_so_many(scenario, (Noun)(NOUN_ENEMY_INFANTRY + i), counts[i], out);
		left--;
		buffer_puts(out, left > 1 ? ", " : left ? " and " : "");
	}
}

void name_piece(const Scenario *scenario, Span kind, Buffer *out)
{
	int index = scenario_find(scenario, KIND_MARKER, kind);
	Span title = index < 0 ? span_of("the enemy") : scenario->markers[index].title;
	buffer_puts(out, title.length ? "" : "the enemy ");
	add_title(title, kind, out);
}

void name_the_piece(const Scenario *scenario, PieceId id, Buffer *out)
{
	static const char *const ordinals[] = {"second", "third",   "fourth", "fifth",
	                                       "sixth",  "seventh", "eighth", "ninth"};
	Buffer name = {0};
	name_piece(scenario, id.kind, &name);
	Span rest = buffer_span(&name), article = span_take_word(&rest);
	bool has_article = span_is(article, "a") || span_is(article, "an") || span_is(article, "the");
	size_t ordinal = (size_t)id.number - 2;
	if (has_article && ordinal < COUNT_OF(ordinals) &&
	    scenario_find(scenario, KIND_MARKER, id.kind) >= 0)
		buffer_printf(out, "the %s %.*s", ordinals[ordinal], SPAN_ARG(span_trim(rest)));
	else
		buffer_add(out, buffer_span(&name));
	buffer_free(&name);
}

void name_place(const Scenario *scenario, Span name, Buffer *out)
{
	int index = scenario_find(scenario, KIND_PLACE, name);
	Span title = index < 0 ? (Span){0} : scenario->places[index].title;
	GoalKind crossing = place_crossing(name);
	Square square;
	if (!title.length && square_parse(name, &square)) {
		buffer_puts(out, square_label(square).text);
	} else if (crossing) {
		wording_add(scenario, out,
		            crossing == GOAL_BRIDGE       ? "the {bridge}"
		            : crossing == GOAL_NORTH_FORD ? "the north {ford}"
		                                          : "the south {ford}");
	} else {
		buffer_puts(out, title.length ? "" : "the ");
		add_title(title, name, out);
	}
}

void name_feature(const Feature *feature, Buffer *out)
{
	add_title(feature->title, feature->name, out);
}

void name_goal(const Position *position, Goal goal, Buffer *out)
{
	if (goal.kind == GOAL_SQUARE)
		buffer_puts(out, square_label(goal.square).text);
	else if (goal.kind == GOAL_ESCORT)
		name_the_brigade(position, goal.brigade, out);
	else if (goal.kind == GOAL_EXIT && position->scenario.exit_place.length)
		name_place(&position->scenario, position->scenario.exit_place, out);
	else if (goal.kind == GOAL_EXIT)
		buffer_printf(out, "the %s edge", compass_words.word[position->scenario.exit]);
	else if (goal.kind)
		name_place(&position->scenario,
		           goal.kind == GOAL_PLACE ? goal.place : span_of(goal_words.word[goal.kind]), out);
}

void name_going(const Scenario *scenario, Going by, Buffer *out)
{
	wording_add(scenario, out, by == BY_COUNTRY ? "%s" : "{%s}", going_words.word[by]);
}

void name_tactic(Tactic tactic, Buffer *out)
{
	if (tactic)
		buffer_add_joined(out, span_of(tactic_words.word[tactic]), '-', ' ');
}

void name_modifiers(const Scenario *scenario, const Modifiers *modifiers, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < MODIFIER_COUNT; i++) {
		if (!modifiers->value[i])
			continue;
		bool is_noun = i == MOD_HILL || i == MOD_RIVER;
		wording_add(scenario, out, is_noun ? "%s{%s} %+d" : "%s%s %+d", separator,
		            modifier_words.word[i], modifiers->value[i]);
		separator = ", ";
	}
}

/* ---- Fixed wording ---- */

static void add_noun(const Scenario *scenario, Span key, Buffer *out)
{
	size_t start = out->length;
	bool is_plural = words_find(&noun_words, key) < 0;
	int noun = words_find(&noun_words, span_head(key, key.length - is_plural));
	name_noun(scenario, (Noun)noun, is_plural ? 2 : 1, out);
	if (key.at[0] == to_upper(key.at[0]))
		name_capitalise(out, start);
}

void wording_add(const Scenario *scenario, Buffer *out, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	for (Span rest = buffer_span(&text); rest.length;) {
		buffer_add(out, span_take_until(&rest, '{'));
		if (rest.length)
			add_noun(scenario, span_take_until(&rest, '}'), out);
	}
	buffer_free(&text);
}

/* ---- Where a game stands ---- */

static void add_walk(const Position *position, Buffer *out)
{
	buffer_printf(out, "A walk to %s%s, in ", walk_is_over(position) ? "the crossing at " : "",
	              square_label(position->scout).text);
	name_count(position->turn, "step", "steps", out);
}

static void add_verdict(const Position *position, Buffer *out)
{
	static const char *const verdicts[VERDICT_SLOTS] = {
		[VICTORY] = "Victory", [DRAW] = "A draw", [DEFEAT] = "Defeat"};
	EndRecord tally = position_tally(position);
	const Scenario *scenario = &position->scenario;
	if (!scenario->objective_is_implied) {
		buffer_printf(out, "%s, at a cost of ", verdicts[position->verdict]);
		name_so_many(scenario, NOUN_COMPANY, tally.lost, out);
		return;
	}
	buffer_printf(out, "%s, with %d of ", verdicts[position->verdict], tally.formed);
	name_so_many(scenario, NOUN_COMPANY, tally.mustered, out);
	wording_add(scenario, out, " {formed}");
	if (tally.across)
		buffer_printf(out, " and %d more across", tally.across);
}

void caption_add_clock(const Position *position, Buffer *out)
{
	buffer_puts(out, clock_label(position->time).text);
	if (position->midnights)
		buffer_printf(out, " on day %d", position->midnights + 1);
}

static void add_turn(const Position *position, Buffer *out)
{
	buffer_puts(out, "Position at ");
	caption_add_clock(position, out);
	buffer_printf(out, ", turn %d of %d", position->turn, position->turns);
}

void caption_add(const Position *position, Buffer *out)
{
	if (is_board_game(position))
		name_count(position->combats, "combat", "combats", out);
	else if (!is_game(position) && position->scout == NOWHERE)
		buffer_puts(out, "No ground has been scouted");
	else if (!is_game(position))
		add_walk(position, out);
	else if (position->verdict)
		add_verdict(position, out);
	else if (position->turn)
		add_turn(position, out);
	else
		buffer_puts(out, "Before the march");
}
