/*
 * This folder puts a game into words. It makes the sentence that ends each record, and words the
 * objectives, the questions and the position. It reads a log into one list of happenings, from
 * which the news, the story, the debrief and the report are all made. It decides nothing.
 */
#ifndef STORY_STORY_H
#define STORY_STORY_H

#include "draw/draw.h"
#include "play/play.h"

/*
 * phrases.c. Every phrase is a table, say-NAME, so a scenario can reword it. The code chooses which
 * are said, and fills in their $slots.
 */

/* clang-format off */
typedef enum {
	SLOT_TITLE, SLOT_DUSK, SLOT_CLOCK, SLOT_ARMY, SLOT_THROWN, SLOT_FACE, SLOT_DIE,
	SLOT_BRIGADE, SLOT_UNIT, SLOT_ID, SLOT_STRENGTH, SLOT_MORALE, SLOT_GOAL, SLOT_DELAY,
	SLOT_AT, SLOT_FROM, SLOT_TO, SLOT_WAY, SLOT_HEADING, SLOT_BEHIND,
	SLOT_EXIT, SLOT_BRANCH, SLOT_HAND, SLOT_SIDE,
	SLOT_OFFSET, SLOT_WIDTH, SLOT_CLEAR, SLOT_NEAR, SLOT_FAR, SLOT_CHANCE,
	SLOT_TROOPS, SLOT_FORCE, SLOT_COUNT, SLOT_RANGE, SLOT_AGAINST, SLOT_WHERE,
	SLOT_ROLE, SLOT_TACTIC, SLOT_TABLE, SLOT_MODIFIER,
	SLOT_LOST, SLOT_MUSTERED, SLOT_FORMED, SLOT_OVER,
	SLOT_COMPANIES, SLOT_NIGHTFALL, SLOT_SAFE, SLOT_PIECE, SLOT_PLACE, SLOT_STANCE,
	SLOT_TURNS, SLOT_TOTAL, SLOT_OURS, SLOT_THEIRS,
	SLOT_WHAT, SLOT_SHARE, SLOT_DEADLINE, SLOT_DONE, SLOT_NEED, SLOT_SPARE,
	SLOTS
} Slot;
/* clang-format on */

/* Words that are being put together. Zeroed, it is ready; it keeps its buffers from one sentence to
 * the next. */
typedef struct {
	const Umpire *umpire;
	const Position *position; /* before the record; NULL for a look-up */
	const Scenario *scenario; /* whose words are used */
	const Record *record;     /* NULL for a phrase that goes with none */
	const Row *row;
	const Unit *unit; /* the record's, if it has one */
	bool advises;     /* the reader has a table to lay, and is told what to put on it */
	bool is_fragment; /* it begins no sentence, and so takes no capital */
	Rng rng;

	Book phrases; /* those of ours that have been said */
	Buffer sentence;
	Buffer phrase;
	Buffer slots[SLOTS];
	bool failed;
	Error error;
} Prose;

void prose_free(Prose *prose);

/* Empties the sentence and fills the slots that every phrase has. */
void prose_begin(Prose *prose, const Umpire *umpire);

/* Adds what has been said to `out`, and starts afresh with the same slots. */
void prose_take(Prose *prose, Buffer *out);

static inline bool prose_in(const Prose *prose, Mode mode)
{
	return prose->position && prose->position->mode == mode;
}

/* Empties a slot, and returns it to be written. */
Buffer *slot(Prose *prose, Slot which);
void fill(Prose *prose, Slot which, const char *text);
void fill_number(Prose *prose, Slot which, int number);
void fill_turns(Prose *prose, Slot which, int turns);

/* The time at which a turn begins. */
void fill_clock(Prose *prose, Slot which, int turn);

/* Adds the phrase say-NAME, or the text of the row that was rolled. */
void say(Prose *prose, const char *name);
void say_row(Prose *prose);

/* Adds the phrase say-SUBJECT-WORD. */
void say_about(Prose *prose, const char *subject, const char *word);

/* The same for a phrase that says what to roll next, which a walk on the board can do without. */
void say_next(Prose *prose, const char *name);
void say_mark(Prose *prose, char punctuation);

/* Refuses a player's say- table that the game would never say, or a slot that does not exist. */
bool phrases_check(const Rules *rules, Error *error);

/* sentences.c. They have dice of their own, so prose never changes a game. */

enum { MAX_SENTENCE_BYTES = 4000 };

/* Tells a record that has not been applied yet. The result lasts until the next is begun. */
Span sentence_for(Prose *prose, const Umpire *umpire, const Record *record, const Row *row);

