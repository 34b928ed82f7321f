/* One round of a fight, by the house rules; and the bridge fire, which follows it. */
#include "rules/fight.h"

#include "game/due.h"
#include "rules/engagement.h"
#include "rules/steps.h"
#include "text/number.h"

static int odds_modifier(const Settings *set, int ours, int theirs)
{
	int modifier = 0;
	for (int i = 0; i < ODDS_STEPS; i++)
		modifier += at_least(ours, theirs, set->odds[i]) - at_least(theirs, ours, set->odds[i]);
	return modifier;
}

static bool is_surprise(const Engagement *engagement, const Force *force)
{
	return force->surprise && !engagement->under_seized_hill;
}

static Modifiers modifiers_for(const Settings *set, const Engagement *engagement,
                               const Ground *ground, int tactics)
{
	const Unit *first = engagement->first;
	const bool applies[MODIFIER_COUNT] = {
		[MOD_HILL] = ground->has_hill && !engagement->under_seized_hill,
		[MOD_RIVER] = engagement->across_river,
		[MOD_FLANK] = ground->force.flank != NO_HAND,
		[MOD_SURPRISE] = is_surprise(engagement, &ground->force),
		[MOD_SEIZED] = engagement->under_seized_hill,
	};
	Modifiers modifiers = {.given = true};
	for (int i = 0; i < MODIFIER_COUNT; i++)
		modifiers.value[i] = applies[i] ? set->modifier[i] : 0;
	modifiers.value[MOD_TACTICS] = tactics;
	modifiers.value[MOD_ODDS] =
		odds_modifier(set, engagement->strength[ATTACKER], engagement->strength[DEFENDER]);
	modifiers.value[MOD_MORALE] =
		first->spent ? set->spent_modifier : set->morale_modifier[first->morale];
	return modifiers;
}

void fight_charge(const Settings *set, const Unit *unit, Record *record)
{
	FightRecord *fight = &record->fight;
	record->unit = unit->id;
	fight->lost = min_int(fight->lost, unit->strength);
	int left = unit->strength - fight->lost;
	Ratio fresh = {set->spent_at.under, set->spent_at.over};
	fight->spent = fight->lost && left && !unit_is_battery(unit) && !unit->spent &&
	               at_least(unit->mustered, left, fresh);
}

static const Row *roll_losses(Umpire *umpire, const Engagement *engagement, Record *record)
{
	const Settings *set = &umpire->rules->set;
	const RuleTable *table = &umpire->rules->tables[TABLE_FIGHT];
	const Force *force = &umpire->position->ground[record->at].force;
	FightRecord *fight = &record->fight;

	umpire_begin(umpire, record);
	const Effects *effects = umpire_roll(umpire, TABLE_FIGHT, false, &record->roll);
	fight->total = record->roll;
	for (int i = 0; i < MODIFIER_COUNT; i++)
		fight->total.value += fight->modifiers.value[i];
	/* On a die with holes, such as d66, a modified total may have no row; the bare one stands. */
	if (rule_table_row(table, fight->total.value))
		effects = rule_table_row(table, fight->total.value);

	fight->lost = effects->fight.lost;
	if (!force->rounds && !is_surprise(engagement, force))
		fight->lost = min_int(fight->lost, set->first_round_loss);
	fight->enemy_lost = min_int(effects->fight.enemy_lost, troops_count(force->troops));
	fight->enemy = effects->fight.enemy;
	fight->withdraws = effects->fight.withdraws;
	return effects->row;
}

static Fate fate_of(const Settings *set, const Force *force, const FightRecord *fight)
{
	int left = troops_count(force->troops) - fight->enemy_lost;
	int stays_for = force->holds_crossing ? set->crossing_rounds : set->enemy_rounds;
	if (!left)
		return DESTROYED;
	if (fight->enemy != STAYS)
		return fight->enemy;
	if (at_least(force->arrived - left, force->arrived, set->enemy_breaks_at))
		return BROKE;
	if (force->tactic[DEFENDER] == WITHDRAW)
		return WITHDREW;
	return force->rounds + 1 >= stays_for ? RETIRED : STAYS;
}

void fight_withdraw(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		Place back = unit->came_from;
		if (unit->place.square != square)
			continue;
		bool over_river = (back.bank == FAR_BANK) != (unit->place.bank == FAR_BANK);
		if (over_river || (back.square != NOWHERE && has_enemy(position, back.square)))
			continue;
		Compass heading = back.square ? square_bearing(square, back.square) : WEST;
		Record record = {.kind = KIND_MOVE, .unit = unit->id};
		record.move = (MoveRecord){.from = unit->place, .to = back, .withdraws = true};
		record.move.by =
			back.bank == FAR_BANK ? BY_ROAD : (Going)position->ground[square].way[heading];
		umpire_record(umpire, &record, NULL);
	}
}

