/* The enemy's pieces: how they appear, join one another, move, are fought and go. */
#include "world/internal.h"

static int slot_of(const Position *position, const Force *force)
{
	return (int)(force - position->forces) + 1;
}

void leave_square(Position *position, const Force *force)
{
	Ground *ground = &position->ground[force->location.square];
	if (ground->force == slot_of(position, force))
		ground->force = 0;
}

Force *piece_of(Position *position, PieceId id)
{
	const Force *piece = position_piece(position, id);
	return piece ? &position->forces[piece - position->forces] : NULL;
}

void remove_piece(Position *position, Force *force)
{
	leave_square(position, force);
	position->force_count--;
	for (; force < forces_end(position); force++) {
		*force = force[1];
		Ground *ground = &position->ground[force->location.square];
		if (ground->force == slot_of(position, force) + 1)
			ground->force--;
	}
}

void remove_force(Position *position, Square square)
{
	if (has_enemy(position, square))
		remove_piece(position, force_in(position, square));
}

static void enemy_leaves(Position *position, Square square, Fate fate)
{
	const Force *force = force_at(position, square);
	if (fate == WITHDREW)
		position->cavalry_got_away += force->troops.cavalry > 0;
	if (fate == BROKE || fate == DESTROYED) {
		position->enemy_routed += troops_count(force->troops);
		trigger_fire(position, ON_BREAKING, square, NO_UNIT);
	}
	remove_force(position, square);
}

static void reinforce(Position *position, Force *force, Troops more)
{
	int before = troops_count(force->troops);
	force->troops = troops_sum(force->troops, more);
	position->arms_met = troops_sum(position->arms_met, more);
	int added = troops_count(force->troops) - before;
	force->arrived = min_int(force->arrived + added, MAX_TROOPS * MAX_TURNS);
	position->enemy_met = min_int(position->enemy_met + added, MAX_TROOPS * MAX_TURNS);
}

void take_ground(Position *position, Square square)
{
	Force *force = force_in(position, square);
	const Ground *ground = &position->ground[square];
	if (force && force->role == GUARD)
		force->holds_crossing = is_across(position, force->location) && ground->is_crossing &&
		                        ground->river.state != BURNT;
}

/*
 * The force that was there first keeps its fight, but with fresh troops it counts its rounds anew.
 * If only the newcomer has a role, it takes that.
 */
static void join(Force *host, const Force *newcomer)
{
	Force sum = host->role || !newcomer->role ? *host : *newcomer;
	sum.troops = troops_sum(host->troops, newcomer->troops);
	sum.arrived = min_int(host->arrived + newcomer->arrived, MAX_TROOPS * MAX_TURNS);
	sum.has_leader = host->has_leader || newcomer->has_leader;
	sum.is_stubborn = host->is_stubborn || newcomer->is_stubborn;
	sum.owes_followup = host->owes_followup && !sum.role;
	sum.fight = host->fight;
	sum.fight.rounds = newcomer->role ? 0 : host->fight.rounds;
	sum.fight.surprise |= newcomer->fight.surprise;
	sum.turn = host->turn;
	sum.counted = host->counted & newcomer->counted;
	*host = sum;
}

/* A piece with troops takes its square, or joins the force there. Returns whichever is left. */
Force *occupy(Position *position, Force *piece)
{
	Square square = piece->location.square;
	if (has_enemy(position, square)) {
		join(force_in(position, square), piece);
		remove_piece(position, piece);
	} else {
		position->ground[square].force = slot_of(position, piece);
	}
	Force *force = force_in(position, square);
	force->turn.is_new = true;
	take_ground(position, square);
	if (is_in_contact(position, force))
		cancel_steps_in(position, square);
	return force;
}

static Force *meet(Position *position, Force *piece, Troops troops)
{
	piece->first = troops;
	reinforce(position, piece, troops);
	position->contacts++;
	return occupy(position, piece);
}

/* Enemy that is rolled in a square, and never moves of its own accord. */
static Force *appear(Position *position, Location location, Troops troops)
{
	Force *force = force_in(position, location.square);
	if (force) {
		reinforce(position, force, troops);
		force->turn.is_new = true;
		position->contacts++;
		cancel_steps_in(position, location.square);
		return force;
	}
	force = &position->forces[position->force_count++];
	*force = (Force){.id = {span_of("force"), ++position->forces_rolled}, .location = location};
	return meet(position, force, troops);
}

