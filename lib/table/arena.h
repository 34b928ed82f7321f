/* Memory that is handed out in pieces and freed all at once. A zeroed Arena is empty. */
#ifndef TABLE_ARENA_H
#define TABLE_ARENA_H

#include <stddef.h>

typedef struct {
	struct Block *newest;
	size_t used, size;
} Arena;

/* Both return NULL if memory has run out. */
void *arena_take(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
void arena_free(Arena *arena);

/* The array, moved if need be so that it has room for item number `count`; or NULL, unchanged. */
void *array_grow(void *items, size_t count, size_t *capacity, size_t item_size);

#endif
