/*
 * Why a game went as it did. It is played out from the end of each turn, always on the same seeds,
 * so that a change between two readings is the game's doing and not noise. The reason for a change
 * is whichever margin moved the same way, and most.
 */
#include "play/internal.h"

/* A long game has fewer runs to a reading, and then fewer readings, down to these. */
enum { READING_RUNS = 120, LEAST_RUNS = 24, FEWEST_READINGS = 12 };

/* A swing of fewer points may be noise. A piece that has not been met counts as a regiment. */
enum { LEAST_SWING = 5, UNMET_STRENGTH = 10 };

/* In turns of one unit: what a usual game may take, about a second; and what any may. */
enum { USUAL_WORK = 5 * 1000 * 1000, MOST_WORK = 8 * USUAL_WORK };

typedef struct {
	Debrief *debrief;
	Umpire *truth;
	int last_turn, runs;
	int stride; /* turns between readings: 0 if there are to be none, and -1 until that is known */

	/* The decisions of the turn in hand, and the best chance that any choice had. */
	bool is_deciding;
	Maybe unordered_percent; /* the chance before the player's first order, if he has given one */
	int by_orders;
	struct Regret best;
} Review;

static int percent_of(Spare spare)
{
	return (200 * spare.victories + spare.runs) / (2 * spare.runs);
}

static struct Forces forces_in(const Position *position)
{
	struct Forces forces = {0};
	for (int i = 0; i < position->brigade_count; i++)
		forces.heads[i] = brigade_location(position, &position->brigades[i]).square;
	for (const Force *force = position->forces; force < forces_end(position); force++) {
		int strength = troops_count(force->is_lost ? force->remembered : force->troops);
		forces.enemy += strength || force->role == PATROL ? strength : UNMET_STRENGTH;
	}
	return forces;
}

/* How a choice would truly turn out; or with no decision, the standing orders. */
static Spare outlook(const Review *review, const Decision *decision, int choice)
{
	return trial_runs((Trial){{review->truth}, FOR_OUTLOOK, decision, choice}, review->runs);
}

static void take_reading(Review *review)
{
	const Position *position = review->truth->position;
	Debrief *debrief = review->debrief;
	debrief->reading_count = min_int(debrief->reading_count + 1, MOST_READINGS);
	Reading *reading = &debrief->readings[debrief->reading_count - 1];
	*reading = (Reading){position->turn, .by_orders = review->by_orders,
	                     .spare = outlook(review, NULL, 0)};
	review->by_orders = 0;
	reading->believed_percent = reading->percent = percent_of(reading->spare);
	reading->believed = reading->truth = forces_in(position);
	if (position->fog && !position->verdict) {
		View view = view_of(review->truth, OUR_SIDE);
		reading->believed_percent =
			percent_of(spare_as_things_stand(view, review->runs / 2, INT_MAX));
		reading->believed = forces_in(view.judge->position);
	}
}

/* The choice is picked on a few seeds and measured on others, so that luck does not flatter it. */
static void weigh_decisions(Review *review)
{
	Decision open[MOST_DECISIONS];
	Spare prices[MAX_CHOICES];
	review->best.percent = -1;
	for (int i = 0, count = decisions_open(view_of(review->truth, OUR_SIDE), open, MOST_DECISIONS);
	     i < count && !open[i].is_minor; i++) {
		int best = 0;
		price_choices((View){review->truth}, &open[i], prices);
		for (int choice = 1; choice < open[i].choice_count; choice++)
			if (worth_of(&prices[choice]) > worth_of(&prices[best]))
				best = choice;
		int percent = percent_of(outlook(review, &open[i], best));
		if (percent > review->best.percent)
			review->best = (struct Regret){review->truth->position->turn, .percent = percent,
			                               .choice = open[i].choices[best]};
	}
}

static void judge_what_was_ordered(Review *review)
{
	struct Regret *best = &review->best;

	if (best->percent <= 0 && !review->unordered_percent.given)
		return;
	int percent = percent_of(outlook(review, NULL, 0));
	best->points = best->percent - percent;
	if (best->points >= 2 * LEAST_SWING && best->points > review->debrief->regret.points)
		review->debrief->regret = *best;
	review->by_orders +=
		review->unordered_percent.given ? percent - review->unordered_percent.value : 0;
	review->unordered_percent.given = false;
	best->percent = -1;
}

/* With hours in hand, one more or less decides nothing. */
static int turns_that_matter(const Reading *reading)
{
	enum { AMPLE_TURNS = 10 };
	return min_int(reading->spare.turns, AMPLE_TURNS * reading->spare.runs);
}

