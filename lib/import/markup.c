/*
 * A document's structure is taken off once, before any table is looked for: front matter, comments,
 * quotation marks, links and the like. It is done line for line, so that line numbers stay true.
 * What is left is text, '#' headings, rules, bars, bullets, and the names "#+NAME:" and "^name".
 */
#include "import/internal.h"

typedef struct {
	InlineStyle style;
	const char *closer; /* of the comment or drawer that is being passed over, or NULL */

	int bullets_end; /* the last line of the bullets that were last surveyed */
	bool bullets_are_rows;

	/* The numbered list that is open, if `items` is not 0. */
	size_t items, margin;
	bool all_ones, after_blank;
} Markup;

/* Reads the label of "[label]: address". */
static bool defines_link(Span text, Span *label)
{
	Span after;
	if (!span_starts(text, "[") || !span_split(span_from(text, 1), ']', label, &after) ||
	    !span_starts(after, ":"))
		return false;
	after = span_trim(span_from(after, 1));
	Span address = span_take_word(&after);
	return span_starts(*label, "^") ||
	       (address.length > 1 && (span_has(address, '/') || address.at[0] == '#' ||
	                               memchr(address.at, '.', address.length - 1)));
}

static InlineStyle style_of(Source source)
{
	Span name = span_of(source.name);
	InlineStyle style = {ends_any(name, ".md", ".markdown"), .is_org = ends_any(name, ".org")};
	bool has_body = false;
	Lines lines = lines_of(source);
	for (Span text, label; next_filled_line(&lines, &text);) {
		style.is_org |= span_starts(text, "#+");
		has_body |= !strchr("*#", text.at[0]);
		style.has_escapes |= starts_any(text, "# ", "##") || (is_rule(text) && span_has(text, '|'));
		if (style.label_count < MAX_LINK_LABELS && defines_link(text, &label))
			style.labels[style.label_count++] = label;
	}
	/* Headlines with nothing under them are a list. */
	style.is_org &= has_body;
	return style;
}

/* The number of the line that closes a block of settings at the top of the file, or 0. */
static int front_matter_end(Lines lines)
{
	Span fence, key, text;
	if (!next_filled_line(&lines, &fence) || !is_any(fence, "---", "+++") || !lines_next(&lines) ||
	    !span_split(lines.line.text, fence.at[0] == '+' ? '=' : ':', &key, &text) ||
	    !scan_at_letter(key))
		return 0;
	while (next_line(&lines, &text))
		if (span_equal(text, fence) || span_is(lines.line.text, "..."))
			return lines.line.line;
	return 0;
}

/* Org's "SCHEDULED: <2024-03-01 Fri>". */
static bool is_planning(Span text)
{
	Span word = span_take_word(&text);
	return is_any(word, "scheduled:", "deadline:", "closed:", "clock:") &&
	       starts_any(span_trim(text), "<", "[");
}

/* Whether a reader of the document would not see the line. */
static bool is_hidden(Markup *markup, Span text)
{
	static const struct {
		const char *opener, *closer;
	} blocks[] = {
		{"<!--", "-->"},
		{"%%", "%%"},
		{":properties:", ":end:"},
		{":logbook:", ":end:"},
		{"#+begin_comment", "#+end_comment"},
		{"#+begin_src", "#+end_src"},
	};
	Span label;
	for (size_t i = 0; !markup->closer && i < COUNT_OF(blocks); i++) {
		if (span_starts(text, blocks[i].opener)) {
			text = span_from(text, strlen(blocks[i].opener));
			/* A comment with text after it is left for inline.c. */
			if (text_from(text, blocks[i].closer).length > strlen(blocks[i].closer))
				return false;
			markup->closer = blocks[i].closer;
		}
	}
	if (markup->closer) {
		markup->closer = text_from(text, markup->closer).length ? NULL : markup->closer;
		return true;
	}
	if (starts_any(text, "#+name:", "#+tblname:", "#+caption:", "#+title:"))
		return false;
	return starts_any(text, "#+", "{:") || defines_link(text, &label) ||
	       (markup->style.is_org && (span_starts(text, "# ") || is_planning(text)));
}

/* The corners and joints of a drawn box, U+250C to U+257F, open only lines that are rules. */
static bool is_box_rule(Span text)
{
	return text.length > 2 &&
	       ((span_starts(text, "\xe2\x94") && (unsigned char)text.at[2] >= 0x8c) ||
	        span_starts(text, "\xe2\x95"));
}

