/* Files and standard input, read whole and decoded. These functions exit on an error. */
#ifndef SYS_INPUT_H
#define SYS_INPUT_H

#include <sys/stat.h>

#include "text/source.h"

enum { MAX_INPUT_BYTES = 32 * 1024 * 1024 };

typedef struct {
	Source source;
	Buffer bytes; /* as they were read */
	Buffer decoded;
} Input;

/* A path that is NULL or "-" means standard input. */
Input input_read(const char *path);
Input input_read_open(int fd, const char *name);
void input_free(Input *input);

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
