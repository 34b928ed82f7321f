/* sitrep - the position in words */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_ROSTER, "print only the units, laid out for paper"},
	{OPT_STORY, "print the story so far"},
	{OPT_ALL, "with --story, print every sentence, routine moves too"},
	{OPT_CHOICES, "print what there is to decide now, for a script"},
	{OPT_RECORDS, "print the position as records, for a script"},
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

static void tell_story(const LogFile *log, bool routine, Buffer *out)
{
	Replay replay;
	Error error;
	Asides asides;
	StoryStyle style = {.routine = routine, .asides = &asides};
	asides_load(&asides, replay_rules(&log->replay));
	replay_begin(&replay, log->input.source);
	if (!story_tell(&replay, style, out, &error))
		die(&error);
	replay_free(&replay);
	asides_free(&asides);
}

static void describe(const Args *args, const LogFile *log, Buffer *out)
{
	Rules rules;
	Umpire umpire = {0};
	Prose prose = {0};
	logfile_load_rules(log, &rules);
	logfile_warn(&rules);
	umpire_attach(&umpire, &rules, log->replay.position);
	if (args_has(args, OPT_ROSTER) && !is_game(umpire.position))
		die_input("a walk has no units; begin a game with muster");
	if (args_has(args, OPT_ROSTER))
		roster_write(&prose, &umpire, out);
	else if (args_has(args, OPT_CHOICES))
		choices_write(&prose, &umpire, out);
	else if (args_has(args, OPT_RECORDS))
		sitrep_write_records(&umpire, out);
	else
		sitrep_write(&prose, &umpire, out);
	if (prose.failed)
		die(&prose.error);
	prose_free(&prose);
	rules_free(&rules);
}

int main(int argc, char **argv)
{
	static const Option views[] = {OPT_ROSTER, OPT_STORY, OPT_CHOICES, OPT_RECORDS, OPT_PLAYING};
	Args args = args_parse(&tool, argc, argv);
	for (size_t i = 0; i < COUNT_OF(views); i++)
		for (size_t j = 0; j < i; j++)
			args_exclude(&args, views[j], views[i]);
	if (args_has(&args, OPT_ALL) && !args_has(&args, OPT_STORY))
		die_usage("--all goes with --story; give both");

	LogFile log = logfile_read(args.operand_count ? args.operands[0] : NULL);
	bool over = is_over(log.replay.position);
	Buffer out = {0};
	if (args_has(&args, OPT_STORY))
		tell_story(&log, args_has(&args, OPT_ALL), &out);
	else if (!args_has(&args, OPT_PLAYING))
		describe(&args, &log, &out);
	logfile_free(&log);
	if (args_has(&args, OPT_PLAYING))
		return over ? EXIT_GAME_OVER : EXIT_OK;
	return output_finish(&out);
}
