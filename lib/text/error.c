/* Errors, and how they are shown: the place, the message, and the line with a caret under it. */
#include <stdio.h>

#include "text/text.h"

enum { EXCERPT_BEFORE_CARET = 72, EXCERPT_LENGTH = 150 };

void error_set(Error *error, Blame blame, const char *format, ...)
{
	*error = (Error){.blame = blame, .caret = -1};
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof error->message, format, arguments);
	va_end(arguments);
}

void error_append(Error *error, const char *format, ...)
{
	size_t used = strlen(error->message);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
	va_end(arguments);
}

void error_locate(Error *error, Origin origin, const char *at)
{
	if (origin.file && origin.line)
		snprintf(error->place, sizeof error->place, "%s:%d", origin.file, origin.line);
	else if (origin.file)
		snprintf(error->place, sizeof error->place, "%s", origin.file);
	if (!origin.text.length)
		return;

	Span line = origin.text;
	bool pointed = at && at >= line.at && at <= line.at + line.length;
	size_t offset = pointed ? (size_t)(at - line.at) : 0;
	size_t start = offset > EXCERPT_BEFORE_CARET ? offset - EXCERPT_BEFORE_CARET : 0;
	start = utf8_head(line, start).length;
	Span shown = utf8_head(span_from(line, start), EXCERPT_LENGTH);
	const char *before = start ? "..." : "";
	const char *after = start + shown.length < line.length ? "..." : "";
	snprintf(error->excerpt, sizeof error->excerpt, "%s%.*s%s", before, SPAN_ARG(shown), after);
	if (pointed)
		error->caret = (int)(strlen(before) + utf8_width(span_head(shown, offset - start)));
}

void error_make_warning(Error *error)
{
	Error was = *error;
	error->message[0] = '\0';
	error_append(error, "warning: %s", was.message);
}

void error_format(const Error *error, const char *tool, Buffer *out)
{
	buffer_printf(out, "%s: ", tool);
	if (error->place[0]) {
		utf8_add_printable(out, span_of(error->place));
		buffer_puts(out, ": ");
	}
	utf8_add_printable(out, span_of(error->message));
	buffer_putc(out, '\n');
	if (!error->excerpt[0])
		return;
	buffer_puts(out, "    ");
	utf8_add_printable(out, span_of(error->excerpt));
	buffer_putc(out, '\n');
	if (error->caret >= 0)
		buffer_printf(out, "    %*s^\n", error->caret, "");
}
