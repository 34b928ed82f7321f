#include "play/internal.h"

/* Playouts for one decision. A game has one plan and a dozen or two of the others. */
enum { PLAN_BUDGET = 1800, USUAL_BUDGET = 420, TACTIC_BUDGET = 240, RUNS_A_STEP = 8 };

/* A playout's score. The margin tells choices apart even when all of them win, or none does. */
enum { VICTORY_POINTS = 100, DRAW_POINTS = 20, MARGIN_POINTS = 100, MOST_MARGIN = 115 };

struct Adviser {
	Umpire *playout;
	const Umpire *umpire;
	const Decision *decision;
	Advice advice;

	bool alive[MAX_CHOICES];
	int alive_count;
	int runs, stage_end; /* of each choice that is alive */
	int budget;          /* that is left */
	struct Outcome {
		unsigned char score;
		bool won;
	} outcomes[MAX_CHOICES][PLAN_BUDGET];
};

Adviser *adviser_new(void)
{
	Adviser *adviser = allocate(1, sizeof *adviser);
	if (adviser && (adviser->playout = playout_new()))
		return adviser;
	free(adviser);
	return NULL;
}

void adviser_free(Adviser *adviser)
{
	if (adviser)
		playout_free(adviser->playout);
	free(adviser);
}

static int score_of(const Umpire *playout)
{
	const Position *position = playout->position;
	int margin = MOST_MARGIN;
	for (int i = 0; i < position->scenario.objective_count; i++) {
		Standing standing = objective_standing(playout, i);
		int64_t reached = (int64_t)standing.progress.done + standing.progress.nearly;
		if (position->scenario.objectives[i].aim == AIM_DENY)
			margin = min_int(margin, MOST_MARGIN * (standing.draw + 1) /
			                             (standing.draw + 1 + standing.progress.done));
		else if (standing.victory && MARGIN_POINTS * reached / 2 / standing.victory < margin)
			margin = (int)(MARGIN_POINTS * reached / 2 / standing.victory);
	}
	return margin + (position->verdict == VICTORY ? VICTORY_POINTS
	                 : position->verdict == DRAW  ? DRAW_POINTS
	                                              : 0);
}

static void try_choice(Adviser *adviser, int choice)
{
	const Decision *decision = adviser->decision;
	const Position *start = adviser->umpire->position;
	struct Prospect *prospect = &adviser->advice.prospects[choice];
	uint64_t purpose = (uint64_t)start->turn << 32 | (uint64_t)decision->question << 24 |
	                   (uint64_t)decision->brigade << 16 | (uint64_t)decision->square;
	Error ignored;
	trial_begin(adviser->playout, adviser->umpire, purpose, prospect->runs);
	decision_take(adviser->playout, decision, choice, &ignored);
	Cost cost = play_out_cost(adviser->playout, decision);
	Verdict verdict = playout_to_end(adviser->playout);

	adviser->outcomes[choice][prospect->runs++] =
		(struct Outcome){(unsigned char)score_of(adviser->playout), verdict == VICTORY};
	prospect->cost = (CostSum){prospect->runs, prospect->cost.turns + cost.turns,
	                           prospect->cost.lost + cost.lost};
	adviser->budget--;
}

/* How one choice did against another, over the seeds that both were tried on. */
typedef struct {
	int64_t runs, sum, squares; /* of the differences in score */
	int won_alone, lost_alone;
} Comparison;

static Comparison compare(const Adviser *adviser, int one, int other)
{
	Comparison comparison = {.runs = min_int(adviser->advice.prospects[one].runs,
	                                         adviser->advice.prospects[other].runs)};
	for (int run = 0; run < comparison.runs; run++) {
		struct Outcome a = adviser->outcomes[one][run], b = adviser->outcomes[other][run];
		int64_t difference = a.score - b.score;
		comparison.sum += difference;
		comparison.squares += difference * difference;
		comparison.won_alone += a.won && !b.won;
		comparison.lost_alone += b.won && !a.won;
	}
	return comparison;
}

/* Whether it is ahead by more than three standard errors, or has been the same in every game. */
static bool settles_it(Comparison comparison)
{
	int64_t spread = comparison.runs * comparison.squares - comparison.sum * comparison.sum;
	return !comparison.squares ||
	       (comparison.sum > 0 && comparison.runs * comparison.sum * comparison.sum > 9 * spread);
}

/*
 * The best of the choices that are alive, or with `sign` -1 the worst. A tie favours the earlier.
 */
