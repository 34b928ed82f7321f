/* The position in words: the clock, our brigades, the ground, the enemy, and what is due. */
#include "story/internal.h"

enum { MOST_DUE = 64, INDENT = 8 };

static void give_paragraph(Prose *prose, Buffer *out)
{
	utf8_wrap(out, span_trim(gathered(&prose->sentence)), 0, WRAP_WIDTH);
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
	EndRecord tally = position_tally(position);
	fill_number(prose, SLOT_MUSTERED, tally.mustered);
	fill_number(prose, SLOT_FORMED, tally.formed);
	fill_number(prose, SLOT_OVER, tally.across);
	fill_number(prose, SLOT_LOST, tally.lost);
	say(prose, is_classic(scenario) ? "sitrep-tally" : "sitrep-losses");
	give_paragraph(prose, out);
	for (int i = 0; i < scenario->objective_count && !(is_classic(scenario) && position->verdict);
	     i++) {
		if (!is_classic(scenario))
			say_aim(prose, &scenario->objectives[i]);
		if (position->verdict)
			say_outcome(prose, i);
		else
			say_needs(prose, i);
		if (!is_classic(scenario) && !position->verdict) {
			buffer_puts(&prose->sentence, " Now:");
			say_standing(prose, i, IN_FULL);
			say_mark(prose, '.');
		}
		give_paragraph(prose, out);
	}
}

static void write_command(const Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	const General *general = &position->general;
	if (!general->exists || position->verdict)
		return;
	buffer_printf(out, "\nThe general\n  %-6s", location_label(general_location(position)).text);
	buffer_puts(out, general->has_joined ? "with " : general->with ? "riding to " : "on his own");
	if (general->with)
		name_the_brigade(position, general->with, out);
	else if (general->goal != general_location(position).square)
		buffer_printf(out, ", riding to %s", square_label(general->goal).text);
	if (general->guns && general->guns_turn >= position->turn - 1)
		buffer_printf(out, "; hears gunfire (%s)", bearing_words.word[general->guns]);
	buffer_putc(out, '\n');
	for (int i = 0; i < position->courier_count; i++) {
		const OrderRecord *order = &position->couriers[i].order;
		buffer_printf(out, "%*sa courier to ", INDENT, "");
		name_the_brigade(position, order->brigade, out);
		buffer_printf(out, ", sent at %s and due at %s\n",
		              clock_of_turn(&umpire->set, position->couriers[i].sent).text,
		              clock_of_turn(&umpire->set, max_int(order->due, order->arrives)).text);
	}
}

/* What the enemy commander has of our division. */
static void write_units_seen(const Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	buffer_printf(out, "\n%.*s troops seen\n", SPAN_ARG(umpire->set.our_side));
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!unit_on_board(unit))
			continue;
		buffer_printf(out, "  %-6s", location_label(unit->location).text);
		name_unit(&position->scenario, unit, out);
		buffer_printf(out, ", at %s\n", clock_of_turn(&umpire->set, unit->moved_turn).text);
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
		bool is_hidden = position->events.found_turn[i] < 0;
		if (area_count(area) > 1 && !scenario->places[i].find)
			continue;
		buffer_printf(out, "%s  %-6s", heading,
		              is_hidden ? "?" : square_label(area_next(area, NOWHERE)).text);
		name_place(scenario, scenario->places[i].name, out);
		if (is_hidden) {
			buffer_puts(out, ", somewhere in ");
			area_write(area, out);
		}
		buffer_putc(out, '\n');
		heading = "";
	}
}

static void write_memory(const Position *position, Buffer *out)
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
	for (int i = 0; !position->picture && i < position->scenario.counter_count; i++)
		buffer_printf(out, "%s  %.*s is %d\n", i ? "" : "\nCounters\n",
		              SPAN_ARG(position->scenario.counters[i].name), position->events.counters[i]);
}

