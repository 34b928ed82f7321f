#include "rules/internal.h"

typedef struct {
	const Position *position;
	const Settings *set;
	const Force *force;
	int count;
	const Unit *units[MAX_UNITS]; /* by brigade, and then in order of march */
	int spent, batteries, on_his_bank, regiments_on_his_bank; /* of those */
	bool has_leader;
	Tactic ordered; /* by the first brigade that has one */
} Present;

static void add_unit(Present *present, const Unit *unit)
{
	bool is_on_his_bank = unit->location.bank == present->force->location.bank;
	present->units[present->count++] = unit;
	present->spent += unit->spent;
	present->batteries += unit_is_battery(unit);
	present->on_his_bank += is_on_his_bank;
	present->regiments_on_his_bank += is_on_his_bank & unit_is_regiment(unit);
}

static void find_units(Present *present, const Position *position, const Settings *set,
                       Square square)
{
	const Force *force = force_at(position, square);
	present->position = position;
	present->set = set;
	present->force = force;
	present->count = present->spent = present->batteries = 0;
	present->on_his_bank = present->regiments_on_his_bank = 0;
	present->has_leader = false;
	present->ordered = force->fight.ordered;
	for (int i = 0, all = position->ground[square].units_here; all; i++) {
		const Brigade *brigade = &position->brigades[i];
		int before = present->count, left = position->ground[square].of_brigade[i];
		all -= left;
		for (int place = 0; left && !(brigade->scouts && umpire_moves(position)); place++) {
			const Unit *unit = brigade_unit(brigade, place);
			if (unit->location.square != square)
				continue;
			left--;
			if (!force->role || can_reach(position, force, unit->location.bank))
				add_unit(present, unit);
		}
		if (present->count == before)
			continue;
		present->has_leader |= present->count - before >= set->leader_units;
		present->ordered = present->ordered ? present->ordered : brigade->tactic;
	}
}

static int worth_of(const Present *present, const Unit *unit)
{
	Maybe worth = unit_type_of(present->position, unit)->worth;
	if (worth.given)
		return worth.value;
	return unit_is_battery(unit) ? present->set->gun_strength : unit_is_regiment(unit);
}

static void deploy_regiments(Engagement *engagement, const Present *present)
{
	int room = present->set->regiments_deployed;
	for (int spent = 0; spent <= (present->spent > 0); spent++) {
		for (int i = 0; i < present->count && room; i++) {
			const Unit *unit = present->units[i];
			if (!unit_is_regiment(unit) || unit->spent != spent)
				continue;
			if (!engagement->first)
				engagement->first = unit;
			engagement->strength[OUR_SIDE] += unit->strength * worth_of(present, unit);
			room--;
		}
	}
}

static void deploy_guns(Engagement *engagement, const Present *present, const Ground *ground)
{
	bool on_road = ground->has_road;
	for (int i = 0; i < present->count; i++)
		on_road |= unit_is_battery(present->units[i]) &&
		           present->units[i]->location.bank == FAR_BANK &&
		           board_has_far_road(&present->position->scenario.board);
	int room = on_road ? present->set->guns_on_road : present->set->guns_on_trail;
	if (ground->has_field || ground->is_crossing)
		room = MAX_TROOPS * MAX_UNITS;
	for (int i = 0; i < present->count; i++) {
		const Unit *unit = present->units[i];
		if (!unit_is_battery(unit))
			continue;
		int bearing = min_int(unit->strength, room - engagement->guns);
		engagement->guns += bearing;
		engagement->strength[OUR_SIDE] += bearing * worth_of(present, unit);
		if (!engagement->first)
			engagement->first = unit;
	}
}

static void deploy(Engagement *engagement, const Present *present, const Ground *ground)
{
	deploy_regiments(engagement, present);
	if (present->batteries)
		deploy_guns(engagement, present, ground);
	if (!engagement->first && present->count) {
		engagement->first = present->units[0];
		engagement->strength[OUR_SIDE] =
			engagement->first->strength * worth_of(present, engagement->first);
	}
}

bool is_under_seized_hill(const Position *position, Square square)
{
	bool seized = position->ground[square].seized;
	for (Compass point = EAST; point <= WEST && square != NOWHERE; point++)
		seized |= position->ground[square_toward(square, point)].seized;
	return seized;
}

