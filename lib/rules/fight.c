/* The fight phase: each square's rounds or bombardment by the house rules, and the bridge fire. */
#include "rules/internal.h"

enum { D6 = 6 };

static int odds_modifier(const Settings *set, int ours, int theirs)
{
	int modifier = 0;
	for (int i = 0; i < ODDS_STEPS; i++)
		modifier += at_least(ours, theirs, set->odds[i]) - at_least(theirs, ours, set->odds[i]);
	return modifier;
}

/*
 * The die is always ours. The river, a hill and cover help whoever was there first, but we must
 * leave them to go round his flank.
 */
static Modifiers modifiers_for(const Umpire *umpire, const Engagement *engagement, Square square)
{
	const Settings *set = &umpire->set;
	const Ground *ground = &umpire->position->ground[square];
	const Force *force = force_at(umpire->position, square);
	const Unit *first = engagement->first;
	int we_attack = !force->fight.attacks ? 1 : force->fight.outflanked_turn ? 0 : -1;
	const int times[MODIFIER_COUNT] = {
		[MOD_HILL] = ground->has_hill && !engagement->under_seized_hill ? we_attack : 0,
		[MOD_RIVER] = engagement->across_river ? we_attack : 0,
		[MOD_FLANK] = force->fight.flank != NO_HAND,
		[MOD_SURPRISE] = engagement->surprised,
		[MOD_SEIZED] = engagement->under_seized_hill,
		[MOD_STORM] = engagement->stance == STORM,
		[MOD_OUTFLANK] = force->fight.outflanked_turn > 0,
	};
	Modifiers modifiers = {.given = true, .value[MOD_EVENT] = force->fight.modifier};
	if (umpire->position->as_printed)
		return modifiers;
	for (int i = 0; i < MOD_EVENT; i++)
		modifiers.value[i] = times[i] * set->modifier[i];
	modifiers.value[MOD_COVER] = -we_attack * ground->cover;
	if (umpire->rules->fight_column_count == 1)
		modifiers.value[MOD_ODDS] =
			odds_modifier(set, engagement->strength[OUR_SIDE], engagement->strength[ENEMY_SIDE]);
	modifiers.value[MOD_MORALE] =
		first->spent ? set->spent_modifier : set->morale_modifier[first->morale];
	return modifiers;
}

Modifiers fight_modifiers(const Umpire *umpire, Square square)
{
	Engagement engagement = engagement_in(umpire->position, &umpire->set, square);
	engagement.stance = ENGAGE;
	return engagement.first ? modifiers_for(umpire, &engagement, square) : (Modifiers){0};
}

/* The odds are rounded down. Those beyond either end take the column there. */
const RuleTable *fight_column(const Rules *rules, const Engagement *engagement)
{
	int column = rules->fight_column_count - 1;
	while (column && !at_least(engagement->strength[OUR_SIDE], engagement->strength[ENEMY_SIDE],
	                           rules->fight_columns[column].odds))
		column--;
	return &rules->fight_columns[column];
}

static const Row *roll_round(Umpire *umpire, const Engagement *engagement, int tactics,
                             Record *record)
{
	const RuleTable *table = fight_column(umpire->rules, engagement);
	const Force *force = force_at(umpire->position, record->at);
	FightRecord *fight = &record->fight;

	fight->modifiers = modifiers_for(umpire, engagement, record->at);
	fight->modifiers.value[MOD_TACTICS] = tactics;
	umpire_begin(umpire, record);
	const Effects *effects = umpire_roll_face(umpire, table, &record->roll);
	fight->column = table->table->column_name;
	fight->total = record->roll;
	for (int i = 0; i < MODIFIER_COUNT; i++)
		fight->total.value += fight->modifiers.value[i];
	/* On a die with holes, such as d66, a modified total may have no row; the bare one stands. */
	if (rule_table_row(table, fight->total.value))
		effects = rule_table_row(table, fight->total.value);
	effects = umpire_roll_numbers(umpire, effects);

	fight->lost = effects->fight.lost;
	if (!force->fight.rounds && !engagement->surprised && !umpire->position->as_printed)
		fight->lost = min_int(fight->lost, umpire->set.first_round_loss);
	fight->enemy_lost = effects->fight.enemy_lost;
	fight->enemy = effects->fight.enemy;
	fight->withdraws = effects->fight.withdraws;
	return effects->row;
}

