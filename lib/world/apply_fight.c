/* Tactics, rounds, losses, and the bridge fire. */
#include "world/internal.h"

/* A brigade's tactic is for one round, and is spent on the first that it fights. */
static void spend_ordered_tactics(Position *position, Force *force)
{
	if (force->fight.ordered) {
		force->fight.ordered = NO_TACTIC;
		return;
	}
	for (Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++)
		for (int i = 0; brigade->tactic && i < brigade->unit_count; i++)
			if (brigade_unit(brigade, i)->location.square == force->location.square)
				brigade->tactic = NO_TACTIC;
}

static void note_look_up(Position *position, const TacticsRecord *tactics)
{
	position->unanswered[OUR_SIDE] = position->unanswered[ENEMY_SIDE] = NO_TACTIC;
	if (!tactics->modifier.given && !tactics->no_combat)
		position->unanswered[tactics->side] = tactics->tactic;
	if (tactics->combat)
		position->combats = tactics->combat;
}

void apply_tactics(Position *position, const Record *record)
{
	const TacticsRecord *tactics = &record->tactics;
	Square square = record->at;
	Force *force = force_in(position, square);
	if (square == NOWHERE)
		note_look_up(position, tactics);
	if (!force)
		return;
	position->fights_begun = true;
	force->turn.tactic[tactics->side] = tactics->tactic;
	if (tactics->side == OUR_SIDE) {
		force->fight.met_orders = tactics->ordered;
		spend_ordered_tactics(position, force);
	}
}

static void take_losses(Position *position, const Record *record)
{
	const FightRecord *fight = &record->fight;
	Force *force = record->at ? force_in(position, record->at) : NULL;
	if (record->unit.brigade)
		take_loss(position, record->unit, fight->lost, fight->spent);
	if (!force)
		return;
	Troops lost = troops_lost(force->troops, fight->enemy_lost);
	force->fight.cost += fight->lost;
	if (record->kind == KIND_FIGHT && record->unit.brigade) {
		Unit *unit = &position->brigades[record->unit.brigade - 1].units[record->unit.number - 1];
		bool is_routed = fight->enemy == BROKE || fight->enemy == DESTROYED;
		unit->beaten += troops_count(is_routed ? force->troops : lost);
		unit->has_won |= fight->enemy != STAYS;
	}
	position->enemy_lost += troops_count(lost);
	force->troops.infantry -= lost.infantry;
	force->troops.cavalry -= lost.cavalry;
	force->troops.guns -= lost.guns;
	if (fight->enemy != STAYS || !troops_count(force->troops))
		enemy_leaves(position, record->at, fight->enemy ? fight->enemy : DESTROYED);
}

static void count_round(Position *position, Force *force, const Record *record)
{
	const FightRecord *fight = &record->fight;
	if (!force->turn.rounds)
		force->fight.earlier_cost = force->fight.cost;
	if (fight->recorded || position->as_printed)
		spend_ordered_tactics(position, force);
	/* The stance that a fight begins with is kept, whoever comes up to lead it. */
	if (fight->stance && !force->fight.stance && record->unit.brigade) {
		Stance standing = position->brigades[record->unit.brigade - 1].stance;
		force->fight.stance = standing ? standing : ENGAGE;
	}
	force->fight.rounds++;
	force->fight.drew_blood = fight->lost > 0;
	force->fight.surprise = false;
	force->fight.screen = fight->stance == BYPASS ? record->unit : (UnitId){0};
	if (fight->flanking)
		force->fight.outflanked_turn = position->turn;
	force->turn.rounds++;
	position->fights_begun = true;
	force->turn.fought = !fight->again;
	if (!fight->again)
		force->turn.tactic[OUR_SIDE] = force->turn.tactic[ENEMY_SIDE] = NO_TACTIC;
}

void apply_fight(Position *position, const Record *record)
{
	Force *force = force_in(position, record->at);
	if (record->fight.withdraws && position->ground[record->at].river.state == BURNING)
		position->fire_order = LEAVE_FIRE;
	if (record->fight.stance == BYPASS && record->unit.brigade)
		send_to_rear(position, record->unit);
	if (record->unit.brigade)
		position->brigades[record->unit.brigade - 1].fought_turn = position->turn;
	if (force)
		count_round(position, force, record);
	take_losses(position, record);
}

void apply_loss(Position *position, const Record *record)
{
	position->has_new_losses = true;
	if (record->fight.enemy_lost && has_enemy(position, record->at))
		force_in(position, record->at)->turn.hurt = true;
	take_losses(position, record);
}

void apply_fire(Position *position, const Record *record)
{
	const Force *force = force_at(position, record->at);
	if (position->bridge != record->at)
		return;
	position->ground[record->at].river.state = record->fire;
	note_new_going(position, record->at);
	if (record->fire == BURNT && force->holds_crossing && !force->role)
		remove_force(position, record->at);
	take_ground(position, record->at);
}
