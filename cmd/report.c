/* report - write a game up, as one page of HTML or as Markdown */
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

static bool holds_the_same(const char *path, Span svg)
{
	struct stat status;
	Input old;
	Error ignored;
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
	    status.st_size != (off_t)svg.length || !input_load(&old, path, &ignored))
		return false;
	bool same = old.bytes.length == svg.length && memcmp(old.bytes.data, svg.at, svg.length) == 0;
	input_free(&old);
	return same;
}

/* False if the name is taken. */
static bool create(const char *path, Span svg)
{
	int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
	if (fd < 0 && errno == EEXIST)
		return false;
	if (fd >= 0 && write_all(fd, svg) && close(fd) == 0)
		return true;
	int cause = errno;
	if (fd >= 0)
		unlink(path);
	die_input("%s: cannot write it: %s", path, strerror(cause));
}

/* Another report may link to any file that is there, so none is ever replaced. */
static void save_picture(Buffer *path, Span svg)
{
	size_t stem = path->length;
	buffer_puts(path, ".svg");
	for (int copy = 2;
	     !holds_the_same(buffer_string(path), svg) && !create(buffer_string(path), svg); copy++) {
		path->length = stem;
		buffer_printf(path, ".%d.svg", copy);
	}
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
	bool knows_rules = replay_load_rules(&log.replay, &rules, &error) &&
	                   replay_check_playable(&log.replay, &error);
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
