#include "keep.h"

/* Returns how many lines the two share: all of the saved log's. */
static int check_extends(Source fresh, const Input *saved)
{
	if (input_is_empty(saved))
		return 0;
	Lines old = lines_of(saved->source), new = lines_of(fresh);
	if (lines_match(&old, &new))
		return old.line.line;
	if (new.line.line < old.line.line)
		die_input("%s has more lines than the input, so the input is stale or was cut short; "
		          "play on from the file, use keep --undo, or give a new game another name",
		          saved->source.name);
	die_input("%s:%d: the input differs here, so it does not extend this game; play on from the "
	          "file, or save under another name",
	          saved->source.name, old.line.line);
}

static void check_new_lines(const Replay *replay, int old_lines)
{
	Error error;
	if (!replay->lines.ended) {
		fail_at(&error, replay->lines.line, NULL,
		        "the last line has no newline, and may have been cut short; nothing was saved. If "
		        "it is whole, end it with a newline");
		die(&error);
	}
	if (replay->last_rule_line > old_lines)
		check_rules(replay);
}

static Buffer news_of(Source log, int after_line, Showing showing)
{
	Replay replay;
	Buffer news = {0};
	Error error;
	StoryStyle style = {.after_line = after_line, .routine = showing == SHOW_ALL, .lulls = true};
	/* The log has been folded once, so only memory can fail. */
	replay_begin(&replay, log);
	story_tell(&replay, style, &news, &error);
	replay_free(&replay);
	return news;
}

/* Returns how many of the log's lines the file held already. */
static int save_log(const char *name, const LogFile *log)
{
	for (;;) {
		SaveFile file = open_game(name);
		int old_lines = check_extends(log->input.source, &file.saved);
		SaveResult result = SAVE_DONE;
		Error error;
		if (old_lines < log->replay.lines.line.line) {
			check_new_lines(&log->replay, old_lines);
			result = save_replace(&file, buffer_span(&log->input.bytes), &error);
		}
		save_close(&file);
		if (result == SAVE_FAILED)
			die(&error);
		if (result == SAVE_DONE)
			return old_lines;
	}
}

ExitStatus keep_input(const char *name, Showing showing)
{
	LogFile log = logfile_read(NULL);
	int old_lines = save_log(name, &log);
	Buffer news = news_of(log.input.source, old_lines, showing);
	logfile_free(&log);
	return print_after_saving(&news, name);
}
