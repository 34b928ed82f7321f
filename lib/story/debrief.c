/*
 * The debrief in words. A turning point is put down to the margin that moved with it, and then to
 * the squares whose happenings, all told, pointed the same way.
 */
#include "story/internal.h"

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
	Happening occasion; /* the first event, or else the last order: for when no episode points the
	                       right way */
} Inquiry;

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
	    (!item->square || (!item->fight && !item->clears && !troops_count(item->met)))) {
		buffer_repeat(&episode->words, ' ', episode->words.length > 0);
		happening_add(item, NARRATIVE, &episode->words);
	}
}

static void tell_episode(Prose *prose, Square square, const Episode *episode)
{
	const Happening *sum = &episode->sum;
	fill(prose, SLOT_AT, square_label(square).text);
	fill_number(prose, SLOT_OURS, sum->lost);
	fill_number(prose, SLOT_THEIRS, sum->enemy_lost);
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
	fill_turns(prose, SLOT_TURNS, abs(point->amount));
	fill_number(prose, SLOT_COUNT, abs(point->amount));
	if (point->reason != BY_LUCK || !inquiry->occasion.kind)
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
	if (!first && inquiry->occasion.kind) {
		say_mark(prose, ' ');
		happening_add(&inquiry->occasion, NARRATIVE, &prose->sentence);
	}
	prose_take(prose, out);
}

static void read_chapter(void *context, const Chapter *chapter)
{
	Inquiry *inquiry = context;
	Summary *summary = inquiry->summary;
	const Debrief *debrief = &summary->debrief;
	int turn = chapter->position->turn;
	for (size_t i = 0; i < chapter->count; i++) {
		if (!chapter->items[i].is_too_late)
			continue;
		buffer_repeat(&summary->too_late, ' ', summary->too_late.length > 0);
		happening_add(&chapter->items[i], NARRATIVE, &summary->too_late);
	}
	if (inquiry->point == debrief->turning_point_count || !is_game(chapter->position))
		return;
	const TurningPoint *point = &debrief->turning_points[inquiry->point];
	const Reading *reading = &debrief->readings[point->reading];
	for (size_t i = 0; turn > reading[-1].turn && i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		add_to_episode(&inquiry->episodes[item->square], item);
		if (!item->favour && (item->kind == KIND_ORDER || item->kind == KIND_EVENT) &&
		    inquiry->occasion.kind != KIND_EVENT)
			inquiry->occasion = *item;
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
	inquiry->occasion = (Happening){0};
	for (Episode *episode = inquiry->episodes; episode < inquiry->episodes + SQUARE_SLOTS;
	     episode++) {
		buffer_free(&episode->words);
		*episode = (Episode){0};
	}
}

static void tell_lessons(Summary *summary, Prose *prose)
{
	const Debrief *debrief = &summary->debrief;
	const struct Regret *regret = &debrief->regret;
	if (regret->points) {
		fill_clock(prose, SLOT_CLOCK, max_int(1, regret->turn));
		buffer_add(slot(prose, SLOT_WHAT),
		           regret->choice.length ? buffer_span(&regret->choice) : span_of("carry on"));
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

static void add_belief(const char *believed, const char *truth, Buffer *rows)
{
	buffer_printf(rows, "\t%s", believed[0] ? believed : "-");
	if (strcmp(believed, truth) != 0)
		buffer_printf(rows, " (%s)", truth[0] ? truth : "gone");
}

static void tell_beliefs(Summary *summary, const Settings *set)
{
	const Position *last = summary->last;
	Buffer *rows = &summary->beliefs;
	buffer_puts(rows, "Time");
	for (int number = 1; number <= last->brigade_count && has_late_news(last); number++)
		wording_add(&last->scenario, rows, "\t{Short-brigade} %d", number);
	buffer_puts(rows, "\tEnemy\tVictory\n");
	for (const Reading *reading = summary->debrief.readings + 2;
	     reading < summary->debrief.readings + summary->debrief.reading_count; reading++) {
		Numeral believed, truth;
		buffer_puts(rows, clock_label(settings_clock(set, max_int(1, reading->turn))).text);
		for (int i = 0; i < last->brigade_count && has_late_news(last); i++)
			add_belief(square_label(reading->believed.heads[i]).text,
			           square_label(reading->truth.heads[i]).text, rows);
		snprintf(believed.text, sizeof believed.text, "%d", reading->believed.enemy);
		snprintf(truth.text, sizeof truth.text, "%d", reading->truth.enemy);
		add_belief(believed.text, truth.text, rows);
		snprintf(believed.text, sizeof believed.text, "%d%%", reading->believed_percent);
		snprintf(truth.text, sizeof truth.text, "%d%%", reading->percent);
		add_belief(believed.text, truth.text, rows);
		buffer_putc(rows, '\n');
	}
}

const char chart_caption[] = "The chance of victory after each turn, with no further orders";
const char beliefs_caption[] =
	"What the general believed, and in brackets what was true. An enemy piece that had not been met counts as 10";

void tell_debrief(Summary *summary, Prose *prose)
{
	if (!summary->debrief.reading_count)
		return;
	Inquiry *inquiry = allocate(1, sizeof *inquiry);
	inquiry->summary = summary;
	inquiry->prose = prose;
	chapters_read(summary->log, 0, AS_LOGGED, read_chapter, inquiry);
	free(inquiry);
	tell_lessons(summary, prose);
	if (summary->last->fog && summary->last->verdict)
		tell_beliefs(summary, &prose->umpire->set);
}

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
	utf8_wrap(out, buffer_span(&text), 0, width);
	if (summary->debrief.reading_count) {
		add_paragraph("", span_of(chart_caption), width, out);
		chart_text(&summary->debrief, has_blocks, out);
	}
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		text.length = 0;
		buffer_printf(&text, "%.*s. %.*s", SPAN_ARG(buffer_span(&summary->points[i].heading)),
		              SPAN_ARG(buffer_span(&summary->points[i].reason)));
		add_paragraph("* ", buffer_span(&text), width, out);
	}
	add_paragraph("", buffer_span(&summary->lessons), width, out);
	add_paragraph("", buffer_span(&summary->too_late), width, out);
	if (summary->beliefs.length) {
		add_paragraph("", span_of(beliefs_caption), width, out);
		columns_write(buffer_span(&summary->beliefs), out);
	}
	buffer_free(&text);
}
