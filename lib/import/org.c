#include "import/org.h"

#include "import/line.h"

static bool is_made_of(Span text, const char *characters)
{
	for (size_t i = 0; i < text.length; i++)
		if (!strchr(characters, text.at[i]))
			return false;
	return true;
}

/* "TODO", or a priority such as "[#A]". */
static bool is_state(Span word)
{
	return ((span_is(word, "todo") || span_is(word, "done")) && is_capital(last_of(word))) ||
	       (span_starts(word, "[#") && last_of(word) == ']');
}

/* ":tags:", or progress such as "[1/2]" and "[50%]". */
static bool is_trailer(Span word)
{
	if (span_starts(word, "["))
		return last_of(word) == ']' && is_made_of(word, "[]0123456789/%");
	return span_starts(word, ":") && last_of(word) == ':';
}

size_t org_take_headline(Span *line)
{
	size_t depth = 0;
	while (depth < line->length && line->at[depth] == '*')
		depth++;
	Span title = span_trim(span_from(*line, depth));
	if (!depth || !title.length || line->at[depth] != ' ')
		return 0;
	for (Span rest = title; is_state(span_take_word(&rest)) && span_trim(rest).length;)
		title = span_trim(rest);
	for (;;) {
		size_t start = title.length;
		while (start && !is_blank(title.at[start - 1]))
			start--;
		if (!start || !is_trailer(span_from(title, start)))
			break;
		title = span_trim(span_head(title, start));
	}
	*line = title;
	return depth;
}

bool org_is_planning(Span text)
{
	Span word = span_take_word(&text);
	text = span_trim(text);
	return (span_is(word, "scheduled:") || span_is(word, "deadline:") || span_is(word, "closed:") ||
	        span_is(word, "clock:")) &&
	       (span_starts(text, "<") || span_starts(text, "["));
}

bool org_sets_columns(Span text)
{
	bool any = false;
	if (!span_starts(text, "|"))
		return false;
	while (text.length) {
		Span cell = span_trim(span_take_until(&text, '|'));
		if (cell.length &&
		    (cell.at[0] != '<' || last_of(cell) != '>' || !is_made_of(cell, "<>lrc0123456789")))
			return false;
		any |= cell.length > 0;
	}
	return any;
}
