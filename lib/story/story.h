/*
 * This folder puts a game into words. It makes the sentence that ends each record, and words the
 * objectives, the questions and the position. It reads a log into one list of happenings, from
 * which the news, the story, the debrief and the report are all made. It decides nothing.
 */
#ifndef STORY_STORY_H
#define STORY_STORY_H

#include <stdio.h>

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
	SLOT_OFFICER, SLOT_TEMPER, SLOT_SCORE,
	SLOTS
} Slot;
/* clang-format on */

/* Words that are being put together. Zeroed, it is ready; its buffers serve every sentence. */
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
	Span building; /* that the sentence of a bend has named */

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

/* Empties a slot, and returns it to be written. */
Buffer *slot(Prose *prose, Slot which);
void fill(Prose *prose, Slot which, const char *text);
void fill_number(Prose *prose, Slot which, int number);
void fill_turns(Prose *prose, Slot which, int turns);

/* The time at which a turn begins. */
void fill_clock(Prose *prose, Slot which, int turn);

/* Adds the phrase say-NAME, or say-SUBJECT-WORD. */
void say(Prose *prose, const char *name);
void say_about(Prose *prose, const char *subject, const char *word);
void say_mark(Prose *prose, char punctuation);

/* Some of a sentence is no part of the story. A log has it in round brackets, or in braces. */
typedef enum {
	NARRATIVE,
	RECKONING,  /* "(Die 7, odds +1: 8.)" */
	INSTRUCTION /* "{Roll contact next.}" */
} Voice;

/* Takes the first sentence, or the first aside less any braces, off a text that is not empty. */
Span sentence_take(Span *text, Voice *voice);

/* Adds the text, less the asides whose voice is beyond `most`. */
void sentence_add(Span text, Voice most, Buffer *out);

/* Refuses a player's say- table that the game would never say, or a slot that does not exist. */
bool phrases_check(const Rules *rules, Error *error);

/* sentences.c. They have dice of their own, so prose never changes a game. */

enum { MAX_SENTENCE_BYTES = 4000 };

/* Tells a record that has not been applied yet. The result lasts until the next is begun. */
Span sentence_for(Prose *prose, const Umpire *umpire, const Record *record, const Row *row);

/* Adds the record to a log, with its sentence. */
void write_told(Prose *prose, const Umpire *umpire, const Record *record, const Row *row,
                Buffer *out);

/* A log of what one side knows, in the order in which it learnt it. Any tool can show that. */
void write_picture(Side side, const Rules *rules, Source log, Buffer *out);

/* objectives.c. Each adds to the sentence in hand. */

/* "Get 3/4 of the wagons off the east edge by dusk." */
void say_aim(Prose *prose, const Objective *objective);

typedef enum { IN_FULL, IN_BRIEF } Length;

/* "formed 0 of 78; can lose 14 more": short, and no sentence. */
void say_standing(Prose *prose, int index, Length length);

/* "Victory needs 78 formed; a draw needs 52." */
void say_needs(Prose *prose, int index);

/* What can still be played for, once victory is gone; until then, nothing. */
void hope_write(Prose *prose, View view, Verdict hope, Buffer *out);

/* questions.c, and for the figures and the advice, study.c */

/* "The 1st Brigade faces 5 companies in C2; the odds are 9 to 5." */
void decision_ask(Prose *prose, View view, const Decision *decision, Buffer *out);

/* "storm"; and "2 rounds a turn, each at -1". */
void choice_label(Prose *prose, View view, const Decision *decision, const Order *choice,
                  Buffer *out);
void choice_explain(Prose *prose, View view, const Order *choice, Buffer *out);

/* The words that order(6) takes for it: "C2 storm", "carry on". */
void choice_spell(const Order *choice, Buffer *out);

/*
 * For a script: lines of COMMAND, a tab, and words. A line with no command is a question, and the
 * lines under it are its answers. Adds nothing if there is nothing to decide.
 */
void choices_write(Prose *prose, View view, Buffer *out);

/* "+2.5", "60%": empty if it means nothing in the scenario. Returned by value, as a Label is. */
typedef struct {
	char text[16];
} Numeral;

Numeral figure_of_time(Margins margins, const Spare *spare);
Numeral figure_of_men(Margins margins, const Spare *spare);
Numeral figure_of_chance(const struct Prospect *prospect);

/* Why the adviser's choice is best, in a line; and that under a table of all the choices. */
void advice_reason(Prose *prose, View view, const Decision *decision, const Advice *advice,
                   Buffer *out);
void advice_write(Prose *prose, View view, const Decision *decision, const Advice *advice,
                  Buffer *out);

/* "d6 for the road in B2?", "Left or right (d6)?" */
void die_question(Prose *prose, const Umpire *umpire, const DieRequest *request, Buffer *out);

/* A number; or, for left or right, either word or its first letter. False for anything else. */
bool die_answer(const Umpire *umpire, const DieRequest *request, Span answer, int *face);

/* sitrep.c, roster.c and sitrep_records.c */

