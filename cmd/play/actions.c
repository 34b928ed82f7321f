/* What the typed commands do. Most of them run the tool of the same name. */
#include "play.h"

void reply_free(Reply *reply)
{
	buffer_free(&reply->said);
	buffer_free(&reply->complaints);
}

void reply_complain(Reply *reply, const Error *error)
{
	error_format(error, "vedette", &reply->complaints);
}

static bool run(OpenGame *game, const char *tool, Span words, Span input, Buffer *out, Reply *reply)
{
	Buffer command = {0};
	buffer_printf(&command, "%s %.*s", tool, SPAN_ARG(words));
	if (span_starts(span_of(tool), "mapdraw"))
		buffer_printf(&command, " --color %s%s", game->style.colour ? "always" : "never",
		              game->style.unicode ? "" : " --ascii");
	bool succeeded = tool_run(game, buffer_span(&command), input, out, &reply->complaints);
	buffer_free(&command);
	return succeeded;
}

void run_alone(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	run(game, tool, words, span_of(""), &reply->said, reply);
}

void show_by_tool(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	run(game, tool, words, buffer_span(&game->log), &reply->said, reply);
}

void show_odds(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	if (words.length) {
		run_alone(game, tool, words, reply);
		return;
	}
	/* The verdicts are wanted, and not the charts that follow them. */
	size_t start = reply->said.length;
	show_by_tool(game, "playout -n 4000", words, reply);
	const char *text = buffer_string(&reply->said), *losses = strstr(text + start, " lost");
	const char *end = losses ? strchr(losses, '\n') : NULL;
	if (end)
		reply->said.length = (size_t)(end - text) + 1;
}

static bool save_and_tell(OpenGame *game, Reply *reply)
{
	int lines = game_line_count(game);
	Error error;
	if (!game_save(game, &error)) {
		reply_complain(reply, &error);
		return false;
	}
	game_tell(game, lines, TELL_ALL, &reply->said);
	return true;
}

void give_typed_order(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	Error error, warning;
	bool moves_all = check_all_can_step(game_position(game), words, &warning);
	if (!game_order(&game->umpire, OUR_SIDE, words, &error)) {
		error_format(&error, tool, &reply->complaints);
		game_forget(game);
	} else if (save_and_tell(game, reply) && dice_are_owed(game) &&
	           !dice_roll_owed(game, &reply->said, &error)) {
		reply_complain(reply, &error);
	} else if (!moves_all) {
		error_format(&warning, tool, &reply->complaints);
	}
}

void move_all_ahead(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	if (words.length)
		buffer_puts(&reply->said, "g stands alone, for: all ahead\n");
	else
		give_typed_order(game, tool, span_of("all ahead"), reply);
}

void add_by_tool(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	Span log = buffer_span(&game->log);
	Buffer longer = {0};
	if (run(game, tool, words, log, &longer, reply)) {
		if (longer.length < log.length || memcmp(longer.data, log.at, log.length) != 0) {
			/* With --help or -q, say, a tool prints no log. */
			buffer_add(&reply->said, buffer_span(&longer));
		} else if (longer.length == log.length) {
			buffer_printf(&reply->said, "Nothing is due from %s; name a square to roll for.\n",
			              tool);
		} else {
			buffer_add(&game->added, span_from(buffer_span(&longer), log.length));
			save_and_tell(game, reply);
		}
	}
	buffer_free(&longer);
}

/* Unless the player gives dice with the command, he is asked for them. */
void roll_table(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	Buffer command = {0};
	Square square;
	Error error;
	buffer_printf(&command, "%s %.*s", tool, SPAN_ARG(words));
	if (!game->ask || !is_tabletop(game) || !square_parse(words, &square) ||
	    !board_has(&game_position(game)->scenario.board, square) ||
	    !span_is(span_of(tool), "tactics"))
		add_by_tool(game, tool, words, reply);
	else if (!dice_roll_for(game, buffer_span(&command), &reply->said, &error))
		reply_complain(reply, &error);
	buffer_free(&command);
}

void write_report(OpenGame *game, const char *tool, Span words, Reply *reply)
{
	Buffer page = {0}, name = {0};
	Span stem = buffer_span(&game->name);
	Error error;
	if (stem.length >= strlen(".log") && span_is(span_from(stem, stem.length - 4), ".log"))
		stem.length -= strlen(".log");
	buffer_printf(&name, "%.*s.%s", SPAN_ARG(stem),
	              span_starts(words, "--markdown") ? "md" : "html");
	if (run(game, tool, words, buffer_span(&game->log), &page, reply)) {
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
