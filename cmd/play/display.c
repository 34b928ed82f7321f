/* A grid of character cells, and writing in it. */
#include "screen.h"

/* Only the sixteen colours that follow a theme; and without colour, weight and reverse alone. */
static const char *pen_of(Ink ink, TextStyle style)
{
	static const char *const pens[][2] = {
		[INK_PLAIN] = {"", ""},         [INK_FAINT] = {"2", "2"},
		[INK_BOLD] = {"1", "1"},        [INK_BAR] = {"1;7", "1;97;44"},
		[INK_KEY] = {"1", "1;36"},      [INK_CHOSEN] = {"1;7", "1;7"},
		[INK_GOOD] = {"1", "1;32"},     [INK_WARNING] = {"", "33"},
		[INK_BAD] = {"1", "1;31"},      [INK_ROUTE] = {"1", "1;35"},
		[INK_MARK] = {"1;7", "30;103"}, [INK_SHADE] = {"1", "100"},
		[INK_COUNTER] = {"7", ""},
	};
	return pens[ink][style.colour];
}

static char ascii_for(uint32_t c)
{
	static const char signs[] = "─│·…►•↑↓←→", plainer[] = "-|-~>*^v<>";
	Span rest = span_of(signs);
	for (int i = 0; rest.length; i++)
		if (utf8_take(&rest) == c)
			return plainer[i];
	return (char)nearest_ascii(c);
}

Pane display_clear(Display *display, int width, int height, TextStyle style)
{
	size_t count = (size_t)width * (size_t)height;
	DisplayCell *cells = allocate(count, sizeof *cells);
	for (size_t i = 0; i < count; i++)
		cells[i].text[0] = ' ';
	free(display->cells);
	*display = (Display){width, height, style, .cells = cells};
	return (Pane){display, 0, 0, width - 1, height - 1};
}

static DisplayCell *cell_at(const Display *display, int x, int y)
{
	bool is_inside = x >= 0 && x < display->width && y >= 0 && y < display->height;
	return is_inside ? &display->cells[y * display->width + x] : NULL;
}

/* To cover half of a wide character is to rub out the other half. */
static void put(Display *display, int x, int y, Span text, const char *pen)
{
	DisplayCell *cell = cell_at(display, x, y), *before = cell_at(display, x - 1, y);
	DisplayCell *after = cell_at(display, x + 1, y);
	if (!cell)
		return;
	if (before && text.length && !cell->text[0])
		memcpy(before->text, " ", 2);
	if (after && !after->text[0])
		memcpy(after->text, " ", 2);
	snprintf(cell->text, sizeof cell->text, "%.*s", SPAN_ARG(text));
	snprintf(cell->pen, sizeof cell->pen, "%s", pen);
}

/* A character with any accents that follow it. What the terminal could not show is replaced. */
static Span take_character(Span *text, TextStyle style, char replacement[1])
{
	Span start = *text;
	uint32_t c = utf8_take(text);
	for (Span next = *text; next.length && (unsigned char)next.at[0] >= 0x80; *text = next) {
		utf8_take(&next);
		if (utf8_width(span_head(*text, text->length - next.length)))
			break;
	}
	Span character = span_head(start, start.length - text->length);
	if (c == UTF8_INVALID || is_control(c) || !utf8_width(character))
		replacement[0] = c == '\t' ? ' ' : '?';
	else if (!style.unicode)
		replacement[0] = (char)(c < 0x80 ? (char)c : ascii_for(c));
	else
		return utf8_head(character, sizeof(DisplayCell){0}.text - 1);
	return (Span){replacement, 1};
}

/* Takes "ESC [ ... m" off the front, if it is there. */
static bool take_pen(Span *text, const char *usual, DisplayCell *brush)
{
	size_t end = 2;
	if (!span_starts(*text, "\033["))
		return false;
	while (end < text->length && (is_digit(text->at[end]) || text->at[end] == ';'))
		end++;
	if (end == text->length || text->at[end] != 'm')
		return false;
	Span pen = span_from(span_head(*text, end), 2);
	snprintf(brush->pen, sizeof brush->pen, "%.*s",
	         SPAN_ARG(span_is(pen, "0") ? span_of(usual) : pen));
	*text = span_from(*text, end + 1);
	return true;
}

void pane_fill(Pane pane, Ink ink, const char *character)
{
	TextStyle style = pane.display->style;
	char replacement;
	Span text = span_of(character), shown = take_character(&text, style, &replacement);
	for (int x = pane.left; x <= pane.right; x++)
		put(pane.display, x, pane.top, shown, pen_of(ink, style));
}

Pane pane_write(Pane pane, Ink ink, Span text)
{
	Display *display = pane.display;
	const char *usual = pen_of(ink, display->style);
	int start = pane.left;
	DisplayCell brush;
	snprintf(brush.pen, sizeof brush.pen, "%s", usual);
	while (text.length) {
		if (take_pen(&text, usual, &brush))
			continue;
		Span character = take_character(&text, display->style, brush.text);
		int width = utf8_width(character) > 1 ? 2 : 1;
		if (width > pane_width(pane)) {
			if (pane.left > start)
				pane_fill(pane_from(pane, pane_width(pane) - 1, 0), ink, "…");
			return pane_from(pane, pane_width(pane), 0);
		}
		put(display, pane.left++, pane.top, character, brush.pen);
		if (width > 1)
			put(display, pane.left++, pane.top, span_of(""), brush.pen);
	}
	return pane;
}

