/* report - write a game up as one page of HTML, with its maps. */
#include "view/report/report.h"
#include "sys/logfile.h"
#include "sys/options.h"
#include "sys/output.h"

static const OptionHelp options[] = {{OPT_END, NULL}};

static const Tool tool = {
	.name = "report",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Write a game up as one HTML file: verdict, maps, story and roster.",
	.options = options,
	.examples = "  report game.log >game.html\n"
				"  muster --seed 1862 | playout --finish | report >game.html\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	LogFile log = logfile_read(args.operand_count ? args.operands[0] : NULL);
	Titles titles = logfile_titles(&log);
	Buffer page = {0};
	Error error;
	if (!report_html(log.input.source, log.replay.position, &titles, &page, &error))
		die(&error);
	logfile_free(&log);
	return output_finish(&page);
}
