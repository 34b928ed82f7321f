/* The screens before and after a game, and those that hold a long text. */
#ifndef PLAY_PAGES_H
#define PLAY_PAGES_H

#include "play/play.h"
#include "scene.h"

/* The first screen. Its panel is a list of things to begin or resume. */
void opening_page_draw(Display *display, const Panel *panel);

/* Lines of text from the `first`, counted from 0. */
void text_page_draw(Display *display, Span title, Span text, int first);
int text_page_rows(const Display *display);

/* The mission, the morning and the roster, with one unit picked. */
void briefing_draw(Display *display, const Scene *scene, UnitId picked, const Panel *panel);

/* The debrief may be NULL: while it is being worked out, and for a tabletop. */
void debrief_draw(Display *display, const Scene *scene, const Debrief *debrief,
                  const Buffer causes[TURNING_POINTS], const Panel *panel);

/* What the signs on the compact board mean. */
void legend_write(const Umpire *umpire, TextStyle style, Buffer *out);

#endif
