#include "sys/sys.h"

enum { LONGEST_LINE = 2000 };

static void splice(LineEditor *editor, size_t start, size_t end, Span text)
{
	Span old = buffer_span(&editor->text);
	Buffer spliced = {0};
	buffer_add(&spliced, span_head(old, start));
	buffer_add(&spliced, text);
	editor->cursor = spliced.length;
	buffer_add(&spliced, span_from(old, end));
	buffer_free(&editor->text);
	editor->text = spliced;
}

void editor_set(LineEditor *editor, Span text)
{
	splice(editor, 0, editor->text.length, text);
	editor->recalled = 0;
}

void editor_replace(LineEditor *editor, size_t start, Span text)
{
	splice(editor, start, editor->cursor, text);
}

size_t editor_word_start(const LineEditor *editor)
{
	size_t start = editor->cursor;
	while (start && !is_blank(editor->text.data[start - 1]))
		start--;
	return start;
}

static size_t character_before(const LineEditor *editor)
{
	return editor->cursor ? utf8_head(buffer_span(&editor->text), editor->cursor - 1).length : 0;
}

static size_t character_after(const LineEditor *editor)
{
	Span rest = span_from(buffer_span(&editor->text), editor->cursor);
	if (rest.length)
		utf8_take(&rest);
	return editor->text.length - rest.length;
}

static void recall(LineEditor *editor, int back)
{
	Span rest = buffer_span(&editor->history), line = {0};
	int count = count_lines(rest);
	if (back < 0 || back > count)
		return;
	for (int i = 0; i <= count - back; i++)
		line = span_take_until(&rest, '\n');
	editor_set(editor, line);
	editor->recalled = back;
}

static void rub_out_word(LineEditor *editor)
{
	size_t end = editor->cursor;
	while (editor->cursor && is_blank(editor->text.data[editor->cursor - 1]))
		editor->cursor--;
	splice(editor, editor_word_start(editor), end, span_of(""));
}

static void insert(LineEditor *editor, Keystroke key)
{
	Buffer character = {0};
	if (key >= KEY_UP || is_control((uint32_t)key) || editor->text.length >= LONGEST_LINE)
		return;
	utf8_add(&character, (uint32_t)key);
	editor_replace(editor, editor->cursor, buffer_span(&character));
	buffer_free(&character);
}

/* The lines of a paste are joined, so that only the player's own Enter gives an order. */
static void insert_pasted(LineEditor *editor)
{
	for (Span rest = keyboard_pasted(); rest.length;) {
		uint32_t c = utf8_take(&rest);
		if (c != UTF8_INVALID)
			insert(editor, c == '\n' || c == '\r' || c == '\t' ? ' ' : (Keystroke)c);
	}
}

void editor_press(LineEditor *editor, Keystroke key)
{
	if (key == KEY_LEFT || key == KEY_CONTROL('B'))
		editor->cursor = character_before(editor);
	else if (key == KEY_RIGHT || key == KEY_CONTROL('F'))
		editor->cursor = character_after(editor);
	else if (key == KEY_HOME || key == KEY_CONTROL('A'))
		editor->cursor = 0;
	else if (key == KEY_END || key == KEY_CONTROL('E'))
		editor->cursor = editor->text.length;
	else if (key == KEY_UP || key == KEY_CONTROL('P'))
		recall(editor, editor->recalled + 1);
	else if (key == KEY_DOWN || key == KEY_CONTROL('N'))
		recall(editor, editor->recalled - 1);
	else if (key == KEY_BACKSPACE)
		editor_replace(editor, character_before(editor), span_of(""));
	else if (key == KEY_DELETE || key == KEY_CONTROL('D'))
		splice(editor, editor->cursor, character_after(editor), span_of(""));
	else if (key == KEY_CONTROL('K'))
		editor->text.length = editor->cursor;
	else if (key == KEY_CONTROL('U'))
		editor_replace(editor, 0, span_of(""));
	else if (key == KEY_CONTROL('W'))
		rub_out_word(editor);
	else if (key == KEY_PASTE)
		insert_pasted(editor);
	else
		insert(editor, key);
}

void editor_remember(LineEditor *editor)
{
	if (span_trim(buffer_span(&editor->text)).length)
		buffer_printf(&editor->history, "%.*s\n", SPAN_ARG(buffer_span(&editor->text)));
}

/* A line that is too long for the terminal slides, so that the cursor stays in view. */
static void show_line(const LineEditor *editor, const char *prompt)
{
	Buffer out = {0};
	Span before = span_head(buffer_span(&editor->text), editor->cursor),
		 after = span_from(buffer_span(&editor->text), editor->cursor);
	size_t room = (size_t)max_int(1, screen_size().x - (int)strlen(prompt) - 1);
	while (utf8_width(before) > room)
		utf8_take(&before);
	while (utf8_width(before) + utf8_width(after) > room)
		after = utf8_head(after, after.length - 1);
	buffer_printf(&out, "\r%s%.*s%.*s\033[K\r%s%.*s", prompt, SPAN_ARG(before), SPAN_ARG(after),
	              prompt, SPAN_ARG(before));
	output_flush(&out);
	buffer_free(&out);
}

bool editor_read_line(LineEditor *editor, const char *prompt)
{
	Keystroke key = KEY_NONE;
	editor_set(editor, span_of(""));
	screen_take(ONE_LINE);
	while (key != KEY_ENTER && key != KEY_CLOSED) {
		editor_press(editor, key);
		show_line(editor, prompt);
		key = keyboard_read_key(WAIT_FOR_EVER);
		key = key == KEY_CONTROL('D') && !editor->text.length ? KEY_CLOSED : key;
	}
	screen_release();
	output_write(span_of("\n"));
	editor_remember(editor);
	return key == KEY_ENTER;
}
