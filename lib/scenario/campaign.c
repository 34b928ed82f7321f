/* Where a day's rules come from: the scenarios that are compiled in, and a campaign's sections. */
#include "data/builtin.h"
#include "scenario/scenario.h"

static const char FOLDER[] = "scenarios/";

/* The defaults are a whole scenario themselves. Every muster asks after them, so they are kept. */
static const BuiltinFile *defaults(void)
{
	static const BuiltinFile *found;
	for (const BuiltinFile *file = builtin_files; !found; file++)
		found = strcmp(file->name, "scenario.txt") == 0 ? file : NULL;
	return found;
}

bool builtin_scenario(int index, BuiltinScenario *scenario)
{
	const BuiltinFile *file = index ? builtin_files : defaults();
	for (int left = index; left && file->name; file += left != 0)
		left -= span_starts(span_of(file->name), FOLDER);
	if (!file->name)
		return false;
	Span text = {file->text, file->length}, rest = text, name = span_of(file->name);
	span_take_until(&name, '-'); /* a file's name begins with its place in the list */
	*scenario = (BuiltinScenario){.name = index ? span_take_until(&name, '.') : span_of("crossing"),
	                              .summary = span_trim(span_from(span_take_until(&rest, '\n'), 1)),
	                              .source = {file->name, text},
	                              .own_rules = index ? text : (Span){0}};
	return true;
}

bool builtin_scenario_named(Span name, BuiltinScenario *scenario, Error *error)
{
	Nearest nearest = {.slip = name};
	for (int i = 0; builtin_scenario(i, scenario); i++) {
		if (span_equal(scenario->name, name))
			return true;
		nearest_offer(&nearest, scenario->name);
	}
	error_set(error, BAD_USAGE, "there is no scenario '%.*s'", SLIP_ARG(name));
	if (!nearest_suggest(&nearest, error))
		for (int i = 0; builtin_scenario(i, scenario); i++)
			error_append(error, "%s%.*s",
			             i ? ", " : "; one of your own is a rules file, and ours are: ",
			             SPAN_ARG(scenario->name));
	return false;
}

