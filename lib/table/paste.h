/* What the readers of pasted tables share: the lines above a table, which name it and its die. */
#ifndef TABLE_PASTE_H
#define TABLE_PASTE_H

#include "table/draft.h"

enum { HEADING_LINES = 4 };

typedef struct {
	Draft draft;
	Source source;
	Span wanted;
	Origin above[HEADING_LINES]; /* since the last table, nearest first */
	size_t above_count;
	Origin heading; /* the last of those that was marked as one */
	size_t found;   /* tables, sound or not */
	bool excused;   /* a fault in the table being read does not matter */
} Paste;

/* Notes a line that is in no table. */
void paste_note(Paste *paste, Origin line);

/* Whether it is marked as a heading, as Markdown, Org and wikis do. */
bool is_heading(Span text);

/* Whether it is only a rule, such as "-----" or "|:--|--:|". */
bool is_rule(Span text);

/* The first dice that it names, or nothing. *rest is left after them. */
Span take_dice(Span *rest);

/* Whether it opens as the head of a column of keys does: "Roll", "d6", "Die roll". */
bool is_key_heading(Span text);

/* Whether it is only the head of a column of results: "Event". */
bool is_result_heading(Span text);

/* Begins a table. The headers are those of its columns, if it has any. */
bool paste_begin(Paste *paste, Origin origin, Span key_header, Span text_header);

/* Finishes it if `sound`. Returns false on a fault that matters. */
bool paste_end(Paste *paste, bool sound);

/* Fails if a spreadsheet has made a date of this key. */
bool check_not_date(Span key, Origin origin, Error *error);

#endif
