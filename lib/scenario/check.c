/* Whether a declaration makes sense, and whether the things that it names exist. */
#include "scenario/scenario.h"

static const char *const figure_list[] = {"turn",       "day",     "lost",
                                          "enemy-lost", "reports", "contacts"};
const Words figure_words = WORDS(figure_list);

bool scenario_check_condition(const Scenario *scenario, Span condition, Origin origin, Error *error)
{
	for (Comparison part; condition.length && comparison_take(&condition, &part);) {
		for (int side = 0; side < 2; side++) {
			Span term = side ? part.right : part.left;
			if (is_declared_name(term) && words_find(&figure_words, term) < 0 &&
			    !scenario_need_all(scenario, KIND_COUNTER, term, origin, error))
				return false;
		}
	}
	return true;
}

bool scenario_check_place(const Scenario *scenario, Span name, Error *error)
{
	Location bank;
	if (location_parse(name, &bank) && bank.square && bank.bank == FAR_BANK)
		return fail(error, "a place has no bank; write %s", square_label(bank.square).text);
	const Board *board = &scenario->board;
	GoalKind crossing = place_crossing(name);
	if (bank.square)
		return board_check_square(board, bank.square, error);
	if (crossing)
		return (crossing == GOAL_BRIDGE ? board->bridge_rows[0] : board->north_ford_row) ||
		       fail(error, "there is no %.*s, for %s; name another place", SPAN_ARG(name),
		            board->has_river ? "'set crossings' gives none" : "this board has no river");
	return place_edge(name) || scenario_need(scenario, KIND_PLACE, name, error);
}

bool scenario_check_goal(const Scenario *scenario, Goal goal, Error *error)
{
	if (goal_is_crossing(goal))
		return scenario_check_place(scenario, span_of(goal_words.word[goal.kind]), error);
	if (goal.kind == GOAL_PLACE)
		return scenario_check_place(scenario, goal.place, error);
	if (goal.kind == GOAL_EXIT && !has_aim(scenario, AIM_EXIT))
		return fail(error, "no objective is to leave the board; give another goal");
	return goal.kind != GOAL_SQUARE || board_check_square(&scenario->board, goal.square, error);
}

typedef struct {
	const Scenario *scenario;
	Origin origin;
	Error *error;
} Check;

static bool check_places(Check check, Span names)
{
	while (names.length) {
		Span name = span_take_until(&names, ',');
		if (!scenario_check_place(check.scenario, name, check.error))
			return fail_here(check.error, check.origin, name.at);
	}
	return true;
}

static bool check_word(Span name, Error *error)
{
	if (words_find(&noun_words, name) >= 0)
		return true;
	error_set(error, BAD_INPUT, "the game has no word '%.*s'", SPAN_ARG(name));
	words_suggest(&noun_words, name, error);
	return false;
}

static bool check_type(const UnitType *type, Error *error)
{
	int arm = words_find(&arm_words, type->name);
	return arm < 0 || !type->arm || type->arm == (Arm)arm ||
	       fail(error, "the type '%.*s' is always of its own arm; give this type another name",
	            SPAN_ARG(type->name));
}

static bool check_place(Check check, const Place *place)
{
	Goal goal;
	if (place_edge(place->name) || !goal_parse(place->name, &goal) || goal.kind != GOAL_PLACE)
		return fail(check.error, "'%.*s' has a meaning already; give the place another name",
		            SPAN_ARG(place->name));
	return board_check_area(&check.scenario->board, &place->squares, check.error) &&
	       scenario_need_all(check.scenario, KIND_FEATURE, place->feature, check.origin,
	                         check.error);
}

static bool check_way(Check check, const KnownWay *way)
{
	const WayPath *path = &way->path;
	for (int i = 0; i < path->count; i++) {
		if (!board_check_square(&check.scenario->board, path->square[i], check.error))
			return false;
		if (i && !square_bearing(path->square[i - 1], path->square[i]))
			return fail(check.error, "there is a gap between %s and %s; list every square",
			            square_label(path->square[i - 1]).text, square_label(path->square[i]).text);
	}
	return true;
}

static bool check_marker(Check check, const MarkerKind *marker)
{
	Error *error = check.error;
	if (span_is(marker->name, "force"))
		return fail(error, "'force' has a meaning already; give the marker another name");
	if ((marker->role == GUARD || marker->role == ADVANCE) && !marker->goals.length)
		return fail(error, "this role needs somewhere to go; add goal=PLACE");
	if (marker->plunder && !marker->hunts.length)
		return fail(error, "say what it plunders; add hunts=TYPE");
	if (list_length(marker->goals) > MAX_MARKER_GOALS)
		return fail(error, "over the limit of %d goals; remove one", MAX_MARKER_GOALS);
	if (marker->role != PATROL && !marker->strength.length)
		return fail(error, "this role fights, so add strength=TABLE to say what is met");
	return check_places(check, marker->goals) &&
	       scenario_need_all(check.scenario, KIND_TYPE, marker->hunts, check.origin, check.error);
}

