/* What a report opens with, in plain words that each form of it marks up in its own way. */
#include "story/internal.h"

const char *const part_names[PART_COUNT] = {"Side", "Objective", "Result"};

/* Takes from the log what only its sentences can say. */
static void read_sentences(Summary *summary, bool knows_rules)
{
	Replay replay;
	Error ignored;
	replay_begin(&replay, summary->log);
	while (replay_next(&replay, &ignored)) {
		Kind kind = replay.record.kind;
		bool is_result = (kind == KIND_EVENT && replay.record.event.verdict) ||
		                 (kind == KIND_END && !knows_rules);
		Buffer *part = &summary->parts[is_result ? PART_RESULT : PART_OBJECTIVE];
		if (kind == KIND_END)
			summary->ending = replay.sentence;
		if (is_result || (!knows_rules && (kind == KIND_GAME || kind == KIND_OBJECTIVE))) {
			buffer_repeat(part, ' ', part->length && replay.sentence.length);
			sentence_add(replay.sentence, NARRATIVE, part);
		}
	}
	replay_free(&replay);
}

/* All foot and horse are added up under one word, which a reader must be told. */
static void tell_common_measure(const Scenario *scenario, int type, Buffer *out)
{
	Buffer own = {0}, common = {0};
	name_measure(scenario, type, 2, &own);
	name_noun(scenario, NOUN_COMPANY, 2, &common);
	if (!span_equal(buffer_span(&own), buffer_span(&common)))
		buffer_printf(out, " In the totals, %s count as %s.", buffer_string(&own),
		              buffer_string(&common));
	buffer_free(&own);
	buffer_free(&common);
}

static void tell_side(const Summary *summary, Buffer *out)
{
	const Position *last = summary->last;
	int strength[MAX_TYPES] = {0}, kinds = 0, told = 0;
	for (const Unit *unit = NULL; (unit = next_unit(last, unit));) {
		kinds += !strength[unit->type];
		strength[unit->type] += unit->mustered;
	}
	buffer_printf(out, "The %.*s ", SPAN_ARG(summary->titles.our_side));
	name_noun(&last->scenario, NOUN_DIVISION, 1, out);
	for (int type = 0; type < MAX_TYPES; type++) {
		if (!strength[type])
			continue;
		told++;
		buffer_printf(out, "%s%d ",
		              told == 1      ? " of "
		              : told < kinds ? ", "
		                             : " and ",
		              strength[type]);
		name_measure(&last->scenario, type, strength[type], out);
	}
	buffer_printf(out, ", against %.*s forces.", SPAN_ARG(summary->titles.enemy_side));
	for (int type = 0; type < MAX_TYPES; type++)
		if (strength[type] && last->scenario.types[type].arm <= HORSE)
			tell_common_measure(&last->scenario, type, out);
}

static void give(Prose *prose, Buffer *out)
{
	buffer_puts(out, out->length && prose->sentence.length ? " " : "");
	prose_take(prose, out);
}

static void tell_objectives(Summary *summary, Prose *prose)
{
	const Position *last = summary->last;
	Buffer *result = &summary->parts[PART_RESULT];
	for (int i = 0; i < last->scenario.objective_count; i++)
		say_aim(prose, &last->scenario.objectives[i]);
	give(prose, &summary->parts[PART_OBJECTIVE]);
	if (last->verdict)
		say_about(prose, "verdict", verdict_words.word[last->verdict]);
	for (int i = 0; i < last->scenario.objective_count; i++)
		say_outcome(prose, i);
	if (!last->verdict)
		buffer_puts(result, "Not yet decided. If the day ended now:");
	give(prose, result);
	if (position_tally(last).lost) {
		name_so_many(&last->scenario, NOUN_COMPANY, position_tally(last).lost,
		             slot(prose, SLOT_LOST));
		say(prose, "cost");
		give(prose, result);
	}
}

bool summary_make(Summary *summary, const Replay *replay, const Rules *rules, Titles titles,
                  Error *error)
{
	*summary = (Summary){.log = replay->log, .last = replay->position, .titles = titles};
	if (is_board_game(summary->last) && !replay_rules(replay).text.length)
		summary->titles.title = span_of("A board game");
	if (!is_game(summary->last))
		return true;
	read_sentences(summary, rules != NULL);
	tell_side(summary, &summary->parts[PART_SIDE]);
	if (!rules)
		return true;
	Umpire umpire = {0};
	Prose prose = {0};
	umpire_attach(&umpire, rules, replay->position);
	prose_begin(&prose, &umpire);
	tell_objectives(summary, &prose);
	if (umpire_moves(summary->last) && summary->last->turn &&
	    summary->last->picture != ENEMY_SIDE) {
		debrief_game(summary->log, rules, &summary->debrief);
		tell_debrief(summary, &prose);
	}
	if (prose.failed)
		*error = prose.error;
	prose_free(&prose);
	return !prose.failed;
}

void summary_free(Summary *summary)
{
	for (Part part = 0; part < PART_COUNT; part++)
		buffer_free(&summary->parts[part]);
	for (int i = 0; i < TURNING_POINTS; i++) {
		buffer_free(&summary->points[i].heading);
		buffer_free(&summary->points[i].reason);
	}
	buffer_free(&summary->debrief.regret.choice);
	buffer_free(&summary->lessons);
	buffer_free(&summary->beliefs);
	buffer_free(&summary->too_late);
}