/* The clock, the objectives, the units, the places, the enemy, and what is due. */
void sitrep_write(Prose *prose, View view, Buffer *out);

/* The same as lines of key=value, which sitrep(6) documents. Pricing the choices is slow. */
void sitrep_write_records(View view, const Decision *open, int open_count, bool is_priced,
                          Buffer *out);

/* Each brigade and its units, for paper, with a box for each point of strength to cross off. */
void roster_write(Prose *prose, View view, Buffer *out);

/* "queued behind the 1st Brigade"; nothing if there is no holdup. */
void hindrance_write(Prose *prose, const Umpire *umpire, Hindrance hindrance, Buffer *out);

/* happenings.c */

typedef enum {
	ROUTINE, /* a march over known ground, an empty square, a choice of tactic */
	DETAIL,  /* such as the lie of new ground: news to a player, but not to a later reader */
	NEWS
} Weight;

typedef enum {
	TONE_PLAIN,
	TONE_WARNING, /* of an enemy who has not been met yet */
	TONE_ACTION,
	TONE_COMMAND,
	TONE_REMARK /* the player's own words, which are never cut or moved */
} Tone;

typedef struct {
	Kind kind;
	Square square;
	Tone tone;
	Weight weight;
	Span sentence;
	Span bare;  /* the record itself, if it has no sentence */
	Span photo; /* of a remark, as its record has it */

	int favour; /* roughly how much it did for us; less than nothing if it went against us */
	Troops met;
	int lost, enemy_lost;
	bool fight, clears, falls_back, is_too_late, is_players_order;
} Happening;

/* Adds its sentence, as sentence_add does. A player's own words are never taken for asides. */
void happening_add(const Happening *item, Voice most, Buffer *out);
/* Adds its narrative and a blank, less the measures in inches, which are only for a table. */
void happening_add_briefly(const Happening *item, Buffer *out);

typedef struct {
	const Position *position; /* as the chapter ends */
	bool opens_turn, passes_midnight;
	Span headline;
	int moves;
	const Happening *items;
	size_t count;
} Chapter;

typedef void ChapterReader(void *context, const Chapter *chapter);
typedef enum { AS_LOGGED, BY_SQUARE } Sequence;

/* Of all that follows a line of the log, which must replay. */
void chapters_read(Source log, int after_line, Sequence sequence, ChapterReader *reader,
                   void *context);

typedef enum {
	TELL_NEWS,        /* as it happens, with a line for each quiet turn */
	TELL_STORY,       /* afterwards, with no instructions */
	TELL_WHOLE_STORY, /* the same, with the routine too */
	TELL_ALL,
	TELL_BARE_SENTENCES /* all, one to a line, with no clock */
} Telling;

void story_tell(Source log, int after_line, Telling telling, Buffer *out);

/* debrief.c, history.c and page.c: a game written up. */

typedef enum { PART_SIDE, PART_OBJECTIVE, PART_RESULT, PART_COUNT } Part;

typedef struct {
	Source log;
	const Position *last;
	Titles titles;
	Buffer parts[PART_COUNT]; /* all empty for a walk */
	Span ending;              /* the sentence of the end record */

	Debrief debrief; /* with no readings unless the game could be played out */
	struct PointTold {
		int turn;
		Buffer heading; /* "09:20, turn 11: from 62% to 31%" */
		Buffer reason;
	} points[TURNING_POINTS];
	Buffer lessons;  /* the costliest decision, and what standing orders would have got */
	Buffer too_late; /* the orders that were */
	Buffer beliefs;  /* once the fog has lifted: a table, with tabs between its cells */
} Summary;

/* The replay is at the log's end. `rules` is NULL if the log's are not ones that we can play by. */
bool summary_make(Summary *summary, const Replay *replay, const Rules *rules, Titles titles,
                  Error *error);
void summary_free(Summary *summary);

/* For a terminal, which may lack block characters. */
void debrief_write(const Summary *summary, size_t width, bool has_blocks, Buffer *out);
void page_write(const Summary *summary, Splice *splice, Buffer *out);

typedef struct {
	bool is_html; /* or else Markdown */
	struct {
		const char *folder;                   /* for Markdown's; or NULL for none */
		void (*save)(Buffer *path, Span svg); /* it completes the path */
	} pictures;
	int depth; /* added to the level of each heading */
	Buffer *out;
	Buffer words; /* that are being gathered, to be put */
} Document;

void history_write(const Summary *days, int count, Document document);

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

/* How often campaigns went through each set of days, which has a bit for each. Free `paths`. */
typedef struct {
	struct DaysPath {
		uint32_t played;
		int64_t taken, won;
	} * paths;
	size_t count, capacity;
	int64_t day_played[MAX_DAYS], day_won[MAX_DAYS];
} Paths;

void paths_add(Paths *paths, uint32_t played, uint32_t won, Verdict verdict);
void paths_write(Paths *paths, const Campaign *campaign, Buffer *out);

/* One game's end record, with the seed that plays it again. */
void chances_write_game(const Scenario *scenario, const EndRecord *end, uint64_t seed,
                        const char *plan_name, Buffer *out);

#endif
