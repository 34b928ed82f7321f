#include "display.h"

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

/* When its tail should arrive, and what holds it up. */
static void add_remark(Buffer *out, const char *words, const char *more)
{
	buffer_printf(out, "%s%s%s", out->length ? ", " : "", words, more);
}

/* How old our news of it is, when the latest order should reach it, and what holds it up. */
static void draw_state(Strip strip, const Scene *scene, int number)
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
	strip_write(&strip, hindrance.why == HELD_BY_ENEMY ? INK_WARNING : INK_PLAIN,
	            buffer_span(&text));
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

static void draw_column(Strip *strip, Ink ink, Buffer *text, int width)
{
	Strip column = {strip->display, strip->x, strip->y,
	                min_int(strip->right, strip->x + width - 1)};
	strip_write(&column, ink, buffer_span(text));
	strip->x += width + 2;
	text->length = 0;
}

static void draw_brigade(Strip strip, const Scene *scene, int number, Tabs tabs)
{
	const Position *position = scene->umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	Buffer text = {0};
	if (!brigade)
		return;
	strip_printf(&strip, number == scene->brigade ? INK_MARK : INK_KEY, " %d ", number);
	bool has_general = position->general.has_joined && position->general.with == number;
	strip_write(&strip, INK_KEY, span_of(has_general ? "@" : " "));
	strip.x += position->general.exists;
	name_command(position, number, &text);
	draw_column(&strip, INK_BOLD, &text, tabs.name);
	if (player_moves(position)) {
		write_places(brigade, &text);
		strip_write(&strip, INK_PLAIN, span_trim(buffer_span(&text)));
	} else {
		write_course(position, brigade, &text);
		draw_column(&strip, INK_PLAIN, &text, tabs.course);
		if (brigade_is_in_play(brigade) && !position->verdict)
			draw_state(strip, scene, number);
	}
	buffer_free(&text);
}

void brigade_lines_draw(Display *display, Box box, const Scene *scene)
{
	const Position *position = scene->umpire->position;
	int shown = box_height(box), first = max_int(1, scene->brigade - shown + 1);
	Tabs tabs = find_tabs(position);
	for (int i = 0; i < shown; i++) {
		Strip strip = display_strip(display, box, i);
		if (i == shown - 1 && shown < position->brigade_count) {
			strip.right -= (int)sizeof "(1-3 of 9)";
			strip_printf(&(Strip){display, strip.right + 2, strip.y, box.right}, INK_FAINT,
			             "(%d-%d of %d)", first, first + shown - 1, position->brigade_count);
		}
		draw_brigade(strip, scene, first + i, tabs);
	}
}
