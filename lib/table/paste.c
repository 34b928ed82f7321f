#include "table/paste.h"

#include <string.h>

#include "text/number.h"
#include "text/words.h"

enum { LONGEST_TITLE = 60, LONGEST_DICE = 40 };

bool is_heading(Span text)
{
	return span_starts(text, "#") || span_starts(text, "==");
}

bool is_rule(Span text)
{
	size_t strokes = 0;
	for (size_t i = 0; i < text.length; i++) {
		if (!strchr("-=_*~`+|: \t", text.at[i]))
			return false;
		strokes += !strchr("+|: \t", text.at[i]);
	}
	return strokes >= 3 || (strokes && memchr(text.at, '|', text.length));
}

void paste_note(Paste *paste, Origin line)
{
	line.text = span_trim(line.text);
	if (!line.text.length || is_rule(line.text) || span_starts(line.text, "```") ||
	    span_starts(line.text, "sep="))
		return;
	if (is_heading(line.text)) {
		paste->heading = line;
		paste->above_count = span_starts(line.text, "#+") ? paste->above_count : 0;
	}
	paste->above_count += paste->above_count < HEADING_LINES;
	memmove(paste->above + 1, paste->above, (paste->above_count - 1) * sizeof line);
	paste->above[0] = line;
}

static bool is_word_character(char c)
{
	return is_letter(c) || is_digit(c);
}

