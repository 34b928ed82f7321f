/* Questions for a commander about his whole force: at news, when victory is slipping, and the
 * enemy's. */
#include "play/internal.h"

static bool can_be_turned(const Position *position, const Brigade *brigade)
{
	return brigade && brigade_leader(brigade) && !brigade->awaited && !brigade->scouts &&
	       !brigade->pinned && !brigade->crossing &&
	       (brigade->ordered_turn != position->turn || !is_in_touch(position, brigade));
}

static void offer_rides(const Position *position, Decision *decision)
{
	for (int number = 1;
	     position->general.exists && position->general.ordered_turn != position->turn &&
	     number <= position->brigade_count;
	     number++)
		if (officer_of(position, number) && position_brigade(position, number) &&
		    brigade_leader(position_brigade(position, number)) &&
		    !position->brigades[number - 1].awaited)
			offer(position, decision, (Order){.to_general = true, .with = number});
}

/* Where several brigades could be sent to one goal, that is a choice too. */
static void offer_new_courses(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	int first = decision->choice_count, free = 0, all = 0;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		all += brigade && brigade_leader(brigade) && !brigade->scouts;
		free += can_be_turned(position, brigade);
		if (can_be_turned(position, brigade))
			offer_other_goals(judge, (Order){.brigade = number}, decision);
	}
	for (int i = first, end = decision->choice_count; free == all && i < end; i++)
		for (int j = first; j < i; j++)
			if (goal_equal(decision->choices[i].goal, decision->choices[j].goal))
				offer(position, decision, (Order){.goal = decision->choices[i].goal});
}

/* A crossing that the general has just learnt of, and that he is not asked about as a fight. */
static Square crossing_just_found(const Position *position)
{
	const Board *board = &position->scenario.board;
	for (int row = 1; board->has_river && !is_defence(&position->scenario) && row <= board->rows;
	     row++) {
		Square square = board_river_square(board, row);
		const Ground *ground = &position->ground[square];
		if (ground->is_crossing && ground->is_scouted && ground->rolled_turn == position->turn &&
		    (!has_fighters(position, square) ||
		     square_distance(square, general_location(position).square) >
		         position->general.reach) &&
		    (position->general.exists || !has_fighters(position, square)))
			return square;
	}
	return NOWHERE;
}

bool ask_about_news(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	const General *general = &position->general;
	Square crossing = crossing_just_found(position);
	bool hears_guns = general->guns && general->guns_since == position->turn - 1;
	if (!crossing && !hears_guns)
		return false;
	begin_decision(decision, crossing ? ASK_CROSSING_FOUND : ASK_GUNS_HEARD, 0, crossing);
	offer_rides(position, decision);
	if (crossing)
		offer_new_courses(judge, decision);
	return decision->choice_count > 1;
}

/* It is worth a stop if victory is unlikely, but not so far off that nothing could save it. */
bool ask_about_margin(Umpire *judge, Decision *decision)
{
	enum { RUNS = 10, WORK = 10 * 1000, MOST_TURNS_SHORT = 6, MOST_MEN_SHORT = 8 };
	const Position *position = judge->position;
	if (!judge->set.ask_every || position->turn % judge->set.ask_every ||
	    position->turn > position->turns - 2 || position->fights_begun)
		return false;
	Umpire *playout = playout_new();
	Spare spare = spare_as_things_stand(playout, (View){judge}, RUNS, WORK);
	playout_free(playout);
	Margins margins = margins_of(position);
	int men = margins.has_men ? spare.men : INT_MAX;
	if (2 * spare.victories > spare.runs || spare.turns < -MOST_TURNS_SHORT * spare.runs ||
	    men < -MOST_MEN_SHORT * spare.runs)
		return false;
	bool is_late = margins.has_time && 2 * spare.turns < men;
	begin_decision(decision, is_late ? ASK_SHORT_OF_TIME : ASK_SHORT_OF_MEN, 0, NOWHERE);
	for (const Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++) {
		if (!brigade_is_in_play(brigade) || brigade->scouts)
			continue;
		if (is_late && brigade->cautious)
			offer(position, decision, (Order){.pace = PACE_NORMAL});
		if (judge->set.stances && brigade->stance != (is_late ? STORM : BOMBARD))
			offer(position, decision, (Order){.stance = is_late ? STORM : BOMBARD});
	}
	offer_rides(position, decision);
	offer_new_courses(judge, decision);
	return decision->choice_count > 1;
}

static void offer_piece(const Position *position, const Force *piece, Location to,
                        Decision *decision)
{
	if (to.square && to.square != piece->location.square && to.square != piece->ordered_to.square)
		offer(position, decision,
		      (Order){.enemy = {true, .id = piece->id}, .is_his = true, .location = to});
}

/* He is asked about a piece when it appears, when it gets where it was sent, and once an hour. */
bool ask_piece(Umpire *judge, const Force *piece, Decision *decision)
{
	enum { TURNS_BETWEEN_QUESTIONS = 3 };
	const Position *position = judge->position;
	const Board *board = &position->scenario.board;
	Square here = piece->location.square;
	bool has_arrived = piece->turn.has_moved && here == piece->ordered_to.square;
	if (!piece->role || (!is_marker(piece) && has_fighters(position, here)) ||
	    (!has_arrived && (position->turn - piece->appeared) % TURNS_BETWEEN_QUESTIONS))
		return false;
	begin_decision(decision, ASK_PIECE, 0, here);
	decision->enemy = piece->id;
	Order order = {.enemy = {true, .id = piece->id}, .is_his = true, .hold = !piece->holds};
	if (order.hold)
		offer(position, decision, order);
	order = (Order){.enemy = order.enemy, .is_his = true, .march = true};
	if (piece->holds || piece->ordered_to.square)
		offer(position, decision, order);
	for (int row = 1; board->has_river && row <= board->rows; row++)
		if (passage_at(position, board_river_square(board, row), false))
			offer_piece(position, piece,
			            location_on(board_river_square(board, row),
			                        piece->role == GUARD ? other_side(position->home_bank)
			                                             : position->home_bank),
			            decision);
	for (int i = 0; i < position->scenario.objective_count; i++) {
		Area place = place_area(position, position->scenario.objectives[i].place);
		offer_piece(position, piece, location_in(area_nearest(&place, here)), decision);
	}
	for (int i = 0; i < position->brigade_count; i++) {
		Area seen = {0};
		for (int j = 0; j < position->brigades[i].unit_count; j++)
			area_add(&seen, brigade_unit(&position->brigades[i], j)->location.square);
		offer_piece(position, piece, location_in(area_nearest(&seen, here)), decision);
	}
	return true;
}
