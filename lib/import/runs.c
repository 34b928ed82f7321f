/*
 * Rows that have run together on a line. Text has numbers of its own, so a number opens a row only
 * if it is the very key that is wanted next, and is set off in some way.
 */
#include "import/internal.h"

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

static inline bool opens_word(Span text, size_t at)
{
	size_t digit = at + (text.at[at] == '(');
	return (!at || is_blank(text.at[at - 1])) && digit < text.length && is_digit(text.at[digit]);
}

/* Whether a word opens here with a number that a table may start from: 0 to 3, or 11. */
static inline bool opens_first_key(Span text, size_t at)
{
	if (!opens_word(text, at))
		return false;
	int number;
	Span rest = span_from(text, at + (text.at[at] == '('));
	return number_int(take_digits(&rest), 0, FIRST_KEY_OF_D66, &number) &&
	       (number <= HIGHEST_FIRST_KEY || number == FIRST_KEY_OF_D66);
}

/* The mark between keys and their text, such as '='; or a blank. */
static char mark_of(const char *start, const Keys *keys)
{
	char mark = last_of(span_trim(span_between(start, keys->text.at)));
	return (char)(is_word_character(mark) || mark == '+' ? ' ' : mark);
}

/* The text of a row that another follows on its line, without the comma or bullet between them. */
static Span without_stop(Span text)
{
	text.length -= ends_any(text, ";", ",", "/", "|", "•", "·", "▪", "◆", " -", " –", " —");
	return span_trim(text);
}

/* Whether keys and some text begin at this place. If so, it says how well they are set off. */
static bool cut_at(Span text, size_t at, Cut *cut)
{
	Keys *keys = &cut->keys;
	if (!opens_word(text, at) || !keys_read(span_from(text, at), keys) || !keys->text.length)
		return false;
	Span before = cut->before = span_trim(span_head(text, at));
	bool capital = is_capital(keys->text.at[0]);
	bool after_stop = last_of(before) == '.' || without_stop(before).length < before.length;
	cut->mark = mark_of(text.at + at, keys);
	cut->set_off = after_stop ? SET_OFF_BY_STOP : capital ? SET_OFF_BY_CAPITAL : SET_OFF_NOT;
	if (!strchr(" .,;", cut->mark) || (cut->set_off && (is_range(keys) || cut->mark == '.')))
		cut->set_off = SET_OFF_SURELY;
	return true;
}

/* Looks for the key that follows `last`. A surer one that starts again is some other table's. */
static Cut find_cut(Span text, Key last)
{
	Cut best = {.set_off = SET_OFF_NOT}, cut;
	for (size_t i = 1; i < text.length && best.set_off != SET_OFF_SURELY; i++) {
		if (best.set_off && i > best.before.length + LOOK_AHEAD)
			break;
		if (!cut_at(text, i, &cut))
			continue;
		if (cut.set_off > best.set_off && last_of(cut.before) != ':' &&
		    key_follows(last, cut.keys.key[0]))
			best = cut;
		else if (cut.set_off == SET_OFF_SURELY && cut.keys.key[0].low == 1 && cut.keys.punctuated)
			break;
	}
	return best;
}

static Cut next_cut(const Keys *keys)
{
	return find_cut(keys->text, last_key(keys));
}

/* Whether the text is left hanging without a number after it: "Ambushed by". */
static bool leads_into_number(Span text)
{
	Span word = trailing(text, is_letter);
	return is_any(word, "of", "by", "with", "and", "or", "for", "from", "to", "on", "a", "at",
	              "are", "is") &&
	       !is_capital(word.at[0]);
}

/* Looks for a key that has the mark, and is surely set off or else next to `near`, if given. */
static Cut find_stray(Span text, char mark, const Key *near)
{
	Cut cut;
	for (size_t i = 1; i < text.length; i++) {
		if (!cut_at(text, i, &cut))
			continue;
		if (last_of(cut.before) == ':')
			break;
		Key key = cut.keys.key[0];
		bool is_sure =
			cut.set_off == SET_OFF_SURELY && (mark == '=' || !leads_into_number(cut.before));
		bool is_near = cut.set_off && near && (key_follows(*near, key) || key_follows(key, *near));
		if (cut.mark == mark && (is_sure || is_near))
			return cut;
	}
	return (Cut){.set_off = SET_OFF_NOT};
}

