/* Listing what there is to decide. */
#include "play/internal.h"

static const char *const question_list[QUESTION_COUNT] = {
	"plan",          "general",      "pace",       "objective",   "tactic",         "stance",
	"costly-fight",  "fire",         "at-fork",    "at-dead-end", "at-river",       "at-goal",
	"no-bridge",     "idle",         "enemy-near", "who-meets",   "crossing-found", "guns-heard",
	"short-of-time", "short-of-men", "piece"};
const Words question_words = WORDS(question_list);

static int ask_fights(Umpire *judge, bool minor, Decision *list, int count, int most)
{
	const Position *position = judge->position;
	for (int i = 0; i < position->force_count && count < most; i++)
		count +=
			ask_fight(judge, &position->forces[i], &list[count]) && list[count].is_minor == minor;
	return count;
}

/* The division is asked once. The first reason gives the question, and the others add their
 * choices. */
static int add_to_division(const Umpire *judge, Decision *list, int first, int count, int most,
                           const Decision *more)
{
	if ((count == first || judge->set.ask_at_forks) && count < most) {
		list[count] = *more;
		return count + 1;
	}
	for (int i = 1; count > first && !judge->set.ask_at_forks && i < more->choice_count; i++)
		offer(judge->position, &list[first], more->choices[i]);
	return count;
}

static int ask_division(Umpire *judge, Decision *list, int count, int most)
{
	const Position *position = judge->position;
	int first = count;
	Decision more;
	for (int i = 0; is_defence(&position->scenario) && i < position->force_count; i++)
		if (ask_who_meets(judge, &position->forces[i], &more))
			count = add_to_division(judge, list, first, count, most, &more);
	for (int number = 1; number <= position->brigade_count; number++)
		if (ask_course(judge, number, &more) || ask_idle(judge, number, &more))
			count = add_to_division(judge, list, first, count, most, &more);
	if (ask_about_news(judge, &more) || (!count && ask_about_margin(judge, &more)))
		count = add_to_division(judge, list, first, count, most, &more);
	return count;
}

int decisions_open(View view, Decision *list, int most)
{
	Umpire *judge = view.judge;
	const Position *position = judge->position;
	int count = 0;
	if (!umpire_moves(position) || position->verdict)
		return 0;
	if (position->picture == ENEMY_SIDE) {
		for (int i = 0; i < position->force_count; i++)
			count += count < most && ask_piece(judge, &position->forces[i], &list[count]);
		return count;
	}
	if (!position->turn) {
		count += ask_plan(judge, list);
		count += count < most && ask_general(judge, &list[count]);
		for (int number = 1; number <= position->brigade_count; number++)
			count += count < most && ask_objective(judge, number, &list[count]);
		return count + (count < most && ask_pace(judge, &list[count]));
	}
	count += ask_fire(judge, list);
	count = ask_fights(judge, false, list, count, most);
	count = count < most ? ask_division(judge, list, count, most) : count;
	if (count && judge->set.ask_every && is_as_good_as_won(view))
		return 0;
	return count ? ask_fights(judge, true, list, count, most) : 0;
}

bool decision_is_among(const Decision *decision, const Decision *list, int count)
{
	for (const Decision *other = list; other < list + count; other++)
		if (other->question == decision->question && other->brigade == decision->brigade &&
		    other->square == decision->square && other->enemy.number == decision->enemy.number)
			return true;
	return false;
}
