/* The position as records. Scripts rely on these fields, so one may be added but never changed. */
#include "story/internal.h"

enum { MOST_DUE = 256 };

/* Each of these adds nothing for a value that is absent. */
static void add_word(const char *key, const char *word, Buffer *out)
{
	if (word && word[0])
		buffer_printf(out, " %s=%s", key, word);
}

static void add_span(const char *key, Span text, Buffer *out)
{
	if (text.length)
		buffer_printf(out, " %s=%.*s", key, SPAN_ARG(text));
}

static void add_count(const char *key, int count, Buffer *out)
{
	if (count)
		buffer_printf(out, " %s=%d", key, count);
}

static void add_flag(const char *key, bool flag, Buffer *out)
{
	add_word(key, flag ? "yes" : NULL, out);
}

static void write_clock(const Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	int time = position->turn ? position->time : umpire->set.dawn;
	buffer_printf(out, "clock turn=%d turns=%d time=%s dusk=%s", position->turn, position->turns,
	              clock_label(time).text, clock_of_turn(&umpire->set, position->turns + 1).text);
	add_count("reports", position->events.report_count, out);
	add_flag("tabletop", player_moves(position), out);
	add_word("verdict", verdict_words.word[position->verdict], out);
	add_flag("fog", position->fog, out);
	add_count("day", position->day.number, out);
	buffer_putc(out, '\n');
}

static void write_objective(const Umpire *umpire, int index, Buffer *out)
{
	const Objective *objective = &umpire->position->scenario.objectives[index];
	Standing standing = objective_standing(umpire, index);
	buffer_printf(out, "objective name=%.*s aim=%s", SPAN_ARG(objective->name),
	              aim_words.word[objective->aim]);
	add_word("edge", compass_words.word[objective->edge], out);
	add_span("place", objective->place, out);
	add_span("of", objective->of, out);
	add_count("by", objective->by, out);
	buffer_printf(out, " whole=%d done=%d nearly=%d victory=%d draw=%d earned=%s\n",
	              standing.progress.whole, standing.progress.done, standing.progress.nearly,
	              standing.victory, standing.draw, verdict_words.word[standing.earned]);
}

static void add_holdup(Hindrance hindrance, Buffer *out)
{
	static const char *const words[HOLDUP_SLOTS] = {
		[HELD_AWAITED] = "awaited",    [HELD_BY_ORDER] = "order",
		[HELD_BY_ENEMY] = "enemy",     [HELD_BY_EVENT] = "event",
		[HELD_ENTRY_CLOSED] = "entry", [HELD_IN_COLUMN] = "column",
		[HELD_IN_QUEUE] = "queue",     [HELD_FOR_LEADER] = "leader",
		[HELD_FOR_TAIL] = "tail",      [HELD_SEIZING] = "seizing",
		[HELD_AT_GOAL] = "goal",       [HELD_NO_CROSSING] = "no-crossing",
		[HELD_NO_ROUTE] = "no-route",  [HELD_PINNED] = "pinned",
		[HELD_WATCHING] = "watching",
	};
	add_word("held", words[hindrance.why], out);
	add_count("behind", hindrance.brigade, out);
}

static void write_brigade(Umpire *umpire, int number, Buffer *out)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade_leader(brigade);
	buffer_printf(out, "brigade n=%d entry=%s goal=", number, square_label(brigade->entry).text);
	goal_write(brigade->goal, out);
	add_word("via", square_label(brigade->detour).text, out);
	add_word("leader", leader ? unit_label(leader->id).text : NULL, out);
	add_word("pace", pace_words.word[brigade->cautious ? PACE_CAUTIOUS : PACE_NORMAL], out);
	add_word("stance", stance_words.word[brigade->stance], out);
	add_holdup(brigade_hindrance(umpire, number), out);
	add_span("name", brigade->name, out);
	add_word("at", location_label(brigade_location(position, brigade)).text, out);
	add_flag("scouts", brigade->scouts, out);
	add_count("parent", brigade->parent, out);
	const Officer *officer = officer_of(position, number);
	if (position->general.exists)
		buffer_printf(out, " heard=%d",
		              is_in_touch(position, brigade) ? position->turn : brigade->heard);
	add_span("temper", officer ? officer->temper : (Span){0}, out);
	add_span("officer", officer ? officer->name : (Span){0}, out);
	add_count("due", order_due(umpire, number, NOWHERE), out);
	buffer_putc(out, '\n');
}

