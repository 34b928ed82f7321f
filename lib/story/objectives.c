#include "story/objectives.h"

#include "rules/rules.h"
#include "world/world.h"

#include "text/text.h"

/* "companies", "guns and wagons", "unit 1/3" */
static void name_subject(const Teller *teller, const Objective *objective, Buffer *out)
{
	UnitId id;
	if (unit_parse(objective->of, &id)) {
		const Unit *unit = position_unit(teller->position, id);
		Span name = teller->umpire->rules->muster.brigade[id.brigade - 1].unit_names[id.number - 1];
		if (unit)
			name_measure(teller->scenario, unit->type, 2, out);
		buffer_puts(out, unit ? " of " : "strength of ");
		if (unit)
			name_the_unit(teller->scenario, unit, out);
		else if (name.length && !is_builtin_text(name))
			name_add(name, out);
		else
			buffer_printf(out, "unit %s", unit_label(id).text);
		return;
	}
	if (!objective->of.length)
		name_noun(teller->scenario, NOUN_COMPANY, 2, out);
	for (Span rest = objective->of; rest.length;) {
		int type = scenario_find(teller->scenario, KIND_TYPE, span_take_until(&rest, ','));
		name_measure(teller->scenario, max_int(type, 0), 2, out);
		buffer_puts(out, !rest.length ? "" : memchr(rest.at, ',', rest.length) ? ", " : " and ");
	}
}

static void fill_objective(Teller *teller, const Objective *objective)
{
	Ratio usual = teller->umpire->set.victory;
	Amount share =
		objective->victory.given ? objective->victory : (Amount){true, usual.over, usual.under};
	name_subject(teller, objective, slot(teller, SLOT_WHAT));
	name_place(teller->scenario, objective->place, slot(teller, SLOT_PLACE));
	fill(teller, SLOT_HEADING, compass_words.word[objective->edge]);
	if (share.over == share.under)
		fill(teller, SLOT_SHARE, "all");
	else if (share.under == 100 || !share.under)
		buffer_printf(slot(teller, SLOT_SHARE), "%d%s", share.over, share.under ? "%" : "");
	else
		buffer_printf(slot(teller, SLOT_SHARE), "%d/%d", share.over, share.under);
	if (objective->by)
		fill_clock(teller, SLOT_DEADLINE, objective->by + 1);
	else
		name_noun(teller->scenario, NOUN_DUSK, 1, slot(teller, SLOT_DEADLINE));
}

static bool crosses(const Teller *teller, const Objective *objective)
{
	return objective->aim == AIM_EXIT && teller->scenario->board.has_river &&
	       objective->edge != WEST;
}

static const char *aim_of(const Teller *teller, const Objective *objective)
{
	return crosses(teller, objective) ? "cross" : aim_words.word[objective->aim];
}

void say_aim(Teller *teller, const Objective *objective)
{
	fill_objective(teller, objective);
	say_about(teller, "aim", aim_of(teller, objective));
}

static Standing fill_standing(Teller *teller, int index)
{
	Standing standing = objective_standing(teller->umpire, index);
	fill_objective(teller, &teller->scenario->objectives[index]);
	fill_number(teller, SLOT_DONE, standing.progress.done);
	fill_number(teller, SLOT_OVER, standing.progress.nearly);
	fill_number(teller, SLOT_MUSTERED, standing.progress.whole);
	fill_number(teller, SLOT_NEED, standing.victory);
	fill_number(teller, SLOT_COUNT, standing.draw);
	return standing;
}

/* The end of a phrase's name: the aim, or for a place, who has it. */
static const char *state_of(const Teller *teller, int index, Progress progress)
{
	const Objective *objective = &teller->scenario->objectives[index];
	if (!is_about_a_place(objective))
		return aim_words.word[objective->aim];
	if (!place_is_found(teller->position, objective->place))
		return "hidden";
	if (progress.done)
		return objective->aim == AIM_TAKE ? "taken" : "held";
	return progress.nearly ? "disputed" : "unheld";
}

/* It has to say whom it is about, or would read like the first. */
static bool is_later_exit(const Scenario *scenario, int index)
{
	for (int i = 0; i < index; i++)
		if (scenario->objectives[i].aim == AIM_EXIT)
			return scenario->objectives[index].aim == AIM_EXIT;
	return false;
}

void say_standing(Teller *teller, int index, Length length)
{
	Aim aim = teller->scenario->objectives[index].aim;
	Standing standing = fill_standing(teller, index);
	int possible = standing.progress.possible;
	if (aim == AIM_DESTROY && !standing.victory) {
		say(teller, "standing-none-met");
		return;
	}
	say_about(teller, "standing",
	          is_later_exit(teller->scenario, index) ? "exit-of"
	                                                 : state_of(teller, index, standing.progress));
	bool losses_matter = aim == AIM_PRESERVE || (aim == AIM_EXIT && standing.earned != VICTORY);
	if (!losses_matter || standing.closed)
		return;
	fill_number(teller, SLOT_SPARE,
	            possible - (possible >= standing.victory ? standing.victory : standing.draw));
	say_mark(teller, ';');
	const char *best = possible >= standing.victory ? "victory"
	                   : possible >= standing.draw  ? "draw"
	                                                : "defeat";
	if (length == IN_BRIEF)
		say_about(teller, "spare-brief", best);
	else
		say_about(teller, "spare", best);
}

static bool awaits_more(const Position *position, const Objective *objective)
{
	bool is_share = !objective->victory.given || objective->victory.under;
	for (const Unit *unit = NULL; is_share && (unit = next_unit(position, unit));)
		if (objective_is_about(position, objective, unit) &&
		    !objective_counts(position, objective, unit))
			return objective->aim == AIM_EXIT || objective->aim == AIM_PRESERVE;
	return false;
}

void say_needs(Teller *teller, int index)
{
	const Objective *objective = &teller->scenario->objectives[index];
	Standing standing = fill_standing(teller, index);
	if (objective->aim == AIM_DESTROY && !standing.victory)
		say(teller, "needs-none-met");
	else if (objective->draw.given && !objective->draw.over)
		say(teller, is_about_a_place(objective) ? "needs-hold-only-to-win" : "needs-only-to-win");
	else
		say_about(teller, "needs", aim_of(teller, objective));
	if (awaits_more(teller->position, objective))
		say(teller, "needs-will-rise");
}

void say_outcome(Teller *teller, int index)
{
	const Objective *objective = &teller->scenario->objectives[index];
	Standing standing = fill_standing(teller, index);
	if (!standing.progress.whole) {
		say(teller, objective->aim == AIM_DESTROY ? "outcome-none-met" : "outcome-none-came");
		return;
	}
	say_about(teller, "outcome", state_of(teller, index, standing.progress));
	if (standing.earned == DEFEAT && !is_about_a_place(objective) &&
	    standing.draw < standing.victory)
		say(teller, crosses(teller, objective) ? "outcome-no-draw-cross" : "outcome-no-draw");
}
