/* The position in words: the clock, our brigades, the ground, the enemy, and what is due. */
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
		[HELD_NO_ROUTE] = "no-route",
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
	if (hindrance.brigade)
		name_the_brigade(umpire->position, hindrance.brigade, slot(prose, SLOT_BRIGADE));
	say_about(prose, "held", phrase);
	prose_take(prose, out);
}

static void write_course(const Position *position, const Brigade *brigade, Buffer *out)
{
	if (position->mode == MODE_TABLETOP) {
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
		              closed_until < position->turns ? closed_until : position->turns);
	if (hindrance.why && hindrance.why != HELD_BY_ORDER && hindrance.why != HELD_ENTRY_CLOSED) {
		buffer_puts(out, "; ");
		hindrance_write(prose, umpire, hindrance, out);
	}
}

static void write_whereabouts(const Position *position, const Unit *unit, Buffer *out)
{
	const Brigade *brigade = position_brigade(position, unit->id.brigade);
	if (!unit->strength)
		buffer_puts(out, "removed");
	else if (unit->location.presence == OFF_BOARD)
		buffer_printf(out, "%s %s", unit == brigade_next_to_enter(brigade) ? "next at" : "waits at",
		              square_label(brigade->entry).text);
	else
		buffer_puts(out, location_label(unit->location).text);
	if (unit->step.to.presence && unit_on_board(unit) && !position->verdict)
		buffer_printf(out, ", %s in turn %d",
		              unit->step.to.square ? location_label(unit->step.to).text : "off the board",
		              unit->step.ready);
}

static void write_boxes(const Unit *unit, Buffer *out)
{
	size_t start = out->length;
	for (int i = 0; i < unit->mustered && unit->mustered <= MOST_BOXES; i++)
		buffer_putc(out, i < unit->strength ? 'O' : 'X');
	buffer_repeat(out, ' ', MOST_BOXES + 1 - (out->length - start));
}

typedef struct {
	size_t name_width, measure_width;
	bool boxes;
} Layout;

static void write_measure(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	size_t start = out->length;
	name_measure(scenario, unit->type, unit->mustered, out);
	if (span_is(span_from(buffer_span(out), start), "companies")) {
		out->length = start;
		buffer_puts(out, "cos");
	}
}

static Layout layout_for(const Position *position, bool boxes)
{
	Layout layout = {sizeof "Regiment 1/1", strlen("guns"), boxes};
	Buffer text = {0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		text.length = 0;
		name_the_unit(&position->scenario, unit, &text);
		size_t width = utf8_width(unit->name.length ? unit->name : buffer_span(&text)) + 1;
		layout.name_width = width > layout.name_width ? width : layout.name_width;
		text.length = 0;
		write_measure(&position->scenario, unit, &text);
		width = utf8_width(buffer_span(&text));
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
	utf8_pad(out, buffer_span(&text), layout.name_width);
	buffer_printf(out, " %2d of %2d ", unit->strength, unit->mustered);
	text.length = 0;
	write_measure(scenario, unit, &text);
	utf8_pad(out, buffer_span(&text), layout.measure_width);
	buffer_free(&text);
	buffer_printf(out, "  %-8s  ", unit->spent ? "spent" : morale_words.word[unit->morale]);
	if (layout.boxes)
		write_boxes(unit, out);
	if (unit->location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else
		write_whereabouts(position, unit, out);
	buffer_putc(out, '\n');
}

static void division_write(Prose *prose, Umpire *umpire, bool boxes, Buffer *out)
{
	const Position *position = umpire->position;
	Layout layout = layout_for(position, boxes);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade)
			continue;
		buffer_putc(out, '\n');
		name_brigade(&position->scenario, brigade->name, number, out);
		if (!position->verdict && (brigade_leader(brigade) || brigade->holds))
			write_orders(prose, umpire, number, out);
		buffer_putc(out, '\n');
		for (int i = 0; i < brigade->unit_count; i++)
			write_unit(position, brigade_unit(brigade, i), layout, out);
	}
}

void roster_write(Prose *prose, Umpire *umpire, Buffer *out)
{
	prose_begin(prose, umpire);
	name_noun(prose->scenario, NOUN_COMPANY, 1, slot(prose, SLOT_WHAT));
	say(prose, "roster");
	prose_take(prose, out);
	buffer_putc(out, '\n');
	division_write(prose, umpire, true, out);
}

