/* The muster: the board, the declarations, the troops and their officers, and where they begin. */
#include "rules/internal.h"

static bool muster_game(Umpire *umpire, Setup setup, Error *error)
{
	const MusterSettings *set = &umpire->rules->muster;
	BoardSize size = setup.board.columns ? setup.board : set->board;
	Record record = {.kind = KIND_GAME, .seed = {true, umpire->seed}};
	record.game = (GameRecord){
		.format = format_of_today(),
		.board = size,
		.turns = setup.turns ? setup.turns : muster_turns(set, size.columns),
		.entries = setup.entries.count ? setup.entries : set->entries,
		.tabletop = setup.tabletop,
		.river = set->river,
		.crossings = set->crossings,
		.scenario = setup.scenario,
		.fog = set->fog,
		.as_printed = set->as_printed,
	};
	const char *at_fault;
	if (!board_check_layout(&record.game, &at_fault, error))
		return !(setup.entries.count && strcmp(at_fault, "entries") == 0) &&
		       blame_setting(umpire->rules, at_fault, 0, error);
	record.game.entries = board_make(&record.game).entries;
	umpire_record(umpire, &record, NULL);
	return true;
}

/* In the order of their kinds, each declaration names only those before it. */
static bool muster_declarations(Umpire *umpire, const Position *yesterday, Error *error)
{
	const Scenario *scenario = &umpire->position->scenario;
	for (Kind kind = KIND_WORD; is_declaration(kind); kind++) {
		for (int i = 0; kind == KIND_COUNTER && yesterday && i < yesterday->scenario.counter_count;
		     i++) {
			Counter counter = {yesterday->scenario.counters[i].name, yesterday->events.counters[i]};
			umpire_record(umpire, &(Record){kind, .counter = counter}, NULL);
		}
		for (const Declaration *line = NULL; (line = next_declared(umpire->rules, kind, line));) {
			Record record = line->record;
			if (kind == KIND_COUNTER && scenario_find(scenario, kind, record.declared) >= 0)
				continue;
			if (!scenario_check(scenario, &record, line->origin, error))
				return false;
			if (kind == KIND_PLACE)
				record.place.squares = board_clip(&scenario->board, record.place.squares);
			umpire_record(umpire, &record, NULL);
		}
	}
	return true;
}

static int roll_strength(Umpire *umpire, const UnitType *type)
{
	static const Range usual = {USUAL_LEAST_STRENGTH, USUAL_MOST_STRENGTH};
	Range range = type->strength.least ? type->strength : usual;
	if (type->strength.least || type->arm == HORSE || type->arm == WAGONS)
		return range.least + umpire_die(umpire, range.most - range.least + 1) - 1;
	const UnitRecord *row =
		&umpire_roll(umpire, type->arm == GUNS ? TABLE_BATTERY : TABLE_REGIMENT, false, NULL)->unit;
	return row->companies + row->guns;
}

/* With a table of names, it takes one of them, unless it has been carried from an earlier day. */
static void muster_unit(Umpire *umpire, UnitId id, int type, Span name)
{
	Span given = umpire->rules->muster.brigade[id.brigade - 1].unit_names[id.number - 1];
	bool draws_name = type == usual_type(id.number) && (!given.length || is_builtin_text(given));
	const UnitType *declared = &umpire->position->scenario.types[type];
	const CarriedRecord *carried = carried_unit(umpire->position, id, type);
	Record record = new_record(KIND_UNIT, NOWHERE, id);
	UnitRecord *unit = &record.muster;
	if (carried && !carried->strength)
		return;
	umpire_begin(umpire, &record);
	TableId names = declared->arm == GUNS ? TABLE_BATTERY_NAME : TABLE_REGIMENT_NAME;
	Span drawn = draws_name ? roll_name(umpire, names) : (Span){0};
	int strength = carried ? carried->strength : roll_strength(umpire, declared);
	unit->name = carried ? carried->name : drawn.length ? drawn : name;
	if (type != usual_type(id.number))
		unit->type = declared->name;
	*(unit->type.length       ? &unit->strength
	  : declared->arm == GUNS ? &unit->guns
	                          : &unit->companies) = strength;
	unit->morale =
		carried ? carried->morale : umpire_roll(umpire, TABLE_MORALE, false, NULL)->unit.morale;
	umpire_record(umpire, &record, NULL);
}

