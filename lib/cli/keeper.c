#include "cli/keeper.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/logfile.h"
#include "cli/save.h"
#include "view/story.h"

/* The game is safe by now, and a script must not be told otherwise. */
static ExitStatus print_after_saving(Buffer *text, const char *name)
{
	signal(SIGPIPE, SIG_IGN);
	if (!write_all(STDOUT_FILENO, buffer_span(text)) && errno != EPIPE) {
		Error error;
		error_set(&error, BAD_INPUT, "warning: %s is saved, but the news cannot be shown: %s", name,
		          strerror(errno));
		warn(&error);
	}
	buffer_free(text);
	return EXIT_OK;
}

/* Printing into the file would go to the old version, which is about to become nobody's. */
static void refuse_output_to(const SaveFile *file)
{
	struct stat out;
	if (file->fd >= 0 && fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->status.st_dev &&
	    out.st_ino == file->status.st_ino)
		die_input("standard output is %s itself; keep saves the file, so leave out the '>'%s",
		          file->name,
		          file->status.st_size ? "" : ". The shell has emptied it; the backup ends in ~");
}

static bool same_text(Span a, Span b)
{
	return a.length == b.length && (!a.length || memcmp(a.at, b.at, a.length) == 0);
}

/* Returns how many lines the two share: all of the saved log's. */
static int check_extends(Source fresh, Source saved)
{
	Lines old = lines_of(saved);
	for (Lines new = lines_of(fresh); lines_next(&old);) {
		if (!lines_next(&new))
			die_input("%s has more lines than the input, so the input is stale or was cut short; "
			          "play on from the file, or use keep --undo",
			          saved.name);
		if (!same_text(old.line.text, new.line.text))
			die_input("%s:%d: the input differs here, so it does not extend this game; play on "
			          "from the file, or save under another name",
			          saved.name, old.line.line);
	}
	return old.line.line;
}

static void refuse_cut_line(const Lines *end)
{
	Error error;
	fail_at(&error, end->line, NULL,
	        "the last line has no newline, and may have been cut short; nothing was saved");
	die(&error);
}

static Buffer news_of(Source log, int after_line, Showing showing)
{
	Replay replay;
	Buffer news = {0};
	Error error;
	StoryStyle style = {.after_line = after_line, .routine = showing == SHOW_ALL, .lulls = true};
	if (!replay_begin(&replay, log, &error) || !story_tell(&replay, style, &news, &error))
		die(&error);
	replay_free(&replay);
	return news;
}

ExitStatus keep_input(const char *name, Showing showing)
{
	LogFile log = logfile_read(NULL);
	const Lines *end = &log.replay.lines;
	int old_lines;
	for (bool saved = false; !saved;) {
		SaveFile file = save_open(name);
		refuse_output_to(&file);
		old_lines = check_extends(log.input.source, file.saved.source);
		saved = old_lines == end->line.line;
		if (!saved && !end->ended)
			refuse_cut_line(end);
		saved = saved || save_replace(&file, buffer_span(&log.input.bytes));
		save_close(&file);
	}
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
		if (replay.position->turn != turn || replay.record.kind == KIND_END)
			line = replay.lines.line.line;
	if (replay.failed)
		die(&error);
	replay_free(&replay);
	return line;
}

/* The bytes as they were saved, if their lines can be counted; otherwise the decoded text. */
static Span first_lines(const Input *input, int count)
{
	Span bytes = buffer_span(&input->bytes);
	Span text = input->source.text;
	bool countable = !source_is_utf16(bytes);
	for (size_t i = 0; countable && i < bytes.length; i++)
		countable = bytes.at[i] != '\r' || (i + 1 < bytes.length && bytes.at[i + 1] == '\n');
	Span whole = countable ? bytes : text;
	Span rest = whole;
	while (count-- && rest.length)
		span_take_until(&rest, '\n');
	return span_head(whole, whole.length - rest.length);
}

static Buffer say_what_is_left(const char *name, Span bytes)
{
	Input input = {0};
	Buffer text = {0};
	Error error;
	if (!source_decode(&input.source, name, bytes, &input.decoded, &error))
		die(&error);
	LogFile log = logfile_fold(input);
	const Position *position = log.replay.position;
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
	SaveFile file = save_open(name);
	if (file.fd < 0)
		die_input("%s: cannot open it: %s", name, strerror(ENOENT));
	refuse_output_to(&file);
	if (!last_line)
		last_line = line_of_last_turn(file.saved.source) - 1;
	Span kept = first_lines(&file.saved, last_line);
	if (last_line < 1 || kept.length == first_lines(&file.saved, -1).length)
		die_input("%s has nothing to take back; to start again, remove it", name);
	Buffer text = say_what_is_left(name, kept);
	save_replace(&file, kept);
	save_close(&file);
	return print_after_saving(&text, name);
}
