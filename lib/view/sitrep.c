#include "view/sitrep.h"

#include "game/due.h"
#include "game/walk.h"
#include "text/utf8.h"
#include "view/names.h"

enum { MOST_BOXES = 12, MOST_DEBTS = 64 };

static int share_of(int whole, Ratio ratio)
{
	return (int)(((int64_t)whole * ratio.over + ratio.under - 1) / ratio.under);
}

static void write_clock(const Position *position, const Rules *rules, Buffer *out)
{
	Label dusk = clock_label(rules_clock(rules, position->turns + 1));
	EndRecord tally = position_tally(position);
	buffer_printf(out, "%.*s: ", SPAN_ARG(rules->set.title));
	if (position->verdict)
		buffer_printf(out, "a %s, after %d turns.\n", verdict_words.word[position->verdict],
		              position->turn);
	else if (position->turn)
		buffer_printf(out, "%s, turn %d of %d. Dusk is at %s.\n", clock_label(position->time).text,
		              position->turn, position->turns, dusk.text);
	else
		buffer_printf(out, "before the first of %d turns. Dusk is at %s.\n", position->turns,
		              dusk.text);
	buffer_printf(out, "Of %d companies, %d are formed, %d more across, and %d lost.\n",
	              tally.mustered, tally.formed, tally.across, tally.lost);
	if (!position->verdict)
		buffer_printf(out, "Victory needs %d formed; a draw needs %d across or formed.\n",
		              share_of(tally.mustered, rules->set.victory),
		              share_of(tally.mustered, rules->set.draw));
}

static void write_orders(const Position *position, const Brigade *brigade, Buffer *out)
{
	int closed_until = position->closed_until[square_row(brigade->entry)];
	if (brigade->holds) {
		buffer_puts(out, ": halted");
	} else if (position->mode == MODE_TABLETOP) {
		buffer_printf(out, ": enters at %s", square_label(brigade->entry).text);
	} else {
		buffer_puts(out, ": for ");
		if (brigade->detour)
			buffer_printf(out, "%s, then ", square_label(brigade->detour).text);
		name_goal(brigade->goal, out);
	}
	if (brigade->cautious)
		buffer_puts(out, ", cautious");
	if (brigade->tactic) {
		buffer_puts(out, "; next round, ");
		name_tactic(brigade->tactic, out);
	}
	if (closed_until > position->turn && brigade_next_to_enter(brigade))
		buffer_printf(out, "; entry closed through turn %d", closed_until);
}

static void write_whereabouts(const Brigade *brigade, const Unit *unit, Buffer *out)
{
	if (!unit->strength)
		buffer_puts(out, "removed");
	else if (unit->place.bank == OFF_BOARD)
		buffer_printf(out, "%s %s", unit == brigade_next_to_enter(brigade) ? "next at" : "waits at",
		              square_label(brigade->entry).text);
	else
		buffer_puts(out, place_label(unit->place).text);
	if (unit->step.to.bank && unit_on_board(unit))
		buffer_printf(out, ", %s in turn %d", place_label(unit->step.to).text, unit->step.ready);
}

static void write_boxes(const Unit *unit, Buffer *out)
{
	size_t start = out->length;
	for (int i = 0; i < unit->mustered && unit->mustered <= MOST_BOXES; i++)
		buffer_putc(out, i < unit->strength ? 'O' : 'X');
	buffer_repeat(out, ' ', MOST_BOXES + 1 - (out->length - start));
}

typedef struct {
	size_t name_width;
	bool boxes;
} Layout;

static Layout layout_for(const Position *position, bool boxes)
{
	Layout layout = {sizeof "Regiment 1/1", boxes};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (layout.name_width <= utf8_width(unit->name))
			layout.name_width = utf8_width(unit->name) + 1;
	return layout;
}

static void write_unit(const Brigade *brigade, const Unit *unit, Layout layout, Buffer *out)
{
	Buffer name = {0};
	name_unit(unit, &name);
	buffer_printf(out, "  %-6s", unit_label(unit->id).text);
	utf8_pad(out, buffer_span(&name), layout.name_width);
	buffer_free(&name);
	buffer_printf(out, " %2d of %2d %-4s  %-8s  ", unit->strength, unit->mustered,
	              unit_is_battery(unit) ? "guns" : "cos",
	              unit->spent ? "spent" : morale_words.word[unit->morale]);
	if (layout.boxes)
		write_boxes(unit, out);
	write_whereabouts(brigade, unit, out);
	buffer_putc(out, '\n');
}

