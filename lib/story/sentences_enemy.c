/* Sentences about the enemy: as he is first met, as he moves, and as he is fought. */
#include "story/internal.h"

static const Force *force_here(const Prose *prose)
{
	return prose->position ? force_at(prose->position, prose->record->at) : &no_force;
}

static void fill_target(Prose *prose, const ContactRecord *contact)
{
	fill_name(prose, SLOT_AGAINST, contact->against);
	fill(prose, SLOT_WHERE, location_label(contact->where).text);
	name_troops(prose->scenario, contact->troops, slot(prose, SLOT_TROOPS));
}

static void tell_no_enemy(Prose *prose, const Record *record)
{
	if (record->at && has_enemy(prose->position, record->at)) {
		say(prose, "no-more-enemy");
	} else if (record->contact.at_crossing) {
		say(prose, record->at ? "unguarded" : "unguarded-by-hand");
	} else {
		if (record->at)
			say(prose, prose->unit ? "scouted" : "scouted-unseen");
		say_row(prose);
	}
}

static void advise_placing(Prose *prose, const ContactRecord *contact)
{
	Troops ahead = contact->troops;
	ahead.infantry -= contact->by_field;
	if (troops_count(ahead))
		name_troops(prose->scenario, ahead, slot(prose, SLOT_TROOPS));
	if (contact->ambush == AMBUSH_COLUMN)
		say_instruction(prose, "place-column");
	else if (contact->at_crossing)
		say_instruction(prose, contact->range.value ? "place-guards" : "place-guards-close");
	else if (contact->range.given)
		say_instruction(prose, contact->range.value ? "place" : "place-point-blank");
	else
		say_instruction(prose, "place-anywhere");
	if (contact->by_field && troops_count(ahead)) {
		name_so_many(prose->scenario, NOUN_ENEMY_INFANTRY, contact->by_field,
		             slot(prose, SLOT_TROOPS));
		say_instruction(prose, "place-by-field");
	}
	say_next(prose, "next-followup");
}

void tell_contact(Prose *prose, const Record *record)
{
	const ContactRecord *contact = &record->contact;
	bool from_behind = contact->ambush == AMBUSH_COLUMN;
	if (contact->none) {
		tell_no_enemy(prose, record);
		return;
	}
	fill_target(prose, contact);
	buffer_printf(slot(prose, SLOT_RANGE), "%d\"", contact->range.value);
	fill_number(prose, SLOT_COUNT, contact->by_field);

	if (record->at)
		say(prose, !prose->unit ? "contact-unseen" : from_behind ? "contact-behind" : "contact");
	say_row(prose);
	if (contact->by_field)
		say(prose, "by-field");
	if (contact->against.brigade)
		say(prose, record->ruling == NO_NEXT_UNIT ? "no-next-unit" : "against");
	if (prose->advises) {
		advise_placing(prose, contact);
		return;
	}
	if (contact->at_crossing && !from_behind)
		say(prose, "guards");
	if (contact->range.given)
		say(prose, contact->range.value ? "range" : "point-blank");
}

void tell_strike(Prose *prose, const Record *record)
{
	const ContactRecord *strike = &record->contact;
	fill_target(prose, strike);
	say_row(prose);
	if (!strike->none)
		say(prose, "strike");
	else if (record->ruling == NO_TARGET)
		say(prose, "no-target");
}

void tell_followup(Prose *prose, const Record *record)
{
	const FollowupRecord *followup = &record->followup;
	Troops added = followup->troops;
	name_troops(prose->scenario, added, slot(prose, SLOT_TROOPS));
	name_troops(prose->scenario, troops_sum(force_here(prose)->troops, added),
	            slot(prose, SLOT_FORCE));
	fill(prose, SLOT_SIDE, hand_words.word[followup->flank]);

	if (!prose->advises)
		say(prose, "followup");
	say_row(prose);
	if (followup->flank)
		say(prose, "flank");
	if (followup->withdraws)
		say_instruction(prose, "remove");
	else if (troops_count(added))
		say_instruction(prose, "add");
	if (record->at)
		say(prose, followup->withdraws   ? "force-gone"
		           : troops_count(added) ? "force-now"
		                                 : "force-same");
	if (followup->again && !followup->withdraws)
		say_aside(prose, prose->advises ? INSTRUCTION : NARRATIVE,
		          prose->advises ? "next-again" : "again");
}