static void forget_sighting(Position *position, Square square)
{
	int kept = 0;
	for (int i = 0; i < position->sighting_count; i++)
		if (position->sightings[i].square != square)
			position->sightings[kept++] = position->sightings[i];
	position->sighting_count = kept;
}

void apply_contact(Position *position, const Record *record)
{
	Square square = record->at;
	const ContactRecord *contact = &record->contact;
	Ground *ground = &position->ground[square];
	ground->contact_rolled = true;
	ground->is_mustered = !position->turn && record->ruling == SAFE_GROUND && !record->unit.brigade;
	forget_sighting(position, square);
	if (square == NOWHERE)
		remove_force(position, NOWHERE);
	if (contact->none)
		return;

	bool crossing = ground->is_crossing || (square == NOWHERE && contact->at_crossing);
	bool guards = crossing && contact->ambush != AMBUSH_COLUMN;
	Location location = contact->where.presence ? contact->where : location_in(square);
	bool falls_on_us = location.square != square && !has_enemy(position, location.square);
	Force *force = appear(position, location, contact->troops);
	/* A piece that came to this bank keeps to it, and the guard comes over to join it. */
	if (guards && location.square == square &&
	    (!force->role || is_across(position, force->location))) {
		force->location.bank = other_side(position->home_bank);
		force->holds_crossing = true;
		force->fight.attacks = false;
	}
	force->fight.attacks |= falls_on_us;
	force->range = contact->range;
	force->by_field = contact->by_field;
	force->fight.surprise |= contact->ambush != NO_AMBUSH;
	force->owes_followup |= !force->turn.followed_up && !force->role;
}

void apply_strike(Position *position, const Record *record)
{
	const ContactRecord *strike = &record->contact;
	if (strike->none)
		return;
	bool is_first = !has_enemy(position, strike->where.square);
	Force *force = appear(position, strike->where, strike->troops);
	force->fight.attacks |= is_first;
	force->has_leader = force->fight.surprise = true;
}

void apply_followup(Position *position, const Record *record)
{
	const FollowupRecord *followup = &record->followup;
	Force *force = force_in(position, record->at);
	if (!force)
		return;
	reinforce(position, force, followup->troops);
	force->turn.followed_up = true;
	force->turn.reinforced |= troops_count(followup->troops) > 0;
	force->owes_followup = followup->again;
	if (followup->flank)
		force->fight.flank = followup->flank;
	if (followup->withdraws)
		enemy_leaves(position, record->at, WITHDREW);
}

/* In ground that we have only just scouted, enemy who appears was there before us. */
static bool finds_us_there(const Position *position, Square square)
{
	const Ground *ground = &position->ground[square];
	return !ground->force && ground->units_here && ground->rolled_turn != position->turn;
}

Force *add_marker(Position *position, PieceId id)
{
	int kind = scenario_find(&position->scenario, KIND_MARKER, id.kind);
	Force *marker = &position->forces[position->force_count++];
	*marker = (Force){.id = id, .kind = kind, .appeared = position->turn};
	marker->role = position->scenario.markers[kind].role;
	position->events.markers_seen[kind] = max_int(position->events.markers_seen[kind], id.number);
	return marker;
}

static void move_piece(Position *position, Force *piece, Location to)
{
	leave_square(position, piece);
	piece->came_from = piece->location;
	piece->location = to;
	piece->reached_goal |= to.square == piece->goal;
	piece->toward = NO_LOCATION;
	piece->holds_crossing = false;
	piece->turn.has_moved = true;
	piece->fight = (struct Fight){.attacks = position->ground[to.square].units_here > 0};
	if (!is_marker(piece))
		occupy(position, piece);
}

static void meet_marker(Position *position, Force *marker, const Record *record)
{
	const MarkerKind *kind = marker_kind_of(position, marker);
	/* Markers whose strength is rolled on one table draw from one pack. */
	for (int i = 0; i < position->scenario.marker_count; i++)
		if (span_equal(position->scenario.markers[i].strength, kind->strength))
			position->events.strengths_drawn[i] |= card_bit(record->card);
	marker->toward = NO_LOCATION;
	marker->is_stubborn = kind->stubborn;
	marker->has_leader = kind->leader;
	marker->fight.surprise = kind->surprise;
	if (troops_count(record->enemy.troops))
		meet(position, marker, record->enemy.troops);
	else
		remove_piece(position, marker);
}

