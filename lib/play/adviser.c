/* The adviser, who plays each choice out, and drops the worse half of them at each stage. */
#include "play/internal.h"

/* Playouts for one decision. A game has one plan and a dozen or so of the others. */
enum { PLAN_BUDGET = 1200, USUAL_BUDGET = 480, TACTIC_BUDGET = 240 };
enum { LEAST_BUDGET = 4 * MAX_CHOICES, MOST_WORK = 1500 * 1000 };

struct Adviser {
	Trial trial; /* of the choice that is to be tried next */
	Advice advice;
	bool alive[MAX_CHOICES];
	int alive_count;
	int runs, stage_end; /* of each choice that is alive */
	int budget;          /* that is left */
	Spare outcomes[MAX_CHOICES][PLAN_BUDGET / 2 + 1];
};

Adviser *adviser_new(void)
{
	return allocate(1, sizeof(Adviser));
}

bool split_is_more_than_noise(int64_t for_one, int64_t for_other)
{
	int64_t n = for_one + for_other, fewer = for_one < for_other ? for_one : for_other;
	double term = 1, tail = 0;
	/* The chance of just so few. It is halved n times as it grows, so that it stays in range. */
	for (int64_t k = 0, halvings = 0; halvings < n || k < fewer;) {
		bool grows = k < fewer && (term < 1 || halvings == n);
		term *= grows ? (double)(n - k) / (double)(k + 1) : 0.5;
		k += grows;
		halvings += !grows;
	}
	/* The terms of the binomial's tail shrink fast, so only the first few are added. */
	for (; fewer >= 0 && term > tail * 1e-12; fewer--) {
		tail += term;
		term *= (double)fewer / (double)(n - fewer + 1);
	}
	return 2 * tail < 0.05;
}

/* How one choice did against another, over the seeds that both were tried on. */
typedef struct {
	int64_t runs, sum, squares; /* of the differences in score */
	int won_alone, lost_alone;
	Spare lead;
} Contest;

static Contest compare(const Adviser *adviser, int one, int other)
{
	Contest contest = {.runs = min_int(adviser->advice.prospects[one].spare.runs,
	                                   adviser->advice.prospects[other].spare.runs)};
	for (int run = 0; run < contest.runs; run++) {
		const Spare *a = &adviser->outcomes[one][run], *b = &adviser->outcomes[other][run];
		int64_t difference = worth_of(a) - worth_of(b);
		spare_add(&contest.lead, a, +1);
		spare_add(&contest.lead, b, -1);
		contest.sum += difference;
		contest.squares += difference * difference;
		contest.won_alone += a->victories > b->victories;
		contest.lost_alone += b->victories > a->victories;
	}
	return contest;
}

/* Whether it is ahead by more than three standard errors, or has been the same in every game. */
static bool settles_it(Contest contest)
{
	int64_t spread = contest.runs * contest.squares - contest.sum * contest.sum;
	return !contest.squares ||
	       (contest.sum > 0 && contest.runs * contest.sum * contest.sum > 9 * spread);
}

