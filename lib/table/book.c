/* A book owns its rows, keys and dice, and finds a table or setting by the hash of its name. */
#include "table/book.h"

#include <stdlib.h>

#include "text/text.h"

typedef struct KeptDice {
	struct KeptDice *older;
	Dice *dice;
} KeptDice;

typedef struct Alias {
	struct Alias *next;
	Span name;
	size_t table; /* its index */
} Alias;

/* It ignores the bit in which capitals differ. */
static uint8_t hash_of(Span name)
{
	unsigned hash = 0;
	for (size_t i = 0; i < name.length; i++)
		hash = hash * 31 + ((unsigned char)name.at[i] | ('a' - 'A'));
	return (uint8_t)hash;
}

const Table *book_table(const Book *book, Span name)
{
	for (size_t link = book->first_table[hash_of(name)]; link; link = book->tables[link - 1].next)
		if (span_equal(book->tables[link - 1].name, name))
			return &book->tables[link - 1];
	return NULL;
}

const Setting *book_setting(const Book *book, Span name)
{
	uint8_t hash = hash_of(name);
	for (size_t link = book->first_setting[hash]; link; link = book->settings[link - 1].next)
		if (span_equal(book->settings[link - 1].name, name))
			return &book->settings[link - 1];
	return NULL;
}

static const Table *find_alias(const Book *book, Span name)
{
	const Alias *alias = book->aliases ? book->aliases[hash_of(name)] : NULL;
	while (alias && !span_equal(alias->name, name))
		alias = alias->next;
	return alias ? &book->tables[alias->table] : NULL;
}

const Table *book_find_title(const Book *book, Span title)
{
	enum { LONGEST_TITLE = 200 };
	const Table *table = book_table(book, title);
	if (table || title.length > LONGEST_TITLE)
		return table;
	Buffer name = {0};
	add_table_name(&name, title);
	table = book_table(book, buffer_span(&name));
	if (!table && name.length)
		table = find_alias(book, buffer_span(&name));
	buffer_free(&name);
	return table;
}

/* A place at the end of the book for a table of a new name, or NULL. */
static Table *append_table(Book *book, const Table *table, Error *error)
{
	if (book->table_count == MAX_TABLES) {
		error_set(error, BAD_INPUT, "over the limit of %d tables; split the file", MAX_TABLES);
		error_locate(error, table->origin, NULL);
		return NULL;
	}
	Table *tables =
		array_grow(book->tables, book->table_count, &book->table_capacity, sizeof *tables);
	uint16_t *first = &book->first_table[hash_of(table->name)];
	Table *place = &tables[book->table_count++];
	*place = (Table){.next = *first};
	*first = (uint16_t)book->table_count;
	book->tables = tables;
	return place;
}

bool book_put_table(Book *book, const Table *table, Error *error)
{
	const Table *old = book_table(book, table->name);
	Table *place = old ? &book->tables[old - book->tables] : append_table(book, table, error);
	if (!place)
		return false;
	Table before = *place;
	*place = *table;
	place->next = before.next;
	place->serial = book->serials++;
	place->has_alias = before.has_alias;
	return true;
}

void book_put_alias(Book *book, Span name, Span alias)
{
	static Alias *const none[UINT8_MAX + 1];
	if (!alias.length || span_equal(alias, name))
		return;
	if (!book->aliases)
		book->aliases = arena_copy(&book->arena, none, sizeof none);
	Alias **first = &book->aliases[hash_of(alias)];
	Alias link = {*first, alias, (size_t)(book_table(book, name) - book->tables)};
	*first = arena_copy(&book->arena, &link, sizeof link);
	book->tables[link.table].has_alias = true;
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
	Setting *settings =
		array_grow(book->settings, book->setting_count, &book->setting_capacity, sizeof *settings);
	uint16_t *first = &book->first_setting[hash_of(setting.name)];
	setting.next = *first;
	book->settings = settings;
	settings[book->setting_count++] = setting;
	*first = (uint16_t)book->setting_count;
	return true;
}

static Dice *parse_and_keep(Book *book, Span text, Origin origin, Error *error)
{
	KeptDice link = {book->dice, dice_parse_labelled(text, origin, error)};
	if (!link.dice)
		return NULL;
	KeptDice *kept = arena_copy(&book->arena, &link, sizeof link);
	book->dice = kept;
	return link.dice;
}

Dice *book_plain_die(Book *book, int64_t sides, Error *error)
{
	bool shared = sides <= MOST_SHARED_SIDES;
	if (shared && book->plain_dice[sides])
		return book->plain_dice[sides];
	Buffer text = {0};
	/* Without the 0, these two would be read as digits. */
	buffer_puts(&text, sides == 66 || sides == 666 ? "d0" : "d");
	number_add(&text, sides);
	Dice *die = parse_and_keep(book, buffer_span(&text), (Origin){0}, error);
	buffer_free(&text);
	if (shared)
		book->plain_dice[sides] = die;
	return die;
}

Dice *book_parse_dice(Book *book, Span text, Origin origin, Error *error)
{
	int sides;
	if (text.length > 1 && text.at[0] == 'd' && is_digit(text.at[1]) &&
	    number_int(span_from(text, 1), 1, MOST_SHARED_SIDES, &sides))
		return book_plain_die(book, sides, error);
	return parse_and_keep(book, text, origin, error);
}

Span book_take_text(Book *book, Buffer *text)
{
	Span kept = {arena_copy(&book->arena, text->data, text->length), text->length};
	buffer_free(text);
	return kept;
}

const Error *book_keep_error(Book *book, const Error *error)
{
	return arena_copy(&book->arena, error, sizeof *error);
}

Table book_make_broken(Book *book, Origin origin, Span name, const Error *error)
{
	return (Table){.origin = origin, .name = name, .fault = book_keep_error(book, error)};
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
