/* A book owns its rows, keys and dice, and finds a table or setting by the hash of its name. */
#include <stdio.h>

#include "table/internal.h"

enum { USUAL_SETTINGS = 128 };

typedef struct KeptDice {
	struct KeptDice *older;
	Dice *dice;
} KeptDice;

typedef struct TableName {
	struct TableName *next;
	Span text;
	NameKind kind;
	size_t table; /* its index */
} TableName;

/* It ignores the bit in which capitals differ. */
static uint8_t hash_of(Span name)
{
	unsigned hash = 0;
	for (size_t i = 0; i < name.length; i++)
		hash = hash * 31 + ((unsigned char)name.at[i] | ('a' - 'A'));
	return (uint8_t)hash;
}

Table *book_find(const Book *book, Span text, NameKind kind)
{
	for (const TableName *name = book->first_name[hash_of(text)]; name; name = name->next)
		if (name->kind == kind && span_equal(name->text, text))
			return &book->tables[name->table];
	return NULL;
}

static void add_name(Book *book, Span text, NameKind kind, const Table *table)
{
	TableName **first = &book->first_name[hash_of(text)];
	TableName name = {*first, text, kind, (size_t)(table - book->tables)};
	*first = arena_copy(&book->arena, &name, sizeof name);
}

const Table *book_own_table(const Book *book, Span name)
{
	return book_find(book, name, OWN_NAME);
}

const Setting *book_setting(const Book *book, Span name)
{
	uint8_t hash = hash_of(name);
	for (size_t link = book->first_setting[hash]; link; link = book->settings[link - 1].next)
		if (span_equal(book->settings[link - 1].name, name))
			return &book->settings[link - 1];
	return NULL;
}

bool book_put_table(Book *book, Table table, Span alias, Error *error)
{
	bool adds_alias = alias.length && !span_equal(alias, table.name);
	Table *place = book_find(book, table.name, OWN_NAME);
	table.has_alias = adds_alias || (place && place->has_alias);
	table.serial = book->serials++;
	if (!place) {
		if (book->table_count == MAX_TABLES)
			return fail_at(error, table.origin, NULL, "over the limit of %d tables; split the file",
			               MAX_TABLES);
		book->tables =
			array_grow(book->tables, book->table_count, &book->table_capacity, sizeof table);
		place = &book->tables[book->table_count++];
		add_name(book, table.name, OWN_NAME, place);
	}
	*place = table;
	if (adds_alias)
		add_name(book, alias, ALIAS, place);
	return true;
}

bool book_put_setting(Book *book, Setting setting, const Setting *old, Error *error)
{
	if (old) {
		setting.next = old->next;
		book->settings[old - book->settings] = setting;
		return true;
	}
	if (book->setting_count == MAX_SETTINGS)
		return fail_at(error, setting.origin, NULL, "over the limit of %d settings; remove some",
		               MAX_SETTINGS);
	size_t room = book->setting_count < USUAL_SETTINGS ? USUAL_SETTINGS : book->setting_count;
	book->settings = array_grow(book->settings, room, &book->setting_capacity, sizeof setting);
	uint16_t *first = &book->first_setting[hash_of(setting.name)];
	setting.next = *first;
	book->settings[book->setting_count++] = setting;
	*first = (uint16_t)book->setting_count;
	return true;
}

static Dice *keep_dice(Book *book, Dice *dice)
{
	book->dice = arena_copy(&book->arena, &(KeptDice){book->dice, dice}, sizeof(KeptDice));
	return dice;
}

Dice *book_plain_die(Book *book, int64_t sides)
{
	Dice **shared = sides <= MOST_SHARED_SIDES ? &book->plain_dice[sides] : &(Dice *){NULL};
	/* Without the 0, these two would be read as digits. */
	const char *zero = sides == 66 || sides == 666 ? "0" : "";
	if (*shared)
		return *shared;
	Span name = book_printf(book, "d%s%" PRId64, zero, sides);
	return *shared = keep_dice(book, dice_parse(name, (Origin){0}, &(Error){0}));
}

Dice *book_read_dice(const Book *book, Span text, Origin origin, Error *error)
{
	return (book->is_saved ? dice_parse_saved : dice_parse_labelled)(text, origin, error);
}

Dice *book_parse_dice(Book *book, Span text, Origin origin, Error *error)
{
	int sides;
	if (text.length > 1 && text.at[0] == 'd' && is_digit(text.at[1]) &&
	    number_int(span_from(text, 1), 1, MOST_SHARED_SIDES, &sides))
		return book_plain_die(book, sides);
	return keep_dice(book, book_read_dice(book, text, origin, error));
}

Dice *book_dice(Book *book, Span text)
{
	return book_parse_dice(book, text, (Origin){0}, &(Error){0});
}

Span book_take_text(Book *book, Buffer *text)
{
	Span kept = {arena_copy(&book->arena, text->data, text->length), text->length};
	buffer_free(text);
	return kept;
}

Span book_printf(Book *book, const char *format, ...)
{
	Buffer text = {0};
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	return book_take_text(book, &text);
}

const Error *book_keep_error(Book *book, const Error *error)
{
	return arena_copy(&book->arena, error, sizeof *error);
}

bool book_fail(Book *book, const Error **first, Origin origin, const char *at, const char *format,
               ...)
{
	if (*first)
		return false;
	Error *error = arena_take(&book->arena, sizeof *error);
	char message[sizeof error->message];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof message, format, arguments);
	va_end(arguments);
	*first = error;
	return fail_at(error, origin, at, "%s", message);
}

void book_free(Book *book)
{
	for (KeptDice *kept = book->dice; kept; kept = kept->older)
		dice_free(kept->dice);
	arena_free(&book->arena);
	free(book->tables);
	free(book->settings);
	*book = (Book){0};
}

/* The letters of other alphabets count, but not the punctuation that lies among them. */
static bool is_name_character(uint32_t c)
{
	if (c < 0x80)
		return is_letter((char)c) || is_digit((char)c);
	return c >= 0xc0 && c != 0xd7 && (c < 0x2000 || (c >= 0x3040 && c < 0xfe00));
}

bool is_table_name(Span text)
{
	for (Span rest = text; rest.length;) {
		char c = rest.at[0];
		if (is_letter(c) || is_digit(c) || c == '-' || c == '_')
			rest.at++, rest.length--;
		else if (!is_name_character(utf8_take(&rest)))
			return false;
	}
	return text.length > 0;
}

void add_table_name(Buffer *out, Span title)
{
	size_t start = out->length;
	for (bool parted = false; title.length;) {
		uint32_t c = utf8_take(&title);
		if (!is_name_character(c)) {
			parted |= c != '\'' && c != 0x2019;
			continue;
		}
		if (parted && out->length > start)
			buffer_putc(out, '-');
		utf8_add(out, c < 0x80 ? (uint32_t)to_lower((char)c) : c);
		parted = false;
	}
}
