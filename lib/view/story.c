#include "view/story.h"

#include "text/utf8.h"
#include "view/bulletin.h"
#include "view/names.h"
#include "view/news.h"

enum { MARGIN = sizeof "06:00  " - 1, WIDTH = 79 };

typedef struct {
	Buffer *out;
	size_t margin;
	Label clock; /* of a turn of which nothing has been told yet */
	bool in_new_turn;
	int moving;
	Bulletin held; /* until the turn ends */
} Page;

static void add_items(Page *page)
{
	for (int i = 0; i < page->held.count; i++) {
		Span sentence = page->held.items[i].sentence;
		if (!sentence.length)
			continue;
		utf8_pad(page->out, span_of(page->clock.text), page->margin);
		utf8_wrap(page->out, sentence, page->margin, WIDTH);
		page->clock = (Label){""};
	}
	page->held.count = 0;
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
	Page page = {.out = out};
	while (replay_next(replay, error)) {
		if (replay->lines.line.line <= style.after_line)
			continue;
		Weight weight = news_weight(position, record);
		if (weight == HEADLINE || record->kind == KIND_END)
			end_turn(&page, style);
		page.margin = is_game(position) && position->turn && !position->verdict ? MARGIN : 0;
		page.in_new_turn |= weight == HEADLINE;
		if (page.margin && (weight == HEADLINE || replay->lines.line.line == style.after_line + 1))
			page.clock = clock_label(position->time);
		page.moving += record->kind == KIND_MOVE || record->kind == KIND_SETOUT;

		if (!style.routine && weight != NEWS)
			continue;
		if (!bulletin_add(&page.held, position, record, replay->sentence) || style.routine ||
		    position->mode != MODE_GAME)
			add_items(&page);
	}
	end_turn(&page, style);
	return !replay->failed;
}