/* The best choice that is alive, or with `sign` -1 the worst. A tie favours the earlier. */
static int extreme(const Adviser *adviser, int sign)
{
	int found = -1;
	for (int choice = 0; choice < MAX_CHOICES; choice++) {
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
	adviser->stage_end =
		adviser->runs + max_int(1, adviser->budget / stages / adviser->alive_count);
}

static void end_stage(Adviser *adviser)
{
	int best = adviser->advice.best = extreme(adviser, +1), keep = (adviser->alive_count + 1) / 2;
	for (int choice = 0; choice < MAX_CHOICES; choice++)
		if (adviser->alive[choice] && choice != best && settles_it(compare(adviser, best, choice)))
			drop(adviser, choice);
	while (adviser->alive_count > keep)
		drop(adviser, extreme(adviser, -1));
	begin_stage(adviser);
}

void adviser_begin(Adviser *adviser, View view, const Decision *decision)
{
	int usual = decision->question == ASK_PLAN     ? PLAN_BUDGET
	            : decision->question == ASK_TACTIC ? TACTIC_BUDGET
	                                               : USUAL_BUDGET;
	uint64_t purpose = (uint64_t)view.judge->position->turn << 32 |
	                   (uint64_t)(decision->question + 1) << 24 |
	                   (uint64_t)decision->brigade << 16 | (uint64_t)decision->square;
	adviser->trial = (Trial){view, purpose, decision, 0};
	adviser->advice = (Advice){0};
	adviser->runs = 0;
	adviser->budget = max_int(
		LEAST_BUDGET, min_int(usual, (int)(MOST_WORK / work_of_a_trial(view.judge->position))));
	adviser->alive_count = decision->choice_count;
	for (int choice = 0; choice < MAX_CHOICES; choice++)
		adviser->alive[choice] = choice < decision->choice_count;
	begin_stage(adviser);
}

bool adviser_work(Adviser *adviser)
{
	int choice = adviser->trial.choice;
	if (adviser->alive_count < 2)
		return false;
	if (adviser->alive[choice]) {
		Spare *outcome = &adviser->outcomes[choice][adviser->runs];
		*outcome = trial_run(adviser->trial, adviser->runs);
		spare_add(&adviser->advice.prospects[choice].spare, outcome, +1);
		adviser->budget--;
	}
	adviser->trial.choice = (choice + 1) % adviser->trial.decision->choice_count;
	if (!adviser->trial.choice && ++adviser->runs == adviser->stage_end)
		end_stage(adviser);
	return adviser->alive_count > 1;
}

/*
 * A choice that was dropped early had only the first seeds, which may have been kind or cruel to
 * all. So its chance is the best one's, less what it fell behind on the seeds that they shared.
 */
Advice adviser_advice(const Adviser *adviser)
{
	Advice advice = adviser->advice;
	int runs = advice.prospects[advice.best].spare.runs,
		victories = advice.prospects[advice.best].spare.victories;
	for (int choice = 0; runs && choice < adviser->trial.decision->choice_count; choice++) {
		Contest contest = compare(adviser, advice.best, choice);
		int64_t whole = runs * contest.runs, gained = contest.lost_alone - contest.won_alone;
		int64_t part = victories * contest.runs + (gained < 0 ? gained * runs : 0);
		struct Prospect *prospect = &advice.prospects[choice];
		prospect->spare = price_of(adviser->outcomes[choice], prospect->spare.runs);
		prospect->percent = part > 0 ? (int)((200 * part + whole) / (2 * whole)) : 0;
		prospect->surely_worse =
			gained < 0 && split_is_more_than_noise(contest.won_alone, contest.lost_alone);
		prospect->is_beaten = prospect->surely_worse || (contest.squares && settles_it(contest));
		/* To carry on is the rival, unless that is the best; and then whichever lasted longest. */
		if (!advice.best && choice &&
		    (!advice.rival || contest.runs > advice.prospects[advice.rival].spare.runs))
			advice.rival = choice;
	}
	advice.lead = compare(adviser, advice.best, advice.rival).lead;
	return advice;
}

Advice adviser_weigh(Adviser *adviser, View view, const Decision *decision)
{
	adviser_begin(adviser, view, decision);
	while (adviser_work(adviser))
		continue;
	return adviser_advice(adviser);
}

/* A turn is weighed as two men. Room in the wider margin counts for a little. */
static int width_of(Margins margins, const Spare *spare)
{
	int men = margins.has_men ? spare->men : 2 * spare->turns;
	int time = margins.has_time ? 2 * spare->turns : men;
	return 3 * min_int(time, men) + max_int(time, men);
}

/* The choice whose tighter margin is widest. */
static int choice_with_most_to_spare(View view, const Decision *decision)
{
	Margins margins = margins_of(view.judge->position);
	Spare prices[MAX_CHOICES];
	int best = 0;
	price_choices(view, decision, prices);
	for (int choice = 1; choice < decision->choice_count; choice++)
		if (width_of(margins, &prices[choice]) > width_of(margins, &prices[best]))
			best = choice;
	return best;
}

/* An order may close or change the decisions after it, so they are listed afresh each time. */
void adviser_command(Adviser *adviser, Advising advising, Umpire *umpire)
{
	Decision open[MOST_DECISIONS], done[MOST_DECISIONS];
	Error ignored;
	if (discoveries_due(umpire->position) || umpire->position->is_advised)
		return;
	for (int done_count = 0; done_count < MOST_DECISIONS; done_count++) {
		View view = view_of(umpire, OUR_SIDE);
		int count = decisions_open(view, open, MOST_DECISIONS), next = 0;
		while (next < count &&
		       (open[next].is_minor || decision_is_among(&open[next], done, done_count)))
			next++;
		if (next == count)
			return;
		done[done_count] = open[next];
		int best = advising == BY_CHANCES ? adviser_weigh(adviser, view, &open[next]).best
		                                  : choice_with_most_to_spare(view, &open[next]);
		open[next].choices[best].advised = true;
		decision_take(umpire, &open[next], best, &ignored);
	}
}
