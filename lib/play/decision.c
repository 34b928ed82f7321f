#include "play/internal.h"

static int ask_fights(Umpire *umpire, bool minor, Decision *list, int count, int most)
{
	const Position *position = umpire->position;
	for (int i = 0; i < position->force_count && count < most; i++)
		count +=
			ask_fight(umpire, &position->forces[i], &list[count]) && list[count].is_minor == minor;
	return count;
}

int decisions_open(Umpire *umpire, Decision *list, int most)
{
	const Position *position = umpire->position;
	int count = 0;
	if (position->mode != MODE_GAME || position->verdict || most < 1)
		return 0;
	if (!position->turn) {
		count += ask_plan(umpire, list);
		for (int number = 1; number <= position->brigade_count; number++)
			count += count < most && ask_objective(umpire, number, &list[count]);
		return count + (count < most && ask_pace(umpire, &list[count]));
	}
	count += ask_fire(umpire, list);
	count = ask_fights(umpire, false, list, count, most);
	for (int i = 0; is_defence(&position->scenario) && i < position->force_count; i++)
		count += count < most && ask_who_meets(umpire, &position->forces[i], &list[count]);
	for (int number = 1; number <= position->brigade_count; number++) {
		count += count < most && ask_course(umpire, number, &list[count]);
		count += count < most && ask_idle(umpire, number, &list[count]);
	}
	return count ? ask_fights(umpire, true, list, count, most) : 0;
}

bool decision_take(Umpire *umpire, const Decision *decision, int choice, Error *error)
{
	return choice_is_empty(&decision->choices[choice]) ||
	       give_order(umpire, &decision->choices[choice], error);
}

bool decision_is_among(const Decision *decision, const Decision *list, int count)
{
	for (const Decision *other = list; other < list + count; other++)
		if (other->question == decision->question && other->brigade == decision->brigade &&
		    other->square == decision->square)
			return true;
	return false;
}
