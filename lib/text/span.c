/* What is read from a span: words and numbers. */
#include "text/text.h"

bool span_equal(Span a, Span b)
{
	if (a.length != b.length)
		return false;
	for (size_t i = 0; a.at != b.at && i < a.length; i++)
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

bool number_unsigned(Span text, uint64_t *value)
{
	uint64_t total = 0;
	for (size_t i = 0; i < text.length; i++) {
		if (!is_digit(text.at[i]))
			return false;
		unsigned digit = (unsigned)(text.at[i] - '0');
		if (total > (UINT64_MAX - digit) / 10)
			return false;
		total = total * 10 + digit;
	}
	*value = total;
	return text.length > 0;
}

Span take_digits(Span *text)
{
	Span digits = span_head(*text, 0);
	while (digits.length < text->length && is_digit(text->at[digits.length]))
		digits.length++;
	*text = span_from(*text, digits.length);
	return digits;
}

size_t dash_length(Span text)
{
	if (text.length && text.at[0] == '-')
		return 1;
	return span_starts(text, "–") || span_starts(text, "−") ? strlen("–") : 0;
}

bool number_signed(Span text, int64_t least, int64_t most, int64_t *value)
{
	size_t minus = dash_length(text);
	bool negative = minus > 0;
	text = span_from(text, negative ? minus : span_starts(text, "+"));
	uint64_t size;
	if (!number_unsigned(text, &size) || size > INT64_MAX)
		return false;
	int64_t result = negative ? -(int64_t)size : (int64_t)size;
	if (result < least || result > most)
		return false;
	*value = result;
	return true;
}

bool number_int(Span text, int least, int most, int *value)
{
	/* Most numbers in a log are one digit. */
	bool is_one_digit = text.length == 1 && is_digit(text.at[0]);
	int64_t wide = is_one_digit ? text.at[0] - '0' : 0;
	if (is_one_digit ? wide < least || wide > most : !number_signed(text, least, most, &wide))
		return false;
	*value = (int)wide;
	return true;
}

/* Maps and long runs of dice are little else but numbers, and printf would be half their time. */
void number_add(Buffer *out, int64_t value)
{
	char digits[sizeof "-9223372036854775808"];
	size_t start = sizeof digits;
	uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
	do
		digits[--start] = (char)('0' + size % 10);
	while (size /= 10);
	if (value < 0)
		digits[--start] = '-';
	buffer_add(out, (Span){digits + start, sizeof digits - start});
}

int words_find(const Words *words, Span word)
{
	if (!word.length)
		return -1;
	char initial = to_lower(word.at[0]);
	for (const char *const *known = words->word; known < words->word + words->count; known++)
		if (*known && **known == initial && span_is(word, *known))
			return (int)(known - words->word);
	return -1;
}
