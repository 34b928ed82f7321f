/* combats - choose both sides' tactics for each combat of a board game, and keep a log of them */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_RULES, "use the house rules in FILE"},
	{OPT_SEED, "roll the same way each time"},
	{OPT_END, NULL},
};

#define AT_THE_PROMPT \
	"  lfw l             attacker, then defender: l leader, f flank, w withdraw\n" \
	"  t4 -              table 4, against a side with none of the three\n" \
	"  skirmish lw       you have chosen the attacker's chit\n" \
	"  l w Chew House    with a label\n" \
	"  l w -d 3,5        with dice that you threw\n" \
	"  (an empty line)   answer the flowchart's questions instead\n" \
	"  # TEXT            add a remark to the log\n" \
	"  undo, list, quit  or u and q; ? shows this\n"

static const Tool tool = {
	.name = "combats",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Choose both sides' tactics for one combat after another, at a prompt, and keep\n"
			   "them in FILE (combats.log by default).",
	.options = options,
	.examples = "  combats saratoga.log\n"
				"at its prompt:\n" AT_THE_PROMPT,
};

enum { MAX_TYPED_BYTES = 1024, MOST_TRIES = 1000 };

static Args args;
static const char *path;

/* ---- The log. It is read afresh for each thing done, so it may be edited in the meantime. ---- */

static Session *open_log(void)
{
	Input input = {.source = {path, span_of("")}};
	Error error;
	bool is_new = access(path, F_OK) != 0 && errno == ENOENT;
	if (!is_new && !input_load(&input, path, &error))
		die(&error);
	LogFile log = logfile_replay(input);
	if (is_game(log.replay.position) || log.replay.position->scout)
		die_input("%s holds a game or a walk; name another file for the combats", path);
	return session_on_log(&args, log);
}

/* "3. Skirmish against stand fast: +2  Chew House". A star marks a table that is reconstructed. */
static void describe_combat(const TacticsRecord *attacker, const TacticsRecord *defender,
                            Buffer *out)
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
		Span line = span_trim(lines.line.text), said;
		Error ignored;
		if (!record_read(lines.line, &record, &said, &ignored))
			continue;
		bool is_of_a_combat = record.kind == KIND_TACTICS && record.tactics.combat;
		if (is_of_a_combat && record.tactics.side == OUR_SIDE)
			attacker = record.tactics;
		else if (is_of_a_combat && attacker.combat == record.tactics.combat)
			describe_combat(&attacker, &record.tactics, &out);
		else if (said.length)
			utf8_wrap(&out, span_starts(line, "#") ? line : said, 0, WRAP_WIDTH);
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

