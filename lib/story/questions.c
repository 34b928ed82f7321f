/* What a player is asked: his decisions and their choices, and the dice that he throws. */
#include "story/internal.h"

static void ask_about_fight(Prose *prose, const Decision *decision)
{
	const Umpire *umpire = prose->umpire;
	const Force *force = force_at(umpire->position, decision->square);
	Engagement engagement = engagement_in(umpire->position, &umpire->set, decision->square);
	Modifiers modifiers = fight_modifiers(umpire, decision->square);
	name_troops(prose->scenario, force->troops, slot(prose, SLOT_TROOPS));
	fill_number(prose, SLOT_OURS, engagement.strength[OUR_SIDE]);
	fill_number(prose, SLOT_THEIRS, engagement.strength[ENEMY_SIDE]);
	say(prose, engagement.across_river ? "ask-fight-across" : "ask-fight");
	if (decision->question == ASK_TACTIC) {
		if (burning_bridge(umpire->position) == decision->square)
			say(prose, "ask-withdraw-and-burn");
		return;
	}
	if (force->fight.outflanked_turn)
		say(prose, "ask-flank-turned");
	if (engagement.surprised)
		say(prose, "ask-surprised");
	name_modifiers(prose->scenario, &modifiers, slot(prose, SLOT_MODIFIER));
	if (prose->slots[SLOT_MODIFIER].length)
		say(prose, "ask-modifiers");
	say_prospect(prose, force, 0, force->fight.rounds);
}

static void fill_course(Prose *prose, int number)
{
	fill_brigade(prose, number);
	if (number)
		name_goal(prose->position, prose->position->brigades[number - 1].goal,
		          slot(prose, SLOT_GOAL));
}

/* With those that were last seen there. */
static Troops troops_believed_in(const Position *position, Square square)
{
	Troops troops = force_at(position, square)->troops;
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].is_lost && position->forces[i].location.square == square)
			troops = troops_sum(troops, position->forces[i].remembered);
	return troops;
}

void decision_ask(Prose *prose, View view, const Decision *decision, Buffer *out)
{
	const Position *position = view.judge->position;
	const Force *enemy = position_piece(position, decision->enemy);
	Troops guards = troops_believed_in(position, decision->square);
	prose_begin(prose, view.judge);
	fill_course(prose, decision->brigade);
	fill(prose, SLOT_AT, square_label(decision->square).text);
	fill_piece(prose, decision->enemy);
	fill(prose, SLOT_WHERE, enemy ? location_label(enemy->location).text : "");
	fill(prose, SLOT_HEADING, bearing_words.word[position->general.guns]);
	fill_chance_to_save(prose);
	name_troops(prose->scenario, guards, slot(prose, SLOT_TROOPS));
	name_so_many(prose->scenario, NOUN_COMPANY, force_at(position, decision->square)->fight.cost,
	             slot(prose, SLOT_LOST));
	if (decision->question == ASK_CROSSING_FOUND)
		say(prose, position->ground[decision->square].river.state == BURNT ? "ask-crossing-burnt"
		           : !troops_count(guards)                                 ? "ask-crossing-open"
		                                                                   : "ask-crossing-held");
	else if (decision->question != ASK_TACTIC && decision->question != ASK_STANCE)
		say_about(prose, "ask", question_words.word[decision->question]);
	if (decision->question == ASK_AT_RIVER && position->ground[decision->square].river.bars_guns)
		say(prose, "barred");
	if (decision->question >= ASK_TACTIC && decision->question <= ASK_COSTLY_FIGHT)
		ask_about_fight(prose, decision);
	prose_take(prose, out);
}

static void fill_step(Prose *prose, const Order *choice)
{
	Square here =
		brigade_leader(position_brigade(prose->position, choice->brigade))->location.square;
	fill_heading(prose, choice->step);
	fill(prose, SLOT_TO, square_label(square_toward(here, choice->step)).text);
	if (prose->position->ground[here].way[choice->step])
		fill_way(prose, (Going)prose->position->ground[here].way[choice->step]);
}

/* The enemy's tactics that ours does best and worst against. */
static void fill_matches(Prose *prose, Tactic ours)
{
	const Maybe *against = prose->umpire->set.versus[ours].against;
	Tactic best = NO_TACTIC, worst = NO_TACTIC;
	for (Tactic his = SKIRMISH; his < TACTIC_SLOTS; his++) {
		if (against[his].given && (!best || against[his].value > against[best].value))
			best = his;
		if (against[his].given && (!worst || against[his].value < against[worst].value))
			worst = his;
	}
	buffer_printf(slot(prose, SLOT_MODIFIER), "%+d", against[best].value);
	buffer_printf(slot(prose, SLOT_TOTAL), "%+d", against[worst].value);
	name_tactic(best ? best : ours, slot(prose, SLOT_OURS));
	name_tactic(worst ? worst : ours, slot(prose, SLOT_THEIRS));
}

