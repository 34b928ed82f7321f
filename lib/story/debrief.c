/*
 * What a report opens with, and the debrief, in plain words that each form marks up in its own way.
 * A turning point is put down to the margin that moved with it, and then to the squares whose
 * happenings, all told, pointed the same way.
 */
#include "story/internal.h"

/* ---- The debrief ---- */

enum { MOST_SQUARES_TOLD = 2 };

/* All that happened in one square between two readings. */
typedef struct {
	Happening sum;
	Buffer words; /* of what was neither a meeting nor a fight */
} Episode;

typedef struct {
	Summary *summary;
	Prose *prose;
	int point; /* the next turning point */
	Episode episodes[SQUARE_SLOTS];
	Buffer event;  /* the first, in case no episode points the right way */
	Buffer orders; /* the player's */
} Inquiry;

static void add_words(const Happening *item, Buffer *words)
{
	buffer_repeat(words, ' ', words->length > 0);
	happening_add_briefly(item, words);
	words->length = span_trim(buffer_span(words)).length;
}

static void fill_loss(Prose *prose, Slot which, int lost)
{
	if (lost)
		fill_number(prose, which, lost);
	else
		fill(prose, which, "nobody");
}

static void add_to_episode(Episode *episode, const Happening *item)
{
	Happening *sum = &episode->sum;
	sum->favour += item->favour;
	sum->met = troops_sum(sum->met, item->met);
	sum->fight |= item->fight;
	sum->lost += item->lost;
	sum->enemy_lost += item->enemy_lost;
	sum->clears |= item->clears;
	sum->falls_back |= item->falls_back;
	if (item->favour &&
	    (!item->square || (!item->fight && !item->clears && !troops_count(item->met))))
		add_words(item, &episode->words);
}

static void tell_episode(Prose *prose, Square square, const Episode *episode)
{
	const Happening *sum = &episode->sum;
	fill(prose, SLOT_AT, square_label(square).text);
	fill_loss(prose, SLOT_OURS, sum->lost);
	fill_loss(prose, SLOT_THEIRS, sum->enemy_lost);
	name_troops(prose->scenario, sum->met, slot(prose, SLOT_TROOPS));
	buffer_repeat(&prose->sentence, ' ', episode->words.length > 0);
	buffer_add(&prose->sentence, buffer_span(&episode->words));
	if (!square)
		return;
	if (troops_count(sum->met) && sum->favour < 0)
		say(prose, "cause-met");
	if (sum->lost || sum->enemy_lost)
		say(prose, "cause-fight");
	if (sum->clears && sum->favour > 0)
		say(prose, sum->lost || sum->enemy_lost ? "cause-cleared" : "cause-gone");
	else if (sum->fight && !sum->clears && sum->favour < 0)
		say(prose, sum->falls_back ? "cause-fell-back" : "cause-held");
}

static void tell_reason(Inquiry *inquiry, const TurningPoint *point, Buffer *out)
{
	static const char *const phrases[][2] = {[BY_LUCK] = {"slow-march", "good-march"},
	                                         [BY_TIME] = {"time-lost", "time-gained"},
	                                         [BY_MEN] = {"men-lost", "men-gained"},
	                                         [BY_ENEMY] = {"enemy-stronger", "enemy-weaker"}};
	Prose *prose = inquiry->prose;
	int sign = point->swing > 0 ? 1 : -1, first = 0;

	if (point->reason == BY_ORDERS) {
		say(prose, "cause-orders");
		prose_take(prose, out);
		buffer_printf(out, " %s", buffer_string(&inquiry->orders));
		return;
	}
	fill_turns(prose, SLOT_TURNS, abs(point->amount));
	fill_number(prose, SLOT_COUNT, abs(point->amount));
	if (point->reason != BY_LUCK || !inquiry->event.length)
		say_about(prose, "cause", phrases[point->reason][sign > 0]);
	for (int told = 0; told < MOST_SQUARES_TOLD; told++) {
		Episode *best = inquiry->episodes;
		for (Episode *other = best; other < inquiry->episodes + SQUARE_SLOTS; other++)
			best = sign * other->sum.favour > sign * best->sum.favour ? other : best;
		first = max_int(first, sign * best->sum.favour);
		if (2 * sign * best->sum.favour > first)
			tell_episode(prose, (Square)(best - inquiry->episodes), best);
		best->sum.favour = 0;
	}
	if (!first && inquiry->event.length) {
		/* An ill omen can raise the chance, if the forecast had allowed for a worse one. */
		if (sign > 0)
			say(prose, "cause-relief");
		say_mark(prose, ' ');
		buffer_add(&prose->sentence, buffer_span(&inquiry->event));
	}
	prose_take(prose, out);
}

