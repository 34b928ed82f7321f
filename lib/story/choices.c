#include "story/choices.h"

#include "play/play.h"
#include "rules/rules.h"
#include "world/world.h"

static void ask_about_fight(Teller *teller, const Decision *decision)
{
	const Umpire *umpire = teller->umpire;
	const Force *force = force_at(umpire->position, decision->square);
	Engagement engagement = engagement_in(umpire->position, &umpire->set, decision->square);
	Modifiers modifiers = fight_modifiers(umpire, decision->square);
	int retires_after = rounds_to_retire(&umpire->set, force);
	name_troops(teller->scenario, force->troops, slot(teller, SLOT_TROOPS));
	fill_number(teller, SLOT_OURS, engagement.strength[OUR_SIDE]);
	fill_number(teller, SLOT_THEIRS, engagement.strength[ENEMY_SIDE]);
	say(teller, engagement.across_river ? "ask-fight-across" : "ask-fight");
	if (decision->question == ASK_TACTIC) {
		if (burning_bridge(umpire->position) == decision->square)
			say(teller, "ask-withdraw-and-burn");
		return;
	}
	if (force->fight.outflanked_turn)
		say(teller, "ask-flank-turned");
	if (engagement.surprised)
		say(teller, "ask-surprised");
	name_modifiers(teller->scenario, &modifiers, slot(teller, SLOT_MODIFIER));
	if (teller->slots[SLOT_MODIFIER].length)
		say(teller, "ask-modifiers");
	fill_number(teller, SLOT_COUNT, losses_to_break(&umpire->set, force));
	name_count(retires_after - force->fight.rounds, "round", "rounds", slot(teller, SLOT_TURNS));
	say(teller, retires_after ? "enemy-stands" : "enemy-stands-for-good");
}

static void fill_brigade(Teller *teller, int number)
{
	const Brigade *brigade = position_brigade(teller->position, number);
	if (!brigade)
		return;
	name_the_brigade(teller->position, number, slot(teller, SLOT_BRIGADE));
	name_goal(teller->position, brigade->goal, slot(teller, SLOT_GOAL));
}

void decision_ask(Teller *teller, const Umpire *umpire, const Decision *decision, Buffer *out)
{
	static const char *const phrases[QUESTION_COUNT] = {
		[ASK_PLAN] = "plan",
		[ASK_PACE] = "pace",
		[ASK_OBJECTIVE] = "objective",
		[ASK_FIRE] = "fire",
		[ASK_AT_FORK] = "at-fork",
		[ASK_AT_DEAD_END] = "at-dead-end",
		[ASK_AT_RIVER] = "at-river",
		[ASK_AT_GOAL] = "at-goal",
		[ASK_NO_BRIDGE] = "no-bridge",
		[ASK_IDLE] = "idle",
		[ASK_GUARD_AHEAD] = "guard-ahead",
		[ASK_ENEMY_NEAR] = "enemy-near",
	};
	const Force *enemy = position_piece(umpire->position, decision->enemy);
	teller_begin(teller, umpire);
	fill_brigade(teller, decision->brigade);
	fill(teller, SLOT_AT, square_label(decision->square).text);
	name_the_piece(teller->scenario, decision->enemy, slot(teller, SLOT_PIECE));
	fill(teller, SLOT_WHERE, enemy ? location_label(enemy->location).text : "");
	if (phrases[decision->question])
		say_about(teller, "ask", phrases[decision->question]);
	else
		ask_about_fight(teller, decision);
	teller_give(teller, out);
}

static const Opening *opening_of(const Rules *rules, const Order *choice)
{
	for (int i = 0; i < rules->opening_count; i++)
		if (span_equal(rules->openings[i].name, choice->opening))
			return &rules->openings[i];
	return NULL;
}

static void fill_step(Teller *teller, const Order *choice)
{
	Square here =
		brigade_leader(position_brigade(teller->position, choice->brigade))->location.square;
	fill(teller, SLOT_HEADING, compass_words.word[choice->step]);
	fill(teller, SLOT_TO, square_label(square_toward(here, choice->step)).text);
	if (teller->position->ground[here].way[choice->step])
		name_going(teller->scenario, (Going)teller->position->ground[here].way[choice->step],
		           slot(teller, SLOT_WAY));
}

