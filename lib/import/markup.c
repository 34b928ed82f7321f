#include "import/markup.h"

#include "import/inline.h"
#include "import/org.h"

typedef struct {
	InlineStyle style;
	int line_count;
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
	       (address.length > 1 &&
	        (memchr(address.at, '/', address.length) || address.at[0] == '#' ||
	         memchr(address.at, '.', address.length - 1)));
}

static void survey(Markup *markup, Source source)
{
	InlineStyle *style = &markup->style;
	bool has_body = false;
	style->is_org = source_is_named(source, ".org");
	style->has_escapes = source_is_named(source, ".md") || source_is_named(source, ".markdown");
	for (Lines lines = lines_of(source); lines_next(&lines); markup->line_count++) {
		Span text = span_trim(lines.line.text), label;
		if (!text.length)
			continue;
		style->is_org |= span_starts(text, "#+");
		has_body |= !strchr("*#", text.at[0]);
		style->has_escapes |= span_starts(text, "# ") || span_starts(text, "##") ||
		                      (is_rule(text) && memchr(text.at, '|', text.length));
		if (style->label_count < MAX_LINK_LABELS && defines_link(text, &label))
			style->labels[style->label_count++] = label;
	}
	/* Headlines with nothing under them are a list. */
	style->is_org &= has_body;
}

/* The number of the line that closes a block of settings at the top of the file, or 0. */
static int front_matter_end(Source source)
{
	Lines lines = lines_of(source);
	Span fence = {0}, key, value;
	while (!fence.length && lines_next(&lines))
		fence = span_trim(lines.line.text);
	if ((!span_is(fence, "---") && !span_is(fence, "+++")) || !lines_next(&lines) ||
	    !span_split(lines.line.text, fence.at[0] == '+' ? '=' : ':', &key, &value) || !key.length ||
	    !is_letter(key.at[0]))
		return 0;
	while (lines_next(&lines))
		if (span_equal(span_trim(lines.line.text), fence) || span_is(lines.line.text, "..."))
			return lines.line.line;
	return 0;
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
	static const char *const titles[] = {"#+name:", "#+tblname:", "#+caption:", "#+title:"};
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
	for (size_t i = 0; i < COUNT_OF(titles); i++)
		if (span_starts(text, titles[i]))
			return false;
	return span_starts(text, "#+") || span_starts(text, "{:") || defines_link(text, &label) ||
	       (markup->style.is_org && (span_starts(text, "# ") || org_is_planning(text)));
}

/* The corners and joints of a drawn box, U+250C to U+257F, open only lines that are rules. */
static bool is_box_rule(Span text)
{
	return text.length > 2 &&
	       ((span_starts(text, "\xe2\x94") && (unsigned char)text.at[2] >= 0x8c) ||
	        span_starts(text, "\xe2\x95"));
}

/* Drops the ">" of a quotation, and the "[!note]" that makes it a callout, with a title that would
 * pass for a row. */
static Span unquoted(Span line)
{
	for (Span text; span_is(text = span_trim(line), ">") || span_starts(text, "> ") ||
	                span_starts(text, ">|") || span_starts(text, ">[!");) {
		line = span_from(text, 1 + span_starts(text, "> "));
		if (span_starts(line, "[!"))
			line = text_from(line, "|").length ? span_head(line, 0) : text_from(line, " ");
	}
	return line;
}

/* Whether the line, or every cell of it, is in bold. */
static bool is_all_bold(Span text)
{
	bool any = false;
	while (text.length) {
		Span cell = span_trim(span_take_until(&text, '|'));
		if (cell.length && (cell.length < 5 || !span_starts(cell, "**") ||
		                    !span_is(span_from(cell, cell.length - 2), "**")))
			return false;
		any |= cell.length > 0;
	}
	return any;
}

/* The length of the "12" of a line that opens with "12. " or "12) "; or 0. */
static size_t item_number_length(Span text)
{
	size_t length = 0;
	while (length < text.length && is_digit(text.at[length]))
		length++;
	Span after = span_from(text, length);
	return span_starts(after, ". ") || span_starts(after, ") ") ? length : 0;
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
	if (!span_starts(text, "[ ] ") && !span_starts(text, "[x] ") && !span_starts(text, "[-] "))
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

static void add_line(Markup *markup, Span line, Buffer *plain, Buffer *out)
{
	const InlineStyle *style = &markup->style;
	size_t depth = style->is_org ? org_take_headline(&line) : 0;
	plain->length = 0;
	if (is_box_rule(span_trim(line))) {
		buffer_puts(plain, "---");
	} else if (org_sets_columns(span_trim(line))) {
		buffer_putc(plain, '|');
	} else if (is_rule(line)) {
		buffer_add(plain, line);
	} else {
		buffer_repeat(plain, '#', depth);
		buffer_puts(plain, depth ? " " : "");
		inline_add_plain(
			plain, style->has_escapes && !style->is_org ? without_closing_tags(line) : line, style);
		remove_checkbox(plain);
	}
	add_list_line(markup, buffer_span(plain), out);
}

Source markup_remove(Importer *importer, Source source)
{
	TableBuilder *builder = &importer->builder;
	Markup markup = {0};
	survey(&markup, source);
	size_t size = ((size_t)markup.line_count + 1) * sizeof(LineStyle);
	LineStyle *styles = arena_take(&builder->book->arena, size);
	importer->styles = memset(styles, 0, size);
	int front_matter = front_matter_end(source);
	Buffer out = {0}, plain = {0};
	for (Lines lines = lines_of(source); lines_next(&lines); buffer_putc(&out, '\n')) {
		Span line = unquoted(lines.line.text);
		LineStyle *style = &styles[lines.line.line];
		style->is_hidden = lines.line.line <= front_matter || is_hidden(&markup, span_trim(line));
		if (style->is_hidden)
			continue;
		if (lines.line.line > markup.bullets_end && has_bullet(span_trim(line)))
			survey_bullets(&markup, lines);
		style->is_bold = is_all_bold(line);
		add_line(&markup, line, &plain, &out);
	}
	source.text = book_take_text(builder->book, &out);
	buffer_free(&plain);
	return source;
}
