/* What many games add up to, and how it is shown: those of a study, and the adviser's trials. */
#include <math.h>

#include "story/internal.h"

static const double Z95 = 1.959964;
enum { MOST_BARS = 8, BAR_WIDTH = 40 };

static void spread_add(Spread *spread, int value)
{
	spread->count++;
	spread->sum += value;
	spread->bins[min_int(value, SPREAD_BINS - 1)]++;
}

static void count_missed(Tally *tally, Span objective)
{
	for (struct Missed *missed = tally->missed; missed < tally->missed + MAX_OBJECTIVES; missed++) {
		if (!missed->games)
			snprintf(missed->objective, sizeof missed->objective, "%.*s", SPAN_ARG(objective));
		if (span_is(objective, missed->objective)) {
			missed->games++;
			return;
		}
	}
}

void chances_add(Chances *chances, const EndRecord *ends)
{
	chances->games++;
	for (int i = 0; i < chances->plan_count; i++) {
		Tally *tally = &chances->tallies[i];
		const EndRecord *end = &ends[i];
		int64_t difference = end->lost - ends->lost;
		tally->verdicts[end->verdict]++;
		spread_add(&tally->lost, end->lost);
		if (end->contacts.given)
			spread_add(&tally->contacts, end->contacts.value);
		if (end->crossed.given)
			spread_add(&tally->crossed, end->crossed.value);
		if (end->missed.length)
			count_missed(tally, end->missed);
		tally->won_alone += end->verdict == VICTORY && ends->verdict != VICTORY;
		tally->first_won_alone += end->verdict != VICTORY && ends->verdict == VICTORY;
		tally->lost_more += difference > 0;
		tally->lost_fewer += difference < 0;
		tally->lost_difference += difference;
		tally->lost_difference_squared += difference * difference;
	}
}

/* Rounded in integers, so that a figure on a half is the same on every machine. */
static int mean_of(int64_t sum, int64_t count)
{
	return count ? (int)((2 * sum + (sum < 0 ? -count : count)) / (2 * count)) : 0;
}

static double tenths(int64_t part, int64_t whole)
{
	return mean_of(10 * part, whole) / 10.0;
}

/* Wilson's score interval, which stays honest near 0% and 100%. */
static void write_chance(int64_t hits, int64_t games, Buffer *out)
{
	double n = (double)games;
	double p = (double)hits / n;
	double scale = 1 + Z95 * Z95 / n;
	double centre = (p + Z95 * Z95 / (2 * n)) / scale;
	double reach = Z95 * sqrt(p * (1 - p) / n + Z95 * Z95 / (4 * n * n)) / scale;
	buffer_printf(out, "%5.1f%% (%.1f-%.1f)", tenths(100 * hits, games),
	              hits ? 100 * (centre - reach) : 0, 100 * (centre + reach));
}

static void write_bar(const char *label, int64_t count, int64_t games, Buffer *out)
{
	size_t length = (size_t)((count * BAR_WIDTH + games / 2) / games);
	buffer_printf(out, "  %-12s%5.1f%%%s", label, tenths(100 * count, games), length ? " " : "");
	buffer_repeat(out, '#', length);
	buffer_putc(out, '\n');
}

/* With settings, the numbers are turns, and are shown by the clock. */
static void add_bound(int number, const Settings *set, Buffer *label)
{
	if (set)
		buffer_puts(label, clock_of_turn(set, number).text);
	else
		number_add(label, number);
}

static void write_histogram(const Spread *spread, int64_t games, const Settings *set, Buffer *out)
{
	int least = 0, most = SPREAD_BINS - 1;
	while (!spread->bins[least])
		least++;
	/* The rarest hundredth of the games share the last bar, lest they squeeze the rest. */
	for (int64_t above = spread->bins[most]; most > least && above * 100 < spread->count;)
		above += spread->bins[--most];
	int width = (most - least) / MOST_BARS + 1;

	for (int from = least; from <= most; from += width) {
		bool is_last = from + width > most;
		int to = from + width - 1;
		int64_t count = 0, beyond = 0;
		for (int bin = from; bin < SPREAD_BINS && (bin <= to || is_last); bin++)
			*(bin <= to ? &count : &beyond) += spread->bins[bin];
		Buffer label = {0};
		add_bound(from, set, &label);
		if (width > 1 && !beyond) {
			buffer_putc(&label, '-');
			add_bound(to, set, &label);
		}
		buffer_puts(&label, beyond ? "+" : "");
		write_bar(buffer_string(&label), count + beyond, games, out);
		buffer_free(&label);
	}
}

