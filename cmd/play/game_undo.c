/* A command since it was opened is taken back whole. Before those, the log alone says where to cut.
 */
#include "play.h"

static void drop_marks_at_end(OpenGame *game)
{
	while (game->mark_count && game->marks[game->mark_count - 1] >= game->log.length)
		game->mark_count--;
}

void game_mark(OpenGame *game)
{
	drop_marks_at_end(game);
	if (game->mark_count == MOST_MARKS)
		memmove(game->marks, game->marks + 1, --game->mark_count * sizeof *game->marks);
	game->marks[game->mark_count++] = game->log.length;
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
	buffer_puts(&text, "Taken back, with all that followed: ");
	sentence_add(sentence, NARRATIVE, &text);
	utf8_wrap(reply, buffer_span(&text), 0, WRAP_WIDTH);
	buffer_free(&text);
}

bool game_undo(OpenGame *game, Buffer *reply, Error *error)
{
	if (!game_check(game, error))
		return false;
	Source log = game_source(game);
	size_t kept = 0;
	drop_marks_at_end(game);
	if (game->mark_count)
		kept = game->marks[game->mark_count - 1];
	else if (!undo_point(log, &kept, error))
		return false;
	if (!kept) {
		buffer_puts(reply, "There is nothing to take back.\n");
		return true;
	}
	if (saved_log_cut(log.name, log.text, kept, error) != SAVE_DONE)
		return false;
	Buffer notes = {0};
	undo_keep_notes(log.text, kept, &notes);
	if (game->known.length)
		buffer_puts(reply, "Taken back.\n");
	else
		tell_what_is_cut(span_from(log.text, kept), reply);
	game->log.length = kept;
	buffer_add(&game->log, buffer_span(&notes));
	buffer_free(&notes);
	game_forget(game);
	while (game->mark_count && game->marks[game->mark_count - 1] >= kept)
		game->mark_count--;
	return true;
}
