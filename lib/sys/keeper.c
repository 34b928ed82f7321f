#include "sys/keeper.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "sys/logfile.h"
#include "sys/save.h"
#include "view/prose/teller.h"
#include "view/story.h"

static SaveFile open_game(const char *name)
{
	SaveFile file = save_open(name);
	if (file.fd >= 0)
		refuse_output_to(&file.status, "keep saves the file itself, so leave out the '>'");
	return file;
}

/* The game is safe by now, and a script must not be told otherwise. */
static ExitStatus print_after_saving(Buffer *text, const char *name)
{
	signal(SIGPIPE, SIG_IGN);
	errno = ENOMEM;
	if ((text->failed || !write_all(STDOUT_FILENO, buffer_span(text))) && errno != EPIPE) {
		Error error;
		error_set(&error, BAD_INPUT, "warning: %s is saved, but the news cannot be shown: %s", name,
		          strerror(errno));
		warn(&error);
	}
	buffer_free(text);
	return EXIT_OK;
}

static bool same_text(Span a, Span b)
{
	return a.length == b.length && memcmp(a.at, b.at, a.length) == 0;
}

/* Returns how many lines the two share: all of the saved log's. */
static int check_extends(Source fresh, const Input *saved)
{
	if (input_is_empty(saved))
		return 0;
	Lines old = lines_of(saved->source);
	for (Lines new = lines_of(fresh); lines_next(&old);) {
		if (!lines_next(&new))
			die_input("%s has more lines than the input, so the input is stale or was cut short; "
			          "play on from the file, use keep --undo, or give a new game another name",
			          saved->source.name);
		if (!same_text(old.line.text, new.line.text))
			die_input("%s:%d: the input differs here, so it does not extend this game; play on "
			          "from the file, or save under another name",
			          saved->source.name, old.line.line);
	}
	return old.line.line;
}

/* The fold passes over house rules, but no tool could play on from ones that do not load. */
static void check_rules(const Replay *replay)
{
	Source house = replay_rules(replay);
	Rules rules;
	Error error;
	if (!rules_load(&rules, &house, 1, REPEATS_REPLACE, &error) ||
	    !phrases_check(&rules.book, &error))
		die(&error);
	rules_free(&rules);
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
	if (!replay_begin(&replay, log, &error) || !story_tell(&replay, style, &news, &error))
		news.failed = true;
	replay_free(&replay);
	return news;
}

/* Returns how many of the log's lines the file held already. */
static int save_log(const char *name, const LogFile *log)
{
	for (;;) {
		SaveFile file = open_game(name);
		int old_lines = check_extends(log->input.source, &file.saved);
		bool saved = old_lines == log->replay.lines.line.line;
		if (!saved) {
			check_new_lines(&log->replay, old_lines);
			saved = save_replace(&file, buffer_span(&log->input.bytes));
		}
		save_close(&file);
		if (saved)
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

/* The verdict counts as a turn, since one run of march gave it. Returns 0 if there is no turn. */
static int line_of_last_turn(Source log)
{
	Replay replay;
	Error error;
	int line = 0;
	if (!replay_begin(&replay, log, &error))
		die(&error);
	for (int turn = 0; replay_next(&replay, &error); turn = replay.position->turn)
		if (replay.position->turn > turn || replay.record.kind == KIND_END)
			line = replay.lines.line.line;
	if (replay.failed)
		die(&error);
	replay_free(&replay);
	return line;
}

/* The bytes as they were saved; but UTF-16 becomes UTF-8, as it does in every tool. */
static Span as_copied(const Input *input)
{
	Span bytes = buffer_span(&input->bytes);
	return source_is_utf16(bytes) ? input->source.text : bytes;
}

/* A line ends with LF, CRLF or CR. */
static Span first_lines(Span bytes, int count)
{
	size_t length = 0;
	while (count > 0 && length < bytes.length) {
		char c = bytes.at[length++];
		count -= c == '\n' || (c == '\r' && !span_starts(span_from(bytes, length), "\n"));
	}
	return span_head(bytes, length);
}

/* Folds what would be left, and so refuses to leave a log that does not open. */
static Buffer say_what_is_left(const char *name, Span bytes)
{
	Input input = {0};
	Buffer text = {0};
	Error error;
	if (!source_decode(&input.source, name, bytes, &input.decoded, &error))
		die(&error);
	LogFile log = logfile_fold(input);
	const Position *position = log.replay.position;
	if (log.replay.last_rule_line)
		check_rules(&log.replay);
	if (position->turn)
		buffer_printf(&text, "Taken back. The log now ends in %s %d.\n",
		              is_game(position) ? "turn" : "step", position->turn);
	else
		buffer_puts(&text, "Taken back. The log now ends before the first turn.\n");
	logfile_free(&log);
	return text;
}

ExitStatus keep_undo(const char *name, int last_line)
{
	SaveFile file = open_game(name);
	if (file.fd < 0)
		die_input("%s: cannot open it: %s", name, strerror(ENOENT));
	logfile_refuse_empty(&file.saved);

	Span whole = as_copied(&file.saved);
	int kept_lines = last_line ? last_line : line_of_last_turn(file.saved.source) - 1;
	Span kept = first_lines(whole, kept_lines);
	if (kept.length == whole.length)
		die_input("%s has nothing after line %d to take back", name, kept_lines);
	if (!kept.length)
		die_input("%s has no turn to take back; to start again, remove it", name);

	Buffer text = say_what_is_left(name, kept);
	save_replace(&file, kept);
	save_close(&file);
	return print_after_saving(&text, name);
}
