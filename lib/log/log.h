/*
 * A log is lines of text, and this folder turns each line into a Record and back. A record is a
 * kind, some key=value fields that hold an outcome, and a sentence that no program reads. Nothing
 * here knows what a record does to a game.
 */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "log/field.h"
#include "log/record.h"

typedef struct {
	const char *name;
	const Field *fields; /* in the order written; NULL for a rule, which has only text */
	bool needs_game;     /* it cannot stand in a walk */
} RecordType;

extern const RecordType record_types[KIND_COUNT];

static inline const char *kind_name(Kind kind)
{
	return record_types[kind].name;
}

/* Reads one line. The record and the sentence point into it. */
bool record_read(Origin line, Record *record, Span *sentence, Error *error);

/* Adds one line, with its newline. */
void record_write(const Record *record, Span sentence, Buffer *out);

/* Adds the value of one field, as the log spells it. False if the record's kind has no such key. */
bool record_write_field(const Record *record, Span key, Buffer *out);

#endif