/* One cut makes a run, unless it has only a capital to show for it. */
static bool opens_run(Span text, Key key, SetOff least)
{
	Cut cut = find_cut(text, key);
	return cut.set_off >= least &&
	       (cut.set_off != SET_OFF_BY_CAPITAL || next_cut(&cut.keys).set_off);
}

/* The keys and text of the last row of the run that these keys open. */
static Keys last_row_of_run(Keys keys)
{
	for (Cut cut; (cut = next_cut(&keys)).set_off;)
		keys = cut.keys;
	return keys;
}

/* In "Hold 1-3, Fire 4-5, Charge 6", each key comes after its text. */
static bool closes_with_key(const Keys *first)
{
	Keys last = last_row_of_run(*first), closing;
	last.text.length -= last_of(last.text) == '.';
	return keys_fill(trailing(last.text, is_unblank), &closing) &&
	       key_follows(last_key(&last), closing.key[0]);
}

/* Keys that do not follow on need two of three signs to make a run: "=", a range, and a third. */
static bool opens_stray_run(const Keys *keys, char mark)
{
	Cut second = find_stray(span_head(keys->text, LOOK_AHEAD), mark, NULL);
	if (!second.set_off || (mark != '=' && !is_capital(keys->text.at[0])))
		return false;
	bool has_third = find_stray(second.keys.text, mark, second.keys.key).set_off != SET_OFF_NOT;
	return (mark == '=') + (is_range(keys) || is_range(&second.keys)) + has_third > 1;
}

const char *run_find(Span text)
{
	Cut cut;
	for (size_t i = 0; i < text.length; i++) {
		if (!opens_word(text, i))
			continue;
		char before = last_of(span_trim(span_head(text, i)));
		bool leads = !before || before == ':', is_first = opens_first_key(text, i);
		if (!(leads || is_first) || !cut_at(text, i, &cut))
			continue;
		if (is_first && (leads || cut.set_off) &&
		    opens_run(span_head(cut.keys.text, LOOK_AHEAD), last_key(&cut.keys),
		              leads ? SET_OFF_BY_CAPITAL : SET_OFF_SURELY))
			return cut.before.length && closes_with_key(&cut.keys) ? NULL : text.at + i;
		if (leads && opens_stray_run(&cut.keys, cut.mark))
			return text.at + i;
	}
	return NULL;
}

/* A title such as "Table 1: Weather" must not be taken for a row that wraps. */
static bool surely_opens_run(Span text, size_t at)
{
	Cut cut;
	return opens_first_key(text, at) && cut_at(text, at, &cut) &&
	       (last_key(&cut.keys).high > cut.keys.key[0].low || cut.mark == '=');
}

Run run_on_next_line(Lines lines)
{
	char joined[4 * LOOK_AHEAD];
	Span line = lines_next(&lines) ? lines.line.text : (Span){0}, more;
	const char *start = run_find(line);
	Run run = {start != NULL, start ? (size_t)(start - line.at) : 0, false, false};
	while (!run.found && run.offset < line.length && !surely_opens_run(line, run.offset))
		run.offset++;
	size_t length = line.length - run.offset;
	if (!length || length >= sizeof joined)
		return run;
	memcpy(joined, line.at + run.offset, length);
	int64_t opening_key = OPEN_ABOVE;
	Keys keys;
	while (next_line(&lines, &more) && more.length && length + more.length < sizeof joined) {
		if (opening_key == OPEN_ABOVE && keys_read(more, &keys))
			opening_key = keys.key[0].low;
		joined[length++] = ' ';
		memcpy(joined + length, more.at, more.length);
		length += more.length;
	}
	if (!keys_read((Span){joined, length}, &keys))
		return run;
	run.is_wrapped = !run.found && keys.key[0].low <= USUAL_FIRST_KEY &&
	                 !(run.offset && closes_with_key(&keys)) &&
	                 opens_run(keys.text, last_key(&keys), SET_OFF_SURELY);
	run.found |= run.is_wrapped;
	if (run.found && opening_key > last_key(&keys).high) {
		keys = last_row_of_run(keys);
		run.opens_a_line = opening_key <= last_key(&keys).high;
	}
	return run;
}