Pane pane_printf(Pane pane, Ink ink, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	pane = pane_write(pane, ink, buffer_span(&text));
	buffer_free(&text);
	return pane;
}

Pane pane_write_right(Pane pane, Ink ink, Span text)
{
	Pane end = pane_from(pane, max_int(0, pane_width(pane) - (int)utf8_width(text)), 0);
	pane_write(end, ink, text);
	pane.right = end.left - 1;
	return pane;
}

void pane_write_keys(Pane pane, const char *keys)
{
	Span rest = span_of(keys);
	pane = pane_write(pane, INK_PLAIN, span_take_until(&rest, '{'));
	while (rest.length) {
		Span key = span_take_until(&rest, '}'), words = span_take_until(&rest, '{');
		if ((int)(key.length + span_trim(words).length) >= pane_width(pane))
			return;
		pane = pane_write(pane, INK_KEY, key);
		pane = pane_write(pane, INK_PLAIN, span_head(words, (size_t)pane_width(pane)));
	}
}

Pane pane_write_title(Pane pane, Span left, Span right)
{
	Pane bar = {pane.display, pane.left + 1, pane.top, pane.right - 1, pane.top};
	pane_fill(pane, INK_BAR, " ");
	bar = pane_write_right(bar, INK_BAR, right);
	bar.right -= 2;
	pane_write(bar, INK_BAR, left);
	return pane_from(pane, 0, 1);
}

void pane_tint(Pane pane, Ink ink)
{
	const char *pen = pen_of(ink, pane.display->style);
	for (int y = pane.top; y <= pane.bottom && *pen; y++) {
		for (int x = pane.left; x <= pane.right; x++) {
			DisplayCell *cell = cell_at(pane.display, x, y), tinted;
			/* The cell's own pen comes last, so that a counter keeps its colour. */
			const char *own =
				cell ? cell->pen + (span_starts(span_of(cell->pen), "0;") ? 2 : 0) : "";
			int length =
				snprintf(tinted.pen, sizeof tinted.pen, "%s%s%s", pen, *own ? ";" : "", own);
			if (cell && length < (int)sizeof tinted.pen)
				memcpy(cell->pen, tinted.pen, sizeof cell->pen);
		}
	}
}

Span take_line(Span *text, int width)
{
	Span after, paragraph;
	span_split(*text, '\n', &paragraph, &after);
	paragraph = span_trim(paragraph);
	Span line = span_head(paragraph, 0);
	int used = 0;
	for (Span rest = paragraph; span_take_word(&rest).length;) {
		Span longer = span_trim(span_head(paragraph, paragraph.length - rest.length));
		used += (int)utf8_width(span_from(longer, line.length));
		if (line.length && used > width) {
			*text = span_from(*text, (size_t)(line.at + line.length - text->at));
			return line;
		}
		line = longer;
	}
	*text = after;
	return line;
}

int count_wrapped_lines(Span text, int width)
{
	int count = 0;
	for (; text.length; count++)
		take_line(&text, width);
	return count;
}

Pane pane_write_paragraph(Pane pane, Ink ink, Span text)
{
	for (; text.length && pane.top <= pane.bottom; pane.top++) {
		Pane rest = pane_write(pane, ink, take_line(&text, pane_width(pane)));
		rest.left = min_int(rest.left, rest.right);
		if (text.length && pane.top == pane.bottom)
			pane_printf(rest, ink, "…");
	}
	return pane;
}

/* A terminal may draw it narrower than we think, and leave the end of the last frame's line. */
static bool has_wide_character(const Display *display, int y)
{
	for (int x = 0; x < display->width; x++)
		if (!cell_at(display, x, y)->text[0])
			return true;
	return false;
}

void display_render(const Display *display, Buffer *out)
{
	const char *pen = "";
	buffer_puts(out, "\033[?25l\033[0m");
	for (int y = 0; y < display->height; y++) {
		buffer_printf(out, "\033[%d;1H", y + 1);
		if (has_wide_character(display, y)) {
			buffer_puts(out, "\033[0m\033[K");
			pen = "";
		}
		for (int x = 0; x < display->width; x++) {
			const DisplayCell *cell = cell_at(display, x, y);
			if (strcmp(pen, cell->pen) != 0)
				buffer_printf(out, "\033[0%s%sm", cell->pen[0] ? ";" : "", cell->pen);
			pen = cell->pen;
			buffer_puts(out, cell->text);
		}
	}
	buffer_puts(out, "\033[0m");
	if (display->shows_cursor)
		buffer_printf(out, "\033[%d;%dH\033[?25h", display->cursor.y + 1, display->cursor.x + 1);
}