static bool check_trigger(Check check, const Trigger *trigger)
{
	Occasion when = trigger->when;
	const char *word = occasion_words.word[when];
	if (!when || (when == AS_SOON_AS && !trigger->condition.length))
		return fail(check.error, "say when, as in: turn 5, every 3, or if=alarm>=3");
	bool counts = when == IN_TURN || when == EVERY_TURNS || when == ON_REPORTS;
	bool needs_place = when == ON_ENTERING || when == ON_TAKING || when == ON_FINDING;
	if (counts != (trigger->number > 0))
		return fail(check.error,
		            counts ? "say how many, as in: %s 3" : "'%s' takes no number; remove it", word);
	if (needs_place && !trigger->place.length)
		return fail(check.error, "name the place, as in: %s village", word);
	if (!needs_place && when != ON_SCOUTING && trigger->place.length)
		return fail(check.error, "'%s' takes no place; remove it", word);
	int place = scenario_find(check.scenario, KIND_PLACE, trigger->place);
	if (when == ON_FINDING && place >= 0 && !check.scenario->places[place].find)
		return fail(
			check.error,
			"this place is not hidden, so it is never found; write 'scouted' or 'entered', or give the place find=");
	if (trigger->until && trigger->until < trigger->from)
		return fail(check.error, "until= comes before from=, so it can never fire; swap them");
	return check_places(check, trigger->place) &&
	       scenario_check_condition(check.scenario, trigger->condition, check.origin, check.error);
}

static bool check_objective(Check check, const Objective *objective)
{
	const Scenario *scenario = check.scenario;
	const char *aim = aim_words.word[objective->aim];
	bool needs_place = is_about_a_place(objective) || objective->aim == AIM_DENY;
	if (needs_place && !objective->place.length)
		return fail(check.error, "say what to %s; add place=NAME", aim);
	if (!needs_place && objective->aim != AIM_EXIT && objective->place.length)
		return fail_at(check.error, check.origin, objective->place.at,
		               "%s is about troops, and not a place; for a place, write take or hold", aim);
	if (objective->edge && objective->aim != AIM_EXIT)
		return fail(check.error, "only an exit has an edge; remove edge=");
	if (objective->aim == AIM_EXIT && !objective->edge == !objective->place.length)
		return fail(check.error,
		            "say where to leave; give one edge, square or place, as in: exit east");
	const Objective *end = scenario->objectives + scenario->objective_count;
	for (const Objective *other = scenario->objectives;
	     !scenario->objective_is_implied && other < end; other++)
		if (objective->aim == AIM_EXIT && other->aim == AIM_EXIT &&
		    (objective->edge != other->edge || !span_equal(objective->place, other->place)))
			return fail(check.error, "a scenario has one way off the board; make this %s%.*s too",
			            other->edge ? compass_words.word[other->edge] : "", SPAN_ARG(other->place));
	return check_places(check, objective->place) &&
	       (unit_parse(objective->of, &(UnitId){0}) ||
	        scenario_need_all(check.scenario, KIND_TYPE, objective->of, check.origin, check.error));
}

static bool check_declaration(Check check, const Record *declaration)
{
	switch (declaration->kind) {
	case KIND_WORD:
		return check_word(declaration->declared, check.error);
	case KIND_COUNTER:
		return words_find(&figure_words, declaration->declared) < 0 ||
		       fail(check.error, "the game counts this itself; give the counter another name");
	case KIND_TYPE:
		return check_type(&declaration->type, check.error);
	case KIND_PLACE:
		return check_place(check, &declaration->place);
	case KIND_WAY:
		return check_way(check, &declaration->way);
	case KIND_MARKER:
		return check_marker(check, &declaration->marker);
	case KIND_TRIGGER:
		return check_trigger(check, &declaration->trigger);
	default:
		return declaration->kind != KIND_OBJECTIVE ||
		       check_objective(check, &declaration->objective);
	}
}

/* An error that points at no other word points at the declaration's name. */
bool scenario_check(const Scenario *scenario, const Record *declaration, Origin origin,
                    Error *error)
{
	return (scenario_check_room(scenario, declaration, error) &&
	        check_declaration((Check){scenario, origin, error}, declaration)) ||
	       (!error->excerpt[0] && fail_here(error, origin, declaration->declared.at));
}
