/* Our brigades and their units, as text: what each is doing, and what is left of it. */
#include "story/internal.h"

enum { MOST_BOXES = 12 };

void hindrance_write(Prose *prose, const Umpire *umpire, Hindrance hindrance, Buffer *out)
{
	static const char *const phrases[HOLDUP_SLOTS] = {
		[HELD_AWAITED] = "awaited",           [HELD_BY_ORDER] = "by-order",
		[HELD_BY_ENEMY] = "by-enemy",         [HELD_BY_EVENT] = "by-event",
		[HELD_ENTRY_CLOSED] = "entry-closed", [HELD_IN_COLUMN] = "in-column",
		[HELD_IN_QUEUE] = "in-queue",         [HELD_FOR_LEADER] = "for-leader",
		[HELD_FOR_TAIL] = "for-tail",         [HELD_SEIZING] = "seizing",
		[HELD_AT_GOAL] = "at-goal",           [HELD_NO_CROSSING] = "no-crossing",
		[HELD_NO_ROUTE] = "no-route",         [HELD_PINNED] = "pinned",
		[HELD_WATCHING] = "watching",
	};
	const char *phrase = phrases[hindrance.why];
	if (hindrance.why == HELD_BY_ORDER && hindrance.until)
		phrase = "by-order-until";
	if (hindrance.why == HELD_ENTRY_CLOSED && hindrance.until >= umpire->position->turns)
		phrase = "entry-closed-for-good";
	if (!phrase)
		return;
	prose_begin(prose, umpire);
	prose->is_fragment = true;
	fill(prose, SLOT_AT, square_label(hindrance.square).text);
	fill_clock(prose, SLOT_CLOCK, hindrance.until + 1);
	fill_brigade(prose, hindrance.brigade);
	say_about(prose, "held", phrase);
	prose_take(prose, out);
}

static void write_course(const Position *position, const Brigade *brigade, Buffer *out)
{
	if (player_moves(position)) {
		buffer_printf(out, "enters at %s", square_label(brigade->entry).text);
		return;
	}
	buffer_puts(out, brigade->goal.kind == GOAL_ESCORT && !brigade->detour ? "with " : "for ");
	if (brigade->detour)
		buffer_printf(out, "%s, then ", square_label(brigade->detour).text);
	name_goal(position, brigade->goal, out);
}

static void write_orders(Prose *prose, Umpire *umpire, int number, Buffer *out)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	Hindrance hindrance = brigade_hindrance(umpire, number);
	int closed_until = position->ground[brigade->entry].closed_until;
	buffer_puts(out, ": ");
	if (brigade->holds)
		hindrance_write(prose, umpire,
		                (Hindrance){.why = HELD_BY_ORDER, .until = brigade->holds_until}, out);
	else
		write_course(position, brigade, out);
	if (brigade->cautious)
		buffer_puts(out, ", cautious");
	if (brigade->stance)
		buffer_printf(out, ", to %s", stance_words.word[brigade->stance]);
	if (brigade->tactic) {
		buffer_puts(out, "; next round, ");
		name_tactic(brigade->tactic, out);
	}
	if (closed_until > position->turn && brigade_next_to_enter(brigade))
		buffer_printf(out, "; entry closed through turn %d",
		              min_int(closed_until, position->turns));
	if (hindrance.why && hindrance.why != HELD_BY_ORDER && hindrance.why != HELD_ENTRY_CLOSED) {
		buffer_puts(out, "; ");
		hindrance_write(prose, umpire, hindrance, out);
	}
}

