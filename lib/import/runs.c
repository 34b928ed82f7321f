/*
 * Text has numbers of its own, so a number opens a row only if it is the very key that is wanted
 * next, and is set off in some way.
 */
#include "import/runs.h"

#include <stdlib.h>

/* How far to look for a surer key, past one that may be only a number in the text. */
enum { LOOK_AHEAD = 300 };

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

static bool opens_word(Span text, size_t at)
{
	size_t digit = at + (text.at[at] == '(');
	return (!at || is_blank(text.at[at - 1])) && digit < text.length && is_digit(text.at[digit]);
}

/* Whether a word opens here with a number that a table may start from: 0 to 3, or 11. */
static bool opens_first_key(Span text, size_t at)
{
	if (!opens_word(text, at))
		return false;
	int number = 0;
	for (at += text.at[at] == '('; at < text.length && is_digit(text.at[at]) && number <= 11; at++)
		number = number * 10 + (text.at[at] - '0');
	return number <= 3 || number == 11;
}

/* The mark between keys and their text, such as '='; or a blank. */
static char mark_of(const char *start, const Keys *keys)
{
	char mark = last_of(span_trim((Span){start, (size_t)(keys->text.at - start)}));
	return (char)(is_word_character(mark) || mark == '+' ? ' ' : mark);
}

static SetOff set_off_of(Span before, const char *start, const Keys *keys)
{
	char mark = mark_of(start, keys);
	bool is_range = keys->count > 1 || keys->key[0].low != keys->key[0].high;
	bool capital = is_capital(keys->text.at[0]), after_stop = strchr(";,./|", last_of(before));
	if (!strchr(" .,;", mark) || ((is_range || mark == '.') && (capital || after_stop)))
		return SET_OFF_SURELY;
	return after_stop ? SET_OFF_BY_STOP : capital ? SET_OFF_BY_CAPITAL : SET_OFF_NOT;
}

/* Looks for the key that follows `last`. A surer one that starts again is some other table's. */
static Cut find_cut(Span text, Key last)
{
	Cut cut = {.set_off = SET_OFF_NOT};
	Keys keys;
	for (size_t i = 1; i < text.length && cut.set_off != SET_OFF_SURELY; i++) {
		if (cut.set_off && i > cut.before.length + LOOK_AHEAD)
			break;
		if (!opens_word(text, i) || !keys_read(span_from(text, i), &keys) || !keys.text.length)
			continue;
		Span before = span_trim(span_head(text, i));
		SetOff set_off = set_off_of(before, text.at + i, &keys);
		if (set_off > cut.set_off && key_follows(last, keys.key[0]))
			cut = (Cut){before, keys, set_off, mark_of(text.at + i, &keys)};
		else if (set_off == SET_OFF_SURELY && keys.key[0].low == 1 && keys.punctuated)
			break;
	}
	return cut;
}

static Key last_key(const Keys *keys)
{
	return keys->count ? keys->key[keys->count - 1] : (Key){0};
}

/* One cut makes a run, unless it has only a capital to show for it. */
static bool opens_run(Span text, Key key, SetOff least)
{
	Cut cut = find_cut(text, key);
	if (cut.set_off == SET_OFF_BY_CAPITAL && least == SET_OFF_BY_CAPITAL)
		return find_cut(cut.keys.text, last_key(&cut.keys)).set_off != SET_OFF_NOT;
	return cut.set_off >= least;
}

const char *run_find(Span text)
{
	Keys keys;
	for (size_t i = 0; i < text.length; i++) {
		if (!opens_first_key(text, i) || !keys_read(span_from(text, i), &keys) || !keys.text.length)
			continue;
		Span before = span_trim(span_head(text, i));
		bool is_apart = !i || last_of(before) == ':' || set_off_of(before, text.at + i, &keys);
		if (is_apart &&
		    opens_run(span_head(keys.text, LOOK_AHEAD), last_key(&keys),
		              !i || last_of(before) == ':' ? SET_OFF_BY_CAPITAL : SET_OFF_SURELY))
			return text.at + i;
	}
	return NULL;
}

