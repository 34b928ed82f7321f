/* A log's sentences as a player reads them: the clock in the margin, and the routine left out. */
#include "story/internal.h"

enum { MARGIN = sizeof "06:00  " - 1 };

typedef struct {
	Buffer *out;
	Telling telling;

	size_t margin;
	Label clock; /* of a turn of which nothing has been told yet */
} Page;

static void begin_line(Page *page)
{
	utf8_pad(page->out, span_of(page->clock.text), page->margin);
	page->clock = (Label){""};
}

/* Every line of a remark is marked, as a quotation is in mail. */
static void add_remark(Page *page, const Happening *remark)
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

/* A player who has just rolled needs to be told what to place; a later reader does not. */
static void add_sentence(Page *page, const Happening *item)
{
	Buffer words = {0};
	happening_add(item,
	              page->telling == TELL_STORY || page->telling == TELL_WHOLE_STORY ? RECKONING
	                                                                               : INSTRUCTION,
	              &words);
	if (words.length && page->telling == TELL_BARE_SENTENCES) {
		buffer_printf(page->out, "%s\n", buffer_string(&words));
	} else if (words.length) {
		begin_line(page);
		utf8_wrap(page->out, buffer_span(&words), page->margin, WRAP_WIDTH);
	}
	buffer_free(&words);
}

static void add_lull(Page *page, const Chapter *chapter)
{
	if (page->telling != TELL_NEWS || !chapter->opens_turn || !page->clock.text[0])
		return;
	begin_line(page);
	buffer_puts(page->out, chapter->moves ? "Nothing new; " : "Nothing new");
	if (chapter->moves)
		name_count(chapter->moves, "unit moves", "units move", page->out);
	buffer_puts(page->out, ".\n");
}

static void add_chapter(void *context, const Chapter *chapter)
{
	Page *page = context;
	const Position *position = chapter->position;
	bool is_bare = page->telling == TELL_BARE_SENTENCES,
		 tells_all = page->telling >= TELL_WHOLE_STORY;
	bool has_clock = is_game(position) && position->turn && !is_bare;
	if (has_clock && chapter->passes_midnight)
		buffer_printf(page->out, "Day %-2d The clock passes midnight.\n", position->midnights + 1);

	page->margin = has_clock ? MARGIN : 0;
	page->clock = has_clock ? clock_label(position->time) : (Label){""};
	if (tells_all)
		add_sentence(page, &(Happening){.sentence = chapter->headline});
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if (item->kind == KIND_END) {
			add_lull(page, chapter);
			page->margin = 0;
			page->clock = (Label){""};
		}
		if (item->tone == TONE_REMARK && !is_bare)
			add_remark(page, item);
		else if (tells_all || item->weight != ROUTINE)
			add_sentence(page, item);
	}
	add_lull(page, chapter);
}

void story_tell(Source log, int after_line, Telling telling, Buffer *out)
{
	Page page = {.out = out, .telling = telling};
	chapters_read(log, after_line, telling >= TELL_WHOLE_STORY ? AS_LOGGED : BY_SQUARE, add_chapter,
	              &page);
}
