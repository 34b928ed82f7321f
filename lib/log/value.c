/* The types of value that a field can hold: a lax reader and an exact writer for each. */
#include "log/log.h"

/* Enums are copied as ints. */
_Static_assert(sizeof(Compass) == sizeof(int), "enums must be the size of int");

static bool read_int(const Field *field, Span text, void *member)
{
	return number_int(text, field->least, field->most, member);
}

static void write_int(const Field *field, const void *member, Buffer *out)
{
	int value = *(const int *)member;
	if (value || field->type == &int_type)
		number_add(out, value);
}

const ValueType int_type = {read_int, write_int, NULL};
const ValueType count_type = {read_int, write_int, NULL};
const ValueType brigade_type = {read_int, write_int, NULL};

static bool read_maybe(const Field *field, Span text, void *member)
{
	Maybe *maybe = member;
	maybe->given = true;
	return number_int(text, field->least, field->most, &maybe->value);
}

static void write_maybe(const Field *field, const void *member, Buffer *out)
{
	const Maybe *maybe = member;
	if (maybe->given && maybe->value > 0 && field->type == &signed_type)
		buffer_putc(out, '+');
	if (maybe->given)
		number_add(out, maybe->value);
}

const ValueType maybe_type = {read_maybe, write_maybe, NULL};
const ValueType signed_type = {read_maybe, write_maybe, NULL};

static bool read_word(const Field *field, Span text, void *member)
{
	int index = words_find(field->words, text);
	memcpy(member, &index, sizeof index);
	return index >= 0;
}

static void write_word(const Field *field, const void *member, Buffer *out)
{
	int index;
	memcpy(&index, member, sizeof index);
	if (index < field->words->count && field->words->word[index] &&
	    (index || field->type == &word_type))
		buffer_puts(out, field->words->word[index]);
}

const ValueType word_type = {read_word, write_word, NULL};
const ValueType unusual_word_type = {read_word, write_word, NULL};

static bool read_flag(const Field *field, Span text, void *member)
{
	bool *flag = member;
	*flag = span_is(text, field->flag);
	return *flag || (span_is(text, "no") && strcmp(field->flag, "yes") == 0);
}

static void write_flag(const Field *field, const void *member, Buffer *out)
{
	if (*(const bool *)member)
		buffer_puts(out, field->flag);
}

const ValueType flag_type = {read_flag, write_flag, NULL};

static bool read_total(const Field *field, Span text, void *member)
{
	(void)field;
	return number_signed(text, -INT64_MAX, INT64_MAX, member);
}

static void write_total(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	number_add(out, *(const int64_t *)member);
}

const ValueType total_type = {read_total, write_total, "a whole number"};

static bool read_seed(const Field *field, Span text, void *member)
{
	(void)field;
	Seed *seed = member;
	seed->given = true;
	return number_unsigned(text, &seed->value);
}

static void write_seed(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Seed *seed = member;
	if (seed->given)
		buffer_printf(out, "%" PRIu64, seed->value);
}

const ValueType seed_type = {read_seed, write_seed,
                             "a whole number from 0 to 18446744073709551615"};

static bool read_text(const Field *field, Span text, void *member)
{
	(void)field;
	*(Span *)member = text;
	return text.length > 0;
}

static void write_text(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Span *text = member;
	for (size_t i = 0; i < text->length; i++)
		buffer_putc(out, (char)(is_blank(text->at[i]) ? '_' : text->at[i]));
}

const ValueType text_type = {read_text, write_text, "some text"};

static bool read_clock(const Field *field, Span text, void *member)
{
	(void)field;
	int hour, minute;
	if (!number_int(span_take_until(&text, ':'), 0, 23, &hour) || text.length != 2 ||
	    !number_int(text, 0, 59, &minute))
		return false;
	*(int *)member = hour * 60 + minute;
	return true;
}

static void write_clock(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	buffer_puts(out, clock_label(*(const int *)member).text);
}

const ValueType clock_type = {read_clock, write_clock, "a time such as 06:20"};

static bool read_square(const Field *field, Span text, void *member)
{
	(void)field;
	return square_parse(text, member);
}

static void write_square(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	buffer_puts(out, square_label(*(const Square *)member).text);
}

const ValueType square_type = {read_square, write_square, "a square such as C2"};

static bool read_place(const Field *field, Span text, void *member)
{
	(void)field;
	return location_parse(text, member);
}

static void write_place(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	buffer_puts(out, location_label(*(const Location *)member).text);
}

const ValueType location_type = {read_place, write_place,
                                 "a square such as C2, a far bank such as H2e, off or formed"};

static bool read_unit(const Field *field, Span text, void *member)
{
	(void)field;
	return unit_parse(text, member);
}

static void write_unit(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const UnitId *unit = member;
	if (unit->brigade)
		buffer_puts(out, unit_label(*unit).text);
}

