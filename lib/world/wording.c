#include "world/wording.h"

#include "world/names.h"

static void add_noun(const Scenario *scenario, Span key, Buffer *out)
{
	size_t start = out->length;
	bool is_plural = words_find(&noun_words, key) < 0;
	int noun = words_find(&noun_words, span_head(key, key.length - is_plural));
	name_noun(scenario, (Noun)noun, is_plural ? 2 : 1, out);
	if (key.at[0] == to_upper(key.at[0]))
		name_capitalise(out, start);
}

void wording_add(const Scenario *scenario, Buffer *out, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	for (Span rest = buffer_span(&text); rest.length;) {
		buffer_add(out, span_take_until(&rest, '{'));
		if (rest.length)
			add_noun(scenario, span_take_until(&rest, '}'), out);
	}
	buffer_free(&text);
}
