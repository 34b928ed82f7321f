/* The scenarios that are compiled in, and the titles and colours of any. */
#include "data/builtin.h"
#include "scenario/scenario.h"

static const char FOLDER[] = "scenarios/", DEFAULTS[] = "scenario.txt";

/* The defaults are a whole scenario themselves, which needs nothing laid over them. */
static bool holds_defaults(const BuiltinFile *file)
{
	return strcmp(file->name, DEFAULTS) == 0;
}

static BuiltinScenario describe(const BuiltinFile *file)
{
	Span text = {file->text, file->length}, name = span_from(span_of(file->name), strlen(FOLDER));
	/* A file's name begins with its place in the list. */
	span_take_until(&name, '-');
	BuiltinScenario scenario = {.source = {file->name, text}};
	scenario.own_rules = holds_defaults(file) ? (Span){0} : text;
	scenario.name = holds_defaults(file) ? span_of("crossing") : span_take_until(&name, '.');
	scenario.summary = span_trim(span_from(span_take_until(&text, '\n'), 1));
	return scenario;
}

bool builtin_scenario(int index, BuiltinScenario *scenario)
{
	int count = 0;
	for (const BuiltinFile *file = builtin_files; file->name; file++) {
		if (index ? span_starts(span_of(file->name), FOLDER) && ++count == index
		          : holds_defaults(file)) {
			*scenario = describe(file);
			return true;
		}
	}
	return false;
}

bool builtin_scenario_named(Span name, BuiltinScenario *scenario, Error *error)
{
	Nearest nearest = {.slip = name};
	for (int i = 0; builtin_scenario(i, scenario); i++) {
		if (span_equal(scenario->name, name))
			return true;
		nearest_offer(&nearest, scenario->name);
	}
	error_set(error, BAD_USAGE, "there is no scenario '%.*s'", SPAN_ARG(span_head(name, 60)));
	if (!nearest_suggest(&nearest, error))
		for (int i = 0; builtin_scenario(i, scenario); i++)
			error_append(error, "%s%.*s",
			             i ? ", " : "; one of your own is a rules file, and ours are: ",
			             SPAN_ARG(scenario->name));
	return false;
}

bool is_builtin_text(Span text)
{
	BuiltinScenario defaults;
	return builtin_scenario(0, &defaults) &&
	       (uintptr_t)text.at - (uintptr_t)defaults.source.text.at < defaults.source.text.length;
}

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
