#include "text/span.h"

Span span_of(const char *string)
{
	return (Span){string, strlen(string)};
}

bool span_equal(Span a, Span b)
{
	if (a.length != b.length)
		return false;
	for (size_t i = 0; i < a.length; i++)
		if (!is_same_letter(a.at[i], b.at[i]))
			return false;
	return true;
}

Span span_take_word(Span *rest)
{
	if (!rest->length)
		return *rest;
	const char *start = rest->at;
	const char *limit = start + rest->length;
	while (start < limit && is_blank(*start))
		start++;
	const char *end = start;
	while (end < limit && ((unsigned char)*end > ' ' || !is_blank(*end)))
		end++;
	*rest = (Span){end, (size_t)(limit - end)};
	return (Span){start, (size_t)(end - start)};
}

Span span_take_until(Span *rest, char separator)
{
	Span before;
	span_split(*rest, separator, &before, rest);
	return before;
}
