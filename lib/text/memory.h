/* Memory. A tool can do nothing useful without it, so running out is handled here and only here. */
#ifndef TEXT_MEMORY_H
#define TEXT_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

/* Zeroed room for `count` items, to be given to free(). Never NULL. */
void *allocate(size_t count, size_t size);

/* As realloc, for `count` items. Never NULL. */
void *reallocate(void *items, size_t count, size_t size);

#endif
