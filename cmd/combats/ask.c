/* Reading what the player types, and the flowchart's questions. */
#include <stdio.h>

#include "combats.h"

enum { MAX_TYPED_BYTES = 1024 };

static LineResult edit_line(const char *prompt, Span *line)
{
	static LineEditor editor;
	static bool is_open;
	if (!is_open && !(is_open = keyboard_open()))
		die_input("cannot use the terminal: %s", strerror(errno));
	if (!editor_read_line(&editor, prompt)) {
		keyboard_close();
		return NO_MORE_LINES;
	}
	*line = span_trim(buffer_span(&editor.text));
	return LINE_READ;
}

LineResult read_line(const char *prompt, Span *line, Error *error)
{
	static char typed[MAX_TYPED_BYTES];
	static Buffer decoded;
	static bool last_ended_in_cr;
	size_t length = 0;
	int c;
	*line = (Span){0};
	if (screen_is_possible())
		return edit_line(prompt, line);
	output_write(span_of(prompt));
	if ((c = getchar()) == '\n' && last_ended_in_cr)
		c = getchar();
	for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
		if (length++ < sizeof typed)
			typed[length - 1] = (char)c;
	last_ended_in_cr = c == '\r';
	if (*prompt && (c == EOF || !isatty(STDIN_FILENO)))
		output_write(span_of("\n"));
	if (c == EOF && !length)
		return NO_MORE_LINES;
	if (length > sizeof typed) {
		error_set(error, BAD_INPUT, "the line is over the limit of %d bytes; shorten it",
		          MAX_TYPED_BYTES);
		return LINE_REFUSED;
	}
	Source source;
	buffer_free(&decoded);
	if (!source_decode(&source, "the line", (Span){typed, length}, &decoded, error))
		return LINE_REFUSED;
	*line = span_trim(span_take_until(&source.text, '\n'));
	return LINE_READ;
}

/* Enter alone is no. */
static bool ask(Session *session, const char *question, Side side, bool *answer)
{
	Prose *prose = &session->prose;
	Buffer prompt = {0};
	prose_begin(prose, &session->umpire);
	fill(prose, SLOT_ROLE, side_words.word[side]);
	say_about(prose, "ask", question);
	prose_take(prose, &prompt);
	buffer_puts(&prompt, " [y/N] ");

	bool answered = false;
	Error ignored;
	for (Span line; !answered;) {
		LineResult result = read_line(buffer_string(&prompt), &line, &ignored);
		if (result == NO_MORE_LINES || span_is(line, "q"))
			break;
		*answer = span_is(line, "y") || span_is(line, "yes");
		answered = result == LINE_READ &&
		           (*answer || !line.length || span_is(line, "n") || span_is(line, "no"));
		if (!answered)
			output_write(span_of("Answer y or n, or q to leave this combat.\n"));
	}
	buffer_free(&prompt);
	return answered;
}

static void show_short_form(const SideFacts sides[SIDE_SLOTS])
{
	Buffer out = {0};
	buffer_puts(&out, "In short: ");
	side_facts_spell(&sides[OUR_SIDE], &out);
	buffer_putc(&out, ' ');
	side_facts_spell(&sides[ENEMY_SIDE], &out);
	buffer_putc(&out, '\n');
	output_flush(&out);
	buffer_free(&out);
}

/* A flank bears on the choice only for a side that has a leader. */
bool ask_about_sides(const Evening *evening, SideFacts sides[SIDE_SLOTS])
{
	Session *session = evening_open(evening);
	bool answered = true;
	for (Side side = OUR_SIDE; answered && side <= ENEMY_SIDE; side++) {
		SideFacts *facts = &sides[side];
		*facts = (SideFacts){.given = true};
		answered = ask(session, "leader", side, &facts->leader) &&
		           (!facts->leader || ask(session, "flank", side, &facts->flank)) &&
		           ask(session, "withdrawal", side, &facts->withdraw);
	}
	session_free(session);
	if (answered)
		show_short_form(sides);
	return answered;
}
