/*
 * An error is a value: the library fills one in and returns false, and only sys/ prints it.
 * It keeps a copy of all that it shows, so it outlives the text that it is about.
 */
#ifndef TEXT_ERROR_H
#define TEXT_ERROR_H

#include "text/buffer.h"

/* A line of input. With no file, it came from the command line. */
typedef struct {
	const char *file;
	int line;
	Span text;
} Origin;

typedef enum { BAD_INPUT, BAD_USAGE } Blame;

typedef struct {
	Blame blame;
	char place[320];   /* "file:line", or empty */
	char message[640]; /* what is wrong, and what would mend it */
	char excerpt[160]; /* the line at fault, or the part of it around the caret; or empty */
	int caret;         /* screen columns into the excerpt, or -1 */
} Error;

void error_set(Error *error, Blame blame, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says where an error that is already set lies. `at` points into origin.text, or is NULL. */
void error_locate(Error *error, Origin origin, const char *at);

/* These are false, so that a function can `return fail(...)`; macros, so that analysers see it. */
#define fail(error, ...) (error_set(error, BAD_INPUT, __VA_ARGS__), error_false())
#define fail_usage(error, ...) (error_set(error, BAD_USAGE, __VA_ARGS__), error_false())
#define fail_at(error, origin, at, ...) \
	(error_set(error, BAD_INPUT, __VA_ARGS__), error_locate(error, origin, at), error_false())

static inline bool error_false(void)
{
	return false;
}

void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "warning: " before the message. */
void error_make_warning(Error *error);

/* "tool: file:line: message", then any excerpt and caret, with no control code left in them. */
void error_format(const Error *error, const char *tool, Buffer *out);

#endif