/* The enemy's tactics that ours does best and worst against. */
static void fill_matches(Teller *teller, Tactic ours)
{
	const Maybe *against = teller->umpire->set.versus[ours].against;
	Tactic best = NO_TACTIC, worst = NO_TACTIC;
	for (Tactic his = SKIRMISH; his < TACTIC_SLOTS; his++) {
		if (against[his].given && (!best || against[his].value > against[best].value))
			best = his;
		if (against[his].given && (!worst || against[his].value < against[worst].value))
			worst = his;
	}
	buffer_printf(slot(teller, SLOT_MODIFIER), "%+d", against[best].value);
	buffer_printf(slot(teller, SLOT_TOTAL), "%+d", against[worst].value);
	name_tactic(best ? best : ours, slot(teller, SLOT_OURS));
	name_tactic(worst ? worst : ours, slot(teller, SLOT_THEIRS));
}

/* Fills the slots for a choice, and returns the word by which its phrases go. */
static const char *begin_choice(Teller *teller, const Umpire *umpire, const Order *choice)
{
	const Settings *set = &umpire->set;
	Modifier modifier = choice->stance == STORM ? MOD_STORM
	                    : choice->stance        ? MOD_OUTFLANK
	                                            : MOD_SEIZED;
	teller_begin(teller, umpire);
	teller->is_fragment = true;
	fill_brigade(teller, choice->brigade);
	fill(teller, SLOT_TO, square_label(choice->via).text);
	fill_turns(teller, SLOT_TURNS, choice->hold_turns);
	fill_number(teller, SLOT_COUNT,
	            choice->stance == STORM ? set->storm_rounds : set->outflank_units);
	buffer_printf(slot(teller, SLOT_MODIFIER), "%+d", set->modifier[modifier]);
	name_so_many(teller->scenario, NOUN_COMPANY, set->fire_loss, slot(teller, SLOT_LOST));
	if (choice->goal.kind || choice->by_road)
		name_goal(umpire->position,
		          choice->by_road ? natural_goal(umpire, choice->brigade,
		                                         teller->scenario->board.entries.square[0])
		                          : choice->goal,
		          slot(teller, SLOT_GOAL));
	if (choice->step)
		fill_step(teller, choice);
	if (choice->tactic)
		fill_matches(teller, choice->tactic);

	if (choice->opening.length)
		return "opening";
	if (choice->stance || choice->fire)
		return choice->stance ? stance_words.word[choice->stance]
		                      : fire_order_words.word[choice->fire];
	if (choice->tactic)
		return choice->tactic == WITHDRAW ? "withdraw" : "tactic";
	if (choice->goal.kind == GOAL_ESCORT)
		return "escort";
	if (choice->pace)
		return pace_words.word[choice->pace];
	return choice->by_road     ? "road"
	       : choice->goal.kind ? "goal"
	       : choice->step      ? "step"
	       : choice->via       ? "attack"
	       : choice->hold      ? "hold"
	       : choice->march     ? "march"
	       : choice->seize     ? "seize"
	       : choice->close_up  ? "close-up"
	                           : "carry-on";
}

void choice_label(Teller *teller, const Umpire *umpire, const Order *choice, Buffer *out)
{
	const char *word = begin_choice(teller, umpire, choice);
	const Opening *opening = opening_of(umpire->rules, choice);
	if (opening)
		buffer_add(out, span_trim(opening->title));
	else if (choice->stance)
		buffer_puts(out, word);
	else if (choice->tactic == WITHDRAW && choice->goal.kind)
		say(teller, "choice-withdraw-for");
	else if (choice->tactic && (choice->tactic != WITHDRAW || umpire->set.stances))
		name_tactic(choice->tactic, out);
	else if (choice->step && !teller->slots[SLOT_WAY].length)
		say(teller, "choice-step-country");
	else
		say_about(teller, "choice", choice->hold_turns ? "hold-for" : word);
	teller_give(teller, out);
}

void choice_explain(Teller *teller, const Umpire *umpire, const Order *choice, Buffer *out)
{
	const char *word = begin_choice(teller, umpire, choice);
	const Opening *opening = opening_of(umpire->rules, choice);
	if (opening)
		buffer_add(slot(teller, SLOT_WHAT), span_trim(opening->orders));
	if (choice->tactic == WITHDRAW && choice->goal.kind)
		word = "withdraw-for";
	else if (choice->pace == PACE_CAUTIOUS && umpire->set.cautious_range)
		word = "cautious-near";
	say_about(teller, "explain", word);
	teller_give(teller, out);
}

