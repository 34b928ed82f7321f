/* How the two sides stand in a square, what losses lead to, and falling back. */
#include "rules/internal.h"

typedef struct {
	const Position *position;
	const Settings *set;
	const Force *force;
	int count;
	const Unit **units; /* ours that are within his reach, by brigade and in order of march */
	int spent, batteries, on_his_bank, regiments_on_his_bank; /* of those */
} Present;

static void find_units(Engagement *engagement, Present *present, Square square)
{
	const Position *position = present->position;
	const Force *force = present->force;
	for (int i = 0, all = position->ground[square].units_here; all; i++) {
		const Brigade *brigade = &position->brigades[i];
		int before = present->count, left = position->ground[square].of_brigade[i];
		all -= left;
		if (!left || (brigade->scouts && umpire_moves(position)))
			continue;
		for (int place = 0; left; place++) {
			const Unit *unit = brigade_unit(brigade, place);
			if (unit->location.square != square)
				continue;
			bool is_on_his_bank = unit->location.bank == force->location.bank;
			left--;
			if (!is_on_his_bank && force->role && !can_reach(position, force, unit->location.bank))
				continue;
			present->units[present->count++] = unit;
			present->spent += unit->spent;
			present->batteries += unit->arm == GUNS;
			present->on_his_bank += is_on_his_bank;
			present->regiments_on_his_bank += is_on_his_bank & unit_is_regiment(unit);
		}
		engagement->leader[OUR_SIDE] |= present->count - before >= present->set->leader_units;
		if (present->count > before && !engagement->ordered)
			engagement->ordered = brigade->tactic;
	}
}

static int worth_of(const Present *present, const Unit *unit)
{
	Maybe worth = unit_type_of(present->position, unit)->worth;
	if (worth.given)
		return worth.value;
	return unit->arm == GUNS ? present->set->gun_strength : unit_is_regiment(unit);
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
		on_road |= present->units[i]->arm == GUNS && present->units[i]->location.bank == FAR_BANK &&
		           board_has_far_road(&present->position->scenario.board);
	int room = on_road ? present->set->guns_on_road : present->set->guns_on_trail;
	if (ground->has_field || ground->is_crossing)
		room = MAX_TROOPS * MAX_UNITS;
	for (int i = 0; i < present->count; i++) {
		const Unit *unit = present->units[i];
		if (unit->arm != GUNS)
			continue;
		int bearing = min_int(unit->strength, room - engagement->guns);
		engagement->guns += bearing;
		engagement->strength[OUR_SIDE] += bearing * worth_of(present, unit);
		if (!engagement->first)
			engagement->first = unit;
	}
}

bool is_under_seized_hill(const Position *position, Square square)
{
	const Ground *here = &position->ground[square];
	return here->seized || (square && (here[-1].seized || here[1].seized ||
	                                   here[-COLUMN_STRIDE].seized || here[COLUMN_STRIDE].seized));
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

	Stance standing = brigade_with(present->position, engagement->first)->stance;
	engagement->chosen = force->fight.stance ? force->fight.stance : standing ? standing : ENGAGE;
	engagement->stance = can_take[engagement->chosen] && engagement->ordered != WITHDRAW
	                         ? engagement->chosen
	                         : ENGAGE;
}