/* `before` is the brigade's officer of yesterday, or NULL. One who is not needed is only kept. */
static void appoint_officer(Umpire *umpire, int number, const Officer *before, bool is_needed)
{
	Record record = {.kind = KIND_OFFICER, .officer.brigade = number};
	const Row *row = NULL;
	umpire_begin(umpire, &record);
	if (before && (!is_needed ||
	               !umpire_roll(umpire, TABLE_OVERNIGHT, false, NULL)->night.replaces_officer)) {
		record.officer = *before;
		record.officer.replaces = (Span){0};
	} else {
		const Effects *effects = umpire_roll(umpire, TABLE_TEMPER, false, &record.roll);
		Span name = roll_name(umpire, TABLE_OFFICER_NAME);
		record.officer = effects->officer;
		record.officer.brigade = number;
		record.officer.name = name.length ? name : span_of("its commander");
		record.officer.replaces = before ? before->name : (Span){0};
		row = effects->row;
	}
	umpire_record(umpire, &record, row);
}

static void appoint_officers(Umpire *umpire, const Position *yesterday)
{
	for (int number = 1; number <= MAX_BRIGADES; number++) {
		const Brigade *brigade = position_brigade(umpire->position, number);
		const Officer *before = yesterday ? &yesterday->officers[number - 1] : NULL;
		before = before && before->brigade ? before : NULL;
		bool is_needed = umpire->rules->muster.general && brigade && !brigade->mustered_scouts &&
		                 !brigade->parent;
		if (before || is_needed)
			appoint_officer(umpire, number, before, is_needed);
	}
}

/* If the brigade that he should begin with has been lost, he takes the first that is left. */
static void muster_general(Umpire *umpire)
{
	const MusterSettings *set = &umpire->rules->muster;
	int with = set->general;
	const Brigade *brigades = umpire->position->brigades;
	for (int other = 1; with && !brigades[with - 1].unit_count && other <= set->brigades; other++)
		with = other;
	Record record = {KIND_GENERAL, .general = {.with = with, .reach = just(set->reach)}};
	if (with)
		umpire_record(umpire, &record, NULL);
}

/* The built-in names suit only the built-in division: "9th Illinois" is no wagon train. */
static Span fitting_name(const Umpire *umpire, Span name, Noun noun, bool has_usual_type)
{
	bool is_renamed =
		scenario_find(&umpire->position->scenario, KIND_WORD, span_of(noun_words.word[noun])) >= 0;
	bool misfits = (is_renamed || !has_usual_type) && is_builtin_text(name);
	bool is_none = span_is(name, "none") && name.at[0] == 'n'; /* "None" is a name */
	return misfits || is_none ? (Span){0} : name;
}

static void muster_brigade(Umpire *umpire, int number)
{
	const MusterSettings *set = &umpire->rules->muster;
	const Scenario *scenario = &umpire->position->scenario;
	const Entries *entries = &scenario->board.entries;
	const BrigadeSettings *own = &set->brigade[number - 1];
	const Column *column = muster_column(set, number);
	Square entry =
		own->entry ? own->entry
				   : entries->square[own->start.road_column ? 0 : (number - 1) % entries->count];
	Goal goal = own->goal.kind ? own->goal : natural_goal(umpire, number, entry);

	Record record = {.kind = KIND_BRIGADE,
	                 .brigade = {number, entry, goal,
	                             fitting_name(umpire, own->name, NOUN_BRIGADE, true),
	                             own->start.later, own->pinned, own->scouts}};
	umpire_record(umpire, &record, NULL);
	for (int i = 0; i < column->count; i++) {
		UnitId id = {number, column->units[i].number};
		int type = column_type(scenario, &column->units[i]);
		Noun noun = id.number == BTY_NUMBER ? NOUN_BATTERY : NOUN_REGIMENT;
		Span name = own->unit_names[id.number - 1];
		muster_unit(umpire, id, type,
		            fitting_name(umpire, name, noun, type == usual_type(id.number)));
	}
}

/* A known road is followed straight on where it can be. */
static Compass road_onward(const Ground *ground, Compass heading)
{
	const Compass headings[] = {heading, compass_left(heading), compass_right(heading)};
	for (size_t i = 0; !ground->road_exit && i < COUNT_OF(headings); i++)
		if (ground->known_way[headings[i]] == ROAD)
			return headings[i];
	return ground->road_exit;
}

