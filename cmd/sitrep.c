/* sitrep - the position in words */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_ROSTER, "print only the units, laid out for paper"},
	{OPT_STORY, "print the story so far"},
	{OPT_ALL, "with --story, print every sentence, routine moves too"},
	{OPT_DEBRIEF, "print why the game went as it did"},
	{OPT_CHOICES, "print what there is to decide now, for a script"},
	{OPT_RECORDS, "print the position as records, for a script"},
	{OPT_SPARE, "with --records, play out each choice, and add what it leaves to spare"},
	{OPT_AS, "show what the enemy knows, or the umpire"},
	{OPT_PLAYING, "print nothing; exit 0 while the game goes on, and 3 once it is over"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "sitrep",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Give the position in words: the clock, the units, the enemy, and what is due.",
	.options = options,
	.examples = "  sitrep game.log\n"
				"  sitrep --roster game.log | lpr\n"
				"  sitrep --records game.log | grep '^unit .* spent=yes'\n"
				"  while sitrep --playing game.log; do vedette turn game.log; done\n",
};

static void write_records(View view, bool is_priced, Buffer *out)
{
	Decision open[MOST_DECISIONS];
	int count = discoveries_due(view.judge->position) ? 0
	            : is_priced                           ? decisions_open(view, open, MOST_DECISIONS)
	                        : decisions_for_program(view, open, MOST_DECISIONS);
	sitrep_write_records(view, open, count, is_priced, out);
}

static void write_debrief(const Args *args, const LogFile *log, const Rules *rules, Buffer *out)
{
	Summary summary;
	Error error;
	if (!log->replay.position->verdict)
		die_input("the debrief comes after the verdict; for the game so far, use --story");
	if (!replay_check_playable(&log->replay, &error) ||
	    !summary_make(&summary, &log->replay, rules, logfile_titles(log), &error))
		die(&error);
	debrief_write(&summary, WRAP_WIDTH, terminal_style(args).unicode, out);
	summary_free(&summary);
}

static ExitStatus describe(const Args *args, const LogFile *log)
{
	Rules rules;
	Umpire umpire = {0};
	Buffer out = {0};
	Prose prose = {0};
	logfile_load_rules(log, &rules);
	logfile_warn(&rules);
	umpire_attach(&umpire, &rules, log->replay.position);
	if (args_has(args, OPT_ROSTER) && !is_game(umpire.position))
		die_input("a walk has no units; begin a game with muster");
	View view = {&umpire};
	if (args_has(args, OPT_STORY))
		story_tell(log->input.source, 0, args_has(args, OPT_ALL) ? TELL_WHOLE_STORY : TELL_STORY,
		           &out);
	else if (args_has(args, OPT_DEBRIEF))
		write_debrief(args, log, &rules, &out);
	else if (args_has(args, OPT_ROSTER))
		roster_write(&prose, view, &out);
	else if (args_has(args, OPT_CHOICES))
		choices_write(&prose, view, &out);
	else if (args_has(args, OPT_RECORDS))
		write_records(view, args_has(args, OPT_SPARE), &out);
	else
		sitrep_write(&prose, view, &out);
	if (prose.failed)
		die(&prose.error);
	prose_free(&prose);
	rules_free(&rules);
	return output_finish(&out);
}

int main(int argc, char **argv)
{
	static const Option views[] = {OPT_ROSTER,  OPT_STORY,   OPT_CHOICES,
	                               OPT_RECORDS, OPT_DEBRIEF, OPT_PLAYING};
	Args args = args_parse(&tool, argc, argv);
	for (size_t i = 0; i < COUNT_OF(views); i++)
		for (size_t j = 0; j < i; j++)
			args_exclude(&args, views[j], views[i]);
	if (args_has(&args, OPT_ALL) && !args_has(&args, OPT_STORY))
		die_usage("--all goes with --story; give both");
	if (args_has(&args, OPT_SPARE) &&
	    (!args_has(&args, OPT_RECORDS) || args_side(&args) == ENEMY_SIDE))
		die_usage("--spare goes with --records, for our own side; give both");

	Side side = args_side(&args);
	LogFile log = logfile_read(args.operands[0]);
	ExitStatus status = is_over(log.replay.position) ? EXIT_GAME_OVER : EXIT_OK;
	if (!args_has(&args, OPT_PLAYING)) {
		logfile_show_to(&log, side);
		status = describe(&args, &log);
	}
	logfile_free(&log);
	return (int)status;
}
