/* Reading the evening's log, and saving each change to it before it is shown. */
#include "combats.h"

enum { MOST_TRIES = 1000 };

Session *evening_open(const Evening *evening)
{
	Input input = {.source = {evening->path, span_of("")}};
	Error error;
	bool is_new = access(evening->path, F_OK) != 0 && errno == ENOENT;
	if (!is_new && !input_load(&input, evening->path, &error))
		die(&error);
	LogFile log = logfile_fold(input);
	if (is_game(log.replay.position) || log.replay.position->scout)
		die_input("%s holds a game or a walk; name another file for the combats", evening->path);
	return session_on_log(evening->args, log);
}

static Span text_of(const Session *session)
{
	return session->log.input.source.text;
}

/* "3. Skirmish against stand fast: +2  Chew House". A star marks a table that is reconstructed. */
static void add_combat(const TacticsRecord *attacker, const TacticsRecord *defender, Buffer *out)
{
	buffer_printf(out, "%d. ", defender->combat);
	size_t start = out->length;
	name_tactic(attacker->tactic, out);
	name_capitalise(out, start);
	buffer_puts(out, attacker->reconstructed ? "* against " : " against ");
	name_tactic(defender->tactic, out);
	buffer_puts(out, defender->reconstructed ? "*: " : ": ");
	if (defender->no_combat)
		buffer_puts(out, "NO COMBAT");
	else
		buffer_printf(out, defender->modifier.value ? "modifier %+d" : "modifier %d",
		              defender->modifier.value);
	if (defender->label.length) {
		buffer_puts(out, "  (");
		name_add(defender->label, out);
		buffer_putc(out, ')');
	}
	buffer_putc(out, '\n');
}

/* Prints the combats and remarks in some lines of a log. */
static void show(Span text)
{
	Buffer out = {0};
	TacticsRecord attacker = {0};
	for (Lines lines = lines_of((Source){.text = text}); lines_next(&lines);) {
		Record record;
		Span said;
		Error ignored;
		if (!record_read(lines.line, &record, &said, &ignored))
			continue;
		bool is_of_a_combat = record.kind == KIND_TACTICS && record.tactics.combat;
		if (is_of_a_combat && record.tactics.side == OUR_SIDE)
			attacker = record.tactics;
		else if (is_of_a_combat && attacker.combat == record.tactics.combat)
			add_combat(&attacker, &record.tactics, &out);
		else if (said.length)
			utf8_wrap(&out,
			          span_starts(span_trim(lines.line.text), "#") ? span_trim(lines.line.text)
			                                                       : said,
			          0, WRAP_WIDTH);
	}
	output_flush(&out);
	buffer_free(&out);
}

typedef struct {
	Overrides combat;
	Span dice, remark;
} Entry;

static bool roll_combat(Session *session, const Entry *entry, Error *error)
{
	Umpire *umpire = &session->umpire;
	umpire->overrides = entry->combat;
	umpire->overrides.combat = umpire->position->combats + 1;
	if (umpire->overrides.combat > MAX_COMBATS)
		return fail(error, "the log is at the limit of %d combats; begin another", MAX_COMBATS);
	if (entry->dice.length && !session_throw(session, entry->dice))
		return fail(error, "-d takes the dice that you threw, as in: lfw l -d 3,5");
	tactics_phase.look_up(umpire);
	if (session->prose.failed)
		die(&session->prose.error);
	return umpire_check_thrown(umpire, error);
}

/* If another writer gets in first, the entry is made again on top of his. */
static bool add(const Evening *evening, const Entry *entry, Error *error)
{
	SaveResult result = SAVE_OVERTAKEN;
	for (int tries = 0; result == SAVE_OVERTAKEN && tries < MOST_TRIES; tries++) {
		Session *session = evening_open(evening);
		Buffer *added = &session->added;
		if (entry->remark.length)
			buffer_printf(added, "%.*s\n", SPAN_ARG(entry->remark));
		bool made = entry->remark.length || roll_combat(session, entry, error);
		result = made ? saved_log_append(evening->path, text_of(session), buffer_span(added), error)
		              : SAVE_FAILED;
		if (result == SAVE_DONE && !entry->remark.length)
			show(buffer_span(added));
		session_free(session);
	}
	return result == SAVE_DONE;
}

bool evening_add_combat(const Evening *evening, Overrides combat, Span dice, Error *error)
{
	return add(evening, &(Entry){.combat = combat, .dice = dice}, error);
}

bool evening_add_remark(const Evening *evening, Span line, Error *error)
{
	return add(evening, &(Entry){.remark = line}, error);
}

/* Where the last combat or remark begins; or the end, if the log has only its rules. */
static size_t last_entry(Span text)
{
	size_t start = text.length;
	int combat = 0;
	for (Lines lines = lines_of((Source){.text = text}); lines_next(&lines);) {
		Record record;
		Span sentence;
		Error ignored;
		if (!span_trim(lines.line.text).length ||
		    !record_read(lines.line, &record, &sentence, &ignored))
			continue;
		int number = record.kind == KIND_TACTICS ? record.tactics.combat : 0;
		if (record.kind == KIND_RULE)
			start = text.length;
		else if (!number || number != combat)
			start = (size_t)(lines.line.text.at - text.at);
		combat = number;
	}
	return start;
}

void evening_refuse_emptied(const Evening *evening)
{
	Error error;
	if (check_not_emptied(evening->path, &error))
		return;
	Buffer name = {0};
	buffer_printf(&name, "%s~", evening->path);
	Input backup = input_read(buffer_string(&name));
	if (last_entry(backup.source.text))
		die(&error);
	input_free(&backup);
	buffer_free(&name);
}

bool evening_undo(const Evening *evening, Error *error)
{
	Session *session = evening_open(evening);
	Span text = text_of(session);
	size_t kept = last_entry(text);
	bool undone = kept < text.length ? saved_log_cut(evening->path, text, kept, error) == SAVE_DONE
	                                 : fail(error, "there is nothing to take back");
	if (undone) {
		output_write(span_of("Taken back:\n"));
		show(span_from(text, kept));
	}
	session_free(session);
	return undone;
}

void evening_list(const Evening *evening)
{
	Session *session = evening_open(evening);
	show(text_of(session));
	session_free(session);
}
