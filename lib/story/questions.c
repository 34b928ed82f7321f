/* What the player is asked, in words: decisions, advice on them, and dice to throw. */
#include <inttypes.h>
#include <limits.h>

#include "story/internal.h"

static void ask_about_fight(Prose *prose, const Decision *decision)
{
	const Umpire *umpire = prose->umpire;
	const Force *force = force_at(umpire->position, decision->square);
	Engagement engagement = engagement_in(umpire->position, &umpire->set, decision->square);
	Modifiers modifiers = fight_modifiers(umpire, decision->square);
	int retires_after = rounds_to_retire(&umpire->set, force);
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
	fill_number(prose, SLOT_COUNT, losses_to_break(&umpire->set, force));
	name_count(retires_after - force->fight.rounds, "round", "rounds", slot(prose, SLOT_TURNS));
	say(prose, retires_after ? "enemy-stands" : "enemy-stands-for-good");
}

static void fill_brigade(Prose *prose, int number)
{
	const Brigade *brigade = position_brigade(prose->position, number);
	if (!brigade)
		return;
	name_the_brigade(prose->position, number, slot(prose, SLOT_BRIGADE));
	name_goal(prose->position, brigade->goal, slot(prose, SLOT_GOAL));
}

void decision_ask(Prose *prose, const Umpire *umpire, const Decision *decision, Buffer *out)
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
		[ASK_WHO_MEETS] = "who-meets",
	};
	const Force *enemy = position_piece(umpire->position, decision->enemy);
	prose_begin(prose, umpire);
	fill_brigade(prose, decision->brigade);
	fill(prose, SLOT_AT, square_label(decision->square).text);
	name_the_piece(prose->scenario, decision->enemy, slot(prose, SLOT_PIECE));
	fill(prose, SLOT_WHERE, enemy ? location_label(enemy->location).text : "");
	if (phrases[decision->question])
		say_about(prose, "ask", phrases[decision->question]);
	else
		ask_about_fight(prose, decision);
	prose_take(prose, out);
}

static const Opening *opening_of(const Rules *rules, const Order *choice)
{
	for (int i = 0; i < rules->opening_count; i++)
		if (span_equal(rules->openings[i].name, choice->opening))
			return &rules->openings[i];
	return NULL;
}

