#include "play.h"

/* The very same question twice would look as if the answer had been lost. */
static void write_question(OpenGame *game, const DieRequest *request, Buffer *out)
{
	Buffer words = {0};
	die_question(&game->prose, &game->umpire, request, &words);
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
	OpenGame *game = context;
	Buffer question = {0}, *answer = &game->instead;
	if (game->was_cut_short)
		return false;
	write_question(game, request, &question);
	answer->length = 0;
	bool answered =
		game->ask(game->interface, game->told,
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

static Umpire *begin_asking(OpenGame *game, Buffer *told)
{
	game->told = told;
	game->was_cut_short = false;
	game->umpire.asker = game->ask ? ask_for_die : NULL;
	return &game->umpire;
}

/* A step cannot be stopped half way, so one that was cut short has been rolled, and is dropped. */
static bool finish_asking(OpenGame *game, bool succeeded, Telling telling, Error *error)
{
	int lines = game_line_count(game);
	if (!succeeded || game->was_cut_short) {
		game_forget(game);
		return succeeded;
	}
	if (!game_save(game, error))
		return false;
	game_tell(game, lines, telling, game->told);
	return true;
}

static bool roll(OpenGame *game, const Phase *phase, Square square, Compass heading, Buffer *told,
                 Error *error)
{
	Umpire *umpire = begin_asking(game, told);
	bool succeeded = true;
	umpire->overrides.heading = heading;
	if (square && phase->roll_at)
		succeeded = phase->roll_at(umpire, square, error);
	else
		phase_settle(umpire, phase);
	return finish_asking(game, succeeded, TELL_ALL, error);
}

/* What is due comes first. A burning bridge waits for its fight, which is the player's affair. */
static bool next_owed(const Position *position, Task *next)
{
	Task tasks[MOST_TASKS];
	int count = position->verdict ? 0 : tabletop_tasks(position, tasks);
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

bool dice_are_owed(OpenGame *game)
{
	Task task;
	return is_tabletop(game) && next_owed(game->umpire.position, &task);
}

bool dice_roll_owed(OpenGame *game, Buffer *told, Error *error)
{
	Task task;
	for (size_t length = 0;
	     game->ask && length < game->log.length && next_owed(game->umpire.position, &task);) {
		length = game->log.length;
		if (!roll(game, phase_named(span_of(task.due.tool)), task.due.square,
		          task.is_one_of_several ? task.way.heading : NO_COMPASS, told, error))
			return false;
	}
	return true;
}

bool dice_can_roll_for(Span command)
{
	const Phase *phase = phase_named(span_take_word(&command));
	return phase && phase != &fight_phase;
}

bool dice_roll_for(OpenGame *game, Span command, Buffer *told, Error *error)
{
	const Phase *phase = phase_named(span_take_word(&command));
	Square square = NOWHERE;
	square_parse(span_take_word(&command), &square);
	span_take_word(&command); /* --heading */
	int heading = max_int(NO_COMPASS, words_find(&compass_words, span_take_word(&command)));
	return roll(game, phase, square, (Compass)heading, told, error) &&
	       (game->was_cut_short || dice_roll_owed(game, told, error));
}

bool dice_march(OpenGame *game, Buffer *told, Error *error)
{
	return finish_asking(game, march(begin_asking(game, told), error), TELL_NEWS, error);
}
