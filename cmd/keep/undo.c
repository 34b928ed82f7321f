#include "keep.h"

/* The verdict counts as a turn, since one run of march gave it. Returns 0 if there is no turn. */
static int line_of_last_turn(Source log)
{
	Replay replay;
	Error error;
	int line = 0;
	replay_begin(&replay, log);
	for (int turn = 0; replay_next(&replay, &error); turn = replay.position->turn)
		if (replay.position->turn > turn || replay.record.kind == KIND_END)
			line = replay.lines.line.line;
	if (replay.failed)
		die(&error);
	replay_free(&replay);
	return line;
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

	int kept_lines = last_line ? last_line : line_of_last_turn(file.saved.source) - 1;
	Span kept = input_first_lines(&file.saved, kept_lines);
	if (kept.length == input_as_copied(&file.saved).length)
		die_input("%s has nothing after line %d to take back", name, kept_lines);
	if (!kept.length)
		die_input("%s has no turn to take back; to start again, remove it", name);

	Buffer text = say_what_is_left(name, kept);
	Error error;
	if (save_replace(&file, kept, &error) != SAVE_DONE)
		die(&error);
	save_close(&file);
	return print_after_saving(&text, name);
}