static void fight_alone(Engagement *engagement, const Present *present, const Unit *unit)
{
	engagement->first = unit;
	engagement->strength[OUR_SIDE] = unit->strength * worth_of(present, unit);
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
	const Unit *units[MAX_UNITS];
	Present present = {position, set, force, .units = units};
	Engagement engagement = {.ordered = force->fight.ordered};
	find_units(&engagement, &present, square);
	engagement.unit_count = present.count;
	engagement.under_seized_hill = is_under_seized_hill(position, square);
	engagement.surprised = force->fight.surprise && !engagement.under_seized_hill;

	/* Where we have nobody on record, we are taken to be on our own bank. */
	bool on_his_bank = present.count
	                       ? present.on_his_bank
	                       : !force->holds_crossing && !(is_in_river(position, square) &&
	                                                     is_across(position, force->location));
	deploy_regiments(&engagement, &present);
	if (present.batteries)
		deploy_guns(&engagement, &present, ground);
	if (!engagement.first && present.count)
		fight_alone(&engagement, &present, units[0]);
	if (set->stances && engagement.first)
		judge_stances(&engagement, &present);
	/* In a bypass one regiment fights alone, and stays the same one. */
	for (int i = 0; engagement.stance == BYPASS && i < present.count; i++)
		if (unit_id_equal(units[i]->id, force->fight.screen))
			engagement.first = units[i];
	if (engagement.first && engagement.stance == BYPASS)
		fight_alone(&engagement, &present, engagement.first);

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

/* ---- What losses lead to ---- */

bool would_be_spent(const Settings *set, const Unit *unit, int lost)
{
	int left = unit->strength - lost;
	Ratio fresh = {set->spent_at.under, set->spent_at.over};
	return left && left < unit->mustered && unit_is_regiment(unit) && !unit->spent &&
	       at_least(unit->mustered, left, fresh);
}

void charge_losses(const Settings *set, const Unit *unit, Record *record)
{
	FightRecord *fight = &record->fight;
	record->unit = unit->id;
	fight->lost = min_int(fight->lost, unit->strength);
	fight->spent = fight->lost && would_be_spent(set, unit, fight->lost);
}

void record_loss(Umpire *umpire, const Unit *unit, Square square, int lost, Ruling ruling)
{
	Record record = {KIND_LOSS, square, .ruling = ruling, .fight.lost = lost};
	charge_losses(&umpire->set, unit, &record);
	umpire_record(umpire, &record, NULL);
}

bool would_break(const Settings *set, const Force *force, int lost)
{
	int left = troops_count(force->troops) - lost;
	return at_least(force->arrived - left, force->arrived, set->enemy_breaks_at);
}

int losses_to_break(const Settings *set, const Force *force)
{
	int lost = 1;
	while (lost < troops_count(force->troops) && !would_break(set, force, lost))
		lost++;
	return lost;
}

/* Falling back from a fight: the way that we came, or straight away from an enemy who attacked. */

static bool enemy_holds(const Position *position, Square square)
{
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (force->location.square == square && holds_ground(position, force))
			return true;
	return false;
}

/* Scouted ground is needed, since no new ground can be rolled so late in the turn. */
static Location away_from(const Position *position, const Unit *unit, Compass away)
{
	const Compass headings[] = {away, compass_left(away), compass_right(away)};
	for (size_t i = 0; i < COUNT_OF(headings); i++) {
		Link link = link_from(position, unit->location, headings[i]);
		if (link_is_open(position, link, false) && !is_crossing_going(link.by) &&
		    position->ground[link.to.square].known && !enemy_holds(position, link.to.square))
			return link.to;
	}
	return NO_LOCATION;
}

Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from)
{
	Location back = unit->came_from;
	Compass away = square_bearing(enemy_came_from, unit->location.square);
	if (away)
		return away_from(position, unit, away);
	bool over_river = back.square && is_across(position, back) != unit->is_across;
	return over_river || (back.square && enemy_holds(position, back.square)) ? NO_LOCATION : back;
}

Square attacked_from(const Position *position, Square square)
{
	const Force *force = force_at(position, square);
	return force->fight.attacks ? force->came_from.square : NOWHERE;
}

void record_move(Umpire *umpire, const Unit *unit, MoveRecord move)
{
	move.from = unit->location;
	umpire_record(umpire, &(Record){KIND_MOVE, .unit = unit->id, .move = move}, NULL);
}

bool fall_back(Umpire *umpire, const Unit *unit, Square enemy_came_from)
{
	const Position *position = umpire->position;
	Location back = line_of_retreat(position, unit, enemy_came_from);
	Square square = unit->location.square;
	if (!back.presence)
		return false;
	Compass heading = back.square ? square_bearing(square, back.square)
	                              : board_entry_edge(&position->scenario.board, square);
	Going by = link_from(position, unit->location, heading).by;
	record_move(umpire, unit, (MoveRecord){.to = back, .by = by, .withdraws = true});

	/* The turn's discoveries are over, so ground that is seen only now is taken to be clear. */
	if (position->fights_begun && position->sighting_count)
		declare_safe(umpire, back.square);
	return true;
}
