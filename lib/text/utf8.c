#include "text/utf8.h"

static bool continues(char c)
{
	return ((unsigned char)c & 0xc0) == 0x80;
}

uint32_t utf8_take(Span *rest)
{
	static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
	Span text = *rest;
	uint32_t c = (unsigned char)text.at[0];
	*rest = span_from(text, 1);
	if (c < 0x80)
		return c;

	size_t length = c >= 0xf0 ? 4 : c >= 0xe0 ? 3 : 2;
	if (c < 0xc0 || c > 0xf4 || length > text.length)
		return UTF8_INVALID;
	c &= 0x7fU >> length;
	for (size_t i = 1; i < length; i++) {
		if (!continues(text.at[i]))
			return UTF8_INVALID;
		c = c << 6 | ((unsigned char)text.at[i] & 0x3f);
	}
	if (c < least[length] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff))
		return UTF8_INVALID;
	*rest = span_from(text, length);
	return c;
}

void utf8_add(Buffer *out, uint32_t c)
{
	static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
	int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
	buffer_putc(out, (char)(lead[more] | c >> 6 * more));
	while (more--)
		buffer_putc(out, (char)(0x80 | (c >> 6 * more & 0x3f)));
}

void utf8_add_printable(Buffer *out, Span text)
{
	while (text.length) {
		uint32_t c = utf8_take(&text);
		if (c == '\t')
			c = ' ';
		utf8_add(out, c == UTF8_INVALID || is_control(c) ? '?' : c);
	}
}

Span utf8_head(Span text, size_t length)
{
	while (length && length < text.length && continues(text.at[length]))
		length--;
	return span_head(text, length);
}

static size_t character_width(uint32_t c)
{
	static const struct {
		uint32_t first, last;
		size_t width;
	} ranges[] = {
		{0x0300, 0x036f, 0}, {0x1100, 0x115f, 2},   {0x200b, 0x200f, 0},   {0x2e80, 0xa4cf, 2},
		{0xac00, 0xd7a3, 2}, {0xf900, 0xfaff, 2},   {0xfe00, 0xfe0f, 0},   {0xfeff, 0xfeff, 0},
		{0xff01, 0xff60, 2}, {0x1f300, 0x1faff, 2}, {0x20000, 0x3fffd, 2},
	};
	for (size_t i = 0; i < COUNT_OF(ranges) && c >= ranges[i].first; i++)
		if (c <= ranges[i].last)
			return ranges[i].width;
	return 1;
}

size_t utf8_width(Span text)
{
	size_t width = 0;
	while (text.length)
		width += character_width(utf8_take(&text));
	return width;
}

void utf8_pad(Buffer *out, Span text, size_t width)
{
	size_t used = utf8_width(text);
	buffer_add(out, text);
	buffer_repeat(out, ' ', used < width ? width - used : 0);
}

void utf8_wrap(Buffer *out, Span text, size_t indent, size_t width)
{
	size_t column = indent;
	for (Span word; (word = span_take_word(&text)).length;) {
		size_t word_width = utf8_width(word);
		if (column > indent && column + 1 + word_width > width) {
			buffer_putc(out, '\n');
			buffer_repeat(out, ' ', indent);
			column = indent;
		} else if (column > indent) {
			buffer_putc(out, ' ');
			column++;
		}
		buffer_add(out, word);
		column += word_width;
	}
	buffer_putc(out, '\n');
}
