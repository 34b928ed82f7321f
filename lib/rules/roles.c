/* Where each of the enemy's roles takes a piece. */
#include "rules/internal.h"

typedef struct {
	Area area;
	Square square; /* that stands for it: of one not yet found, the first where it may be */
	bool is_bridge;
	int threat;
} Post;

static int list_posts(const Position *position, const MarkerKind *kind,
                      Post posts[MAX_MARKER_GOALS])
{
	int count = 0;
	for (Span names = kind->goals; names.length && count < MAX_MARKER_GOALS;) {
		Span name = span_take_until(&names, ',');
		GoalKind crossing = place_crossing(name);
		Post post = {crossing ? crossing_area(position, crossing) : place_area(position, name),
		             .is_bridge = crossing == GOAL_BRIDGE};
		post.square = area_next(&post.area, NOWHERE);
		if (post.square && !(post.is_bridge && bridge_is_burnt(position)))
			posts[count++] = post;
	}
	return count;
}

static int units_near(const Position *position, const Post *post, int sight)
{
	int count = 0, on_post = 0;
	for (Square square = post->square; !sight && square; square = area_next(&post->area, square))
		on_post += position->ground[square].units_here;
	for (const Unit *unit = NULL; (sight || on_post) && (unit = next_unit(position, unit));)
		if (unit_on_board(unit) && !unit->is_across)
			count +=
				sight ? square_distance(unit->location.square,
			                            area_nearest(&post->area, unit->location.square)) <= sight
					  : area_has(&post->area, unit->location.square);
	return count;
}

/* A column on the road is making for the bridge, and any other for the nearest other place. */
static Post *post_threatened_by(Report report, Post *posts, int count)
{
	Post *nearest = NULL;
	for (Post *post = posts; post < posts + count; post++) {
		if (post->is_bridge && report.on_road)
			return post;
		if (!nearest || nearest->is_bridge ||
		    (!post->is_bridge && square_distance(report.square, post->square) <
		                             square_distance(report.square, nearest->square)))
			nearest = post;
	}
	return nearest;
}

static bool is_taken(const Position *position, const Post *post, const Force *guard)
{
	for (const Force *other = position->forces; other < forces_end(position); other++)
		if (other != guard && other->role == GUARD && other->goal &&
		    area_has(&post->area, other->goal))
			return true;
	return false;
}

Square guard_goal(Umpire *umpire, const MarkerKind *kind, const Force *guard)
{
	const Position *position = umpire->position;
	Post posts[MAX_MARKER_GOALS];
	int count = list_posts(position, kind, posts), greatest = 0;
	for (int i = 0; count && i < min_int(position->events.report_count, MAX_REPORTS); i++)
		post_threatened_by(position->events.reports[i], posts, count)->threat +=
			umpire->set.threat_report;
	for (Post *post = posts; post < posts + count; post++) {
		post->threat += umpire->set.threat_unit * units_near(position, post, sight_of(kind, 0));
		/* Doubling the others keeps the half of an odd number. */
		post->threat *= is_taken(position, post, guard) ? 1 : 2;
		greatest = max_int(greatest, post->threat);
	}
	Area best = {0};
	for (const Post *post = posts; post < posts + count; post++)
		if (post->threat == greatest)
			area_add(&best, post->square);
	return guard && area_has(&best, guard->goal) ? guard->goal : umpire_pick(umpire, &best);
}

static bool has_since_been_seen(const Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	bool is_seen = false;
	for (Compass point = NO_COMPASS; point <= (umpire->set.sight ? WEST : NO_COMPASS); point++) {
		const Ground *ground = &position->ground[square_toward(square, point)];
		is_seen |= ground->is_scouted && ground->rolled_turn > position->turn;
	}
	return is_seen;
}

bool guard_would_have_been_found(const Umpire *umpire, const MarkerKind *kind)
{
	Post posts[MAX_MARKER_GOALS];
	int count = kind->role == GUARD ? list_posts(umpire->position, kind, posts) : 0;
	for (int i = 0; i < count; i++)
		if (!has_since_been_seen(umpire, posts[i].square))
			return false;
	return count > 0;
}

/* Whether our troops have come to any of a guard's places, so that it may think again. */
static bool guard_is_alerted(const Position *position, const MarkerKind *kind)
{
	const Board *board = &position->scenario.board;
	Post posts[MAX_MARKER_GOALS];
	for (int row = 1; board->has_river && row <= board->rows; row++)
		if (position->ground[board_river_square(board, row)].units_here)
			return true;
	for (int i = list_posts(position, kind, posts); i--;)
		if (units_near(position, &posts[i], sight_of(kind, 0)))
			return true;
	return false;
}

static Square last_report(const Position *position, const Force *raid)
{
	const Events *events = &position->events;
	Square told = events->report_count
	                  ? events->reports[(events->report_count - 1) % MAX_REPORTS].square
	                  : NOWHERE;
	bool has_looked = told == raid->location.square || (told == raid->goal && raid->reached_goal);
	return has_looked ? NOWHERE : told;
}

/* The square of ours that a raid goes for, with a die for a tie; NOWHERE if it knows of none. */
static Square raid_goal(Umpire *umpire, const Force *raid)
{
	const Position *position = umpire->position;
	const MarkerKind *kind = marker_kind_of(position, raid);
	Area best = {0};
	int least = INT_MAX;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		int distance = square_distance(raid->location.square, square);
		int score = distance + position->ground[square].units_here;
		if (!square || distance > sight_of(kind, INT_MAX) || score > least ||
		    (kind->hunts.length && !list_has(kind->hunts, unit_type_of(position, unit)->name)))
			continue;
		if (score < least)
			best = (Area){0};
		least = score;
		area_add(&best, square);
	}
	if (least == INT_MAX)
		return last_report(position, raid);
	return area_has(&best, raid->goal) ? raid->goal : umpire_pick(umpire, &best);
}

/* The nearest of an advance's places; and the edge by which it would leave there, if any. */
static Destination advance_destination(const Position *position, const Force *advance,
                                       Compass *edge)
{
	Square here = advance->location.square, nearest = NOWHERE;
	Destination best = {0};
	for (Span names = marker_kind_of(position, advance)->goals; names.length;) {
		Span name = span_take_until(&names, ',');
		Destination place = place_destination(position, name);
		Square square = area_nearest(&place.squares, here);
		if (square &&
		    (!nearest || square_distance(here, square) < square_distance(here, nearest))) {
			nearest = square;
			best = place;
			*edge = place_edge(name);
		}
	}
	return best;
}

/* A guard holds a crossing from the bank across from ours. A raid goes for us on either. */
Destination choose_goal(Umpire *umpire, const Force *piece, Compass *edge)
{
	const Position *position = umpire->position;
	const MarkerKind *kind = marker_kind_of(position, piece);
	if (piece->role == ADVANCE)
		return advance_destination(position, piece, edge);
	if (piece->role == PATROL)
		return (Destination){0};
	if (piece->role == RAID)
		return (Destination){.squares = area_of(raid_goal(umpire, piece))};
	Square post = !piece->goal || guard_is_alerted(position, kind) ? guard_goal(umpire, kind, piece)
	                                                               : piece->goal;
	return (Destination){area_of(post), is_in_river(position, post),
	                     other_side(position->home_bank)};
}
