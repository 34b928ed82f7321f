/*
 * A campaign is a rules file in sections. "set day-NAME" begins the lines of one day, and says
 * which day follows each verdict; "set day-all" goes back to lines that hold for every day.
 */
#include "scenario/scenario.h"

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
		FIELD("name", Day, record.name, OPTIONAL, AS(name_type)),
		FIELD("next", Day, record.next[NO_VERDICT], OPTIONAL, AS(name_type)),
		FIELD("victory", Day, record.next[VICTORY], OPTIONAL, AS(name_type)),
		FIELD("draw", Day, record.next[DRAW], OPTIONAL, AS(name_type)),
		FIELD("defeat", Day, record.next[DEFEAT], OPTIONAL, AS(name_type)),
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
		error_locate(error, line, first.at);
		return false;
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