/* Our dice first, and then one for his reply. */
static void roll_bombardment(Umpire *umpire, const Engagement *engagement, Record *record)
{
	const Settings *set = &umpire->set;
	int guns = min_int(engagement->guns, set->bombard_guns);
	bool he_has_guns = force_at(umpire->position, record->at)->troops.guns > 0;
	umpire_begin(umpire, record);
	for (int dice = 1 + (guns == 1 ? 1 : guns / 2); dice; dice--)
		record->fight.enemy_lost += umpire_die(umpire, D6) > D6 - set->bombard_hits;
	record->fight.lost =
		umpire_die(umpire, D6) <= (he_has_guns ? set->bombard_risk_guns : set->bombard_risk);
}

static Fate fate_of(const Umpire *umpire, const Force *force, const FightRecord *fight)
{
	int stays_for = rounds_to_retire(&umpire->set, force);
	if (troops_count(force->troops) == fight->enemy_lost)
		return DESTROYED;
	if (fight->enemy != STAYS)
		return fight->enemy;
	if (would_break(&umpire->set, force, fight->enemy_lost))
		return BROKE;
	if (force->turn.tactic[ENEMY_SIDE] == WITHDRAW)
		return WITHDREW;
	return stays_for && force->fight.rounds + 1 >= stays_for ? RETIRED : STAYS;
}

/* Returns whether another round follows at once, as in a storm. */
static bool fight_once(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	const Force *force = force_at(position, square);
	Engagement engagement = engagement_in(position, &umpire->set, square);
	const Tactic *tactic = position->as_printed
	                           ? (Tactic[SIDE_SLOTS]){[OUR_SIDE] = engagement.ordered}
	                           : force->turn.tactic;
	Maybe tactics = position->as_printed
	                    ? (Maybe){.given = engagement.ordered != WITHDRAW}
	                    : umpire->set.versus[tactic[OUR_SIDE]].against[tactic[ENEMY_SIDE]];
	Square enemy_came_from = attacked_from(position, square);
	Record record;
	record_init(&record, KIND_FIGHT, square, NO_UNIT);
	FightRecord *fight = &record.fight;
	const Row *row = NULL;

	if (engagement.stance && tactic[OUR_SIDE] == WITHDRAW)
		engagement.stance = ENGAGE;
	fight->stance = engagement.stance;
	fight->flanking = fight->stance == OUTFLANK && !force->fight.outflanked_turn;
	fight->ours = just(engagement.strength[OUR_SIDE]);
	fight->theirs = just(engagement.strength[ENEMY_SIDE]);
	if (fight->stance == BOMBARD || fight->flanking)
		roll_bombardment(umpire, &engagement, &record);
	else if (tactics.given)
		row = roll_round(umpire, &engagement, tactics.value, &record);
	else
		fight->no_combat = true;

	fight->enemy_lost = min_int(fight->enemy_lost, troops_count(force->troops));
	charge_losses(&umpire->set, engagement.first, &record);
	fight->enemy = fate_of(umpire, force, fight);
	fight->withdraws |= tactic[OUR_SIDE] == WITHDRAW;
	bool we_remain = engagement.unit_count > 1 || fight->lost < engagement.first->strength;
	fight->again = fight->stance == STORM && force->turn.rounds + 1 < umpire->set.storm_rounds &&
	               we_remain && !fight->no_combat && !fight->enemy && !fight->withdraws;
	umpire_record(umpire, &record, row);
	if (fight->withdraws && position->mode == MODE_GAME)
		withdraw_from(umpire, square, enemy_came_from);
	return fight->again;
}