static void name_landmark(const Position *position, Square square, Buffer *out)
{
	const Board *board = &position->scenario.board;
	Goal goal = {.kind = GOAL_SQUARE, .square = square};
	if (board_site(board, square) == FORD_SITE)
		goal = (Goal){.kind = square_row(square) == board->north_ford_row ? GOAL_NORTH_FORD
		                                                                  : GOAL_SOUTH_FORD};
	if (board_site(board, square) == BRIDGE_SITE &&
	    (square == position->bridge || !position->ground[square].known))
		goal = (Goal){.kind = GOAL_BRIDGE};
	for (int i = 0; i < position->scenario.place_count; i++)
		if (position->events.found_turn[i] >= 0 && area_count(&position->events.places[i]) == 1 &&
		    area_has(&position->events.places[i], square))
			goal = (Goal){.kind = GOAL_PLACE, .place = position->scenario.places[i].name};
	name_goal(position, goal, out);
}

static void tell_appearance(Prose *prose, const EnemyRecord *action)
{
	int kind = scenario_find(prose->scenario, KIND_MARKER, action->id.kind);
	Role role = kind < 0 ? NO_ROLE : prose->scenario->markers[kind].role;
	if (troops_count(action->troops))
		say(prose, "enemy-appears");
	else if (action->ready)
		say(prose, role == GUARD ? "marker-dust" : "marker-coming");
	else
		say_about(prose, role_words.word[role], "appears");
	say_instruction(prose, troops_count(action->troops) ? "place-in-square" : "place-marker");
}

static void tell_step_taken(Prose *prose, const EnemyRecord *action, const Force *piece)
{
	if (!piece->role)
		say(prose, "enemy-moves");
	else if (piece->saw)
		say(prose, "patrol-rides-home");
	else
		say_about(prose, role_words.word[piece->role], "moves");
	say_instruction(prose, action->from.square ? "move-marker" : "place-marker");
}

static void tell_meeting(Prose *prose, const EnemyRecord *action, const Force *piece)
{
	Troops there = force_at(prose->position, piece->location.square)->troops;
	say(prose, piece->fight.attacks ? "marker-attacks" : "marker-met");
	say_row(prose);
	say(prose, troops_count(action->troops) ? "marker-strength" : "marker-was-nobody");
	if (!troops_count(action->troops))
		return;
	name_troops(prose->scenario, troops_sum(there, action->troops), slot(prose, SLOT_FORCE));
	if (has_enemy(prose->position, piece->location.square))
		say(prose, "force-now");
	say_instruction(prose, "replace-marker");
}

static void tell_enemy_turn(Prose *prose, const EnemyRecord *action, const Force *piece)
{
	const Position *position = prose->position;
	if (piece->arrives && piece->arrives == position->turn && piece->turn.to_act &&
	    !position->fog && action->does != MEETS)
		say(prose, "marker-arrives");
	if (action->does == APPEARS)
		tell_appearance(prose, action);
	else if (action->does == SETS_OUT)
		say(prose, piece->role == GUARD ? "guard-sets-out" : "marker-sets-out");
	else if (action->does == MOVES)
		tell_step_taken(prose, action, piece);
	else if (action->does == SEES_US)
		say(prose, "patrol-sees-us");
	else if (action->does == REPORTS)
		say(prose, action->saw_road ? "patrol-reports-road" : "patrol-reports");
	else if (action->does == MEETS)
		tell_meeting(prose, action, piece);
	else if (action->does != WAITS)
		say(prose, action->does == DRIVEN_OFF ? "patrol-driven-off" : "marker-leaves");
	else if (!prose->sentence.length)
		say(prose, piece->toward.square ? "marker-on-its-way" : "marker-waits");
	if (action->does == REPORTS || action->does >= DRIVEN_OFF)
		say_instruction(prose, "remove-marker");
	if (action->threatens && !position->fog) {
		fill_brigade(prose, action->threatens);
		say(prose, "marker-threatens");
	}
}

/* A piece that stays in sight where it was is no news. */
static void tell_sighting(Prose *prose, const EnemyRecord *sighting, const Force *known)
{
	bool has_moved = !location_equal(known->location, sighting->where);
	if (sighting->does == IS_LOST ||
	    (!has_moved && is_dust(prose->position, known) == (sighting->ready > 0)))
		return;
	Compass heading = link_heading(known->location, sighting->where);
	fill_heading(prose, heading);
	fill(prose, SLOT_TO, location_label(sighting->where).text);
	say(prose, sighting->ready ? "dust-seen" : heading ? "piece-seen-moving" : "piece-seen");
	say_instruction(prose, known->location.square ? "move-marker" : "place-marker");
}