static void read_chapter(void *context, const Chapter *chapter)
{
	Inquiry *inquiry = context;
	Summary *summary = inquiry->summary;
	const Debrief *debrief = &summary->debrief;
	int turn = chapter->position->turn;
	for (size_t i = 0; i < chapter->count; i++)
		if (chapter->items[i].is_too_late)
			add_words(&chapter->items[i], &summary->too_late);
	if (inquiry->point == debrief->turning_point_count || !is_game(chapter->position))
		return;
	const TurningPoint *point = &debrief->turning_points[inquiry->point];
	const Reading *reading = &debrief->readings[point->reading];
	for (size_t i = 0; turn > reading[-1].turn && i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		add_to_episode(&inquiry->episodes[item->square], item);
		if (!item->favour && item->kind == KIND_EVENT && !inquiry->event.length)
			add_words(item, &inquiry->event);
		if (item->is_players_order)
			add_words(item, &inquiry->orders);
	}
	if (turn < reading->turn)
		return;
	struct PointTold *told = &summary->points[inquiry->point++];
	told->turn = turn;
	if (turn) {
		chapter_add_heading(chapter->position, &told->heading);
		tell_reason(inquiry, point, &told->reason);
	} else {
		buffer_puts(&told->heading, "The plan");
		say(inquiry->prose, point->swing > 0 ? "cause-good-plan" : "cause-bad-plan");
		prose_take(inquiry->prose, &told->reason);
	}
	buffer_printf(&told->heading, ": from %d%% to %d%%", reading[-1].percent, reading->percent);
	buffer_free(&inquiry->event);
	buffer_free(&inquiry->orders);
	for (Square square = 0; square < SQUARE_SLOTS; square++)
		buffer_free(&inquiry->episodes[square].words);
	memset(inquiry->episodes, 0, sizeof inquiry->episodes);
}

/* As its menu had it; or as an order, if that needs troops who have since moved on. */
static void name_choice(const Prose *prose, View view, const Order *choice, Buffer *out)
{
	Prose label = {0};

	if (choice->step || (choice->brigade && !position_brigade(prose->position, choice->brigade)))
		choice_spell(choice, out);
	else
		choice_label(&label, view, &(Decision){0}, choice, out);
	if (choice->fight)
		buffer_printf(out, choice->goal.kind ? ", from %s" : " in %s",
		              square_label(choice->fight).text);
	prose_free(&label);
}

static void tell_lessons(Summary *summary, Prose *prose, View view)
{
	const Debrief *debrief = &summary->debrief;
	const struct Regret *regret = &debrief->regret;
	if (regret->points) {
		fill_clock(prose, SLOT_CLOCK, regret->turn);
		name_choice(prose, view, &regret->choice, slot(prose, SLOT_WHAT));
		fill_number(prose, SLOT_CHANCE, regret->percent);
		fill_number(prose, SLOT_OURS, regret->percent - regret->points);
		say(prose, regret->turn ? "regret" : "regret-plan");
	}
	fill_number(prose, SLOT_CHANCE, debrief->readings[0].percent);
	name_so_many(prose->scenario, NOUN_COMPANY, debrief->unordered.lost, slot(prose, SLOT_LOST));
	fill(prose, SLOT_WHAT, verdict_words.word[debrief->unordered.verdict]);
	say(prose, "standing-orders");
	if (!debrief->was_ordered || summary->last->verdict)
		say(prose, debrief->was_ordered ? "unordered" : "no-orders");
	prose_take(prose, &summary->lessons);
}

static void add_believed_number(int believed, int truth, const char *unit, Buffer *rows)
{
	buffer_printf(rows, "\t%d%s", believed, unit);
	if (believed != truth)
		buffer_printf(rows, " (%d%s)", truth, unit);
}

