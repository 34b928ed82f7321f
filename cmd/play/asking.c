/* What the player is asked for: a choice from a numbered menu, and on a tabletop his dice. */
#include "play.h"

int menu_number(const Buffer *list, Span command)
{
	for (Lines lines = lines_of((Source){.text = buffer_span(list)}); lines_next(&lines);)
		if (span_equal(lines.line.text, command))
			return lines.line.line;
	return 0;
}

static void add_choice(Game *game, Span command, Span words, Buffer *out)
{
	enum { INDENT = sizeof "  [1] " - 1 };
	if (!menu_number(&game->offered, command))
		buffer_printf(&game->offered, "%.*s\n", SPAN_ARG(command));
	buffer_printf(&game->open, "%.*s\n", SPAN_ARG(command));
	int number = menu_number(&game->offered, command);
	buffer_printf(out, "%*s[%d] ", number < 10 ? 2 : 1, "", number);
	utf8_wrap(out, words, INDENT, WRAP_WIDTH);
}

void menu_offer(Game *game, Buffer *out)
{
	Buffer lines = {0};

	game->open.length = 0;
	choices_write(&game->session->prose, game_view(game), &lines);
	for (Span rest = buffer_span(&lines); rest.length;) {
		Span words = span_take_until(&rest, '\n'), command = span_take_until(&words, '\t');

		if (command.length) {
			add_choice(game, span_trim(command), words, out);
		} else {
			buffer_putc(out, '\n');
			utf8_wrap(out, words, 0, WRAP_WIDTH);
		}
	}
	buffer_free(&lines);
}

/* ---- Dice ---- */

/* The very same question twice would look as if the answer had been lost. */
static void write_question(Game *game, const DieRequest *request, Buffer *out)
{
	Buffer words = {0};
	die_question(&game->session->prose, &game->session->umpire, request, &words);
	if (request->refusal)
		buffer_printf(out, "%s. ", request->refusal->message);
	else if (request->earlier && span_equal(buffer_span(&words), buffer_span(&game->last_question)))
		buffer_puts(out, "Another die: ");
	buffer_add(out, buffer_span(&words));
	buffer_free(&game->last_question);
	game->last_question = words;
}

static bool ask_for_die(void *context, const Umpire *umpire, const DieRequest *request, int *face)
{
	Game *game = context;
	Buffer question = {0}, *answer = &game->instead;
	if (game->was_cut_short)
		return false;
	write_question(game, request, &question);
	answer->length = 0;
	bool answered =
		game->ask(game->interface,
	              (DieQuestion){buffer_span(&question), (int)request->most,
	                            die_answer(umpire, request, span_of("left"), &(int){0})},
	              answer);
	Span words = span_trim(buffer_span(answer));
	bool thrown = answered && words.length && die_answer(umpire, request, words, face);
	game->was_cut_short = !answered || (words.length && !thrown);
	if (thrown || !answered)
		answer->length = 0;
	buffer_free(&question);
	return thrown;
}

static Umpire *asking_umpire(Game *game)
{
	game->session->umpire.asker = game->ask ? ask_for_die : NULL;
	return &game->session->umpire;
}

bool end_step_and_tell(Game *game, bool succeeded, const Error *error)
{
	int lines = count_lines(game_known(game).text);
	if (!game_end_step(game, succeeded, error))
		return false;
	story_tell(game_known(game), lines, TELL_ALL, &game->said);
	return true;
}

bool ask_and_march(Game *game)
{
	Error error;
	return game_end_step(game, march(asking_umpire(game), &error), &error);
}

bool ask_and_roll(Game *game, const Phase *phase, Square square, Compass heading)
{
	Umpire *umpire = asking_umpire(game);
	Error error;
	bool succeeded = true;
	umpire->overrides.heading = heading;
	if (square && phase->roll_at)
		succeeded = phase->roll_at(umpire, square, &error);
	else
		phase_settle(umpire, phase);
	return end_step_and_tell(game, succeeded, &error);
}

/* What is due comes first. A burning bridge waits for its fight, which is the player's affair. */
static bool next_owed(Game *game, Task *next)
{
	const Position *position = game->session->umpire.position;
	Task tasks[MOST_TASKS];
	int count = position->verdict || !player_moves(position) ? 0 : tabletop_tasks(position, tasks);
	for (int i = 0; i < count; i++) {
		const Ground *ground = &position->ground[tasks[i].due.square];
		*next = tasks[i];
		if (next->kind == TASK_OWED
		        ? next->due.kind != KIND_FIRE
		        : next->kind == TASK_GROUND && ground->units_here && !ground->known)
			return true;
	}
	return false;
}

bool dice_are_owed(Game *game)
{
	return next_owed(game, &(Task){0});
}

/* A roll that adds nothing to the log would be owed for ever. */
void ask_and_roll_owed(Game *game)
{
	Task task;
	size_t length = 0;
	while (game->ask && !game->was_cut_short && length < game->log.length &&
	       next_owed(game, &task)) {
		length = game->log.length;
		if (!ask_and_roll(game, phase_named(span_of(task.due.tool)), task.due.square,
		                  task.is_one_of_several ? task.way.heading : NO_COMPASS))
			return;
	}
}