static void judge_stances(Engagement *engagement, const Present *present)
{
	const Force *force = present->force;
	bool *can_take = engagement->can_take;
	can_take[ENGAGE] = true;
	can_take[STORM] = engagement->strength[OUR_SIDE] > 0;
	can_take[BOMBARD] = can_take[STORM] && !engagement->surprised;
	can_take[OUTFLANK] =
		force->fight.outflanked_turn ||
		(!engagement->surprised && present->regiments_on_his_bank >= present->set->outflank_units);
	can_take[BYPASS] =
		!engagement->surprised && !force->holds_crossing && unit_is_regiment(engagement->first);

	Stance standing = position_brigade(present->position, engagement->first->id.brigade)->stance;
	engagement->chosen = force->fight.stance ? force->fight.stance : standing ? standing : ENGAGE;
	engagement->stance = can_take[engagement->chosen] && engagement->ordered != WITHDRAW
	                         ? engagement->chosen
	                         : ENGAGE;
}

/* In a bypass one regiment fights alone, and stays the same one. */
static void leave_to_screen(Engagement *engagement, const Present *present)
{
	for (int i = 0; i < present->count; i++)
		if (unit_id_equal(present->units[i]->id, present->force->fight.screen))
			engagement->first = present->units[i];
	engagement->strength[OUR_SIDE] =
		engagement->first->strength * worth_of(present, engagement->first);
}

/* An advance that has reached its goal is there to hold it, and not to delay us. */
static bool stands_firm(const Force *force)
{
	return force->is_stubborn || (force->role == ADVANCE && force->goal == force->location.square);
}

Engagement engagement_in(const Position *position, const Settings *set, Square square)
{
	const Ground *ground = &position->ground[square];
	const Force *force = force_at(position, square);
	const Troops *troops = &force->troops;
	Present present;
	find_units(&present, position, set, square);
	Engagement engagement = {.under_seized_hill = is_under_seized_hill(position, square),
	                         .ordered = present.ordered,
	                         .leader[OUR_SIDE] = present.has_leader,
	                         .unit_count = present.count};
	engagement.surprised = force->fight.surprise && !engagement.under_seized_hill;

	/* Where we have nobody on record, we are taken to be on our own bank. */
	bool on_his_bank = present.count ? present.on_his_bank
	                                 : !force->holds_crossing &&
	                                       !(board_is_river(&position->scenario.board, square) &&
	                                         is_across(position, force->location));
	deploy(&engagement, &present, ground);
	if (set->stances && engagement.first)
		judge_stances(&engagement, &present);
	if (engagement.stance == BYPASS)
		leave_to_screen(&engagement, &present);

	int ours = engagement.strength[OUR_SIDE];
	int theirs = troops->infantry + troops->cavalry + troops->guns * set->gun_strength;
	engagement.strength[ENEMY_SIDE] = theirs;
	engagement.across_river = !on_his_bank;
	engagement.flank_possible = on_his_bank && (ground->has_field || force->fight.flank);
	engagement.leader[ENEMY_SIDE] = force->holds_crossing || force->has_leader ||
	                                troops->infantry >= set->enemy_leader_companies;
	engagement.may_withdraw[OUR_SIDE] =
		!set->stances && ours && at_least(theirs, ours, set->withdraw_odds);
	engagement.may_withdraw[ENEMY_SIDE] =
		!stands_firm(force) &&
		((theirs < ours && !force->holds_crossing) || (theirs && theirs == troops->cavalry));
	return engagement;
}

int rounds_to_retire(const Settings *set, const Force *force)
{
	if (stands_firm(force))
		return 0;
	return force->holds_crossing ? set->crossing_rounds : set->enemy_rounds;
}

bool check_enemy_in(const Position *position, Square square, Error *error)
{
	const char *lead = "he stands in ";
	if (has_enemy(position, square))
		return true;
	if (position->fog && !position->picture)
		return fail(error, "no enemy is known to be in %s; sitrep lists those who are",
		            square_label(square).text);
	error_set(error, BAD_INPUT, "there is no enemy in %s; ", square_label(square).text);
	if (position->force_count == count_markers(position))
		error_append(error, position->mode == MODE_GAME ? "wait until the troops meet some"
		                                                : "roll contact to find some");
	for (int i = 0; i < position->force_count; i++) {
		if (is_marker(&position->forces[i]))
			continue;
		error_append(error, "%s%s", lead, square_label(position->forces[i].location.square).text);
		lead = ", ";
	}
	return false;
}