/* Drops a quotation's ">", and a callout's "[!note]", with a title that would pass for a row. */
static Span unquoted(Span line)
{
	for (Span text; span_is(text = span_trim(line), ">") || starts_any(text, "> ", ">|", ">[!");) {
		line = span_from(text, 1 + span_starts(text, "> "));
		if (span_starts(line, "[!"))
			line = text_from(line, "|").length ? span_head(line, 0) : text_from(line, " ");
	}
	return line;
}

/* Whether the line has some text between its bars, and all of that passes the test. */
static bool has_only_cells(Span text, bool (*test)(Span))
{
	bool any = false;
	while (text.length) {
		Span cell = span_trim(span_take_until(&text, '|'));
		if (cell.length && !test(cell))
			return false;
		any |= cell.length > 0;
	}
	return any;
}

static bool is_in_bold(Span cell)
{
	return span_starts(cell, "**") && ends_any(span_from(cell, 2), "**");
}

/* Org's "<l>" or "<10>". */
static bool sets_column_width(Span cell)
{
	return cell.at[0] == '<' && last_of(cell) == '>' && is_made_of(cell, "<>lrc0123456789");
}

/* The length of the "12" of a line that opens with "12. " or "12) "; or 0. */
static size_t item_number_length(Span text)
{
	size_t length = take_digits(&text).length;
	return starts_any(text, ". ", ") ") ? length : 0;
}

static bool is_set_off(const Keys *keys)
{
	return keys->punctuated || keys->key[0].low != keys->key[0].high;
}

/* Bullets are rows if they all have keys, and some of those are in bold or set off as keys are. */
static void survey_bullets(Markup *markup, Lines lines)
{
	bool all_keyed = true, any_set_off = false;
	size_t margin = indent_of(unquoted(lines.line.text));
	char bullet = span_trim(unquoted(lines.line.text)).at[0];
	Keys keys;
	do {
		Span line = unquoted(lines.line.text), item = without_bullet(span_trim(line));
		if (is_blank_line(line) || indent_of(line) > margin)
			continue;
		if (!has_bullet(span_trim(line)) || span_trim(line).at[0] != bullet)
			break;
		bool is_bold = span_starts(item, "**") && item.length > 2 && is_digit(item.at[2]);
		bool is_keyed = keys_read(item, &keys);
		all_keyed &= is_bold || is_keyed;
		any_set_off |= is_bold || (is_keyed && is_set_off(&keys));
		markup->bullets_end = lines.line.line;
	} while (lines_next(&lines));
	markup->bullets_are_rows = all_keyed && any_set_off;
}

static bool is_bulleted_row(const Markup *markup, Span text)
{
	Keys keys;
	return has_bullet(text) && keys_read(without_bullet(text), &keys) &&
	       (is_set_off(&keys) || markup->bullets_are_rows);
}

/*
 * Adds a line whose inline markup is off. A list that is numbered "1." all the way is counted, as
 * Markdown shows it. A bullet before keys is dropped, unless it belongs to a numbered item.
 */
static void add_list_line(Markup *markup, Span line, Buffer *out)
{
	Span text = span_trim(line);
	size_t indent = indent_of(line), digits = item_number_length(text);
	bool is_within = markup->items && (indent > markup->margin + 1 ||
	                                   (is_bulleted_row(markup, text) && !markup->after_blank));
	markup->after_blank = !text.length;
	if (is_within && (has_bullet(text) || digits)) {
		buffer_repeat(out, ' ', markup->margin + 4);
		buffer_puts(out, digits && indent > markup->margin + 2 ? "- " : "");
		line = text;
	} else if (digits) {
		markup->all_ones = digits == 1 && text.at[0] == '1' && (!markup->items || markup->all_ones);
		markup->margin = indent;
		if (++markup->items > 1 && markup->all_ones) {
			buffer_printf(out, "%*s%zu", (int)indent, "", markup->items);
			line = span_from(text, 1);
		}
	} else if (text.length && !is_within) {
		markup->items = 0;
		line = is_bulleted_row(markup, text) ? without_bullet(text) : line;
	}
	buffer_add(out, line);
}

