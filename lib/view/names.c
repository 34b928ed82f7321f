#include "view/names.h"

static void add_with_blanks(Span text, char joiner, Buffer *out)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(out, (char)(text.at[i] == joiner || is_blank(text.at[i]) ? ' ' : text.at[i]));
}

void name_add(Span name, Buffer *out)
{
	add_with_blanks(name, '_', out);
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
	if (has_article && out->length > start)
		out->data[start] = to_upper(out->data[start]);
}

void name_unit(const Unit *unit, Buffer *out)
{
	if (unit->name.length)
		add_listed(unit->name, out);
	else
		buffer_printf(out, "%s %s", unit_is_battery(unit) ? "Battery" : "Regiment",
		              unit_label(unit->id).text);
}

void name_the_unit(const Unit *unit, Buffer *out)
{
	if (unit->name.length)
		add_with_article(unit->name, out);
	else
		name_unit(unit, out);
}

void name_brigade(Span name, int number, Buffer *out)
{
	if (name.length)
		add_listed(name, out);
	else
		buffer_printf(out, "Brigade %d", number);
}

void name_the_new_brigade(Span name, int number, Buffer *out)
{
	if (name.length)
		add_with_article(name, out);
	else
		name_brigade(name, number, out);
}

void name_the_brigade(const Position *position, int number, Buffer *out)
{
	name_the_new_brigade(position->brigades[number - 1].name, number, out);
}

const char *name_debt(Kind kind)
{
	static const char *const debts[KIND_COUNT] = {
		[KIND_MEET] = "the meeting of trails",
		[KIND_BEND] = "the ground",
		[KIND_FORD] = "the ford",
		[KIND_BRIDGE] = "the bridge",
		[KIND_CONTACT] = "the enemy roll",
		[KIND_FOLLOWUP] = "the follow-up",
		[KIND_TACTICS] = "the choice of tactics",
		[KIND_FIGHT] = "a round of the fight",
		[KIND_FIRE] = "the bridge fire",
	};
	return debts[kind];
}

void name_count(int count, const char *one, const char *many, Buffer *out)
{
	buffer_printf(out, "%d %s", count, count == 1 ? one : many);
}

void name_strength(const Unit *unit, int count, Buffer *out)
{
	if (unit_is_battery(unit))
		name_count(count, "gun", "guns", out);
	else
		name_count(count, "company", "companies", out);
}

void name_troops(Troops troops, Buffer *out)
{
	const struct {
		int count;
		const char *one, *many;
	} arms[] = {
		{troops.infantry, "company", "companies"},
		{troops.cavalry, "troop of cavalry", "troops of cavalry"},
		{troops.guns, "gun", "guns"},
	};
	int left = (troops.infantry > 0) + (troops.cavalry > 0) + (troops.guns > 0);
	if (!left)
		buffer_puts(out, "nobody");
	for (size_t i = 0; i < COUNT_OF(arms); i++) {
		if (!arms[i].count)
			continue;
		name_count(arms[i].count, arms[i].one, arms[i].many, out);
		left--;
		buffer_puts(out, left > 1 ? ", " : left ? " and " : "");
	}
}

void name_goal(Goal goal, Buffer *out)
{
	if (goal.kind == GOAL_SQUARE) {
		buffer_puts(out, square_label(goal.square).text);
	} else if (goal.kind) {
		buffer_puts(out, "the ");
		add_with_blanks(span_of(goal_words.word[goal.kind]), '-', out);
	}
}

void name_tactic(Tactic tactic, Buffer *out)
{
	if (tactic)
		add_with_blanks(span_of(tactic_words.word[tactic]), '-', out);
}
