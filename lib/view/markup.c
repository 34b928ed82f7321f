#include "view/markup.h"

#include "text/utf8.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* One such character makes an XML parser refuse the whole document. */
static bool is_forbidden(uint32_t c)
{
	return c == UTF8_INVALID || c == 0xfffe || c == 0xffff || (is_control(c) && c != '\t');
}

void markup_text(Span text, Buffer *out)
{
	static const char *const entities[] = {
		['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;"};
	while (text.length) {
		uint32_t c = utf8_take(&text);
		if (c < COUNT_OF(entities) && entities[c])
			buffer_puts(out, entities[c]);
		else
			utf8_add(out, is_forbidden(c) ? REPLACEMENT_CHARACTER : c);
	}
}

void markup_take(Buffer *words, Buffer *out)
{
	markup_text(buffer_span(words), out);
	out->failed |= words->failed;
	buffer_free(words);
}

void markup_splice(Buffer *part, Buffer *out)
{
	buffer_add(out, buffer_span(part));
	out->failed |= part->failed;
	buffer_free(part);
}
