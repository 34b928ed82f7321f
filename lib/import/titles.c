#include "import/titles.h"

#include "import/line.h"
#include "table/book.h"

enum { LONGEST_DICE = 40 };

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

Span take_dice(Span *rest)
{
	for (bool in_word = false; rest->length; *rest = span_from(*rest, 1)) {
		bool opens = !in_word && is_word_character(rest->at[0]);
		in_word = is_word_character(rest->at[0]);
		bool likely = opens && (dice_resembles(*rest) || lacks_sides(span_head(*rest, 2)));
		Span dice = likely ? longest_dice(*rest) : (Span){0};
		if (dice.length) {
			*rest = span_from(*rest, dice.length);
			return dice;
		}
	}
	return *rest;
}

void titles_note(Titles *titles, Origin line)
{
	Span text = line.text = span_trim(line.text);
	if (!text.length || is_rule(text) || is_block_id(text) || span_starts(text, "```") ||
	    span_starts(text, "sep="))
		return;
	if (span_starts(text, "#+name:") || span_starts(text, "#+tblname:")) {
		span_take_until(&text, ':');
		titles->id = text;
		return;
	}
	if (is_heading(text))
		titles->heading = line;
	if (is_heading(text) && !span_starts(text, "#+")) {
		titles->above_count = 0;
		titles->id = (Span){0};
	}
	if (take_dice(&text).length)
		titles->earlier = line;
	titles->above_count += titles->above_count < TITLE_LINES;
	memmove(titles->above + 1, titles->above, (titles->above_count - 1) * sizeof line);
	titles->above[0] = line;
}

void titles_clear(Titles *titles)
{
	*titles = (Titles){.earlier = titles->earlier};
}

static bool names_keys(Span text)
{
	Span rest = text;
	return is_key_heading(text) && !(is_digit(text.at[0]) && lacks_sides(take_dice(&rest)));
}

/* The nearest line that is short, and neither a sentence nor the head of the keys; or nothing. */
static Span unmarked_title(const Titles *titles)
{
	for (size_t i = 0; i < titles->above_count; i++) {
		Span text = titles->above[i].text;
		if (text.length <= LONGEST_TITLE && !names_keys(text) && last_of(text) != '.')
			return text;
	}
	return (Span){0};
}

static Span title_of(const Titles *titles, Span header)
{
	Span title = titles->heading.text.length ? titles->heading.text : unmarked_title(titles);
	if (title.length || header.length)
		return title.length ? title : header;
	return titles->above_count && dice_resembles(titles->above[0].text) ? titles->above[0].text
	                                                                    : title;
}

/* A title's words without its dice: "COURIER Roll 1D6:" is courier. */
static void add_title(Buffer *name, Span title)
{
	if (span_starts(title, "#+"))
		span_take_until(&title, ':');
	Span rest = title, dice = take_dice(&rest);
	if (lacks_sides(dice))
		rest = dice = (Span){0};
	Span before = span_trim(span_head(title, title.length - rest.length - dice.length));
	if (dice.length && before.length > 4 && span_is(span_from(before, before.length - 4), "roll"))
		before.length -= 4;
	if (span_starts(before, "table ") && before.length > 6 && is_letter(before.at[6]))
		before = span_from(before, 6);
	add_table_name(name, span_head(before, LONGEST_TITLE));
	if (!name->length)
		add_table_name(name, span_head(rest, LONGEST_TITLE));
}

void titles_add_names(const Titles *titles, Span header, Buffer *name, Buffer *alias)
{
	add_table_name(name, span_head(titles->id, LONGEST_TITLE));
	if (name->length) {
		add_title(alias, title_of(titles, header));
		return;
	}
	/* The first column of a results table, such as 1:2, is a poor name for the whole. */
	Span title = title_of(titles, header);
	bool is_number = header.length && title.at == header.at && !is_letter(last_of(header)) &&
	                 is_digit(header.at[0]);
	add_title(is_number ? alias : name, title);
	if (!is_number)
		add_title(alias, unmarked_title(titles));
	if (!name->length)
		buffer_puts(name, "untitled");
}
