/* Standard output, checked, and the ways that a tool can end. */
#ifndef SYS_OUTPUT_H
#define SYS_OUTPUT_H

#include "text/text.h"

typedef enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_BAD_USAGE, EXIT_GAME_OVER } ExitStatus;

/* Names the tool in messages, and makes a file size limit an error instead of a death. */
void output_begin(const char *tool);

/* Writes it all, or returns false with errno set. */
bool write_all(int fd, Span bytes);

/* These exit if the write fails, and do so in silence if the reader has gone. */
void output_write(Span bytes);
void output_flush(Buffer *buffer);

/* Flushes and frees the buffer and closes standard output: the last thing that a tool does. */
ExitStatus output_finish(Buffer *buffer);

void warn(const Error *error);
_Noreturn void die(const Error *error);
_Noreturn void die_input(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void die_usage(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