static void write_whereabouts(const Position *position, const Unit *unit, Buffer *out)
{
	const Brigade *brigade = position_brigade(position, unit->id.brigade);
	if (unit->location.presence == FORMED)
		name_noun(&position->scenario, NOUN_FORMED, 1, out);
	else if (!unit->strength)
		buffer_puts(out, "removed");
	else if (unit->location.presence == OFF_BOARD)
		buffer_printf(out, "%s %s", unit == brigade_next_to_enter(brigade) ? "next at" : "waits at",
		              square_label(brigade->entry).text);
	else
		buffer_puts(out, location_label(unit->location).text);
	if (!unit->step.to.presence || !unit_on_board(unit) || position->verdict)
		return;
	Label to = location_label(unit->step.to);
	if (unit->step.ready <= position->turn)
		buffer_printf(out, ", bound for %s", unit->step.to.square ? to.text : "the edge");
	else
		buffer_printf(out, ", %s in turn %d", unit->step.to.square ? to.text : "off the board",
		              unit->step.ready);
}

typedef struct {
	size_t name_width, measure_width;
	bool boxes;
} Layout;

/* Gathers it in `text`, which must be empty. */
static Span measure_of(const Scenario *scenario, const Unit *unit, Buffer *text)
{
	name_measure(scenario, unit->type, unit->mustered, text);
	Span measure = gathered(text);
	return span_is(measure, "companies") ? span_of("cos") : measure;
}

static Layout layout_for(const Position *position, bool boxes)
{
	Layout layout = {sizeof "Regiment 1/1", strlen("guns"), boxes};
	Buffer text = {0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		name_unit(&position->scenario, unit, &text);
		Span name = gathered(&text);
		size_t width = utf8_width(unit->name.length ? unit->name : name) + 1;
		layout.name_width = width > layout.name_width ? width : layout.name_width;
		width = utf8_width(measure_of(&position->scenario, unit, &text));
		layout.measure_width = width > layout.measure_width ? width : layout.measure_width;
	}
	buffer_free(&text);
	return layout;
}

static void write_unit(const Position *position, const Unit *unit, Layout layout, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	Buffer text = {0};
	name_unit(scenario, unit, &text);
	buffer_printf(out, "  %-6s", unit_label(unit->id).text);
	utf8_pad(out, gathered(&text), layout.name_width);
	buffer_printf(out, " %2d of %2d ", unit->strength, unit->mustered);
	utf8_pad(out, measure_of(scenario, unit, &text), layout.measure_width);
	buffer_free(&text);
	buffer_printf(out, "  %-8s  ", unit->spent ? "spent" : morale_words.word[unit->morale]);
	for (int i = 0; layout.boxes && i <= MOST_BOXES; i++) {
		bool has_box = i < unit->mustered && unit->mustered <= MOST_BOXES;
		buffer_puts(out, !has_box ? " " : i < unit->strength ? "O" : "X");
	}
	write_whereabouts(position, unit, out);
	buffer_putc(out, '\n');
}

void division_write(Prose *prose, Umpire *umpire, bool boxes, Buffer *out)
{
	const Position *position = umpire->position;
	Layout layout = layout_for(position, boxes);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade)
			continue;
		buffer_putc(out, '\n');
		name_brigade(&position->scenario, brigade->name, number, out);
		const Officer *officer = officer_of(position, number);
		if (officer) {
			buffer_puts(out, " (");
			name_add(officer->name, out);
			buffer_printf(out, ", %.*s)", SPAN_ARG(officer->temper));
		}
		if (!position->verdict && (brigade_leader(brigade) || brigade->holds))
			write_orders(prose, umpire, number, out);
		if (has_late_news(position) && !is_in_touch(position, brigade) &&
		    brigade_is_in_play(brigade))
			buffer_printf(out, "; as of %s", clock_of_turn(&umpire->set, brigade->heard).text);
		buffer_putc(out, '\n');
		for (int i = 0; i < brigade->unit_count; i++)
			write_unit(position, brigade_unit(brigade, i), layout, out);
	}
}

void roster_write(Prose *prose, View view, Buffer *out)
{
	Umpire *umpire = view.judge;
	prose_begin(prose, umpire);
	name_noun(prose->scenario, NOUN_COMPANY, 1, slot(prose, SLOT_WHAT));
	say(prose, "roster");
	prose_take(prose, out);
	buffer_putc(out, '\n');
	division_write(prose, umpire, true, out);
}
