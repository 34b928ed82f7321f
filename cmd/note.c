/* note - add a remark or a photograph to a log */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_PHOTO, "a photograph, of which the text is the caption"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "note",
	.operands = "TEXT...",
	.most_operands = ANY_NUMBER,
	.summary = "Add a remark of your own, or a photograph, to the log on standard input.",
	.options = options,
	.examples = "  note 'I should have waited for the guns.' <game.log | keep game.log\n"
				"  vedette -f game.log note --photo ford.jpg The 9th goes in\n",
};

/* The operands as one line of a log, with a single blank between words. */
static Buffer read_remark(const Args *args)
{
	Buffer typed = join_operands(args, 0), decoded = {0}, remark = {0};
	Source source;
	Error error;
	if (typed.length > MAX_SENTENCE_BYTES)
		die_usage("the note is over the limit of %d bytes; split it", MAX_SENTENCE_BYTES);
	if (!source_decode(&source, "the note", buffer_span(&typed), &decoded, &error))
		die(&error);
	for (Lines lines = lines_of(source); lines_next(&lines);)
		for (Span rest = lines.line.text, word; (word = span_take_word(&rest)).length;)
			buffer_printf(&remark, "%s%.*s", remark.length ? " " : "", SPAN_ARG(word));
	buffer_free(&typed);
	buffer_free(&decoded);
	return remark;
}

/* The picture may be still in the camera, so a file that is missing is only a warning. */
static Buffer read_photo(const char *name)
{
	Buffer url = {0};
	struct stat status;
	Error error;
	if (!*name || strlen(name) > MAX_SENTENCE_BYTES)
		die_usage("--photo takes the name of a file, as in --photo ford.jpg");
	if (stat(name, &status) != 0 || !S_ISREG(status.st_mode)) {
		fail(&error, "there is no file %s here; put the photograph there for a report to show it",
		     name);
		warn(&error);
	}
	url_encode(span_of(name), &url);
	return url;
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Buffer remark = read_remark(&args), photo = {0}, line = {0};
	if (args_has(&args, OPT_PHOTO))
		photo = read_photo(args.value[OPT_PHOTO]);
	else if (!remark.length)
		die_usage("say what to note, as in: note 'The guns are late.' <game.log");

	LogFile log = logfile_read(NULL);
	record_write(&(Record){.kind = KIND_NOTE, .photo = buffer_span(&photo)}, buffer_span(&remark),
	             &line);
	copy_log(&log, line.length);
	logfile_free(&log);
	buffer_free(&remark);
	buffer_free(&photo);
	return output_finish(&line);
}
