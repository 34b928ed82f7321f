/* A side's picture, written as a log. */
#include "story/internal.h"

typedef struct {
	Prose prose;
	Buffer *out;
} Scribe;

/* A dispatch sums up the march and the fighting. These few are told besides, with their hour. */
static bool is_told_late(const Record *record)
{
	return record->kind == KIND_ORDER || record->kind == KIND_COURIER ||
	       record->kind == KIND_EVENT || record->kind == KIND_OWN ||
	       (record->kind == KIND_FIND && record->find.found) ||
	       (record->kind == KIND_FIRE && record->fire != BURNT) ||
	       (record->kind == KIND_ENEMY && record->enemy.does >= IS_SEEN) ||
	       (record->kind == KIND_FIGHT && record->fight.spent);
}

static void write_tidings(void *context, Umpire *judge, const Tidings *tidings)
{
	Scribe *scribe = context;
	const Record *record = &tidings->record;
	bool is_late = tidings->turn < judge->position->turn,
		 is_dispatch = record->kind == KIND_DISPATCH;
	if (tidings->line.length &&
	    (!is_late || record->kind == KIND_OWN || record->kind == KIND_NOTE)) {
		buffer_printf(scribe->out, "%.*s\n", SPAN_ARG(tidings->line));
		return;
	}
	Buffer words = {0};
	Span sentence = tidings->sentence;
	if (is_late ? !is_dispatch && !is_told_late(record) : is_dispatch)
		sentence = (Span){0};
	else if (!sentence.length && !tidings->line.length && record->kind != KIND_EVENT)
		sentence = sentence_for(&scribe->prose, judge, record, NULL);
	if (sentence.length && is_late && !is_dispatch)
		buffer_printf(&words, "At %s: ",
		              clock_label(settings_clock(&judge->set, max_int(1, tidings->turn))).text);
	buffer_add(&words, sentence);
	record_write(record, buffer_span(&words), scribe->out);
	buffer_free(&words);
}

void write_picture(Side side, const Rules *rules, Source log, Buffer *out)
{
	Scribe scribe = {.out = out};
	picture_free(picture_of_log(side, rules, log, write_tidings, &scribe));
	prose_free(&scribe.prose);
}
