/* Sentences about a fight: the tactics, what came of them and why, and how the enemy stands. */
#include "rules/rules.h"
#include "story/sentence_parts.h"
#include "world/world.h"

static const Force *force_here(const Teller *teller)
{
	return force_at(teller->position, teller->record->at);
}

static void tell_combat(Teller *teller, const TacticsRecord *tactics)
{
	fill_number(teller, SLOT_COUNT, tactics->combat);
	buffer_add(slot(teller, SLOT_WHAT), tactics->label);
	if (tactics->combat)
		say(teller, tactics->label.length ? "combat-labelled" : "combat");
	else if (tactics->label.length)
		say(teller, "label");
}

void tell_tactics(Teller *teller)
{
	const Record *record = teller->record;
	const TacticsRecord *tactics = &record->tactics;
	if (tactics->side == ENEMY_SIDE)
		buffer_add(slot(teller, SLOT_ARMY), teller->umpire->set.enemy_side);
	fill(teller, SLOT_ROLE, side_words.word[tactics->side]);
	name_tactic(tactics->tactic, slot(teller, SLOT_TACTIC));
	if (!tactics->table)
		name_capitalise(&teller->slots[SLOT_TACTIC], 0);
	buffer_printf(slot(teller, SLOT_TABLE), "%d", tactics->table);
	buffer_printf(slot(teller, SLOT_MODIFIER), tactics->modifier.value ? "%+d" : "%d",
	              tactics->modifier.value);

	if (tactics->side == OUR_SIDE || teller->umpire->overrides.side)
		tell_combat(teller, tactics);
	if (record->ruling == ORDER_NOT_LEGAL)
		say(teller, "tactic-not-legal");
	if (record->at)
		say(teller, "tactic-for");
	else if (teller->umpire->overrides.both || teller->umpire->overrides.side ||
	         teller_in(teller, MODE_WALK))
		say(teller, "tactic-for-side");
	say_row(teller);
	if (tactics->ordered)
		say(teller, "tactic-ordered");
	else
		say(teller, tactics->reconstructed ? "tactic-reconstructed" : "tactic-table");
	if (tactics->modifier.given || tactics->no_combat)
		say(teller, tactics->no_combat ? "no-combat" : "modifier");
}

static void tell_fitness(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	if (fight->spent)
		say(teller, "spent");
	else if (teller->unit && fight->lost >= teller->unit->strength)
		say(teller, "removed");
}

static void tell_losses(Teller *teller, bool names_unit)
{
	const FightRecord *fight = &teller->record->fight;
	bool together = fight->lost && fight->enemy_lost && !names_unit;
	name_troops(teller->scenario, troops_lost(force_here(teller)->troops, fight->enemy_lost),
	            slot(teller, SLOT_TROOPS));
	if (fight->lost) {
		name_strength(teller->scenario, teller->unit, fight->lost, slot(teller, SLOT_LOST));
		say(teller, names_unit ? "unit-loses" : together ? "both-lose" : "we-lose");
	}
	tell_fitness(teller);
	if (fight->enemy_lost && !together)
		say(teller, "he-loses");
	if (fight->enemy != STAYS)
		say_about(teller, "enemy", fate_words.word[fight->enemy]);
}

void tell_loss(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	if (fight->stance == BYPASS)
		say(teller, fight->lost ? "passes-under-fire" : "passes");
	if (teller->record->ruling == PLUNDERED)
		say(teller, "plundered");
	tell_losses(teller, true);
}

/* "(Die 7, odds +1, river -2: 6.)" */
static void tell_reckoning(Teller *teller)
{
	const Record *record = teller->record;
	const Throws *dice = record->dice;
	if (record->roll.given) {
		fill_number(teller, SLOT_FACE, record->roll.value);
		fill_number(teller, SLOT_TOTAL, record->fight.total.value);
		name_modifiers(teller->scenario, &record->fight.modifiers, slot(teller, SLOT_MODIFIER));
		say(teller, teller->slots[SLOT_MODIFIER].length ? "die-modified" : "die");
	} else if (dice && dice->count > 1) {
		for (int i = 0; i < dice->count - 1; i++)
			buffer_printf(&teller->slots[SLOT_OURS], "%s%d", i ? " " : "",
			              (int)dice->throws[i].face);
		fill_number(teller, SLOT_THEIRS, (int)dice->throws[dice->count - 1].face);
		say(teller, "dice-of-bombardment");
	}
}

static void tell_prospect(Teller *teller)
{
	const Settings *set = &teller->umpire->set;
	const Force *force = force_here(teller);
	int retires_after = rounds_to_retire(set, force);
	fill_number(teller, SLOT_COUNT, losses_to_break(set, force) - teller->record->fight.enemy_lost);
	name_count(retires_after - force->fight.rounds - 1, "round", "rounds",
	           slot(teller, SLOT_TURNS));
	say(teller, retires_after ? "enemy-stands" : "enemy-stands-for-good");
}

static void tell_action(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	const Force *force = force_here(teller);
	Engagement engagement =
		engagement_in(teller->position, &teller->umpire->set, teller->record->at);
	if (force->turn.rounds && fight->stance == STORM) {
		say(teller, "storm-again");
		return;
	}
	if (engagement.chosen != fight->stance && engagement.surprised && !fight->withdraws)
		say(teller, "no-time-for-stance");
	else if (engagement.chosen == OUTFLANK && !engagement.can_take[OUTFLANK] && !fight->withdraws)
		say(teller, "too-few-to-outflank");
	if (fight->flanking || fight->stance == BOMBARD) {
		say(teller, fight->flanking   ? "flanking"
		            : engagement.guns ? "bombard"
		                              : "bombard-without-guns");
		return;
	}
	if (fight->stance == STORM && !force->turn.ordered)
		say(teller, "storm");
	if (fight->stance == BYPASS && !force->fight.screen.brigade && !force->turn.ordered)
		say(teller, "bypass");
	say(teller, engagement.across_river ? "fight-across" : "fight");
	/* The tactic that is rolled under a storm may be to stand fast, which would read as nonsense.
	 */
	if (fight->stance == STORM && !fight->withdraws)
		say(teller, "we-storm");
	else
		say_about(teller, "we", tactic_words.word[force->turn.tactic[OUR_SIDE]]);
	say_mark(teller, ',');
	say_about(teller, "they", tactic_words.word[force->turn.tactic[ENEMY_SIDE]]);
}

void tell_fight(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	if (fight->recorded)
		say(teller, "fight-recorded");
	else
		tell_action(teller);
	if (fight->no_combat)
		say(teller, "no-blows");
	say_row(teller);
	tell_reckoning(teller);
	tell_losses(teller, fight->recorded);
	if (fight->withdraws)
		say(teller, "we-fall-back");
	else if (!fight->recorded && !fight->enemy && !fight->again)
		tell_prospect(teller);
}