const ValueType unit_type = {read_unit, write_unit, "a unit such as 1/2 or 1/bty"};

static bool read_exits(const Field *field, Span text, void *member)
{
	(void)field;
	Span first, second;
	bool forks = span_split(text, ',', &first, &second);
	int own = span_is(text, "none") ? NO_COMPASS : words_find(&compass_words, first);
	int branch = forks ? words_find(&exit_words, second) : NO_COMPASS;
	if (own < 0 || branch < 0 || (forks && own == branch))
		return false;
	*(Exits *)member = (Exits){(Compass)own, (Compass)branch};
	return true;
}

static void write_exits(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Exits *exits = member;
	buffer_puts(out, exits->own ? exit_words.word[exits->own] : "none");
	if (exits->branch)
		buffer_printf(out, ",%s", exit_words.word[exits->branch]);
}

const ValueType exits_type = {read_exits, write_exits,
                              "a point of the compass; two of them, as east,south; or none"};

static bool read_board(const Field *field, Span text, void *member)
{
	(void)field;
	BoardSize *size = member;
	Span columns = take_digits(&text);
	text = span_trim(text);
	size_t times = span_starts(text, "×") ? strlen("×") : span_starts(text, "x");
	return times && number_int(columns, MIN_COLUMNS, MAX_COLUMNS, &size->columns) &&
	       number_int(span_trim(span_from(text, times)), MIN_ROWS, MAX_ROWS, &size->rows);
}

static void write_board(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const BoardSize *size = member;
	buffer_printf(out, "%dx%d", size->columns, size->rows);
}

const ValueType board_type = {read_board, write_board,
                              "a size such as 8x4, of 3 to 24 columns and 4 to 9 rows"};

static bool read_entries(const Field *field, Span text, void *member)
{
	(void)field;
	Entries *entries = member;
	entries->count = 0;
	do {
		Span item = span_trim(span_take_until(&text, ','));
		Square square;
		int row;
		if (number_int(item, 1, MAX_ROWS, &row))
			square = square_at(1, row);
		else if (!square_parse(item, &square))
			return false;
		for (int i = 0; i < entries->count; i++)
			if (entries->square[i] == square)
				return false;
		if (entries->count == MAX_ENTRIES)
			return false;
		entries->square[entries->count++] = square;
	} while (text.length);
	return true;
}

static void write_entries(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Entries *entries = member;
	for (int i = 0; i < entries->count; i++)
		buffer_printf(out, "%s%s", i ? "," : "", square_label(entries->square[i]).text);
}

const ValueType entries_type = {
	read_entries, write_entries,
	"up to 9 different squares on the edge, the road's first, such as A2,A1,A4"};

static bool read_modifiers(const Field *field, Span text, void *member)
{
	(void)field;
	enum { LARGEST = 999 };
	Modifiers *modifiers = member;
	modifiers->given = true;
	if (span_is(text, "none"))
		return true;
	do {
		Span item = span_take_until(&text, ',');
		int which = words_find(&modifier_words, span_take_until(&item, ':'));
		if (which < 0 || !number_int(item, -LARGEST, LARGEST, &modifiers->value[which]))
			return false;
	} while (text.length);
	return true;
}

static void write_modifiers(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Modifiers *modifiers = member;
	const char *separator = "";
	for (int i = 0; i < MODIFIER_COUNT; i++) {
		if (modifiers->value[i]) {
			buffer_printf(out, "%s%s:%+d", separator, modifier_words.word[i], modifiers->value[i]);
			separator = ",";
		}
	}
	if (modifiers->given && !separator[0])
		buffer_puts(out, "none");
}

const ValueType modifiers_type = {read_modifiers, write_modifiers,
                                  "a list such as odds:+1,river:-2, or none"};

/* Only the form is checked: a die, ':' or '=', and the number that it showed. */
static bool read_dice(const Field *field, Span text, void *member)
{
	(void)field;
	(void)member;
	size_t mark = text.length;
	while (mark && text.at[mark - 1] != ':' && text.at[mark - 1] != '=')
		mark--;
	int64_t face;
	return mark > 1 && number_signed(span_from(text, mark), -INT64_MAX, INT64_MAX, &face);
}

static void write_dice(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Throws *dice = *(const Throws *const *)member;
	for (int i = 0; dice && i < dice->count; i++) {
		const struct Throw *throw = &dice->throws[i];
		buffer_puts(out, i ? "," : "");
		if (throw->die)
			buffer_puts(out, throw->die);
		else
			buffer_printf(out, "d%d", throw->sides);
		buffer_putc(out, throw->by_player ? '=' : ':');
		number_add(out, throw->face);
	}
}

const ValueType dice_type = {read_dice, write_dice, "a list such as d6:3,d6=2"};