static void write_unit(Umpire *umpire, const Unit *unit, Buffer *out)
{
	buffer_printf(out, "unit id=%s at=%s", unit_label(unit->id).text,
	              unit->strength ? location_label(unit->location).text : "none");
	if (unit->arm == FOOT || unit->arm == GUNS)
		buffer_printf(out, " %s=%d", unit->arm == GUNS ? "guns" : "companies", unit->strength);
	add_span("type", unit_type_of(umpire->position, unit)->name, out);
	buffer_printf(out, " strength=%d mustered=%d morale=%s", unit->strength, unit->mustered,
	              morale_words.word[unit->morale]);
	add_flag("spent", unit->spent, out);
	add_word("to", location_label(unit->step.to).text, out);
	add_count("ready", unit->step.ready, out);
	if (umpire->position->picture == ENEMY_SIDE)
		add_count("seen", unit->moved_turn, out);
	else
		add_holdup(unit_hindrance(umpire, unit), out);
	add_span("name", unit->name, out);
	buffer_putc(out, '\n');
}

static void write_enemy(const Umpire *umpire, const Force *force, Buffer *out)
{
	const Position *position = umpire->position;
	int retires_after = rounds_to_retire(&umpire->set, force);
	buffer_printf(out, "enemy id=%.*s-%d", SPAN_ARG(force->id.kind), force->id.number);
	add_word("at", force->location.square ? location_label(force->location).text : NULL, out);
	Troops troops = force->is_lost ? force->remembered : force->troops;
	add_count("infantry", troops.infantry, out);
	add_count("cavalry", troops.cavalry, out);
	add_count("guns", troops.guns, out);
	add_count("seen", force->seen, out);
	add_word("ordered", force->holds ? "hold" : location_label(force->ordered_to).text, out);
	add_flag("marker", is_marker(force), out);
	add_word("role", role_words.word[force->role], out);
	add_word("came-from", location_label(force->came_from).text, out);
	add_word("goal", square_label(force->goal).text, out);
	add_count("arrives", is_dust(position, force) ? force->arrives : 0, out);
	add_word("saw", square_label(force->saw).text, out);
	if (!is_marker(force)) {
		add_flag("crossing", force->holds_crossing, out);
		Stance stance = engagement_in(position, &umpire->set, force->location.square).chosen;
		add_word("stance", stance_words.word[stance], out);
		buffer_printf(out, " rounds=%d breaks-in=%d", force->fight.rounds,
		              losses_to_break(&umpire->set, force));
		add_count("retires-in", retires_after ? retires_after - force->fight.rounds : 0, out);
	}
	buffer_putc(out, '\n');
}

static void write_square(const Position *position, Square square, Buffer *out)
{
	const Ground *ground = &position->ground[square];
	const char *separator = " features=";
	buffer_printf(out, "square at=%s", square_label(square).text);
	add_flag("scouted", ground->known, out);
	for (Compass edge = EAST; edge <= WEST; edge++)
		add_word(compass_words.word[edge], way_words.word[ground->way[edge]], out);
	add_flag("field", ground->has_field, out);
	add_flag("hill", ground->has_hill, out);
	add_flag("seized", ground->seized, out);
	if (ground->is_crossing)
		add_word("crossing", ground->river.state ? "bridge" : "ford", out);
	add_word("state", ground->is_crossing ? bridge_words.word[ground->river.state] : NULL, out);
	add_word("barred", ground->river.bars_guns ? "guns" : NULL, out);
	for (int i = 0; i < position->scenario.feature_count; i++) {
		if (ground->features >> i & 1) {
			buffer_printf(out, "%s%.*s", separator, SPAN_ARG(position->scenario.features[i].name));
			separator = ",";
		}
	}
	buffer_putc(out, '\n');
}

static void write_ground(const Position *position, Buffer *out)
{
	for (Square square = 0; square < SQUARE_SLOTS; square++)
		if (board_has(&position->scenario.board, square) &&
		    (position->ground[square].known || position->ground[square].features))
			write_square(position, square, out);
	for (int i = 0; i < position->scenario.place_count; i++) {
		buffer_printf(
			out, "place name=%.*s found=%s squares=", SPAN_ARG(position->scenario.places[i].name),
			position->events.found_turn[i] < 0 ? "no" : "yes");
		area_write(&position->events.places[i], out);
		buffer_putc(out, '\n');
	}
}

static void write_command(const Position *position, Buffer *out)
{
	const General *general = &position->general;
	bool is_riding =
		general->with ? !general->has_joined : general->goal != general->location.square;
	bool hears_guns = general->guns_turn >= position->turn - 1;
	if (general->exists) {
		buffer_printf(out, "general at=%s reach=%d",
		              location_label(general_location(position)).text, general->reach);
		add_count("with", general->with, out);
		add_word("goal", square_label(general->goal).text, out);
		add_flag("riding", is_riding, out);
		add_word("guns", hears_guns ? bearing_words.word[general->guns] : NULL, out);
		buffer_putc(out, '\n');
	}
	for (const Courier *courier = position->couriers;
	     courier < position->couriers + position->courier_count; courier++) {
		buffer_printf(out, "courier to=%d sent=%d due=%d", courier->order.brigade, courier->sent,
		              courier->order.due);
		add_count("arrives", courier->order.arrives, out);
		buffer_puts(out, courier->order.goal.kind ? " goal=" : "");
		goal_write(courier->order.goal, out);
		buffer_putc(out, '\n');
	}
}

