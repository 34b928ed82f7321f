#include "screen.h"

enum { MOST_COLUMNS = 500, MOST_ROWS = 200 };

Display *screen_canvas(Screen *screen)
{
	int columns, rows;
	screen_size(&columns, &rows);
	display_free(&screen->display);
	display_begin(&screen->display, max_int(LEAST_COLUMNS, min_int(columns, MOST_COLUMNS)),
	              max_int(LEAST_ROWS, min_int(rows, MOST_ROWS)), screen->game->style);
	return &screen->display;
}

/* Returns false if the terminal is too small, and has been told so instead. */
static bool paint(Screen *screen)
{
	Buffer frame = {0};
	int columns, rows;
	screen_size(&columns, &rows);
	bool fits = columns >= LEAST_COLUMNS && rows >= LEAST_ROWS;
	if (fits)
		display_render(&screen->display, &frame);
	else
		buffer_printf(&frame,
		              "\033[0m\033[2J\033[HToo small: %dx%d.\r\nThe game needs %dx%d.\r\n"
		              "Enlarge it, or press q\r\nand play with --plain.",
		              columns, rows, LEAST_COLUMNS, LEAST_ROWS);
	if (frame.length != screen->painted.length ||
	    memcmp(buffer_string(&frame), buffer_string(&screen->painted), frame.length) != 0)
		write_all(STDOUT_FILENO, buffer_span(&frame));
	buffer_free(&screen->painted);
	screen->painted = frame;
	return fits;
}

Keystroke screen_wait(Screen *screen, int milliseconds)
{
	bool fits = paint(screen);
	Keystroke key = keyboard_read_key(fits ? milliseconds : WAIT_FOR_EVER);
	if (key == KEY_CLOSED || (!fits && key == 'q'))
		screen->is_leaving = true;
	if (key == KEY_REDRAW)
		screen->painted.length = 0;
	if (!fits || key == KEY_REDRAW || key == KEY_CLOSED)
		return KEY_NONE;
	if (key != KEY_NONE)
		screen->notice.length = 0;
	return key;
}

void screen_add_notice(const Screen *screen, Panel *panel)
{
	panel->notice = buffer_span(&screen->notice);
	panel->is_complaint = screen->is_complaint;
}

/* The name of the tool that complains means nothing here. */
static void set_complaint(Screen *screen, Span text)
{
	Span tool, rest;
	bool has_name = span_split(text, ':', &tool, &rest) && !memchr(tool.at, ' ', tool.length);
	screen->notice.length = 0;
	screen->is_complaint = true;
	buffer_add(&screen->notice, has_name ? span_trim(rest) : text);
}

void screen_complain(Screen *screen, const Error *error)
{
	Buffer text = {0};
	error_format(error, "vedette", &text);
	set_complaint(screen, buffer_span(&text));
	buffer_free(&text);
}

void screen_show_reply(Screen *screen, Span title, Reply *reply)
{
	enum { MOST_NOTICE_LINES = 4 };
	Span said = buffer_span(&reply->said);
	if (count_lines(said) > MOST_NOTICE_LINES) {
		screen_page(screen, title, said, false);
	} else if (said.length) {
		screen->notice.length = 0;
		screen->is_complaint = false;
		buffer_add(&screen->notice, said);
	}
	if (reply->complaints.length)
		set_complaint(screen, buffer_span(&reply->complaints));
	reply_free(reply);
}

Keystroke screen_scroll(Screen *screen, Span title, Span text, int *first, const char *keys)
{
	while (screen_goes_on(screen)) {
		Display *display = screen_canvas(screen);
		int rows = text_page_rows(display), last = max_int(0, count_lines(text) - rows);
		Panel foot = {.keys = ""};
		*first = max_int(0, min_int(*first, last));
		text_page_draw(display, title, text, *first, keys);
		screen_add_notice(screen, &foot);
		if (foot.notice.length)
			panel_draw(display,
			           (Box){0, display->height - 3, display->width - 1, display->height - 1},
			           &foot);
		Keystroke key = screen_wait(screen, WAIT_FOR_EVER);
		if (key == KEY_UP || key == KEY_DOWN)
			*first += key == KEY_UP ? -1 : 1;
		else if (key == KEY_PAGE_DOWN || (key == ' ' && *first < last))
			*first += rows - 1;
		else if (key == KEY_PAGE_UP || key == 'b')
			*first -= rows - 1;
		else if (key == KEY_HOME || key == KEY_END)
			*first = key == KEY_HOME ? 0 : last;
		else if (key != KEY_NONE && key != KEY_PASTE)
			return key;
	}
	return KEY_NONE;
}

void screen_page(Screen *screen, Span title, Span text, bool from_end)
{
	screen_scroll(screen, title, text, &(int){from_end ? count_lines(text) : 0}, NULL);
}
