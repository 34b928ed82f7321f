/* Showing a display, waiting for a key, and paging through a long text. */
#include "screen.h"

enum { MOST_COLUMNS = 500, MOST_ROWS = 200 };

Pane screen_clear(Screen *screen)
{
	Point size = screen_size();
	return display_clear(&screen->display, clamp_int(size.x, LEAST_COLUMNS, MOST_COLUMNS),
	                     clamp_int(size.y, LEAST_ROWS, MOST_ROWS), screen->game->style);
}

/* Returns false if the terminal is too small, and has been told so instead. */
static bool paint(Screen *screen)
{
	Buffer frame = {0};
	Point size = screen_size();
	bool fits = size.x >= LEAST_COLUMNS && size.y >= LEAST_ROWS;
	if (fits)
		display_render(&screen->display, &frame);
	else
		buffer_printf(&frame,
		              "\033[0m\033[2J\033[HToo small: %dx%d.\r\nThe game needs %dx%d.\r\n"
		              "Enlarge it, or press q\r\nand play with --plain.",
		              size.x, size.y, LEAST_COLUMNS, LEAST_ROWS);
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
		screen->panel.notice.length = 0;
	return key;
}

Keystroke screen_play(Screen *screen, int milliseconds)
{
	scene_draw(screen_clear(screen), &screen->scene, &screen->panel);
	return screen_wait(screen, milliseconds);
}

int screen_draw_page(Screen *screen, const char *title, Span text, int *first, const char *keys)
{
	Pane page = screen_clear(screen);
	int count = count_lines(text), rows = pane_height(page) - 2;
	char place[64] = "";
	*first = max_int(0, min_int(*first, count - rows));
	if (count > rows)
		snprintf(place, sizeof place, "lines %d-%d of %d", *first + 1, *first + rows, count);
	page = pane_write_title(page, span_of(title), span_of(place));
	for (int row = -*first; row < rows; row++) {
		Span line = span_take_until(&text, '\n');
		if (row >= 0)
			pane_write(pane_from(page, 0, row), INK_PLAIN, line);
	}
	if (!keys)
		keys = count > rows ? "{Up Down} scroll  {Space} next page  {b} page before  {Enter} back"
		                    : "{Enter} back";
	pane_write_keys(pane_from(page, 0, rows), keys);
	panel_begin(&screen->panel, "", "");
	if (screen->panel.notice.length)
		panel_draw(pane_from(page, 0, rows - 2), &screen->panel);
	return rows;
}

Keystroke screen_scroll(Screen *screen, const char *title, Span text, int *first, const char *keys)
{
	while (screen_goes_on(screen)) {
		int rows = screen_draw_page(screen, title, text, first, keys),
			last = count_lines(text) - rows;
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

void screen_page(Screen *screen, const char *title, Span text, bool from_end)
{
	screen_scroll(screen, title, text, &(int){from_end ? count_lines(text) : 0}, NULL);
}

/* The name of the tool that complains means nothing here. */
void screen_show_reply(Screen *screen, const char *title)
{
	enum { MOST_NOTICE_LINES = 4 };
	Game *game = screen->game;
	Span said = buffer_span(&game->said), complaint = buffer_span(&game->complaints), tool, rest;
	if (count_lines(said) > MOST_NOTICE_LINES)
		screen_page(screen, title, said, false);
	else if (said.length)
		panel_notify(&screen->panel, INK_WARNING, said);
	if (span_split(complaint, ':', &tool, &rest) && !memchr(tool.at, ' ', tool.length))
		complaint = span_trim(rest);
	if (complaint.length)
		panel_notify(&screen->panel, INK_BAD, complaint);
	game->said.length = game->complaints.length = 0;
}
