/* Finding a table in a book, or else among those compiled in, which are read only when wanted. */
#include "data/builtin.h"
#include "table/internal.h"

static Span name_of(const BuiltinTable *entry)
{
	const char *name = builtin_files[entry->file].text + entry->offset + strlen("table ");
	return (Span){name, strcspn(name, " \n")};
}

static int compare_names(const void *key, const void *entry)
{
	Span a = *(const Span *)key, b = name_of(entry);
	for (size_t i = 0; i < a.length && i < b.length; i++)
		if (to_lower(a.at[i]) != b.at[i])
			return (unsigned char)to_lower(a.at[i]) - b.at[i];
	return (a.length > b.length) - (a.length < b.length);
}

/* Every book shares them, and they never move. */
const Table *builtin_table(Span name)
{
	static Book shared;
	const BuiltinTable *entry =
		bsearch(&name, builtin_tables, builtin_table_count, sizeof *entry, compare_names);
	if (!entry || book_own_table(&shared, name))
		return entry ? book_own_table(&shared, name) : NULL;
	if (!shared.tables) {
		shared.tables =
			reallocate(NULL, shared.table_capacity = builtin_table_count, sizeof(Table));
		shared.serials = -(int)builtin_table_count;
	}
	const BuiltinFile *file = &builtin_files[entry->file];
	Lines lines = {
		{file->text + entry->offset, entry->length}, {file->name, entry->line - 1, {0}}, true};
	book_read_lines(&shared, lines, REPEATS_REFUSED, false, &(Error){0});
	return book_own_table(&shared, name);
}

const Table *book_table(const Book *book, Span name)
{
	const Table *own = book_own_table(book, name);
	return own ? own : builtin_table(name);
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
		table = book_find(book, buffer_span(&name), ALIAS);
	buffer_free(&name);
	return table;
}

void book_offer_names(const Book *book, Nearest *nearest)
{
	for (size_t i = 0; i < book->table_count; i++)
		nearest_offer(nearest, book->tables[i].name);
	for (size_t i = 0; i < builtin_table_count; i++)
		nearest_offer(nearest, name_of(&builtin_tables[i]));
}

void book_read_builtin_settings(Book *book)
{
	for (const BuiltinSetting *entry = builtin_settings; entry->length; entry++) {
		const BuiltinFile *file = &builtin_files[entry->file];
		Span line = {file->text + entry->offset, entry->length},
			 rest = span_from(line, strlen("set "));
		Setting setting = {{file->name, 0, line},
		                   span_head(rest, entry->name_length),
		                   span_trim(span_from(rest, entry->name_length)),
		                   0};
		book_put_setting(book, setting, NULL, NULL);
	}
}

void book_read_builtin(Book *book)
{
	for (const BuiltinFile *file = builtin_files; file->name; file++)
		if (!strchr(file->name, '/'))
			book_read(book, (Source){file->name, {file->text, file->length}}, REPEATS_REFUSED,
			          &(Error){0});
}
