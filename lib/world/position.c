/* Looking things up in a position, and copying one. */
#include "world/world.h"

const Force no_force = {.role = NO_ROLE};
const Ground blank_ground = {.known = false};

/*
 * Most of a position is room that is never touched, and so takes no memory. The allocator would
 * touch it all to hand it out again, so those that are done with are kept here.
 */
enum { MOST_SPARES = 8 };
static Position *spares[MOST_SPARES];
static size_t spare_count;

void position_free(Position *position)
{
	if (position && spare_count < MOST_SPARES)
		spares[spare_count++] = position;
	else
		free(position);
}

Position *position_new(void)
{
	Position *position;
	BoardSize size = {STANDARD_COLUMNS, STANDARD_ROWS};
	if (spare_count)
		position_clear(position = spares[--spare_count]);
	else
		position = allocate(1, sizeof *position + SQUARE_SLOTS * sizeof(Ground));
	scenario_begin(&position->scenario, board_make(&(GameRecord){.board = size}));
	return position;
}

const Unit *position_unit(const Position *position, UnitId id)
{
	const Brigade *brigade = position_brigade(position, id.brigade);
	if (!brigade || !brigade->units[id.number - 1].id.brigade)
		return NULL;
	return &brigade->units[id.number - 1];
}

const Unit *unit_mustered_as(const Position *position, UnitId id)
{
	const Unit *unit = next_unit(position, NULL);
	while (unit && !unit_id_equal(unit->mustered_as, id))
		unit = next_unit(position, unit);
	return unit;
}

const Brigade *position_need_brigade(const Position *position, int number, Error *error)
{
	const Brigade *brigade = position_brigade(position, number);
	if (brigade)
		return brigade;
	error_set(error, BAD_INPUT, "there is no %.*s %d; the %.*s has%s",
	          SPAN_ARG(scenario_noun(&position->scenario, NOUN_BRIGADE, 1)), number,
	          SPAN_ARG(scenario_noun(&position->scenario, NOUN_DIVISION, 1)),
	          position->brigade_count ? "" : " none");
	for (int other = 1; other <= position->brigade_count; other++)
		if (position_brigade(position, other))
			error_append(error, " %d%s", other, other < position->brigade_count ? "," : "");
	return NULL;
}

const Unit *position_need_unit(const Position *position, UnitId id, Error *error)
{
	const Unit *unit = position_unit(position, id);
	if (unit)
		return unit;
	const Brigade *brigade = position_brigade(position, id.brigade);
	Span noun = scenario_noun(&position->scenario, NOUN_BRIGADE, 1);
	error_set(error, BAD_INPUT, "there is no unit %s; ", unit_label(id).text);
	if (!brigade || !brigade->unit_count)
		error_append(error, "no %.*s %d has been mustered", SPAN_ARG(noun), id.brigade);
	else
		error_append(error, "its %.*s has", SPAN_ARG(noun));
	for (int i = 0; brigade && i < brigade->unit_count; i++)
		error_append(error, "%s %s", i ? "," : "", unit_label(brigade_unit(brigade, i)->id).text);
	return NULL;
}

const Force *position_piece(const Position *position, PieceId id)
{
	for (const Force *force = position->forces; force < forces_end(position); force++)
		if (force->id.number == id.number && span_equal(force->id.kind, id.kind))
			return force;
	return NULL;
}

int count_markers(const Position *position)
{
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		count += is_marker(&position->forces[i]);
	return count;
}

bool any_brigade_is_in_play(const Position *position)
{
	for (int i = 0; i < position->brigade_count; i++)
		if (brigade_is_in_play(&position->brigades[i]))
			return true;
	return false;
}

/* Enemy that never moves was put there to fight us, so the river does not part us from him. */
bool can_reach(const Position *position, const Force *force, Bank bank)
{
	const Ground *ground = &position->ground[force->location.square];
	return !force->role || force->location.bank == bank ||
	       (ground->is_crossing && ground->river.state != BURNT);
}

