/* The fight phase: each square's rounds, rolled or told by the player, and the bridge fire. */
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
	Modifiers modifiers = {.given = true, .value[MOD_EVENT] = force->fight.modifier};
	if (umpire->position->as_printed)
		return modifiers;
	int *value = modifiers.value;
	if (ground->has_hill && !engagement->under_seized_hill)
		value[MOD_HILL] = set->modifier[MOD_HILL] * we_attack;
	value[MOD_RIVER] = set->modifier[MOD_RIVER] * we_attack * engagement->across_river;
	value[MOD_FLANK] = set->modifier[MOD_FLANK] * (force->fight.flank != NO_HAND);
	value[MOD_SURPRISE] = set->modifier[MOD_SURPRISE] * engagement->surprised;
	value[MOD_SEIZED] = set->modifier[MOD_SEIZED] * engagement->under_seized_hill;
	value[MOD_STORM] = set->modifier[MOD_STORM] * (engagement->stance == STORM);
	value[MOD_OUTFLANK] = set->modifier[MOD_OUTFLANK] * (force->fight.outflanked_turn > 0);
	value[MOD_COVER] = -we_attack * ground->cover;
	if (umpire->rules->fight_column_count <= 1)
		value[MOD_ODDS] =
			odds_modifier(set, engagement->strength[OUR_SIDE], engagement->strength[ENEMY_SIDE]);
	value[MOD_MORALE] = first->spent ? set->spent_modifier : set->morale_modifier[first->morale];
	return modifiers;
}

Modifiers fight_modifiers(const Umpire *umpire, Square square)
{
	Engagement engagement = engagement_in(umpire->position, &umpire->set, square);
	engagement.stance = ENGAGE;
	return engagement.first ? modifiers_for(umpire, &engagement, square) : (Modifiers){0};
}

/* The odds are rounded down. Those beyond either end take the column there. */
static const RuleTable *fight_column(const Rules *rules, const Engagement *engagement)
{
	int column = rules->fight_column_count - 1;
	if (column < 1)
		return rules_table(rules, TABLE_FIGHT);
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
	const Effects *effects = umpire_roll_face(umpire, table, false, &record->roll);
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

/* Takes each of our units in the square out of it, if it can go. */
static void withdraw_from(Umpire *umpire, Square square, Square enemy_came_from)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->location.square == square && !brigade_with(position, unit)->pinned)
			fall_back(umpire, unit, enemy_came_from);
}

/* Returns whether another round follows at once, as in a storm. */
static bool fight_once(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	const Force *force = force_at(position, square);
	Engagement engagement = engagement_in(position, &umpire->set, square);
	Tactic ours = position->as_printed ? engagement.ordered : force->turn.tactic[OUR_SIDE];
	Maybe tactics = position->as_printed
	                    ? (Maybe){.given = ours != WITHDRAW}
	                    : umpire->set.versus[ours].against[force->turn.tactic[ENEMY_SIDE]];
	Square enemy_came_from = attacked_from(position, square);
	Record record = new_record(KIND_FIGHT, square, NO_UNIT);
	FightRecord *fight = &record.fight;
	const Row *row = NULL;

	if (engagement.stance && ours == WITHDRAW)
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
	fight->withdraws |= ours == WITHDRAW;
	bool we_remain = engagement.unit_count > 1 || fight->lost < engagement.first->strength;
	fight->again = fight->stance == STORM && force->turn.rounds + 1 < umpire->set.storm_rounds &&
	               we_remain && !fight->no_combat && !fight->enemy && !fight->withdraws;
	umpire_record(umpire, &record, row);
	if (fight->withdraws && umpire_moves(position))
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
		if (location_equal(unit->location, force->location) &&
		    list_has(kind->hunts, unit_type_of(position, unit)->name)) {
			record_loss(umpire, unit, square, kind->plunder, PLUNDERED);
			return;
		}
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
	const Unit *first = engagement_in(position, &umpire->set, square).first;
	if (first && umpire->set.fire_loss && umpire_moves(position))
		record_loss(umpire, first, square, umpire->set.fire_loss, NO_RULING);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	/* A force that has fought is no longer due, and one that is beaten leaves the list. */
	for (int i = 0; i < position->force_count;) {
		if (is_ready_to_fight(position, &position->forces[i]))
			fight_turn(umpire, position->forces[i].location.square);
		else
			i++;
	}
	if (is_game(position))
		settle_fire(umpire);
}

const Phase fight_phase = {KIND_FIGHT, true, settle, NULL, NULL};

/* ---- A round that the player fought by other rules: "won 1 3", or "held 1/2=1 enemy=3" ---- */

typedef enum { NO_OUTCOME, WON, HELD, LOST, ESCAPED } FightOutcome;

