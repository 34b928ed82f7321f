#include "game/due.h"

#include <string.h>

#include "game/walk.h"

Kind arrival_need(const Position *position, const Arrival *arrival)
{
	static const Kind table_for[] = {
		[LAND] = KIND_BEND,
		[FORD_SITE] = KIND_FORD,
		[BRIDGE_SITE] = KIND_BRIDGE,
		[PLAIN_RIVER] = KIND_NOTE,
	};
	const Ground *ground = &position->ground[arrival->square];
	if (!ground->known)
		return table_for[board_site(&position->scenario.board, arrival->square)];
	if (arrival->way == NO_WAY || board_is_river(&position->scenario.board, arrival->square))
		return KIND_NOTE;
	if (arrival->way == ROAD)
		return ground->has_road ? KIND_NOTE : KIND_BEND;
	if (arrival->heading == NO_COMPASS || ground->drawn[compass_opposite(arrival->heading)])
		return KIND_NOTE;
	return ground->alongside[compass_opposite(arrival->heading)] ? KIND_BEND : KIND_MEET;
}

bool followup_due(const Position *position, Square square)
{
	const Force *force = &position->ground[square].force;
	return force->owes_followup && !force->followed_up;
}

bool fight_due(const Position *position, Square square)
{
	const Ground *ground = &position->ground[square];
	return position->mode == MODE_GAME && ground->units_here && has_enemy(position, square) &&
	       !ground->force.fought;
}

Square burning_bridge(const Position *position)
{
	return position->ground[position->bridge].river.state == BURNING ? position->bridge : NOWHERE;
}

bool discoveries_due(const Position *position)
{
	for (int i = 0; i < position->force_count; i++)
		if (followup_due(position, position->force_squares[i]))
			return true;
	return position->arrival_count || position->sighting_count;
}

typedef struct {
	Due *list;
	int count, most;
} Debts;

static void owe(Debts *debts, Kind kind, Square square)
{
	for (int i = 0; i < debts->count; i++)
		if (debts->list[i].kind == kind && debts->list[i].square == square)
			return;
	if (debts->count < debts->most)
		debts->list[debts->count++] = (Due){kind, square};
}

int due_list(const Position *position, Due *list, int most)
{
	Debts debts = {list, 0, most};
	const Square *forces = position->force_squares;
	if (position->verdict)
		return 0;
	for (int i = 0; i < position->arrival_count; i++)
		owe(&debts, arrival_need(position, &position->arrivals[i]), position->arrivals[i].square);
	for (int i = 0; i < position->sighting_count; i++)
		owe(&debts, KIND_CONTACT, position->sightings[i].square);
	for (int i = 0; i < position->force_count; i++)
		if (followup_due(position, forces[i]))
			owe(&debts, KIND_FOLLOWUP, forces[i]);
	for (int i = 0; i < position->force_count; i++) {
		const Tactic *tactic = position->ground[forces[i]].force.tactic;
		if (fight_due(position, forces[i]))
			owe(&debts, tactic[ATTACKER] && tactic[DEFENDER] ? KIND_FIGHT : KIND_TACTICS,
			    forces[i]);
	}
	if (burning_bridge(position))
		owe(&debts, KIND_FIRE, position->bridge);
	return debts.count;
}

const char *due_tool(Kind kind)
{
	return kind_name(kind == KIND_MEET ? KIND_BEND : kind == KIND_FIRE ? KIND_FIGHT : kind);
}

bool nothing_due_from(const Position *position, const char *tool)
{
	enum { MOST_DEBTS = 32 };
	Due debts[MOST_DEBTS];
	int count = due_list(position, debts, MOST_DEBTS);
	for (int i = 0; i < count; i++)
		if (strcmp(due_tool(debts[i].kind), tool) == 0)
			return false;
	return position->mode == MODE_GAME && count < MOST_DEBTS;
}

int ways_into(const Position *position, Square square, Arrival ways[COMPASS_SLOTS])
{
	int count = 0;
	for (Compass heading = EAST; heading < WEST; heading++) {
		Way way = position->ground[square].way[compass_opposite(heading)];
		Arrival arrival = {.square = square, .heading = heading, .way = way};
		if (way && arrival_need(position, &arrival) != KIND_NOTE)
			ways[count++] = arrival;
	}
	return count;
}

bool is_over(const Position *position)
{
	return position->verdict != NO_VERDICT || walk_is_over(position);
}
