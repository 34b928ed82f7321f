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
	const Field *fields; /* in the order written; NULL for a kind that has only text */
	bool needs_game;     /* it cannot stand in a walk */
} RecordType;

#define NEEDS(key, member, ...) FIELD(key, Record, member, REQUIRED, __VA_ARGS__)
#define HAS(key, member, ...) FIELD(key, Record, member, OPTIONAL, __VA_ARGS__)

extern const RecordType record_types[KIND_COUNT];
extern const Field word_fields[], counter_fields[], type_fields[], feature_fields[], place_fields[],
	way_fields[], marker_fields[], trigger_fields[], objective_fields[];

static inline const char *kind_name(Kind kind)
{
	return record_types[kind].name;
}

/* KIND_NONE if there is none of that name. */
Kind kind_named(Span word);

/* Reads one line. The record and the sentence point into it. */
bool record_read(Origin line, Record *record, Span *sentence, Error *error);

/* Adds one line, with its newline. */
void record_write(const Record *record, Span sentence, Buffer *out);

/* Adds the value of one field, as the log spells it. False if the record's kind has no such key. */
bool record_write_field(const Record *record, Span key, Buffer *out);

/* Nothing but these knows that there is more than one format, or edition of the rules. */

Format format_of_today(void);

/* Of a game record's fields, before they are read: a later format may have some that we lack. */
bool format_check_readable(Span fields, Origin line, Error *error);

/* A game of a later edition can be shown, but would go differently if we played it on. */
bool format_check_playable(Format format, Error *error);

/* Gives a record that was read from an older format the fields that it would have today. */
void format_migrate(Format format, Record *record, Span *sentence);

/* Whether its rule lines may give a board, entries or day that muster's flags overruled. */
bool format_copies_overruled_lines(Format format);

/* damage.c: a file that has been through e-mail or a merge. */

bool check_no_conflict(Source file, Error *error);

/* Fails if a record's sentence has swallowed another record. */
bool check_not_joined(Origin line, Span sentence, Error *error);

/* Given the error at which a log failed, puts the true cause in its place if it was damage. */
void explain_damage(Source log, Origin failed, Error *error);

#endif
