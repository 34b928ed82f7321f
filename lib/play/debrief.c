#include "play/debrief.h"

#include "game/replay.h"
#include "play/playout.h"

enum { RUNS = 200, FOR_DEBRIEF = 3, LEAST_SWING = 5 };

/* Every reading uses the same seeds, so that a change between two is not mere noise. */
static int percent_of_victories(Umpire *playout, const Rules *rules, const Position *position)
{
	int victories = 0;
	if (position->verdict)
		return position->verdict == VICTORY ? 100 : 0;
	for (int run = 0; run < RUNS; run++) {
		playout_begin(playout, rules, position, trial_seed(position, FOR_DEBRIEF, run), false);
		victories += playout_to_end(playout) == VICTORY;
	}
	return (100 * victories + RUNS / 2) / RUNS;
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
	if (!replay_begin(&replay, log, error))
		return false;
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

static void play_without_orders(Umpire *playout, const Rules *rules, const Position *muster,
                                Debrief *debrief)
{
	debrief->percent_at_muster = percent_of_victories(playout, rules, muster);
	playout_begin(playout, rules, muster, muster->seed.value, false);
	Verdict verdict = playout_to_end(playout);
	debrief->unordered = position_tally(playout->position);
	debrief->unordered.verdict = verdict;
}

bool debrief_game(Source log, const Rules *rules, Debrief *debrief, Error *error)
{
	int muster_lines = 0, last_turn = 0;
	Replay replay;
	*debrief = (Debrief){0};
	if (!survey(log, debrief, &muster_lines, &last_turn, error) ||
	    !replay_begin(&replay, log, error))
		return false;
	Umpire *playout = playout_new();
	bool sound = playout || fail(error, "out of memory");
	while (sound && replay.lines.line.line < muster_lines)
		sound = replay_next(&replay, error);
	if (sound)
		play_without_orders(playout, rules, replay.position, debrief);

	int stride = last_turn / (MOST_READINGS - 2) + 1;
	for (int turn = 0; sound && turn < last_turn + stride; turn += stride) {
		sound = replay_through_turn(&replay, turn < last_turn ? turn : last_turn, error);
		debrief->readings[debrief->reading_count++] =
			(Reading){replay.position->turn, percent_of_victories(playout, rules, replay.position)};
	}
	find_turning_points(debrief);
	playout_free(playout);
	replay_free(&replay);
	return sound;
}
