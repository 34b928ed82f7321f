/* combats - choose both sides' tactics for each combat of a board game, and keep a log of them */
#include <stdio.h>
#include <unistd.h>

#include "combats.h"
#include "rules/tactics_words.h"
#include "text/utf8.h"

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

/* "-d 3,5" may stand before the label or after it. */
static Span take_dice(Span *words)
{
	for (Span rest = *words, word; (word = span_take_word(&rest)).length;) {
		if (!span_starts(word, "-d") || (word.length > 2 && !is_digit(word.at[2])))
			continue;
		Span dice = word.length > 2 ? span_from(word, 2) : span_take_word(&rest);
		bool is_first = word.at == words->at;
		if (!is_first && span_trim(rest).length)
			continue;
		*words = span_trim(is_first ? rest : span_head(*words, (size_t)(word.at - words->at)));
		return dice.length ? dice : word;
	}
	return (Span){0};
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
	for (Side side = ATTACKER; side <= DEFENDER; side++) {
		const char *at = line.at;
		if (!line.length)
			return fail(error, "describe the defender too, with - if he has nothing: %.*s -",
			            SPAN_ARG(typed));
		if (!side_facts_take(&line, &combat.sides[side], error)) {
			error_locate(error, (Origin){.text = typed}, at);
			return false;
		}
	}
	Span dice = take_dice(&line);
	if (is_only_side_letters(line))
		return fail(error,
		            "there are three sides here; write each side's letters together, as in: lf w");
	combat.label = line;
	return check_label(line, error) && evening_add_combat(evening, combat, dice, error);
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
	                  "'lfw l'; or Enter to be asked, ? for help, q to stop.\n");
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