/* Rolls the road to where it first reaches a column. Ground that we have come by holds no enemy. */
static Square follow_road_to(Umpire *umpire, int column)
{
	const Position *position = umpire->position;
	Arrival arrival = {position->scenario.board.entries.square[0],
	                   forward_of(&position->scenario.board), ROAD, NO_UNIT};
	for (int steps = 0; steps < MAX_SQUARES; steps++) {
		if (!position->ground[arrival.square].has_road)
			roll_bend(umpire, arrival);
		declare_safe(umpire, arrival.square);
		arrival.heading = road_onward(&position->ground[arrival.square], arrival.heading);
		Square next = square_toward(arrival.square, arrival.heading);
		if (square_column(arrival.square) == column || !arrival.heading ||
		    !board_has(&position->scenario.board, next) ||
		    (is_in_river(position, next) && !position->ground[next].is_mapped))
			break;
		arrival.square = next;
	}
	return arrival.square;
}

static void deploy_brigade(Umpire *umpire, int number, Start start)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	if (!brigade ||
	    (!start.road_column && !board_has(&position->scenario.board, start.location.square)))
		return;
	Square square =
		start.road_column ? follow_road_to(umpire, start.road_column) : start.location.square;
	if (!position->ground[square].known && !is_in_river(position, square))
		roll_bend(umpire, (Arrival){.square = square});
	declare_safe(umpire, square);
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		record_move(umpire, unit, (MoveRecord){.to = location_on(square, start.location.bank)});
	if (umpire_moves(position)) {
		ford_phase.settle(umpire);
		bridge_phase.settle(umpire);
	}
}

static void set_the_scene(Umpire *umpire)
{
	for (int number = 1; number <= umpire->position->brigade_count; number++)
		deploy_brigade(umpire, number, umpire->rules->muster.brigade[number - 1].start);
	settle_events(umpire, 0);
}

/* Terrain and enemy that were put in a square after the muster, by a tool or in an editor. */
typedef struct {
	Square square;
	Ground ground;
	Force force;
} LaidByHand;

static bool is_laid_by_hand(const Position *position, Square square)
{
	const Ground *ground = &position->ground[square];
	return ((ground->known && (!ground->is_mapped || position->day.number > 1)) ||
	        ground->contact_rolled) &&
	       !ground->is_mustered;
}

static void lay_again(Umpire *umpire, const LaidByHand *laid, Ruling ruling)
{
	const Ground *ground = &laid->ground;
	const Force *force = &laid->force;
	Square at = laid->square;
	Kind kind = ground_kind(umpire->position, at);
	for (int i = 0; i < ground->bend_count; i++)
		umpire_record(umpire, &(Record){KIND_BEND, at, .ruling = ruling, .bend = ground->bends[i]},
		              NULL);
	if ((kind == KIND_FORD || kind == KIND_BRIDGE) && ground->known &&
	    !umpire->position->ground[at].known)
		umpire_record(umpire, &(Record){kind, at, .ruling = ruling, .river = ground->river}, NULL);
	if (!ground->contact_rolled || ruling)
		return;
	Troops troops = force->role ? (Troops){0} : force->troops;
	ContactRecord contact = {!troops_count(troops), troops, force->range, force->by_field,
	                         .ambush = force->fight.surprise ? AMBUSH_LEAD : NO_AMBUSH};
	umpire_record(umpire, &(Record){KIND_CONTACT, at, .contact = contact}, NULL);
	if (!contact.none && !force->owes_followup)
		umpire_record(umpire, &(Record){KIND_FOLLOWUP, at, .followup.flank = force->fight.flank},
		              NULL);
}

static bool lay_same_ground(Umpire *umpire, const Position *yesterday, Error *error)
{
	const Board *board = &umpire->position->scenario.board, *old = &yesterday->scenario.board;
	if (board->columns != old->columns || board->rows != old->rows ||
	    board->river_column != old->river_column ||
	    memcmp(board->sites, old->sites, sizeof board->sites) != 0)
		return fail_usage(error, "the two days differ in their board, river or crossings, so the "
		                         "ground cannot be the same; leave out --same-ground");
	for (Square square = square_at(1, 1); square < square_at(board->columns + 1, 0); square++)
		if (!umpire->position->ground[square].known)
			lay_again(umpire, &(LaidByHand){square, yesterday->ground[square], no_force},
			          SAME_GROUND);
	return true;
}

