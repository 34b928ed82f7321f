#include "draw/svg.h"

#include <limits.h>
#include <string.h>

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

Span label_head(Span text, int size, int width)
{
	int left = width * 100 / size;
	Span rest = text;
	for (Span next = rest; next.length && (left -= advance(utf8_take(&next))) >= 0;)
		rest = next;
	return span_head(text, text.length - rest.length);
}

void label_fit_ending(const char *style, Point centre, Span text, const char *ending, int size,
                      int width, Buffer *out)
{
	int smallest = size * 2 / 3;
	while (size > smallest && label_width(text, size) + label_width(span_of(ending), size) > width)
		size--;
	width -= label_width(span_of(ending), size);
	bool cut = label_width(text, size) > width;
	open_text(style, centre, size, out);
	markup_text(cut ? span_trim(label_head(text, size, width - size)) : text, out);
	buffer_puts(out, cut ? ELLIPSIS : "");
	markup_text(span_of(ending), out);
	buffer_puts(out, "</text>\n");
}

void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out)
{
	label_fit_ending(style, centre, text, "", size, width, out);
}

static Box box_at(Box shape, Point at)
{
	return (Box){shape.left + at.x, shape.top + at.y, shape.right + at.x, shape.bottom + at.y};
}

/* How far east the box must move to pass the first of the others that it lies on; or 0. */
static int overlap_of(Box box, const Box *others, int count)
{
	for (int i = 0; i < count; i++)
		if (boxes_overlap(box, others[i]))
			return others[i].right - box.left;
	return 0;
}

static int overlap_at(const Room *room, const Claim *claim, Point at)
{
	int overlap = overlap_of(box_at(claim->shape, at), room->claimed, room->count);
	if (overlap || !claim->barred)
		return overlap;
	return overlap_of(box_at(claim->base, at), claim->barred->bands, BARRED_BANDS);
}

/* The square of the distance from the spot asked for, with sideways distance counted double. */
static int regret(const Claim *claim, Point spot)
{
	enum { SIDEWAYS = 4 };
	Point miss = point_sub(spot, claim->near);
	bool upright = claim->along == NORTH || claim->along == SOUTH;
	return miss.x * miss.x * (upright ? SIDEWAYS : 1) + miss.y * miss.y * (upright ? 1 : SIDEWAYS);
}

enum { STEP = 4 };

/* Of the steps from `first` to `last`, the one nearest to `wanted`. */
static int nearest_step(int first, int last, int wanted)
{
	int steps = min_int((wanted - first + STEP / 2) / STEP, (last - first) / STEP);
	return first + max_int(steps, 0) * STEP;
}

/* Rows are tried from the nearest outward, so that most of them need no search. */
Box *room_claim(Room *room, Claim claim, Point *spot)
{
	Box range = {claim.within.left - claim.shape.left, claim.within.top - claim.shape.top,
	             claim.within.right - claim.shape.right, claim.within.bottom - claim.shape.bottom};
	Point best = {nearest_step(range.left, range.right, claim.near.x),
	              nearest_step(range.top, range.bottom, claim.near.y)};
	int least = INT_MAX;
	for (int i = 0; i * STEP <= 2 * (range.bottom - range.top); i++) {
		int y = best.y + (i % 2 ? -(i + 1) : i) / 2 * STEP;
		if (y < range.top || y > range.bottom || regret(&claim, (Point){best.x, y}) >= least)
			continue;
		for (Point at = {range.left, y}; at.x <= range.right; at.x += STEP) {
			if (regret(&claim, at) >= least)
				continue;
			int overlap = overlap_at(room, &claim, at);
			if (overlap) {
				at.x += (overlap - 1) / STEP * STEP;
			} else {
				least = regret(&claim, at);
				*spot = at;
			}
		}
	}
	if (least == INT_MAX || room->count == MAX_CLAIMS)
		return NULL;
	room->claimed[room->count] = box_at(claim.shape, *spot);
	return &room->claimed[room->count++];
}