/* The first two readings, of the muster and the plan, come before anything can be unknown. */
static void tell_beliefs(Summary *summary, const Settings *set)
{
	int brigades = has_late_news(summary->last) ? summary->last->brigade_count : 0;
	Buffer *rows = &summary->beliefs;
	buffer_puts(rows, "Time");
	for (int number = 1; number <= brigades; number++)
		wording_add(&summary->last->scenario, rows,
		            summary->last->brigades[number - 1].mustered_scouts ? "\tScouts %d"
		                                                                : "\t{Short-brigade} %d",
		            number);
	buffer_puts(rows, "\tEnemy\tVictory\n");
	for (int row = 2; row < summary->debrief.reading_count; row++) {
		const Reading *reading = &summary->debrief.readings[row];
		buffer_puts(rows, clock_of_turn(set, reading->turn).text);
		for (int i = 0; i < brigades; i++) {
			Square believed = reading->believed.heads[i], truth = reading->truth.heads[i];
			buffer_printf(rows, "\t%s", believed ? square_label(believed).text : "-");
			if (believed != truth)
				buffer_printf(rows, " (%s)", truth ? square_label(truth).text : "gone");
		}
		add_believed_number(reading->believed.enemy, reading->truth.enemy, "", rows);
		add_believed_number(reading->believed_percent, reading->percent, "%", rows);
		buffer_putc(rows, '\n');
	}
}

const char chart_caption[] = "The chance of victory after each turn, with no further orders";
const char beliefs_caption[] =
	"What the general believed, and in brackets what was true. A brigade is placed by the head of those who had yet to cross, and an enemy piece that had not been met counts as 10";

static void tell_debrief(Summary *summary, Prose *prose, View view)
{
	if (!summary->debrief.reading_count)
		return;
	Inquiry inquiry = {.summary = summary, .prose = prose};
	chapters_read(summary->log, 0, AS_LOGGED, read_chapter, &inquiry);
	tell_lessons(summary, prose, view);
	if (summary->last->fog && summary->last->verdict)
		tell_beliefs(summary, &prose->umpire->set);
}

/* ---- The summary ---- */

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
		buffer_puts(out, told == 1 ? " of " : told < kinds ? ", " : " and ");
		name_strength(&last->scenario, &(Unit){.type = type}, strength[type], out);
	}
	buffer_printf(out, ", against %.*s forces.", SPAN_ARG(summary->titles.enemy_side));
	for (int type = 0; type < MAX_TYPES; type++)
		if (strength[type] && last->scenario.types[type].arm <= HORSE)
			tell_common_measure(&last->scenario, type, out);
}

static void tell_objectives(Summary *summary, Prose *prose)
{
	const Position *last = summary->last;
	Buffer *result = &summary->parts[PART_RESULT];
	int lost = position_tally(last).lost;
	for (int i = 0; i < last->scenario.objective_count; i++)
		say_aim(prose, &last->scenario.objectives[i]);
	prose_take(prose, &summary->parts[PART_OBJECTIVE]);
	if (last->verdict)
		say_about(prose, "verdict", verdict_words.word[last->verdict]);
	else
		buffer_puts(result, "Not yet decided. If the day ended now:");
	for (int i = 0; i < last->scenario.objective_count; i++)
		say_outcome(prose, i);
	name_so_many(&last->scenario, NOUN_COMPANY, lost, slot(prose, SLOT_LOST));
	if (lost)
		say(prose, "cost");
	buffer_repeat(result, ' ', result->length && prose->sentence.length);
	prose_take(prose, result);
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
		tell_debrief(summary, &prose, (View){&umpire});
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
	buffer_free(&summary->lessons);
	buffer_free(&summary->beliefs);
	buffer_free(&summary->too_late);
}

/* ---- For a terminal ---- */

static void add_paragraph(const char *label, Span text, size_t width, Buffer *out)
{
	if (!text.length)
		return;
	buffer_printf(out, "\n%s", label);
	utf8_wrap(out, text, strlen(label), width);
}

void debrief_write(const Summary *summary, size_t width, bool has_blocks, Buffer *out)
{
	Buffer text = {0};
	sentence_add(summary->ending, NARRATIVE, &text);
	utf8_wrap(out, gathered(&text), 0, width);
	if (summary->debrief.reading_count) {
		add_paragraph("", span_of(chart_caption), width, out);
		chart_text(&summary->debrief, has_blocks, out);
	}
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		buffer_printf(&text, "%.*s. %.*s", SPAN_ARG(buffer_span(&summary->points[i].heading)),
		              SPAN_ARG(buffer_span(&summary->points[i].reason)));
		add_paragraph("* ", gathered(&text), width, out);
	}
	add_paragraph("", buffer_span(&summary->lessons), width, out);
	add_paragraph("", buffer_span(&summary->too_late), width, out);
	if (summary->beliefs.length) {
		add_paragraph("", span_of(beliefs_caption), width, out);
		columns_write(buffer_span(&summary->beliefs), out);
	}
	buffer_free(&text);
}
