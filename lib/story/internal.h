/* What the files of this folder share, and no other needs. */
#ifndef STORY_INTERNAL_H
#define STORY_INTERNAL_H

#include "story/story.h"

/* phrases.c: say-temper-SUBJECT-TEMPER, if there is such a phrase. */
void say_in_character(Prose *prose, const char *subject, Span temper);

/* sentences_command.c */
void tell_order(Prose *prose);
void tell_courier(Prose *prose);
void tell_general(Prose *prose);
void tell_officer(Prose *prose);
void tell_dispatch(Prose *prose);
void tell_guns(Prose *prose);
void tell_day(Prose *prose);
void tell_carried(Prose *prose);

/* sentences_ground.c */
void fill_chance_to_save(Prose *prose);
void tell_step(Prose *prose);
void tell_meet(Prose *prose);
void tell_bend(Prose *prose);
void tell_river(Prose *prose);
void tell_fire(Prose *prose);
void tell_find(Prose *prose);
void tell_event(Prose *prose);

/* sentences_enemy.c */
void tell_contact(Prose *prose);
void tell_strike(Prose *prose);
void tell_followup(Prose *prose);
void tell_tactics(Prose *prose);
void tell_fight(Prose *prose);
void tell_loss(Prose *prose);
void tell_enemy(Prose *prose);
void fill_piece(Prose *prose, PieceId id);

/* roster.c */
void division_write(Prose *prose, Umpire *umpire, bool boxes, Buffer *out);

/* summary.c, debrief.c and chart.c */
extern const char *const part_names[PART_COUNT];
extern const char chart_caption[], beliefs_caption[];
void tell_debrief(Summary *summary, Prose *prose);
void chart_svg(const Debrief *debrief, Buffer *out);
void chart_text(const Debrief *debrief, bool has_blocks, Buffer *out);

/* markup.c. A table is lines of text, with tabs between the cells. */
typedef enum { PARAGRAPH, SAME_PARAGRAPH, CAPTION, QUOTATION, LEAD, AFTER_LEAD } Block;
void put_block(Document *document, Block block, Span text);
void put_heading(Document *document, int level, Span text);
void put_table(Document *document, Span rows);
void put_photograph(Document *document, Span caption, Span url);
void put_drawing(Document *document, Span caption, const char *name, Span svg);
void columns_write(Span rows, Buffer *out);

/* history.c */
void put_reveal(Document *document, const Summary *summary);

/* Its number, name, strength at the muster, losses and whereabouts. */
void roster_add_row(const Scenario *scenario, const Unit *unit, Buffer *out);

/* page_style.c */
void page_add_head(Span title, Buffer *out);
extern const char page_style[], page_print_style[], page_script[];

#endif
