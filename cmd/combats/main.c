/* combats - choose both sides' tactics for each combat of a board game, and keep a log of them */
#include <stdio.h>

#include "combats.h"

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

static bool is_only_side_letters(Span text)
{
	size_t count = 0;
	while (count < text.length && strchr("lfw ", text.at[count]))
		count++;
	return count && count == text.length;
}

static bool fight_combat(const Evening *evening, Span line, Error *error)
{
	Overrides combat = {.both = true};
	Span typed = line;
	for (Side side = OUR_SIDE; side <= ENEMY_SIDE; side++) {
		const char *at = line.at;
		if (!line.length)
			return fail(error, "describe the defender too, with - if he has nothing: %.*s -",
			            SPAN_ARG(typed));
		if (!side_facts_take(&line, &combat.sides[side], error)) {
			error_locate(error, (Origin){.text = typed}, at);
			return false;
		}
	}
	Buffer label = {0};
	Span dice = take_dice(line, &label);
	combat.label = buffer_span(&label);
	bool added =
		(!is_only_side_letters(combat.label) ||
	     fail(error,
	          "there are three sides here; write each side's letters together, as in: lf w")) &&
		check_label(combat.label, error) && evening_add_combat(evening, combat, dice, error);
	buffer_free(&label);
	return added;
}

static bool obey(const Evening *evening, Span line, Error *error)
{
	Overrides combat = {.both = true};
	if (!line.length)
		return !ask_about_sides(evening, combat.sides) ||
		       evening_add_combat(evening, combat, (Span){0}, error);
	if (line.at[0] == '#')
		return evening_add_remark(evening, line, error);
	if (span_is(line, "u") || span_is(line, "undo"))
		return evening_undo(evening, error);
	if (span_is(line, "list"))
		evening_list(evening);
	else if (span_is(line, "?") || span_is(line, "help"))
		output_write(span_of(AT_THE_PROMPT));
	else
		return fight_combat(evening, line, error);
	return true;
}

static int next_number(const Evening *evening)
{
	Session *session = evening_open(evening);
	int number = session->umpire.position->combats + 1;
	session_free(session);
	return number;
}

static void greet(const Evening *evening)
{
	Buffer out = {0};
	buffer_puts(&out, "Each combat is saved in ");
	utf8_add_printable(&out, span_of(evening->path));
	buffer_puts(&out, ". Type the attacker and the defender, as in\n"
	                  "'lfw l'; or Enter to be asked, ? for help, q to stop. A tactic with a *\n"
	                  "comes from a table that is reconstructed.\n");
	output_flush(&out);
	buffer_free(&out);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Evening evening = {&args, args.operand_count ? args.operands[0] : "combats.log"};
	bool is_typed = isatty(STDIN_FILENO), has_failed = false;
	if (strcmp(evening.path, "-") == 0)
		die_usage("standard input is for what you type; name a file for the log");
	evening_refuse_emptied(&evening);
	for (bool is_first = true;; is_first = false) {
		char prompt[16];
		Span line;
		Error error;
		snprintf(prompt, sizeof prompt, "%d> ", next_number(&evening));
		if (is_typed && is_first)
			greet(&evening);
		LineResult result = read_line(is_typed ? prompt : "", &line, &error);
		if (result == NO_MORE_LINES || span_is(line, "q") || span_is(line, "quit"))
			break;
		if (result == LINE_REFUSED || !obey(&evening, line, &error)) {
			warn(&error);
			has_failed = true;
		}
	}
	/* At a terminal the player has seen each message, and has gone on. */
	ExitStatus status = output_finish(&(Buffer){0});
	return (int)(has_failed && !is_typed ? EXIT_BAD_INPUT : status);
}