bool is_in_contact(const Position *position, const Force *force)
{
	const Ground *ground = &position->ground[force->location.square];
	return (ground->units_across && can_reach(position, force, FAR_BANK)) ||
	       (ground->units_here > ground->units_across && can_reach(position, force, NEAR_BANK));
}

static bool fights(const Position *position, const Brigade *brigade)
{
	return !brigade->scouts && position->turn >= brigade->fights_from;
}

bool has_fighters(const Position *position, Square square)
{
	for (int i = 0; position->ground[square].units_here && i < position->brigade_count; i++)
		if (position->ground[square].of_brigade[i] && fights(position, &position->brigades[i]))
			return true;
	return false;
}

/* Only in the river can our scouts be within his reach while the others are not. */
bool is_engaged(const Position *position, const Force *force)
{
	Square square = force->location.square;
	if (can_reach(position, force, other_side(force->location.bank)) ||
	    !is_in_river(position, square))
		return has_fighters(position, square);
	for (const Unit *unit = NULL;
	     position->ground[square].units_here && (unit = next_unit(position, unit));)
		if (location_equal(unit->location, force->location) &&
		    fights(position, brigade_with(position, unit)))
			return true;
	return false;
}

int heard_from(const Position *position, Square square)
{
	int heard = -1;
	for (int i = 0; i < position->brigade_count; i++)
		if (position->ground[square].of_brigade[i])
			heard = max_int(heard, position->brigades[i].heard);
	return heard;
}

Location brigade_location(const Position *position, const Brigade *brigade)
{
	const Unit *head = brigade_head(brigade);
	if (!head)
		return NO_LOCATION;
	return unit_on_board(head) ? head->location
	                           : board_entry_location(&position->scenario.board, brigade->entry);
}

Location general_location(const Position *position)
{
	const General *general = &position->general;
	const Brigade *brigade = general->has_joined ? position_brigade(position, general->with) : NULL;
	Location there = brigade ? brigade_location(position, brigade) : NO_LOCATION;
	return there.square ? there : general->location;
}

bool is_within_reach(const Position *position, const Brigade *brigade, Square fight)
{
	if (!position->general.exists || !position->turn)
		return true;
	Square square = fight ? fight : brigade_location(position, brigade).square;
	return is_in_touch(position, brigade) &&
	       square_distance(square, general_location(position).square) <= position->general.reach;
}

static int value_of(const Position *position, Span term)
{
	int counter = scenario_find(&position->scenario, KIND_COUNTER, term), number = 0;
	switch (words_find(&figure_words, term)) {
	case FIGURE_TURN:
		return position->turn;
	case FIGURE_DAY:
		return max_int(1, position->day.number);
	case FIGURE_LOST:
		return position_tally(position).lost;
	case FIGURE_ENEMY_LOST:
		return position->enemy_lost + position->enemy_routed;
	case FIGURE_CONTACTS:
		return position->contacts;
	case FIGURE_REPORTS:
		return position->events.report_count;
	default:
		number_int(term, -MAX_COUNTED, MAX_COUNTED, &number);
		return counter < 0 ? number : position->events.counters[counter];
	}
}

bool condition_holds(const Position *position, Span condition)
{
	for (Comparison part; condition.length && comparison_take(&condition, &part);) {
		int left = value_of(position, part.left), right = value_of(position, part.right);
		if (!(left < right ? part.if_less : left == right ? part.if_equal : part.if_greater))
			return false;
	}
	return true;
}

EndRecord position_tally(const Position *position)
{
	EndRecord tally = {.contacts = just(position->contacts), .crossed = position->first_crossing};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!unit_is_counted(position, unit) || brigade_with(position, unit)->awaited)
			continue;
		tally.mustered += unit->mustered;
		tally.lost += unit->mustered - unit->strength;
		tally.formed += unit->location.presence == FORMED ? unit->strength : 0;
		tally.across += unit->is_across ? unit->strength : 0;
	}
	return tally;
}

