/* Reading a log into a position, and checking what only the whole of it can show. */
#include "world/world.h"

void replay_begin(Replay *replay, Source log)
{
	*replay = (Replay){.position = position_new(), .log = log, .lines = lines_of(log)};
}

void replay_free(Replay *replay)
{
	position_free(replay->position);
	buffer_free(&replay->rules);
	buffer_free(&replay->campaign);
}

static bool add_rule(Replay *replay, Error *error)
{
	int line = replay->lines.line.line;
	replay->rule_bytes += replay->record.text.length + 1;
	if (replay->rule_bytes > MAX_RULES_BYTES)
		return fail_at(error, replay->lines.line, NULL,
		               "the house rules are over the limit of %d MB; remove some",
		               MAX_RULES_BYTES >> 20);
	buffer_repeat(&replay->rules, '\n', (size_t)(line - replay->last_rule_line - 1));
	buffer_add(&replay->rules, replay->record.text);
	buffer_putc(&replay->rules, '\n');
	replay->last_rule_line = line;
	return true;
}

/* A record cut between two digits would read as another, so a cut is refused first. */
static bool check_last_line(Origin line, Error *error)
{
	Span rest = line.text, kind = span_take_word(&rest);
	if (!kind.length || kind.at[0] == '#' || span_starts(kind, "x-"))
		return true;
	for (Span word; (word = span_take_word(&rest)).length;)
		if (word.at[0] == '#')
			return true;
	return fail_at(error, line, rest.at,
	               "the last record has neither its sentence nor a newline, and may have been cut "
	               "short; if it is whole, end it with a newline");
}

static bool check_tally(const EndRecord *end, const EndRecord *tally, Error *error)
{
	const struct {
		const char *key;
		int written, counted;
	} counts[] = {
		{"mustered", end->mustered, tally->mustered},
		{"lost", end->lost, tally->lost},
		{"formed", end->formed, tally->formed},
		{"across", end->across, tally->across},
	};
	for (size_t i = 0; i < COUNT_OF(counts); i++)
		if (counts[i].written != counts[i].counted)
			return fail(error, "this end record has %s=%d, but the records above it give %d",
			            counts[i].key, counts[i].written, counts[i].counted);
	return true;
}

static bool check_verdict(const Position *position, const Settings *set, Verdict verdict,
                          Error *error)
{
	bool may_be_over = position->turn >= position->turns || position->decreed;
	for (int i = 0; i < position->scenario.objective_count; i++)
		may_be_over |= standing_of(position, set, i).closed;
	if (!may_be_over && any_brigade_is_in_play(position))
		return fail(error, "this end record comes in turn %d of %d, with the game still open",
		            position->turn, position->turns);
	Verdict earned = verdict_earned(position, set);
	return verdict == earned ||
	       fail(error, "this end record gives a %s, but the records above it earn a %s",
	            verdict_words.word[verdict], verdict_words.word[earned]);
}

/* An end record only sums up what stands above it. One with no figures is the player's ruling. */
static bool check_end(const Replay *replay, Error *error)
{
	const EndRecord *end = &replay->record.end;
	EndRecord tally = position_tally(replay->position);
	if (!end->contacts.given || replay->position->picture || !replay_check_playable(replay, error))
		return true;
	Rules *rules = allocate(1, sizeof *rules);
	bool has_rules = replay_load_rules(replay, rules, error);
	Settings set = settings_in_force(replay->position, rules);
	bool is_true = check_tally(end, &tally, error) &&
	               (!has_rules || check_verdict(replay->position, &set, end->verdict, error));
	rules_free(rules);
	free(rules);
	return is_true;
}

static void judge_end(Replay *replay)
{
	Error *warning = &replay->warning, untrue;
	if (check_end(replay, &untrue)) {
		*warning = replay->warns_of_end ? (Error){0} : *warning;
		return;
	}
	*warning = untrue;
	error_append(warning, "; it is passed over, so remove it and let march give the verdict, or "
	                      "keep only its verdict= to overrule the game");
	error_locate(warning, replay->lines.line, NULL);
	replay->warns_of_end = true;
	replay->record = (Record){0};
	replay->sentence = (Span){0};
}

/* A game record that has swallowed the muster leaves nothing to show. Any other is only lost. */
static bool check_sentence(Replay *replay, Error *error)
{
	Kind kind = replay->record.kind;
	if (kind == KIND_NOTE || kind <= KIND_OWN ||
	    check_not_joined(replay->lines.line, replay->sentence, error))
		return true;
	replay->warning = *error;
	replay->warns_of_end = false;
	return kind != KIND_GAME;
}

static void note_muster(Replay *replay)
{
	const Record *record = &replay->record;
	if (record->kind == KIND_GAME)
		replay->format = record->game.format;
	if (record->kind == KIND_BRIGADE) {
		replay->mustered[record->brigade.number - 1].record = record->brigade;
		if (!replay->muster_line)
			replay->muster_line = replay->lines.line.line;
	}
	if (record->kind == KIND_MOVE && !replay->mustered[record->unit.brigade - 1].start.square)
		replay->mustered[record->unit.brigade - 1].start = record->move.to;
}

static bool read_line(Replay *replay, Error *error)
{
	Origin line = replay->lines.line;
	if ((!replay->lines.ended && !check_last_line(line, error)) ||
	    !record_read(line, &replay->record, &replay->sentence, error)) {
		explain_damage(replay->log, line, error);
		return false;
	}
	format_migrate(replay->record.kind == KIND_GAME ? replay->record.game.format : replay->format,
	               &replay->record, &replay->sentence);
	if (replay->record.kind == KIND_RULE)
		return add_rule(replay, error);
	if (replay->record.kind == KIND_CAMPAIGN) {
		buffer_printf(&replay->campaign, "%.*s\n", SPAN_ARG(replay->record.text));
		return true;
	}
	if (!apply_check(replay->position, &replay->record, error)) {
		error_locate(error, line, NULL);
		explain_damage(replay->log, line, error);
		return false;
	}
	if (!replay->position->turn)
		note_muster(replay);
	if (replay->record.kind == KIND_END)
		judge_end(replay);
	return check_sentence(replay, error);
}

bool replay_peek(Replay *replay, Error *error)
{
	if (replay->failed || !lines_next(&replay->lines))
		return false;
	replay->failed = !read_line(replay, error);
	return !replay->failed;
}

bool replay_next(Replay *replay, Error *error)
{
	if (!replay_peek(replay, error))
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
	for (Lines before = replay->lines; replay_peek(replay, error); before = replay->lines) {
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
