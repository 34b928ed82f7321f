#include "import/json.h"

#include "import/line.h"

enum { LONGEST_OPENING = 400 };

static Span skip_any(Span text, const char *characters)
{
	while (text.length && strchr(characters, text.at[0]))
		text = span_from(text, 1);
	return text;
}

/* JSON is in brackets from end to end, and holds nothing but numbers before its first string. */
static bool is_json(Span text)
{
	text = skip_any(text, " \t\n");
	while (text.length && strchr(" \t\n", text.at[text.length - 1]))
		text.length--;
	if (!text.length || !strchr("[{", text.at[0]) || !strchr("]}", text.at[text.length - 1]))
		return false;
	Span rest = skip_any(text, "[]{}0123456789., \t\n");
	return rest.length ? rest.at[0] == '"' : memchr(text.at, ',', text.length) || text.length == 2;
}

static Span without_comments(Span text)
{
	for (;;) {
		text = skip_any(text, " \t\n");
		if (span_starts(text, "/*"))
			text = span_from(text_from(text, "*/"), 2);
		else if (span_starts(text, "//"))
			span_take_until(&text, '\n');
		else
			return text;
	}
}

/* Brackets and a string, with a colon after it, or a comma and more of the same. */
static bool opens_json(Span text)
{
	text = span_head(text, LONGEST_OPENING);
	if (!text.length || !strchr("[{", text.at[0]))
		return false;
	text = without_comments(skip_any(text, "[{0123456789, \t\n"));
	if (!span_starts(text, "\""))
		return false;
	text = span_from(text, 1);
	span_take_until(&text, '"');
	return span_starts(span_trim(text), ":") ||
	       (span_starts(text, ",") && span_starts(skip_any(text, ", \t\n0123456789[]{"), "\""));
}

static bool fail_json(Origin origin, Error *error)
{
	return fail_at(error, origin, NULL,
	               "this is JSON; export the table as CSV, or copy it as it is shown");
}

bool check_whole_not_json(Source source, Error *error)
{
	Span text = without_comments(source.text);
	bool is_named =
		source_is_named(source, ".json") && (span_starts(text, "{") || opens_json(text));
	return !(is_named || is_json(text)) || fail_json((Origin){.file = source.name}, error);
}

bool json_skip(Lines *lines)
{
	Lines ahead = *lines;
	Span line = lines_next(&ahead) ? span_trim(ahead.line.text) : (Span){0};
	if (!line.length)
		return false;
	/* A script has "weather = [" before it. */
	bool is_assigned = strchr("[{", last_of(line)) && memchr(line.at, '=', line.length);
	const char *start = is_assigned ? line.at + line.length - 1 : line.at;
	if (!opens_json(span_from(lines->rest, (size_t)(start - lines->rest.at))))
		return false;
	ptrdiff_t depth = 0;
	do {
		line = ahead.line.text;
		for (size_t i = 0; i < line.length; i++)
			depth += (strchr("[{", line.at[i]) != NULL) - (strchr("]}", line.at[i]) != NULL);
		*lines = ahead;
	} while (depth > 0 && lines_next(&ahead) && !span_starts(ahead.line.text, "```"));
	return true;
}

bool check_no_json(Source source, Error *error)
{
	for (Lines lines = lines_of(source), at = lines; lines_next(&lines); at = lines)
		if (json_skip(&at))
			return fail_json(lines.line, error);
	return true;
}
