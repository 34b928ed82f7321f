/* Rows that have run together on a line, as a PDF pastes them: "1-2 = Hold 3-4 = Fire". */
#ifndef IMPORT_RUNS_H
#define IMPORT_RUNS_H

#include "import/line.h"

/* Where such a run begins in the text, or NULL. */
const char *run_find(Span text);

/* A run that begins on the next line, and may be wrapped onto those below it. */
typedef struct {
	bool found;
	size_t offset;     /* into the line */
	bool is_wrapped;   /* the line alone does not show it */
	bool opens_a_line; /* one of its later keys stands at the start of a line */
} Run;

Run run_on_next_line(Lines lines);

typedef enum {
	SET_OFF_NOT,
	SET_OFF_BY_CAPITAL, /* "Fog 3 Rain" */
	SET_OFF_BY_STOP,    /* "fog; 3 rain" */
	SET_OFF_SURELY,     /* "Fog 3 = Rain", or "Fog 3-4 Rain" */
} SetOff;

typedef struct {
	Span before; /* the text of the row that ends here */
	Keys keys;   /* of the next */
	SetOff set_off;
	char mark;
} Cut;

/* Looks for the key that follows `last`. A surer one that starts again is some other table's. */
Cut find_cut(Span text, Key last);

/* Looks for a key that has the mark, and is surely set off or else next to `near`, if given. */
Cut find_stray(Span text, char mark, const Key *near);

/* One cut makes a run, unless it has only a capital to show for it. */
bool opens_run(Span text, Key key, SetOff least);

/* The mark between keys and their text, such as '='; or a blank. */
char mark_of(const char *start, const Keys *keys);

/* Whether the text is left hanging without a number after it: "Ambushed by". */
bool leads_into_number(Span text);

/* The text of a row that another follows on its line, without the comma or bullet between them. */
Span without_stop(Span text);

static inline Key last_key(const Keys *keys)
{
	return keys->count ? keys->key[keys->count - 1] : (Key){0};
}

static inline bool is_range(const Keys *keys)
{
	return keys->count > 1 || keys->key[0].low != keys->key[0].high;
}

#endif
