/* The player's terminal. */
#ifndef SYS_KEYBOARD_H
#define SYS_KEYBOARD_H

#include "story/story.h"

/*
 * Waiting for the player: by lines, or by single keys with the whole screen in hand. A signal only
 * ends the wait, so that the program can take its leave before it dies of it. Whatever ends the
 * program, the terminal is left as it was found.
 */

/* A character's code point, or one of these. */
typedef int Keystroke;
enum {
	KEY_TAB = '\t',
	KEY_ENTER = '\r',
	KEY_ESCAPE = 0x1b,
	KEY_BACKSPACE = 0x7f,
	KEY_UP = 0x110000,
	KEY_DOWN,
	KEY_RIGHT,
	KEY_LEFT,
	KEY_HOME,
	KEY_END,
	KEY_DELETE,
	KEY_PAGE_UP,
	KEY_PAGE_DOWN,
	KEY_PASTE,  /* see keyboard_pasted */
	KEY_NONE,   /* the time ran out, or the key is not one that we know */
	KEY_REDRAW, /* the screen has been resized, or is ours again after Ctrl-Z */
	KEY_CLOSED  /* interrupted or hung up; every later call gives this too */
};
#define KEY_CONTROL(letter) ((letter) - 'A' + 1)

enum { WAIT_FOR_EVER = -1 };

/* Catches the signals that would end the program. False, with errno set, if it cannot. */
bool keyboard_open(void);

bool keyboard_is_interrupted(void);

/* If a signal has been caught, this ends the program by it, so that a calling script stops too. */
void keyboard_close(void);

/* Adds a line of standard input, without its newline. False at the end, or after a signal. */
bool keyboard_read_line(Buffer *line);

/* Whether the player is at a terminal that is not dumb, and that knows its own size. */
bool screen_is_possible(void);

/* Switches to single keys, and for the whole screen to the alternate one; and back. */
typedef enum { ONE_LINE, WHOLE_SCREEN } Extent;
void screen_take(Extent how_much);
void screen_release(void);

void screen_size(int *columns, int *rows);

/* For use while the screen is taken. */
Keystroke keyboard_read_key(int milliseconds);

/* The bytes of the last paste, which may be anything. */
Span keyboard_pasted(void);

/* Editing one line of text, key by key, with the lines entered before it a key away. */

/* Zeroed, it is empty. */
typedef struct {
	Buffer text;
	size_t cursor;  /* in bytes */
	Buffer history; /* whole lines, oldest first */
	int recalled;   /* how many lines back the text came from, or 0 */
} LineEditor;

void editor_free(LineEditor *editor);

/* Replaces the text, and puts the cursor at its end. */
void editor_set(LineEditor *editor, Span text);

/* Replaces what lies between `start` and the cursor. */
void editor_replace(LineEditor *editor, size_t start, Span text);

/* Where the word that ends at the cursor begins. */
size_t editor_word_start(const LineEditor *editor);

/*
 * Characters, a paste, the arrows, Home, End, Backspace, Delete, and Ctrl with A, B, E, F, K, N, P,
 * U or W.
 */
void editor_press(LineEditor *editor, Keystroke key);

/* Adds the text to the history. */
void editor_remember(LineEditor *editor);

/* Lets the player edit a line at a prompt, and remembers it. False at Ctrl-D, or after a signal. */
bool editor_read_line(LineEditor *editor, const char *prompt);

#endif
