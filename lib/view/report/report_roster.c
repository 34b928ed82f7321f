/* The day in figures, and every unit with its losses. */
#include "view/markup.h"
#include "view/names.h"
#include "view/report/report_parts.h"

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
		add_figure(&name, "Over the river", over, out);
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

static void add_whereabouts(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	static const char *const words[] = {[NO_BANK] = "destroyed",
	                                    [OFF_BOARD] = "waiting",
	                                    [NEAR_BANK] = "at ",
	                                    [FAR_BANK] = "across at "};
	Buffer where = {0};
	if (unit->place.bank == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, &where);
	else
		buffer_printf(&where, "%s%s", words[unit->place.bank],
		              square_label(unit->place.square).text);
	buffer_puts(&where, unit->spent && unit->strength ? ", spent" : "");
	markup_take(&where, out);
}

static void add_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	Buffer name = {0}, strength = {0};
	name_unit(scenario, unit, &name);
	buffer_printf(out, "<tr><td>%s</td><th scope='row'>", unit_label(unit->id).text);
	markup_take(&name, out);
	buffer_printf(out, " <small>%s</small></th><td>", morale_words.word[unit->morale]);
	if (unit->type == plain_type(FOOT))
		buffer_printf(&strength, "%d", unit->mustered);
	else
		name_strength(scenario, unit, unit->mustered, &strength);
	markup_take(&strength, out);
	buffer_puts(out, "</td><td>");
	if (unit->strength < unit->mustered)
		buffer_printf(out, "<b>%d</b>", unit->mustered - unit->strength);
	else
		buffer_puts(out, "&ndash;");
	buffer_puts(out, "</td><td>");
	add_whereabouts(scenario, unit, out);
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
