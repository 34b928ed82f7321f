#include "text/memory.h"

#include <stdint.h>
#include <stdio.h>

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
