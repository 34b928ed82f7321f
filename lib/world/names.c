#include "world/world.h"

static void add_with_blanks(Span text, char joiner, Buffer *out)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(out, (char)(text.at[i] == joiner || is_blank(text.at[i]) ? ' ' : text.at[i]));
}

void name_add(Span name, Buffer *out)
{
	add_with_blanks(name, '_', out);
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
	static const Noun nouns[ARM_SLOTS] = {[FOOT] = NOUN_REGIMENT,
	                                      [HORSE] = NOUN_SQUADRON,
	                                      [GUNS] = NOUN_BATTERY,
	                                      [WAGONS] = NOUN_TRAIN};
	const UnitType *declared = &scenario->types[type];
	if (declared->title.length)
		name_add(declared->title, out);
	else if (type > plain_type(WAGONS))
		add_with_blanks(declared->name, '-', out);
	else
		name_noun(scenario, nouns[declared->arm], 1, out);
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
	size_t start = out->length;
	if (name.length) {
		add_listed(name, out);
		return;
	}
	name_noun(scenario, NOUN_BRIGADE, 1, out);
	name_capitalise(out, start);
	buffer_printf(out, " %d", number);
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
	static const Noun nouns[ARM_SLOTS] = {
		[FOOT] = NOUN_COMPANY, [HORSE] = NOUN_TROOP, [GUNS] = NOUN_GUN, [WAGONS] = NOUN_WAGON};
	const UnitType *declared = &scenario->types[type];
	if (declared->one.length)
		name_add(count != 1 && declared->many.length ? declared->many : declared->one, out);
	else
		name_noun(scenario, nouns[declared->arm], count, out);
}

void name_strength(const Scenario *scenario, const Unit *unit, int count, Buffer *out)
{
	buffer_printf(out, "%d ", count);
	name_measure(scenario, unit->type, count, out);
}

void name_troops(const Scenario *scenario, Troops troops, Buffer *out)
{
	const struct {
		int count;
		Noun noun;
	} arms[] = {
		{troops.infantry, NOUN_ENEMY_INFANTRY},
		{troops.cavalry, NOUN_ENEMY_CAVALRY},
		{troops.guns, NOUN_ENEMY_GUN},
	};
	int left = (troops.infantry > 0) + (troops.cavalry > 0) + (troops.guns > 0);
	if (!left)
		buffer_puts(out, "nobody");
	for (size_t i = 0; i < COUNT_OF(arms); i++) {
		if (!arms[i].count)
			continue;
		name_so_many(scenario, arms[i].noun, arms[i].count, out);
		left--;
		buffer_puts(out, left > 1 ? ", " : left ? " and " : "");
	}
}

void name_piece(const Scenario *scenario, Span kind, Buffer *out)
{
	int index = scenario_find(scenario, KIND_MARKER, kind);
	if (index >= 0 && scenario->markers[index].title.length) {
		name_add(scenario->markers[index].title, out);
		return;
	}
	buffer_puts(out, index < 0 ? "the enemy" : "the enemy ");
	if (index >= 0)
		add_with_blanks(kind, '-', out);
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
	int index = scenario_find(scenario, KIND_PLACE, name), goal = words_find(&goal_words, name);
	if (index >= 0 && scenario->places[index].title.length) {
		name_add(scenario->places[index].title, out);
		return;
	}
	if (square_parse(name, &(Square){0})) {
		buffer_printf(out, "%c%c", to_upper(name.at[0]), name.at[1]);
		return;
	}
	buffer_puts(out, goal == GOAL_NORTH_FORD   ? "the north "
	                 : goal == GOAL_SOUTH_FORD ? "the south "
	                                           : "the ");
	if (goal >= GOAL_BRIDGE && goal <= GOAL_SOUTH_FORD)
		name_noun(scenario, goal == GOAL_BRIDGE ? NOUN_BRIDGE : NOUN_FORD, 1, out);
	else
		add_with_blanks(name, '-', out);
}

void name_feature(const Feature *feature, Buffer *out)
{
	if (feature->title.length)
		name_add(feature->title, out);
	else
		add_with_blanks(feature->name, '-', out);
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
	static const Noun nouns[GOING_COUNT] = {[BY_ROAD] = NOUN_ROAD,
	                                        [BY_TRAIL] = NOUN_TRAIL,
	                                        [BY_BRIDGE] = NOUN_BRIDGE,
	                                        [BY_FORD] = NOUN_FORD};
	if (by == BY_COUNTRY)
		buffer_puts(out, going_words.word[by]);
	else
		name_noun(scenario, nouns[by], 1, out);
}

void name_tactic(Tactic tactic, Buffer *out)
{
	if (tactic)
		add_with_blanks(span_of(tactic_words.word[tactic]), '-', out);
}

void name_modifiers(const Scenario *scenario, const Modifiers *modifiers, Buffer *out)
{
	const char *separator = "";
	for (int i = 0; i < MODIFIER_COUNT; i++) {
		if (!modifiers->value[i])
			continue;
		buffer_puts(out, separator);
		if (i == MOD_HILL || i == MOD_RIVER)
			name_noun(scenario, i == MOD_HILL ? NOUN_HILL : NOUN_RIVER, 1, out);
		else
			buffer_puts(out, modifier_words.word[i]);
		buffer_printf(out, " %+d", modifiers->value[i]);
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
	if (is_board_game(position)) {
		name_count(position->combats, "combat", "combats", out);
		return;
	}
	if (position->scout == NOWHERE) {
		buffer_puts(out, "No ground has been scouted");
		return;
	}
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
	buffer_putc(out, ' ');
	name_noun(scenario, NOUN_FORMED, 1, out);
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
	if (!is_game(position))
		add_walk(position, out);
	else if (position->verdict)
		add_verdict(position, out);
	else if (position->turn)
		add_turn(position, out);
	else
		buffer_puts(out, "Before the march");
}
