/* A report as Markdown, for a blog or a notebook: the summary and the news, without the routine. */
#ifndef STORY_MARKDOWN_H
#define STORY_MARKDOWN_H

#include "story/summary.h"

/* Where pictures go. `save` is given the path of each, within the folder, and its SVG. */
typedef struct {
	const char *folder; /* NULL for no pictures */
	void (*save)(Buffer *path, Span svg);
} Pictures;

bool report_markdown(const Summary *summary, Pictures pictures, Buffer *out, Error *error);

#endif
