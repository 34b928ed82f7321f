/* The day in figures, and every unit with its losses. */
#include "story/story.h"

#include "story/report_parts.h"
#include "story/roster_row.h"
#include "text/text.h"
#include "world/world.h"

/* Takes the words that name it. */
static void add_figure(Buffer *name, const char *more, int value, Buffer *out)
{
	buffer_puts(name, more);
	name_capitalise(name, 0);
	buffer_puts(out, "<div><dt>");
	markup_take(name, out);
	*name = (Buffer){0};
	buffer_printf(out, "</dt><dd>%d</dd></div>\n", value);
}

/* The classic game's crossing has figures of its own. */
static void add_tally(const Position *position, const Titles *titles, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	EndRecord tally = position_tally(position);
	int over = tally.formed + tally.across;
	Buffer name = {0};
	buffer_puts(out, "<dl>\n");
	name_noun(scenario, NOUN_COMPANY, 2, &name);
	add_figure(&name, "", tally.mustered, out);
	if (scenario->board.has_river && scenario->objective_is_implied) {
		wording_add(scenario, &name, "Over the {river}");
		add_figure(&name, "", over, out);
		buffer_puts(&name, "Of those, ");
		name_noun(scenario, NOUN_FORMED, 1, &name);
		add_figure(&name, "", tally.formed, out);
		add_figure(&name, "Not over", tally.mustered - over - tally.lost, out);
	}
	add_figure(&name, "Lost", tally.lost, out);
	buffer_add(&name, titles->enemy_side);
	add_figure(&name, " losses", position->enemy_lost, out);
	buffer_puts(out, "</dl>\n");
}

static void add_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	RosterRow row = roster_row(scenario, unit);
	buffer_printf(out, "<tr><td>%s</td><th scope='row'>", unit_label(unit->id).text);
	markup_take(&row.name, out);
	buffer_printf(out, " <small>%s</small></th><td>", morale_words.word[unit->morale]);
	markup_take(&row.mustered, out);
	buffer_puts(out, "</td><td>");
	if (row.lost > 0)
		buffer_printf(out, "<b>%d</b>", row.lost);
	else
		buffer_puts(out, "&ndash;");
	buffer_puts(out, "</td><td>");
	markup_take(&row.whereabouts, out);
	buffer_puts(out, "</td></tr>\n");
}

static void add_brigade(const Position *position, int number, Buffer *out)
{
	Buffer name = {0};
	name_the_brigade(position, number, &name);
	buffer_puts(out, "<table>\n<caption>");
	markup_take(&name, out);
	buffer_puts(out, "</caption>\n<thead><tr><th>No.</th><th>Unit</th><th>Began</th><th>Lost</th>"
	                 "<th>Now</th></tr></thead>\n");
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->id.brigade == number)
			add_unit(&position->scenario, unit, out);
	buffer_puts(out, "</table>\n");
}

void roster_add(const Position *position, const Titles *titles, Buffer *out)
{
	if (!position->unit_count)
		return;
	buffer_puts(out, "<aside id='roster'>\n<h2>Roster and losses</h2>\n");
	add_tally(position, titles, out);
	buffer_puts(out, "<div>\n");
	for (int number = 1; number <= position->brigade_count; number++)
		if (position_brigade(position, number))
			add_brigade(position, number, out);
	buffer_puts(out, "</div>\n</aside>\n");
}
