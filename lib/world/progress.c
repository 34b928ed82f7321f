/* How far each objective has been met, and the verdict and score that this earns. */
#include "world/world.h"

bool objective_is_about(const Position *position, const Objective *objective, const Unit *unit)
{
	UnitId id;
	if (!objective->of.length)
		return unit_is_counted(position, unit);
	if (unit_parse(objective->of, &id))
		return unit_id_equal(id, unit->mustered_as);
	return list_has(objective->of, unit_type_of(position, unit)->name);
}

bool objective_counts(const Position *position, const Objective *objective, const Unit *unit)
{
	return !brigade_with(position, unit)->awaited && objective_is_about(position, objective, unit);
}

static Progress count_strength(const Position *position, const Objective *objective)
{
	Progress progress = {0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!objective_counts(position, objective, unit))
			continue;
		bool safe = objective->aim == AIM_PRESERVE || unit->location.presence == FORMED;
		progress.whole += unit->mustered;
		progress.possible += unit->strength;
		progress.done += safe ? unit->strength : 0;
		progress.nearly +=
			safe || (unit->is_across && exit_lies_across(position)) ? unit->strength : 0;
	}
	return progress;
}

const Unit *unit_in_place(const Position *position, const Objective *objective)
{
	Area place = place_area(position, objective->place);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (area_has(&place, unit->location.square) && objective_counts(position, objective, unit))
			return place_is_found(position, objective->place) ? unit : NULL;
	return NULL;
}

bool enemy_is_in_place(const Position *position, Span name)
{
	Area place = place_area(position, name);
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (holds_ground(position, force) && area_has(&place, force->location.square))
			return true;
	return false;
}

bool anyone_is_left(const Position *position, const Objective *objective)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit_is_in_play(unit) && objective_counts(position, objective, unit))
			return true;
	return false;
}

/* We hold a place when we are in it and he is not. With both there, it is nearly held. */
static Progress count_hold(const Position *position, const Objective *objective)
{
	Progress progress = {.whole = 1, .nearly = unit_in_place(position, objective) != NULL};
	progress.done = progress.nearly && !enemy_is_in_place(position, objective->place);
	progress.possible = anyone_is_left(position, objective);
	return progress;
}

bool is_newly_through(const Position *position, int index, const Force *force)
{
	const Objective *objective = &position->scenario.objectives[index];
	if (objective->aim != AIM_DENY || force->counted >> index & 1 ||
	    !holds_ground(position, force) || is_in_contact(position, force))
		return false;
	Destination place = place_destination(position, objective->place);
	return place_is_found(position, objective->place) &&
	       destination_has(&position->scenario.board, &place, force->location);
}

static Progress count_through(const Position *position, int index)
{
	int through = position->got_through[index];
	for (int i = 0; i < position->force_count; i++)
		if (is_newly_through(position, index, &position->forces[i]))
			through += troops_count(position->forces[i].troops);
	return (Progress){position->enemy_met, through, through, INT_MAX};
}

Progress objective_progress(const Position *position, int index)
{
	const Objective *objective = &position->scenario.objectives[index];
	int beaten = position->enemy_lost + position->enemy_routed;
	if (position->finals[index].turn)
		return position->finals[index].progress;
	if (objective->aim == AIM_DENY)
		return count_through(position, index);
	if (objective->aim == AIM_DESTROY)
		return (Progress){position->enemy_met, beaten, beaten, INT_MAX};
	return is_about_a_place(objective) ? count_hold(position, objective)
	                                   : count_strength(position, objective);
}

static int needed(Amount amount, Ratio otherwise, int whole)
{
	if (amount.given && !amount.under)
		return amount.over;
	Ratio share = amount.given ? (Ratio){amount.over, amount.under} : otherwise;
	return (int)(((int64_t)whole * share.over + share.under - 1) / share.under);
}

/* That is rolled in the next turn, so the game must go on until then. */
static bool taking_has_an_event(const Scenario *scenario, const Objective *objective)
{
	for (int i = 0; i < scenario->trigger_count; i++)
		if (scenario->triggers[i].when == ON_TAKING &&
		    span_equal(scenario->triggers[i].place, objective->place))
			return true;
	return false;
}

