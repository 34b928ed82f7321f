#include "text/url.h"

#include <ctype.h>
#include <stdlib.h>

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
