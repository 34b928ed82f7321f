#include "text/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

void buffer_reserve(Buffer *buffer, size_t extra)
{
	if (extra < buffer->capacity - buffer->length)
		return;
	buffer->capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
	if (buffer->capacity <= buffer->length + extra)
		buffer->capacity = buffer->length + extra + 1;
	buffer->data = reallocate(buffer->data, buffer->capacity, 1);
}

void buffer_free(Buffer *buffer)
{
	free(buffer->data);
	*buffer = (Buffer){0};
}

void buffer_add(Buffer *buffer, Span text)
{
	if (!text.length)
		return;
	buffer_reserve(buffer, text.length);
	memcpy(buffer->data + buffer->length, text.at, text.length);
	buffer->length += text.length;
}

void buffer_puts(Buffer *buffer, const char *string)
{
	buffer_add(buffer, span_of(string));
}

void buffer_putc(Buffer *buffer, char c)
{
	buffer_reserve(buffer, 1);
	buffer->data[buffer->length++] = c;
}

void buffer_repeat(Buffer *buffer, char c, size_t count)
{
	buffer_reserve(buffer, count);
	memset(buffer->data + buffer->length, c, count);
	buffer->length += count;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
	/* The first pass fills the room that there is; a second is needed only if it was too little. */
	for (size_t need = 0;;) {
		buffer_reserve(buffer, need);
		size_t room = buffer->capacity - buffer->length;
		va_list copy;
		va_copy(copy, arguments);
		int length = vsnprintf(buffer->data + buffer->length, room, format, copy);
		va_end(copy);
		need = length < 0 ? 0 : (size_t)length;
		if (need < room) {
			buffer->length += need;
			return;
		}
	}
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(buffer, format, arguments);
	va_end(arguments);
}

Span buffer_span(const Buffer *buffer)
{
	return (Span){buffer->data ? buffer->data : "", buffer->length};
}

const char *buffer_string(Buffer *buffer)
{
	if (!buffer->data)
		return "";
	buffer->data[buffer->length] = '\0';
	return buffer->data;
}
