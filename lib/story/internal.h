/* What the files of this folder share, and no other needs. */
#ifndef STORY_INTERNAL_H
#define STORY_INTERNAL_H

#include "story/story.h"

/* Empties a buffer, and returns what it held, which lasts until it is next written. */
static inline Span gathered(Buffer *words)
{
	Span text = buffer_span(words);
	words->length = 0;
	return text;
}

/* The time at which a turn begins. The muster has that of the first. */
static inline Label clock_of_turn(const Settings *set, int turn)
{
	return clock_label(settings_clock(set, max_int(1, turn)));
}

/* The article's crossing, which has words and figures of its own. */
static inline bool is_classic(const Scenario *scenario)
{
	return scenario->objective_is_implied && scenario->board.has_river;
}

/* phrases.c. A brigade or a unit that is none fills nothing. */
void fill_brigade(Prose *prose, int number);
void fill_name(Prose *prose, Slot which, UnitId id);
void fill_piece(Prose *prose, PieceId id);
void fill_heading(Prose *prose, Compass heading);
void fill_way(Prose *prose, Going by);

/* The text of the row that was rolled. */
void say_row(Prose *prose);

/* The phrase say-temper-SUBJECT-TEMPER, if there is one. */
void say_in_character(Prose *prose, const char *subject, Span temper);

/* An instruction is only for a reader with a table; and what to roll next, not for a walk. */
void say_aside(Prose *prose, Voice voice, const char *name);
void say_instruction(Prose *prose, const char *name);
void say_next(Prose *prose, const char *name);

/* sentences_command.c, sentences_ground.c and sentences_enemy.c: one for each kind of record. */
typedef void SentenceMaker(Prose *prose, const Record *record);
SentenceMaker tell_order, tell_courier, tell_general, tell_officer, tell_dispatch, tell_guns,
	tell_day, tell_carried;
SentenceMaker tell_step, tell_meet, tell_bend, tell_river, tell_fire, tell_find, tell_event;
SentenceMaker tell_contact, tell_strike, tell_followup, tell_tactics, tell_fight, tell_loss,
	tell_enemy;

void fill_chance_to_save(Prose *prose);

/* When he will break or retire, once he has lost so many more, and fought so many rounds in all. */
void say_prospect(Prose *prose, const Force *force, int lost, int rounds);

/* sentences.c: of the rest of a unit's brigade, how many have got so far, and how many have not. */
typedef struct {
	int ahead, behind;
} Headway;

Headway headway_to(const Position *position, const Unit *unit, Location to);

/* objectives.c. How one stood at the end: "14 of 16 wagons are safe, and 12 were needed." */
void say_outcome(Prose *prose, int index);

/* happenings.c: "The muster"; "06:20, turn 2"; "Step 3, B2" */
void chapter_add_heading(const Position *position, Buffer *out);

/* roster.c */
void division_write(Prose *prose, Umpire *umpire, bool boxes, Buffer *out);

/* debrief.c and chart.c */
extern const char chart_caption[], beliefs_caption[];
void chart_svg(const Debrief *debrief, Buffer *out);
void chart_text(const Debrief *debrief, bool has_blocks, Buffer *out);

/* markup.c. Text is made safe, but not the markup round it. A table has tabs between cells. */
typedef enum { PARAGRAPH, SAME_PARAGRAPH, CAPTION, QUOTATION, LEAD, AFTER_LEAD, HEAD, CELL } Block;
void put_text(Document *document, const char *before, Span text, const char *after);
void put_block(Document *document, Block block, Span text);
void put_heading(Document *document, int level, Span text);
void put_table(Document *document, Span rows);
void put_picture(Document *document, Span caption, const char *scheme, Span path);
void columns_write(Span rows, Buffer *out);

/* history.c, for the page too. A unit has its strength at the muster, and its whereabouts. */
extern const char *const part_names[PART_COUNT];
void put_lessons(Document *document, const Summary *summary);
void name_muster(const Scenario *scenario, const Unit *unit, Buffer *out);
void name_fate(const Scenario *scenario, const Unit *unit, Buffer *out);

/* page_style.c */
void put_head(Document *document, Span title);
extern const char page_script[];

#endif
