#include "scenario/scenario.h"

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

static bool is_left_alone(const Book *book, const char *name)
{
	return is_builtin_text(value_of(book, name));
}

Titles titles_of(const Book *book)
{
	Titles titles = {value_of(book, "title"), value_of(book, "our-side"),
	                 value_of(book, "enemy-side"), colour_of(book, "our-colour", BLUE),
	                 colour_of(book, "enemy-colour", RED)};
	bool has_changed_sides =
		span_is(titles.our_side, "Confederate") || span_is(titles.enemy_side, "Union");
	if (has_changed_sides && is_left_alone(book, "our-colour") &&
	    is_left_alone(book, "enemy-colour")) {
		titles.our_colour = GREY;
		titles.enemy_colour = BLUE;
	}
	return titles;
}
