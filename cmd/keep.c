/* keep - save a log safely, and show what is new */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_ALL, "show every new sentence, routine moves too"},
	{OPT_AS, "tell the news as the enemy or the umpire has it"},
	{OPT_UNDO, "take back the last turn"},
	{OPT_STEP, "with --undo, take back only the last command"},
	{OPT_TO_LINE, "with --undo, take back all that comes after line N instead"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "keep",
	.operands = "FILE",
	.most_operands = 1,
	.summary = "Save the log on standard input as FILE, if it is whole and extends FILE, and\n"
			   "show what is new. The version before is left as FILE~.",
	.options = options,
	.examples = "  muster | keep game.log\n"
				"  order 2 ford <game.log | keep game.log\n"
				"  keep --undo game.log\n",
};

enum { LAST_TURN = 0, LAST_COMMAND = -1 };

static SaveFile open_game(const char *name)
{
	SaveFile file;
	Error error;
	if (!save_open(&file, name, &error))
		die(&error);
	if (file.fd >= 0)
		refuse_output_to(&file.status, "keep saves the file itself, so leave out the '>'");
	return file;
}

/* A replay passes over house rules, but no tool could play on from ones that do not load. */
static void check_rules(const Replay *replay)
{
	Rules rules;
	Error error;
	if (!replay_check_playable(replay, &error))
		return;
	if (!replay_load_rules(replay, &rules, &error) || !phrases_check(&rules, &error))
		die(&error);
	rules_free(&rules);
}

/* Whether the input is what an undo cut short, of which the file has kept only the notes. */
static bool is_redo(Span input, size_t shared, Span rest_of_file)
{
	Buffer notes = {0};
	undo_keep_notes(input, shared, &notes);
	bool is_same = notes.length && span_equal(buffer_span(&notes), rest_of_file);
	buffer_free(&notes);
	return is_same;
}

/* Returns how many of the input's bytes the file has already. */
static size_t check_extends(Source fresh, const Input *saved)
{
	if (input_is_empty(saved))
		return 0;
	Lines old = lines_of(saved->source), new = lines_of(fresh);
	if (lines_match(&old, &new))
		return fresh.text.length - new.rest.length;
	if (new.line.line < old.line.line)
		die_input("%s has more lines than the input, so the input is stale or was cut short; "
		          "play on from the file, use keep --undo, or give a new game another name",
		          saved->source.name);
	size_t shared = (size_t)(new.line.text.at - fresh.text.at);
	if (is_redo(fresh.text, shared,
	            span_between(old.line.text.at, saved->source.text.at + saved->source.text.length)))
		return shared;
	die_input("%s:%d: the input differs here, so it does not extend this game; play on from the "
	          "file, or save under another name",
	          saved->source.name, old.line.line);
}

static void check_new_lines(const Replay *replay, size_t known)
{
	if (!replay->lines.ended)
		die_at(replay->lines.line,
		       "the last line has no newline, and may have been cut short; nothing was saved. If "
		       "it is whole, end it with a newline");
	if (replay->last_rule_line > count_lines(span_head(replay->log.text, known)))
		check_rules(replay);
}

/* Saves the log on standard input, if it extends the file. */
static ExitStatus keep_input(const char *name, Side reader, Telling telling)
{
	LogFile log = logfile_read(NULL);
	size_t known = 0;
	Error error;
	for (SaveResult result = SAVE_OVERTAKEN; result != SAVE_DONE;) {
		SaveFile file = open_game(name);
		known = check_extends(log.input.source, &file.saved);
		result = SAVE_DONE;
		if (known < log.input.source.text.length) {
			check_new_lines(&log.replay, known);
			result = save_replace(&file, buffer_span(&log.input.bytes), &error);
		}
		save_close(&file);
		if (result == SAVE_FAILED)
			die(&error);
	}
	Buffer news = news_since(&log.replay, known, reader, telling);
	logfile_free(&log);
	return print_after_saving(&news, name);
}

/* The verdict counts as a turn, since one run of march gave it. */
static int lines_before_last_turn(Source log)
{
	Replay replay;
	Error error;
	int line = 1;
	replay_begin(&replay, log);
	for (int turn = 0; replay_next(&replay, &error); turn = replay.position->turn)
		if (replay.position->turn > turn || replay.record.kind == KIND_END)
			line = replay.lines.line.line;
	if (replay.failed)
		die(&error);
	replay_free(&replay);
	return line - 1;
}

