/* Text that grows. A zeroed Buffer is empty. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include <stdarg.h>

#include "text/memory.h"
#include "text/span.h"

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

typedef struct {
	char *data;
	size_t length;
	size_t capacity;
} Buffer;

/* Makes room for `extra` more bytes and a terminator. */
void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

void buffer_add(Buffer *buffer, Span text);
void buffer_puts(Buffer *buffer, const char *string);
void buffer_putc(Buffer *buffer, char c);
void buffer_repeat(Buffer *buffer, char c, size_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Both last until the buffer next changes. */
Span buffer_span(const Buffer *buffer);
const char *buffer_string(Buffer *buffer);

#endif
