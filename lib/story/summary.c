#include "story/story.h"

#include "story/summary.h"

#include "story/causes.h"
#include "story/chapters.h"
#include "story/story.h"
#include "world/world.h"

const char *const part_names[PART_COUNT] = {"Side", "Objective", "Result"};
const char chart_caption[] = "The chance of victory after each turn, with no further orders";

static void add_narrative(const Summary *summary, Span sentence, Buffer *out)
{
	buffer_puts(out, out->length && sentence.length ? " " : "");
	asides_omit(&summary->asides, sentence, true, out);
}

static void head_turning_point(Summary *summary, int which, const Position *position)
{
	const Debrief *debrief = &summary->debrief;
	int index = debrief->turning_points[which];
	Reading reading = debrief->readings[index];
	TurningPoint *point = &summary->turning_points[which];
	if (position->turn != reading.turn || point->heading.length)
		return;
	point->turn = reading.turn;
	if (reading.turn)
		chapter_add_heading(position, &point->heading);
	buffer_printf(&point->heading, "%s: from %d%% to %d%%", reading.turn ? "" : "The plan",
	              reading.percent - debrief_swing(debrief, index), reading.percent);
}

/* Takes from the log what only its sentences can say. */
static bool read_sentences(Summary *summary, bool knows_rules, Error *error)
{
	Replay replay;
	replay_begin(&replay, summary->log);
	while (replay_next(&replay, error)) {
		Kind kind = replay.record.kind;
		if (kind == KIND_END)
			summary->ending = replay.sentence;
		if (kind == KIND_EVENT && replay.record.event.verdict)
			add_narrative(summary, replay.sentence, &summary->parts[PART_RESULT]);
		if (!knows_rules && (kind == KIND_GAME || kind == KIND_OBJECTIVE))
			add_narrative(summary, replay.sentence, &summary->parts[PART_OBJECTIVE]);
		for (int i = 0; is_game(replay.position) && i < summary->debrief.turning_point_count; i++)
			head_turning_point(summary, i, replay.position);
	}
	replay_free(&replay);
	return !replay.failed;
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

static void tell_unordered(Summary *summary)
{
	static const char *const verdicts[VERDICT_SLOTS] = {
		[VICTORY] = "a victory", [DRAW] = "a draw", [DEFEAT] = "a defeat"};
	const Debrief *debrief = &summary->debrief;
	Buffer *out = &summary->unordered;
	buffer_printf(out, "From this muster, standing orders win %d%% of games. ",
	              debrief->percent_at_muster);
	if (!debrief->was_ordered) {
		buffer_puts(out, "No other order was given.");
	} else if (summary->last->verdict) {
		buffer_printf(out, "With this game's seed they would have got %s, at a cost of ",
		              verdicts[debrief->unordered.verdict]);
		name_so_many(&summary->last->scenario, NOUN_COMPANY, debrief->unordered.lost, out);
		buffer_putc(out, '.');
	}
}

bool summary_make(Summary *summary, Source log, const Replay *folded, const Rules *rules,
                  Titles titles, Error *error)
{
	*summary = (Summary){.log = log, .last = folded->position, .titles = titles};
	asides_load(&summary->asides, replay_rules(folded));
	if (is_board_game(summary->last) && !replay_rules(folded).text.length)
		summary->titles.title = span_of("A board game");
	if (!is_game(summary->last))
		return true;
	if (rules && summary->last->mode == MODE_GAME && summary->last->turn &&
	    !(debrief_game(log, rules, &summary->debrief, error) &&
	      causes_tell(log, rules, &summary->asides, &summary->debrief, summary->causes, error)))
		return false;
	if (!read_sentences(summary, rules != NULL, error))
		return false;
	tell_side(summary, &summary->parts[PART_SIDE]);
	if (summary->debrief.reading_count)
		tell_unordered(summary);
	if (!rules) {
		add_narrative(summary, summary->ending, &summary->parts[PART_RESULT]);
		return true;
	}
	Umpire umpire = {0};
	Prose prose = {0};
	umpire_attach(&umpire, rules, folded->position);
	prose_begin(&prose, &umpire);
	tell_objectives(summary, &prose);
	if (prose.failed)
		*error = prose.error;
	prose_free(&prose);
	return !prose.failed;
}

void summary_free(Summary *summary)
{
	asides_free(&summary->asides);
	for (Part part = 0; part < PART_COUNT; part++)
		buffer_free(&summary->parts[part]);
	for (int i = 0; i < TURNING_POINTS; i++) {
		buffer_free(&summary->turning_points[i].heading);
		buffer_free(&summary->causes[i]);
	}
	buffer_free(&summary->unordered);
}
