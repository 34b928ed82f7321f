/* Reading the tables that are compiled in. Most of them are phrases, of which a turn says few. */
#include "data/builtin.h"

#include <stdio.h>
#include <string.h>

#include "table/tables.h"

static bool holds_phrases(const BuiltinFile *file)
{
	return strcmp(file->name, "prose.txt") == 0;
}

static bool is_scenario(const BuiltinFile *file)
{
	return span_starts(span_of(file->name), "scenarios/");
}

bool book_read_builtin(Book *book, Builtins which, Error *error)
{
	for (const BuiltinFile *file = builtin_files; file->name; file++) {
		Source source = {file->name, {file->text, file->length}};
		if (!is_scenario(file) && (which == WITH_PHRASES || !holds_phrases(file)) &&
		    !book_read(book, source, REPEATS_REFUSED, error))
			return false;
	}
	return true;
}

bool book_read_phrase(Book *book, const char *name, Error *error)
{
	char heading[sizeof "\ntable \n" + MAX_PHRASE_NAME];
	snprintf(heading, sizeof heading, "\ntable %s\n", name);
	for (const BuiltinFile *file = builtin_files; file->name; file++) {
		const char *start = holds_phrases(file) ? strstr(file->text, heading) : NULL;
		if (!start)
			continue;
		const char *next = strstr(start + 1, "\ntable ");
		Span text = next ? (Span){start, (size_t)(next - start)} : span_of(start);
		return book_read(book, (Source){file->name, text}, REPEATS_REFUSED, error);
	}
	return fail(error, "the phrase %s is missing from this build", name);
}