bool is_builtin_text(Span text)
{
	return (uintptr_t)text.at - (uintptr_t)defaults()->text < defaults()->length;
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

Titles titles_of(const Book *book)
{
	Titles titles = {value_of(book, "title"), value_of(book, "our-side"),
	                 value_of(book, "enemy-side"), colour_of(book, "our-colour", BLUE),
	                 colour_of(book, "enemy-colour", RED)};
	bool has_changed_sides =
		span_is(titles.our_side, "Confederate") || span_is(titles.enemy_side, "Union");
	if (has_changed_sides && is_builtin_text(value_of(book, "our-colour")) &&
	    is_builtin_text(value_of(book, "enemy-colour"))) {
		titles.our_colour = GREY;
		titles.enemy_colour = BLUE;
	}
	return titles;
}

/*
 * A campaign is a rules file in sections. "set day-NAME" begins the lines of one day, and says
 * which day follows each verdict; "set day-all" goes back to lines that hold for every day.
 */

typedef struct CampaignDay Day;

static const char PREFIX[] = "day-", EVERY_DAY[] = "all";

int campaign_day(const Campaign *campaign, Span name)
{
	for (int i = 0; i < campaign->day_count; i++)
		if (span_equal(campaign->days[i].record.name, name))
			return i;
	return -1;
}

static bool read_day(Campaign *campaign, Origin line, Span name, Span rest, Error *error)
{
	static const Field fields[] = {
		FIELD("name", Day, record.name, OPTIONAL, FORM_NAME),
		FIELD("next", Day, record.next[NO_VERDICT], OPTIONAL, FORM_NAME),
		FIELD("victory", Day, record.next[VICTORY], OPTIONAL, FORM_NAME),
		FIELD("draw", Day, record.next[DRAW], OPTIONAL, FORM_NAME),
		FIELD("defeat", Day, record.next[DEFEAT], OPTIONAL, FORM_NAME),
		{0},
	};
	Day day = {.origin = line};
	Span after = rest, first = span_take_word(&after);
	if (campaign->day_count == MAX_DAYS)
		return fail_at(error, line, NULL, "over the limit of %d days; remove one", MAX_DAYS);
	if (campaign_day(campaign, name) >= 0)
		return fail_at(error, line, name.at, "this day has come already; give it another name");
	if (is_declared_name(first)) {
		day.scenario = first;
		rest = after;
	}
	if (day.scenario.length && !builtin_scenario_named(first, &(BuiltinScenario){0}, error)) {
		error->blame = BAD_INPUT;
		return fail_here(error, line, first.at);
	}
	if (!field_read(fields, name, line, &day, error) ||
	    !fields_read(fields + 1, "a day", &rest, line, &day, error))
		return false;
	for (Verdict verdict = VICTORY; verdict < VERDICT_SLOTS; verdict++)
		if (!day.record.next[verdict].length)
			day.record.next[verdict] = day.record.next[NO_VERDICT];
	campaign->days[campaign->day_count++] = day;
	return true;
}

/* Blank lines stand for those above it, so that a message gives the line of the file. */
static bool add_section(Campaign *campaign, Origin above, Span text, int day, Error *error)
{
	if (campaign->section_count == MAX_SECTIONS)
		return fail_at(error, above, NULL, "over the limit of %d sections; join some",
		               MAX_SECTIONS);
	if (above.line) {
		char *padded = arena_take(&campaign->arena, (size_t)above.line + text.length);
		memset(padded, '\n', (size_t)above.line);
		memcpy(padded + above.line, text.at, text.length);
		text = (Span){padded, (size_t)above.line + text.length};
	}
	campaign->sections[campaign->section_count++] = (struct Section){{above.file, text}, day};
	return true;
}

static bool read_file(Campaign *campaign, Source file, Error *error)
{
	Origin above = {.file = file.name};
	const char *start = file.text.at;
	int day = -1;
	for (Lines lines = lines_of(file); lines_next(&lines);) {
		Span rest = lines.line.text, word = span_take_word(&rest);
		Span name = span_is(word, "set") ? span_take_word(&rest) : (Span){0};
		if (!span_starts(name, PREFIX))
			continue;
		name = span_from(name, strlen(PREFIX));
		if (!add_section(campaign, above, span_between(start, lines.line.text.at), day, error) ||
		    (!span_is(name, EVERY_DAY) && !read_day(campaign, lines.line, name, rest, error)))
			return false;
		day = campaign_day(campaign, name);
		above = lines.line;
		start = lines.rest.at;
	}
	return add_section(campaign, above, span_between(start, file.text.at + file.text.length), day,
	                   error);
}

/* A day may lead only to one that stands below it, so every campaign ends. */
static bool check_days_lead_on(const Campaign *campaign, Error *error)
{
	bool is_reached[MAX_DAYS] = {true};
	for (int i = 0; i < campaign->day_count; i++) {
		const Day *day = &campaign->days[i];
		if (!is_reached[i])
			return fail_at(error, day->origin, day->record.name.at,
			               "no day leads to this one; add next=%.*s to one above it",
			               SPAN_ARG(day->record.name));
		for (Verdict verdict = VICTORY; verdict < VERDICT_SLOTS; verdict++) {
			Span name = day->record.next[verdict];
			int next = campaign_day(campaign, name);
			if (name.length && next <= i)
				return fail_at(error, day->origin, name.at,
				               "there is no day '%.*s' below this one; add 'set day-%.*s' there",
				               SPAN_ARG(name), SPAN_ARG(name));
			is_reached[max_int(next, 0)] = true;
		}
	}
	return true;
}

bool campaign_read(Campaign *campaign, const Source *files, int count, Error *error)
{
	*campaign = (Campaign){0};
	for (int i = 0; i < count; i++)
		if (!read_file(campaign, files[i], error))
			return false;
	for (int i = 0; campaign->day_count && i < count; i++) {
		if (i)
			buffer_printf(&campaign->text, "\nset %s%s\n", PREFIX, EVERY_DAY);
		buffer_add(&campaign->text, files[i].text);
	}
	return check_days_lead_on(campaign, error);
}

void campaign_free(Campaign *campaign)
{
	buffer_free(&campaign->text);
	arena_free(&campaign->arena);
}

int campaign_rules(const Campaign *campaign, int day, Source files[MAX_SECTIONS + 1])
{
	BuiltinScenario base;
	Error ignored;
	int count = 0;
	if (builtin_scenario_named(campaign->days[day].scenario, &base, &ignored) &&
	    base.own_rules.length)
		files[count++] = base.source;
	for (int i = 0; i < campaign->section_count; i++)
		if (campaign->sections[i].day < 0 || campaign->sections[i].day == day)
			files[count++] = campaign->sections[i].text;
	return count;
}