/* Here the figures are the most that may get through. With none given, nobody may. */
static void judge_denial(const Objective *objective, Standing *standing)
{
	static const Ratio none = {0, 1};
	int through = standing->progress.done, whole = standing->progress.whole;
	standing->victory = needed(objective->victory, none, whole);
	standing->draw = max_int(standing->victory, needed(objective->draw, none, whole));
	standing->earned = through <= standing->victory ? VICTORY
	                   : through <= standing->draw  ? DRAW
	                                                : DEFEAT;
	standing->closed |= standing->earned == DEFEAT && !objective->draw.under;
}

Standing standing_of(const Position *position, const Settings *set, int index)
{
	static const Ratio all = {1, 1};
	const Objective *objective = &position->scenario.objectives[index];
	Standing standing = {.progress = objective_progress(position, index), .earned = DEFEAT};
	standing.closed = objective->by && position->turn >= objective->by;
	if (objective->aim == AIM_DENY) {
		judge_denial(objective, &standing);
		return standing;
	}
	bool is_place = is_about_a_place(objective);
	int whole = standing.progress.whole;
	standing.victory = needed(objective->victory, is_place ? all : set->victory, whole);
	standing.draw = needed(objective->draw, is_place ? all : set->draw, whole);
	standing.draw = min_int(standing.draw, standing.victory);

	bool draw_is_free = objective->draw.given && !objective->draw.over;
	if ((whole || objective->aim == AIM_PRESERVE) && standing.progress.done >= standing.victory)
		standing.earned = VICTORY;
	else if (draw_is_free || (whole && standing.progress.nearly >= standing.draw))
		standing.earned = DRAW;

	bool has_count = objective->victory.given && !objective->victory.under;
	standing.closed =
		standing.closed ||
		(objective->aim == AIM_EXIT && whole && !anyone_is_left(position, objective)) ||
		(objective->aim == AIM_TAKE && standing.earned == VICTORY &&
	     (position->finals[index].turn || !taking_has_an_event(&position->scenario, objective))) ||
		(objective->aim == AIM_DESTROY && has_count && standing.earned == VICTORY) ||
		(objective->aim == AIM_PRESERVE && whole && standing.earned == DEFEAT);
	return standing;
}

Verdict verdict_earned(const Position *position, const Settings *set)
{
	Verdict worst = VICTORY;
	for (int i = 0; i < position->scenario.objective_count; i++)
		worst = (Verdict)max_int(worst, standing_of(position, set, i).earned);
	return position->decreed ? position->decreed : worst;
}

/* In hundredths, how near an objective came to a victory. */
static int nearness(const Position *position, const Settings *set, int index)
{
	Standing standing = standing_of(position, set, index);
	Progress progress = standing.progress;
	if (standing.earned == VICTORY || !standing.victory)
		return standing.earned == VICTORY ? 100 : 0;
	if (position->scenario.objectives[index].aim == AIM_DENY)
		return 100 * standing.victory / progress.done;
	return (int)(INT64_C(50) * (progress.done + min_int(progress.nearly, standing.victory)) /
	             standing.victory);
}

/* Within its verdict's band, it goes by the men who are left and the objective least met. */
int score_earned(const Position *position, const Settings *set, Verdict verdict)
{
	static const Range bands[] = {
		[VICTORY] = {70, MAX_SCORE}, [DRAW] = {35, 69}, [DEFEAT] = {0, 34}};
	EndRecord tally = position_tally(position);
	int least = 100, losses = tally.mustered ? 100 * tally.lost / tally.mustered : 0;
	int kept = max_int(0, 100 - 2 * losses);
	for (int i = 0; i < position->scenario.objective_count; i++)
		least = min_int(least, nearness(position, set, i));
	int quality = verdict == VICTORY ? kept : (2 * least + kept) / 3;
	return bands[verdict].least + (bands[verdict].most - bands[verdict].least) * quality / 100;
}
