/* Sentences about the day: its mission, its hours and its end. */
#include "rules/rules.h"
#include "story/objectives.h"
#include "story/sentence_parts.h"
#include "world/world.h"

static bool is_classic_mission(const Scenario *scenario, bool has_river)
{
	return scenario->objective_is_implied && has_river;
}

void tell_game(Teller *teller)
{
	const GameRecord *game = &teller->record->game;
	const char *name = game->tabletop ? "game-tabletop" : "game";
	bool has_own_words = book_table(&teller->umpire->rules->book, span_of("say-game")) != NULL;
	fill_clock(teller, SLOT_DUSK, game->turns + 1);
	if (is_classic_mission(teller->scenario, game->river != NO_RIVER) &&
	    !(has_own_words && game->format > CLASSIC_FORMAT)) {
		say(teller, name);
		return;
	}
	say(teller, has_own_words ? "game" : "mission");
	if (game->tabletop)
		say(teller, "you-move");
}

void tell_objective(Teller *teller)
{
	say_aim(teller, &teller->record->objective);
}

static void name_time(int time, Buffer *out)
{
	static const char *const hours[] = {"twelve", "one",   "two",   "three", "four", "five",
	                                    "six",    "seven", "eight", "nine",  "ten",  "eleven"};
	static const char *const fives[] = {"",       "five",        "ten", "a quarter",
	                                    "twenty", "twenty-five", "half"};
	int hour = time / 60;
	int minute = time % 60;
	if (minute % 5)
		buffer_puts(out, clock_label(time).text);
	else if (minute > 30)
		buffer_printf(out, "%s to %s", fives[(60 - minute) / 5], hours[(hour + 1) % 12]);
	else if (minute)
		buffer_printf(out, "%s past %s", fives[minute / 5], hours[hour % 12]);
	else if (hour % 12 == 0)
		buffer_puts(out, hour ? "noon" : "midnight");
	else
		buffer_printf(out, "%s in the %s", hours[hour % 12],
		              hour < 12   ? "morning"
		              : hour < 18 ? "afternoon"
		                          : "evening");
}

void tell_turn(Teller *teller)
{
	const TurnRecord *turn = &teller->record->turn;
	name_time(turn->time, slot(teller, SLOT_CLOCK));
	say(teller, turn->number == teller->position->turns ? "last-turn" : "turn");
}

void tell_end(Teller *teller)
{
	const Position *position = teller->position;
	const EndRecord *end = &teller->record->end;
	bool ran_out = game_has_run_out(teller->umpire) && end->verdict == verdict_now(teller->umpire);
	fill_number(teller, SLOT_MUSTERED, end->mustered);
	fill_number(teller, SLOT_FORMED, end->formed);
	fill_number(teller, SLOT_OVER, end->formed + end->across);
	name_so_many(teller->scenario, NOUN_COMPANY, end->lost, slot(teller, SLOT_LOST));
	if (ran_out && is_classic_mission(teller->scenario, teller->scenario->board.has_river)) {
		say(teller, position->turn >= position->turns ? "dusk" : "all-gone");
		say(teller, verdict_words.word[end->verdict]);
	} else {
		if (ran_out && position->turn >= position->turns)
			say(teller, "dusk");
		say_about(teller, "verdict", verdict_words.word[end->verdict]);
		for (int i = 0; ran_out && i < teller->scenario->objective_count; i++)
			say_outcome(teller, i);
	}
	if (end->lost)
		say(teller, "cost");
}
