#include "import/titles.h"

#include "import/line.h"
#include "table/table.h"

/* A heading ends the sections that are as deep as its own, or deeper. */
static void open_section(Titles *titles, Span heading)
{
	size_t depth = 1;
	while (depth < DEEPEST_SECTION && depth < heading.length && heading.at[depth] == heading.at[0])
		depth++;
	for (size_t i = depth; i <= DEEPEST_SECTION; i++)
		titles->wider.of_section[i] = (Origin){0};
	titles->wider.depth = depth;
	titles->above_count = 0;
	titles->id = (Span){0};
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
	if (is_heading(text) && !span_starts(text, "#+"))
		open_section(titles, text);
	NamedDice dice;
	if (take_named_dice(text, &(Span){text.at, text.length}, &dice))
		titles->wider.last = titles->wider.of_section[titles->wider.depth] = line;
	titles->above_count += titles->above_count < TITLE_LINES;
	memmove(titles->above + 1, titles->above, (titles->above_count - 1) * sizeof line);
	titles->above[0] = line;
}

void titles_clear(Titles *titles)
{
	*titles = (Titles){.wider = titles->wider};
}

static bool names_keys(Span text)
{
	Span rest = text;
	return is_key_heading(text) && !(is_digit(text.at[0]) && lacks_sides(take_dice(&rest)));
}

/* The nearest line that is short, and neither a sentence nor the head of the keys; or nothing. */
static Origin unmarked_title(const Titles *titles)
{
	for (size_t i = 0; i < titles->above_count; i++) {
		Span text = titles->above[i].text;
		if (text.length <= LONGEST_TITLE && !names_keys(text) && last_of(text) != '.')
			return titles->above[i];
	}
	return (Origin){0};
}

static Origin titles_line(const Titles *titles)
{
	return titles->heading.text.length ? titles->heading : unmarked_title(titles);
}

static Span title_of(const Titles *titles, Span header)
{
	Span title = titles_line(titles).text;
	if (title.length || header.length)
		return title.length ? title : header;
	return titles->above_count && dice_resembles(titles->above[0].text) ? titles->above[0].text
	                                                                    : title;
}

static void title_add_name(Span title, Buffer *name)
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
		title_add_name(title_of(titles, header), alias);
		return;
	}
	/* The first column of a results table, such as 1:2, is a poor name for the whole. */
	Span title = title_of(titles, header);
	bool is_number = header.length && title.at == header.at && !is_letter(last_of(header)) &&
	                 (is_digit(header.at[0]) || strchr("+-<>", header.at[0]));
	title_add_name(title, is_number ? alias : name);
	if (!is_number)
		title_add_name(unmarked_title(titles).text, alias);
	if (!name->length)
		buffer_puts(name, "untitled");
}
