#include "import/named_dice.h"

#include <stdio.h>

#include "import/line.h"
#include "text/text.h"

enum { MOST_COUNTED = 100 };

bool lacks_sides(Span dice)
{
	return to_lower(last_of(dice)) == 'd' && dice.length > 1 && is_digit(dice.at[dice.length - 2]);
}

/* Dice have no label here, nor two words side by side, but for the x that multiplies. */
static bool ends_dice(Span text, size_t at)
{
	return strchr("[#", text.at[at]) ||
	       (is_blank(text.at[at]) && is_word_character(text.at[at - 1]) && at + 1 < text.length &&
	        is_word_character(text.at[at + 1]) && text.at[at + 1] != 'x' && text.at[at - 1] != 'x');
}

/* The longest start of the text that is dice and ends with a word: "2d6" of "2d6 + morale". */
static Span longest_dice(Span text)
{
	Error ignored;
	size_t length = 1;
	while (length < span_head(text, LONGEST_DICE).length && !ends_dice(text, length))
		length++;
	for (; length; length--) {
		Span head = span_head(text, length);
		if (length < text.length && (is_word_character(text.at[length]) || text.at[length] == '%'))
			continue;
		Dice *dice = is_blank(head.at[length - 1]) ? NULL : dice_parse(head, (Origin){0}, &ignored);
		/* In "d6: 1 is a miss" the colon is punctuation. */
		bool fits = dice && !strchr(dice_text(dice), ':') && !strchr(dice_text(dice), '=');
		dice_free(dice);
		if (fits)
			return head;
	}
	return span_head(text, 0);
}

static Span opening_dice(Span text)
{
	bool likely = dice_resembles(text) || lacks_sides(span_head(text, 2));
	return likely ? longest_dice(text) : (Span){0};
}

/* Moves to the start of the next word; from within a word, to the one after it. */
static void skip_to_word(Span *rest, bool in_word)
{
	for (; rest->length && (in_word || !is_word_character(rest->at[0]));
	     *rest = span_from(*rest, 1))
		in_word = is_word_character(rest->at[0]);
}

Span take_dice(Span *rest)
{
	for (skip_to_word(rest, false); rest->length; skip_to_word(rest, true)) {
		Span dice = opening_dice(*rest);
		if (dice.length) {
			*rest = span_from(*rest, dice.length);
			return dice;
		}
	}
	return *rest;
}

static Span word_before(Span line, Span dice)
{
	Span text = span_trim((Span){line.at, (size_t)(dice.at - line.at)});
	size_t start = text.length;
	while (start && is_letter(text.at[start - 1]))
		start--;
	return span_from(text, start);
}

bool is_quantity(Span line, Span dice)
{
	static const char *const before_die[] = {"roll", "rolls", "rolling", "throw", "throws", "use",
	                                         "a",    "one",   "the",     "on",    "dice",   "die"};
	static const char *const after_die[] = {
		"for",  "on",   "to",   "and",  "or",  "each", "per",   "when",  "if",   "at",
		"plus", "with", "once", "roll", "die", "dice", "table", "below", "every"};
	Span after = span_from(line, (size_t)(dice.at - line.at) + dice.length);
	Span before = word_before(line, dice), next = span_take_word(&after);
	while (next.length && !is_letter(last_of(next)))
		next.length--;
	if (!before.length || words_find(&(Words)WORDS(before_die), before) >= 0)
		return false;
	return next.length && next.at[0] >= 'a' && words_find(&(Words)WORDS(after_die), next) < 0;
}

/* Takes a word, after any blanks or hyphen. */
static Span take_word(Span *rest)
{
	Span text = span_trim(span_from(*rest, span_starts(*rest, "-")));
	size_t length = 0;
	while (length < text.length && is_word_character(text.at[length]))
		length++;
	*rest = span_from(text, length);
	return span_head(text, length);
}

/* A small number in figures or in words; or 0. */
static int number_of(Span word)
{
	static const char *const numbers[] = {
		NULL,  "one",         "two",        "three",         "four",          "five",
		"six", [8] = "eight", [10] = "ten", [12] = "twelve", [20] = "twenty",
	};
	int number;
	if (word.length && is_digit(word.at[0]))
		return number_int(word, 1, MOST_COUNTED, &number) ? number : 0;
	return max_int(words_find(&(Words)WORDS(numbers), word), 0);
}