static int extreme(const Adviser *adviser, int sign)
{
	int found = -1;
	for (int choice = 0; choice < adviser->decision->choice_count; choice++) {
		if (!adviser->alive[choice])
			continue;
		int64_t lead = found < 0 ? 0 : compare(adviser, choice, found).sum;
		if (found < 0 || (sign > 0 ? lead > 0 : lead <= 0))
			found = choice;
	}
	return found;
}

static void drop(Adviser *adviser, int choice)
{
	adviser->alive[choice] = false;
	adviser->alive_count--;
}

/* What is left of the budget is shared equally among the stages that are left. */
static void begin_stage(Adviser *adviser)
{
	int stages = 1;
	while (1 << stages < adviser->alive_count)
		stages++;
	adviser->stage_end = adviser->runs + adviser->budget / stages / adviser->alive_count;
}

static void end_stage(Adviser *adviser)
{
	int best = adviser->advice.best = extreme(adviser, +1), keep = (adviser->alive_count + 1) / 2;
	for (int choice = 0; choice < adviser->decision->choice_count; choice++)
		if (adviser->alive[choice] && choice != best && settles_it(compare(adviser, best, choice)))
			drop(adviser, choice);
	while (adviser->alive_count > keep)
		drop(adviser, extreme(adviser, -1));
	begin_stage(adviser);
}

void adviser_begin(Adviser *adviser, const Umpire *umpire, const Decision *decision)
{
	adviser->umpire = umpire;
	adviser->decision = decision;
	adviser->advice = (Advice){0};
	adviser->runs = 0;
	adviser->budget = decision->question == ASK_PLAN     ? PLAN_BUDGET
	                  : decision->question == ASK_TACTIC ? TACTIC_BUDGET
	                                                     : USUAL_BUDGET;
	adviser->alive_count = decision->choice_count;
	for (int choice = 0; choice < MAX_CHOICES; choice++)
		adviser->alive[choice] = choice < decision->choice_count;
	begin_stage(adviser);
}

bool adviser_work(Adviser *adviser)
{
	if (adviser->alive_count < 2)
		return false;
	for (int step = 0; step < RUNS_A_STEP && adviser->runs < adviser->stage_end;
	     step++, adviser->runs++)
		for (int choice = 0; choice < adviser->decision->choice_count; choice++)
			if (adviser->alive[choice])
				try_choice(adviser, choice);
	if (adviser->runs == adviser->stage_end)
		end_stage(adviser);
	return adviser->alive_count > 1;
}

/*
 * A choice that was dropped early had only the first seeds, which may have been kind or cruel to
 * all. So its chance is the best one's, and the difference between them on the seeds that they
 * shared.
 */
Advice adviser_advice(const Adviser *adviser)
{
	Advice advice = adviser->advice;
	int runs = advice.prospects[advice.best].runs, victories = 0;
	for (int run = 0; run < runs; run++)
		victories += adviser->outcomes[advice.best][run].won;
	for (int choice = 0; runs && choice < adviser->decision->choice_count; choice++) {
		Comparison comparison = compare(adviser, advice.best, choice);
		int64_t whole = runs * comparison.runs,
				gained = comparison.lost_alone - comparison.won_alone;
		int64_t part = victories * comparison.runs + gained * runs;
		advice.prospects[choice].percent =
			part > 0 ? min_int(100, (int)((200 * part + whole) / (2 * whole))) : 0;
		advice.prospects[choice].surely_worse =
			gained < 0 && split_is_more_than_noise(comparison.won_alone, comparison.lost_alone);
		advice.best_wins_less |= gained > 0;
	}
	return advice;
}

Advice adviser_weigh(Adviser *adviser, const Umpire *umpire, const Decision *decision)
{
	adviser_begin(adviser, umpire, decision);
	while (adviser_work(adviser))
		continue;
	return adviser_advice(adviser);
}

/* An order may close or change the decisions after it, so they are listed afresh each time. */
void adviser_command(Adviser *adviser, Umpire *umpire)
{
	Decision open[MOST_DECISIONS], done[MOST_DECISIONS];
	Error ignored;
	if (discoveries_due(umpire->position) || umpire->position->is_advised)
		return;
	for (int done_count = 0; done_count < MOST_DECISIONS; done_count++) {
		int count = decisions_open(umpire, open, MOST_DECISIONS), next = 0;
		while (next < count &&
		       (open[next].is_minor || decision_is_among(&open[next], done, done_count)))
			next++;
		if (next == count)
			return;
		done[done_count] = open[next];
		Advice advice = adviser_weigh(adviser, umpire, &open[next]);
		open[next].choices[advice.best].advised = true;
		decision_take(umpire, &open[next], advice.best, &ignored);
	}
}
