#include "plain.h"

#include <unistd.h>

#include "commands.h"
#include "dice.h"
#include "plain_show.h"
#include "sys/sys.h"
#include "text/text.h"

/* Enter, and the numbers of choices; then all that the screen takes too. */
static void plain_help(const Sitting *sitting, Buffer *out)
{
	buffer_printf(out, "  Enter              %s\n  3, or 1 4          take those choices\n",
	              is_tabletop(sitting) ? "turn the clock, and hear who comes on"
	                                   : "march on until there is something to decide");
	command_help(sitting, out);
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
	Sitting *sitting = plain->sitting;
	Buffer news = {0};
	Error error;
	if (dice_march(sitting, &news, &error))
		plain_show_turn(plain, buffer_span(&news));
	else
		reply_complain(&plain->reply, &error);
	buffer_free(&news);
	plain_flush(plain);
	if (!sitting->was_cut_short && !dice_roll_owed(sitting, &plain->reply.said, &error))
		reply_complain(&plain->reply, &error);
}

static void march_on(Plain *plain, Stopping stop)
{
	Sitting *sitting = plain->sitting;
	int lines = sitting_line_count(sitting);
	Buffer news = {0};
	Error error;
	game_advance(&sitting->game.umpire, (Policy){.stop = stop});
	if (sitting_save(sitting, &error)) {
		sitting_tell(sitting, lines, false, &news);
		plain_show_position(plain, buffer_span(&news));
	} else {
		reply_complain(&plain->reply, &error);
	}
	buffer_free(&news);
}

static void undo(Plain *plain)
{
	size_t length = plain->sitting->log.length;
	Buffer news = {0};
	Error error;
	if (!sitting_undo(plain->sitting, &news, &error))
		reply_complain(&plain->reply, &error);
	else if (plain->sitting->log.length < length)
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
		bool is_done = is_tabletop(plain->sitting) && !menu_is_open(&plain->menu, command);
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
	for (Span rest = buffer_span(&chosen); rest.length && !plain->sitting->was_cut_short;)
		command_take_choice(plain->sitting, span_take_until(&rest, '\n'), &plain->reply);
	buffer_free(&chosen);
}

/* False if the player is leaving. */
static bool obey(Plain *plain, Buffer *line)
{
	Sitting *sitting = plain->sitting;
	const char *text = buffer_string(line);
	Result outcome = OBEYED;
	if (strpbrk(text, "0123456789") && !text[strspn(text, "0123456789, \t")])
		take_numbers(plain, span_of(text));
	else
		outcome = command_obey(sitting, &plain->menu, span_of(text), &plain->reply);

	bool marches = outcome == WANTS_MARCH || outcome == WANTS_TURN;
	if (marches && sitting_position(sitting)->verdict)
		return false;
	if (marches && is_tabletop(sitting))
		march_on_tabletop(plain);
	else if (marches)
		march_on(plain, outcome == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
	else if (outcome == WANTS_UNDO)
		undo(plain);
	else if (outcome == WANTS_HELP)
		plain_help(sitting, &plain->reply.said);
	else if (outcome == WANTS_MAP)
		plain_show_map(plain);
	if (is_tabletop(sitting) && sitting->version != plain->menu_version)
		plain_show_menu(plain, &plain->reply.said);
	return true;
}

/* A line that was typed in place of a die is the next command. */
static bool next_line(Sitting *sitting, Buffer *line)
{
	line->length = 0;
	buffer_add(line, buffer_span(&sitting->instead));
	sitting->instead.length = 0;
	sitting->was_cut_short = false;
	return line->length || prompt(line);
}

void play_by_lines(Sitting *sitting, bool is_new)
{
	Plain plain = {.sitting = sitting};
	Buffer line = {0};
	Error error;
	/* A script cannot know which dice will be asked for, so it gives them with its commands. */
	sitting->ask = isatty(STDIN_FILENO) ? ask_for_die : NULL;
	sitting->interface = &plain;
	plain_show_opening(&plain, is_new);
	for (bool goes_on = true; goes_on && !sitting->is_lost; plain_flush(&plain)) {
		if (!next_line(sitting, &line) || command_is_quit(buffer_span(&line))) {
			buffer_putc(&plain.reply.said, '\n');
			goes_on = false;
		} else if (sitting_check(sitting, &error)) {
			sitting_mark(sitting);
			goes_on = obey(&plain, &line);
		} else if (!sitting->is_lost) {
			plain_show_position(&plain, span_of(""));
			reply_complain(&plain.reply, &error);
		}
	}
	sitting->ask = NULL;
	sitting->interface = NULL;
	buffer_free(&line);
	menu_free(&plain.menu);
	reply_free(&plain.reply);
}
