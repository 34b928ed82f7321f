/* What the three targets share. A broken promise aborts, and libFuzzer saves the input. */
#ifndef FUZZ_H
#define FUZZ_H

#include "rules/rules.h"
#include "story/story.h"
#include "world/world.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void break_promise(const char *promise);

/* Inline, so that analysers see that it may not return. */
static inline void require(bool holds, const char *promise)
{
	if (!holds)
		break_promise(promise);
}

/* The same for a call that must not fail, with its error. */
void require_success(bool succeeded, const char *promise, const Error *error);

/* Words the error as a tool would, and checks that it says something. */
void show(const Error *error);

/* For choices that the input does not spell out, so that an input always runs the same way. */
uint64_t hash_of(Span text);

/* A log that is being added to, as a tool adds to one. */
typedef struct {
	Umpire umpire;
	Prose prose;
	Buffer log;
} Trial;

/* `log` is the text that folds to the position, which is NULL for look-ups. */
Trial *trial_new(Span log, Position *position, const Rules *rules);

/* Checks that the log reads back as the position that the steps left, and frees the trial. */
void trial_finish(Trial *trial);

/* Does as a command such as "order 2 ford", "contact C2" or "dice 3 5" says. */
void trial_command(Trial *trial, Span command);

/* Plays to the verdict; or, in a walk or a very long day, for a few turns. */
void trial_play_on(Trial *trial);

/* Draws every quick view of the log, and one of the slow ones. */
void draw_views(Source log, Position *position, const Rules *rules);

#endif