static void write_fight(const Umpire *umpire, Square square, Buffer *out)
{
	Engagement engagement = engagement_in(umpire->position, &umpire->set, square);
	if (!engagement.first)
		return;
	Modifiers modifiers = fight_modifiers(umpire, square);
	int sum = 0;
	for (Modifier which = 0; which < MODIFIER_COUNT; which++)
		sum += modifiers.value[which];
	buffer_printf(out, "fight at=%s ours=%d theirs=%d modifier=%d brigade=%d",
	              square_label(square).text, engagement.strength[OUR_SIDE],
	              engagement.strength[ENEMY_SIDE], sum, engagement.first->id.brigade);
	for (Modifier which = 0; which < MODIFIER_COUNT; which++)
		add_count(modifier_words.word[which], modifiers.value[which], out);
	add_count("guns", engagement.guns, out);
	add_flag("across", engagement.across_river, out);
	buffer_putc(out, '\n');
}

static void write_decision(View view, const Decision *decision, int number, bool is_priced,
                           Buffer *out)
{
	Spare prices[MAX_CHOICES] = {0};
	buffer_printf(out, "decision n=%d question=%s", number,
	              question_words.word[decision->question]);
	add_count("brigade", decision->brigade, out);
	add_word("at", square_label(decision->square).text, out);
	if (decision->enemy.number)
		buffer_printf(out, " enemy=%.*s-%d", SPAN_ARG(decision->enemy.kind),
		              decision->enemy.number);
	buffer_putc(out, '\n');
	if (is_priced)
		price_choices(view, decision, prices);
	Margins margins = is_priced ? margins_of(view.judge->position) : (Margins){0};
	for (int i = 0; i < decision->choice_count; i++) {
		const Order *choice = &decision->choices[i];
		buffer_printf(out, "choice decision=%d order=", number);
		size_t start = out->length;
		choice_spell(choice, out);
		for (char *c = out->data + start; c < out->data + out->length; c++)
			*c = (char)(*c == ' ' ? '_' : *c);
		add_flag("default", !i, out);
		add_count("due", choice_due(view, choice), out);
		add_word("spare-turns", figure_of_time(margins, &prices[i]).text, out);
		add_word("spare-men", figure_of_men(margins, &prices[i]).text, out);
		buffer_putc(out, '\n');
	}
}

/* A scenario's counters are the umpire's, and so is what is due. */
static void write_memory(const Position *position, Buffer *out)
{
	Due due[MOST_DUE];
	for (int i = 0; i < position->events.change_count; i++) {
		const Change *change = &position->events.changes[i];
		buffer_printf(out, "setting name=%.*s value=%.*s", SPAN_ARG(change->name),
		              SPAN_ARG(change->value));
		add_count("until", change->until, out);
		buffer_putc(out, '\n');
	}
	for (int i = 0; !position->picture && i < position->scenario.counter_count; i++)
		buffer_printf(out, "counter name=%.*s value=%d\n",
		              SPAN_ARG(position->scenario.counters[i].name), position->events.counters[i]);
	for (int i = 0; i < position->own_count; i++)
		buffer_printf(out, "%.*s\n", SPAN_ARG(span_trim(position->own[i])));
	int count = position->picture && umpire_moves(position) ? 0 : due_list(position, due, MOST_DUE);
	for (int i = 0; i < count; i++) {
		buffer_printf(out, "due kind=%s", kind_name(due[i].kind));
		add_word("at", square_label(due[i].square).text, out);
		buffer_printf(out, " tool=%s\n", due[i].tool);
	}
}

void sitrep_write_records(View view, const Decision *open, int open_count, bool is_priced,
                          Buffer *out)
{
	Umpire *umpire = view.judge;
	const Position *position = umpire->position;
	bool is_ours = position->picture != ENEMY_SIDE;
	if (is_game(position))
		write_clock(umpire, out);
	for (int i = 0; is_game(position) && is_ours && i < position->scenario.objective_count; i++)
		write_objective(umpire, i, out);
	write_command(position, out);
	for (int number = 1; is_ours && number <= position->brigade_count; number++)
		if (position_brigade(position, number))
			write_brigade(umpire, number, out);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (is_ours || unit_on_board(unit))
			write_unit(umpire, unit, out);
	for (int i = 0; i < position->force_count; i++)
		write_enemy(umpire, &position->forces[i], out);
	for (int i = 0; is_game(position) && i < position->force_count; i++)
		if (!is_marker(&position->forces[i]))
			write_fight(umpire, position->forces[i].location.square, out);
	write_ground(position, out);
	write_memory(position, out);
	for (int i = 0; i < open_count; i++)
		write_decision(view, &open[i], i + 1, is_priced, out);
}