/* The longest start of the text that is dice and ends with a word: "2d6" of "2d6 + morale". */
static Span longest_dice(Span text)
{
	Error ignored;
	size_t length = 1;
	/* Dice never have two words side by side, but for the x that multiplies. */
	while (length < span_head(text, LONGEST_DICE).length &&
	       !(is_blank(text.at[length]) && is_digit(text.at[length - 1]) &&
	         length + 1 < text.length && is_word_character(text.at[length + 1]) &&
	         text.at[length + 1] != 'x'))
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

Span take_dice(Span *rest)
{
	for (bool in_word = false; rest->length; *rest = span_from(*rest, 1)) {
		bool opens = !in_word && is_word_character(rest->at[0]);
		in_word = is_word_character(rest->at[0]);
		Span dice = opens && dice_resembles(*rest) ? longest_dice(*rest) : (Span){0};
		if (dice.length) {
			*rest = span_from(*rest, dice.length);
			return dice;
		}
	}
	return *rest;
}

bool is_key_heading(Span text)
{
	static const char *const words[] = {"roll", "die",  "dice", "score", "throw",
	                                    "dr",   "wurf", "min",  "from",  "result"};
	Span word = {text.at, 0};
	while (word.length < text.length && is_letter(text.at[word.length]))
		word.length++;
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (span_is(word, words[i]))
			return true;
	return dice_resembles(text);
}

bool is_result_heading(Span text)
{
	static const char *const headings[] = {"result", "results", "event", "events", "outcome",
	                                       "name",   "names",   "entry", "item"};
	return words_find(&(Words)WORDS(headings), text) >= 0;
}

/* Leaves *die NULL if the text names none. */
static bool read_die(Paste *paste, Span text, Origin origin, Dice **die)
{
	Draft *draft = &paste->draft;
	const char *start = text.at;
	Span dice = take_dice(&text);
	/* "Roll a d6!" is only keen. */
	dice.length -=
		dice.length && dice.at != start && !text.length && dice.at[dice.length - 1] == '!';
	for (Span other; (other = take_dice(&text)).length;)
		if (!span_equal(dice, other))
			return fail_at(draft->error, origin, other.at,
			               "both %.*s and %.*s are named; put the table's own die on a line just "
			               "above its rows",
			               SPAN_ARG(dice), SPAN_ARG(other));
	return !dice.length || (*die = book_parse_dice(draft->book, dice, origin, draft->error));
}

static Span title_of(const Paste *paste, Span text_header)
{
	if (paste->heading.text.length) {
		Span title = paste->heading.text;
		if (span_starts(title, "#+"))
			span_take_until(&title, ':');
		return title;
	}
	for (size_t i = 0; i < paste->above_count; i++) {
		Span text = paste->above[i].text;
		if (text.length <= LONGEST_TITLE && !is_key_heading(text) &&
		    text.at[text.length - 1] != '.')
			return text;
	}
	if (text_header.length || !paste->above_count || !dice_resembles(paste->above[0].text))
		return text_header;
	return paste->above[0].text;
}

/* A title's words without its dice: "COURIER Roll 1D6:" is courier. */
static void add_title(Buffer *name, Span title)
{
	Span rest = title, dice = take_dice(&rest);
	Span before = span_trim(span_head(title, title.length - rest.length - dice.length));
	if (dice.length && before.length > 4 && span_is(span_from(before, before.length - 4), "roll"))
		before.length -= 4;
	if (span_starts(before, "table ") && before.length > 6 && is_letter(before.at[6]))
		before = span_from(before, 6);
	add_table_name(name, span_head(before, LONGEST_TITLE));
	if (!name->length)
		add_table_name(name, span_head(rest, LONGEST_TITLE));
}

static bool name_table(Paste *paste, Span title, Span *kept)
{
	Draft *draft = &paste->draft;
	Buffer name = {0};
	add_title(&name, title);
	if (!name.length)
		buffer_puts(&name, "untitled");
	const Table *namesake = book_table(draft->book, buffer_span(&name));
	if (namesake && namesake->origin.file == paste->source.name)
		buffer_printf(&name, "-%zu", paste->found);
	bool named = book_keep_text(draft->book, &name, kept, draft->error);
	buffer_free(&name);
	return named;
}

bool paste_begin(Paste *paste, Origin origin, Span key_header, Span text_header)
{
	Span name;
	Dice *die = NULL;
	paste->found++;
	paste->excused = false;
	if (!name_table(paste, title_of(paste, text_header), &name))
		return false;
	paste->excused = paste->wanted.length && !span_equal(name, paste->wanted);
	bool sound = read_die(paste, key_header, origin, &die);
	for (size_t i = 0; sound && !die && i < paste->above_count; i++)
		sound = read_die(paste, paste->above[i].text, paste->above[i], &die);
	if (sound && !die)
		sound = read_die(paste, paste->heading.text, paste->heading, &die);
	draft_begin(&paste->draft, origin, name, die);
	return sound;
}

bool paste_end(Paste *paste, bool sound)
{
	paste->above_count = 0;
	paste->heading = (Origin){0};
	return (sound && draft_finish(&paste->draft)) || paste->excused;
}

static bool is_month(Span word)
{
	static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug",
	                                     "sep", "oct", "nov", "dec", "mrz", "mai", "okt", "dez"};
	for (size_t i = 0; i < COUNT_OF(months); i++)
		if (span_is(word, months[i]))
			return true;
	return false;
}

/* "02-Jan", "Jan-02", "2. Jan", "1/2/2026" or "2026-01-02". */
static bool is_date(Span text)
{
	int numbers = 0, months = 0, years = 0;
	while (text.length) {
		Span part = {text.at, 0};
		while (part.length < text.length && !strchr("-/. ", text.at[part.length]))
			part.length++;
		text = span_from(text, part.length + 1);
		uint64_t value;
		if (number_unsigned(part, &value)) {
			numbers++;
			years += part.length == 4 && value >= 1900 && value < 2100;
		} else if (is_month(part)) {
			months++;
		} else if (part.length && !memchr(part.at, ':', part.length)) {
			return false;
		}
	}
	return (months == 1 && numbers) || (numbers == 3 && years == 1);
}

bool check_not_date(Span key, Origin origin, Error *error)
{
	return !is_date(key) ||
	       fail_at(error, origin, key.at,
	               "'%.*s' is a date: a spreadsheet has turned the ranges into dates; format the "
	               "column as text and type them again, or write '1 to 2'",
	               SPAN_ARG(key));
}