/* Drops the "[ ]" or "[x]" of a list of tasks. */
static void remove_checkbox(Buffer *line)
{
	Span whole = buffer_span(line), text = span_trim(whole);
	if (!has_bullet(text) && !item_number_length(text))
		return;
	span_take_word(&text);
	text = span_trim(text);
	if (!starts_any(text, "[ ] ", "[x] ", "[-] "))
		return;
	Span rest = span_from(text, strlen("[ ] "));
	memmove(line->data + (text.at - whole.at), rest.at, rest.length);
	line->length = (size_t)(text.at - whole.at) + rest.length;
}

/* Obsidian closes a line with "#tag" and "^id". "Hex #12", "#A4" and "Fog ^5" are text. */
static Span without_closing_tags(Span line)
{
	for (;;) {
		size_t start = line.length, letters = 0;
		for (;
		     start && (is_word_character(line.at[start - 1]) || strchr("-_/", line.at[start - 1]));
		     start--)
			letters += is_letter(line.at[start - 1]);
		Span before = span_trim(span_head(line, start - (start > 0)));
		if (letters < 2 || !without_bullet(before).length || before.length < 2 ||
		    !is_blank(line.at[start - 2]) ||
		    !(line.at[start - 1] == '^' || (line.at[start - 1] == '#' && line.at[start] >= 'a')))
			return line;
		line.length = (size_t)(before.at - line.at) + before.length;
	}
}

/* "TODO", or a priority such as "[#A]". */
static bool is_state(Span word)
{
	return (is_any(word, "todo", "done") && is_capital(last_of(word))) ||
	       (span_starts(word, "[#") && last_of(word) == ']');
}

/* ":tags:", or progress such as "[1/2]" and "[50%]". */
static bool is_trailer(Span word)
{
	if (span_starts(word, "["))
		return last_of(word) == ']' && is_made_of(word, "[]0123456789/%");
	return span_starts(word, ":") && last_of(word) == ':';
}

/* Adds an Org headline's stars as a heading's '#', and leaves only its title in the line. */
static void take_headline(Span *line, Buffer *out)
{
	Span title = *line, stars = span_take_until(&title, ' ');
	title = span_trim(title);
	if (!stars.length || !is_made_of(stars, "*") || !title.length)
		return;
	for (Span rest = title; is_state(span_take_word(&rest)) && span_trim(rest).length;)
		title = span_trim(rest);
	for (Span last; (last = trailing(title, is_unblank)).at != title.at && is_trailer(last);)
		title = span_trim(span_between(title.at, last.at));
	buffer_repeat(out, '#', stars.length);
	buffer_putc(out, ' ');
	*line = title;
}

static void add_plain(const InlineStyle *style, Span line, Buffer *out)
{
	Span text = span_trim(line);
	if (is_box_rule(text)) {
		buffer_puts(out, "---");
	} else if (span_starts(text, "|") && has_only_cells(text, sets_column_width)) {
		buffer_putc(out, '|');
	} else if (is_rule(text)) {
		buffer_add(out, line);
	} else {
		if (style->is_org)
			take_headline(&line, out);
		else if (style->has_escapes)
			line = without_closing_tags(line);
		inline_add_plain(out, line, style);
		remove_checkbox(out);
	}
}

const LineStyle *markup_remove(Book *book, Source *source)
{
	Markup markup = {.style = style_of(*source)};
	size_t size = ((size_t)count_lines(source->text) + 1) * sizeof(LineStyle);
	LineStyle *styles = memset(arena_take(&book->arena, size), 0, size);
	int front_matter = front_matter_end(lines_of(*source));
	Buffer out = {0}, plain = {0};
	for (Lines lines = lines_of(*source); lines_next(&lines); buffer_putc(&out, '\n')) {
		Span line = unquoted(lines.line.text);
		LineStyle *style = &styles[lines.line.line];
		style->is_hidden = lines.line.line <= front_matter || is_hidden(&markup, span_trim(line));
		if (style->is_hidden)
			continue;
		if (lines.line.line > markup.bullets_end && has_bullet(span_trim(line)))
			survey_bullets(&markup, lines);
		style->is_bold = has_only_cells(line, is_in_bold);
		plain.length = 0;
		add_plain(&markup.style, line, &plain);
		add_list_line(&markup, buffer_span(&plain), &out);
	}
	source->text = book_take_text(book, &out);
	buffer_free(&plain);
	return styles;
}
