/* Memory: the one place where it can run out, and the arrays, arenas and buffers built on it. */
#include <stdio.h>

#include "text/text.h"

/* Nothing is lost by it: a tool prints and saves only once its work is whole. */
static void *or_exit(void *memory)
{
	if (memory)
		return memory;
	fputs("vedette: out of memory\n", stderr);
	exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size)
{
	return or_exit(calloc(count ? count : 1, size));
}

void *reallocate(void *items, size_t count, size_t size)
{
	return or_exit(count <= SIZE_MAX / size ? realloc(items, (count ? count : 1) * size) : NULL);
}

void *array_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
	enum { FEWEST_ITEMS = 16 };
	if (count < *capacity)
		return items;
	*capacity = count < FEWEST_ITEMS ? FEWEST_ITEMS : count * 2;
	return reallocate(items, *capacity, item_size);
}

typedef struct ArenaBlock {
	struct ArenaBlock *older;
	max_align_t bytes[];
} ArenaBlock;

void *arena_take(Arena *arena, size_t size)
{
	enum { BLOCK_SIZE = 60 * 1024, ALIGNMENT = _Alignof(max_align_t) };
	size_t padded = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
	if (!arena->newest || padded > arena->size - arena->used) {
		size_t room = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
		ArenaBlock *block = reallocate(NULL, 1, sizeof *block + room);
		block->older = arena->newest;
		*arena = (Arena){.newest = block, .size = room};
	}
	void *piece = (char *)arena->newest->bytes + arena->used;
	arena->used += padded;
	return piece;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
	void *copy = arena_take(arena, size);
	return size ? memcpy(copy, bytes, size) : copy;
}

void arena_free(Arena *arena)
{
	for (ArenaBlock *block = arena->newest, *older; block; block = older) {
		older = block->older;
		free(block);
	}
	*arena = (Arena){0};
}

void buffer_reserve(Buffer *buffer, size_t extra)
{
	enum { FIRST_CAPACITY = 256 };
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

void buffer_add_joined(Buffer *buffer, Span text, char joiner, char to)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_putc(buffer, (char)(text.at[i] == joiner || is_blank(text.at[i]) ? to : text.at[i]));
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
