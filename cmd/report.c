/* report - write a game up, as one page of HTML or as Markdown */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_MARKDOWN, "write the story as Markdown, for a blog or a notebook"},
	{OPT_MAPS, "with --markdown, write maps into this folder, and link to them"},
	{OPT_AS, "write up what the enemy knows, or the umpire"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "report",
	.operands = "[FILE...]",
	.most_operands = MAX_DAYS,
	.summary = "Write a game up as a web page: result, turning points, maps and story.\n"
			   "The logs of several days make one history.",
	.options = options,
	.examples = "  report game.log >game.html\n"
				"  report --markdown --maps maps game.log >game.md\n"
				"  report day-1.log day-2.log day-3.log >campaign.html\n"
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

/* A game whose rules we cannot play by is still told, from its own sentences. */
static void read_day(const char *path, Side side, LogFile *log, Rules *rules, Summary *summary)
{
	Error error;
	*log = logfile_read(path);
	logfile_show_to(log, side);
	bool knows_rules = replay_load_rules(&log->replay, rules, &error) &&
	                   replay_check_playable(&log->replay, &error);
	if (knows_rules)
		logfile_warn(rules);
	if (!summary_make(summary, &log->replay, knows_rules ? rules : NULL, logfile_titles(log),
	                  &error))
		die(&error);
}

static int compare_days(const void *a, const void *b)
{
	return ((const Summary *)a)->last->day.number - ((const Summary *)b)->last->day.number;
}

static void put_days_in_order(Summary *days, int count)
{
	qsort(days, (size_t)count, sizeof *days, compare_days);
	for (int i = 1; i < count; i++)
		if (max_int(1, days[i - 1].last->day.number) == max_int(1, days[i].last->day.number))
			die_input(
				"%s and %s are both day %d; give the logs of one campaign, each begun with muster --after",
				days[i - 1].log.name, days[i].log.name, max_int(1, days[i].last->day.number));
}

static void print_part(Buffer *part, Buffer *out)
{
	output_flush(out);
	output_flush(part);
	buffer_free(part);
}

int main(int argc, char **argv)
{
	static LogFile logs[MAX_DAYS];
	static Rules rules[MAX_DAYS];
	static Summary days[MAX_DAYS];
	Args args = args_parse(&tool, argc, argv);
	Buffer out = {0};
	Document document = {
		!args_has(&args, OPT_MARKDOWN), {args.value[OPT_MAPS], save_picture}, .out = &out};
	const char *folder = document.pictures.folder;
	if (folder && document.is_html)
		die_usage("--maps goes with --markdown; a web page holds its own maps");
	int count = max_int(1, args.operand_count);
	for (int i = 0; i < count; i++)
		read_day(args.operands[i], args_side(&args), &logs[i], &rules[i], &days[i]);
	put_days_in_order(days, count);
	if (folder)
		make_folder(folder);
	if (document.is_html && count == 1)
		page_write(days, print_part, &out);
	else
		history_write(days, count, document);
	return output_finish(&out);
}
