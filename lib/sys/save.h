/*
 * Replacing a file so that no crash, full disk or second writer can cost its contents. The new text
 * is written beside it, synced, and renamed over it, all under a lock. Nothing here exits.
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

/* Unless a save is done, the file is as it was, and the error says why. */
typedef enum {
	SAVE_DONE,
	SAVE_OVERTAKEN, /* another writer has changed the file: read it again */
	SAVE_FAILED
} SaveResult;

/* Locks the file, waiting for any other writer, and reads it. If this succeeds, close it. */
bool save_open(SaveFile *file, const char *name, Error *error);

/* Leaves the version before as FILE~, unless that was empty. Call it once for each opening. */
SaveResult save_replace(SaveFile *file, Span bytes, Error *error);

void save_close(SaveFile *file);

/* Sets the error that goes with SAVE_OVERTAKEN, and returns that. */
SaveResult save_overtaken(const char *name, Error *error);

/* Replaces a page or a picture whole, or not at all. It neither reads nor locks the old one. */
typedef enum { WITHOUT_BACKUP, WITH_BACKUP } Backup;
bool save_document(const char *name, Span bytes, Backup backup, Error *error);

bool file_has_text(const char *name);

/* To begin afresh in a file that '>' has emptied would soon cost its backup. */
bool check_not_emptied(const char *name, Error *error);

#endif
