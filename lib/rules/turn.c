#include "rules/internal.h"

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
enum {
	PHASE_COUNT = sizeof phases / sizeof(const Phase *),
	DISCOVERIES = PHASE_COUNT - 2 /* those before the player decides */
};

const Phase *phase_at(int index)
{
	return index < PHASE_COUNT ? phases[index] : NULL;
}

const Phase *phase_named(Span tool)
{
	for (size_t i = 0; i < PHASE_COUNT; i++)
		if (span_is(tool, phases[i]->tool))
			return phases[i];
	return NULL;
}

/* How many phases come before this one. */
static size_t place_of(const Phase *phase)
{
	size_t place = 0;
	while (phases[place] != phase)
		place++;
	return place;
}

static int list_through(const Position *position, size_t end, Due *list, int most)
{
	int count = 0;
	for (size_t i = 0; i < end && count < most && !position->verdict; i++)
		for (int found = phases[i]->due(position, list + count, most - count); found; found--)
			list[count++].tool = phases[i]->tool;
	return count;
}

int due_list(const Position *position, Due *list, int most)
{
	return list_through(position, PHASE_COUNT, list, most);
}

bool discoveries_due(const Position *position)
{
	Due due;
	return list_through(position, DISCOVERIES, &due, 1);
}

bool phase_is_idle(const Position *position, const Phase *phase)
{
	Due due;
	return position->verdict || (position->mode == MODE_GAME && !position->has_new_losses &&
	                             !phase->due(position, &due, 1));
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
	Due due;
	settle_losses(umpire);
	size_t before = phase == &fight_phase ? DISCOVERIES : place_of(phase);
	bool waits =
		phase->waits && position->mode == MODE_GAME && list_through(position, before, &due, 1);
	if (!waits && !position->verdict)
		phase->settle(umpire);
}

/* Late in the day, most turns see no new ground and no enemy. */
static bool is_quiet(const Position *position)
{
	return position->mode == MODE_GAME && !position->arrival_count && !position->sighting_count &&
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
	settle_between(umpire, 0, DISCOVERIES);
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
		    (position->mode == MODE_GAME && !check_round_is_due(position, square, error)))
			return false;
		if (words.length ? !fight_record(umpire, square, words, error)
		                 : !fight_roll(umpire, square, error))
			return false;
	}
	if (burning)
		settle_fire(umpire);
	return true;
}