static const char *const outcome_list[] = {NULL, "won", "held", "lost", "escaped"};
static const Words outcome_words = WORDS(outcome_list);

typedef struct {
	FightOutcome outcome;
	int bare_numbers, enemy_lost, loss_count;
	struct {
		const Unit *unit;
		int lost;
	} losses[MAX_UNITS];
} Result;

static bool add_loss(const Position *position, Square square, const Unit *unit, int lost,
                     Result *result, Error *error)
{
	Label at = square_label(square);
	if (!lost)
		return true;
	if (!unit)
		return fail_usage(error, "no unit is on record in %s; say whose the loss is, as in 1/2=%d",
		                  at.text, lost);
	Label label = unit_label(unit->id);
	if (umpire_moves(position) && unit->location.square != square)
		return fail(error, "%s is not in %s; sitrep shows who is", label.text, at.text);
	if (lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", label.text, lost, unit->strength);
	for (int i = 0; i < result->loss_count; i++)
		if (result->losses[i].unit == unit)
			return fail_usage(error, "the losses of %s are given twice; give one sum", label.text);
	result->losses[result->loss_count].unit = unit;
	result->losses[result->loss_count++].lost = lost;
	return true;
}

static int find_outcome(Span word)
{
	return span_is(word, "withdrew") ? LOST : words_find(&outcome_words, word);
}

bool fight_is_outcome(Span word)
{
	return find_outcome(word) >= 0;
}

static bool read_outcome(Span word, Result *result, Error *error)
{
	int outcome = find_outcome(word);
	if (outcome < 0) {
		error_set(error, BAD_USAGE, "unknown outcome '%.*s'", SPAN_ARG(word));
		words_suggest(&outcome_words, word, error);
		return false;
	}
	if (result->outcome)
		return fail_usage(error, "a fight has one outcome; leave out '%.*s'", SPAN_ARG(word));
	result->outcome = (FightOutcome)outcome;
	return true;
}

static bool read_word(const Umpire *umpire, Square square, Span word, Result *result, Error *error)
{
	const Position *position = umpire->position;
	Span whose, count;
	UnitId id;
	int lost;
	if (!span_split(word, '=', &whose, &count)) {
		if (is_letter(word.at[0]))
			return read_outcome(word, result, error);
		static const char *const in_order[] = {"us", "enemy", ""};
		whose = span_of(in_order[min_int(result->bare_numbers++, 2)]);
		count = word;
	}
	bool counted = number_int(count, 0, 3 * MAX_TROOPS, &lost);
	if (counted && span_is(whose, "enemy")) {
		result->enemy_lost = lost;
		return true;
	}
	if (counted && span_is(whose, "us"))
		return add_loss(position, square, engagement_in(position, &umpire->set, square).first, lost,
		                result, error);
	if (!counted || !unit_parse(whose, &id))
		return fail_usage(error,
		                  "'%.*s' is not a loss; give ours then his, as in 1 3, or 1/2=1 enemy=3",
		                  SPAN_ARG(word));
	const Unit *unit = position_need_unit(position, id, error);
	return unit && add_loss(position, square, unit, lost, result, error);
}

bool fight_record(Umpire *umpire, Square square, Span words, Error *error)
{
	int enemy = troops_count(force_at(umpire->position, square)->troops);
	Result result = {0};
	for (Span word; (word = span_take_word(&words)).length;)
		if (!read_word(umpire, square, word, &result, error))
			return false;
	if (!result.outcome)
		return fail_usage(error, "say how the fight went: won, held, lost or escaped");
	if (result.enemy_lost > enemy)
		return fail(error, "the enemy in %s cannot lose %d: he has %d", square_label(square).text,
		            result.enemy_lost, enemy);

	Square enemy_came_from = attacked_from(umpire->position, square);
	Record record = new_record(KIND_FIGHT, square, NO_UNIT);
	record.fight = (FightRecord){
		.enemy_lost = result.enemy_lost,
		.enemy = result.enemy_lost == enemy  ? DESTROYED
	             : result.outcome == WON     ? BROKE
	             : result.outcome == ESCAPED ? WITHDREW
	                                         : STAYS,
		.withdraws = result.outcome == LOST,
		.recorded = true,
	};
	/* The fight record carries the first unit's losses, and a loss record each other's. */
	record.fight.lost = result.losses[0].lost;
	if (result.loss_count)
		charge_losses(&umpire->set, result.losses[0].unit, &record);
	umpire_record(umpire, &record, NULL);
	for (int i = 1; i < result.loss_count; i++)
		record_loss(umpire, result.losses[i].unit, square, result.losses[i].lost, NO_RULING);
	if (result.outcome == LOST && umpire_moves(umpire->position))
		withdraw_from(umpire, square, enemy_came_from);
	return true;
}