void count_those_through(Position *position)
{
	for (int i = 0; i < position->scenario.objective_count; i++) {
		for (Force *force = position->forces; force < forces_end(position); force++) {
			if (!is_newly_through(position, i, force))
				continue;
			position->got_through[i] += troops_count(force->troops);
			force->counted |= 1U << i;
		}
	}
}

void apply_enemy(Position *position, const Record *record)
{
	const EnemyRecord *action = &record->enemy;
	Events *events = &position->events;
	if (action->does == APPEARS && troops_count(action->troops)) {
		bool attacks = finds_us_there(position, action->where.square);
		appear(position, action->where, action->troops)->fight.attacks |= attacks;
		return;
	}
	Force *piece = (action->does == APPEARS ? add_marker : piece_of)(position, action->id);
	piece->turn.to_act &= action->does == IS_ORDERED;
	if (action->goal && action->goal != piece->goal) {
		piece->goal = action->goal;
		piece->reached_goal = false;
	}
	if (action->threatens) {
		piece->turn.new_threat = true;
		piece->threatens = action->threatens;
	}
	switch (action->does) {
	case APPEARS:
		piece->location = action->where;
		piece->arrives = action->ready;
		piece->fight.attacks = finds_us_there(position, action->where.square);
		break;
	case SETS_OUT:
		piece->toward = action->toward;
		piece->ready = action->ready;
		break;
	case MOVES:
		move_piece(position, piece, action->to);
		break;
	case SEES_US:
		piece->saw = action->saw;
		piece->saw_road = action->saw_road;
		piece->toward = NO_LOCATION;
		break;
	case REPORTS:
		events->reports[events->report_count++ % MAX_REPORTS] =
			(Report){piece->saw, piece->saw_road};
		remove_piece(position, piece);
		trigger_fire(position, ON_REPORTS, NOWHERE, NO_UNIT);
		break;
	case MEETS:
		meet_marker(position, piece, record);
		break;
	case IS_ORDERED:
		if (action->holds || (action->to.square && !location_equal(action->to, piece->ordered_to)))
			piece->toward = NO_LOCATION;
		piece->ordered_to = action->to;
		piece->holds = action->holds;
		piece->goal = action->holds ? piece->goal : action->to.square;
		break;
	case DRIVEN_OFF:
	case LEAVES:
		count_those_through(position);
		remove_piece(position, piece);
		break;
	default:
		break;
	}
}

void begin_enemy_turn(Position *position)
{
	for (Force *force = position->forces; force < forces_end(position); force++) {
		Square square = force->location.square;
		if (position->is_catching_up &&
		    is_fixed(position, max_int(force->seen, heard_from(position, square))))
			continue;
		bool is_fighting = !is_marker(force) && is_engaged(position, force);
		if (force->arrives == position->turn)
			force->fight.attacks = position->ground[square].units_here > 0;
		force->turn = (struct ThisTurn){.to_act = force->role && !is_dust(position, force) &&
		                                          !is_fighting && !position->picture};
	}
}

/* ---- Tactics, rounds, losses, and the bridge fire ---- */

/* A brigade's tactic is for one round, and is spent on the first that it fights. */
static void spend_ordered_tactics(Position *position, Force *force)
{
	for (int i = 0; i < position->brigade_count && !force->fight.ordered; i++)
		if (position->ground[force->location.square].of_brigade[i])
			position->brigades[i].tactic = NO_TACTIC;
	force->fight.ordered = NO_TACTIC;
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
	Force *force = force_in(position, record->at);
	if (record->at == NOWHERE)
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
		Unit *unit = unit_of(position, record->unit);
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
		Stance standing = brigade_of(position, record->unit)->stance;
		force->fight.stance = standing ? standing : ENGAGE;
	}
	force->fight.rounds++;
	force->fight.drew_blood = fight->lost > 0;
	force->fight.surprise = false;
	force->fight.screen = fight->stance == BYPASS ? record->unit : NO_UNIT;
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
		brigade_of(position, record->unit)->fought_turn = position->turn;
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