/* objectives.c. Each adds to the sentence in hand. */

/* "Get 3/4 of the wagons off the east edge by dusk." */
void say_aim(Prose *prose, const Objective *objective);

typedef enum { IN_FULL, IN_BRIEF } Length;

/* "formed 0 of 78; can lose 14 more": short, and no sentence. */
void say_standing(Prose *prose, int index, Length length);

/* "Victory needs 78 formed; a draw needs 52." */
void say_needs(Prose *prose, int index);

/* How it stood at the end: "14 of 16 wagons are safe, and 12 were needed." */
void say_outcome(Prose *prose, int index);

/* questions.c */

/* "The 1st Brigade faces 5 companies in C2; the odds are 9 to 5." */
void decision_ask(Prose *prose, const Umpire *umpire, const Decision *decision, Buffer *out);

/* "storm"; and "2 rounds a turn, each at -1". */
void choice_label(Prose *prose, const Umpire *umpire, const Order *choice, Buffer *out);
void choice_explain(Prose *prose, const Umpire *umpire, const Order *choice, Buffer *out);

/* The words that order(6) takes for it: "C2 storm". Nothing for the choice to give no order. */
void choice_spell(const Order *choice, Buffer *out);

/*
 * For a script: lines of COMMAND, a tab, and words. A line with no command is a question, and the
 * lines under it are its answers. Adds nothing if there is nothing to decide.
 */
void choices_write(Prose *prose, Umpire *umpire, Buffer *out);

/* "of this fight": what a decision's costs in turns and men are the costs of. */
const char *cost_scope(const Decision *decision);

void advice_write(Prose *prose, const Umpire *umpire, const Decision *decision,
                  const Advice *advice, Buffer *out);

/* "d6 for the road in B2?", "Left or right (d6)?" */
void die_question(Prose *prose, const Umpire *umpire, const DieRequest *request, Buffer *out);

/* A number; or, for left or right, either word or its first letter. False for anything else. */
bool die_answer(const Umpire *umpire, const DieRequest *request, Span answer, int *face);

/* sitrep.c and sitrep_records.c */

/* The clock, the objectives, the units, the places, the enemy, and what is due. */
void sitrep_write(Prose *prose, Umpire *umpire, Buffer *out);

/* The same as lines of key=value, which sitrep(6) documents. */
void sitrep_write_records(Umpire *umpire, Buffer *out);

/* Each brigade and its units, for paper, with a box for each point of strength to cross off. */
void roster_write(Prose *prose, Umpire *umpire, Buffer *out);

/* "queued behind the 1st Brigade"; nothing if there is no holdup. */
void hindrance_write(Prose *prose, const Umpire *umpire, Hindrance hindrance, Buffer *out);

/* study.c */

enum { MAX_PLANS = 16, SPREAD_BINS = 1024 };

/* How often each small number came up. The last bin takes all that is greater. */
typedef struct {
	int64_t count, sum;
	int32_t bins[SPREAD_BINS];
} Spread;

typedef struct {
	const char *name;
	const Rules *rules; /* for the clock and the words */
	bool has_river;
	int64_t verdicts[VERDICT_SLOTS];
	Spread lost, contacts, crossed;
	struct Missed {
		char objective[MAX_DECLARED_NAME + 1];
		int64_t games;
	} missed[MAX_OBJECTIVES]; /* in the order first seen */

	/* Against the first plan, game by game on the same seed. */
	int64_t won_alone, first_won_alone;
	int64_t lost_difference, lost_difference_squared;
	int64_t lost_more, lost_fewer; /* games */
} Tally;

typedef struct {
	uint64_t seed;
	int first_run;
	bool is_joined; /* from parts, so that its seed is not known */
	int64_t games;
	int plan_count;
	Tally tallies[MAX_PLANS];
} Chances;

/* Counts one run: a result for each plan. */
void chances_add(Chances *chances, const EndRecord *ends);

void chances_write(const Chances *chances, Buffer *out);

/* One game's end record, with the seed that plays it again. */
void chances_write_game(const Scenario *scenario, const EndRecord *end, uint64_t seed,
                        const char *plan_name, Buffer *out);

#define Teller Prose
#define teller_begin prose_begin
#define teller_give prose_take
#define teller_free prose_free

#include "story/asides.h"
#include "story/bulletin.h"
#include "story/causes.h"
#include "story/markdown.h"
#include "story/report.h"
#include "story/telling.h"

#endif
