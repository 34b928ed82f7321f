#include "play.h"

static bool is_taken(const char *name)
{
	struct stat status;
	return lstat(name, &status) == 0;
}

static Span stem_of(const char *name)
{
	Span stem = span_of(name);
	if (stem.length > strlen(".log") && span_is(span_from(stem, stem.length - 4), ".log"))
		stem.length -= strlen(".log");
	return stem;
}

Path free_file_name(const char *like)
{
	Path path;
	snprintf(path.text, sizeof path.text, "%s", like);
	for (int number = 2; is_taken(path.text); number++)
		snprintf(path.text, sizeof path.text, "%.*s-%d.log", SPAN_ARG(stem_of(like)), number);
	return path;
}

Path next_day_name(const char *name, const Position *position)
{
	Path path;
	Span stem = stem_of(name);
	size_t length = (size_t)snprintf(path.text, sizeof path.text, "-day%d", position->day.number);
	if (stem.length > length && span_is(span_from(stem, stem.length - length), path.text))
		stem.length -= length;
	snprintf(path.text, sizeof path.text, "%.*s-day%d.log", SPAN_ARG(stem),
	         position->day.number + 1);
	return path;
}

const OptionHelp *muster_option_given(const Args *args)
{
	for (const OptionHelp *entry = args->tool->options; entry->option; entry++)
		if (args_has(args, entry->option) && entry->option != OPT_PLAIN &&
		    entry->option != OPT_ASCII && entry->option != OPT_COLOR &&
		    entry->option != OPT_COMMANDER && entry->option != OPT_ENEMY &&
		    entry->option != OPT_WITH)
			return entry;
	return NULL;
}

bool begin_game(OpenGame *game, const char *name, const Args *args, Error *error)
{
	if (!check_not_emptied(name, error))
		return false;
	Session *session = session_muster(args);
	session_check(session);
	bool begun = game_begin(game, name, buffer_span(&session->added), error);
	session_free(session);
	return begun;
}

void open_game(OpenGame *game, const char *name, const Args *args)
{
	const OptionHelp *given = muster_option_given(args);
	Error error;
	bool exists = file_has_text(name);
	if (exists && given)
		die_usage("%s holds a game already; name a new file, or leave out --%s", name,
		          option_name(given->option));
	if (!(exists ? game_resume(game, name, &error) : begin_game(game, name, args, &error)))
		die(&error);
}

bool open_next_day(OpenGame *game, Error *error)
{
	const char *name = game_source(game).name;
	Args args = {.tool = game->args->tool};
	if (!has_next_day(game_position(game)))
		return fail(error, game_position(game)->verdict ? "no day follows this one"
		                                                : "this day is not over");
	Path next = next_day_name(name, game_position(game));
	args.value[OPT_AFTER] = name;
	return file_has_text(next.text) ? game_resume(game, next.text, error)
	                                : begin_game(game, next.text, &args, error);
}

/* As a shell would need it, and with no control code. */
static void add_command_to_resume(const char *name, Buffer *out)
{
	static const char plain[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
	const char *quote = name[strspn(name, plain)] ? "'" : "";
	Span rest = span_of(name), before;
	buffer_printf(out, "vedette play %s%s", name[0] == '-' ? "./" : "", quote);
	while (span_split(rest, '\'', &before, &rest)) {
		utf8_add_printable(out, before);
		buffer_puts(out, "'\\''");
	}
	utf8_add_printable(out, before);
	buffer_printf(out, "%s\n", quote);
}

ExitStatus leave_game(OpenGame *game)
{
	Buffer words = {0};
	Error error;
	game->is_lost = false;
	bool is_safe = game_check(game, &error) || !game->is_lost;
	Source log = game_source(game);
	if (is_safe) {
		buffer_printf(&words, "The game is saved. To %s: ",
		              game_position(game)->verdict && !has_next_day(game_position(game))
		                  ? "look at it again"
		                  : "go on");
		add_command_to_resume(log.name, &words);
	} else {
		Path copy = free_file_name(log.name);
		warn(&error);
		if (saved_log_append(copy.text, span_of(""), log.text, &error) == SAVE_DONE) {
			buffer_puts(&words, "Its file was removed or spoilt, so the game as it last stood has "
			                    "been written\nagain. To go on: ");
			add_command_to_resume(copy.text, &words);
		} else {
			warn(&error);
		}
	}
	/* After a hang-up there is nobody to read it. */
	write_all(is_safe ? STDOUT_FILENO : STDERR_FILENO, buffer_span(&words));
	buffer_free(&words);
	return is_safe ? EXIT_OK : EXIT_BAD_INPUT;
}