enum { MOST_DUE = 64, INDENT = 8 };

static void give_paragraph(Prose *prose, Buffer *out)
{
	utf8_wrap(out, span_trim(buffer_span(&prose->sentence)), 0, WRAP_WIDTH);
	prose->sentence.length = 0;
}

static void write_clock(Prose *prose, Buffer *out)
{
	const Position *position = prose->position;
	buffer_printf(out, "%.*s: ", SPAN_ARG(prose->umpire->set.title));
	if (position->verdict) {
		buffer_printf(out, "a %s, after %d turns.\n", verdict_words.word[position->verdict],
		              position->turn);
		return;
	}
	if (position->turn) {
		caption_add_clock(position, out);
		buffer_printf(out, ", turn %d of %d. ", position->turn, position->turns);
	} else {
		buffer_printf(out, "before the first of %d turns. ", position->turns);
	}
	fill_clock(prose, SLOT_DUSK, position->turns + 1);
	say(prose, "sitrep-dusk");
	give_paragraph(prose, out);
}

static void write_objectives(Prose *prose, Buffer *out)
{
	const Position *position = prose->position;
	const Scenario *scenario = &position->scenario;
	bool is_classic = scenario->objective_is_implied && scenario->board.has_river;
	EndRecord tally = position_tally(position);
	fill_number(prose, SLOT_MUSTERED, tally.mustered);
	fill_number(prose, SLOT_FORMED, tally.formed);
	fill_number(prose, SLOT_OVER, tally.across);
	fill_number(prose, SLOT_LOST, tally.lost);
	say(prose, is_classic ? "sitrep-tally" : "sitrep-losses");
	give_paragraph(prose, out);
	for (int i = 0; i < scenario->objective_count && !(is_classic && position->verdict); i++) {
		if (!is_classic)
			say_aim(prose, &scenario->objectives[i]);
		if (position->verdict)
			say_outcome(prose, i);
		else
			say_needs(prose, i);
		if (!is_classic && !position->verdict) {
			buffer_puts(&prose->sentence, " Now:");
			say_standing(prose, i, IN_FULL);
			say_mark(prose, '.');
		}
		give_paragraph(prose, out);
	}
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
			wording_add(&position->scenario, out, "the {bridge}, %s\n",
			            bridge_words.word[ground->river.state]);
		else
			wording_add(&position->scenario, out, "a {ford}%s\n",
			            ground->river.bars_guns ? ", barred to {guns}" : "");
		heading = "";
	}
}

static void write_places(const Position *position, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	const char *heading = "\nPlaces\n";
	for (int i = 0; i < scenario->place_count; i++) {
		const Area *area = &position->events.places[i];
		if (area_count(area) > 1 && !scenario->places[i].find)
			continue;
		buffer_printf(
			out, "%s  %-6s", heading,
			position->events.found_turn[i] < 0 ? "?" : square_label(area_next(area, NOWHERE)).text);
		name_place(scenario, scenario->places[i].name, out);
		if (position->events.found_turn[i] < 0) {
			buffer_puts(out, ", somewhere in ");
			area_write(area, out);
		}
		buffer_putc(out, '\n');
		heading = "";
	}
}

static void write_changes(const Position *position, Buffer *out)
{
	for (int i = 0; i < position->events.change_count; i++) {
		const Change *change = &position->events.changes[i];
		buffer_printf(out, "%s  %.*s is %.*s",
		              i ? "" : "\nSettings changed by events (see: vedette help house)\n",
		              SPAN_ARG(change->name), SPAN_ARG(change->value));
		if (change->until)
			buffer_printf(out, " through turn %d", change->until);
		buffer_putc(out, '\n');
	}
}

static void describe_movement(const Position *position, const Force *force, Buffer *out)
{
	if (is_dust(position, force))
		buffer_printf(out, "; arrives in turn %d", force->arrives);
	if (force->came_from.square)
		buffer_printf(out, "; came from %s", location_label(force->came_from).text);
	if (force->toward.square)
		buffer_printf(out, "; in %s in turn %d", location_label(force->toward).text, force->ready);
	if (force->saw)
		buffer_printf(out, "; saw us in %s, and is going home to report",
		              square_label(force->saw).text);
}

