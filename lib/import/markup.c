#include "import/markup.h"

#include "import/inline.h"

typedef struct {
	InlineStyle style;
	bool is_org;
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
	markup->is_org = source_is_named(source, ".org");
	style->has_escapes = source_is_named(source, ".md") || source_is_named(source, ".markdown");
	for (Lines lines = lines_of(source); lines_next(&lines); markup->line_count++) {
		Span text = span_trim(lines.line.text), label;
		if (!text.length)
			continue;
		markup->is_org |= span_starts(text, "#+");
		has_body |= !strchr("*#", text.at[0]);
		style->has_escapes |= span_starts(text, "# ") || span_starts(text, "##") ||
		                      (is_rule(text) && memchr(text.at, '|', text.length));
		if (style->label_count < MAX_LINK_LABELS && defines_link(text, &label))
			style->labels[style->label_count++] = label;
	}
	/* Headlines with nothing under them are a list. */
	markup->is_org &= has_body;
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

static bool holds(Span text, const char *part)
{
	while (text.length && !span_starts(text, part))
		text = span_from(text, 1);
	return text.length > 0;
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
			markup->closer = blocks[i].closer;
			text = span_from(text, strlen(blocks[i].opener));
		}
	}
	if (markup->closer) {
		markup->closer = holds(text, markup->closer) ? NULL : markup->closer;
		return true;
	}
	for (size_t i = 0; i < COUNT_OF(titles); i++)
		if (span_starts(text, titles[i]))
			return false;
	return span_starts(text, "#+") || span_starts(text, "{:") || defines_link(text, &label) ||
	       (markup->is_org && span_starts(text, "# "));
}

/* The corners and joints of a drawn box, U+250C to U+257F, open only lines that are rules. */
static bool is_box_rule(Span text)
{
	return text.length > 2 &&
	       ((span_starts(text, "\xe2\x94") && (unsigned char)text.at[2] >= 0x8c) ||
	        span_starts(text, "\xe2\x95"));
}

/* Drops the ">" of a quotation, and the "[!note]" that makes it a callout. */
static Span unquoted(Span line)
{
	for (Span text; span_is(text = span_trim(line), ">") || span_starts(text, "> ") ||
	                span_starts(text, ">|") || span_starts(text, ">[!");) {
		line = span_from(text, 1 + span_starts(text, "> "));
		if (span_starts(line, "[!"))
			span_take_word(&line);
	}
	return line;
}

/* The text after the stars of an Org headline, without its closing ":tags:"; or nothing. */
static Span headline_of(Span line)
{
	Span title = line;
	while (span_starts(title, "*"))
		title = span_from(title, 1);
	if (title.at == line.at || !span_starts(title, " "))
		return (Span){0};
	title = span_trim(title);
	size_t start = title.length;
	while (start && !is_blank(title.at[start - 1]))
		start--;
	return start && title.at[start] == ':' && last_of(title) == ':' ? span_head(title, start)
	                                                                : title;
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

static void add_line(Markup *markup, Span line, Buffer *plain, Buffer *out)
{
	Span headline = markup->is_org ? headline_of(line) : (Span){0};
	plain->length = 0;
	if (is_box_rule(span_trim(line))) {
		buffer_puts(plain, "---");
	} else if (is_rule(line)) {
		buffer_add(plain, line);
	} else {
		buffer_puts(plain, headline.length ? "# " : "");
		inline_add_plain(plain, headline.length ? headline : line, &markup->style);
	}
	add_list_line(markup, buffer_span(plain), out);
}

bool markup_remove(Importer *importer, Source *source)
{
	TableBuilder *builder = &importer->builder;
	Markup markup = {0};
	survey(&markup, *source);
	bool *is_bold = arena_take(&builder->book->arena, (size_t)markup.line_count + 1);
	if (!is_bold)
		return fail(builder->error, "out of memory");
	importer->is_bold = memset(is_bold, 0, (size_t)markup.line_count + 1);
	int front_matter = front_matter_end(*source);
	Buffer out = {0}, plain = {0};
	for (Lines lines = lines_of(*source); lines_next(&lines); buffer_putc(&out, '\n')) {
		Span line = unquoted(lines.line.text);
		if (lines.line.line <= front_matter || is_hidden(&markup, span_trim(line)))
			continue;
		if (lines.line.line > markup.bullets_end && has_bullet(span_trim(line)))
			survey_bullets(&markup, lines);
		is_bold[lines.line.line] = is_all_bold(line);
		add_line(&markup, line, &plain, &out);
	}
	out.failed |= plain.failed;
	bool kept = book_keep_text(builder->book, &out, &source->text, builder->error);
	buffer_free(&out);
	buffer_free(&plain);
	return kept;
}