static TurningPoint turning_point(const Debrief *debrief, int index)
{
	const Reading *after = &debrief->readings[index], *before = after - 1;
	TurningPoint point = {index, after->percent - before->percent, BY_LUCK, 0};
	int runs = after->spare.runs, sign = point.swing < 0 ? -1 : 1, most = 0;
	if (2 * sign * after->by_orders >= sign * point.swing)
		return (TurningPoint){index, point.swing, BY_ORDERS, 0};

	/* In tenths. A turn is weighed as two men, and as four of the enemy. */
	const int gains[] = {[BY_TIME] =
	                         10 * (turns_that_matter(after) - turns_that_matter(before)) / runs,
	                     [BY_MEN] = 10 * (after->spare.men - before->spare.men) / runs,
	                     [BY_ENEMY] = 10 * (before->truth.enemy - after->truth.enemy)};
	static const int weights[] = {[BY_TIME] = 8, [BY_MEN] = 4, [BY_ENEMY] = 1};
	for (Reason reason = BY_TIME; reason <= BY_ENEMY; reason++) {
		int amount = (gains[reason] + sign * 5) / 10;
		if (sign * amount > 0 && sign * gains[reason] * weights[reason] > most) {
			most = sign * gains[reason] * weights[reason];
			point.reason = reason;
			point.amount = amount;
		}
	}
	return point;
}

static void find_turning_points(Debrief *debrief)
{
	for (int i = 1; i < debrief->reading_count; i++) {
		TurningPoint point = turning_point(debrief, i);
		int greater = 0; /* of two that are equal, the earlier counts as the greater */
		for (int other = 1; other < debrief->reading_count; other++)
			greater += abs(turning_point(debrief, other).swing) + (other < i) > abs(point.swing);
		if (greater < TURNING_POINTS && abs(point.swing) >= LEAST_SWING)
			debrief->turning_points[debrief->turning_point_count++] = point;
	}
}

/* Plays the seed out with no orders, and chooses how closely the game can be read. */
static void begin_review(Review *review)
{
	const Position *muster = review->truth->position;
	int runs_in_all = (int)(USUAL_WORK / work_of_a_trial(muster)) / (muster->fog ? 2 : 1);
	int readings =
		max_int(FEWEST_READINGS, min_int(MOST_READINGS - 3, runs_in_all / READING_RUNS * 2));
	review->stride = review->last_turn / readings + 1;
	readings = review->last_turn / review->stride + 2;
	review->runs = clamp_int(runs_in_all / readings, LEAST_RUNS, READING_RUNS);
	if (work_of_a_trial(muster) * readings * review->runs > MOST_WORK ||
	    muster->turns > MAX_TURNS / 10) {
		review->stride = 0;
		return;
	}
	Umpire *playout = trial_umpire();
	playout_begin(playout, review->truth->rules, muster, muster->seed.value, false);
	game_advance(playout, &(Policy){.stop = STOP_AT_END}, &(Error){0});
	review->debrief->unordered = playout->position->end;
	take_reading(review);
}

static void review_before(Review *review, const Record *record)
{
	const Position *position = review->truth->position;
	bool ends_turn = record->kind == KIND_TURN || record->kind == KIND_END;
	bool ends_deciding = ends_the_deciding(record->kind);
	if (!ends_deciding && !is_players_order(record))
		return;
	review->debrief->was_ordered |= !ends_deciding;
	if (review->stride < 0)
		begin_review(review);
	if (!review->stride)
		return;
	if (!review->is_deciding && !position->fights_begun && review->stride == 1) {
		review->is_deciding = true;
		weigh_decisions(review);
	}
	if (!ends_deciding && !review->unordered_percent.given && review->runs > LEAST_RUNS)
		review->unordered_percent = just(percent_of(outlook(review, NULL, 0)));
	if (ends_deciding)
		judge_what_was_ordered(review);
	review->is_deciding &= !ends_turn;
	if (ends_turn && (position->turn % review->stride == 0 || record->kind == KIND_END))
		take_reading(review);
}

void debrief_game(Source log, const Rules *rules, Debrief *debrief)
{
	Review review = {debrief, allocate(1, sizeof(Umpire)), .stride = -1};
	Picture *picture = picture_new(OUR_SIDE, rules);
	Replay replay;
	Error ignored;
	*debrief = (Debrief){0};
	replay_begin(&replay, log);
	replay_all(&replay, &ignored);
	review.last_turn = replay.position->turn;
	umpire_keep_picture(review.truth, OUR_SIDE,
	                    replay.position->fog && !replay.position->picture ? picture : NULL);
	replay_free(&replay);

	replay_begin(&replay, log);
	umpire_attach(review.truth, rules, replay.position);
	while (replay_peek(&replay, &ignored)) {
		review_before(&review, &replay.record);
		umpire_record(review.truth, &replay.record, NULL);
	}
	if (review.stride < 0 && !replay.position->verdict)
		begin_review(&review);
	if (review.stride > 0 && !replay.position->verdict)
		take_reading(&review);
	find_turning_points(debrief);
	picture_free(picture);
	free(review.truth);
	replay_free(&replay);
}
