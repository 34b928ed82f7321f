/*
 * This folder writes a game or a walk up, as one page of HTML or as Markdown. Both open with a
 * summary, and tell the story in chapters. The page also has a map of any turn, and the roster.
 */
#ifndef STORY_REPORT_H
#define STORY_REPORT_H

#include "story/summary.h"

bool report_html(const Summary *summary, Buffer *out, Error *error);

#endif