static void describe_fight(const Umpire *umpire, const Force *force, Buffer *out)
{
	const Position *position = umpire->position;
	int retires_after = rounds_to_retire(&umpire->set, force);
	if (force->holds_crossing)
		buffer_puts(out, "; holds the crossing");
	if (force->fight.flank)
		buffer_printf(out, "; on our %s flank", hand_words.word[force->fight.flank]);
	if (force->fight.surprise)
		buffer_puts(out, "; has surprise");
	if (force->fight.rounds) {
		buffer_puts(out, "; ");
		name_count(force->fight.rounds, "round fought", "rounds fought", out);
	}
	if (position->mode != MODE_GAME)
		return;
	Stance stance = engagement_in(position, &umpire->set, force->location.square).chosen;
	if (stance)
		buffer_printf(out, "; we %s%s", stance_words.word[stance],
		              force->fight.outflanked_turn ? ", and have turned his flank" : "");
	buffer_printf(out, "; breaks after losing %d more", losses_to_break(&umpire->set, force));
	buffer_puts(out, retires_after ? ", or retires after " : ", and never retires");
	if (retires_after)
		name_count(retires_after - force->fight.rounds, "round", "rounds", out);
}

static void write_enemy(const Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	Buffer line = {0};
	if (position->force_count || position->events.report_count)
		buffer_puts(out, "\nEnemy\n");
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++) {
		line.length = 0;
		if (force->role) {
			name_the_piece(&position->scenario, force->id, &line);
			buffer_puts(&line, is_marker(force) ? ", not yet met" : ": ");
		}
		if (!is_marker(force)) {
			name_troops(&position->scenario, force->troops, &line);
			describe_fight(umpire, force, &line);
		}
		describe_movement(position, force, &line);
		buffer_printf(out, "  %-6s",
		              force->location.square ? location_label(force->location).text : "");
		utf8_wrap(out, buffer_span(&line), INDENT, WRAP_WIDTH);
	}
	if (position->events.report_count) {
		buffer_printf(out, "%*shis commander has had ", INDENT, "");
		name_count(position->events.report_count, "report of us\n", "reports of us\n", out);
	}
	buffer_free(&line);
}

static void write_one_due(const Position *position, Due due, const char *when, Buffer *out)
{
	wording_add(&position->scenario, out, "  %-6s%s%s: run %s\n", square_label(due.square).text,
	            name_due(due.kind), when, due.tool);
}

static void write_due(const Position *position, Buffer *out)
{
	Due due[MOST_DUE];
	int count = due_list(position, due, MOST_DUE);
	if (position->verdict)
		return;
	Due ground[MAX_UNITS];
	int unrolled = unrolled_ground_list(position, ground);
	buffer_puts(out, count || unrolled ? "\nDue\n" : "\nNothing is due now.\n");
	for (int i = 0; i < count; i++)
		write_one_due(position, due[i], "", out);
	for (int i = 0; i < unrolled; i++) {
		Label at = square_label(ground[i].square);
		buffer_printf(out, "  %-6sthe ground that troops stand in: run %s %s\n", at.text,
		              ground[i].tool, at.text);
	}
	for (int i = 0; i < position->force_count && !is_over(position); i++) {
		const Force *force = &position->forces[i];
		if (force->owes_followup && !followup_due(force))
			write_one_due(position,
			              (Due){KIND_FOLLOWUP, force->location.square, followup_phase.tool},
			              " again next turn", out);
	}
}

static void write_walk(const Position *position, Buffer *out)
{
	if (is_board_game(position)) {
		buffer_printf(out, "A board game's combats. The latest is number %d.\n", position->combats);
		return;
	}
	buffer_printf(out, "A walk%s. ", walk_is_over(position) ? ", now over" : "");
	if (position->scout == NOWHERE) {
		buffer_puts(out, "The scout has not come onto the board.\n");
		return;
	}
	buffer_printf(out, "The scout is in %s, after ", square_label(position->scout).text);
	name_count(position->turn, "step.\n", "steps.\n", out);
}

void sitrep_write(Prose *prose, Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	prose_begin(prose, umpire);
	if (is_game(position)) {
		write_clock(prose, out);
		write_objectives(prose, out);
		division_write(prose, umpire, position->mode == MODE_TABLETOP, out);
	} else {
		write_walk(position, out);
	}
	write_river(position, out);
	write_places(position, out);
	write_changes(position, out);
	write_enemy(umpire, out);
	write_due(position, out);
}
