#include "rules/engagement.h"

#include "text/number.h"

typedef struct {
	const Unit *units[MAX_UNITS];
	int count;
} Present;

static void find_units(const Position *position, Square square, Present *present)
{
	const Unit *unit = NULL;
	present->count = 0;
	while (present->count < position->ground[square].units_here &&
	       (unit = next_unit(position, unit)))
		if (unit->place.square == square)
			present->units[present->count++] = unit;
}

/* Unspent regiments first; the list is in order of brigade and number already. */
static void deploy_regiments(Engagement *engagement, const Present *present, int room)
{
	for (int spent = 0; spent <= 1; spent++) {
		for (int i = 0; i < present->count && room; i++) {
			const Unit *unit = present->units[i];
			if (unit_is_battery(unit) || unit->spent != spent)
				continue;
			if (!engagement->first)
				engagement->first = unit;
			engagement->strength[ATTACKER] += unit->strength;
			room--;
		}
	}
}

static void deploy_guns(Engagement *engagement, const Present *present, const Ground *ground,
                        const Settings *set)
{
	int guns = 0;
	bool on_road = ground->has_road;
	for (int i = 0; i < present->count; i++) {
		if (!unit_is_battery(present->units[i]))
			continue;
		if (!engagement->first)
			engagement->first = present->units[i];
		guns += present->units[i]->strength;
		on_road |= present->units[i]->place.bank == FAR_BANK;
	}
	if (!ground->has_field && !ground->is_crossing)
		guns = min_int(guns, on_road ? set->guns_on_road : set->guns_on_trail);
	engagement->strength[ATTACKER] += guns * set->gun_strength;
}

static bool is_under_seized_hill(const Position *position, Square square)
{
	bool seized = position->ground[square].seized;
	for (Compass point = EAST; point <= WEST && square != NOWHERE; point++)
		seized |= position->ground[square_toward(square, point)].seized;
	return seized;
}

Engagement engagement_in(const Position *position, const Settings *set, Square square)
{
	const Ground *ground = &position->ground[square];
	const Force *force = &ground->force;
	const Troops *troops = &force->troops;
	Present present;
	find_units(position, square, &present);
	Engagement engagement = {.under_seized_hill = is_under_seized_hill(position, square)};

	/* Where we have nobody on record, we are taken to be on the near bank. */
	bool on_his_bank = !present.count && force->place.bank != FAR_BANK;
	int of_brigade[MAX_BRIGADES + 1] = {0};
	for (int i = 0; i < present.count; i++) {
		const Unit *unit = present.units[i];
		const Brigade *brigade = position_brigade(position, unit->id.brigade);
		on_his_bank |= unit->place.bank == force->place.bank;
		engagement.leader[ATTACKER] |= ++of_brigade[unit->id.brigade] >= set->leader_units;
		if (!engagement.ordered && brigade->tactic)
			engagement.ordered = brigade;
	}
	deploy_regiments(&engagement, &present, set->regiments_deployed);
	deploy_guns(&engagement, &present, ground, set);

	int ours = engagement.strength[ATTACKER];
	int theirs = troops->infantry + troops->cavalry + troops->guns * set->gun_strength;
	engagement.strength[DEFENDER] = theirs;
	engagement.across_river = !on_his_bank;
	engagement.flank_possible = on_his_bank && (ground->has_field || force->flank);
	engagement.leader[DEFENDER] = force->holds_crossing || force->has_leader ||
	                              troops->infantry >= set->enemy_leader_companies;
	engagement.may_withdraw[ATTACKER] = ours && at_least(theirs, ours, set->withdraw_odds);
	engagement.may_withdraw[DEFENDER] =
		(theirs < ours && !force->holds_crossing) || (theirs && theirs == troops->cavalry);
	return engagement;
}

bool tactic_is_legal(Tactic tactic, bool leader, bool flank_possible)
{
	if (tactic == TURN_FLANK || tactic == REFUSE_FLANK)
		return leader && flank_possible;
	return leader || (tactic != FRONTAL_ASSAULT && tactic != COMMIT_RESERVE);
}

bool check_enemy_in(const Position *position, Square square, Error *error)
{
	if (has_enemy(position, square))
		return true;
	error_set(error, BAD_INPUT, "there is no enemy in %s; ", square_label(square).text);
	if (!position->force_count)
		error_append(error, "roll contact to find some");
	for (int i = 0; i < position->force_count; i++)
		error_append(error, "%s%s", i ? ", " : "he stands in ",
		             square_label(position->force_squares[i]).text);
	return false;
}
