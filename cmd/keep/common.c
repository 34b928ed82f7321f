#include "keep.h"

SaveFile open_game(const char *name)
{
	SaveFile file;
	Error error;
	if (!save_open(&file, name, &error))
		die(&error);
	if (file.fd >= 0)
		refuse_output_to(&file.status, "keep saves the file itself, so leave out the '>'");
	return file;
}

/* The game is safe by now, and a script must not be told otherwise. */
ExitStatus print_after_saving(Buffer *text, const char *name)
{
	signal(SIGPIPE, SIG_IGN);
	errno = ENOMEM;
	if (!write_all(STDOUT_FILENO, buffer_span(text)) && errno != EPIPE) {
		Error error;
		error_set(&error, BAD_INPUT, "warning: %s is saved, but the news cannot be shown: %s", name,
		          strerror(errno));
		warn(&error);
	}
	buffer_free(text);
	return EXIT_OK;
}

/* The fold passes over house rules, but no tool could play on from ones that do not load. */
void check_rules(const Replay *replay)
{
	Rules rules;
	Error error;
	if (!replay_check_playable(replay, &error))
		return;
	if (!replay_load_rules(replay, &rules, &error) || !phrases_check(&rules, &error))
		die(&error);
	rules_free(&rules);
}