static void describe_movement(const Position *position, const Force *force, Buffer *out)
{
	if (is_dust(position, force))
		buffer_printf(out, "; arrives in turn %d", force->arrives);
	if (force->came_from.square)
		buffer_printf(out, "; came from %s", location_label(force->came_from).text);
	if (force->toward.square)
		buffer_printf(out, "; in %s in turn %d", location_label(force->toward).text, force->ready);
	if (force->holds || force->ordered_to.square)
		buffer_printf(out, "; ordered to %s",
		              force->holds ? "hold" : location_label(force->ordered_to).text);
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
	if (force->fight.rounds)
		buffer_printf(out, "; %d round%s fought", force->fight.rounds,
		              force->fight.rounds == 1 ? "" : "s");
	if (!umpire_moves(position) || position->picture == ENEMY_SIDE)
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
		buffer_puts(out, position->picture == ENEMY_SIDE ? "\nYour pieces\n" : "\nEnemy\n");
	for (int i = 0; i < position->force_count; i++) {
		const Force *force = &position->forces[i];
		if (force->role && position->picture == ENEMY_SIDE)
			buffer_printf(&line, "%.*s-%d, ", SPAN_ARG(force->id.kind), force->id.number);
		Troops troops = is_marker(force) ? force->remembered : force->troops;
		if (force->role) {
			name_the_piece(&position->scenario, force->id, &line);
			buffer_puts(&line, troops_count(troops) ? ": " : ", not yet met");
		}
		if (troops_count(troops))
			name_troops(&position->scenario, troops, &line);
		if (!is_marker(force))
			describe_fight(umpire, force, &line);
		if (force->seen && (force->is_lost || force->seen < position->turn))
			buffer_printf(&line, "; last seen at %s",
			              clock_of_turn(&umpire->set, force->seen).text);
		describe_movement(position, force, &line);
		buffer_printf(out, "  %-6s",
		              force->location.square ? location_label(force->location).text : "");
		utf8_wrap(out, gathered(&line), INDENT, WRAP_WIDTH);
	}
	if (position->events.report_count) {
		buffer_printf(out, "%*shis commander has had ", INDENT, "");
		name_count(position->events.report_count, "report of us\n", "reports of us\n", out);
	}
	buffer_free(&line);
}

static void write_due(const Position *position, Buffer *out)
{
	if (position->verdict || (position->picture && umpire_moves(position)))
		return;
	Due due[MOST_DUE], ground[MAX_UNITS];
	int count = due_list(position, due, MOST_DUE),
		unrolled = unrolled_ground_list(position, ground);
	buffer_puts(out, count || unrolled ? "\nDue\n" : "\nNothing is due now.\n");
	for (int i = 0; i < count; i++)
		wording_add(&position->scenario, out, "  %-6s%s: run %s\n",
		            square_label(due[i].square).text, name_due(due[i].kind), due[i].tool);
	for (int i = 0; i < unrolled; i++) {
		Label at = square_label(ground[i].square);
		buffer_printf(out, "  %-6sthe ground that troops stand in: run %s %s\n", at.text,
		              ground[i].tool, at.text);
	}
	for (int i = 0; i < position->force_count && !is_over(position); i++) {
		const Force *force = &position->forces[i];
		if (force->owes_followup && !followup_due(position, force))
			buffer_printf(out, "  %-6s%s again next turn: run %s\n",
			              square_label(force->location.square).text, name_due(KIND_FOLLOWUP),
			              kind_name(KIND_FOLLOWUP));
	}
}

static void write_walk(const Position *position, Buffer *out)
{
	const char *walk = walk_is_over(position) ? "A walk, now over" : "A walk";
	if (is_board_game(position)) {
		buffer_printf(out, "A board game's combats. The latest is number %d.\n", position->combats);
	} else if (position->scout == NOWHERE) {
		buffer_printf(out, "%s. The scout has not come onto the board.\n", walk);
	} else {
		buffer_printf(out, "%s. The scout is in %s, after ", walk,
		              square_label(position->scout).text);
		name_count(position->turn, "step.\n", "steps.\n", out);
	}
}

void sitrep_write(Prose *prose, View view, Buffer *out)
{
	Umpire *umpire = view.judge;
	const Position *position = umpire->position;
	prose_begin(prose, umpire);
	if (!is_game(position)) {
		write_walk(position, out);
	} else if (position->picture == ENEMY_SIDE) {
		write_clock(prose, out);
		write_units_seen(umpire, out);
	} else {
		write_clock(prose, out);
		write_objectives(prose, out);
		write_command(umpire, out);
		division_write(prose, umpire, player_moves(position), out);
	}
	write_river(position, out);
	write_places(position, out);
	write_memory(position, out);
	write_enemy(umpire, out);
	write_due(position, out);
}
