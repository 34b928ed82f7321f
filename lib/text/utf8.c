/* Characters in UTF-8: their columns on a terminal, and their spelling in a page or a link. */
#include <ctype.h>
#include <locale.h>
#include <wchar.h>

#include "text/text.h"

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

/* The text is UTF-8 whatever the player's locale is, so wcwidth() must be asked in one that is. */
static size_t character_width(uint32_t c)
{
	static bool locale_is_set;
	if (c < 0x80 || c == UTF8_INVALID)
		return 1;
	if (!locale_is_set && !setlocale(LC_CTYPE, "C.UTF-8"))
		setlocale(LC_CTYPE, "en_US.UTF-8");
	locale_is_set = true;
	int width = wcwidth((wchar_t)c);
	return width < 0 ? 1 : (size_t)width;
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

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* One such character makes an XML parser refuse the whole document. */
static bool is_forbidden(uint32_t c)
{
	return c == UTF8_INVALID || c == 0xfffe || c == 0xffff || (is_control(c) && c != '\t');
}

static void escape(Span text, bool keeps_quotes, Buffer *out)
{
	static const char *const entities[] = {
		['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;"};
	while (text.length) {
		uint32_t c = utf8_take(&text);
		bool is_kept = keeps_quotes && (c == '"' || c == '\'');
		if (c < COUNT_OF(entities) && entities[c] && !is_kept)
			buffer_puts(out, entities[c]);
		else
			utf8_add(out, is_forbidden(c) ? REPLACEMENT_CHARACTER : c);
	}
}

void markup_text(Span text, Buffer *out)
{
	escape(text, false, out);
}

void markup_content(Span text, Buffer *out)
{
	escape(text, true, out);
}

void markup_take(Buffer *words, Buffer *out)
{
	markup_text(buffer_span(words), out);
	buffer_free(words);
}

void markup_splice(Buffer *part, Buffer *out)
{
	buffer_add(out, buffer_span(part));
	buffer_free(part);
}

void url_encode(Span path, Buffer *out)
{
	while (span_starts(path, "//"))
		path = span_from(path, 1);
	for (size_t i = 0; i < path.length; i++) {
		char c = path.at[i];
		if (is_letter(c) || is_digit(c) || (c && strchr("/.-_", c)))
			buffer_putc(out, c);
		else
			buffer_printf(out, "%%%02X", (unsigned char)c);
	}
}

void url_decode(Span url, Buffer *out)
{
	for (size_t i = 0; i < url.length; i++) {
		const char *at = url.at + i;
		if (*at == '%' && i + 2 < url.length && isxdigit((unsigned char)at[1]) &&
		    isxdigit((unsigned char)at[2])) {
			buffer_putc(out, (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16));
			i += 2;
		} else {
			buffer_putc(out, *at);
		}
	}
}
