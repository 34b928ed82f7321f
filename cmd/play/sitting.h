/*
 * vedette play holds no rules. It has two interfaces, by lines (plain.c) and on one screen
 * (screen.h), which obey the same typed commands (commands.h). Both play through a Sitting: a saved
 * log that is open for play. Whatever the umpire records is saved, or else forgotten.
 */
#ifndef PLAY_SITTING_H
#define PLAY_SITTING_H

#include "draw/draw.h"
#include "play/play.h"
#include "story/story.h"

enum { MOST_MARKS = 256 };

typedef struct {
	Span words;
	int most;     /* the die's highest face */
	bool is_side; /* "left" or "right" will do */
} DieQuestion;

/* Puts the question, with what the player has yet to be `told` above it. False for no answer. */
typedef bool AskPlayer(void *interface, Buffer *told, DieQuestion question, Buffer *answer);

/* It may not be moved. Set the first four members, and zero the rest. */
typedef struct {
	const char *program; /* our argv[0], beside which the tools lie */
	TextStyle style;
	AskPlayer *ask; /* NULL if there is nobody at hand to throw dice */
	void *interface;

	Buffer name;
	Buffer log; /* as last read or saved, with a newline at the end */
	Game game;
	Prose prose;
	Buffer added;     /* recorded, and not yet saved */
	unsigned version; /* changes whenever the game is folded afresh */
	bool is_lost;     /* the file has been removed or spoilt, so play cannot go on */

	int mark_count;
	size_t marks[MOST_MARKS]; /* the log's length before each command of this sitting */

	/* While dice are being asked for. */
	Buffer *told;
	Buffer last_question;
	bool was_cut_short; /* the player answered with something other than a die... */
	Buffer instead;     /* ...which is this */
} Sitting;

static inline const Position *sitting_position(const Sitting *sitting)
{
	return sitting->game.replay.position;
}

static inline bool is_tabletop(const Sitting *sitting)
{
	return sitting_position(sitting)->mode == MODE_TABLETOP;
}

Source sitting_source(Sitting *sitting);
int sitting_line_count(const Sitting *sitting);

/* Each puts away any game that was open, unless it fails. */
bool sitting_resume(Sitting *sitting, const char *name, Error *error);
bool sitting_begin(Sitting *sitting, const char *name, Span muster, Error *error);
void sitting_free(Sitting *sitting);

/* Fails if another program has changed the file, which has then been read again. */
bool sitting_check(Sitting *sitting, Error *error);

/* Saves what has been recorded. On failure the game is as the file has it. */
bool sitting_save(Sitting *sitting, Error *error);
void sitting_forget(Sitting *sitting);

/* Notes that a command begins here, for undo to come back to. */
void sitting_mark(Sitting *sitting);

/* Says in `reply` what was taken back. */
bool sitting_undo(Sitting *sitting, Buffer *reply, Error *error);

/* Adds the story of the lines after this one: every sentence, or only the news. */
void sitting_tell(Sitting *sitting, int after_line, bool routine, Buffer *out);

#endif
