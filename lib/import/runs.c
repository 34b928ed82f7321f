/*
 * Text has numbers of its own, so a number opens a row only if it is the very key that is wanted
 * next, and is set off in some way.
 */
#include "import/runs.h"

#include "text/text.h"

/* How far to look for a surer key, past one that may be only a number in the text. */
enum { LOOK_AHEAD = 300 };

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

char mark_of(const char *start, const Keys *keys)
{
	char mark = last_of(span_trim((Span){start, (size_t)(keys->text.at - start)}));
	return (char)(is_word_character(mark) || mark == '+' ? ' ' : mark);
}

Span without_stop(Span text)
{
	static const char *const stops[] = {";", ",", "/", "|", "•", "·", "▪", "◆", " -", " –", " —"};
	for (size_t i = 0; i < COUNT_OF(stops); i++) {
		size_t length = strlen(stops[i]);
		if (text.length > length && span_is(span_from(text, text.length - length), stops[i]))
			return span_trim(span_head(text, text.length - length));
	}
	return text;
}

static SetOff set_off_of(Span before, const char *start, const Keys *keys)
{
	char mark = mark_of(start, keys);
	bool capital = is_capital(keys->text.at[0]);
	bool after_stop = last_of(before) == '.' || without_stop(before).length < before.length;
	if (!strchr(" .,;", mark) || ((is_range(keys) || mark == '.') && (capital || after_stop)))
		return SET_OFF_SURELY;
	return after_stop ? SET_OFF_BY_STOP : capital ? SET_OFF_BY_CAPITAL : SET_OFF_NOT;
}

Cut find_cut(Span text, Key last)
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
		bool is_introduced = last_of(before) == ':';
		if (set_off > cut.set_off && !is_introduced && key_follows(last, keys.key[0]))
			cut = (Cut){before, keys, set_off, mark_of(text.at + i, &keys)};
		else if (set_off == SET_OFF_SURELY && keys.key[0].low == 1 && keys.punctuated)
			break;
	}
	return cut;
}

bool leads_into_number(Span text)
{
	static const char *const words[] = {"of", "by", "with", "and", "or",  "for", "from",
	                                    "to", "on", "a",    "at",  "are", "is"};
	size_t start = text.length;
	while (start && is_letter(text.at[start - 1]))
		start--;
	return words_find(&(Words)WORDS(words), span_from(text, start)) >= 0 &&
	       !is_capital(text.at[start]);
}

static bool is_beside(const Key *near, Key key)
{
	return near && (key_follows(*near, key) || key_follows(key, *near));
}

Cut find_stray(Span text, char mark, const Key *near)
{
	Keys keys;
	for (size_t i = 1; i < text.length; i++) {
		if (!opens_word(text, i) || !keys_read(span_from(text, i), &keys) || !keys.text.length)
			continue;
		Span before = span_trim(span_head(text, i));
		if (last_of(before) == ':')
			break;
		SetOff set_off = set_off_of(before, text.at + i, &keys);
		bool is_sure = set_off == SET_OFF_SURELY && (mark == '=' || !leads_into_number(before));
		if (mark_of(text.at + i, &keys) == mark &&
		    (is_sure || (set_off && is_beside(near, keys.key[0]))))
			return (Cut){before, keys, set_off, mark};
	}
	return (Cut){.set_off = SET_OFF_NOT};
}

bool opens_run(Span text, Key key, SetOff least)
{
	Cut cut = find_cut(text, key);
	if (cut.set_off == SET_OFF_BY_CAPITAL && least == SET_OFF_BY_CAPITAL)
		return find_cut(cut.keys.text, last_key(&cut.keys)).set_off != SET_OFF_NOT;
	return cut.set_off >= least;
}

/* The keys and text of the last row of the run that these keys open. */
static Keys last_row_of_run(Keys keys)
{
	for (Cut cut; (cut = find_cut(keys.text, last_key(&keys))).set_off;)
		keys = cut.keys;
	return keys;
}

/* In "Hold 1-3, Fire 4-5, Charge 6", each key comes after its text. */
static bool closes_with_key(const Keys *first)
{
	Keys last = last_row_of_run(*first), closing;
	Span text = last.text;
	text.length -= last_of(text) == '.';
	size_t start = text.length;
	while (start && !is_blank(text.at[start - 1]))
		start--;
	return keys_fill(span_from(text, start), &closing) &&
	       key_follows(last_key(&last), closing.key[0]);
}

/* Keys that do not follow on need two of three signs to make a run: "=", a range, and a third. */
static bool opens_stray_run(const char *start, const Keys *keys)
{
	char mark = mark_of(start, keys);
	Cut second = find_stray(span_head(keys->text, LOOK_AHEAD), mark, NULL);
	if (!second.set_off || (mark != '=' && !is_capital(keys->text.at[0])))
		return false;
	bool has_third = find_stray(second.keys.text, mark, second.keys.key).set_off != SET_OFF_NOT;
	return (mark == '=') + (is_range(keys) || is_range(&second.keys)) + has_third > 1;
}

const char *run_find(Span text)
{
	Keys keys;
	for (size_t i = 0; i < text.length; i++) {
		if (!opens_word(text, i))
			continue;
		Span before = span_trim(span_head(text, i));
		bool leads = !before.length || last_of(before) == ':', is_first = opens_first_key(text, i);
		if (!(leads || is_first) || !keys_read(span_from(text, i), &keys) || !keys.text.length)
			continue;
		if (is_first && (leads || set_off_of(before, text.at + i, &keys)) &&
		    opens_run(span_head(keys.text, LOOK_AHEAD), last_key(&keys),
		              leads ? SET_OFF_BY_CAPITAL : SET_OFF_SURELY))
			return before.length && closes_with_key(&keys) ? NULL : text.at + i;
		if (leads && opens_stray_run(text.at + i, &keys))
			return text.at + i;
	}
	return NULL;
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
	if (!run.found && first.key[0].low <= 2 && !(first_row && closes_with_key(&first)) &&
	    opens_run(first.text, last_key(&first), SET_OFF_SURELY))
		run = (Run){true, first_row, true, false};
	if (run.found && opening_key > last_key(&first).high) {
		Keys last = last_row_of_run(first);
		run.opens_a_line = opening_key <= last_key(&last).high;
	}
	return run;
}