static void write_one_plan(const Tally *tally, int64_t games, Buffer *out)
{
	for (Verdict verdict = VICTORY; verdict <= DEFEAT; verdict++) {
		buffer_printf(out, "%-14s", verdict_words.word[verdict]);
		write_chance(tally->verdicts[verdict], games, out);
		buffer_putc(out, '\n');
	}
	for (int i = 0; i < MAX_OBJECTIVES && tally->missed[i].games; i++) {
		buffer_puts(out, i ? "" : "\nThe objective that fell shortest\n");
		write_bar(tally->missed[i].objective, tally->missed[i].games, games, out);
	}
	wording_add(&tally->rules->scenario, out, "\n{Companys} lost: mean %.1f\n",
	            tenths(tally->lost.sum, games));
	write_histogram(&tally->lost, games, NULL, out);
	if (!tally->contacts.count)
		return;
	buffer_printf(out, "\nContacts: mean %.1f\n", tenths(tally->contacts.sum, games));
	write_histogram(&tally->contacts, games, NULL, out);
	if (!tally->has_river)
		return;
	wording_add(&tally->rules->scenario, out, "\nFirst unit across the {river}");
	if (tally->crossed.count) {
		buffer_printf(out, ": mean turn %.1f\n", tenths(tally->crossed.sum, tally->crossed.count));
		write_histogram(&tally->crossed, games, &tally->rules->set, out);
	} else {
		buffer_putc(out, '\n');
	}
	if (tally->crossed.count < games)
		write_bar("never", games - tally->crossed.count, games, out);
}

/*
 * The interval is Agresti and Min's (2005), which adds half a game to each kind of pair and so
 * keeps its width when few games differ, or none. Whether it is noise is settled by the exact test,
 * which is the stricter; where that says so, the interval is stretched to reach zero.
 */
static void write_victories_gained(const Tally *tally, int64_t games, Buffer *out)
{
	double n = (double)games + 2;
	double gained = (double)(tally->won_alone - tally->first_won_alone);
	double differed = (double)(tally->won_alone + tally->first_won_alone) + 1;
	double reach = Z95 * sqrt(differed - gained * gained / n) / n;
	double low = max_real(-1, gained / n - reach), high = min_real(1, gained / n + reach);
	bool is_noise = !split_is_more_than_noise(tally->won_alone, tally->first_won_alone);
	buffer_printf(out, "  %-16s%+5.1f points (%+.1f to %+.1f): %smore than noise\n", "victories",
	              tenths(100 * (tally->won_alone - tally->first_won_alone), games),
	              100 * (is_noise ? min_real(low, 0) : low),
	              100 * (is_noise ? max_real(high, 0) : high), is_noise ? "no " : "");
}

