/*
 * Logs: decoded, folded, drawn, and played on. A comment that begins "#!" is a command to obey once
 * the log is folded, as in "#! order 2 ford".
 */
#include <string.h>

#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static const Rules *standard_rules(void)
{
	static Rules rules;
	Error error;
	if (!rules.book.setting_count)
		require_success(rules_load_files(&rules, NULL, 0, &error), "the built-in rules load",
		                &error);
	return &rules;
}

static void play(Source log, Position *position, const Rules *rules)
{
	draw_views(log, position, rules);
	Trial *trial = trial_new(log.text, position, rules);
	for (Lines lines = lines_of(log); lines_next(&lines);)
		if (span_starts(lines.line.text, "#!"))
			trial_command(trial, span_from(lines.line.text, 2));
	trial_play_on(trial);
	if (!trial->prose.failed && hash_of(log.text) % 4 == 0)
		draw_views((Source){"played", buffer_span(&trial->log)}, position, rules);
	trial_finish(trial);
}

static void play_by_house_rules(Source log, const Replay *replay)
{
	Rules rules;
	Error error = {0};
	if (replay_load_rules(replay, &rules, &error) && phrases_check(&rules, &error))
		play(log, replay->position, &rules);
	else
		show(&error);
	rules_free(&rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	Buffer storage = {0};
	Source log;
	Replay replay = {0};
	Error error = {0};
	if (!source_decode(&log, "input", (Span){(const char *)data, size}, &storage, &error) ||
	    !(replay_begin(&replay, log), true) || !replay_all(&replay, &error))
		show(&error);
	else if (replay.rules.length)
		play_by_house_rules(log, &replay);
	else
		play(log, replay.position, standard_rules());
	replay_free(&replay);
	buffer_free(&storage);
	return 0;
}

/* The line or word round a random byte, with the separator that ends it. */
static Span pick(Span text, const char *separators, Rng *rng)
{
	size_t start = rng_below(rng, text.length), end = start;
	while (start && !strchr(separators, text.at[start - 1]))
		start--;
	while (end < text.length && !strchr(separators, text.at[end]))
		end++;
	return span_from(span_head(text, end + 1), start);
}

static Span pick_word(Span text, Rng *rng)
{
	Span word = pick(text, " \n", rng);
	return span_head(word, word.length - 1);
}

/* Another field with this one's key, or else any word. */
static Span pick_alike(Span text, Span field, Rng *rng)
{
	enum { TRIES = 50 };
	Span key = span_take_until(&field, '=');
	Span word = key;
	for (int i = 0; i < TRIES; i++) {
		Span rest = word = pick_word(text, rng);
		if (span_equal(key, span_take_until(&rest, '=')))
			break;
	}
	return word;
}

/* The same field with a square, number or unit that differs in one character. */
static void nudge(char *field, size_t length, Rng *rng)
{
	char *c = field + length - 1 - rng_below(rng, length < 3 ? length : 3);
	if (is_digit(*c))
		*c = (char)('0' + rng_below(rng, 10));
	else if (*c >= 'A' && *c <= 'Z')
		*c = (char)('A' + rng_below(rng, 8));
}

/* Nearly every change of a byte is refused at once, so most changes are made as in an editor. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
	enum { BYTES, DROP_LINE, COPY_LINE, CUT, DROP_FIELD, SWAP_FIELD, NUDGE_FIELD, EDITS };
	Rng rng = rng_seeded(seed);
	uint64_t edit = rng_below(&rng, EDITS);
	if (!size || edit == BYTES)
		return LLVMFuzzerMutate(data, size, room);

	Span text = {(const char *)data, size};
	Span old = edit < DROP_FIELD ? pick(text, "\n", &rng) : pick_word(text, &rng);
	Span new = {0};
	size_t start = (size_t)(old.at - text.at);
	if (edit == COPY_LINE)
		old.length = 0, new = pick(text, "\n", &rng);
	if (edit == CUT)
		old.length = size - start;
	if (edit == SWAP_FIELD)
		new = pick_alike(text, old, &rng);
	if (edit == NUDGE_FIELD && old.length) {
		nudge((char *)data + start, old.length, &rng);
		return size;
	}

	Buffer edited = {0};
	buffer_add(&edited, span_head(text, start));
	buffer_add(&edited, new);
	buffer_add(&edited, span_from(text, start + old.length));
	Span result = span_head(buffer_span(&edited), room);
	memcpy(data, result.at, result.length);
	buffer_free(&edited);
	return result.length;
}