/* Takes "two", "2 x", "a pair of" or "a single"; or returns 0. */
static int take_count(Span *rest)
{
	Span word = take_word(rest), ahead = *rest, next = take_word(&ahead);
	if (span_is(word, "a") || span_is(word, "an") || span_is(word, "the")) {
		bool is_pair = span_is(next, "pair") && span_is(take_word(&ahead), "of");
		*rest = is_pair || span_is(next, "single") ? ahead : *rest;
		return is_pair ? 2 : !span_is(word, "the") || span_is(next, "die");
	}
	*rest = span_trim(*rest);
	if (span_starts(*rest, "×") || span_starts(*rest, "x"))
		*rest = span_from(*rest, span_starts(*rest, "×") ? strlen("×") : 1);
	return number_of(word);
}

/* Takes "d6s", or the German "W6", and returns the sides; or 0. */
static int take_lettered_die(Span *rest)
{
	Span word = take_word(rest);
	if (word.length < 2 || !strchr("dDwW", word.at[0]) || !is_digit(word.at[1]))
		return 0;
	return number_of(span_from(span_head(word, word.length - (last_of(word) == 's')), 1));
}

/* Takes "six-sided dice", "d6s" or "dice", and returns the sides, or 0 if none are said; or -1. */
static int take_worded_die(Span *rest)
{
	Span ahead = *rest;
	int sides = take_lettered_die(rest);
	if (sides)
		return sides;
	Span word = take_word(&ahead);
	if ((sides = number_of(word)) && span_is(take_word(&ahead), "sided"))
		word = take_word(&ahead);
	*rest = ahead;
	return span_is(word, "die") || span_is(word, "dice") ? sides : -1;
}

/* The 2 of "Table 2 d6" counts no dice, and "add 1 to the die" names none. */
static bool may_open_count(Span line, Span at)
{
	static const char *const verbs[] = {"roll", "rolls", "rolling", "throw", "throws", "throwing",
	                                    "use",  "uses",  "using",   "on",    "with",   "of"};
	Span before = word_before(line, at);
	return !before.length || words_find(&(Words)WORDS(verbs), before) >= 0;
}

/* Reads a count and a die from the front of the text, and leaves what follows. */
static bool take_dice_in_words(Span *rest, NamedDice *dice)
{
	/* Most words of prose can be no count, and are turned away here. */
	if (is_letter(rest->at[0]) && !strchr("aotfse", to_lower(rest->at[0])))
		return false;
	size_t digits = 0;
	while (digits < rest->length && is_digit(rest->at[digits]))
		digits++;
	int count = number_of(span_head(*rest, digits));
	bool is_joined = span_starts(span_from(*rest, digits), "w") && digits;
	if (is_joined || (digits && span_starts(span_from(*rest, digits), "x")))
		*rest = span_from(*rest, digits + !is_joined);
	else
		count = take_count(rest);
	if (!count)
		return false;
	*rest = span_trim(*rest);
	Span die = span_starts(*rest, "d") ? opening_dice(*rest) : (Span){0};
	dice->form = IN_WORDS;
	if (die.length) {
		*rest = span_from(*rest, die.length);
		snprintf(dice->notation, sizeof dice->notation, "%d%.*s", count, SPAN_ARG(die));
		return count > 1;
	}
	int sides = take_worded_die(rest);
	dice->form = sides ? IN_WORDS : SIDES_UNSAID;
	snprintf(dice->notation, sizeof dice->notation, "%.0dd%d", count > 1 ? count : 0,
	         sides ? sides : 6);
	return sides >= 0;
}

bool take_named_dice(Span line, Span *rest, NamedDice *dice)
{
	for (skip_to_word(rest, false); rest->length; skip_to_word(rest, true)) {
		Span after = *rest;
		if ((dice->text = opening_dice(*rest)).length) {
			dice->form = IN_NOTATION;
			/* "Roll a d6!" is only keen. */
			bool is_keen = rest->at != line.at && dice->text.length == rest->length &&
			               last_of(dice->text) == '!';
			dice->text.length -= is_keen;
			snprintf(dice->notation, sizeof dice->notation, "%.*s", SPAN_ARG(dice->text));
			dice->count_is_doubtful = false;
		} else if (take_dice_in_words(&after, dice)) {
			dice->count_is_doubtful = !may_open_count(line, *rest);
			if (dice->count_is_doubtful && dice->form == SIDES_UNSAID)
				continue;
			dice->text = (Span){rest->at, (size_t)(after.at - rest->at)};
		} else {
			continue;
		}
		*rest = span_from(*rest, dice->text.length);
		return true;
	}
	return false;
}
