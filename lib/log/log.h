/*
 * A log is lines of text, and this folder turns each line into a Record and back. A record is a
 * kind, some key=value fields that hold an outcome, and a sentence that no program reads. Nothing
 * here knows what a record does to a game.
 */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "log/record.h"

/* ---- Fields ---- */

/*
 * key=value, to and from a member of a struct. Records, the effects of table rows and settings are
 * each a list of Fields, so all three have one syntax and one set of error messages.
 */
typedef struct Field Field;

/* A type of value that has several parts, and so has functions of its own. */
typedef struct {
	bool (*read)(const Field *field, Span text, void *member);
	void (*write)(const void *member, Buffer *out); /* adds nothing for one that is left out */
	const char *expected; /* for messages; NULL for a number or dice in the field's range */
} ValueType;

/* How a value is spelt, and the type of its member. */
typedef enum {
	FORM_COMPOUND,     /* as its ValueType has it */
	FORM_INT,          /* int */
	FORM_COUNT,        /* int, left out if 0 */
	FORM_BRIGADE,      /* the same, and the brigade must exist */
	FORM_MAYBE,        /* Maybe */
	FORM_SIGNED,       /* the same, written with its sign */
	FORM_TOTAL,        /* int64_t */
	FORM_SEED,         /* Seed */
	FORM_WORD,         /* an enum */
	FORM_UNUSUAL_WORD, /* the same, left out if 0 */
	FORM_FLAG,         /* bool */
	FORM_CLOCK,        /* int, in minutes */
	FORM_SQUARE,
	FORM_LOCATION,
	FORM_UNIT,
	FORM_GOAL,
	FORM_AREA,
	FORM_TEXT, /* from here on, a Span */
	FORM_NAME,
	FORM_NAMES,
	FORM_CHANGES,
	FORM_CONDITION
} Form;

typedef enum { OPTIONAL, REQUIRED } Need;

/* Kept small, for every tool relocates some hundreds of these as it starts. */
struct Field {
	const char *key; /* NULL, and of no length, in the field that closes a list */
	uint16_t key_length, offset;
	uint8_t need, form;
	const ValueType *type;
	union {
		struct {
			int least, most;
		};
		const Words *words;
		const char *flag; /* the one value that a flag takes */
	};
};

extern const ValueType exits_type, board_type, entries_type, modifiers_type, dice_type, range_type;
extern const ValueType amount_type, wander_type, piece_type, river_type, bridge_rows_type;
extern const ValueType ford_rows_type, path_type, delay_type;

#define FIELD(key, owner, member, needed, ...) \
	{ \
		key, sizeof(key) - 1, offsetof(owner, member), .need = (needed), __VA_ARGS__ \
	}

#define FIELDS(...) \
	(const Field[]) \
	{ \
		__VA_ARGS__, \
		{ \
			0 \
		} \
	}

/* The end of a Field's initialiser. */
#define AS_INT(low, high) FORM_INT, .least = (low), .most = (high)
#define AS_COUNT(high) FORM_COUNT, .most = (high)
#define AS_SOME(high) FORM_COUNT, .least = 1, .most = (high)
#define AS_EITHER_WAY(high) FORM_COUNT, .least = -(high), .most = (high)
#define AS_MAYBE(low, high) FORM_MAYBE, .least = (low), .most = (high)
#define AS_SIGNED(high) FORM_SIGNED, .least = -(high), .most = (high)
#define AS_WORD(list) FORM_WORD, .words = &(list)
#define AS_FLAG(word) FORM_FLAG, .flag = (word)
#define AS_BRIGADE FORM_BRIGADE, .least = 1, .most = MAX_BRIGADES
#define AS(value_type) .type = &(value_type)

/* NULL if the list has no such key. */
const Field *field_find(const Field *fields, Span key);

/* Reads one value, which lies within origin.text, into its member of `base`. */
bool field_read(const Field *field, Span value, Origin origin, void *base, Error *error);

/*
 * Reads key=value words off *text, up to its end or a word that begins with '#'. Keys that begin
 * "x-" are passed over. `owner` names the list in messages.
 */
bool fields_read(const Field *fields, const char *owner, Span *text, Origin origin, void *base,
                 Error *error);

/* Adds " key=value" for each field that has something to say. */
void fields_write(const Field *fields, const void *base, Buffer *out);

/* ---- Records ---- */

typedef struct {
	char name[sizeof "objective"];
	const Field *fields; /* in the order written; NULL for a kind that has only text */
} RecordType;

extern const RecordType record_types[KIND_COUNT];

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

/* Nothing but these knows that there is more than one format, or edition of the rules. */

Format format_of_today(void);

/* A game of a later edition can be shown, but would go differently if we played it on. */
bool format_check_playable(Format format, Error *error);

/* Gives a record that was read from an older format the fields that it would have today. */
void format_migrate(Format format, Record *record, Span *sentence);

/* Whether its rule lines may give a board, entries or day that muster's flags overruled. */
bool format_copies_overruled_lines(Format format);

/* ---- A file that has been through e-mail or a merge ---- */

bool check_no_conflict(Source file, Error *error);

/* Fails if a record's sentence has swallowed another record. */
bool check_not_joined(Origin line, Span sentence, Error *error);

/* Given the error at which a log failed, puts the true cause in its place if it was damage. */
void explain_damage(Source log, Origin failed, Error *error);

#endif
