/* Objectives in words: what each asks, how it stands, and how it came out. */
#include "story/internal.h"

/* "companies", "guns and wagons", "unit 1/3" */
static void name_subject(const Prose *prose, const Objective *objective, Buffer *out)
{
	UnitId id;
	if (unit_parse(objective->of, &id)) {
		const Unit *unit = position_unit(prose->position, id);
		Span name = prose->umpire->rules->muster.brigade[id.brigade - 1].unit_names[id.number - 1];
		if (unit)
			name_measure(prose->scenario, unit->type, 2, out);
		buffer_puts(out, unit ? " of " : "strength of ");
		if (unit)
			name_the_unit(prose->scenario, unit, out);
		else if (name.length && !is_builtin_text(name))
			name_add(name, out);
		else
			buffer_printf(out, "unit %s", unit_label(id).text);
		return;
	}
	if (!objective->of.length)
		name_noun(prose->scenario, NOUN_COMPANY, 2, out);
	for (Span rest = objective->of; rest.length;) {
		int type = scenario_find(prose->scenario, KIND_TYPE, span_take_until(&rest, ','));
		const UnitType *of = &prose->scenario->types[max_int(type, 0)];
		if (type >= 0 && type != plain_type(of->arm) && !of->many.length) {
			name_unit_type(prose->scenario, type, out);
			buffer_putc(out, ' ');
		}
		name_measure(prose->scenario, max_int(type, 0), 2, out);
		buffer_puts(out, !rest.length ? "" : memchr(rest.at, ',', rest.length) ? ", " : " and ");
	}
}

static void fill_objective(Prose *prose, const Objective *objective)
{
	Ratio usual = prose->umpire->set.victory;
	Amount share =
		objective->victory.given ? objective->victory : (Amount){true, usual.over, usual.under};
	name_subject(prose, objective, slot(prose, SLOT_WHAT));
	name_place(prose->scenario, objective->place, slot(prose, SLOT_PLACE));
	fill_heading(prose, objective->edge);
	if (share.over == share.under)
		fill(prose, SLOT_SHARE, "all");
	else if (share.under == 100 || !share.under)
		buffer_printf(slot(prose, SLOT_SHARE), "%d%s", share.over, share.under ? "%" : "");
	else
		buffer_printf(slot(prose, SLOT_SHARE), "%d/%d", share.over, share.under);
	if (objective->by)
		fill_clock(prose, SLOT_DEADLINE, objective->by + 1);
	else
		name_noun(prose->scenario, NOUN_DUSK, 1, slot(prose, SLOT_DEADLINE));
}

static bool crosses(const Prose *prose, const Objective *objective)
{
	const Board *board = &prose->scenario->board;
	bool comes_from_east =
		board->entries.count && square_column(board->entries.square[0]) > board->river_column;
	return objective->aim == AIM_EXIT && board->has_river && objective->edge &&
	       objective->edge != (comes_from_east ? EAST : WEST);
}

static const char *aim_of(const Prose *prose, const Objective *objective)
{
	return crosses(prose, objective) ? "cross" : aim_words.word[objective->aim];
}

void say_aim(Prose *prose, const Objective *objective)
{
	fill_objective(prose, objective);
	say_about(prose, "aim",
	          objective->aim == AIM_EXIT && !objective->edge ? "exit-at"
	                                                         : aim_of(prose, objective));
}

static Standing fill_standing(Prose *prose, int index)
{
	Standing standing = objective_standing(prose->umpire, index);
	fill_objective(prose, &prose->scenario->objectives[index]);
	fill_number(prose, SLOT_DONE, standing.progress.done);
	fill_number(prose, SLOT_OVER, standing.progress.nearly);
	fill_number(prose, SLOT_MUSTERED, standing.progress.whole);
	fill_number(prose, SLOT_NEED, standing.victory);
	fill_number(prose, SLOT_COUNT, standing.draw);
	return standing;
}

/* The end of a phrase's name: the aim, or for a place, who has it. */
static const char *state_of(const Prose *prose, int index, Progress progress)
{
	const Objective *objective = &prose->scenario->objectives[index];
	if (!is_about_a_place(objective))
		return aim_words.word[objective->aim];
	if (!place_is_found(prose->position, objective->place))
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

void say_standing(Prose *prose, int index, Length length)
{
	Aim aim = prose->scenario->objectives[index].aim;
	Standing standing = fill_standing(prose, index);
	int possible = standing.progress.possible;
	if (aim == AIM_DESTROY && !standing.victory) {
		say(prose, "standing-none-met");
		return;
	}
	say_about(prose, "standing",
	          is_later_exit(prose->scenario, index) ? "exit-of"
	                                                : state_of(prose, index, standing.progress));
	bool losses_matter = aim == AIM_PRESERVE || (aim == AIM_EXIT && standing.earned != VICTORY);
	if (!losses_matter || standing.closed)
		return;
	fill_number(prose, SLOT_SPARE,
	            possible - (possible >= standing.victory ? standing.victory : standing.draw));
	say_mark(prose, ';');
	const char *best = possible >= standing.victory ? "victory"
	                   : possible >= standing.draw  ? "draw"
	                                                : "defeat";
	if (length == IN_BRIEF)
		say_about(prose, "spare-brief", best);
	else
		say_about(prose, "spare", best);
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

void say_needs(Prose *prose, int index)
{
	const Objective *objective = &prose->scenario->objectives[index];
	Standing standing = fill_standing(prose, index);
	if (objective->aim == AIM_DESTROY && !standing.victory)
		say(prose, "needs-none-met");
	else if (objective->draw.given && !objective->draw.over)
		say(prose, is_about_a_place(objective) ? "needs-hold-only-to-win" : "needs-only-to-win");
	else
		say_about(prose, "needs", aim_of(prose, objective));
	if (awaits_more(prose->position, objective))
		say(prose, "needs-will-rise");
}

void say_outcome(Prose *prose, int index)
{
	const Objective *objective = &prose->scenario->objectives[index];
	Standing standing = fill_standing(prose, index);
	if (!standing.progress.whole && objective->aim != AIM_DENY) {
		say(prose, objective->aim == AIM_DESTROY ? "outcome-none-met" : "outcome-none-came");
		return;
	}
	say_about(prose, "outcome", state_of(prose, index, standing.progress));
	if (standing.earned == DEFEAT && !is_about_a_place(objective) &&
	    standing.draw < standing.victory)
		say(prose, crosses(prose, objective) ? "outcome-no-draw-cross" : "outcome-no-draw");
}

void hope_write(Prose *prose, View view, Verdict hope, Buffer *out)
{
	const DayRecord *day = &view.judge->position->day;
	prose_begin(prose, view.judge);
	if (hope != VICTORY)
		say_about(prose, "hope", verdict_words.word[hope]);
	if (hope != VICTORY && (day->next[DRAW].length || day->next[DEFEAT].length))
		say(prose, "hope-tomorrow");
	prose_take(prose, out);
}
