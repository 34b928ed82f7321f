/* Editing one line of text, key by key, with the lines entered before it a key away. */
#ifndef SYS_LINE_EDITOR_H
#define SYS_LINE_EDITOR_H

#include "sys/keyboard.h"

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

#endif
