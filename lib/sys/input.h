/* Files and standard input, read whole and decoded. What takes no Error exits on one. */
#ifndef SYS_INPUT_H
#define SYS_INPUT_H

#include <sys/stat.h>

#include "text/text.h"

enum { MAX_INPUT_BYTES = 32 * 1024 * 1024 };

typedef struct {
	Source source;
	Buffer bytes; /* as they were read */
	Buffer decoded;
} Input;

/* A path that is NULL or "-" means standard input. */
Input input_read(const char *path);
void input_free(Input *input);

/* If these fail, there is nothing to free. */
bool input_load(Input *input, const char *path, Error *error);
bool input_load_open(Input *input, int fd, const char *name, Error *error);

/*
 * What a tool passes on: the bytes as they were read, unless lines of ours could not follow them.
 */
Span input_as_copied(const Input *input);
Span input_first_lines(const Input *input, int count);

/* Whether the input holds nothing but blanks. */
bool input_is_empty(const Input *input);

/* Whether standard input is a terminal, /dev/null or closed: nothing is being fed to the tool. */
bool input_is_idle(void);

bool is_open_on(int fd, const struct stat *file);

/* Refuses a standard output that is this regular file. `mend` says what to do instead. */
void refuse_output_to(const struct stat *file, const char *mend);

/* Refuses a standard output that is added to a file which holds the start of this very input. */
void refuse_doubling(const Input *input);

#endif
