/*
 * A file as editors save it becomes a Source: UTF-8, with "\n" line ends and no control code but
 * the tab, and plain blanks for no-break ones. Every reader starts from one, so none of them knows
 * about encodings.
 */
#ifndef TEXT_SOURCE_H
#define TEXT_SOURCE_H

#include "text/error.h"

enum { MAX_LINE_BYTES = 64 * 1024 };

typedef struct {
	const char *name;
	Span text;
} Source;

bool source_is_utf16(Span bytes);

/*
 * Reads UTF-8 or UTF-16, and any byte that is neither as Windows-1252. The source points into
 * `bytes` if they need no change, and otherwise into `storage`, which must start empty.
 */
bool source_decode(Source *source, const char *name, Span bytes, Buffer *storage, Error *error);

typedef struct {
	Span rest;
	Origin line; /* the one last read, without its newline */
	bool ended;  /* whether it had a newline */
} Lines;

Lines lines_of(Source source);
bool lines_next(Lines *lines);

/*
 * Reads both in step. True if `whole` begins with every line of `start`; else stops at the fault.
 */
bool lines_match(Lines *start, Lines *whole);

#endif