const Unit *brigade_leader(const Brigade *brigade)
{
	const Unit *fallback = NULL;
	for (int i = 0; brigade->units_in_play && i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (!unit_is_in_column(brigade, unit))
			continue;
		if (unit_is_regiment(unit) && !unit->spent)
			return unit;
		if (!fallback || (!unit_is_regiment(fallback) && unit_is_regiment(unit)))
			fallback = unit;
	}
	return fallback;
}

const Unit *brigade_head(const Brigade *brigade)
{
	const Unit *head = brigade_leader(brigade);
	for (const Unit *unit = NULL; !head && (unit = next_in_brigade(brigade, unit));)
		head = unit_is_in_play(unit) ? unit : NULL;
	return head;
}

const Unit *brigade_next_to_enter(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->location.presence == OFF_BOARD)
			return brigade_unit(brigade, i);
	return NULL;
}

Troops troops_lost(Troops troops, int loss)
{
	Troops lost = {.infantry = min_int(troops.infantry, loss)};
	lost.cavalry = min_int(troops.cavalry, loss - lost.infantry);
	lost.guns = min_int(troops.guns, loss - lost.infantry - lost.cavalry);
	return lost;
}

/*
 * Every playout begins with a copy, and most of a position is lists with room to spare. That room
 * is passed over. All else is taken, so a new member is copied without a word here.
 */

/* In the order of their offsets. */
static const ListLayout lists[] = {
	LIST_IN(Position, courier_count, couriers),
	LIST_IN(Position, carried_count, carried),
	LIST_IN(Position, own_count, own),
	LIST_IN(Position, arrival_count, arrivals),
	LIST_IN(Position, sighting_count, sightings),
	LIST_IN(Position, scenario.word_count, scenario.words),
	LIST_IN(Position, scenario.place_count, scenario.places),
	LIST_IN(Position, scenario.way_count, scenario.ways),
	LIST_IN(Position, scenario.marker_count, scenario.markers),
	LIST_IN(Position, scenario.trigger_count, scenario.triggers),
	LIST_IN(Position, events.change_count, events.changes),
	LIST_IN(Position, events.pending_count, events.pending),
	LIST_IN(Position, brigade_count, brigades),
	LIST_IN(Position, force_count, forces),
	{offsetof(Position, turn), offsetof(Position, ground), 0, 0}, /* stands for the end */
};

/* Copies all that lies before the ground, and that either has in use. With no `from`, zeroes it. */
static void copy_lists(Position *to, const Position *from)
{
	size_t used[COUNT_OF(lists)], start = 0;
	for (size_t i = 0; i < COUNT_OF(lists); i++)
		used[i] =
			(size_t)max_int(list_count(to, &lists[i]), from ? list_count(from, &lists[i]) : 0);
	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		size_t size = lists[i].items + used[i] * lists[i].item_size - start;
		if (from)
			memcpy((char *)to + start, (const char *)from + start, size);
		else
			memset((char *)to + start, 0, size);
		start = lists[i].items + lists[i].size;
	}
}

/* Beyond the board the ground is never written, and stays zero. */
static size_t ground_bytes(const Position *position)
{
	return (size_t)square_at(position->scenario.board.columns + 1, 0) * sizeof(Ground);
}

void position_clear(Position *position)
{
	/* Memory that has never been touched costs nothing, so it is left alone. */
	memset(position->ground, 0,
	       position->turn || position->has_history || is_game(position) ? ground_bytes(position)
	                                                                    : sizeof(Ground));
	copy_lists(position, NULL);
}

void position_copy(Position *to, const Position *from)
{
	const Board *board = &from->scenario.board;
	if (to->scenario.board.columns > board->columns || to->scenario.board.rows > board->rows)
		memset(to->ground, 0, ground_bytes(to));
	copy_lists(to, from);
	to->ground[NOWHERE] = from->ground[NOWHERE];
	for (Square top = square_at(1, 1); board_has(board, top); top = square_toward(top, EAST))
		memcpy(&to->ground[top], &from->ground[top], (size_t)board->rows * sizeof(Ground));
}
