/* The day in figures, and every unit with its losses. */
#include "view/markup.h"
#include "view/names.h"
#include "view/report/report_parts.h"

static void add_figure(Span side, const char *name, int value, Buffer *out)
{
	buffer_puts(out, "<div><dt>");
	markup_text(side, out);
	buffer_printf(out, "%s</dt><dd>%d</dd></div>\n", name, value);
}

void roster_add_tally(const Position *position, const Titles *titles, Buffer *out)
{
	if (!is_game(position))
		return;
	EndRecord tally = position_tally(position);
	int over = tally.formed + tally.across;
	Span ours = {0};
	buffer_puts(out, "<dl>\n");
	add_figure(ours, "Companies", tally.mustered, out);
	add_figure(ours, "Over the river", over, out);
	add_figure(ours, "Of those, formed", tally.formed, out);
	add_figure(ours, "Not over", tally.mustered - over - tally.lost, out);
	add_figure(ours, "Lost", tally.lost, out);
	add_figure(titles->enemy_side, " losses", position->enemy_lost, out);
	buffer_puts(out, "</dl>\n");
}

static void add_whereabouts(const Unit *unit, Buffer *out)
{
	static const char *const words[] = {[NO_BANK] = "destroyed",
	                                    [OFF_BOARD] = "waiting",
	                                    [NEAR_BANK] = "at ",
	                                    [FAR_BANK] = "across at ",
	                                    [FORMED] = "formed"};
	buffer_printf(out, "%s%s%s", words[unit->place.bank], square_label(unit->place.square).text,
	              unit->spent && unit->strength ? ", spent" : "");
}

static void add_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	Buffer name = {0};
	name_unit(scenario, unit, &name);
	buffer_printf(out, "<tr><td>%s</td><th scope='row'>", unit_label(unit->id).text);
	markup_take(&name, out);
	buffer_printf(out, " <small>%s</small></th><td>%d%s</td><td>", morale_words.word[unit->morale],
	              unit->mustered,
	              !unit_is_battery(unit) ? ""
	              : unit->mustered > 1   ? " guns"
	                                     : " gun");
	if (unit->strength < unit->mustered)
		buffer_printf(out, "<b>%d</b>", unit->mustered - unit->strength);
	else
		buffer_puts(out, "&ndash;");
	buffer_puts(out, "</td><td>");
	add_whereabouts(unit, out);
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

void roster_add_table(const Position *position, Buffer *out)
{
	if (!position->unit_count)
		return;
	buffer_puts(out, "<aside id='roster'>\n<h2>Roster and losses</h2>\n<div>\n");
	for (int number = 1; number <= position->brigade_count; number++)
		if (position_brigade(position, number))
			add_brigade(position, number, out);
	buffer_puts(out, "</div>\n</aside>\n");
}
