#include "rules/route.h"

#include <string.h>

void routes_forget(Routes *routes)
{
	for (int i = 0; i < SURVEYS_KEPT; i++)
		routes->surveys[i].valid = false;
}

static int step_turns(const Ground *from, const Settings *set, Arm arm, Compass heading)
{
	return from->known ? set->time[arm][from->way[heading]] : set->time_unknown;
}

/* Spreads outward from the targets, and looks at a square again whenever its time improves. */
static void survey(Survey *result, const Position *position, const Settings *set)
{
	enum { QUEUE = 256 };
	const Journey *journey = &result->journey;
	uint16_t *turns = result->turns;
	Square queue[QUEUE];
	bool queued[SQUARE_SLOTS] = {false};
	unsigned head = 0;
	unsigned tail = 0;

	memset(turns, 0xff, sizeof *turns * (size_t)square_at(position->board.columns + 2, 0));
	for (int i = 0; i < MAX_TARGETS; i++) {
		Square target = journey->targets[i];
		if (target && (journey->explores || position->ground[target].known)) {
			turns[target] = 0;
			queue[tail++] = target;
		}
	}
	while (head != tail) {
		Square to = queue[head++ % QUEUE];
		queued[to] = false;
		for (Compass heading = EAST; heading <= WEST; heading++) {
			Square from = square_toward(to, compass_opposite(heading));
			const Ground *ground = &position->ground[from];
			if (!ground->known && !(journey->explores && board_has(&position->board, from)))
				continue;
			int total = turns[to] + step_turns(ground, set, journey->arm, heading);
			if (total >= turns[from])
				continue;
			turns[from] = (uint16_t)total;
			if (!queued[from])
				queue[tail++ % QUEUE] = from;
			queued[from] = true;
		}
	}
}

static bool same_journey(const Journey *a, const Journey *b)
{
	return memcmp(a->targets, b->targets, sizeof a->targets) == 0 && a->arm == b->arm &&
	       a->explores == b->explores;
}

static const uint16_t *turns_for(Routes *routes, const Position *position, const Settings *set,
                                 const Journey *journey)
{
	for (int i = 0; i < SURVEYS_KEPT; i++) {
		const Survey *kept = &routes->surveys[i];
		if (kept->terrain_version == position->terrain_version && kept->valid &&
		    same_journey(&kept->journey, journey))
			return kept->turns;
	}
	Survey *fresh = &routes->surveys[routes->next++ % SURVEYS_KEPT];
	fresh->journey = *journey;
	fresh->terrain_version = position->terrain_version;
	fresh->valid = true;
	survey(fresh, position, set);
	return fresh->turns;
}

int route_turns(Routes *routes, const Position *position, const Settings *set,
                const Journey *journey, Square from)
{
	return turns_for(routes, position, set, journey)[from];
}

Compass route_first_step(Routes *routes, const Position *position, const Settings *set,
                         const Journey *journey, Square from)
{
	const uint16_t *turns = turns_for(routes, position, set, journey);
	Compass best = NO_COMPASS;
	int best_step = NO_ROUTE;
	for (Compass heading = EAST; heading <= WEST; heading++) {
		int step = step_turns(&position->ground[from], set, journey->arm, heading);
		if (step + turns[square_toward(from, heading)] == turns[from] && step < best_step) {
			best = heading;
			best_step = step;
		}
	}
	return best;
}
