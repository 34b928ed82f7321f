/* Errors: how they are shown, with a caret under the line, and the word that a slip meant. */
#include <stdio.h>

#include "text/text.h"

enum { EXCERPT_BEFORE_CARET = 72, EXCERPT_LENGTH = 150, LONGEST_COMPARED = 40 };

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

/* Edits from one word to the other, where swapping two neighbours is one edit. */
static int edit_distance(Span a, Span b)
{
	int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
	for (size_t i = 0; i <= a.length; i++) {
		for (size_t j = 0; j <= b.length; j++) {
			if (!i || !j) {
				cost[i][j] = (int)(i + j);
				continue;
			}
			char x = to_lower(a.at[i - 1]), y = to_lower(b.at[j - 1]);
			int best = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
			best = min_int(best, cost[i - 1][j - 1] + (x != y));
			if (i > 1 && j > 1 && x == to_lower(b.at[j - 2]) && y == to_lower(a.at[i - 2]))
				best = min_int(best, cost[i - 2][j - 2] + 1);
			cost[i][j] = best;
		}
	}
	return cost[a.length][b.length];
}

void nearest_offer(Nearest *nearest, Span candidate)
{
	Span slip = nearest->slip;
	if (slip.length > LONGEST_COMPARED || candidate.length > LONGEST_COMPARED)
		return;
	int distance = edit_distance(slip, candidate), length = (int)slip.length;
	bool abbreviates = length >= 3 && span_equal(slip, span_head(candidate, slip.length));
	bool near = abbreviates || (distance < length && distance <= (length + 1) / 3);
	if (near && (!nearest->best.length || distance < nearest->distance)) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}

bool nearest_suggest(const Nearest *nearest, Error *error)
{
	if (nearest->best.length)
		error_append(error, "; did you mean '%.*s'?", SPAN_ARG(nearest->best));
	return nearest->best.length > 0;
}

void words_suggest(const Words *words, Span slip, Error *error)
{
	Nearest nearest = {.slip = slip};
	for (int i = 0; i < words->count; i++)
		if (words->word[i])
			nearest_offer(&nearest, span_of(words->word[i]));
	if (nearest_suggest(&nearest, error))
		return;
	const char *separator = "; use one of: ";
	for (int i = 0; i < words->count; i++) {
		if (words->word[i]) {
			error_append(error, "%s%s", separator, words->word[i]);
			separator = ", ";
		}
	}
}
