/* A turn: its start, the order of its phases, what each has due, and the end of the day. */
#include "rules/internal.h"

/* To preserve something keeps no game going, unless it is all there is, or has a deadline. */
static bool objectives_are_settled(const Umpire *umpire)
{
	const Scenario *scenario = &umpire->position->scenario;
	int open = 0, closed = 0;
	for (int i = 0; i < scenario->objective_count; i++) {
		const Objective *objective = &scenario->objectives[i];
		/* Every turn of every trial asks, and most often needs no counting. */
		if (objective->aim == AIM_EXIT && !objective->by &&
		    anyone_is_left(umpire->position, objective)) {
			open++;
			continue;
		}
		Standing standing = objective_standing(umpire, i);
		if (standing.closed && standing.earned == DEFEAT)
			return true;
		closed += standing.closed;
		open += !standing.closed && (objective->aim != AIM_PRESERVE || objective->by);
	}
	return closed && !open;
}

bool game_has_run_out(const Umpire *umpire)
{
	const Position *position = umpire->position;
	return position->turn >= position->turns ||
	       (umpire->horizon && position->turn >= umpire->horizon) ||
	       !any_brigade_is_in_play(position) || objectives_are_settled(umpire);
}

static const Unit *most_isolated(const Position *position)
{
	const Unit *target = NULL;
	int furthest = -1;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!unit_on_board(unit) || unit->is_across)
			continue;
		int distance = INT_MAX;
		for (const Unit *other = NULL; (other = next_unit(position, other));)
			if (other != unit && unit_on_board(other))
				distance = min_int(distance,
				                   square_distance(unit->location.square, other->location.square));
		if (!target || distance > furthest ||
		    (distance == furthest && unit->serial > target->serial)) {
			target = unit;
			furthest = distance;
		}
	}
	return target;
}

/* The enemy commander's one chance to strike first. */
static void roll_strike(Umpire *umpire)
{
	const Position *position = umpire->position;
	Record record = new_record(KIND_STRIKE, NOWHERE, NO_UNIT);
	ContactRecord *strike = &record.contact;

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_STRIKE, false, &record.roll);
	strike->total = just(record.roll.value + position->cavalry_got_away);
	const Effects *modified =
		rule_table_row(rules_table(umpire->rules, TABLE_STRIKE), strike->total.value);
	if (modified && troops_count(modified->contact.troops) && !modified->contact.unmodified)
		effects = umpire_roll_numbers(umpire, modified);

	bool strikes = troops_count(effects->contact.troops) > 0;
	const Unit *target = strikes ? most_isolated(position) : NULL;
	strike->none = !target;
	if (target) {
		strike->troops = effects->contact.troops;
		strike->against = target->id;
		strike->where = target->location;
	} else if (strikes) {
		record.ruling = NO_TARGET;
	}
	umpire_record(umpire, &record, effects->row);
}

/* Records the consequences of losses that a player's own filter has written without them. */
static void judge_losses(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (unit->rallied || !would_be_spent(&umpire->set, unit, 0))
			continue;
		Record record = {KIND_LOSS, unit->location.square, unit->id, .fight.spent = true};
		umpire_record(umpire, &record, NULL);
	}
	for (int i = position->force_count; i-- && umpire_moves(position);) {
		const Force *force = &position->forces[i];
		if (force->turn.hurt && would_break(&umpire->set, force, 0))
			umpire_record(umpire,
			              &(Record){KIND_LOSS, force->location.square, .fight.enemy = BROKE}, NULL);
	}
}

void begin_turn(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (position->has_new_losses)
		judge_losses(umpire);
	if (position->turn >= position->present && game_has_run_out(umpire)) {
		/* What the last fights brought about would otherwise never be told, and may undo the end.
		 */
		settle_events(umpire, position->turn + 1);
		if (!position->verdict && game_has_run_out(umpire))
			give_verdict(umpire, verdict_now(umpire));
		if (position->verdict)
			return;
	}
	Record record = new_record(KIND_TURN, NOWHERE, NO_UNIT);
	record.turn =
		(TurnRecord){position->turn + 1, settings_clock(&umpire->set, position->turn + 1)};
	umpire_record(umpire, &record, NULL);
	if (position->turn == umpire->set.strike_turn && !position->is_catching_up)
		roll_strike(umpire);
	if (position->general.exists)
		brigadiers_look_about(umpire);
	move_division(umpire);
	if (position->general.exists)
		ride(umpire);
	if (umpire_moves(position))
		scouts_ride_on(umpire);
}