/*
 * A gap in the keys, or a die that they fall short of, is evidence that rows have run together. A
 * table that is whole with one key a line keeps its rows, unless there is much against it.
 */

#define NAME_THE_DIE "name the die just above the rows"

/* The rows as they were read, while the builder is given them afresh. */
typedef struct {
	Importer *importer;
	Standing standing;
	Table old;
	const Row *row; /* the one that is being split */
	Keys keys;      /* and what is left of it */
	size_t next_key;
} Splitter;

static Splitter splitter_of(Importer *importer)
{
	Standing standing = standing_of_keys(importer);
	return (Splitter){importer, standing, .old = builder_take_back(&importer->builder)};
}

static bool is_at_last_row(const Splitter *splitter)
{
	return splitter->next_key == splitter->old.key_count;
}

static void add_row(Splitter *splitter, Span text)
{
	builder_add_row(&splitter->importer->builder, splitter->row->origin, &splitter->keys, text);
}

/* Adds what is left of the row, and moves to the next. */
static bool next_row(Splitter *splitter)
{
	const Table *old = &splitter->old;
	Keys *keys = &splitter->keys;
	if (splitter->row)
		add_row(splitter, keys->text);
	if (is_at_last_row(splitter))
		return false;
	size_t row = old->keys[splitter->next_key].row;
	for (keys->count = 0; !is_at_last_row(splitter) && old->keys[splitter->next_key].row == row;)
		keys->key[keys->count++] = old->keys[splitter->next_key++];
	splitter->row = &old->rows[row];
	keys->text = splitter->row->text;
	return true;
}

/* The mark after the keys that open a row's line. */
static char mark_of_row(const Row *row)
{
	Keys keys;
	Span line = span_trim(row->origin.text);
	return (char)(keys_read(line, &keys) && keys.text.length ? mark_of(line.at, &keys) : ' ');
}

/* No gap speaks for a cut in the last row of an ordinary table, so it needs the most. */
static bool splits_last_row(const Splitter *splitter, const Cut *cut)
{
	const Table *old = &splitter->old;
	bool has_colon = span_has(cut->before, ':');
	if (cut->set_off != SET_OFF_SURELY || cut->mark != mark_of_row(splitter->row))
		return false;
	if (splitter->standing == SHORT_OF_NAMED_DIE || (cut->mark == '=' && !has_colon))
		return true;
	/* The number may be a quantity, or a key of the row's own further roll. */
	if (splitter->standing == FILLS_NAMED_DIE || leads_into_number(cut->before) || has_colon ||
	    has_dice(cut->before))
		return false;
	if (splitter->standing == TELLS_ODD_DIE &&
	    (table_has_ranges(old) || old->key_count > old->row_count ||
	     next_cut(&cut->keys).set_off == SET_OFF_SURELY))
		return true;
	importer_warn(splitter->importer, splitter->row->origin,
	              "this line is read as one row; if it holds more, " NAME_THE_DIE);
	return false;
}

/* Whether rows begin to run together at this one. An only row needs least to show it. */
static bool begins_run(const Splitter *splitter)
{
	if (!opens_run(splitter->keys.text, last_key(&splitter->keys), SET_OFF_BY_CAPITAL))
		return false;
	Cut cut = next_cut(&splitter->keys);
	if (!is_at_last_row(splitter))
		return cut.set_off != SET_OFF_BY_STOP;
	return splitter->old.row_count == 1 || splits_last_row(splitter, &cut);
}

static void split_in_order(Splitter *splitter)
{
	Keys *keys = &splitter->keys;
	for (bool in_run = false; next_row(splitter);) {
		int64_t limit =
			is_at_last_row(splitter) ? OPEN_ABOVE : splitter->old.keys[splitter->next_key].low;
		in_run = in_run || (limit - 1 > last_key(keys).high && begins_run(splitter));
		if (!in_run)
			continue;
		for (Cut cut; (cut = next_cut(keys)).set_off && cut.keys.key[0].low < limit;) {
			/* In a table of one line, a full stop parts the rows as a comma does. */
			Span text = without_stop(cut.before);
			text.length -= splitter->old.row_count == 1 ? ends_any(text, ".") : 0;
			add_row(splitter, text);
			*keys = cut.keys;
		}
		keys->text = without_stop(keys->text);
	}
}

