#include "view/titles.h"

static Span value_of(const Book *book, const char *name)
{
	const Setting *setting = book_setting(book, span_of(name));
	return setting ? setting->value : span_of("");
}

/* A saved log opens even if its colour is not one of ours. */
static Colour colour_of(const Book *book, const char *name, Colour usual)
{
	int colour = words_find(&colour_words, value_of(book, name));
	return colour > NO_COLOUR ? (Colour)colour : usual;
}

Titles titles_of(const Book *book)
{
	return (Titles){value_of(book, "title"), value_of(book, "our-side"),
	                value_of(book, "enemy-side"), colour_of(book, "our-colour", BLUE),
	                colour_of(book, "enemy-colour", RED)};
}
