#include "draw/draw.h"

#include <limits.h>

enum { NOTE_INDENT = 9, SIDE_WIDTH = 24, GAP = 2 };

uint32_t nearest_ascii(uint32_t c)
{
	static const char latin1[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
	enum {
		FIRST_LETTER = 0xc0,
		LAST_LETTER = 0xff,
		EN_DASH = 0x2013,
		EM_DASH,
		APOSTROPHE = 0x2019
	};
	if (c >= FIRST_LETTER && c <= LAST_LETTER)
		return (uint32_t)latin1[c - FIRST_LETTER];
	if (c == EN_DASH || c == EM_DASH)
		return '-';
	if (c == APOSTROPHE)
		return '\'';
	return c < 0x80 ? c : '?';
}

/* Adds as much of the player's text as fits the room, and returns its width. */
static int add_fitted(Span text, int room, TextStyle style, Buffer *out)
{
	int used = 0;
	while (text.length) {
		Span rest = text;
		uint32_t c = utf8_take(&rest);
		int width = style.unicode ? (int)utf8_width(span_head(text, text.length - rest.length)) : 1;
		if (used + width > room)
			break;
		utf8_add(out, is_control(c) ? ' ' : style.unicode ? c : nearest_ascii(c));
		used += width;
		text = rest;
	}
	return used;
}

void text_heading(const TextOutput *output, Span title)
{
	Buffer clock = {0};
	caption_add(output->position, &clock);
	int room = TEXT_WIDTH - (int)clock.length;
	room -= add_fitted(title, room - GAP, output->style, output->out);
	buffer_repeat(output->out, ' ', (size_t)room);
	buffer_printf(output->out, "%s\n", buffer_string(&clock));
	buffer_free(&clock);
}

void text_paragraph(const TextOutput *output, Span label, Span text)
{
	Buffer printable = {0};
	add_fitted(text, INT_MAX, output->style, &printable);
	int used = add_fitted(label, TEXT_WIDTH, output->style, output->out);
	if (used >= NOTE_INDENT) {
		buffer_putc(output->out, '\n');
		used = 0;
	}
	buffer_repeat(output->out, ' ', (size_t)(NOTE_INDENT - used));
	utf8_wrap(output->out, buffer_span(&printable), NOTE_INDENT, TEXT_WIDTH);
	buffer_free(&printable);
}

/* As many whole items as fit on a line, and at least one. */
static Span take_items(Span *rest)
{
	size_t length = 0;
	for (size_t end = 1; end <= rest->length && (!length || end <= TEXT_WIDTH - NOTE_INDENT); end++)
		if (end == rest->length || rest->at[end - 1] == ';')
			length = end;
	Span items = span_head(*rest, length);
	*rest = span_trim(span_from(*rest, length));
	return items;
}

void text_note(const TextOutput *output, const char *label, Buffer *text)
{
	Buffer heading = {0};
	wording_add(&output->position->scenario, &heading, "%s", label);
	for (Span rest = buffer_span(text); rest.length; heading.length = 0)
		text_paragraph(output, buffer_span(&heading), take_items(&rest));
	buffer_free(&heading);
	buffer_free(text);
}

/* Returns its width; or 0, and adds nothing, if the symbol needs no explaining. */
static int add_legend_entry(const TextOutput *output, Symbol symbol, Buffer *out)
{
	Buffer meaning = {0};
	glyph_add_meaning(output->position, symbol, &meaning);
	int width = 0;
	if (meaning.length) {
		Span side = symbol == SYM_ENEMY  ? output->titles->enemy_side
		            : symbol == SYM_FOOT ? output->titles->our_side
		                                 : span_of("");
		width =
			glyph_add_sample(symbol, output->style, output->titles, out) + 1 + (side.length > 0);
		buffer_repeat(out, ' ', side.length > 0);
		width += add_fitted(side, SIDE_WIDTH, output->style, out);
		buffer_putc(out, ' ');
		width += add_fitted(buffer_span(&meaning), TEXT_WIDTH - width, output->style, out);
	}
	buffer_free(&meaning);
	return width;
}

void text_legend(const TextOutput *output, const bool shown[SYMBOL_COUNT])
{
	int column = 0;
	for (Symbol symbol = SYM_BLANK; symbol < SYMBOL_COUNT; symbol++) {
		Buffer entry = {0};
		int width = shown[symbol] ? add_legend_entry(output, symbol, &entry) : 0;
		if (!width)
			continue;
		if (column && column + GAP + width > TEXT_WIDTH) {
			buffer_putc(output->out, '\n');
			column = 0;
		} else if (column) {
			buffer_repeat(output->out, ' ', GAP);
			column += GAP;
		}
		buffer_add(output->out, buffer_span(&entry));
		column += width;
		buffer_free(&entry);
	}
	buffer_putc(output->out, '\n');
}

void text_add_item(Buffer *list)
{
	buffer_puts(list, list->length ? "; " : "");
}

void text_units(const Position *position, Location location, Buffer *out)
{
	for (int b = 0; b < position->brigade_count; b++) {
		const Brigade *brigade = &position->brigades[b];
		for (int i = 0; !brigade->awaited && i < brigade->unit_count; i++) {
			const Unit *unit = brigade_unit(brigade, i);
			Square square =
				unit->location.presence == OFF_BOARD ? brigade->entry : unit->location.square;
			if (unit->location.presence == location.presence &&
			    unit->location.bank == location.bank && square == location.square)
				buffer_printf(out, " %s", unit_label(unit->id).text);
		}
	}
}
