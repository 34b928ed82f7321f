/* Paragraphs, tables and pictures, as Markdown or as plain HTML; and a table as columns of text. */
#include "story/internal.h"

/* Whether a character would begin a list, a rule or a link, after what has come before it. */
static bool is_markup_here(Span text, size_t i, size_t leading_digits)
{
	char c = text.at[i];
	if (i == leading_digits && strchr(i ? ".)" : "-+=:", c))
		return true;
	return span_starts(span_from(text, i), "://") ||
	       (i >= 3 && span_starts(span_from(text, i - 3), "www."));
}

static void add_as_markdown(Span text, Buffer *out)
{
	text = span_trim(text);
	size_t digits = take_digits(&(Span){text.at, text.length}).length;
	for (size_t i = 0; i < text.length; i++) {
		char c = text.at[i];
		if (c == '<' || c == '>' || c == '&')
			buffer_puts(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
		else if (strchr("\\`*_[]{}#|~$^", c) || is_markup_here(text, i, digits))
			buffer_printf(out, "\\%c", c);
		else
			buffer_putc(out, c);
	}
}

void put_text(Document *document, const char *before, Span text, const char *after)
{
	buffer_puts(document->out, before);
	(document->is_html ? markup_text : add_as_markdown)(text, document->out);
	buffer_puts(document->out, after);
}

/* An empty paragraph is left out. */
void put_block(Document *document, Block block, Span text)
{
	static const char *const marks[][2][2] = {
		[PARAGRAPH] = {{"\n", "\n"}, {"<p>", "</p>\n"}},
		[SAME_PARAGRAPH] = {{"", "\n"}, {"<p>", "</p>\n"}},
		[CAPTION] = {{"\n*", "*\n"}, {"<p><i>", "</i></p>\n"}},
		[QUOTATION] = {{"\n> ", "\n"}, {"<blockquote>", "</blockquote>\n"}},
		[LEAD] = {{"\n**", ".** "}, {"<p><b>", ".</b> "}},
		[AFTER_LEAD] = {{"", "\n"}, {"", "</p>\n"}},
		[HEAD] = {{" ", " |"}, {"<th><b>", "</b></th>"}},
		[CELL] = {{" ", " |"}, {"<td>", "</td>"}}};
	const char *const *mark = marks[block][document->is_html];
	if (text.length || block >= AFTER_LEAD)
		put_text(document, mark[0], text, mark[1]);
}

void put_heading(Document *document, int level, Span text)
{
	Buffer *out = document->out;
	level += document->depth;
	if (document->is_html) {
		buffer_printf(out, "<h%d>", level);
		markup_text(text, out);
		buffer_printf(out, "</h%d>\n", level);
		return;
	}
	buffer_repeat(out, '\n', level > 1);
	buffer_repeat(out, '#', (size_t)level);
	put_text(document, " ", text, "\n");
}

void put_table(Document *document, Span rows)
{
	bool is_html = document->is_html;
	buffer_puts(document->out, is_html ? "<table>\n" : "\n");
	for (bool is_head = true; rows.length; is_head = false) {
		size_t cells = 0;
		buffer_puts(document->out, is_html ? "<tr>" : "|");
		for (Span row = span_take_until(&rows, '\n'); row.length; cells++)
			put_block(document, is_head ? HEAD : CELL, span_take_until(&row, '\t'));
		buffer_puts(document->out, is_html ? "</tr>\n" : "\n");
		for (size_t i = 0; is_head && !is_html && i < cells; i++)
			buffer_puts(document->out, i + 1 < cells ? "|---" : "|---|\n");
	}
	buffer_puts(document->out, is_html ? "</table>\n" : "");
}

void put_picture(Document *document, Span caption, const char *scheme, Span path)
{
	put_text(document, document->is_html ? "<img alt='" : "\n![", caption,
	         document->is_html ? "' src='" : "](");
	buffer_puts(document->out, scheme);
	url_encode(path, document->out);
	buffer_puts(document->out, document->is_html ? "'>\n" : ")\n");
}

void columns_write(Span rows, Buffer *out)
{
	enum { MOST_COLUMNS = 16, GAP = 2 };
	size_t widths[MOST_COLUMNS] = {0};
	for (Span rest = rows; rest.length;) {
		Span row = span_take_until(&rest, '\n');
		for (size_t i = 0; row.length && i < MOST_COLUMNS; i++) {
			size_t width = utf8_width(span_take_until(&row, '\t')) + GAP;
			widths[i] = width > widths[i] ? width : widths[i];
		}
	}
	while (rows.length) {
		Span row = span_trim(span_take_until(&rows, '\n'));
		buffer_repeat(out, ' ', row.length ? GAP : 0);
		for (size_t i = 0; row.length && i < MOST_COLUMNS; i++) {
			Span cell = span_take_until(&row, '\t');
			utf8_pad(out, cell, row.length ? widths[i] : 0);
		}
		buffer_putc(out, '\n');
	}
}
