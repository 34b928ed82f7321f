#include "sys/logfile.h"

#include <string.h>

#include "sys/output.h"

LogFile logfile_fold(Input input)
{
	LogFile log = {.input = input};
	Error error;
	refuse_doubling(&input);
	if (!replay_begin(&log.replay, input.source, &error) || !replay_all(&log.replay, &error))
		die(&error);
	return log;
}

void logfile_refuse_empty(const Input *file)
{
	const char *name = file->source.name;
	if (input_is_empty(file))
		die_input("%s is empty. If '>' has emptied it, %s~ is the backup that keep left", name,
		          name);
}

LogFile logfile_read(const char *path)
{
	bool standard = !path || strcmp(path, "-") == 0;
	if (!path && input_is_idle())
		die_usage("no log to read; feed one to standard input, as in <game.log, or begin one "
		          "with muster");
	Input input = input_read(path);
	if (input_is_empty(&input) && standard)
		die_input("the input is empty, so an earlier stage has failed. If '>' has emptied a saved "
		          "game, FILE~ is the backup that keep left");
	logfile_refuse_empty(&input);
	return logfile_fold(input);
}

void logfile_load_rules(const LogFile *log, Rules *rules)
{
	Error error;
	if (!replay_load_rules(&log->replay, rules, &error))
		die(&error);
}

void logfile_warn(const Rules *rules)
{
	for (int i = 0; i < rules->warning_count; i++)
		warn(&rules->warnings[i]);
}

Titles logfile_titles(const LogFile *log)
{
	Book book = {0};
	Error error, ignored;
	if (!book_read_builtin(&book, WITHOUT_PHRASES, &error) ||
	    (!book_read(&book, replay_rules(&log->replay), REPEATS_REPLACE, &error) &&
	     replay_check_playable(&log->replay, &ignored)))
		die(&error);
	Titles titles = titles_of(&book);
	book_free(&book);
	return titles;
}

void logfile_free(LogFile *log)
{
	replay_free(&log->replay);
	input_free(&log->input);
}
