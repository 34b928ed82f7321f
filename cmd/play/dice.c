#include "dice.h"

#include "play/play.h"
#include "rules/rules.h"
#include "story/story.h"
#include "text/text.h"

/* The very same question twice would look as if the answer had been lost. */
static void write_question(Sitting *sitting, const DieRequest *request, Buffer *out)
{
	Buffer words = {0};
	die_question(&sitting->prose, &sitting->game.umpire, request, &words);
	if (request->refusal)
		buffer_printf(out, "%s. ", request->refusal->message);
	else if (request->earlier &&
	         span_equal(buffer_span(&words), buffer_span(&sitting->last_question)))
		buffer_puts(out, "Another die: ");
	buffer_add(out, buffer_span(&words));
	buffer_free(&sitting->last_question);
	sitting->last_question = words;
}

static bool ask_for_die(void *context, const Umpire *umpire, const DieRequest *request, int *face)
{
	Sitting *sitting = context;
	Buffer question = {0}, *answer = &sitting->instead;
	if (sitting->was_cut_short)
		return false;
	write_question(sitting, request, &question);
	answer->length = 0;
	bool answered =
		sitting->ask(sitting->interface, sitting->told,
	                 (DieQuestion){buffer_span(&question), (int)request->most,
	                               die_answer(umpire, request, span_of("left"), &(int){0})},
	                 answer);
	Span words = span_trim(buffer_span(answer));
	bool thrown = answered && words.length && die_answer(umpire, request, words, face);
	sitting->was_cut_short = !answered || (words.length && !thrown);
	if (thrown || !answered)
		answer->length = 0;
	buffer_free(&question);
	return thrown;
}

static Umpire *begin_asking(Sitting *sitting, Buffer *told)
{
	sitting->told = told;
	sitting->was_cut_short = false;
	sitting->game.umpire.asker = sitting->ask ? ask_for_die : NULL;
	return &sitting->game.umpire;
}

/* A step cannot be stopped half way, so one that was cut short has been rolled, and is dropped. */
static bool finish_asking(Sitting *sitting, bool succeeded, bool routine, Error *error)
{
	int lines = sitting_line_count(sitting);
	if (!succeeded || sitting->was_cut_short) {
		sitting_forget(sitting);
		return succeeded;
	}
	if (!sitting_save(sitting, error))
		return false;
	sitting_tell(sitting, lines, routine, sitting->told);
	return true;
}

static bool roll(Sitting *sitting, const Phase *phase, Square square, Compass heading, Buffer *told,
                 Error *error)
{
	Umpire *umpire = begin_asking(sitting, told);
	bool succeeded = true;
	umpire->overrides.heading = heading;
	if (square && phase->roll_at)
		succeeded = phase->roll_at(umpire, square, error);
	else
		phase_settle(umpire, phase);
	return finish_asking(sitting, succeeded, true, error);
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

bool dice_are_owed(const Sitting *sitting)
{
	Task task;
	return is_tabletop(sitting) && next_owed(sitting_position(sitting), &task);
}

bool dice_roll_owed(Sitting *sitting, Buffer *told, Error *error)
{
	Task task;
	for (int lines = 0; sitting->ask && lines < sitting_line_count(sitting) &&
	                    next_owed(sitting_position(sitting), &task);) {
		lines = sitting_line_count(sitting);
		if (!roll(sitting, phase_named(span_of(task.due.tool)), task.due.square,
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

bool dice_roll_for(Sitting *sitting, Span command, Buffer *told, Error *error)
{
	const Phase *phase = phase_named(span_take_word(&command));
	Square square = NOWHERE;
	square_parse(span_take_word(&command), &square);
	span_take_word(&command); /* --heading */
	int heading = max_int(NO_COMPASS, words_find(&compass_words, span_take_word(&command)));
	return roll(sitting, phase, square, (Compass)heading, told, error) &&
	       (sitting->was_cut_short || dice_roll_owed(sitting, told, error));
}

bool dice_march(Sitting *sitting, Buffer *told, Error *error)
{
	return finish_asking(sitting, march(begin_asking(sitting, told), error), false, error);
}