static void write_division(const Position *position, bool boxes, Buffer *out)
{
	Layout layout = layout_for(position, boxes);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade)
			continue;
		buffer_putc(out, '\n');
		name_brigade(brigade->name, number, out);
		if (!position->verdict && brigade_leader(brigade))
			write_orders(position, brigade, out);
		else if (!position->verdict && brigade->holds)
			buffer_puts(out, ": halted");
		buffer_putc(out, '\n');
		for (int i = 0; i < brigade->unit_count; i++)
			write_unit(brigade, brigade_unit(brigade, i), layout, out);
	}
}

void roster_write(const Position *position, const Rules *rules, Buffer *out)
{
	buffer_printf(out, "%.*s: %.*s roster. O is a company or gun; cross it out when it is lost.\n",
	              SPAN_ARG(rules->set.title), SPAN_ARG(rules->set.our_side));
	write_division(position, true, out);
}

static void write_river(const Position *position, Buffer *out)
{
	const char *heading = "\nCrossings\n";
	for (int row = 1; row <= position->scenario.board.rows; row++) {
		Square square = board_river_square(&position->scenario.board, row);
		const Ground *ground = &position->ground[square];
		if (!ground->is_crossing)
			continue;
		buffer_printf(out, "%s  %-6s", heading, square_label(square).text);
		if (ground->river.state)
			buffer_printf(out, "the bridge, %s\n", bridge_words.word[ground->river.state]);
		else
			buffer_printf(out, "a ford%s\n", ground->river.bars_guns ? ", barred to guns" : "");
		heading = "";
	}
}

static void write_enemy(const Position *position, Buffer *out)
{
	if (position->force_count)
		buffer_puts(out, "\nEnemy\n");
	for (int i = 0; i < position->force_count; i++) {
		Square square = position->force_squares[i];
		const Force *force = &position->ground[square].force;
		buffer_printf(out, "  %-6s",
		              square ? place_label((Place){square, force->place.bank}).text : "");
		name_troops(force->troops, out);
		if (force->holds_crossing)
			buffer_puts(out, "; holds the crossing");
		if (force->flank)
			buffer_printf(out, "; on our %s flank", hand_words.word[force->flank]);
		if (force->surprise)
			buffer_puts(out, "; has surprise");
		if (force->rounds) {
			buffer_puts(out, "; ");
			name_count(force->rounds, "round fought", "rounds fought", out);
		}
		buffer_putc(out, '\n');
	}
}

static void write_debt(Due due, const char *when, Buffer *out)
{
	buffer_printf(out, "  %-6s%s%s: run %s\n", square_label(due.square).text, name_debt(due.kind),
	              when, due_tool(due.kind));
}

static void write_due(const Position *position, Buffer *out)
{
	Due debts[MOST_DEBTS];
	int count = due_list(position, debts, MOST_DEBTS);
	if (position->verdict)
		return;
	buffer_puts(out, count ? "\nDue\n" : "\nNothing is due now.\n");
	for (int i = 0; i < count; i++)
		write_debt(debts[i], "", out);
	for (int i = 0; i < position->force_count && !is_over(position); i++) {
		Square square = position->force_squares[i];
		if (position->ground[square].force.owes_followup && !followup_due(position, square))
			write_debt((Due){KIND_FOLLOWUP, square}, " again next turn", out);
	}
}

static void write_walk(const Position *position, Buffer *out)
{
	buffer_printf(out, "A walk%s. ", walk_is_over(position) ? ", now over" : "");
	if (position->scout == NOWHERE) {
		buffer_puts(out, "The scout has not come onto the board.\n");
		return;
	}
	buffer_printf(out, "The scout is in %s, after ", square_label(position->scout).text);
	name_count(position->turn, "step.\n", "steps.\n", out);
}

void sitrep_write(const Position *position, const Rules *rules, Buffer *out)
{
	if (is_game(position)) {
		write_clock(position, rules, out);
		write_division(position, position->mode == MODE_TABLETOP, out);
	} else {
		write_walk(position, out);
	}
	write_river(position, out);
	write_enemy(position, out);
	write_due(position, out);
}
