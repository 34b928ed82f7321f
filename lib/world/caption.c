#include "world/caption.h"

#include "world/names.h"
#include "world/walk.h"

static void add_walk(const Position *position, Buffer *out)
{
	if (is_board_game(position)) {
		name_count(position->combats, "combat", "combats", out);
		return;
	}
	if (position->scout == NOWHERE) {
		buffer_puts(out, "No ground has been scouted");
		return;
	}
	buffer_printf(out, "A walk to %s%s, in ", walk_is_over(position) ? "the crossing at " : "",
	              square_label(position->scout).text);
	name_count(position->turn, "step", "steps", out);
}

static void add_verdict(const Position *position, Buffer *out)
{
	static const char *const verdicts[VERDICT_SLOTS] = {
		[VICTORY] = "Victory", [DRAW] = "A draw", [DEFEAT] = "Defeat"};
	EndRecord tally = position_tally(position);
	const Scenario *scenario = &position->scenario;
	if (!scenario->objective_is_implied) {
		buffer_printf(out, "%s, at a cost of ", verdicts[position->verdict]);
		name_so_many(scenario, NOUN_COMPANY, tally.lost, out);
		return;
	}
	buffer_printf(out, "%s, with %d of ", verdicts[position->verdict], tally.formed);
	name_so_many(scenario, NOUN_COMPANY, tally.mustered, out);
	buffer_putc(out, ' ');
	name_noun(scenario, NOUN_FORMED, 1, out);
	if (tally.across)
		buffer_printf(out, " and %d more across", tally.across);
}

void caption_add_clock(const Position *position, Buffer *out)
{
	buffer_puts(out, clock_label(position->time).text);
	if (position->midnights)
		buffer_printf(out, " on day %d", position->midnights + 1);
}

static void add_turn(const Position *position, Buffer *out)
{
	buffer_puts(out, "Position at ");
	caption_add_clock(position, out);
	buffer_printf(out, ", turn %d of %d", position->turn, position->turns);
}

void caption_add(const Position *position, Buffer *out)
{
	if (!is_game(position))
		add_walk(position, out);
	else if (position->verdict)
		add_verdict(position, out);
	else if (position->turn)
		add_turn(position, out);
	else
		buffer_puts(out, "Before the march");
}
