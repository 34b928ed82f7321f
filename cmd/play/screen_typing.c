#include "screen.h"

/* Finishes the word as far as it can, and lists the ways in which it could go on. */
static void complete(Screen *screen)
{
	LineEditor *editor = &screen->editor;
	Span before = span_head(buffer_span(&editor->text), editor->cursor);
	size_t start = editor_word_start(editor);
	Buffer words = {0};
	int count = complete_word(screen->game, !span_trim(span_head(before, start)).length,
	                          span_from(before, start), &words);
	if (count)
		editor_replace(editor, start,
		               count == 1 ? buffer_span(&words) : common_start(buffer_span(&words)));
	if (count != 1)
		buffer_add(&screen->notice, count ? buffer_span(&words) : span_of("No word begins so."));
	screen->is_complaint = false;
	buffer_free(&words);
}

void screen_type(Screen *screen, const char *start)
{
	LineEditor *editor = &screen->editor;
	Buffer line = {0};
	editor_set(editor, span_of(start));
	for (Keystroke key = KEY_NONE; key != KEY_ENTER;) {
		Scene scene = screen_scene(screen);
		Panel panel = {0};
		screen_put_question(screen, &panel);
		panel.chosen = NO_ROW;
		panel.prompt = ":";
		panel.typed = buffer_span(&editor->text);
		panel.cursor = editor->cursor;
		panel.keys = "{Tab} complete  {Up} earlier  {Esc} back";
		key = screen_play(screen, &scene, &panel, WAIT_FOR_EVER);
		if (!screen_goes_on(screen) || key == KEY_ESCAPE ||
		    (key == KEY_BACKSPACE && !editor->text.length))
			return;
		if (key == KEY_TAB)
			complete(screen);
		else
			editor_press(editor, key);
	}
	editor_remember(editor);
	Error error;
	if (!complete_line(screen->game, buffer_span(&editor->text), &line, &error))
		screen_complain(screen, &error);
	else if (line.length)
		screen_obey(screen, buffer_span(&line));
	buffer_free(&line);
}
