#include "files.h"

#include <stdio.h>
#include <unistd.h>

#include "sys/sys.h"
#include "text/text.h"

static bool is_taken(const char *name)
{
	struct stat status;
	return lstat(name, &status) == 0;
}

Path free_file_name(const char *like)
{
	Path path;
	Span stem = span_of(like);
	if (stem.length > strlen(".log") && span_is(span_from(stem, stem.length - 4), ".log"))
		stem.length -= strlen(".log");
	snprintf(path.text, sizeof path.text, "%s", like);
	for (int number = 2; is_taken(path.text); number++)
		snprintf(path.text, sizeof path.text, "%.*s-%d.log", SPAN_ARG(stem), number);
	return path;
}

const OptionHelp *muster_option_given(const Args *args)
{
	for (const OptionHelp *entry = args->tool->options; entry->option; entry++)
		if (args_has(args, entry->option) && entry->option != OPT_PLAIN &&
		    entry->option != OPT_ASCII && entry->option != OPT_COLOR)
			return entry;
	return NULL;
}

bool begin_game(Sitting *sitting, const char *name, const Args *args, Error *error)
{
	if (!check_not_emptied(name, error))
		return false;
	Session *session = session_muster(args);
	session_check(session);
	bool begun = sitting_begin(sitting, name, buffer_span(&session->added), error);
	session_free(session);
	return begun;
}

void open_game(Sitting *sitting, const char *name, const Args *args)
{
	const OptionHelp *given = muster_option_given(args);
	Error error;
	bool exists = file_has_text(name);
	if (exists && given)
		die_usage("%s holds a game already; name a new file, or leave out --%s", name,
		          option_name(given->option));
	if (!(exists ? sitting_resume(sitting, name, &error) : begin_game(sitting, name, args, &error)))
		die(&error);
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

ExitStatus leave_game(Sitting *sitting)
{
	Buffer words = {0};
	Error error;
	sitting->is_lost = false;
	bool is_safe = sitting_check(sitting, &error) || !sitting->is_lost;
	Source log = sitting_source(sitting);
	if (is_safe) {
		buffer_printf(&words, "The game is saved. To %s: ",
		              sitting_position(sitting)->verdict ? "look at it again" : "go on");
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
