/* A player's words, spelt so that they stay words in a page or a link. */
#include <ctype.h>

#include "text/text.h"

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
