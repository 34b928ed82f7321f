/* A command of this sitting is taken back whole. Before those, the log alone says where to cut. */
#include "sitting.h"

#include "play/play.h"
#include "sys/sys.h"
#include "text/text.h"

static void drop_marks_at_end(Sitting *sitting)
{
	while (sitting->mark_count && sitting->marks[sitting->mark_count - 1] >= sitting->log.length)
		sitting->mark_count--;
}

void sitting_mark(Sitting *sitting)
{
	drop_marks_at_end(sitting);
	if (sitting->mark_count == MOST_MARKS)
		memmove(sitting->marks, sitting->marks + 1, --sitting->mark_count * sizeof *sitting->marks);
	sitting->marks[sitting->mark_count++] = sitting->log.length;
}

static void tell_what_is_cut(Span cut, Buffer *reply)
{
	Buffer text = {0};
	Lines lines = lines_of((Source){.text = cut});
	Record record;
	Span sentence = {0};
	Error ignored;
	while (!sentence.length && lines_next(&lines))
		record_read(lines.line, &record, &sentence, &ignored);
	buffer_printf(&text, "Taken back, with all that followed: %.*s", SPAN_ARG(sentence));
	utf8_wrap(reply, buffer_span(&text), 0, WRAP_WIDTH);
	buffer_free(&text);
}

bool sitting_undo(Sitting *sitting, Buffer *reply, Error *error)
{
	if (!sitting_check(sitting, error))
		return false;
	Source log = sitting_source(sitting);
	size_t kept = 0;
	drop_marks_at_end(sitting);
	if (sitting->mark_count)
		kept = sitting->marks[sitting->mark_count - 1];
	else if (!undo_point(log, &kept, error))
		return false;
	if (!kept) {
		buffer_puts(reply, "There is nothing to take back.\n");
		return true;
	}
	if (saved_log_cut(log.name, log.text, kept, error) != SAVE_DONE)
		return false;
	tell_what_is_cut(span_from(log.text, kept), reply);
	sitting->log.length = kept;
	sitting_forget(sitting);
	drop_marks_at_end(sitting);
	return true;
}
