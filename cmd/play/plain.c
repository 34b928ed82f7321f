/* The line interface. */
#include "play.h"

typedef struct {
	Game *game;
	Buffer news;           /* to be told under the next map */
	unsigned menu_version; /* the game's, when the menu was last shown */
	bool has_asked;        /* for a die, and so has said how to answer */
} Plain;

static void flush(Game *game)
{
	output_flush(&game->said);
	write_all(STDERR_FILENO, buffer_span(&game->complaints));
	game->complaints.length = 0;
}

static void show_menu(Plain *plain)
{
	menu_offer(plain->game, &plain->game->said);
	plain->menu_version = plain->game->version;
}

static void show_stakes(Game *game, Buffer *out)
{
	const Position *position = game_position(game);
	Prose *prose = &game->session->prose;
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

/* The map and the news, after which the choices are numbered afresh. */
static void show_turn(Plain *plain)
{
	Game *game = plain->game;
	buffer_putc(&game->said, '\n');
	show_map(game);
	if (plain->news.length)
		buffer_printf(&game->said, "\n%s", buffer_string(&plain->news));
	show_stakes(game, &game->said);
	game->offered.length = plain->news.length = 0;
	if (game_position(game)->verdict)
		buffer_printf(&game->said,
		              "\nThe game is over. Type %sdebrief, report, story or undo; Enter leaves.\n",
		              has_next_day(game_position(game)) ? "tomorrow, " : "");
}

static void show_position(Plain *plain)
{
	show_turn(plain);
	show_menu(plain);
}

static int line_before_last_turn(Source log)
{
	int found = 0;
	for (Lines lines = lines_of(log); lines_next(&lines);)
		if (span_is(span_take_word(&lines.line.text), "turn"))
			found = lines.line.line - 1;
	return found;
}

/* The briefing, or where a resumed game had got to; then the position. */
static void show_opening(Plain *plain, bool is_new)
{
	Game *game = plain->game;
	Prose *prose = &game->session->prose;
	show_by_tool(game, "sitrep", span_of(""));
	const char *rest = strstr(buffer_string(&game->said), is_new ? "\nNothing is due" : "\n\n");
	if (rest)
		game->said.length = (size_t)(rest - game->said.data) + 1;
	if (is_new) {
		prose_begin(prose, game_view(game).judge);
		say(prose, "briefing");
		utf8_wrap(&plain->news, buffer_span(&prose->sentence), 0, WRAP_WIDTH);
	}
	story_tell(game_known(game), line_before_last_turn(game_known(game)), TELL_NEWS, &plain->news);
	show_position(plain);
	if (!game_position(game)->verdict)
		buffer_puts(&game->said,
		            "\nPress Enter to march on, or type a number, an order, or help.\n");
	flush(game);
}

/* Enter, and the numbers of choices; then all that the screen takes too. */
static void show_help(Game *game)
{
	buffer_printf(&game->said, "  Enter              %s\n  3, or 1 4          take those choices\n",
	              is_tabletop(game) ? "turn the clock, and hear who comes on"
	                                : "march on until there is something to decide");
	command_help(game, &game->said);
}

static bool prompt(Buffer *line)
{
	output_write(span_of("\n> "));
	return keyboard_read_line(line);
}

static bool ask_for_die(void *interface, DieQuestion question, Buffer *answer)
{
	Plain *plain = interface;
	Buffer *said = &plain->game->said;
	buffer_putc(said, '\n');
	utf8_wrap(said, question.words, 0, WRAP_WIDTH);
	if (plain->has_asked)
		said->length -= said->length > 0; /* the prompt begins a line of its own */
	else
		buffer_puts(said, "Type what you threw, or Enter to let the umpire roll.");
	plain->has_asked = true;
	output_flush(said);
	return prompt(answer);
}

static void march_on(Plain *plain, Stopping stop)
{
	Game *game = plain->game;
	int lines = count_lines(game_known(game).text);
	bool has_marched = is_tabletop(game) ? ask_and_march(game) : game_play_on(game, stop);
	if (has_marched) {
		story_tell(game_known(game), lines, TELL_NEWS, &plain->news);
		show_turn(plain);
	}
	if (has_marched && !is_tabletop(game))
		show_menu(plain);
	flush(game);
	ask_and_roll_owed(game);
}

/* Empty if no choice has that number. */
static Span command_numbered(const Game *game, Span digits)
{
	int number = 0;
	number_int(digits, 1, INT_MAX, &number);
	for (Lines lines = lines_of((Source){.text = buffer_span(&game->offered)}); lines_next(&lines);)
		if (lines.line.line == number)
			return lines.line.text;
	return (Span){0};
}

/* Empty at the end of the line. */
static Span take_number(Span *rest)
{
	while (rest->length && !is_digit(rest->at[0]))
		*rest = span_from(*rest, 1);
	return take_digits(rest);
}

/* Takes all of the choices, or none. */
static void take_numbers(Game *game, Span line)
{
	for (Span rest = line, digits; (digits = take_number(&rest)).length;) {
		Span command = command_numbered(game, digits);
		if (!command.length || (is_tabletop(game) && !menu_number(&game->open, command))) {
			buffer_printf(
				&game->said,
				command.length
					? "Choice %.*s is no longer open.\n"
					: "There is no choice %.*s. An order says what to do, as in: 1 hold\n",
				SPAN_ARG(digits));
			return;
		}
	}
	for (Span digits; !game->was_cut_short && (digits = take_number(&line)).length;)
		command_take_choice(game, command_numbered(game, digits));
}

/* False if the player is leaving. */
static bool obey(Plain *plain, const char *line)
{
	Game *game = plain->game;
	Wish wish = OBEYED;
	if (strpbrk(line, "0123456789") && !line[strspn(line, "0123456789, \t")])
		take_numbers(game, span_of(line));
	else
		wish = command_obey(game, span_of(line));

	bool marches = wish == WANTS_MARCH || wish == WANTS_TURN;
	if (marches && game_position(game)->verdict)
		return false;
	if (marches)
		march_on(plain, wish == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
	else if (wish == WANTS_UNDO && game_undo(game, &plain->news))
		show_position(plain);
	else if (wish == WANTS_NEXT_DAY && game_open_next_day(game))
		show_opening(plain, !game_position(game)->turn);
	else if (wish == WANTS_HELP)
		show_help(game);
	else if (wish == WANTS_MAP)
		show_map(game);
	if (wish == WANTS_MAP || (is_tabletop(game) && game->version != plain->menu_version))
		show_menu(plain);
	return true;
}

/* A line that was typed in place of a die is the next command. */
static bool next_line(Game *game, Buffer *line)
{
	line->length = 0;
	buffer_add(line, buffer_span(&game->instead));
	game->instead.length = 0;
	return line->length || prompt(line);
}

void play_by_lines(Game *game, const char *name)
{
	static Plain plain;
	Buffer line = {0};
	bool is_new = !file_has_text(name);
	game_open(game, name);
	/* A script cannot know which dice will be asked for, so it gives them with its commands. */
	game->ask = isatty(STDIN_FILENO) ? ask_for_die : NULL;
	game->interface = &plain;
	plain.game = game;
	show_opening(&plain, is_new);
	for (bool goes_on = true; goes_on && !game->is_lost; flush(game)) {
		if (!next_line(game, &line) || command_is_quit(buffer_span(&line))) {
			buffer_putc(&game->said, '\n');
			goes_on = false;
		} else if (game_begin_command(game)) {
			goes_on = obey(&plain, buffer_string(&line));
		} else if (!game->is_lost) {
			show_position(&plain);
		}
	}
	buffer_free(&line);
}
