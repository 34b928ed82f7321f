#include "view/svg/svg_label.h"

#include <limits.h>
#include <string.h>

#include "text/utf8.h"
#include "view/markup.h"

#define ELLIPSIS "\xe2\x80\xa6"

/* In hundredths of the font's size; about those of DejaVu Serif Bold, the widest in common use. */
static int advance(uint32_t c)
{
	enum { FIRST_AFTER_LATIN = 0x370 };
	if (c > '~')
		return c < FIRST_AFTER_LATIN ? 88 : 110;
	if (strchr(" ,./:;'ijl", (int)c))
		return 38;
	if (strchr("!()-Ifrst", (int)c))
		return 52;
	if (strchr("mwMW@%&", (int)c))
		return 112;
	return is_digit((char)c) || c >= 'a' ? 70 : 88;
}

int label_width(Span text, int size)
{
	int64_t width = 0;
	while (text.length)
		width += advance(utf8_take(&text));
	return (int)((width * size + 99) / 100);
}

/* Renderers disagree about dominant-baseline, so the baseline is worked out here. */
static void open_text(const char *style, Point centre, int size, Buffer *out)
{
	buffer_printf(out, "<text class='%s' x='%d' y='%d'", style, centre.x, centre.y + size / 3);
	if (size != LABEL_SIZE)
		buffer_printf(out, " font-size='%d'", size);
	buffer_putc(out, '>');
}

void label_add(const char *style, Point centre, const char *text, Buffer *out)
{
	open_text(style, centre, LABEL_SIZE, out);
	markup_text(span_of(text), out);
	buffer_puts(out, "</text>\n");
}

static Span head_within(Span text, int size, int width)
{
	int left = width * 100 / size;
	Span rest = text;
	for (Span next = rest; next.length && (left -= advance(utf8_take(&next))) >= 0;)
		rest = next;
	return span_head(text, text.length - rest.length);
}

void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out)
{
	int smallest = size * 2 / 3;
	while (size > smallest && label_width(text, size) > width)
		size--;
	bool cut = label_width(text, size) > width;
	open_text(style, centre, size, out);
	markup_text(cut ? head_within(text, size, width - size) : text, out);
	buffer_puts(out, cut ? ELLIPSIS "</text>\n" : "</text>\n");
}

static Box box_at(Box shape, Point at)
{
	return (Box){shape.left + at.x, shape.top + at.y, shape.right + at.x, shape.bottom + at.y};
}

static bool is_free(const Room *room, Box box)
{
	for (const Box *other = room->claimed; other < room->claimed + room->count; other++)
		if (box.left < other->right && other->left < box.right && box.top < other->bottom &&
		    other->top < box.bottom)
			return false;
	return true;
}

static int regret(const Wish *wish, Point spot)
{
	enum { SIDEWAYS = 4 };
	Point miss = point_sub(spot, wish->near);
	bool upright = wish->along == NORTH || wish->along == SOUTH;
	return miss.x * miss.x * (upright ? SIDEWAYS : 1) + miss.y * miss.y * (upright ? 1 : SIDEWAYS);
}

Box *room_claim(Room *room, Wish wish, Point *spot)
{
	enum { STEP = 4 };
	Box range = {wish.within.left - wish.shape.left, wish.within.top - wish.shape.top,
	             wish.within.right - wish.shape.right, wish.within.bottom - wish.shape.bottom};
	int least = INT_MAX;
	for (int y = range.top; y <= range.bottom; y += STEP) {
		for (int x = range.left; x <= range.right; x += STEP) {
			Point at = {x, y};
			if (regret(&wish, at) < least && is_free(room, box_at(wish.shape, at))) {
				least = regret(&wish, at);
				*spot = at;
			}
		}
	}
	if (least == INT_MAX || room->count == MAX_CLAIMS)
		return NULL;
	room->claimed[room->count] = box_at(wish.shape, *spot);
	return &room->claimed[room->count++];
}
