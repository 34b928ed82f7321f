#include "play/internal.h"

enum { MOST_RUNS = 200, LEAST_RUNS = 50, FEWEST_READINGS = 12, LEAST_SWING = 5 };

/*
 * Work is counted in turns of one unit. A usual game takes all of this, in some tenths of a second.
 */
enum { PLANNED_WORK = 1500 * 1000, MOST_WORK = 3 * PLANNED_WORK };

typedef struct {
	Umpire *playout;
	const Rules *rules;
	int runs;
	int64_t work;
} Trials;

/* NO_VERDICT once the work has passed its limit. */
static Verdict play_out(Trials *trials, const Position *start, uint64_t seed)
{
	if (start->verdict || trials->work > MOST_WORK)
		return start->verdict;
	playout_begin(trials->playout, trials->rules, start, seed, false);
	for (; !trials->playout->position->verdict && trials->work <= MOST_WORK;
	     trials->work += work_of_a_turn(start))
		playout_turn(trials->playout);
	return trials->playout->position->verdict;
}

/* Every reading uses the same seeds, so that a change between two is not mere noise. */
static int percent_of_victories(Trials *trials, const Position *position)
{
	int victories = 0;
	for (int run = 0; run < trials->runs; run++)
		victories += play_out(trials, position, trial_seed(position, FOR_DEBRIEF, run)) == VICTORY;
	return (100 * victories + trials->runs / 2) / trials->runs;
}

int debrief_swing(const Debrief *debrief, int index)
{
	return debrief->readings[index].percent -
	       (index ? debrief->readings[index - 1].percent : debrief->percent_at_muster);
}

static void find_turning_points(Debrief *debrief)
{
	for (int i = 0; i < debrief->reading_count; i++) {
		int size = abs(debrief_swing(debrief, i)), greater = 0;
		for (int other = 0; other < debrief->reading_count; other++)
			greater += abs(debrief_swing(debrief, other)) + (other < i) > size;
		if (greater < TURNING_POINTS && size >= LEAST_SWING)
			debrief->turning_points[debrief->turning_point_count++] = i;
	}
}

/* Reads the whole log, to learn its last turn and how many lines come before any order or turn. */
static bool survey(Source log, Debrief *debrief, int *muster_lines, int *last_turn, Error *error)
{
	Replay replay;
	bool has_begun = false;
	replay_begin(&replay, log);
	while (replay_next(&replay, error)) {
		has_begun |= replay.record.kind == KIND_ORDER || replay.record.kind == KIND_TURN;
		debrief->was_ordered |= replay.record.kind == KIND_ORDER && !replay.record.ruling;
		*muster_lines += !has_begun;
	}
	*last_turn = replay.position->turn;
	bool sound = !replay.failed && (replay.position->mode == MODE_GAME ||
	                                fail(error, "only an ordinary game can be played out"));
	replay_free(&replay);
	return sound;
}

/* Sets the runs of a reading, and returns the turns between readings; or 0 if it costs too much. */
static int choose_stride(Trials *trials, const Position *muster, int last_turn)
{
	int64_t whole_game = (int64_t)work_of_a_turn(muster) * last_turn;
	int64_t mean_run = (whole_game > trials->work ? whole_game : trials->work) / 2 + 1;
	int runs_in_all = (int)(PLANNED_WORK / mean_run);
	int readings =
		min_int(MOST_READINGS - 2, max_int(FEWEST_READINGS, runs_in_all / (MOST_RUNS / 2)));
	int stride = last_turn / readings + 1;
	trials->runs = min_int(MOST_RUNS, runs_in_all / (last_turn / stride + 2));
	if (2 * trials->runs < LEAST_RUNS)
		return 0;
	trials->runs = max_int(trials->runs, LEAST_RUNS);
	return stride;
}

bool debrief_game(Source log, const Rules *rules, Debrief *debrief, Error *error)
{
	int muster_lines = 0, last_turn = 0;
	Replay replay;
	*debrief = (Debrief){0};
	if (!survey(log, debrief, &muster_lines, &last_turn, error) ||
	    !(replay_begin(&replay, log), true))
		return false;
	Umpire *playout = playout_new();
	bool sound = playout || fail(error, "out of memory");
	while (sound && replay.lines.line.line < muster_lines)
		sound = replay_next(&replay, error);
	Trials trials = {.playout = playout, .rules = rules};
	int stride = 0;
	if (sound && !replay.position->verdict) {
		Verdict verdict = play_out(&trials, replay.position, replay.position->seed.value);
		debrief->unordered = position_tally(playout->position);
		debrief->unordered.verdict = verdict;
		stride = choose_stride(&trials, replay.position, last_turn);
	}
	if (stride)
		debrief->percent_at_muster = percent_of_victories(&trials, replay.position);

	/* A log may skip turns, so the next is counted from the one that was reached. */
	for (int turn = 0, reached = -1; sound && stride && reached < last_turn;
	     turn = reached + stride) {
		sound = replay_through_turn(&replay, min_int(turn, last_turn), error);
		reached = replay.position->turn;
		debrief->readings[debrief->reading_count++] =
			(Reading){reached, percent_of_victories(&trials, replay.position)};
	}
	if (trials.work > MOST_WORK)
		debrief->reading_count = 0;
	find_turning_points(debrief);
	playout_free(playout);
	replay_free(&replay);
	return sound;
}
