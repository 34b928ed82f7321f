#include "play.h"

void plain_flush(Plain *plain)
{
	output_flush(&plain->reply.said);
	write_all(STDERR_FILENO, buffer_span(&plain->reply.complaints));
	plain->reply.complaints.length = 0;
}

void plain_show_menu(Plain *plain, Buffer *out)
{
	menu_offer(&plain->menu, plain->game, out);
	plain->menu_version = plain->game->version;
}

void plain_show_map(Plain *plain)
{
	show_by_tool(plain->game, "mapdraw", span_of(""), &plain->reply);
	plain_show_menu(plain, &plain->reply.said);
}

static void show_stakes(OpenGame *game, Buffer *out)
{
	const Position *position = game_position(game);
	Prose *prose = &game->prose;
	if (!position->turn || position->verdict)
		return;
	prose_begin(prose, game_view(game).judge);
	buffer_printf(&prose->sentence, "It is %s, turn %d of %d:", clock_label(position->time).text,
	              position->turn, position->turns);
	for (int i = 0; i < position->scenario.objective_count; i++) {
		say_standing(prose, i, IN_FULL);
		say_mark(prose, i + 1 < position->scenario.objective_count ? ';' : '.');
	}
	buffer_putc(out, '\n');
	utf8_wrap(out, buffer_span(&prose->sentence), 0, WRAP_WIDTH);
}

void plain_show_turn(Plain *plain, Span news)
{
	Buffer *out = &plain->reply.said;
	buffer_putc(out, '\n');
	show_by_tool(plain->game, "mapdraw", span_of(""), &plain->reply);
	if (news.length)
		buffer_printf(out, "\n%.*s", SPAN_ARG(news));
	show_stakes(plain->game, out);
	plain->menu.offered.length = 0;
	if (game_position(plain->game)->verdict)
		buffer_printf(out,
		              "\nThe game is over. Type %sdebrief, report, story or undo; Enter leaves.\n",
		              has_next_day(game_position(plain->game)) ? "tomorrow, " : "");
}

void plain_show_position(Plain *plain, Span news)
{
	plain_show_turn(plain, news);
	plain_show_menu(plain, &plain->reply.said);
}

/* Cuts `text` short before the first `end` that follows `start`. */
static void cut_at(Buffer *text, size_t start, const char *end)
{
	const char *found = strstr(buffer_string(text) + start, end);
	if (found)
		text->length = (size_t)(found - text->data) + 1;
}

static int line_before_last_turn(OpenGame *game)
{
	int found = 0;
	for (Lines lines = lines_of(game_known(game)); lines_next(&lines);)
		if (span_is(span_take_word(&(Span){lines.line.text.at, lines.line.text.length}), "turn"))
			found = lines.line.line - 1;
	return found;
}

void plain_show_opening(Plain *plain, bool is_new)
{
	OpenGame *game = plain->game;
	Buffer *out = &plain->reply.said, news = {0};
	show_by_tool(game, "sitrep", span_of(""), &plain->reply);
	cut_at(out, 0, is_new ? "\nNothing is due" : "\n\n");
	if (is_new) {
		prose_begin(&game->prose, game_view(game).judge);
		say(&game->prose, "briefing");
		utf8_wrap(&news, buffer_span(&game->prose.sentence), 0, WRAP_WIDTH);
	}
	game_tell(game, line_before_last_turn(game), TELL_NEWS, &news);
	plain_show_position(plain, buffer_span(&news));
	if (!game_position(game)->verdict)
		buffer_puts(out, "\nPress Enter to march on, or type a number, an order, or help.\n");
	buffer_free(&news);
	plain_flush(plain);
}