/* The key at which the run that opens the text ends. */
static Key run_last_key(Span text)
{
	Cut cut = {0};
	if (!keys_read(text, &cut.keys))
		return (Key){0};
	for (;;) {
		Key last = last_key(&cut.keys);
		if (!(cut = find_cut(cut.keys.text, last)).set_off)
			return last;
	}
}

/* A title such as "Table 1: Weather" must not be taken for a row that wraps. */
static bool surely_opens_row(Span text)
{
	Keys keys;
	return keys_read(text, &keys) && keys.text.length &&
	       (last_key(&keys).high > keys.key[0].low || mark_of(text.at, &keys) == '=');
}

Run run_on_next_line(Lines lines)
{
	char joined[4 * LOOK_AHEAD];
	Span line = lines_next(&lines) ? lines.line.text : (Span){0}, paragraph = {joined, 0};
	const char *start = run_find(line);
	Run run = {start != NULL, start ? (size_t)(start - line.at) : 0, false, false};
	size_t first_row = run.offset;
	while (!run.found && first_row < line.length &&
	       !(opens_first_key(line, first_row) && surely_opens_row(span_from(line, first_row))))
		first_row++;
	if (first_row == line.length || line.length - first_row >= sizeof joined)
		return run;
	paragraph.length = line.length - first_row;
	memcpy(joined, line.at + first_row, paragraph.length);
	int64_t opening_key = OPEN_ABOVE;
	for (Keys keys; lines_next(&lines) && !is_blank_line(lines.line.text);) {
		Span more = span_trim(lines.line.text);
		if (paragraph.length + 1 + more.length > sizeof joined)
			break;
		if (opening_key == OPEN_ABOVE && keys_read(more, &keys))
			opening_key = keys.key[0].low;
		joined[paragraph.length++] = ' ';
		memcpy(joined + paragraph.length, more.at, more.length);
		paragraph.length += more.length;
	}
	Keys first = {0};
	if (!keys_read(paragraph, &first))
		return run;
	if (!run.found && first.key[0].low <= 2 &&
	    opens_run(first.text, last_key(&first), SET_OFF_SURELY))
		run = (Run){true, first_row, true, false};
	run.opens_a_line = run.found && opening_key > last_key(&first).high &&
	                   opening_key <= run_last_key(paragraph).high;
	return run;
}

/* The rows as they were read, while the builder is given them afresh. */
typedef struct {
	TableBuilder *builder;
	Table old;
	size_t next_key;
} Rereading;

static void take_keys_of_row(Rereading *rereading, size_t row, Keys *keys)
{
	const Table *old = &rereading->old;
	for (keys->count = 0;
	     rereading->next_key < old->key_count && old->keys[rereading->next_key].row == row;)
		keys->key[keys->count++] = old->keys[rereading->next_key++];
	keys->text = old->rows[row].text;
}

/* The text of a row that another follows on its line, without the comma between them. */
static Span without_stop(Span text)
{
	return text.length > 1 && strchr(";,/|", last_of(text))
	           ? span_trim(span_head(text, text.length - 1))
	           : text;
}

/* Whether a cut has the mark that the keys of its own line have. */
static bool is_marked_alike(Span line, const Cut *cut)
{
	Keys keys;
	line = span_trim(line);
	return keys_read(line, &keys) && keys.text.length && mark_of(line.at, &keys) == cut->mark;
}

/*
 * Whether this is the row at which rows begin to run together. An only row needs little to show
 * it, one before a gap in the keys needs more, and the last row of an ordinary table needs most.
 */
static bool begins_run(const Rereading *rereading, size_t row, const Keys *keys)
{
	const Table *old = &rereading->old;
	if (!opens_run(keys->text, last_key(keys), SET_OFF_BY_CAPITAL))
		return false;
	if (old->row_count == 1)
		return true;
	Cut cut = find_cut(keys->text, last_key(keys));
	if (row + 1 < old->row_count)
		return cut.set_off != SET_OFF_BY_STOP;
	return cut.set_off == SET_OFF_SURELY && is_marked_alike(old->rows[row].origin.text, &cut);
}