void tell_enemy(Prose *prose, const Record *record)
{
	const Position *position = prose->position;
	const EnemyRecord *action = &record->enemy;
	const Force *piece = action->does == APPEARS ? &no_force : position_piece(position, action->id);
	piece = piece ? piece : &no_force;
	Location where = action->does == MOVES ? action->to : action->where;
	Square next = action->toward.square ? action->toward.square : piece->toward.square;
	bool has_to = action->does == MOVES || action->does == IS_ORDERED;
	Square goal = action->goal ? action->goal : piece->goal;
	fill_piece(prose, action->id);
	name_troops(prose->scenario, action->troops, slot(prose, SLOT_TROOPS));
	name_landmark(position, goal ? goal : where.square, slot(prose, SLOT_GOAL));
	fill(prose, SLOT_WHERE, location_label(where).text);
	fill(prose, SLOT_FROM, location_label(piece->location).text);
	fill(prose, SLOT_TO, has_to ? location_label(action->to).text : square_label(next).text);
	fill(prose, SLOT_AT, square_label(action->saw).text);
	fill_heading(prose,
	             link_heading(piece->location, action->to.square ? action->to : action->toward));
	fill_clock(prose, SLOT_CLOCK, action->ready);

	if (action->does == IS_ORDERED)
		say(prose, action->holds       ? "piece-ordered-hold"
		           : action->to.square ? "piece-ordered"
		                               : "piece-ordered-free");
	else if (action->does >= IS_SEEN)
		tell_sighting(prose, action, piece);
	else if (!action->recorded && !(position->picture && action->does == LEAVES))
		tell_enemy_turn(prose, action, piece);
	else /* The player has done it himself, and needs no telling what to move. */
		say(prose, action->does == MOVES    ? "enemy-placed"
		           : action->does == LEAVES ? "enemy-taken-off"
		                                    : "enemy-added");
}

void tell_tactics(Prose *prose, const Record *record)
{
	const TacticsRecord *tactics = &record->tactics;
	const Overrides *overrides = &prose->umpire->overrides;
	fill_number(prose, SLOT_COUNT, tactics->combat);
	buffer_add(slot(prose, SLOT_WHAT), tactics->label);
	if (tactics->side == ENEMY_SIDE)
		buffer_add(slot(prose, SLOT_ARMY), prose->umpire->set.enemy_side);
	fill(prose, SLOT_ROLE, side_words.word[tactics->side]);
	name_tactic(tactics->tactic, slot(prose, SLOT_TACTIC));
	if (!tactics->table)
		name_capitalise(&prose->slots[SLOT_TACTIC], 0);
	fill_number(prose, SLOT_TABLE, tactics->table);
	buffer_printf(slot(prose, SLOT_MODIFIER), tactics->modifier.value ? "%+d" : "%d",
	              tactics->modifier.value);

	if ((tactics->side == OUR_SIDE || overrides->side) &&
	    (tactics->combat || tactics->label.length))
		say(prose, !tactics->combat        ? "label"
		           : tactics->label.length ? "combat-labelled"
		                                   : "combat");
	if (record->ruling == ORDER_NOT_LEGAL)
		say(prose, "tactic-not-legal");
	if (record->at)
		say(prose, "tactic-for");
	else if (overrides->both || overrides->side || (prose->position && !is_game(prose->position)))
		say(prose, "tactic-for-side");
	say_row(prose);
	if (tactics->ordered)
		say(prose, "tactic-ordered");
	else
		say_aside(prose, RECKONING,
		          tactics->reconstructed ? "tactic-reconstructed" : "tactic-table");
	if (tactics->modifier.given || tactics->no_combat)
		say(prose, tactics->no_combat ? "no-combat" : "modifier");
}

static void tell_losses(Prose *prose, bool names_unit)
{
	const FightRecord *fight = &prose->record->fight;
	bool together = fight->lost && fight->enemy_lost && !names_unit;
	name_troops(prose->scenario, troops_lost(force_here(prose)->troops, fight->enemy_lost),
	            slot(prose, SLOT_TROOPS));
	if (fight->lost) {
		name_strength(prose->scenario, prose->unit, fight->lost, slot(prose, SLOT_LOST));
		say(prose, names_unit ? "unit-loses" : together ? "both-lose" : "we-lose");
	}
	if (fight->spent || (prose->unit && fight->lost >= prose->unit->strength))
		say(prose, fight->spent ? "spent" : "removed");
	if (fight->enemy_lost && !together)
		say(prose, "he-loses");
	if (fight->enemy != STAYS)
		say_about(prose, "enemy", fate_words.word[fight->enemy]);
}