/* The normal interval for a mean needs enough games that differ. Fewer get the exact test. */
static void write_losses_gained(const Tally *tally, int64_t games, Buffer *out)
{
	enum { FEWEST_THAT_DIFFER = 30, LABEL_WIDTH = 17 };
	Buffer label = {0};
	wording_add(&tally->rules->scenario, &label, "  {companys} lost");
	utf8_pad(out, buffer_span(&label), LABEL_WIDTH);
	buffer_free(&label);
	buffer_printf(out, " %+5.1f", tenths(tally->lost_difference, games));
	if (!tally->lost_more && !tally->lost_fewer) {
		buffer_puts(out, ": no game differs\n");
		return;
	}
	if (tally->lost_more + tally->lost_fewer < FEWEST_THAT_DIFFER) {
		buffer_printf(out, " (more in %" PRId64 ", fewer in %" PRId64 "): %smore than noise\n",
		              tally->lost_more, tally->lost_fewer,
		              split_is_more_than_noise(tally->lost_more, tally->lost_fewer) ? "" : "no ");
		return;
	}
	double n = (double)games;
	double mean = (double)tally->lost_difference / n;
	double variance = ((double)tally->lost_difference_squared - n * mean * mean) / (n - 1);
	double reach = Z95 * sqrt(max_real(variance, 0) / n);
	buffer_printf(out, " (%+.1f to %+.1f): %s\n", mean - reach, mean + reach,
	              fabs(mean) > reach ? "more than noise" : "no more than noise");
}

static void write_comparison(const Chances *chances, Buffer *out)
{
	enum { COLUMN = 20 };
	size_t name_width = sizeof "plan";
	for (int i = 0; i < chances->plan_count; i++)
		if (name_width <= utf8_width(span_of(chances->tallies[i].name)))
			name_width = utf8_width(span_of(chances->tallies[i].name)) + 1;
	buffer_printf(out, "%-*s %-*s%-*s%-*slost\n", (int)name_width, "plan", COLUMN, "victory",
	              COLUMN, "draw", COLUMN, "defeat");
	for (int i = 0; i < chances->plan_count; i++) {
		const Tally *tally = &chances->tallies[i];
		utf8_pad(out, span_of(tally->name), name_width);
		for (Verdict verdict = VICTORY; verdict <= DEFEAT; verdict++) {
			size_t start = out->length;
			write_chance(tally->verdicts[verdict], chances->games, out);
			buffer_repeat(out, ' ', (size_t)max_int(0, COLUMN - (int)(out->length - start)));
		}
		buffer_printf(out, "%5.1f\n", tenths(tally->lost.sum, chances->games));
	}
	for (int i = 1; i < chances->plan_count; i++) {
		const Tally *tally = &chances->tallies[i];
		buffer_printf(out, "\n%s against %s, on the same seeds:\n", tally->name,
		              chances->tallies->name);
		write_victories_gained(tally, chances->games, out);
		write_losses_gained(tally, chances->games, out);
	}
}

void chances_write(const Chances *chances, Buffer *out)
{
	buffer_printf(out, "%" PRId64 " game%s%s", chances->games, chances->games == 1 ? "" : "s",
	              chances->plan_count > 1 ? " a plan" : "");
	if (!chances->is_joined)
		buffer_printf(out, " from seed %" PRIu64, chances->seed);
	if (chances->first_run > 1)
		buffer_printf(out, ", starting at run %d", chances->first_run);
	buffer_puts(out, ". In brackets are 95% intervals.\n\n");
	if (chances->plan_count == 1)
		write_one_plan(chances->tallies, chances->games, out);
	else
		write_comparison(chances, out);
}

void chances_write_game(const Scenario *scenario, const EndRecord *end, uint64_t seed,
                        const char *plan_name, Buffer *out)
{
	Record record = {.kind = KIND_END, .seed = {true, seed}, .end = *end};
	Buffer sentence = {0};
	record.end.plan = span_of(plan_name);
	record.end.scenario = scenario->name;
	buffer_printf(&sentence, "A %s, with %d of ", verdict_words.word[end->verdict],
	              scenario->objective_is_implied ? end->formed : end->lost);
	name_so_many(scenario, NOUN_COMPANY, end->mustered, &sentence);
	wording_add(scenario, &sentence, " %s.", scenario->objective_is_implied ? "{formed}" : "lost");
	record_write(&record, buffer_span(&sentence), out);
	buffer_free(&sentence);
}

/* ---- The days of campaigns ---- */

