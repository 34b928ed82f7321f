/* What the typed commands do. Most of them run the tool of the same name. */
#include "commands.h"
#include "dice.h"
#include "files.h"
#include "rules/rules.h"
#include "sys/sys.h"
#include "text/text.h"
#include "tools.h"

void reply_free(Reply *reply)
{
	buffer_free(&reply->said);
	buffer_free(&reply->complaints);
}

void reply_complain(Reply *reply, const Error *error)
{
	error_format(error, "vedette", &reply->complaints);
}

static bool run(Sitting *sitting, const char *tool, Span words, Span input, Buffer *out,
                Reply *reply)
{
	Buffer command = {0};
	buffer_printf(&command, "%s %.*s", tool, SPAN_ARG(words));
	if (span_starts(span_of(tool), "mapdraw"))
		buffer_printf(&command, " --color %s%s", sitting->style.colour ? "always" : "never",
		              sitting->style.unicode ? "" : " --ascii");
	bool succeeded = tool_run(sitting, buffer_span(&command), input, out, &reply->complaints);
	buffer_free(&command);
	return succeeded;
}

void run_alone(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	run(sitting, tool, words, span_of(""), &reply->said, reply);
}

void show_by_tool(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	run(sitting, tool, words, buffer_span(&sitting->log), &reply->said, reply);
}

void show_odds(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	if (words.length) {
		run_alone(sitting, tool, words, reply);
		return;
	}
	/* The verdicts are wanted, and not the charts that follow them. */
	size_t start = reply->said.length;
	show_by_tool(sitting, "playout -n 4000", words, reply);
	const char *text = buffer_string(&reply->said), *losses = strstr(text + start, " lost");
	const char *end = losses ? strchr(losses, '\n') : NULL;
	if (end)
		reply->said.length = (size_t)(end - text) + 1;
}

static bool save_and_tell(Sitting *sitting, Reply *reply)
{
	int lines = sitting_line_count(sitting);
	Error error;
	if (!sitting_save(sitting, &error)) {
		reply_complain(reply, &error);
		return false;
	}
	sitting_tell(sitting, lines, true, &reply->said);
	return true;
}

void give_typed_order(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	Error error, warning;
	bool moves_all = check_all_can_step(sitting_position(sitting), words, &warning);
	if (!game_order(&sitting->game.umpire, words, &error)) {
		error_format(&error, tool, &reply->complaints);
		sitting_forget(sitting);
	} else if (save_and_tell(sitting, reply) && dice_are_owed(sitting) &&
	           !dice_roll_owed(sitting, &reply->said, &error)) {
		reply_complain(reply, &error);
	} else if (!moves_all) {
		error_format(&warning, tool, &reply->complaints);
	}
}

void move_all_ahead(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	if (words.length)
		buffer_puts(&reply->said, "g stands alone, for: all ahead\n");
	else
		give_typed_order(sitting, tool, span_of("all ahead"), reply);
}

void add_by_tool(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	Span log = buffer_span(&sitting->log);
	Buffer longer = {0};
	if (run(sitting, tool, words, log, &longer, reply)) {
		if (longer.length < log.length || memcmp(longer.data, log.at, log.length) != 0) {
			/* With --help or -q, say, a tool prints no log. */
			buffer_add(&reply->said, buffer_span(&longer));
		} else if (longer.length == log.length) {
			buffer_printf(&reply->said, "Nothing is due from %s; name a square to roll for.\n",
			              tool);
		} else {
			buffer_add(&sitting->added, span_from(buffer_span(&longer), log.length));
			save_and_tell(sitting, reply);
		}
	}
	buffer_free(&longer);
}

static bool is_numbers(Span word)
{
	for (size_t i = 0; i < word.length; i++)
		if (!is_digit(word.at[i]) && word.at[i] != ',')
			return false;
	return true;
}

/* A bare number after a table's name is a die that the player threw. */
void roll_table(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	Buffer arguments = {0}, dice = {0};
	for (Span word, previous = {0}; (word = span_take_word(&words)).length; previous = word) {
		if (is_numbers(word) && !span_starts(previous, "-"))
			buffer_printf(&dice, "%s%.*s", dice.length ? "," : "-d ", SPAN_ARG(word));
		else
			buffer_printf(&arguments, "%.*s ", SPAN_ARG(word));
	}
	buffer_add(&arguments, buffer_span(&dice));
	add_by_tool(sitting, tool, buffer_span(&arguments), reply);
	buffer_free(&arguments);
	buffer_free(&dice);
}

void write_report(Sitting *sitting, const char *tool, Span words, Reply *reply)
{
	Buffer page = {0}, name = {0};
	Span stem = buffer_span(&sitting->name);
	Error error;
	if (stem.length >= strlen(".log") && span_is(span_from(stem, stem.length - 4), ".log"))
		stem.length -= strlen(".log");
	buffer_printf(&name, "%.*s.%s", SPAN_ARG(stem),
	              span_starts(words, "--markdown") ? "md" : "html");
	if (run(sitting, tool, words, buffer_span(&sitting->log), &page, reply)) {
		bool had_one = file_has_text(buffer_string(&name));
		if (save_document(buffer_string(&name), buffer_span(&page),
		                  had_one ? WITH_BACKUP : WITHOUT_BACKUP, &error)) {
			buffer_puts(&reply->said, "Written: ");
			utf8_add_printable(&reply->said, buffer_span(&name));
			buffer_puts(&reply->said,
			            had_one ? " (the old one is kept, with ~ after its name)\n" : "\n");
		} else {
			reply_complain(reply, &error);
		}
	}
	buffer_free(&page);
	buffer_free(&name);
}
