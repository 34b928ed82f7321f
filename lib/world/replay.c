#include "world/replay.h"

#include <stdlib.h>

#include "world/apply.h"

bool replay_begin(Replay *replay, Source log, Error *error)
{
	*replay = (Replay){.position = position_new(), .lines = lines_of(log)};
	return replay->position || fail(error, "out of memory");
}

void replay_free(Replay *replay)
{
	free(replay->position);
	buffer_free(&replay->rules);
}

static bool add_rule(Replay *replay, Error *error)
{
	int line = replay->lines.line.line;
	replay->rule_bytes += replay->record.rule.length + 1;
	if (replay->rule_bytes > MAX_RULES_BYTES)
		return fail_at(error, replay->lines.line, NULL,
		               "the house rules are over the limit of %d MB; remove some",
		               MAX_RULES_BYTES >> 20);
	buffer_repeat(&replay->rules, '\n', (size_t)(line - replay->last_rule_line - 1));
	buffer_add(&replay->rules, replay->record.rule);
	buffer_putc(&replay->rules, '\n');
	replay->last_rule_line = line;
	return true;
}

/* A record cut between two digits would read as another, so a cut is refused first. */
static bool check_whole(const Lines *lines, Error *error)
{
	Span rest = lines->line.text;
	Span kind = span_take_word(&rest);
	if (lines->ended || !kind.length || kind.at[0] == '#' || span_starts(kind, "x-"))
		return true;
	for (Span word; (word = span_take_word(&rest)).length;)
		if (word.at[0] == '#')
			return true;
	return fail_at(error, lines->line, rest.at,
	               "the last record has neither its sentence nor a newline, and may have been cut "
	               "short; if it is whole, end it with a newline");
}

static bool read_line(Replay *replay, Error *error)
{
	Origin line = replay->lines.line;
	if (!check_whole(&replay->lines, error) ||
	    !record_read(line, &replay->record, &replay->sentence, error))
		return false;
	if (replay->record.kind == KIND_RULE)
		return add_rule(replay, error);
	if (replay->record.kind == KIND_BRIGADE && !replay->muster_line)
		replay->muster_line = line.line;
	if (!apply_check(replay->position, &replay->record, error)) {
		error_locate(error, line, NULL);
		return false;
	}
	return true;
}

/* Applying is left to the caller, so that it can look at the record first. */
static bool peek(Replay *replay, Error *error)
{
	if (replay->failed || !lines_next(&replay->lines))
		return false;
	replay->failed = !read_line(replay, error);
	return !replay->failed;
}

bool replay_next(Replay *replay, Error *error)
{
	if (!peek(replay, error))
		return false;
	apply(replay->position, &replay->record);
	return true;
}

bool replay_all(Replay *replay, Error *error)
{
	while (replay_next(replay, error))
		continue;
	return !replay->failed;
}

bool replay_through_turn(Replay *replay, int turn, Error *error)
{
	Position *position = replay->position;
	for (Lines before = replay->lines; peek(replay, error); before = replay->lines) {
		if (position->turn >= turn && record_begins_turn(position, &replay->record)) {
			replay->lines = before;
			return true;
		}
		apply(position, &replay->record);
	}
	if (!replay->failed && position->turn < turn)
		return fail(error, "the log has no turn %d; give one from 0 to %d", turn, position->turn);
	return !replay->failed;
}

Source replay_rules(const Replay *replay)
{
	return (Source){replay->lines.line.file, buffer_span(&replay->rules)};
}
