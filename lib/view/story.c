#include "view/story.h"

#include "text/utf8.h"
#include "view/names.h"
#include "view/news.h"

enum { MARGIN = sizeof "06:00  " - 1, WIDTH = 79, MOST_ITEMS = 128 };

/*
 * A turn's news is held until the turn ends. The log has it tool by tool, and it reads better
 * square by square.
 */
typedef struct {
	Buffer *out;
	size_t margin;
	Label clock; /* of a turn of which nothing has been told yet */
	bool in_new_turn;
	int moving;
	int count;
	struct Item {
		Square square;
		Span sentence;
	} items[MOST_ITEMS];
} Page;

static void add_paragraph(Page *page, Span *sentence)
{
	if (!sentence->length)
		return;
	utf8_pad(page->out, span_of(page->clock.text), page->margin);
	utf8_wrap(page->out, *sentence, page->margin, WIDTH);
	page->clock = (Label){""};
	sentence->length = 0;
}

static void add_items(Page *page)
{
	for (int i = 0; i < page->count; i++) {
		Square square = page->items[i].square;
		add_paragraph(page, &page->items[i].sentence);
		for (int later = i + 1; square != NOWHERE && later < page->count; later++)
			if (page->items[later].square == square)
				add_paragraph(page, &page->items[later].sentence);
	}
	page->count = 0;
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

		bool regroups = position->mode == MODE_GAME && !style.routine;
		if (style.routine || weight == NEWS)
			page.items[page.count++] = (struct Item){record->at, replay->sentence};
		if (!regroups || page.count == MOST_ITEMS)
			add_items(&page);
	}
	end_turn(&page, style);
	return !replay->failed;
}
