/* What choices leave to spare, and what the adviser makes of them, in figures and in words. */
#include "story/internal.h"

static int mean_of(int sum, int runs)
{
	return (2 * sum + (sum < 0 ? -runs : runs)) / (2 * max_int(1, runs));
}

Numeral figure_of_time(Margins margins, const Spare *spare)
{
	Numeral figure = {""};
	if (margins.has_time && spare->runs)
		snprintf(figure.text, sizeof figure.text, "%+.1f",
		         mean_of(10 * spare->turns, spare->runs) / 10.0);
	return figure;
}

Numeral figure_of_men(Margins margins, const Spare *spare)
{
	Numeral figure = {""};
	if (margins.has_men && spare->runs)
		snprintf(figure.text, sizeof figure.text, "%+.1f",
		         mean_of(10 * spare->men, spare->runs) / 10.0);
	return figure;
}

/* A hundred games give a chance to within some 10 points, and fewer would only mislead. */
Numeral figure_of_chance(const struct Prospect *prospect)
{
	enum { FEWEST_RUNS = 100, STEP = 5 };
	Numeral figure = {"less"};
	if (prospect->spare.runs >= FEWEST_RUNS)
		snprintf(figure.text, sizeof figure.text, "%d%%", mean_of(prospect->percent, STEP) * STEP);
	else if (!prospect->surely_worse)
		figure = (Numeral){"-"};
	return figure;
}

/* Of what differed between the best choice and its rival, only what was in the best's favour. */
void advice_reason(Prose *prose, View view, const Decision *decision, const Advice *advice,
                   Buffer *out)
{
	const Spare *lead = &advice->lead;
	int points = mean_of(100 * lead->victories, lead->runs);
	int turns = mean_of(lead->turns, lead->runs);
	int men = mean_of(lead->men, lead->runs);
	Buffer rival = {0};
	choice_label(prose, view, decision, &decision->choices[advice->rival], &rival);
	prose_begin(prose, view.judge);
	buffer_add(slot(prose, SLOT_WHAT), buffer_span(&rival));
	fill_number(prose, SLOT_COUNT, points);
	fill_turns(prose, SLOT_TURNS, turns);
	name_so_many(prose->scenario, NOUN_COMPANY, men, slot(prose, SLOT_LOST));
	bool wins_more = points > 0 && advice->prospects[advice->rival].surely_worse;
	if (turns > 0 || men > 0)
		say(prose, men <= 0 ? "advice-time" : turns <= 0 ? "advice-men" : "advice-both");
	else
		say(prose, wins_more ? "advice-surer" : "advice-level");
	if (wins_more)
		say(prose, "advice-wins");
	prose_take(prose, out);
	buffer_free(&rival);
}

void advice_write(Prose *prose, View view, const Decision *decision, const Advice *advice,
                  Buffer *out)
{
	Margins margins = margins_of(view.judge->position);
	Buffer text = {0};
	decision_ask(prose, view, decision, &text);
	utf8_wrap(out, buffer_span(&text), 0, WRAP_WIDTH);
	text.length = 0;
	buffer_puts(&text, "order\tvictory\tturns to spare\tmen to spare\t\n");
	for (int i = 0; i < decision->choice_count; i++) {
		const struct Prospect *prospect = &advice->prospects[i];
		choice_spell(&decision->choices[i], &text);
		buffer_printf(&text, "\t%s\t%s\t%s\t%s\n", figure_of_chance(prospect).text,
		              figure_of_time(margins, &prospect->spare).text,
		              figure_of_men(margins, &prospect->spare).text,
		              i == advice->best        ? "the best"
		              : prospect->surely_worse ? "worse"
		                                       : "within noise");
	}
	columns_write(buffer_span(&text), out);
	text.length = 0;
	if (decision->choice_count > 1) {
		advice_reason(prose, view, decision, advice, &text);
		utf8_wrap(out, buffer_span(&text), 0, WRAP_WIDTH);
	}
	buffer_free(&text);
}
