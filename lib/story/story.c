#include "story/story.h"

#include "story/telling.h"

#include "story/bulletin.h"
#include "story/news.h"
#include "text/text.h"
#include "world/world.h"

enum { MARGIN = sizeof "06:00  " - 1 };

typedef struct {
	Buffer *out;
	const Asides *asides; /* NULL if instructions are to be told */
	int midnights;        /* that have been told of */
	size_t margin;
	Label clock; /* of a turn of which nothing has been told yet */
	bool in_new_turn;
	int moving;
	Bulletin held; /* until the turn ends */
} Page;

static void begin_line(Page *page)
{
	utf8_pad(page->out, span_of(page->clock.text), page->margin);
	page->clock = (Label){""};
}

/* Every line of a remark is marked, as a quotation is in mail. */
static void add_remark(Page *page, const NewsItem *remark)
{
	static const char mark[] = "> ";
	Buffer words = {0}, file = {0}, wrapped = {0};
	if (remark->photo.length) {
		url_decode(remark->photo, &file);
		buffer_puts(&words, "[Photograph: ");
		utf8_add_printable(&words, buffer_span(&file));
		buffer_puts(&words, "] ");
	}
	buffer_add(&words, remark->sentence);
	if (words.length)
		utf8_wrap(&wrapped, buffer_span(&words), 0, WRAP_WIDTH - page->margin - strlen(mark));
	for (Span rest = buffer_span(&wrapped); rest.length;) {
		Span line = span_take_until(&rest, '\n');
		begin_line(page);
		buffer_printf(page->out, "%s%.*s\n", mark, SPAN_ARG(line));
	}
	buffer_free(&words);
	buffer_free(&file);
	buffer_free(&wrapped);
}

static void add_sentence(Page *page, Span sentence)
{
	Buffer kept = {0};
	if (page->asides) {
		asides_omit(page->asides, sentence, false, &kept);
		sentence = buffer_span(&kept);
	}
	if (sentence.length) {
		begin_line(page);
		utf8_wrap(page->out, sentence, page->margin, WRAP_WIDTH);
	}
	buffer_free(&kept);
}

static void add_items(Page *page)
{
	for (int i = 0; i < page->held.count; i++) {
		const NewsItem *item = &page->held.items[i];
		if (item->tone == TONE_REMARK)
			add_remark(page, item);
		else
			add_sentence(page, item->sentence);
	}
	page->held.count = 0;
}

static void add_new_day(Page *page, const Position *position)
{
	if (is_game(position) && position->midnights > page->midnights)
		buffer_printf(page->out, "Day %-2d The clock passes midnight.\n", position->midnights + 1);
	page->midnights = position->midnights;
}

static void end_turn(Page *page, StoryStyle style)
{
	add_items(page);
	if (style.lulls && page->in_new_turn && page->clock.text[0]) {
		buffer_printf(page->out, "%-*sNothing new", MARGIN, page->clock.text);
		if (page->moving) {
			buffer_puts(page->out, "; ");
			name_count(page->moving, "unit moves", "units move", page->out);
		}
		buffer_puts(page->out, ".\n");
	}
	page->clock = (Label){""};
	page->moving = 0;
}

bool story_tell(Replay *replay, StoryStyle style, Buffer *out, Error *error)
{
	const Position *position = replay->position;
	const Record *record = &replay->record;
	Page page = {.out = out, .asides = style.asides, .midnights = position->midnights};
	while (replay_next(replay, error)) {
		if (replay->lines.line.line <= style.after_line) {
			page.midnights = position->midnights;
			continue;
		}
		Weight weight = news_weight(position, record);
		if (weight == HEADLINE || record->kind == KIND_END)
			end_turn(&page, style);
		add_new_day(&page, position);
		page.margin = is_game(position) && position->turn && !position->verdict ? MARGIN : 0;
		page.in_new_turn |= weight == HEADLINE;
		if (page.margin && (weight == HEADLINE || replay->lines.line.line == style.after_line + 1))
			page.clock = clock_label(position->time);
		page.moving += record->kind == KIND_MOVE || record->kind == KIND_SETOUT;

		if (!style.routine && weight < DETAIL)
			continue;
		if (!bulletin_add(&page.held, position, record, replay->sentence) || style.routine ||
		    position->mode != MODE_GAME)
			add_items(&page);
	}
	end_turn(&page, style);
	return !replay->failed;
}
