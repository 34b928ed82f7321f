/* Triggers: what has just happened may make an event due, or a search for a hidden place. */
#include <strings.h>

#include "world/internal.h"

/* What comes of the fights, or of falling back from one, is after this turn's events, and waits. */
static void add_pending(Position *position, Pending pending)
{
	Events *events = &position->events;
	if (position->fights_begun && umpire_moves(position))
		pending.turn = position->turn + 1;
	if (events->pending_count < MAX_PENDING)
		events->pending[events->pending_count++] = pending;
}

static inline bool is_armed(const Position *position, int index)
{
	const Trigger *trigger = &position->scenario.triggers[index];
	bool repeats = trigger->when == EVERY_TURNS || trigger->when == ON_SCOUTING ||
	               trigger->when == ON_BREAKING || trigger->when == ON_LOSING;
	/* In a picture, an event may be told before its trigger is known to have fired. */
	int fired = max_int(position->events.triggers[index].fired,
	                    position->picture ? position->events.triggers[index].rolled : 0);
	return (trigger->times ? fired < trigger->times : repeats || !fired) &&
	       !position->events.triggers[index].cancelled && position->turn >= trigger->from &&
	       (!trigger->until || position->turn <= trigger->until) &&
	       (!trigger->condition.length || condition_holds(position, trigger->condition));
}

static bool is_in_place(const Position *position, const Trigger *trigger, Square square)
{
	Area area = place_area(position, trigger->place);
	return place_is_found(position, trigger->place) && area_has(&area, square);
}

static bool enters_first_time(Position *position, int index, Square square, UnitId id)
{
	uint32_t *entered = &unit_of(position, id)->entered;
	uint32_t bit = UINT32_C(1) << index;
	if (*entered & bit || !is_in_place(position, &position->scenario.triggers[index], square))
		return false;
	*entered |= bit;
	return true;
}

static inline bool is_met(const Position *position, int index, Square square)
{
	const Trigger *trigger = &position->scenario.triggers[index];
	int reports = position->events.report_count;
	switch (trigger->when) {
	case IN_TURN:
		return position->turn >= trigger->number - (int64_t)trigger->sooner * reports;
	case EVERY_TURNS:
		return !position->is_catching_up && (position->turn - trigger->from) % trigger->number == 0;
	case ON_SCOUTING:
		return !trigger->place.length || is_in_place(position, trigger, square);
	case ON_REPORTS:
		return reports >= trigger->number;
	case AS_SOON_AS:
		return position->events.triggers[index].fired_turn < position->turn;
	default:
		return true;
	}
}

/* What the enemy's move or a fight brings about comes after this turn's events, and so waits. */
static void fire(Position *position, int index, Square square, UnitId unit)
{
	Occasion when = position->scenario.triggers[index].when;
	bool waits = when == ON_REPORTS || when == ON_BREAKING || when == ON_LOSING;
	/* A place may be found at the muster, but an order given then would pass for part of the plan.
	 */
	waits |= when == ON_FINDING && !position->turn && umpire_moves(position);
	position->events.triggers[index].fired++;
	position->events.triggers[index].fired_turn = position->turn;
	add_pending(position, (Pending){KIND_EVENT, index, position->turn + waits, square, unit});
}

static void fire_if_taken(Position *position, int index)
{
	Span place = position->scenario.triggers[index].place;
	const Unit *holder = unit_in_place(position, &(Objective){.place = place});
	bool is_held = holder && !enemy_is_in_place(position, place);
	if (is_held && !position->events.triggers[index].place_is_held)
		fire(position, index, holder->location.square, holder->id);
	position->events.triggers[index].place_is_held = is_held;
}

void trigger_fire(Position *position, Occasion when, Square square, UnitId unit)
{
	const Events *events = &position->events;
	for (int i = 0; when == ON_SCOUTING && i < position->scenario.place_count; i++)
		if (events->found_turn[i] < 0 && area_has(&events->places[i], square))
			add_pending(position, (Pending){KIND_FIND, i, position->turn, square, unit});
	/* Troops that start on the board have neither scouted nor entered their ground. */
	if (umpire_moves(position) && !position->turn)
		return;
	for (uint32_t left = position->scenario.triggers_on[when]; left; left &= left - 1) {
		int i = ffs((int)left) - 1;
		if (position->scenario.triggers[i].when != when || !is_met(position, i, square) ||
		    !is_armed(position, i))
			continue;
		if (when == ON_TAKING)
			fire_if_taken(position, i);
		else if (when != ON_ENTERING || enters_first_time(position, i, square, unit))
			fire(position, i, square, unit);
	}
}

void trigger_on_finding(Position *position, Span place, Square square, UnitId unit)
{
	for (int i = 0; i < position->scenario.trigger_count; i++) {
		const Trigger *trigger = &position->scenario.triggers[i];
		if (trigger->when == ON_FINDING && span_equal(trigger->place, place) &&
		    is_armed(position, i))
			fire(position, i, square, unit);
	}
	if (position_unit(position, unit) && position_unit(position, unit)->location.square == square)
		trigger_fire(position, ON_ENTERING, square, unit);
}

void trigger_at_muster(Position *position)
{
	for (int i = 0; i < position->scenario.trigger_count; i++)
		if (position->scenario.triggers[i].when == AT_MUSTER &&
		    !position->events.triggers[i].fired &&
		    condition_holds(position, position->scenario.triggers[i].condition))
			fire(position, i, NOWHERE, NO_UNIT);
}

/* An event settles its trigger's oldest firing. A search settles its square; or, with none, all. */
void trigger_settled(Position *position, Kind kind, int which, Square square)
{
	Events *events = &position->events;
	bool settled = false;
	int kept = 0;
	for (int i = 0; i < events->pending_count; i++) {
		const Pending *pending = &events->pending[i];
		bool matches = pending->kind == kind && pending->which == which &&
		               (kind == KIND_FIND ? !square || pending->square == square
		                                  : !settled || events->triggers[which].cancelled);
		settled |= matches;
		if (!matches)
			events->pending[kept++] = *pending;
	}
	events->pending_count = kept;
}
