/* report - write a game up, as one page of HTML or as Markdown */
#include <errno.h>

#include "story/story.h"
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_MARKDOWN, "write the story as Markdown, for a blog or a notebook"},
	{OPT_MAPS, "with --markdown, write maps into this folder, and link to them"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "report",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Write a game up as a web page: result, turning points, maps and story.",
	.options = options,
	.examples = "  report game.log >game.html\n"
				"  report --markdown --maps maps game.log >game.md\n"
				"  muster --seed 1862 | playout --finish | report >game.html\n",
};

static void save_picture(const char *path, Span svg)
{
	Error error;
	if (!save_document(path, svg, WITHOUT_BACKUP, &error))
		die(&error);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Pictures pictures = {args.value[OPT_MAPS], save_picture};
	bool as_markdown = args_has(&args, OPT_MARKDOWN);
	if (pictures.folder && !as_markdown)
		die_usage("--maps goes with --markdown; a web page holds its own maps");
	LogFile log = logfile_read(args.operand_count ? args.operands[0] : NULL);
	if (pictures.folder && mkdir(pictures.folder, 0777) != 0 && errno != EEXIST)
		die_input("%s: cannot make the folder: %s", pictures.folder, strerror(errno));

	/* A game whose rules we cannot play by is still told, from its own sentences. */
	Rules rules;
	Summary summary;
	Buffer out = {0};
	Error error;
	bool knows_rules =
		rules_load_carried(&rules, replay_rules(&log.replay), log.replay.muster_line, &error) &&
		log.replay.position->edition <= RULES_EDITION;
	if (knows_rules)
		logfile_warn(&rules);
	if (!summary_make(&summary, log.input.source, &log.replay, knows_rules ? &rules : NULL,
	                  logfile_titles(&log), &error) ||
	    !(as_markdown ? report_markdown(&summary, pictures, &out, &error)
	                  : report_html(&summary, &out, &error)))
		die(&error);
	summary_free(&summary);
	rules_free(&rules);
	logfile_free(&log);
	return output_finish(&out);
}