void choice_spell(const Order *choice, Buffer *out)
{
	const char *const words[] = {
		choice->by_road ? "road" : NULL,
		pace_words.word[choice->pace],
		tactic_words.word[choice->tactic],
		stance_words.word[choice->stance],
		choice->fire == RUSH_FIRE ? "rush"
		: choice->fire            ? "burn"
								  : NULL,
		compass_words.word[choice->step],
		choice->hold ? "hold" : NULL,
		choice->march ? "march" : NULL,
		choice->seize ? "seize" : NULL,
		choice->close_up ? "close-up" : NULL,
	};
	if (choice->opening.length)
		buffer_printf(out, "opening %.*s", SPAN_ARG(choice->opening));
	else if (choice->fight)
		buffer_puts(out, square_label(choice->fight).text);
	else if (choice->brigade)
		buffer_printf(out, "%d", choice->brigade);
	else if (!choice_is_empty(choice))
		buffer_puts(out, "all");
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (words[i])
			buffer_printf(out, " %s", words[i]);
	if (choice->hold_turns)
		buffer_printf(out, " %d", choice->hold_turns);
	if (choice->goal.kind)
		buffer_putc(out, ' ');
	goal_write(choice->goal, out);
	if (choice->via)
		buffer_printf(out, " via %s", square_label(choice->via).text);
}

static void write_decision(Teller *teller, const Umpire *umpire, const Decision *decision,
                           Buffer *out)
{
	buffer_putc(out, '\t');
	decision_ask(teller, umpire, decision, out);
	buffer_putc(out, '\n');
	for (const Order *choice = decision->choices;
	     choice < decision->choices + decision->choice_count; choice++) {
		if (choice_is_empty(choice))
			continue;
		buffer_puts(out, "order ");
		choice_spell(choice, out);
		buffer_putc(out, '\t');
		choice_label(teller, umpire, choice, out);
		if (choice->stance || choice->fire) {
			buffer_puts(out, ": ");
			choice_explain(teller, umpire, choice, out);
		}
		buffer_putc(out, '\n');
	}
}

static void write_task(const Position *position, const Task *task, bool is_first, Buffer *out)
{
	Label at = square_label(task->due.square);
	bool takes_square =
		task->due.kind != KIND_FIRE && (task->due.kind < KIND_FIND || task->due.kind > KIND_ENEMY);
	if (task->kind == TASK_OWED) {
		wording_add(&position->scenario, out, "%s%s %s\t%s%s%s\n",
		            is_first ? "\tSome rolls are owed.\n" : "", task->due.tool,
		            takes_square ? at.text : "", name_due(task->due.kind),
		            task->due.square ? " in " : "", at.text);
	} else if (task->kind == TASK_FIGHT) {
		buffer_printf(out, "\tIn %s the enemy has ", at.text);
		name_troops(&position->scenario, force_at(position, task->due.square)->troops, out);
		buffer_printf(out, ". Record a fight, our losses and his, as in: fight %s held 1 2\n",
		              at.text);
		buffer_printf(out, "tactics %s\troll both sides' tactics in %s\n", at.text, at.text);
		buffer_printf(out, "fight %s won\the is driven off from %s, with no loss\n", at.text,
		              at.text);
	} else {
		buffer_printf(out, "%s%s %s%s%s\tthe ",
		              is_first ? "\tWays lead on into ground that has not been rolled.\n" : "",
		              task->due.tool, at.text, task->is_one_of_several ? " --heading " : "",
		              task->is_one_of_several ? compass_words.word[task->way.heading] : "");
		if (task->way.way)
			name_going(&position->scenario, (Going)task->way.way, out);
		else
			buffer_puts(out, "march across country");
		buffer_printf(out, " into %s%s%s\n", at.text, task->is_one_of_several ? ", heading " : "",
		              task->is_one_of_several ? compass_words.word[task->way.heading] : "");
	}
}

void choices_write(Teller *teller, Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	if (position->mode == MODE_TABLETOP && !position->verdict) {
		Task tasks[MOST_TASKS];
		for (int i = 0, count = tabletop_tasks(position, tasks); i < count; i++)
			write_task(position, &tasks[i], !i || tasks[i].kind != tasks[i - 1].kind, out);
	}
	Decision decisions[MOST_DECISIONS];
	for (int i = 0, count = decisions_open(umpire, decisions, MOST_DECISIONS); i < count; i++)
		write_decision(teller, umpire, &decisions[i], out);
}
