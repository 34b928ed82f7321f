/* Riding: the general himself, and his couriers. */
#include "rules/internal.h"

enum { ENEMY_TOLL_TURNS = 2 }; /* a rider goes this far out of his way to avoid known enemy */

static int parts_of_a_turn(const Umpire *umpire)
{
	return umpire->set.ride_way * umpire->set.ride_country;
}

static Route ride_route(Umpire *umpire, Location from, Location to)
{
	Journey journey = {
		.target = to, .explores = true, .enemy_toll = ENEMY_TOLL_TURNS * parts_of_a_turn(umpire)};
	Route route =
		route_find(&umpire->atlas, umpire->position, &umpire->rider_times, &journey, from);
	if (route.step_count && has_enemy(umpire->position, to.square))
		route.turns -= journey.enemy_toll;
	return route;
}

/* Where there is no route at all he finds some way over, at a square a turn. */
int ride_turns(Umpire *umpire, Location from, Location to)
{
	int parts = ride_route(umpire, from, to).turns, turn = parts_of_a_turn(umpire);
	return max_int(1, parts == NO_ROUTE ? square_distance(from.square, to.square)
	                                    : (parts + turn - 1) / turn);
}

static bool ride_crosses_country(Umpire *umpire, Location from, Location to)
{
	for (Route route; (route = ride_route(umpire, from, to)).step_count;) {
		Link link = link_from(umpire->position, from, route.first_steps[0]);
		if (link.by == BY_COUNTRY)
			return true;
		from = link.to;
	}
	return false;
}

int order_due(Umpire *judge, int number, Square fight)
{
	const Position *position = judge->position;
	const Brigade *brigade = position_brigade(position, number);
	if (!brigade || !brigade_head(brigade) || is_within_reach(position, brigade, fight))
		return 0;
	return position->turn +
	       ride_turns(judge, general_location(position), brigade_location(position, brigade));
}

void order_send(Umpire *umpire, Umpire *judge, Record *record)
{
	const Position *position = umpire->position;
	OrderRecord *order = &record->order;
	order->due = record->ruling ? 0 : order_due(judge, order->brigade, record->at);
	if (!order->due) {
		umpire_record(umpire, record, NULL);
		return;
	}
	const Brigade *brigade = position_brigade(position, order->brigade);
	Location from = general_location(position),
			 to = brigade ? brigade_location(position, brigade) : NO_LOCATION;
	record->kind = KIND_COURIER;
	order->courier = position->couriers_sent + 1;
	umpire_begin(umpire, record);
	if (to.square && umpire->set.astray && ride_crosses_country(umpire, from, to) &&
	    umpire_die(umpire, 6) <= umpire->set.astray)
		order->astray = umpire_die(umpire, umpire->set.astray_turns);
	order->arrives =
		(to.square ? position->turn + ride_turns(umpire, from, to) : order->due) + order->astray;
	umpire_record(umpire, record, NULL);
}

int free_brigade_number(const Position *position)
{
	for (int number = 1; number <= MAX_BRIGADES; number++) {
		bool is_taken = position_brigade(position, number);
		for (int i = 0; i < position->courier_count; i++)
			is_taken |= position->couriers[i].order.becomes == number;
		if (!is_taken)
			return number;
	}
	return 0;
}

void move_general(Umpire *umpire)
{
	const Position *position = umpire->position;
	const General *general = &position->general;
	const Brigade *brigade = position_brigade(position, general->with);
	Location start = general_location(position), here = start;
	Location goal = brigade ? brigade_location(position, brigade)
	                        : location_facing(&position->scenario.board, general->goal,
	                                          river_side(&position->scenario.board, here));
	if (general->has_joined || !goal.square)
		return;
	int left = parts_of_a_turn(umpire);
	for (Route route; left > 0 && (route = ride_route(umpire, here, goal)).step_count;) {
		left -= link_turns(position, &umpire->rider_times, here, route.first_steps[0]);
		if (left >= 0 || location_equal(here, start))
			here = link_from(position, here, route.first_steps[0]).to;
	}
	GeneralRecord ridden = {.where = here, .has_joined = brigade && here.square == goal.square};
	if (ridden.has_joined || !location_equal(here, start))
		umpire_record(umpire, &(Record){KIND_GENERAL, .general = ridden}, NULL);
}