/* ---- The phases ---- */

static const Phase *const phases[] = {
	&bend_phase,
	&ford_phase,
	&bridge_phase,
	&event_phase,
	&enemy_phase,
	&contact_phase,
	&followup_phase,
	/* The player decides here. */
	&tactics_phase,
	&fight_phase,
};
/* The same, for a filter that asks what is due, and should not have to link every phase. */
static const Kind order[] = {KIND_BEND,    KIND_FORD,     KIND_BRIDGE,  KIND_EVENT, KIND_ENEMY,
                             KIND_CONTACT, KIND_FOLLOWUP, KIND_TACTICS, KIND_FIGHT};

enum {
	PHASE_COUNT = COUNT_OF(order),
	GROUND_PHASES = 3,
	DISCOVERIES = PHASE_COUNT - 2 /* those before the player decides */
};

const Phase *phase_at(int index)
{
	return index < PHASE_COUNT ? phases[index] : NULL;
}

const Phase *phase_named(Span tool)
{
	for (size_t i = 0; i < PHASE_COUNT; i++)
		if (span_is(tool, kind_name(order[i])))
			return phases[i];
	return NULL;
}

typedef struct {
	Due *items;
	int count, most;
} DueList;

static void add_due(DueList *list, Kind phase, Kind kind, Square square)
{
	for (int i = 0; i < list->count; i++)
		if (list->items[i].kind == kind && list->items[i].square == square)
			return;
	if (list->count < list->most)
		list->items[list->count++] = (Due){kind, square, kind_name(phase)};
}

static bool is_due_for(const Position *position, const Force *force, Kind kind)
{
	if (kind == KIND_TACTICS)
		return !is_marker(force) && !has_tactics(position, force) &&
		       fight_due(position, force->location.square);
	return (kind == KIND_ENEMY && is_to_act(position, force)) ||
	       (kind == KIND_FOLLOWUP && followup_due(position, force)) ||
	       (kind == KIND_FIGHT && is_ready_to_fight(position, force));
}

static void list_phase(const Position *position, Kind kind, DueList *list)
{
	const Arrival *arrivals = position->arrivals;
	const Pending *pending = position->events.pending;
	for (int i = 0; i < position->arrival_count; i++)
		if (ground_kind(position, arrivals[i].square) == kind)
			add_due(list, kind, arrival_need(position, &arrivals[i]), arrivals[i].square);
	for (int i = 0; kind == KIND_EVENT && i < position->events.pending_count; i++)
		if (pending[i].turn <= position->turn && !position->picture)
			add_due(list, kind, pending[i].kind, pending[i].square);
	for (int i = 0; kind == KIND_CONTACT && i < position->sighting_count; i++)
		add_due(list, kind, kind, position->sightings[i].square);
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (is_due_for(position, force, kind))
			add_due(list, kind, kind, force->location.square);
	if (kind == KIND_FIGHT && burning_bridge(position) &&
	    !(position->picture && is_old_news(position, position->bridge)))
		add_due(list, kind, KIND_FIRE, position->bridge);
}

/* What is due from the phases before that of this kind; or with none, from all. */
static int list_before(const Position *position, Kind end, DueList list)
{
	for (int i = 0;
	     i < PHASE_COUNT && order[i] != end && list.count < list.most && !position->verdict; i++)
		list_phase(position, order[i], &list);
	return list.count;
}

int due_list(const Position *position, Due *list, int most)
{
	return list_before(position, KIND_NONE, (DueList){list, 0, most});
}

bool discoveries_due(const Position *position)
{
	return list_before(position, KIND_TACTICS, (DueList){&(Due){0}, 0, 1});
}