/* It is shown once it is saved. If another writer gets in first, it is made again on top of his. */
static bool add(const Entry *entry, Error *error)
{
	SaveResult result = SAVE_OVERTAKEN;
	for (int tries = 0; result == SAVE_OVERTAKEN && tries < MOST_TRIES; tries++) {
		Session *session = open_log();
		Span known = session->log.input.source.text;
		Buffer *added = &session->added;
		if (entry->remark.length)
			buffer_printf(added, "%.*s\n", SPAN_ARG(entry->remark));
		bool made = entry->remark.length || roll_combat(session, entry, error);
		result = made ? saved_log_append(path, known, buffer_span(added), error) : SAVE_FAILED;
		if (result == SAVE_DONE && !entry->remark.length)
			show(buffer_span(added));
		session_free(session);
	}
	return result == SAVE_DONE;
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

/* Exits if the log is empty and its backup holds more than undo can have left there. */
static void refuse_emptied(void)
{
	Error error;
	if (check_not_emptied(path, &error))
		return;
	Path name = path_printf("%s~", path);
	Input backup = input_read(name.text);
	if (last_entry(backup.source.text))
		die(&error);
	input_free(&backup);
}

static bool undo(Error *error)
{
	Session *session = open_log();
	Span text = session->log.input.source.text;
	size_t kept = last_entry(text);
	bool undone = kept < text.length ? saved_log_cut(path, text, kept, error) == SAVE_DONE
	                                 : fail(error, "there is nothing to take back");
	if (undone) {
		output_write(span_of("Taken back:\n"));
		show(span_from(text, kept));
	}
	session_free(session);
	return undone;
}

static void list(void)
{
	Session *session = open_log();
	show(session->log.input.source.text);
	session_free(session);
}

/* ---- What the player types ---- */

typedef enum { LINE_READ, LINE_REFUSED, NO_MORE_LINES } LineResult;

static LineResult edit_line(const char *prompt, Span *line)
{
	static LineEditor editor;
	static bool is_open;
	if (!is_open && !(is_open = keyboard_open()))
		die_input("cannot use the terminal: %s", strerror(errno));
	if (!editor_read_line(&editor, prompt)) {
		keyboard_close();
		return NO_MORE_LINES;
	}
	*line = span_trim(buffer_span(&editor.text));
	return LINE_READ;
}

/* The line lasts until the next is read, and is empty if it has been refused. */
static LineResult read_line(const char *prompt, Span *line, Error *error)
{
	static char typed[MAX_TYPED_BYTES];
	static Buffer decoded;
	static bool last_ended_in_cr;
	size_t length = 0;
	int c;
	*line = (Span){0};
	if (screen_is_possible())
		return edit_line(prompt, line);
	output_write(span_of(prompt));
	if ((c = getchar()) == '\n' && last_ended_in_cr)
		c = getchar();
	for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
		if (length++ < sizeof typed)
			typed[length - 1] = (char)c;
	last_ended_in_cr = c == '\r';
	if (*prompt && (c == EOF || !isatty(STDIN_FILENO)))
		output_write(span_of("\n"));
	if (c == EOF && !length)
		return NO_MORE_LINES;
	if (length > sizeof typed) {
		error_set(error, BAD_INPUT, "the line is over the limit of %d bytes; shorten it",
		          MAX_TYPED_BYTES);
		return LINE_REFUSED;
	}
	Source source;
	buffer_free(&decoded);
	if (!source_decode(&source, "the line", (Span){typed, length}, &decoded, error))
		return LINE_REFUSED;
	*line = span_trim(span_take_until(&source.text, '\n'));
	return LINE_READ;
}

/* Enter alone is no. */
static bool ask(Session *session, const char *question, Side side, bool *answer)
{
	Prose *prose = &session->prose;
	Buffer prompt = {0};
	prose_begin(prose, &session->umpire);
	fill(prose, SLOT_ROLE, side_words.word[side]);
	say_about(prose, "ask", question);
	prose_take(prose, &prompt);
	buffer_puts(&prompt, " [y/N] ");

	bool answered = false;
	Error ignored;
	for (Span line; !answered;) {
		LineResult result = read_line(buffer_string(&prompt), &line, &ignored);
		if (result == NO_MORE_LINES || span_is(line, "q"))
			break;
		*answer = span_is(line, "y") || span_is(line, "yes");
		answered = result == LINE_READ &&
		           (*answer || !line.length || span_is(line, "n") || span_is(line, "no"));
		if (!answered)
			output_write(span_of("Answer y or n, or q to leave this combat.\n"));
	}
	buffer_free(&prompt);
	return answered;
}

/*
 * Asks the flowchart's questions, and shows the short way to say the same. False if the player
 * gives up. A flank bears on the choice only for a side that has a leader.
 */
static bool ask_about_sides(SideFacts sides[SIDE_SLOTS])
{
	Session *session = open_log();
	Buffer out = {0};
	bool answered = true;
	buffer_puts(&out, "In short: ");
	for (Side side = OUR_SIDE; answered && side <= ENEMY_SIDE; side++) {
		SideFacts *facts = &sides[side];
		*facts = (SideFacts){.given = true};
		answered = ask(session, "leader", side, &facts->leader) &&
		           (!facts->leader || ask(session, "flank", side, &facts->flank)) &&
		           ask(session, "withdrawal", side, &facts->withdraw);
		side_facts_spell(facts, &out);
		buffer_putc(&out, side == OUR_SIDE ? ' ' : '\n');
	}
	if (answered)
		output_flush(&out);
	buffer_free(&out);
	session_free(session);
	return answered;
}

/* Takes "-d 3,5" or "--dice=3,5" out of the words, wherever it stands. The rest is the label. */
static Span take_dice(Span words, Buffer *label)
{
	Span dice = {0};
	for (Span word; (word = span_take_word(&words)).length;) {
		Span value = span_from(word, strlen(span_starts(word, "--dice") ? "--dice" : "-d"));
		bool is_flag = span_starts(word, "--dice") || span_starts(word, "-d");
		if (is_flag && !value.length) {
			value = span_take_word(&words);
			dice = value.length ? value : word;
		} else if (is_flag && (is_digit(value.at[0]) || value.at[0] == '=')) {
			dice = value.length > 1 && value.at[0] == '=' ? span_from(value, 1) : value;
		} else {
			buffer_printf(label, "%s%.*s", label->length ? " " : "", SPAN_ARG(word));
		}
	}
	return dice;
}

static bool fight_combat(Span line, Error *error)
{
	Entry entry = {.combat.both = true};
	Span typed = line;
	for (Side side = OUR_SIDE; side <= ENEMY_SIDE; side++) {
		const char *at = line.at;
		if (!line.length)
			return fail(error, "describe the defender too, with - if he has nothing: %.*s -",
			            SPAN_ARG(typed));
		if (!side_facts_take(&line, &entry.combat.sides[side], error)) {
			error_locate(error, (Origin){.text = typed}, at);
			return false;
		}
	}
	Buffer label = {0};
	entry.dice = take_dice(line, &label);
	bool is_a_side = label.length && strspn(buffer_string(&label), "lfw ") == label.length;
	entry.combat.label = buffer_span(&label);
	if (is_a_side)
		error_set(error, BAD_INPUT,
		          "there are three sides here; write each side's letters together, as in: lf w");
	bool added = !is_a_side && check_label(entry.combat.label, error) && add(&entry, error);
	buffer_free(&label);
	return added;
}

static bool obey(Span line, Error *error)
{
	Entry entry = {.combat.both = true, .remark = line};
	if (!line.length)
		return !ask_about_sides(entry.combat.sides) || add(&entry, error);
	if (line.at[0] == '#')
		return add(&entry, error);
	if (span_is(line, "u") || span_is(line, "undo"))
		return undo(error);
	if (span_is(line, "list"))
		list();
	else if (span_is(line, "?") || span_is(line, "help"))
		output_write(span_of(AT_THE_PROMPT));
	else
		return fight_combat(line, error);
	return true;
}

static void greet(void)
{
	Buffer out = {0};
	buffer_puts(&out, "Each combat is saved in ");
	utf8_add_printable(&out, span_of(path));
	buffer_puts(&out, ". Type the attacker and the defender, as in\n"
	                  "'lfw l'; or Enter to be asked, ? for help, q to stop. A tactic with a *\n"
	                  "comes from a table that is reconstructed.\n");
	output_flush(&out);
	buffer_free(&out);
}

int main(int argc, char **argv)
{
	args = args_parse(&tool, argc, argv);
	path = args.operand_count ? args.operands[0] : "combats.log";
	bool is_typed = isatty(STDIN_FILENO), has_failed = false;
	if (strcmp(path, "-") == 0)
		die_usage("standard input is for what you type; name a file for the log");
	refuse_emptied();
	for (bool is_first = true;; is_first = false) {
		char prompt[16];
		Span line;
		Error error;
		Session *session = open_log();
		snprintf(prompt, sizeof prompt, "%d> ", session->umpire.position->combats + 1);
		session_free(session);
		if (is_typed && is_first)
			greet();
		LineResult result = read_line(is_typed ? prompt : "", &line, &error);
		if (result == NO_MORE_LINES || span_is(line, "q") || span_is(line, "quit"))
			break;
		if (result == LINE_REFUSED || !obey(line, &error)) {
			warn(&error);
			has_failed = true;
		}
	}
	/* At a terminal the player has seen each message, and has gone on. */
	ExitStatus status = output_finish(&(Buffer){0});
	return (int)(has_failed && !is_typed ? EXIT_BAD_INPUT : status);
}