void tell_loss(Prose *prose, const Record *record)
{
	const FightRecord *fight = &record->fight;
	if (fight->stance == BYPASS)
		say(prose, fight->lost ? "passes-under-fire" : "passes");
	if (record->ruling == PLUNDERED)
		say(prose, "plundered");
	tell_losses(prose, true);
}

/* "(Die 7, odds +1, river -2: 6.)" */
static void tell_reckoning(Prose *prose, const Record *record)
{
	const Throws *dice = record->dice;
	if (record->roll.given) {
		fill_number(prose, SLOT_FACE, record->roll.value);
		fill_number(prose, SLOT_TOTAL, record->fight.total.value);
		name_modifiers(prose->scenario, &record->fight.modifiers, slot(prose, SLOT_MODIFIER));
		say(prose, prose->slots[SLOT_MODIFIER].length ? "die-modified" : "die");
	} else if (dice && dice->count > 1) {
		for (int i = 0; i < dice->count - 1; i++)
			buffer_printf(&prose->slots[SLOT_OURS], "%s%d", i ? " " : "",
			              (int)dice->throws[i].face);
		fill_number(prose, SLOT_THEIRS, (int)dice->throws[dice->count - 1].face);
		say(prose, "dice-of-bombardment");
	}
}

void say_prospect(Prose *prose, const Force *force, int lost, int rounds)
{
	int retires_after = rounds_to_retire(&prose->umpire->set, force);
	fill_number(prose, SLOT_COUNT, losses_to_break(&prose->umpire->set, force) - lost);
	name_count(retires_after - rounds, "round", "rounds", slot(prose, SLOT_TURNS));
	say_aside(prose, RECKONING, retires_after ? "enemy-stands" : "enemy-stands-for-good");
}

static void tell_action(Prose *prose, const Record *record)
{
	const FightRecord *fight = &record->fight;
	const Force *force = force_here(prose);
	Engagement engagement = engagement_in(prose->position, &prose->umpire->set, record->at);
	if (force->turn.rounds && fight->stance == STORM) {
		say(prose, "storm-again");
		return;
	}
	if (engagement.chosen != fight->stance && engagement.surprised && !fight->withdraws)
		say(prose, "no-time-for-stance");
	else if (engagement.chosen == OUTFLANK && !engagement.can_take[OUTFLANK] && !fight->withdraws)
		say(prose, "too-few-to-outflank");
	if (fight->flanking || fight->stance == BOMBARD) {
		say(prose, fight->flanking   ? "flanking"
		           : engagement.guns ? "bombard"
		                             : "bombard-without-guns");
		return;
	}
	if (fight->stance == STORM && !force->turn.ordered)
		say(prose, "storm");
	if (fight->stance == BYPASS && !force->fight.screen.brigade && !force->turn.ordered)
		say(prose, "bypass");
	if (prose->position->as_printed) {
		name_add(fight->column, slot(prose, SLOT_WHAT));
		say(prose, fight->column.length ? "fight-at-odds" : "fight-plain");
		return;
	}
	say(prose, engagement.across_river ? "fight-across" : "fight");
	/* The tactic rolled under a storm may be to stand fast, which would read as nonsense. */
	if (fight->stance == STORM && !fight->withdraws)
		say(prose, "we-storm");
	else
		say_about(prose, "we", tactic_words.word[force->turn.tactic[OUR_SIDE]]);
	say_mark(prose, ',');
	say_about(prose, "they", tactic_words.word[force->turn.tactic[ENEMY_SIDE]]);
}

void tell_fight(Prose *prose, const Record *record)
{
	const FightRecord *fight = &record->fight;
	if (fight->recorded)
		say(prose, "fight-recorded");
	else
		tell_action(prose, record);
	if (fight->no_combat)
		say(prose, "no-blows");
	say_row(prose);
	tell_reckoning(prose, record);
	tell_losses(prose, fight->recorded);
	if (fight->withdraws)
		say(prose, "we-fall-back");
	else if (!fight->recorded && !fight->enemy && !fight->again && !prose->position->as_printed)
		say_prospect(prose, force_here(prose), fight->enemy_lost,
		             force_here(prose)->fight.rounds + 1);
}
