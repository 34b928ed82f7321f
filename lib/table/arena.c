#include "table/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 60 * 1024, FIRST_CAPACITY = 16 };

typedef struct Block {
	struct Block *older;
	max_align_t bytes[];
} Block;

void *arena_take(Arena *arena, size_t size)
{
	size_t alignment = _Alignof(max_align_t);
	size_t padded = (size + alignment - 1) / alignment * alignment;
	if (!arena->newest || padded > arena->size - arena->used) {
		size_t room = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
		Block *block = malloc(sizeof *block + room);
		if (!block)
			return NULL;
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
	return copy && size ? memcpy(copy, bytes, size) : copy;
}

void arena_free(Arena *arena)
{
	for (Block *block = arena->newest, *older; block; block = older) {
		older = block->older;
		free(block);
	}
	*arena = (Arena){0};
}

void *array_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
	if (count < *capacity)
		return items;
	if (count > SIZE_MAX / 4 / item_size)
		return NULL;
	size_t wanted = count < FIRST_CAPACITY ? FIRST_CAPACITY : count * 2;
	void *grown = realloc(items, wanted * item_size);
	if (grown)
		*capacity = wanted;
	return grown;
}