static void fight_round(Umpire *umpire, Square square)
{
	const Settings *set = &umpire->rules->set;
	const Ground *ground = &umpire->position->ground[square];
	const Force *force = &ground->force;
	Engagement engagement = engagement_in(umpire->position, set, square);
	Maybe tactics = set->versus[force->tactic[ATTACKER]].against[force->tactic[DEFENDER]];
	Record record = {.kind = KIND_FIGHT, .at = square};
	FightRecord *fight = &record.fight;
	const Row *row = NULL;

	fight->ours = just(engagement.strength[ATTACKER]);
	fight->theirs = just(engagement.strength[DEFENDER]);
	fight->no_combat = !tactics.given;
	if (tactics.given) {
		fight->modifiers = modifiers_for(set, &engagement, ground, tactics.value);
		row = roll_losses(umpire, &engagement, &record);
	}
	fight_charge(set, engagement.first, &record);
	fight->enemy = fate_of(set, force, fight);
	fight->withdraws |= force->tactic[ATTACKER] == WITHDRAW;
	umpire_record(umpire, &record, row);
	if (fight->withdraws && umpire->position->mode == MODE_GAME)
		fight_withdraw(umpire, square);
}

static bool has_tactics(const Position *position, Square square)
{
	const Tactic *tactic = position->ground[square].force.tactic;
	return tactic[ATTACKER] && tactic[DEFENDER];
}

/* The fire waits until we know who guards the bridge, and have fought them. */
static void settle_fire(Umpire *umpire)
{
	const Position *position = umpire->position;
	Square square = burning_bridge(position);
	if (!square || fight_due(position, square))
		return;
	for (int i = 0; i < position->sighting_count; i++)
		if (position->sightings[i].square == square)
			return;

	Record record = {.kind = KIND_FIRE, .at = square, .fire = BURNT};
	const Row *row = NULL;
	if (position->fire_abandoned) {
		record.ruling = NOT_ATTACKED;
	} else {
		umpire_begin(umpire, &record);
		const Effects *effects = umpire_roll(umpire, TABLE_FIRE, true, &record.roll);
		record.fire = effects->fire;
		row = effects->row;
	}
	umpire_record(umpire, &record, row);
}

void fight_settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (!is_game(position) || position->verdict ||
	    (position->mode == MODE_GAME && discoveries_due(position)))
		return;
	/* A force that has fought is no longer due, and one that is beaten leaves the list. */
	for (int i = 0; i < position->force_count;) {
		Square square = position->force_squares[i];
		if (fight_due(position, square) && has_tactics(position, square))
			fight_round(umpire, square);
		else
			i++;
	}
	settle_fire(umpire);
}

static bool check_round_is_due(const Position *position, Square square, Error *error)
{
	Label label = square_label(square);
	Due due;
	if (discoveries_due(position) && due_list(position, &due, 1))
		return fail(error, "%s is still due in %s; run %s first", kind_name(due.kind),
		            square_label(due.square).text, due_tool(due.kind));
	if (position->ground[square].force.fought)
		return fail(error, "%s has had its round this turn; march first", label.text);
	if (!fight_due(position, square))
		return fail(error, "none of our units is in %s; order a brigade there first", label.text);
	return true;
}

static bool roll_round_at(Umpire *umpire, Square square, Error *error)
{
	Label label = square_label(square);
	if (!umpire->position->ground[square].units_here)
		return fail(error,
		            "no unit is on record in %s; place one (order 1/1 at %s), or give the result "
		            "(fight %s won)",
		            label.text, label.text, label.text);
	if (!has_tactics(umpire->position, square))
		return fail(error, "the tactics in %s are not chosen; run tactics %s first", label.text,
		            label.text);
	fight_round(umpire, square);
	return true;
}

bool fight_at(Umpire *umpire, Square square, Span words, Error *error)
{
	const Position *position = umpire->position;
	if (!check_game_goes_on(position, error))
		return false;
	bool burning = burning_bridge(position) == square;
	bool only_the_fire =
		burning && !words.length && !has_enemy(position, square) && !discoveries_due(position);
	if (!only_the_fire) {
		if (!check_enemy_in(position, square, error) ||
		    (position->mode == MODE_GAME && !check_round_is_due(position, square, error)))
			return false;
		if (words.length ? !fight_record(umpire, square, words, error)
		                 : !roll_round_at(umpire, square, error))
			return false;
	}
	if (burning)
		settle_fire(umpire);
	return true;
}
