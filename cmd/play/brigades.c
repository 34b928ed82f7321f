/* The line under the board for each brigade: its officer, its goal and what holds it up. */
#include "screen.h"

static void write_places(const Brigade *brigade, Buffer *out)
{
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (unit->strength)
			buffer_printf(out, "%s %-5s", unit_label(unit->id).text,
			              location_label(unit->location).text);
		if (unit->strength && out->data && out->data[out->length - 1] != ' ')
			buffer_putc(out, ' ');
	}
}

static void write_course(const Position *position, const Brigade *brigade, Buffer *out)
{
	if (!brigade_is_in_play(brigade)) {
		bool survives = false;
		for (int i = 0; i < brigade->unit_count; i++)
			survives |= brigade_unit(brigade, i)->strength > 0;
		if (survives)
			name_noun(&position->scenario, NOUN_FORMED, 1, out);
		else
			buffer_puts(out, "destroyed");
		return;
	}
	buffer_puts(out, brigade->goal.kind == GOAL_ESCORT ? "with " : "to ");
	/* A long goal does without its article, which would cost the last column its end. */
	Buffer goal = {0};
	name_goal(position, brigade->goal, &goal);
	bool is_long = goal.length > strlen("the village") && span_starts(buffer_span(&goal), "the ");
	buffer_add(out, span_from(buffer_span(&goal), is_long ? strlen("the ") : 0));
	buffer_free(&goal);
	if (brigade->detour)
		buffer_printf(out, " by %s", square_label(brigade->detour).text);
}

static void add_remark(Buffer *out, const char *words, const char *more)
{
	buffer_printf(out, "%s%s%s", out->length ? ", " : "", words, more);
}

/* How old our news of it is, when the latest order should reach it, and what holds it up. */
static void draw_state(Pane line, const Scene *scene, int number)
{
	Umpire *umpire = scene->umpire;
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	Hindrance hindrance = brigade_hindrance(umpire, number);
	Buffer text = {0};
	int due = 0;
	for (int i = 0; i < position->courier_count; i++)
		if (position->couriers[i].order.brigade == number)
			due = max_int(position->couriers[i].order.due, position->couriers[i].order.arrives);
	if (has_late_news(position) && !is_in_touch(position, brigade))
		add_remark(&text, "as of ",
		           clock_label(settings_clock(&umpire->set, max_int(1, brigade->heard))).text);
	if (due)
		add_remark(&text, "order due ", clock_label(settings_clock(&umpire->set, due)).text);
	if (hindrance.why)
		add_remark(&text, "", "");
	hindrance_write(scene->prose, umpire, hindrance, &text);
	if (brigade->cautious)
		add_remark(&text, "cautious", "");
	if (brigade->stance)
		add_remark(&text, "to ", stance_words.word[brigade->stance]);
	pane_write(line, hindrance.why == HELD_BY_ENEMY ? INK_WARNING : INK_PLAIN, buffer_span(&text));
	buffer_free(&text);
}

void name_command(const Position *position, int number, Buffer *out)
{
	const Officer *officer = officer_of(position, number);
	if (!officer) {
		name_brigade(&position->scenario, position_brigade(position, number)->name, number, out);
		return;
	}
	Span surname = officer->name, before, after;
	while (span_split(surname, '_', &before, &after) && after.length)
		surname = after;
	buffer_printf(out, "%.*s, %.*s", SPAN_ARG(surname), SPAN_ARG(officer->temper));
}

/* The widths of the first two columns of the brigades' lines. */
typedef struct {
	int name, course;
} Tabs;

static Tabs find_tabs(const Position *position)
{
	enum { WIDEST = 24 };
	Tabs tabs = {0};
	Buffer text = {0};
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade)
			continue;
		text.length = 0;
		name_command(position, number, &text);
		tabs.name = max_int(tabs.name, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
		text.length = 0;
		write_course(position, brigade, &text);
		tabs.course = max_int(tabs.course, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
	}
	buffer_free(&text);
	return tabs;
}

/* Writes the text, and empties it for the next column. */
static Pane draw_column(Pane line, Ink ink, Buffer *text, int width)
{
	Pane column = line;
	column.right = min_int(line.right, line.left + width - 1);
	pane_write(column, ink, buffer_span(text));
	text->length = 0;
	return pane_from(line, width + 2, 0);
}

static void draw_brigade(Pane line, const Scene *scene, const Brigade *brigade, int number,
                         Tabs tabs)
{
	const Position *position = scene->umpire->position;
	bool has_general = position->general.has_joined && position->general.with == number;
	Buffer text = {0};
	line = pane_printf(line, number == scene->brigade ? INK_MARK : INK_KEY, " %d ", number);
	line = pane_write(line, INK_KEY, span_of(has_general ? "@" : " "));
	line.left += position->general.exists;
	name_command(position, number, &text);
	line = draw_column(line, INK_BOLD, &text, tabs.name);
	if (player_moves(position)) {
		write_places(brigade, &text);
		pane_write(line, INK_PLAIN, span_trim(buffer_span(&text)));
	} else {
		write_course(position, brigade, &text);
		line = draw_column(line, INK_PLAIN, &text, tabs.course);
		if (brigade_is_in_play(brigade) && !position->verdict)
			draw_state(line, scene, number);
	}
	buffer_free(&text);
}

void brigades_draw(Pane pane, const Scene *scene, int shown)
{
	const Position *position = scene->umpire->position;
	int first = max_int(1, scene->brigade - shown + 1), last = first + shown - 1;
	Tabs tabs = find_tabs(position);
	for (int number = first; number <= last; number++, pane.top++) {
		const Brigade *brigade = position_brigade(position, number);
		if (number == last && shown < position->brigade_count) {
			pane_printf(pane_from(pane, pane_width(pane) - (int)strlen("(1-3 of 9)"), 0), INK_FAINT,
			            "(%d-%d of %d)", first, last, position->brigade_count);
			pane.right -= (int)sizeof "(1-3 of 9)";
		}
		if (brigade)
			draw_brigade(pane, scene, brigade, number, tabs);
	}
}