static void fill_step(Prose *prose, const Order *choice)
{
	Square here =
		brigade_leader(position_brigade(prose->position, choice->brigade))->location.square;
	fill(prose, SLOT_HEADING, compass_words.word[choice->step]);
	fill(prose, SLOT_TO, square_label(square_toward(here, choice->step)).text);
	if (prose->position->ground[here].way[choice->step])
		name_going(prose->scenario, (Going)prose->position->ground[here].way[choice->step],
		           slot(prose, SLOT_WAY));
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
	fill_brigade(prose, choice->brigade);
	fill(prose, SLOT_TO, square_label(choice->via).text);
	fill_turns(prose, SLOT_TURNS, choice->hold_turns);
	fill_number(prose, SLOT_COUNT,
	            choice->stance == STORM ? set->storm_rounds : set->outflank_units);
	buffer_printf(slot(prose, SLOT_MODIFIER), "%+d", set->modifier[modifier]);
	name_so_many(prose->scenario, NOUN_COMPANY, set->fire_loss, slot(prose, SLOT_LOST));
	if (choice->goal.kind || choice->by_road)
		name_goal(umpire->position,
		          choice->by_road ? natural_goal(umpire, choice->brigade,
		                                         prose->scenario->board.entries.square[0])
		                          : choice->goal,
		          slot(prose, SLOT_GOAL));
	if (choice->step)
		fill_step(prose, choice);
	if (choice->tactic)
		fill_matches(prose, choice->tactic);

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

void choice_label(Prose *prose, const Umpire *umpire, const Order *choice, Buffer *out)
{
	const char *word = begin_choice(prose, umpire, choice);
	const Opening *opening = opening_of(umpire->rules, choice);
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

void choice_explain(Prose *prose, const Umpire *umpire, const Order *choice, Buffer *out)
{
	const char *word = begin_choice(prose, umpire, choice);
	const Opening *opening = opening_of(umpire->rules, choice);
	if (opening)
		buffer_add(slot(prose, SLOT_WHAT), span_trim(opening->orders));
	if (choice->tactic == WITHDRAW && choice->goal.kind)
		word = "withdraw-for";
	else if (choice->pace == PACE_CAUTIOUS && umpire->set.cautious_range)
		word = "cautious-near";
	say_about(prose, "explain", word);
	prose_take(prose, out);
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

static void write_decision(Prose *prose, const Umpire *umpire, const Decision *decision,
                           Buffer *out)
{
	buffer_putc(out, '\t');
	decision_ask(prose, umpire, decision, out);
	buffer_putc(out, '\n');
	for (const Order *choice = decision->choices;
	     choice < decision->choices + decision->choice_count; choice++) {
		if (choice_is_empty(choice))
			continue;
		buffer_puts(out, "order ");
		choice_spell(choice, out);
		buffer_putc(out, '\t');
		choice_label(prose, umpire, choice, out);
		if (choice->stance || choice->fire) {
			buffer_puts(out, ": ");
			choice_explain(prose, umpire, choice, out);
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

void choices_write(Prose *prose, Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	if (position->mode == MODE_TABLETOP && !position->verdict) {
		Task tasks[MOST_TASKS];
		for (int i = 0, count = tabletop_tasks(position, tasks); i < count; i++)
			write_task(position, &tasks[i], !i || tasks[i].kind != tasks[i - 1].kind, out);
	}
	Decision decisions[MOST_DECISIONS];
	for (int i = 0, count = decisions_open(umpire, decisions, MOST_DECISIONS); i < count; i++)
		write_decision(prose, umpire, &decisions[i], out);
}

enum { LEAST_COMMAND_WIDTH = sizeof "carry on" };

static void add_mean(int sum, int runs, Buffer *out)
{
	int tenths = (int)((INT64_C(20) * sum + runs) / (INT64_C(2) * runs));
	buffer_printf(out, "%4d.%d", tenths / 10, tenths % 10);
}

static void add_command(Prose *prose, const Umpire *umpire, const Order *choice, Buffer *out)
{
	if (choice_is_empty(choice))
		choice_label(prose, umpire, choice, out);
	choice_spell(choice, out);
}

const char *cost_scope(const Decision *decision)
{
	if (cost_is_of_fight(decision))
		return "of this fight";
	return decision->brigade ? "of the whole march" : "of the whole day";
}

void advice_write(Prose *prose, const Umpire *umpire, const Decision *decision,
                  const Advice *advice, Buffer *out)
{
	Buffer text = {0};
	size_t width = LEAST_COMMAND_WIDTH;
	const char *best = advice->best_wins_less ? "the best, with near misses" : "the best";
	decision_ask(prose, umpire, decision, &text);
	utf8_wrap(out, buffer_span(&text), 0, WRAP_WIDTH);
	for (int i = 0; i < decision->choice_count; i++) {
		text.length = 0;
		add_command(prose, umpire, &decision->choices[i], &text);
		width = text.length >= width ? text.length + 1 : width;
	}
	buffer_printf(out, "  %-*svictory  turns   lost  games  (costs %s)\n", (int)width, "order",
	              cost_scope(decision));
	for (int i = 0; i < decision->choice_count; i++) {
		const struct Prospect *prospect = &advice->prospects[i];
		if (!prospect->runs)
			continue;
		text.length = 0;
		add_command(prose, umpire, &decision->choices[i], &text);
		buffer_puts(out, "  ");
		utf8_pad(out, buffer_span(&text), width);
		buffer_printf(out, "%6d%% ", prospect->percent);
		add_mean(prospect->cost.turns, prospect->runs, out);
		buffer_putc(out, ' ');
		add_mean(prospect->cost.lost, prospect->runs, out);
		buffer_printf(out, " %6d  %s\n", prospect->runs,
		              i == advice->best        ? best
		              : prospect->surely_worse ? "worse, by more than noise"
		                                       : "within noise of the best");
	}
	buffer_free(&text);
}

static bool asks_for_side(const Umpire *umpire, const DieRequest *request)
{
	return request->table == &umpire->rules->tables[TABLE_LEFT_OR_RIGHT];
}

/* Fills the slots for the die's record, and returns the word by which its phrase goes. */
static const char *describe(Prose *prose, const DieRequest *request)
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
		name_the_piece(prose->scenario, record->enemy.id, slot(prose, SLOT_PIECE));
		return record->enemy.does == MEETS ? "strength" : kind;
	case KIND_LOSS:
		name_the_unit(prose->scenario, position_unit(prose->position, record->unit),
		              slot(prose, SLOT_UNIT));
		return kind;
	case KIND_STRIKE:
		return kind;
	case KIND_CONTACT:
		if (record->at && danger_in(prose->position, record->at))
			return danger_in(prose->position, record->at) == LOWER_DANGER ? "contact-lower"
			                                                              : "contact-higher";
		break;
	case KIND_BEND:
	case KIND_MEET:
		name_going(prose->scenario, record->kind == KIND_BEND ? (Going)record->bend.way : BY_TRAIL,
		           slot(prose, SLOT_WAY));
		break;
	default:
		break;
	}
	return record->at ? kind : "other";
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
	const char *phrase = describe(prose, request);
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