/* The troops of `carried`, if that is not NULL, take the places of fresh ones. */
static bool muster_forces(Umpire *umpire, Setup setup, const Position *carried, Error *error)
{
	if (!muster_game(umpire, setup, error))
		return false;
	if (setup.day.number)
		umpire_record(umpire, &(Record){.kind = KIND_DAY, .day = setup.day}, NULL);
	if (!muster_declarations(umpire, setup.yesterday, error) ||
	    !check_scenario_parts(umpire, error))
		return false;
	if (carried)
		carry_units(umpire, carried);
	for (int number = 1; number <= umpire->rules->muster.brigades; number++)
		muster_brigade(umpire, number);
	appoint_officers(umpire, carried);
	muster_general(umpire);
	return carried ||
	       (check_objectives(umpire, setup.turns > 0, error) && check_openings(umpire, error));
}

/* The scenario is judged by its own troops, and not by what an earlier day has left of them. */
static bool check_fresh_muster(const Umpire *umpire, Setup setup, Error *error)
{
	Umpire *trial = allocate(1, sizeof *trial);
	umpire_attach(trial, umpire->rules, position_new());
	bool is_sound = muster_forces(trial, setup, NULL, error);
	position_free(trial->position);
	free(trial);
	return is_sound;
}

static bool check_road_starts(const Umpire *umpire, Error *error)
{
	const Position *position = umpire->position;
	for (int number = 1; number <= umpire->rules->muster.brigades; number++) {
		int column = umpire->rules->muster.brigade[number - 1].start.road_column;
		const Brigade *brigade = position_brigade(position, number);
		Square start = column && brigade ? brigade_location(position, brigade).square : NOWHERE;
		if (start && square_column(start) != column) {
			fail(error, "the road can be followed only as far as %s; name a square to start in",
			     square_label(start).text);
			return blame_setting(umpire->rules, "start", number, error);
		}
	}
	return true;
}

bool muster(Umpire *umpire, Setup setup, Error *error)
{
	const Position *yesterday = setup.yesterday;
	if (yesterday) {
		setup.day.number = min_int(max_int(1, yesterday->day.number) + 1, MAX_TURNS);
		setup.day.scored = yesterday->day.scored +
		                   (yesterday->end.score.given
		                        ? yesterday->end.score.value
		                        : score_earned(yesterday, &umpire->rules->set, yesterday->verdict));
		setup.day.enemy_lost = yesterday->enemy_lost + yesterday->enemy_routed;
	} else {
		setup.day.number = setup.day.name.length > 0;
	}
	if ((yesterday && !check_fresh_muster(umpire, setup, error)) ||
	    !muster_forces(umpire, setup, yesterday, error) ||
	    (setup.same_ground && yesterday && !lay_same_ground(umpire, yesterday, error)))
		return false;
	set_the_scene(umpire);
	return check_road_starts(umpire, error) && check_nothing_is_won(umpire, error);
}

void reseed(Umpire *umpire, uint64_t seed, bool remuster)
{
	const Position *position = umpire->position;
	LaidByHand *laid = NULL;
	size_t count = 0, capacity = 0;
	Square end = remuster ? square_at(position->scenario.board.columns + 1, 0) : NOWHERE;
	for (Square square = square_at(1, 1); square < end; square++) {
		if (!board_has(&position->scenario.board, square) || !is_laid_by_hand(position, square))
			continue;
		laid = array_grow(laid, count, &capacity, sizeof *laid);
		laid[count++] = (LaidByHand){square, position->ground[square], *force_at(position, square)};
	}
	Span names[MAX_UNITS];
	for (const Unit *unit = NULL; remuster && (unit = next_unit(position, unit));)
		names[unit->serial] = unit->name;
	umpire_record(umpire, &(Record){KIND_RESEED, .seed = {true, seed}, .remusters = remuster},
	              NULL);
	if (!remuster)
		return;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		muster_unit(umpire, unit->id, unit->type, names[unit->serial]);
	if (position->general.exists && position->day.number <= 1)
		appoint_officers(umpire, NULL);
	for (size_t i = 0; i < count; i++)
		lay_again(umpire, &laid[i],
		          laid[i].ground.is_mapped && !laid[i].ground.contact_rolled ? SAME_GROUND
		                                                                     : NO_RULING);
	free(laid);
	set_the_scene(umpire);
}