void paths_add(Paths *paths, uint32_t played, uint32_t won, Verdict verdict)
{
	size_t i = 0;
	while (i < paths->count && paths->paths[i].played != played)
		i++;
	if (!played)
		return;
	if (i == paths->count) {
		paths->paths =
			array_grow(paths->paths, paths->count, &paths->capacity, sizeof *paths->paths);
		paths->paths[paths->count++] = (struct DaysPath){.played = played};
	}
	paths->paths[i].taken++;
	paths->paths[i].won += verdict == VICTORY;
	for (int day = 0; day < MAX_DAYS; day++) {
		paths->day_played[day] += played >> day & 1;
		paths->day_won[day] += won >> day & 1;
	}
}

static int compare_paths(const void *a, const void *b)
{
	const struct DaysPath *first = a, *second = b;
	if (first->taken != second->taken)
		return first->taken < second->taken ? 1 : -1;
	return (first->played > second->played) - (first->played < second->played);
}

void paths_write(Paths *paths, const Campaign *campaign, Buffer *out)
{
	Buffer rows = {0};
	int64_t games = paths->day_played[0];
	if (!games)
		return;
	qsort(paths->paths, paths->count, sizeof *paths->paths, compare_paths);
	buffer_puts(&rows, "taken\twon\tpath\n");
	for (const struct DaysPath *path = paths->paths; path < paths->paths + paths->count; path++) {
		buffer_printf(&rows, "%.1f%%\t%.1f%%\t", tenths(100 * path->taken, games),
		              tenths(100 * path->won, path->taken));
		for (int day = 0; day < campaign->day_count; day++)
			if (path->played >> day & 1)
				buffer_printf(&rows, "%s%.*s", day ? ", " : "",
				              SPAN_ARG(campaign->days[day].record.name));
		buffer_putc(&rows, '\n');
	}
	buffer_puts(&rows, "\nplayed\twon\tday\n");
	for (int day = 0; day < campaign->day_count; day++)
		if (paths->day_played[day])
			buffer_printf(&rows, "%.1f%%\t%.1f%%\t%.*s\n",
			              tenths(100 * paths->day_played[day], games),
			              tenths(100 * paths->day_won[day], paths->day_played[day]),
			              SPAN_ARG(campaign->days[day].record.name));
	buffer_putc(out, '\n');
	columns_write(buffer_span(&rows), out);
	buffer_free(&rows);
}

/* ---- What choices leave to spare, and what the adviser makes of them ---- */

Numeral figure_of_time(Margins margins, const Spare *spare)
{
	Numeral figure = {""};
	if (margins.has_time && spare->runs)
		snprintf(figure.text, sizeof figure.text, "%+.1f", tenths(spare->turns, spare->runs));
	return figure;
}

Numeral figure_of_men(Margins margins, const Spare *spare)
{
	Numeral figure = {""};
	if (margins.has_men && spare->runs)
		snprintf(figure.text, sizeof figure.text, "%+.1f", tenths(spare->men, spare->runs));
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
	int points = mean_of(INT64_C(100) * lead->victories, lead->runs);
	int turns = mean_of(lead->turns, lead->runs), men = mean_of(lead->men, lead->runs);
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
	utf8_wrap(out, gathered(&text), 0, WRAP_WIDTH);
	buffer_puts(&text, "order\tvictory\tturns to spare\tmen to spare\t\n");
	for (int i = 0; i < decision->choice_count; i++) {
		const struct Prospect *prospect = &advice->prospects[i];
		choice_spell(&decision->choices[i], &text);
		buffer_printf(&text, "\t%s\t%s\t%s\t%s\n", figure_of_chance(prospect).text,
		              figure_of_time(margins, &prospect->spare).text,
		              figure_of_men(margins, &prospect->spare).text,
		              i == advice->best     ? "the best"
		              : prospect->is_beaten ? "worse"
		              : prospect->spare.runs < advice->prospects[advice->best].spare.runs
		                  ? "dropped early"
		                  : "within noise");
	}
	columns_write(gathered(&text), out);
	if (decision->choice_count > 1) {
		advice_reason(prose, view, decision, advice, &text);
		utf8_wrap(out, buffer_span(&text), 0, WRAP_WIDTH);
	}
	buffer_free(&text);
}
