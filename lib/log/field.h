/*
 * key=value, to and from a member of a struct. Records, the effects of table rows and settings are
 * each a list of Fields, so all three have one syntax and one set of error messages.
 */
#ifndef LOG_FIELD_H
#define LOG_FIELD_H

#include "log/record.h"

typedef struct Field Field;

/* One type of value. value.c and value_scenario.c have them all. */
typedef struct {
	bool (*read)(const Field *field, Span text, void *member);
	/* Adds nothing if the value is one that is left out. */
	void (*write)(const Field *field, const void *member, Buffer *out);
	const char *expected; /* for messages; NULL if the field's range or words say it */
} ValueType;

typedef enum { OPTIONAL, REQUIRED } Need;

/* Kept small, for every tool relocates some hundreds of these as it starts. */
struct Field {
	const char *key; /* NULL closes a list */
	uint16_t key_length, offset;
	Need need;
	const ValueType *type;
	union {
		struct {
			int least, most;
		};
		const Words *words;
		const char *flag; /* the one value that a flag takes */
	};
};

extern const ValueType int_type, count_type, brigade_type, maybe_type, signed_type, total_type,
	seed_type;
extern const ValueType word_type, flag_type, text_type, clock_type;
extern const ValueType square_type, location_type, unit_type, goal_type, exits_type;
extern const ValueType board_type, entries_type, modifiers_type, dice_type;
extern const ValueType name_type, names_type, area_type, range_type, amount_type, wander_type;
extern const ValueType piece_type, changes_type, unusual_word_type, path_type, delay_type;
extern const ValueType river_type, bridge_rows_type, ford_rows_type, condition_type;

#define FIELD(key, owner, member, need, ...) \
	{ \
		key, sizeof(key) - 1, offsetof(owner, member), need, __VA_ARGS__ \
	}

/* The end of a Field's initialiser, and the type of the member that each goes with. */
#define AS_INT(low, high) .type = &int_type, .least = (low), .most = (high) /* int */
#define AS_COUNT(high) .type = &count_type, .most = (high)                  /* int; 0 omitted */
#define AS_SOME(high) .type = &count_type, .least = 1, .most = (high) /* the same; 0 refused */
#define AS_EITHER_WAY(high) .type = &count_type, .least = -(high), .most = (high)
#define AS_MAYBE(low, high) .type = &maybe_type, .least = (low), .most = (high) /* Maybe */
#define AS_SIGNED(high) .type = &signed_type, .least = -(high), .most = (high)  /* Maybe */
#define AS_WORD(list) .type = &word_type, .words = &(list)                      /* an enum */
#define AS_UNUSUAL_WORD(list) .type = &unusual_word_type, .words = &(list)      /* 0 omitted */
#define AS_FLAG(word) .type = &flag_type, .flag = (word)                        /* bool */
#define AS_BRIGADE .type = &brigade_type, .least = 1, .most = MAX_BRIGADES      /* int; 0 omitted */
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

#endif
