/*
 * Replacing a file so that no crash, full disk or second writer can cost its contents. The new text
 * is written beside it, synced, and renamed over it, all under a lock. These exit on an error.
 */
#ifndef SYS_SAVE_H
#define SYS_SAVE_H

#include <sys/stat.h>

#include "sys/input.h"

typedef struct {
	char text[4096];
} Path;

typedef struct {
	const char *name; /* as the player gave it */
	Path path;        /* with symlinks followed */
	int fd;           /* holds the lock; -1 if there is no such file yet */
	struct stat status;
	Input saved;
} SaveFile;

/* Locks the file, waiting for any other writer, and reads it. */
SaveFile save_open(const char *name);

/*
 * Leaves the version before as FILE~, unless that was empty. Returns false if another writer has
 * created the file meanwhile: close it, and begin again.
 */
bool save_replace(const SaveFile *file, Span bytes);

void save_close(SaveFile *file);

#endif
