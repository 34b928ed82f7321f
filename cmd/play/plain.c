#include "play.h"

/* Enter, and the numbers of choices; then all that the screen takes too. */
static void plain_help(OpenGame *game, Buffer *out)
{
	buffer_printf(out, "  Enter              %s\n  3, or 1 4          take those choices\n",
	              is_tabletop(game) ? "turn the clock, and hear who comes on"
	                                : "march on until there is something to decide");
	command_help(game, out);
}

static bool prompt(Buffer *line)
{
	output_write(span_of("\n> "));
	return keyboard_read_line(line);
}

static bool ask_for_die(void *interface, Buffer *told, DieQuestion question, Buffer *answer)
{
	Plain *plain = interface;
	buffer_putc(told, '\n');
	utf8_wrap(told, question.words, 0, WRAP_WIDTH);
	if (plain->has_asked)
		told->length -= told->length > 0; /* the prompt begins a line of its own */
	else
		buffer_puts(told, "Type what you threw, or Enter to let the umpire roll.");
	plain->has_asked = true;
	output_flush(told);
	return prompt(answer);
}

static void march_on_tabletop(Plain *plain)
{
	OpenGame *game = plain->game;
	Buffer news = {0};
	Error error;
	if (dice_march(game, &news, &error))
		plain_show_turn(plain, buffer_span(&news));
	else
		reply_complain(&plain->reply, &error);
	buffer_free(&news);
	plain_flush(plain);
	if (!game->was_cut_short && !dice_roll_owed(game, &plain->reply.said, &error))
		reply_complain(&plain->reply, &error);
}

static void march_on(Plain *plain, Stopping stop)
{
	OpenGame *game = plain->game;
	int lines = game_line_count(game);
	Buffer news = {0};
	Error error;
	if (game_play_on(game, stop, &error)) {
		game_tell(game, lines, TELL_NEWS, &news);
		plain_show_position(plain, buffer_span(&news));
	} else {
		reply_complain(&plain->reply, &error);
	}
	buffer_free(&news);
}

static void undo(Plain *plain)
{
	unsigned version = plain->game->version;
	Buffer news = {0};
	Error error;
	if (!game_undo(plain->game, &news, &error))
		reply_complain(&plain->reply, &error);
	else if (plain->game->version != version)
		plain_show_position(plain, buffer_span(&news));
	else
		buffer_add(&plain->reply.said, buffer_span(&news));
	buffer_free(&news);
}

static Span take_number(Span *rest, int *number)
{
	while (rest->length && !is_digit(rest->at[0]))
		*rest = span_from(*rest, 1);
	Span digits = span_head(*rest, rest->length ? strspn(rest->at, "0123456789") : 0);
	*rest = span_from(*rest, digits.length);
	if (!number_int(digits, 1, MAX_TURNS, number))
		*number = 0;
	return digits;
}

/* Takes all of the choices, or none. The line ends in a terminator. */
static void take_numbers(Plain *plain, Span line)
{
	Buffer chosen = {0};
	int number;
	for (Span digits; (digits = take_number(&line, &number)).length;) {
		Span command = menu_command(&plain->menu, number);
		bool is_done = is_tabletop(plain->game) && !menu_is_open(&plain->menu, command);
		if (!command.length || is_done) {
			buffer_printf(&plain->reply.said,
			              command.length ? "Choice %.*s is no longer open.\n"
			                             : "There is no choice %.*s. An order says what to do, as "
			                               "in: 1 hold\n",
			              SPAN_ARG(digits));
			chosen.length = 0;
			break;
		}
		buffer_printf(&chosen, "%.*s\n", SPAN_ARG(command));
	}
	for (Span rest = buffer_span(&chosen); rest.length && !plain->game->was_cut_short;)
		command_take_choice(plain->game, span_take_until(&rest, '\n'), &plain->reply);
	buffer_free(&chosen);
}

static void go_to_next_day(Plain *plain)
{
	Error error;
	if (open_next_day(plain->game, &error))
		plain_show_opening(plain, !game_position(plain->game)->turn);
	else
		reply_complain(&plain->reply, &error);
}

/* False if the player is leaving. */
static bool obey(Plain *plain, Buffer *line)
{
	OpenGame *game = plain->game;
	const char *text = buffer_string(line);
	Result outcome = OBEYED;
	if (strpbrk(text, "0123456789") && !text[strspn(text, "0123456789, \t")])
		take_numbers(plain, span_of(text));
	else
		outcome = command_obey(game, &plain->menu, span_of(text), &plain->reply);

	bool marches = outcome == WANTS_MARCH || outcome == WANTS_TURN;
	if (marches && game_position(game)->verdict)
		return false;
	if (marches && is_tabletop(game))
		march_on_tabletop(plain);
	else if (marches)
		march_on(plain, outcome == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
	else if (outcome == WANTS_UNDO)
		undo(plain);
	else if (outcome == WANTS_NEXT_DAY)
		go_to_next_day(plain);
	else if (outcome == WANTS_HELP)
		plain_help(game, &plain->reply.said);
	else if (outcome == WANTS_MAP)
		plain_show_map(plain);
	if (is_tabletop(game) && game->version != plain->menu_version)
		plain_show_menu(plain, &plain->reply.said);
	return true;
}

/* A line that was typed in place of a die is the next command. */
static bool next_line(OpenGame *game, Buffer *line)
{
	line->length = 0;
	buffer_add(line, buffer_span(&game->instead));
	game->instead.length = 0;
	game->was_cut_short = false;
	return line->length || prompt(line);
}

void play_by_lines(OpenGame *game, bool is_new)
{
	Plain plain = {.game = game};
	Buffer line = {0};
	Error error;
	/* A script cannot know which dice will be asked for, so it gives them with its commands. */
	game->ask = isatty(STDIN_FILENO) ? ask_for_die : NULL;
	game->interface = &plain;
	plain_show_opening(&plain, is_new);
	for (bool goes_on = true; goes_on && !game->is_lost; plain_flush(&plain)) {
		if (!next_line(game, &line) || command_is_quit(buffer_span(&line))) {
			buffer_putc(&plain.reply.said, '\n');
			goes_on = false;
		} else if (game_check(game, &error)) {
			game_mark(game);
			goes_on = obey(&plain, &line);
		} else if (!game->is_lost) {
			plain_show_position(&plain, span_of(""));
			reply_complain(&plain.reply, &error);
		}
	}
	game->ask = NULL;
	game->interface = NULL;
	buffer_free(&line);
	menu_free(&plain.menu);
	reply_free(&plain.reply);
}
