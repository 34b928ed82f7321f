/* The text files of this folder, compiled in by embed.sh. */
#ifndef DATA_BUILTIN_H
#define DATA_BUILTIN_H

#include <stddef.h>

typedef struct {
	const char *name; /* within this folder: "terrain.txt", "scenarios/contested.rules" */
	const char *text; /* with a NUL after it */
	size_t length;
} BuiltinFile;

/* The list closes with a NULL name. */
extern const BuiltinFile builtin_files[];

#endif
