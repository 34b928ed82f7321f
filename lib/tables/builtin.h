/* The text files of this folder, compiled in by embed.sh. */
#ifndef TABLES_BUILTIN_H
#define TABLES_BUILTIN_H

#include <stddef.h>

typedef struct {
	const char *name;
	const char *text;
	size_t length;
} BuiltinFile;

extern const BuiltinFile builtin_files[];
extern const size_t builtin_file_count;

#endif