/*
 * A table in two columns may have lost the gap between them: "1 Ash 4 Dell", "2 Beck 5 Elm". Then
 * the keys go on from the last row into the first, and so down all but perhaps the last.
 */
static bool is_folded(const Splitter *splitter)
{
	const Table *table = &splitter->old;
	Key last = table->keys[table->key_count - 1];
	Span left = {0}, right = {0};
	size_t row = 0, left_repeats = 0, right_repeats = 0, quantities = 0;
	for (Cut cut; row < table->row_count && (cut = find_cut(table->rows[row].text, last)).set_off &&
	              is_capital(cut.keys.text.at[0]);
	     row++) {
		left_repeats += span_equal(left, cut.before);
		right_repeats += span_equal(right, cut.keys.text);
		quantities += leads_into_number(cut.before) || last_of(cut.before) == ',';
		left = cut.before;
		right = cut.keys.text;
		last = last_key(&cut.keys);
	}
	if (row < 2 || row + 1 < table->row_count || splitter->standing == FILLS_NAMED_DIE)
		return false;
	if (splitter->standing == SHORT_OF_NAMED_DIE)
		return true;
	/* The same words about each number, as in "No. 5 Company", show that it is part of the text. */
	size_t repeats = left_repeats > right_repeats ? left_repeats : right_repeats;
	bool folds = 2 * repeats + 1 < row && 2 * quantities < row;
	bool is_sure = !folds && left_repeats + right_repeats + 2 == 2 * row;
	if (!is_sure)
		importer_warn(splitter->importer, table->rows->origin,
		              "each line is read as %s; to settle that, " NAME_THE_DIE,
		              folds ? "two columns, not one row" : "one row, not two columns");
	return folds;
}

static void unfold(Splitter *splitter)
{
	for (Key last = splitter->old.keys[splitter->old.key_count - 1]; next_row(splitter);) {
		Cut cut = find_cut(splitter->keys.text, last);
		if (!cut.set_off)
			continue;
		add_row(splitter, cut.before);
		splitter->keys = cut.keys;
		last = last_key(&cut.keys);
	}
}

/* Whether keys out of their turn open a row, and are not text or some other table's. */
static bool is_misplaced_row(const Splitter *splitter, const Cut *stray)
{
	if (splitter->standing >= TELLS_COMMON_DIE)
		return stray->mark == '=' && stray->keys.key[0].low > USUAL_FIRST_KEY;
	return stray->mark == '=' || stray->mark == ':' || is_range(&stray->keys);
}

/* Keys in any order are split off, so that a gap or an overlap among them is found. */
static void split_strays(Splitter *splitter)
{
	Keys *keys = &splitter->keys;
	for (char mark = mark_of_row(splitter->old.rows); next_row(splitter);) {
		Cut cut = find_stray(keys->text, mark, NULL);
		bool splits = cut.set_off && is_misplaced_row(splitter, &cut);
		if (!splits && (cut.set_off || (is_at_last_row(splitter) && run_find(keys->text))))
			importer_warn(splitter->importer, splitter->row->origin,
			              "a row here seems to hold other rows, or another table; begin each on a "
			              "line of its own");
		for (; splits && cut.set_off; cut = find_stray(keys->text, mark, keys->key)) {
			add_row(splitter, without_stop(cut.before));
			*keys = cut.keys;
		}
	}
}

static bool keys_rise(const Table *table)
{
	for (size_t i = 1; i < table->key_count; i++)
		if (table->keys[i].low <= table->keys[i - 1].high)
			return false;
	return table->key_count > 0;
}

void runs_split(Importer *importer)
{
	const Table *table = &importer->builder.table;
	size_t lines = table->row_count;
	if (builder_close_row(&importer->builder) && keys_rise(table)) {
		Splitter splitter = splitter_of(importer);
		(is_folded(&splitter) ? unfold : split_in_order)(&splitter);
	}
	if (!table->fault && table->key_count && (lines == 1 || table->row_count > lines)) {
		Splitter splitter = splitter_of(importer);
		split_strays(&splitter);
	}
}
