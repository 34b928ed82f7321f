/* The markup within a line: emphasis, comments, links, tags, entities and escapes. */
#ifndef IMPORT_INLINE_H
#define IMPORT_INLINE_H

#include "text/text.h"

enum { MAX_LINK_LABELS = 200 };

typedef struct {
	bool has_escapes; /* as Markdown has; in plain text a backslash is only itself */
	bool is_org;
	Span labels[MAX_LINK_LABELS]; /* that lines such as "[1]: http://..." define */
	size_t label_count;
} InlineStyle;

/* Adds the line as a reader would see it. "\[" and "\|" are left for the readers that need them. */
void inline_add_plain(Buffer *out, Span text, const InlineStyle *style);

#endif
