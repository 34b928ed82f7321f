#include "display.h"

enum { ESCAPE = 0x1b };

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

const char *sign_text(Sign sign, TextStyle style)
{
	static const char *const signs[][2] = {
		[SIGN_RULE] = {"-", "─"},  [SIGN_COLUMN] = {"|", "│"},  [SIGN_DOT] = {"-", "·"},
		[SIGN_CUT] = {"~", "…"},   [SIGN_POINTER] = {">", "►"}, [SIGN_ROUTE] = {"*", "•"},
		[SIGN_UP] = {"^", "↑"},    [SIGN_DOWN] = {"v", "↓"},    [SIGN_LEFT] = {"<", "←"},
		[SIGN_RIGHT] = {">", "→"},
	};
	return signs[sign][style.unicode];
}

void display_begin(Display *display, int width, int height, TextStyle style)
{
	size_t count = (size_t)width * (size_t)height;
	*display = (Display){width, height, style, .cells = allocate(count, sizeof(DisplayCell))};
	for (size_t i = 0; i < count; i++)
		display->cells[i].text[0] = ' ';
}

void display_free(Display *display)
{
	free(display->cells);
	display->cells = NULL;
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
		replacement[0] = (char)nearest_ascii(c);
	else
		return utf8_head(character, sizeof(DisplayCell){0}.text - 1);
	return (Span){replacement, 1};
}

/* Takes "ESC [ ... m" off the front, if it is there. */
static bool take_pen(Span *text, const char *usual, DisplayCell *brush)
{
	size_t end = 2;
	if (text->length < 3 || text->at[0] != ESCAPE || text->at[1] != '[')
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

void strip_write(Strip *strip, Ink ink, Span text)
{
	Display *display = strip->display;
	const char *usual = pen_of(ink, display->style);
	int start = strip->x;
	DisplayCell brush;
	snprintf(brush.pen, sizeof brush.pen, "%s", usual);
	while (text.length) {
		if (take_pen(&text, usual, &brush))
			continue;
		Span character = take_character(&text, display->style, brush.text);
		int width = utf8_width(character) > 1 ? 2 : 1;
		if (strip->x + width - 1 > strip->right) {
			if (strip->x > start)
				put(display, strip->right, strip->y, span_of(sign_text(SIGN_CUT, display->style)),
				    usual);
			strip->x = strip->right + 1;
			return;
		}
		put(display, strip->x++, strip->y, character, brush.pen);
		if (width > 1)
			put(display, strip->x++, strip->y, span_of(""), brush.pen);
	}
}

void strip_printf(Strip *strip, Ink ink, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	strip_write(strip, ink, buffer_span(&text));
	buffer_free(&text);
}

void strip_sign(Strip *strip, Ink ink, Sign sign)
{
	strip_write(strip, ink, span_of(sign_text(sign, strip->display->style)));
}

void strip_fill(Strip *strip, Ink ink, const char *character)
{
	for (int x = strip->x; x <= strip->right; x++)
		put(strip->display, x, strip->y, span_of(character), pen_of(ink, strip->display->style));
}

void strip_write_right(Strip *strip, Ink ink, Span text)
{
	Strip end = *strip;
	end.x = max_int(strip->x, strip->right + 1 - (int)utf8_width(text));
	strip->right = end.x - 1;
	strip_write(&end, ink, text);
}

void strip_write_keys(Strip *strip, const char *keys)
{
	Span rest = span_of(keys);
	strip_write(strip, INK_PLAIN, span_take_until(&rest, '{'));
	while (rest.length) {
		Span key = span_take_until(&rest, '}'), words = span_take_until(&rest, '{');
		if (strip->x + (int)(key.length + span_trim(words).length) > strip->right)
			return;
		strip_write(strip, INK_KEY, key);
		strip_write(strip, INK_PLAIN, span_head(words, (size_t)(strip->right + 1 - strip->x)));
	}
}

void display_tint(Display *display, Box box, Ink ink)
{
	const char *pen = pen_of(ink, display->style);
	for (int y = box.top; y <= box.bottom && *pen; y++) {
		for (int x = box.left; x <= box.right; x++) {
			DisplayCell *cell = cell_at(display, x, y), tinted;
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

void display_paragraph(Display *display, Box *box, Ink ink, Span text)
{
	for (; text.length && box->top <= box->bottom; box->top++) {
		Strip strip = display_strip(display, *box, 0);
		strip_write(&strip, ink, take_line(&text, box_width(*box)));
		if (text.length && box->top == box->bottom) {
			strip.x = min_int(strip.x, strip.right);
			strip_sign(&strip, ink, SIGN_CUT);
		}
	}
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