/* Fills the slots for a choice, and returns the word by which its phrases go. */
static const char *begin_choice(Prose *prose, const Umpire *umpire, const Order *choice)
{
	const Settings *set = &umpire->set;
	Modifier modifier = choice->stance == STORM ? MOD_STORM
	                    : choice->stance        ? MOD_OUTFLANK
	                                            : MOD_SEIZED;
	prose_begin(prose, umpire);
	prose->is_fragment = true;
	fill_course(prose, choice->brigade);
	fill(prose, SLOT_TO, square_label(choice->via).text);
	fill_turns(prose, SLOT_TURNS, choice->hold_turns);
	fill_number(prose, SLOT_COUNT,
	            choice->stance == STORM ? set->storm_rounds : set->outflank_units);
	buffer_printf(slot(prose, SLOT_MODIFIER), "%+d", set->modifier[modifier]);
	name_so_many(prose->scenario, NOUN_COMPANY, set->fire_loss, slot(prose, SLOT_LOST));
	fill_brigade(prose, choice->with);
	if (choice->location.square)
		fill(prose, SLOT_TO, location_label(choice->location).text);
	Square road = prose->scenario->board.entries.square[0];
	Goal goal = choice->by_road ? natural_goal(umpire, choice->brigade, road) : choice->goal;
	if (goal.kind)
		name_goal(umpire->position, goal, slot(prose, SLOT_GOAL));
	if (choice->step)
		fill_step(prose, choice);
	if (choice->tactic)
		fill_matches(prose, choice->tactic);

	if (choice->to_general)
		return umpire->position->turn ? "ride" : "begin-with";
	if (choice->is_his)
		return choice->hold ? "piece-hold" : choice->march ? "piece-free" : "piece";
	if (choice->opening.length)
		return "opening";
	if (choice->stance)
		return stance_words.word[choice->stance];
	if (choice->fire)
		return fire_order_words.word[choice->fire];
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

/* Whom a choice is for, unless the question or the label itself says. */
static void add_addressee(const Position *position, const Decision *decision, const Order *choice,
                          Buffer *out)
{
	bool is_named = choice->by_road || choice->via || choice->goal.kind == GOAL_ESCORT;
	if (choice->brigade && choice->brigade != decision->brigade && !is_named) {
		name_brigade(&position->scenario, position_brigade(position, choice->brigade)->name,
		             choice->brigade, out);
		buffer_puts(out, ": ");
	} else if (!choice->brigade && !choice->fight && (choice->goal.kind || choice->stance)) {
		buffer_puts(out, "all: ");
	}
}

void choice_label(Prose *prose, View view, const Decision *decision, const Order *choice,
                  Buffer *out)
{
	const Umpire *umpire = view.judge;
	const char *word = begin_choice(prose, umpire, choice);
	const Opening *opening = opening_named(umpire->rules, choice->opening);

	add_addressee(umpire->position, decision, choice, out);
	if (opening)
		buffer_add(out, span_trim(opening->title));
	else if (choice->stance)
		buffer_puts(out, word);
	else if (choice->tactic == WITHDRAW && choice->goal.kind)
		say(prose, "choice-withdraw-for");
	else if (choice->tactic && (choice->tactic != WITHDRAW || umpire->set.stances))
		name_tactic(choice->tactic, out);
	else if (choice->step && !prose->slots[SLOT_WAY].length)
		say(prose, "choice-step-country");
	else
		say_about(prose, "choice", choice->hold_turns ? "hold-for" : word);
	prose_take(prose, out);
}

void choice_explain(Prose *prose, View view, const Order *choice, Buffer *out)
{
	Umpire *umpire = view.judge;
	const Position *position = umpire->position;
	const char *word = begin_choice(prose, umpire, choice);
	const Opening *opening = opening_named(umpire->rules, choice->opening);
	if (opening)
		buffer_add(slot(prose, SLOT_WHAT), span_trim(opening->orders));
	if (choice->tactic == WITHDRAW && choice->goal.kind)
		word = "withdraw-for";
	else if (choice->pace == PACE_CAUTIOUS && umpire->set.cautious_range)
		word = "cautious-near";
	const Officer *officer = choice->with ? officer_of(position, choice->with) : NULL;
	int due = choice->with ? order_due(umpire, choice->with, NOWHERE) : choice_due(view, choice);
	if (officer) {
		name_add(officer->name, slot(prose, SLOT_OFFICER));
		name_add(officer->temper, slot(prose, SLOT_TEMPER));
	}
	fill_clock(prose, SLOT_CLOCK, max_int(due, position->turn + 1));
	say_about(prose, "explain", due && !choice->with ? "courier" : word);
	prose_take(prose, out);
}

void choice_spell(const Order *choice, Buffer *out)
{
	if (choice_is_empty(choice))
		buffer_puts(out, "carry on");
	else
		order_write(choice, out);
}

static void write_decision(Prose *prose, View view, const Decision *decision, Buffer *out)
{
	buffer_putc(out, '\t');
	decision_ask(prose, view, decision, out);
	buffer_putc(out, '\n');
	for (int i = 0; i < decision->choice_count; i++) {
		const Order *choice = &decision->choices[i];
		if (choice_is_empty(choice))
			continue;
		buffer_puts(out, choice->is_his ? "order --as enemy " : "order ");
		choice_spell(choice, out);
		buffer_putc(out, '\t');
		choice_label(prose, view, decision, choice, out);
		buffer_puts(out, i ? " - " : " (as things stand) - ");
		choice_explain(prose, view, choice, out);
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
		const char *heading = task->is_one_of_several ? compass_words.word[task->way.heading] : "";
		buffer_puts(out, is_first ? "\tWays lead on into ground that has not been rolled.\n" : "");
		buffer_printf(out, "%s %s%s%s\tthe ", task->due.tool, at.text,
		              heading[0] ? " --heading " : "", heading);
		if (task->way.way)
			name_going(&position->scenario, (Going)task->way.way, out);
		else
			buffer_puts(out, "march across country");
		buffer_printf(out, " into %s%s%s\n", at.text, heading[0] ? ", heading " : "", heading);
	}
}

void choices_write(Prose *prose, View view, Buffer *out)
{
	const Position *position = view.judge->position;
	if (player_moves(position) && !position->verdict) {
		Task tasks[MOST_TASKS];
		for (int i = 0, count = tabletop_tasks(position, tasks); i < count; i++)
			write_task(position, &tasks[i], !i || tasks[i].kind != tasks[i - 1].kind, out);
	}
	Decision decisions[MOST_DECISIONS];
	for (int i = 0, count = decisions_open(view, decisions, MOST_DECISIONS); i < count; i++)
		write_decision(prose, view, &decisions[i], out);
}

/* ---- Dice ---- */

static bool asks_for_side(const Umpire *umpire, const DieRequest *request)
{
	return request->table == rules_table(umpire->rules, TABLE_LEFT_OR_RIGHT);
}

/* Fills the slots for the die's record, and returns the word by which its phrase goes. */
static const char *describe_die(Prose *prose, const DieRequest *request)
{
	const Record *record = request->record;
	const char *kind = kind_name(record->kind);
	switch (record->kind) {
	case KIND_TACTICS:
		fill(prose, SLOT_ROLE, side_words.word[record->tactics.side]);
		fill_number(prose, SLOT_TABLE, record->tactics.table);
		return kind;
	case KIND_FIND:
		name_place(prose->scenario, record->find.place, slot(prose, SLOT_PLACE));
		return kind;
	case KIND_EVENT:
		name_add(record->event.table, slot(prose, SLOT_TABLE));
		return request->table ? kind : "event-aim";
	case KIND_ENEMY:
		fill_piece(prose, record->enemy.id);
		return record->enemy.does == MEETS ? "strength" : kind;
	case KIND_LOSS:
		fill_name(prose, SLOT_UNIT, record->unit);
		return kind;
	case KIND_STRIKE:
	case KIND_COURIER:
		return kind;
	default:
		break;
	}
	if (record->kind == KIND_BEND || record->kind == KIND_MEET)
		fill_way(prose, record->kind == KIND_BEND ? (Going)record->bend.way : BY_TRAIL);
	if (record->kind != KIND_CONTACT || !record->at || !danger_in(prose->position, record->at))
		return record->at ? kind : "other";
	return danger_in(prose->position, record->at) == LOWER_DANGER ? "contact-lower"
	                                                              : "contact-higher";
}

void die_question(Prose *prose, const Umpire *umpire, const DieRequest *request, Buffer *out)
{
	static const char *const sides[] = {[SIDE_OF_TURN] = "side-turn",
	                                    [SIDE_OF_FIELD] = "side-field",
	                                    [SIDE_OF_HILL] = "side-hill",
	                                    [SIDE_OF_FLANK] = "side-flank"};
	prose_begin(prose, umpire);
	prose->is_fragment = true;
	fill(prose, SLOT_AT, square_label(request->record->at).text);
	if (request->table)
		fill(prose, SLOT_DIE, dice_text(request->table->table->die));
	else
		buffer_printf(slot(prose, SLOT_DIE), "d%" PRId64, request->most);
	const char *phrase = describe_die(prose, request);
	say_about(prose, "throw", asks_for_side(umpire, request) ? sides[umpire->side_of] : phrase);
	prose_take(prose, out);
}

bool die_answer(const Umpire *umpire, const DieRequest *request, Span answer, int *face)
{
	answer = span_trim(answer);
	Hand hand = span_is(answer, "l") || span_is(answer, "left")    ? ON_LEFT
	            : span_is(answer, "r") || span_is(answer, "right") ? ON_RIGHT
	                                                               : NO_HAND;
	if (!hand || !asks_for_side(umpire, request))
		return number_int(answer, -INT_MAX, INT_MAX, face);

	/* The word stands for the lowest face that gives it. */
	const Table *table = request->table->table;
	for (size_t i = 0; i < (table->key_count ? table->key_count : table->row_count); i++) {
		int64_t total = table->key_count ? table->keys[i].low : (int64_t)i + 1;
		total = total < request->least ? request->least : total;
		const Effects *effects = rule_table_row(request->table, total);
		if (effects && effects->side == hand && total <= INT_MAX) {
			*face = (int)total;
			return true;
		}
	}
	return false;
}