/* The backup shows just what the last command added. Before that, the records have to tell. */
static int lines_before_last_command(const SaveFile *file)
{
	Input backup;
	Error error;
	size_t kept = 0;
	Path name = path_printf("%s~", file->path.text);
	if (input_load(&backup, name.text, &error)) {
		Lines old = lines_of(backup.source), now = lines_of(file->saved.source);
		kept = lines_match(&old, &now) && now.rest.length
		           ? file->saved.source.text.length - now.rest.length
		           : 0;
		input_free(&backup);
	}
	if (!kept && !undo_point(file->saved.source, &kept, &error))
		die(&error);
	return count_lines(span_head(file->saved.source.text, kept));
}

/* Replays what would be left, and so refuses to leave a log that does not open. */
static Buffer say_what_is_left(const char *name, Span bytes, int notes)
{
	Input input = {0};
	Buffer text = {0};
	Error error;
	if (!source_decode(&input.source, name, bytes, &input.decoded, &error))
		die(&error);
	LogFile log = logfile_replay(input);
	const Position *position = log.replay.position;
	if (log.replay.last_rule_line)
		check_rules(&log.replay);
	if (position->turn)
		buffer_printf(&text, "Taken back. The log now ends in %s %d",
		              is_game(position) ? "turn" : "step", position->turn);
	else
		buffer_puts(&text, "Taken back. The log now ends before the first turn");
	buffer_puts(&text, notes > 1 ? ", with your notes.\n" : notes ? ", with your note.\n" : ".\n");
	logfile_free(&log);
	return text;
}

/* Takes back the last turn or command; or, given a line's number, all after that line. */
static ExitStatus keep_undo(const char *name, int last_line)
{
	SaveFile file = open_game(name);
	if (file.fd < 0)
		die_input("%s: cannot open it: %s", name, strerror(ENOENT));
	logfile_refuse_empty(&file.saved);

	Source log = file.saved.source;
	int kept_lines = last_line == LAST_TURN      ? lines_before_last_turn(log)
	                 : last_line == LAST_COMMAND ? lines_before_last_command(&file)
	                                             : last_line;
	Span head = input_first_lines(&file.saved, kept_lines);
	if (head.length == input_as_copied(&file.saved).length)
		die_input("%s has nothing after line %d to take back", name, kept_lines);
	if (!head.length)
		die_input("%s has no %s to take back; to start again, remove it", name,
		          last_line == LAST_TURN ? "turn" : "command");

	Buffer kept = {0};
	Lines lines = lines_of(log);
	Error error;
	while (lines.line.line < kept_lines && lines_next(&lines))
		continue;
	buffer_add(&kept, head);
	undo_keep_notes(log.text, log.text.length - lines.rest.length, &kept);
	Buffer text = say_what_is_left(name, buffer_span(&kept),
	                               count_lines(span_from(buffer_span(&kept), head.length)));
	if (save_replace(&file, buffer_span(&kept), &error) != SAVE_DONE)
		die(&error);
	save_close(&file);
	buffer_free(&kept);
	return print_after_saving(&text, name);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	int last_line = (int)args_number(&args, OPT_TO_LINE, 1, INT_MAX,
	                                 args_has(&args, OPT_STEP) ? LAST_COMMAND : LAST_TURN);
	args_exclude(&args, OPT_STEP, OPT_TO_LINE);
	args_exclude(&args, OPT_UNDO, OPT_ALL);
	if (!args.operands[0] || !args.operands[0][0] || strcmp(args.operands[0], "-") == 0)
		die_usage("name the file to save, as in: muster | keep game.log");
	if (args_has(&args, OPT_UNDO))
		return keep_undo(args.operands[0], last_line);
	if (last_line)
		die_usage("--%s goes with --undo; give both", last_line > 0 ? "to-line" : "step");
	return keep_input(args.operands[0], args_side(&args),
	                  args_has(&args, OPT_ALL) ? TELL_ALL : TELL_NEWS);
}
