/* The chances of a study whose games were played in parts, and printed with --each. */
#include "playout.h"

/* A run has one record for each plan, and they come together. */
typedef struct {
	Chances chances;
	Buffer names[MAX_PLANS], scenarios[MAX_PLANS];
	EndRecord ends[MAX_PLANS];
	int have;
	bool knows_all_plans;
	Origin last_line;
	Buffer seeds; /* an array of uint64_t, one for each run */
} Summing;

static void count_run(Summing *summary)
{
	if (summary->have < summary->chances.plan_count)
		die_at(
			summary->last_line,
			"this run lacks a game for one of the plans; join the parts whole, with no lines mixed");
	chances_add(&summary->chances, summary->ends);
	summary->knows_all_plans = true;
	summary->have = 0;
}

static void take_end(Summing *summary, const EndRecord *end, Seed seed, Origin line)
{
	Chances *chances = &summary->chances;
	if (summary->have && span_equal(end->plan, buffer_span(summary->names)))
		count_run(summary);
	if (!summary->knows_all_plans && chances->plan_count < MAX_PLANS) {
		buffer_add(&summary->scenarios[chances->plan_count], end->scenario);
		buffer_add(&summary->names[chances->plan_count++], end->plan);
	}
	if (summary->have == chances->plan_count ||
	    !span_equal(end->plan, buffer_span(&summary->names[summary->have])) ||
	    (summary->have && end->run != summary->ends->run))
		die_at(
			line,
			"this game is out of step with the others; give every part the same logs, and join the parts whole");
	if (!span_equal(end->scenario, buffer_span(&summary->scenarios[summary->have])))
		die_at(line, "this game is of another scenario than those before it; summarise each apart");
	chances->tallies[summary->have].has_river |= end->crossed.given;
	if (!summary->have && seed.given)
		buffer_add(&summary->seeds, (Span){(const char *)&seed.value, sizeof seed.value});
	summary->ends[summary->have++] = *end;
	summary->last_line = line;
}

static void read_part(Summing *summary, Source part)
{
	for (Lines lines = lines_of(part); lines_next(&lines);) {
		Record record;
		Span sentence;
		Error error;
		if (!record_read(lines.line, &record, &sentence, &error))
			die(&error);
		if (record.kind == KIND_END && record.end.run && record.end.lost <= MAX_TROOPS * MAX_UNITS)
			take_end(summary, &record.end, record.seed, lines.line);
		else if (record.kind)
			die_at(
				lines.line,
				"this is not the end of a game of a study; give only what playout --each prints");
	}
	if (summary->have)
		count_run(summary);
}

static int compare_seeds(const void *a, const void *b)
{
	uint64_t one = *(const uint64_t *)a, other = *(const uint64_t *)b;
	return (one > other) - (one < other);
}

/* A game that is counted twice makes the intervals narrower than they should be. */
static void warn_of_repeats(Buffer *bytes)
{
	uint64_t *seeds = (void *)bytes->data;
	size_t count = bytes->length / sizeof *seeds, repeats = 0;
	Error warning;
	if (count)
		qsort(seeds, count, sizeof *seeds, compare_seeds);
	for (size_t i = 1; i < count; i++)
		repeats += seeds[i] == seeds[i - 1];
	error_set(&warning, BAD_INPUT,
	          "warning: %zu of %zu games repeat another's seed; give each part its own --from",
	          repeats, count);
	if (repeats)
		warn(&warning);
}

ExitStatus playout_summarise(const Args *args)
{
	static Summing summary;
	Chances *chances = &summary.chances;
	Buffer out = {0};
	if (!args->operand_count && has_no_log_on_input(args))
		die_usage(
			"nothing to summarise; name the files that playout --each wrote, or pipe them in");
	/* The rules give only the clock and the words, so the session is shown no log. */
	Session *session = session_by_hand(args);
	for (int i = 0; i < max_int(1, args->operand_count); i++) {
		Input part = input_read(args->operands[i]);
		read_part(&summary, part.source);
		input_free(&part);
	}
	if (!chances->games)
		die_input("the input holds no games; give what playout --each prints");
	warn_of_repeats(&summary.seeds);
	chances->is_joined = true;
	for (int i = 0; i < chances->plan_count; i++) {
		chances->tallies[i].name = buffer_string(&summary.names[i]);
		chances->tallies[i].rules = &session->rules;
	}
	chances_write(chances, &out);
	session_free(session);
	return output_finish(&out);
}