/* A raid that is neither beaten nor held off by a screen gets at what it came for. */
static void plunder(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	const Force *force = force_at(position, square);
	if (!force->role || force->fight.screen.brigade || !marker_kind_of(position, force)->plunder)
		return;
	const MarkerKind *kind = marker_kind_of(position, force);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!location_equal(unit->location, force->location) ||
		    !list_has(kind->hunts, unit_type_of(position, unit)->name))
			continue;
		Record record = {
			.kind = KIND_LOSS, .at = square, .ruling = PLUNDERED, .fight.lost = kind->plunder};
		charge_losses(&umpire->set, unit, &record);
		umpire_record(umpire, &record, NULL);
		return;
	}
}

static void fight_turn(Umpire *umpire, Square square)
{
	if (umpire->position->as_printed)
		brigadier_decides(umpire, square);
	while (fight_once(umpire, square))
		continue;
	plunder(umpire, square);
}

bool fight_roll(Umpire *umpire, Square square, Error *error)
{
	const Force *force = force_at(umpire->position, square);
	Label label = square_label(square);
	if (!engagement_in(umpire->position, &umpire->set, square).first)
		return fail(error,
		            "no unit is on record in %s; place one (order 1/1 at %s), or give the result "
		            "(fight %s won)",
		            label.text, label.text, label.text);
	if (!has_tactics(umpire->position, force))
		return fail(error, "the tactics in %s are not chosen; run tactics %s first", label.text,
		            label.text);
	fight_turn(umpire, square);
	return true;
}

static void pay_for_rushing(Umpire *umpire, Square square)
{
	const Unit *first = engagement_in(umpire->position, &umpire->set, square).first;
	Record record = {.kind = KIND_LOSS, .at = square, .fight.lost = umpire->set.fire_loss};
	if (!first || !record.fight.lost || umpire->position->mode != MODE_GAME)
		return;
	charge_losses(&umpire->set, first, &record);
	umpire_record(umpire, &record, NULL);
}

void settle_fire(Umpire *umpire)
{
	const Position *position = umpire->position;
	Square square = burning_bridge(position);
	if (!square || fight_due(position, square) ||
	    (position->is_catching_up && is_old_news(position, square)))
		return;
	for (int i = 0; i < position->sighting_count; i++)
		if (position->sightings[i].square == square)
			return;

	if (!has_enemy(position, square))
		brigadier_decides(umpire, square);
	Record record = {.kind = KIND_FIRE, .at = square, .fire = BURNT, .ruling = NOT_ATTACKED};
	if (position->fire_order == LEAVE_FIRE ||
	    (position->ground[square].units_here && !has_fighters(position, square))) {
		umpire_record(umpire, &record, NULL);
		return;
	}
	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FIRE, true, &record.roll);
	record.fire = effects->fire;
	record.ruling = NO_RULING;
	umpire_record(umpire, &record, effects->row);
	pay_for_rushing(umpire, square);
}

static bool is_ready(const Position *position, const Force *force)
{
	return has_tactics(position, force) && fight_due(position, force->location.square);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (!is_game(position))
		return;
	/* A force that has fought is no longer due, and one that is beaten leaves the list. */
	for (int i = 0; i < position->force_count;) {
		if (is_ready(position, &position->forces[i]))
			fight_turn(umpire, position->forces[i].location.square);
		else
			i++;
	}
	settle_fire(umpire);
}

static int due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		if (is_ready(position, &position->forces[i]))
			count = due_add(list, count, most, KIND_FIGHT, position->forces[i].location.square);
	if (burning_bridge(position) && !(position->picture && is_old_news(position, position->bridge)))
		count = due_add(list, count, most, KIND_FIRE, position->bridge);
	return count;
}

const Phase fight_phase = {"fight", true, due, settle, NULL, NULL};