/* Adds a row, and the rows within its text whose keys are below `limit`. */
static bool add_run(Rereading *rereading, Origin origin, Keys keys, int64_t limit)
{
	for (Cut cut;
	     (cut = find_cut(keys.text, last_key(&keys))).set_off && cut.keys.key[0].low < limit;
	     keys = cut.keys) {
		/* In a table of one line, a full stop parts the rows as a comma does. */
		Span text = without_stop(cut.before);
		text.length -= rereading->old.row_count == 1 && text.length > 1 && last_of(text) == '.';
		if (!builder_add_row(rereading->builder, origin, &keys, text))
			return false;
	}
	return builder_add_row(rereading->builder, origin, &keys, without_stop(keys.text));
}

static bool split_rows(Rereading *rereading)
{
	const Table *old = &rereading->old;
	bool in_run = false;
	Keys keys;
	for (size_t row = 0; row < old->row_count; row++) {
		Origin origin = old->rows[row].origin;
		take_keys_of_row(rereading, row, &keys);
		bool is_last = rereading->next_key == old->key_count;
		int64_t limit = is_last ? OPEN_ABOVE : old->keys[rereading->next_key].low;
		bool has_room = limit - 1 > last_key(&keys).high;
		in_run = in_run || (has_room && begins_run(rereading, row, &keys));
		if (!(in_run ? add_run(rereading, origin, keys, limit)
		             : builder_add_row(rereading->builder, origin, &keys, keys.text)))
			return false;
	}
	return true;
}

/*
 * A table in two columns may have lost the gap between them: "1 Ash 4 Dell", "2 Beck 5 Elm". Then
 * the keys go on from the last row into the first, and so down all but perhaps the last.
 */
static bool is_folded(const Table *table)
{
	Key last = table->keys[table->key_count - 1];
	size_t row = 0;
	for (Cut cut; row < table->row_count && (cut = find_cut(table->rows[row].text, last)).set_off &&
	              is_capital(cut.keys.text.at[0]);
	     row++)
		last = last_key(&cut.keys);
	return row > 1 && row + 1 >= table->row_count;
}

static bool unfold_rows(Rereading *rereading)
{
	const Table *old = &rereading->old;
	Key last = old->keys[old->key_count - 1];
	Keys keys;
	for (size_t row = 0; row < old->row_count; row++) {
		Origin origin = old->rows[row].origin;
		take_keys_of_row(rereading, row, &keys);
		Cut cut = find_cut(keys.text, last);
		if (!builder_add_row(rereading->builder, origin, &keys,
		                     cut.set_off ? cut.before : keys.text) ||
		    (cut.set_off && !builder_add_row(rereading->builder, origin, &cut.keys, cut.keys.text)))
			return false;
		last = cut.set_off ? last_key(&cut.keys) : last;
	}
	return true;
}

static bool keys_rise(const Table *table)
{
	for (size_t i = 1; i < table->key_count; i++)
		if (table->keys[i].low <= table->keys[i - 1].high)
			return false;
	return table->key_count > 0;
}

bool runs_split(Importer *importer)
{
	TableBuilder *builder = &importer->builder;
	if (!builder_close_row(builder))
		return false;
	if (!keys_rise(&builder->table))
		return true;
	Rereading rereading = {builder, builder->table, 0};
	const Table *old = &rereading.old;
	builder->table.rows = NULL;
	builder->table.keys = NULL;
	builder->row_capacity = builder->key_capacity = 0;
	builder_begin(builder, old->origin, old->name, old->die);
	bool sound = is_folded(old) ? unfold_rows(&rereading) : split_rows(&rereading);
	const Table *table = &builder->table;
	if (sound && table->row_count > old->row_count &&
	    run_find(table->rows[table->row_count - 1].text))
		importer_doubt(importer, table->rows[table->row_count - 1].origin,
		               "the last row seems to hold another table; begin that on a line of its own");
	free(old->rows);
	free(old->keys);
	return sound;
}
