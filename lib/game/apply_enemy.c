/* The enemy: one force to a square, which newcomers join. */
#include "game/apply_parts.h"
#include "text/number.h"

void remove_force(Position *position, Square square)
{
	int kept = 0;
	for (int i = 0; i < position->force_count; i++)
		if (position->force_squares[i] != square)
			position->force_squares[kept++] = position->force_squares[i];
	position->force_count = kept;
	position->ground[square].force = (Force){0};
}

static void get_away(Position *position, Square square)
{
	position->cavalry_got_away += position->ground[square].force.troops.cavalry > 0;
	remove_force(position, square);
}

static void reinforce(Force *force, Troops more)
{
	Troops *troops = &force->troops;
	force->arrived -= troops_count(*troops);
	troops->infantry = min_int(troops->infantry + more.infantry, MAX_TROOPS);
	troops->cavalry = min_int(troops->cavalry + more.cavalry, MAX_TROOPS);
	troops->guns = min_int(troops->guns + more.guns, MAX_TROOPS);
	force->arrived = min_int(force->arrived + troops_count(*troops), MAX_TROOPS * MAX_TURNS);
}

static Force *appear(Position *position, Place place, Troops troops)
{
	Force *force = &position->ground[place.square].force;
	if (!has_enemy(position, place.square)) {
		position->force_squares[position->force_count++] = place.square;
		*force = (Force){.first = troops, .place = place};
	}
	reinforce(force, troops);
	force->is_new = true;
	position->contacts++;
	cancel_steps_in(position, place.square);
	return force;
}

static void forget_sighting(Position *position, Square square)
{
	int kept = 0;
	for (int i = 0; i < position->sighting_count; i++)
		if (position->sightings[i].square != square)
			position->sightings[kept++] = position->sightings[i];
	position->sighting_count = kept;
}

void apply_contact(Position *position, const Record *record, Square square)
{
	const ContactRecord *contact = &record->contact;
	Ground *ground = &position->ground[square];
	ground->contact_rolled = true;
	forget_sighting(position, square);
	if (square == NOWHERE)
		remove_force(position, NOWHERE);
	if (contact->none)
		return;

	bool crossing = ground->is_crossing || (square == NOWHERE && contact->at_crossing);
	bool guards = crossing && contact->ambush != AMBUSH_COLUMN;
	Place place = contact->where.bank ? contact->where : (Place){square, NEAR_BANK};
	Force *force = appear(position, place, contact->troops);
	if (guards && place.square == square) {
		force->place.bank = FAR_BANK;
		force->holds_crossing = true;
	}
	force->range = contact->range;
	force->by_field = contact->by_field;
	force->surprise |= contact->ambush != NO_AMBUSH;
	force->owes_followup |= !force->followed_up;
}

void apply_strike(Position *position, const ContactRecord *strike)
{
	if (strike->none)
		return;
	Force *force = appear(position, strike->where, strike->troops);
	force->has_leader = force->surprise = true;
}

void apply_followup(Position *position, const FollowupRecord *followup, Square square)
{
	Force *force = &position->ground[square].force;
	if (!has_enemy(position, square))
		return;
	reinforce(force, followup->troops);
	force->followed_up = true;
	force->owes_followup = followup->again;
	if (followup->flank)
		force->flank = followup->flank;
	if (followup->withdraws)
		get_away(position, square);
}

static void spend_ordered_tactics(Position *position, Square square)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->place.square == square)
			position->brigades[unit->id.brigade - 1].tactic = NO_TACTIC;
}

void apply_tactics(Position *position, const TacticsRecord *tactics, Square square)
{
	Force *force = &position->ground[square].force;
	if (!has_enemy(position, square))
		return;
	force->tactic[tactics->side] = tactics->tactic;
	if (tactics->side == ATTACKER) {
		force->met_orders = tactics->ordered;
		spend_ordered_tactics(position, square);
	}
}

void apply_fight(Position *position, const Record *record)
{
	const FightRecord *fight = &record->fight;
	Ground *ground = &position->ground[record->at];
	Force *force = &ground->force;
	Troops *troops = &force->troops;
	if (fight->recorded)
		spend_ordered_tactics(position, record->at);
	apply_loss(position, record);
	position->fire_abandoned |= fight->withdraws && ground->river.state == BURNING;

	Troops lost = troops_lost(*troops, fight->enemy_lost);
	position->enemy_lost += troops_count(lost);
	troops->infantry -= lost.infantry;
	troops->cavalry -= lost.cavalry;
	troops->guns -= lost.guns;
	force->rounds++;
	force->fought = true;
	force->drew_blood = fight->lost > 0;
	force->surprise = false;
	force->tactic[ATTACKER] = force->tactic[DEFENDER] = NO_TACTIC;
	if (fight->enemy == WITHDREW)
		get_away(position, record->at);
	else if (fight->enemy != STAYS || !has_enemy(position, record->at))
		remove_force(position, record->at);
}

void apply_fire(Position *position, const Record *record)
{
	Ground *ground = &position->ground[record->at];
	if (position->bridge != record->at)
		return;
	ground->river.state = record->fire;
	position->terrain_version++;
	if (record->fire == BURNT && ground->force.holds_crossing)
		remove_force(position, record->at);
}

void begin_enemy_turn(Position *position)
{
	for (int i = 0; i < position->force_count; i++) {
		Force *force = &position->ground[position->force_squares[i]].force;
		force->is_new = force->followed_up = force->fought = false;
		force->tactic[ATTACKER] = force->tactic[DEFENDER] = NO_TACTIC;
	}
}
