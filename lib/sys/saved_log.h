/*
 * Saving as keep saves, for a program that holds a log open while it is played. `known` is the
 * log's text as that program last read or saved it, and is empty for a log that is yet to be made.
 * A file that no longer has just those lines is left alone. Nothing here exits or folds a log.
 */
#ifndef SYS_SAVED_LOG_H
#define SYS_SAVED_LOG_H

#include "sys/save.h"

/* `added` is whole lines. The bytes before them stay as the player's editor wrote them. */
SaveResult saved_log_append(const char *name, Span known, Span added, Error *error);

/* Leaves the first `length` bytes of `known`, which must be whole lines. */
SaveResult saved_log_cut(const char *name, Span known, size_t length, Error *error);

/* False too if the file cannot be read; input_load() then tells why. It waits for no lock. */
bool saved_log_is_current(const char *name, Span known);

#endif
