#include "sitting.h"

#include "story/story.h"
#include "sys/sys.h"

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Sitting *sitting = context;
	record_write(record, sentence_for(&sitting->prose, umpire, record, row), &sitting->added);
}

Source sitting_source(Sitting *sitting)
{
	return (Source){buffer_string(&sitting->name), buffer_span(&sitting->log)};
}

int sitting_line_count(const Sitting *sitting)
{
	return sitting->game.replay.lines.line.line;
}

/* The log has been folded before, so only memory can fail. */
void sitting_forget(Sitting *sitting)
{
	Error error;
	game_close(&sitting->game);
	prose_free(&sitting->prose);
	sitting->prose = (Prose){0};
	sitting->added.length = 0;
	sitting->version++;
	if (!game_open(&sitting->game, sitting_source(sitting), &error))
		die(&error);
	sitting->game.umpire.listener = write_record;
	sitting->game.umpire.context = sitting;
}

static bool check_playable(Source log, Error *error)
{
	Game game;
	bool sound = game_open(&game, log, error) && phrases_check(&game.rules, error) &&
	             (is_game(game.replay.position) ||
	              fail(error,
	                   "%s holds no game, for it has no game record; name another file, "
	                   "or a new one",
	                   log.name));
	game_close(&game);
	return sound;
}

/* `log` may point into the sitting. */
static void take_log(Sitting *sitting, Source log)
{
	Buffer name = {0}, text = {0};
	buffer_puts(&name, log.name);
	buffer_add(&text, log.text);
	if (text.length && text.data[text.length - 1] != '\n')
		buffer_putc(&text, '\n');
	buffer_free(&sitting->name);
	buffer_free(&sitting->log);
	sitting->name = name;
	sitting->log = text;
	sitting->mark_count = 0;
	sitting->is_lost = false;
	sitting_forget(sitting);
}

bool sitting_resume(Sitting *sitting, const char *name, Error *error)
{
	Input file;
	if (!input_load(&file, name, error))
		return false;
	bool sound = check_playable(file.source, error);
	if (sound)
		take_log(sitting, (Source){name, file.source.text});
	input_free(&file);
	return sound;
}

bool sitting_begin(Sitting *sitting, const char *name, Span muster, Error *error)
{
	if (!check_playable((Source){name, muster}, error) ||
	    saved_log_append(name, span_of(""), muster, error) != SAVE_DONE)
		return false;
	take_log(sitting, (Source){name, muster});
	return true;
}

void sitting_free(Sitting *sitting)
{
	game_close(&sitting->game);
	prose_free(&sitting->prose);
	buffer_free(&sitting->name);
	buffer_free(&sitting->log);
	buffer_free(&sitting->added);
	buffer_free(&sitting->instead);
	buffer_free(&sitting->last_question);
}

static bool read_again(Sitting *sitting, Error *error)
{
	if (sitting_resume(sitting, buffer_string(&sitting->name), error))
		return fail(error,
		            "%s has been changed by another program, so nothing was done. It has "
		            "been read again; look, and then go on",
		            buffer_string(&sitting->name));
	sitting_forget(sitting);
	sitting->is_lost = true;
	return false;
}

bool sitting_check(Sitting *sitting, Error *error)
{
	Source log = sitting_source(sitting);
	return saved_log_is_current(log.name, log.text) || read_again(sitting, error);
}

bool sitting_save(Sitting *sitting, Error *error)
{
	Source log = sitting_source(sitting);
	SaveResult result = SAVE_FAILED;
	if (sitting->prose.failed)
		*error = sitting->prose.error;
	else if (log.text.length + sitting->added.length >= MAX_INPUT_BYTES)
		error_set(error, BAD_INPUT, "the log would pass the limit of %d MB; begin a new one",
		          MAX_INPUT_BYTES >> 20);
	else
		result = saved_log_append(log.name, log.text, buffer_span(&sitting->added), error);
	if (result == SAVE_OVERTAKEN)
		return read_again(sitting, error);
	if (result == SAVE_DONE)
		buffer_add(&sitting->log, buffer_span(&sitting->added));
	sitting_forget(sitting);
	return result == SAVE_DONE;
}

void sitting_tell(Sitting *sitting, int after_line, bool routine, Buffer *out)
{
	StoryStyle style = {.after_line = after_line, .routine = routine, .lulls = true};
	Replay replay;
	Error ignored;
	replay_begin(&replay, sitting_source(sitting));
	story_tell(&replay, style, out, &ignored);
	replay_free(&replay);
}
