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

/* Where each table lies, from its "table NAME" on, in the order of their names. */
typedef struct {
	unsigned short file, line;
	unsigned offset, length;
} BuiltinTable;

extern const BuiltinTable builtin_tables[];
extern const size_t builtin_table_count;

/* Where each default's "set NAME VALUE" lies. The list closes with a length of 0. */
typedef struct {
	unsigned short file, offset, length, name_length;
} BuiltinSetting;

extern const BuiltinSetting builtin_settings[];

#endif