bool phase_is_idle(const Position *position, const Phase *phase)
{
	DueList list = {&(Due){0}, 0, 1};
	list_phase(position, phase->kind, &list);
	return position->verdict ||
	       (umpire_moves(position) && !position->has_new_losses && !list.count);
}

/* Losses that a player's own filter has recorded take effect before anything else is rolled. */
static void settle_losses(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (position->has_new_losses && is_game(position) && !position->verdict)
		judge_losses(umpire);
}

/* One fight may be ready while another lacks its tactics, so fights wait only for discoveries. */
void phase_settle(Umpire *umpire, const Phase *phase)
{
	const Position *position = umpire->position;
	Kind end = phase->kind == KIND_FIGHT ? KIND_TACTICS : phase->kind;
	settle_losses(umpire);
	bool waits = phase->waits && umpire_moves(position) &&
	             list_before(position, end, (DueList){&(Due){0}, 0, 1});
	if (!waits && !position->verdict)
		phase->settle(umpire);
}

/* Late in the day, most turns see no new ground and no enemy. */
static bool is_quiet(const Position *position)
{
	return umpire_moves(position) && !position->arrival_count && !position->sighting_count &&
	       !position->events.pending_count && !position->force_count && !position->has_new_losses &&
	       !burning_bridge(position);
}

/* Each phase leaves nothing due from itself or an earlier one, so none has to wait. */
static void settle_between(Umpire *umpire, size_t first, size_t end)
{
	if (is_quiet(umpire->position))
		return;
	settle_losses(umpire);
	for (size_t i = first; i < end && !umpire->position->verdict; i++)
		phases[i]->settle(umpire);
}

void settle_discoveries(Umpire *umpire)
{
	bool has_new_ground = umpire->position->arrival_count || !umpire_moves(umpire->position);
	settle_between(umpire, has_new_ground ? 0 : GROUND_PHASES, DISCOVERIES);
}

void settle_fights(Umpire *umpire)
{
	settle_between(umpire, DISCOVERIES, PHASE_COUNT);
}

static bool refuse_due(const Position *position, Due due, const char *when, Error *error)
{
	due.square = position->fog ? NOWHERE : due.square;
	return fail(error, "%s is still due%s%s; run %s %s", kind_name(due.kind),
	            due.square ? " in " : "", square_label(due.square).text, due.tool, when);
}

bool march(Umpire *umpire, Error *error)
{
	const Position *position = umpire->position;
	Due due;
	if (!check_game_goes_on(position, error))
		return false;
	/* The player cannot be asked to roll for what he does not know of. */
	if (position->fog && player_moves(position)) {
		event_phase.settle(umpire);
		enemy_phase.settle(umpire);
	}
	if (position->verdict)
		return true;
	if (due_list(umpire->position, &due, 1))
		return refuse_due(position, due, "before the next turn", error);
	begin_turn(umpire);
	return true;
}

static bool check_round_is_due(const Position *position, Square square, Error *error)
{
	Label label = square_label(square);
	Due due;
	if (discoveries_due(position) && due_list(position, &due, 1))
		return refuse_due(position, due, "first", error);
	if (force_at(position, square)->turn.fought)
		return fail(error, "%s has had its round this turn; march first", label.text);
	if (!fight_due(position, square))
		return fail(error, "none of our units is in %s; order a brigade there first", label.text);
	return true;
}

bool fight_at(Umpire *umpire, Square square, Span words, Error *error)
{
	const Position *position = umpire->position;
	if (!check_game_goes_on(position, error))
		return false;
	bool burning = burning_bridge(position) == square;
	bool only_the_fire =
		burning && !words.length && !has_enemy(position, square) && !discoveries_due(position);
	if (!only_the_fire) {
		if (!check_enemy_in(position, square, error) ||
		    (umpire_moves(position) && !check_round_is_due(position, square, error)))
			return false;
		if (words.length ? !fight_record(umpire, square, words, error)
		                 : !fight_roll(umpire, square, error))
			return false;
	}
	if (burning)
		settle_fire(umpire);
	return true;
}
