#include "story/story.h"

#include "story/asides.h"

/* Each name stands also for the phrases whose names go on from it with a hyphen. */
static const struct {
	const char *name;
	Voice voice;
} families[] = {
	{"say-next", INSTRUCTION},        {"say-place", INSTRUCTION},
	{"say-add", INSTRUCTION},         {"say-remove", INSTRUCTION},
	{"say-move-marker", INSTRUCTION}, {"say-replace", INSTRUCTION},
	{"say-you-move", INSTRUCTION},    {"say-die", RECKONING},
	{"say-dice", RECKONING},          {"say-enemy-stands", RECKONING},
	{"say-rolled-again", RECKONING},  {"say-burning", RECKONING},
	{"say-tactic-table", RECKONING},  {"say-tactic-reconstructed", RECKONING},
};

static Voice voice_of(Span name)
{
	for (size_t i = 0; i < COUNT_OF(families); i++) {
		Span rest = span_from(name, strlen(families[i].name));
		if (span_starts(name, families[i].name) && (!rest.length || rest.at[0] == '-'))
			return families[i].voice;
	}
	return NARRATIVE;
}

static void learn(Asides *asides, const Book *book)
{
	for (size_t i = 0; i < book->table_count; i++) {
		const Table *table = &book->tables[i];
		Voice voice = voice_of(table->name);
		for (size_t row = 0; voice && row < table->row_count && asides->count < MOST_ASIDES; row++)
			asides->phrases[asides->count++] =
				(struct Aside){voice, span_trim(table->rows[row].text)};
	}
}

/* A story must be told even if its rules cannot be read, and then keeps the asides of those. */
void asides_load(Asides *asides, Source house_rules)
{
	Error ignored;
	*asides = (Asides){0};
	if (book_read_builtin(&asides->ours, WITH_PHRASES, &ignored))
		learn(asides, &asides->ours);
	if (book_read(&asides->house, house_rules, REPEATS_REPLACE, &ignored))
		learn(asides, &asides->house);
}

void asides_free(Asides *asides)
{
	book_free(&asides->ours);
	book_free(&asides->house);
}

/* Whether a sentence ends with the first `length` bytes of the text. */
static bool ends_sentence(Span text, size_t length)
{
	if (length == text.length)
		return true;
	if (!length || !is_blank(text.at[length]))
		return false;
	char last = text.at[length - 1 - (length > 1 && text.at[length - 1] == ')')];
	return last == '.' || last == '!' || last == '?';
}

/* Takes what is fixed off the front of a pattern: all before a $slot or a [table]. */
static Span take_fixed(Span *pattern)
{
	size_t length = 0;
	while (length < pattern->length && pattern->at[length] != '$' && pattern->at[length] != '[')
		length++;
	Span fixed = span_head(*pattern, length);
	*pattern = span_from(*pattern, length);
	return fixed;
}

static Span take_gap(Span *pattern)
{
	size_t length = 1;
	if (pattern->at[0] == '[')
		return span_take_until(pattern, ']');
	while (length < pattern->length && is_letter(pattern->at[length]))
		length++;
	Span gap = span_head(*pattern, length);
	*pattern = span_from(*pattern, length);
	return gap;
}

static bool stands_at(Span text, size_t offset, Span words)
{
	return words.length <= text.length - offset &&
	       memcmp(text.at + offset, words.at, words.length) == 0;
}

/* How much of the front of the text was made from the pattern, or 0. No gap spans two sentences. */
static size_t match(Span pattern, Span text)
{
	if (!pattern.length || (is_letter(pattern.at[0]) && pattern.at[0] != text.at[0]))
		return 0;
	Span fixed = take_fixed(&pattern);
	size_t length = fixed.length, fixed_length = fixed.length;
	if (!stands_at(text, 0, fixed))
		return 0;
	while (pattern.length) {
		/* Troops begin with their number, so "Place of worship." is no instruction. */
		Span gap = take_gap(&pattern);
		if (span_is(gap, "$troops") && (length == text.length || !is_digit(text.at[length])))
			return 0;
		fixed = take_fixed(&pattern);
		bool is_last = !fixed.length && !pattern.length;
		while (!ends_sentence(text, length) && (is_last || !stands_at(text, length, fixed)))
			length++;
		if (!stands_at(text, length, fixed))
			return 0;
		length += fixed.length;
		fixed_length += fixed.length;
	}
	/* A pattern of gaps and a full stop would match anything. */
	return fixed_length > 1 && (length == text.length || is_blank(text.at[length])) ? length : 0;
}

Span asides_take(const Asides *asides, Span *text, Voice *voice)
{
	size_t length = 0;
	*voice = NARRATIVE;
	for (int i = 0; i < asides->count; i++) {
		size_t matched = match(asides->phrases[i].pattern, *text);
		if (matched > length) {
			length = matched;
			*voice = asides->phrases[i].voice;
		}
	}
	while (*voice == NARRATIVE && !ends_sentence(*text, length))
		length++;
	Span taken = span_head(*text, length);
	*text = span_trim(span_from(*text, length));
	return taken;
}

void asides_omit(const Asides *asides, Span text, bool narrative_only, Buffer *out)
{
	for (size_t start = out->length; text.length;) {
		Voice voice;
		Span words = asides_take(asides, &text, &voice);
		if (voice == INSTRUCTION || (voice == RECKONING && narrative_only))
			continue;
		buffer_puts(out, out->length > start ? " " : "");
		buffer_add(out, words);
	}
}
