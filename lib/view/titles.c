#include "view/titles.h"

static Span value_of(const Book *book, const char *name)
{
	const Setting *setting = book_setting(book, span_of(name));
	return setting ? setting->value : span_of("");
}

Titles titles_of(const Book *book)
{
	return (Titles){value_of(book, "title"), value_of(book, "our-side"),
	                value_of(book, "enemy-side")};
}
