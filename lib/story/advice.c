#include "story/advice.h"

#include "story/choices.h"
#include "text/text.h"

enum { LEAST_COMMAND_WIDTH = sizeof "carry on" };

static void add_mean(int sum, int runs, Buffer *out)
{
	int tenths = (int)((INT64_C(20) * sum + runs) / (INT64_C(2) * runs));
	buffer_printf(out, "%4d.%d", tenths / 10, tenths % 10);
}

static void add_command(Teller *teller, const Umpire *umpire, const Order *choice, Buffer *out)
{
	if (choice_is_empty(choice))
		choice_label(teller, umpire, choice, out);
	choice_spell(choice, out);
}

const char *cost_scope(const Decision *decision)
{
	if (cost_is_of_fight(decision))
		return "of this fight";
	return decision->brigade ? "of the whole march" : "of the whole day";
}

void advice_write(Teller *teller, const Umpire *umpire, const Decision *decision,
                  const Advice *advice, Buffer *out)
{
	Buffer text = {0};
	size_t width = LEAST_COMMAND_WIDTH;
	const char *best = advice->best_wins_less ? "the best, with near misses" : "the best";
	decision_ask(teller, umpire, decision, &text);
	utf8_wrap(out, buffer_span(&text), 0, WRAP_WIDTH);
	for (int i = 0; i < decision->choice_count; i++) {
		text.length = 0;
		add_command(teller, umpire, &decision->choices[i], &text);
		width = text.length >= width ? text.length + 1 : width;
	}
	buffer_printf(out, "  %-*svictory  turns   lost  games  (costs %s)\n", (int)width, "order",
	              cost_scope(decision));
	for (int i = 0; i < decision->choice_count; i++) {
		const struct Prospect *prospect = &advice->prospects[i];
		if (!prospect->runs)
			continue;
		text.length = 0;
		add_command(teller, umpire, &decision->choices[i], &text);
		buffer_puts(out, "  ");
		utf8_pad(out, buffer_span(&text), width);
		buffer_printf(out, "%6d%% ", prospect->percent);
		add_mean(prospect->cost.turns, prospect->runs, out);
		buffer_putc(out, ' ');
		add_mean(prospect->cost.lost, prospect->runs, out);
		buffer_printf(out, " %6d  %s\n", prospect->runs,
		              i == advice->best        ? best
		              : prospect->surely_worse ? "worse, by more than noise"
		                                       : "within noise of the best");
	}
	buffer_free(&text);
}
