/*
 * This folder writes a game or a walk as one page of HTML that needs no other file. The page has
 * the verdict, a map that can show any turn, the story in a chapter for each turn, and the roster.
 */
#ifndef VIEW_REPORT_H
#define VIEW_REPORT_H

#include "game/position.h"
#include "text/source.h"
#include "view/titles.h"

/* `last` is the position at the end of the log. */
bool report_html(Source log, const Position *last, const Titles *titles, Buffer *out, Error *error);

#endif
