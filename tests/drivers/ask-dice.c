/*
 * ask-dice LOG ANSWER... - settles what is due in a log, with an asker that prints each question
 * and takes the next answer. An empty answer, or none, lets the umpire roll.
 */
#include "play/play.h"
#include "rules/rules.h"
#include "story/story.h"
#include "sys/sys.h"

typedef struct {
	char **answers;
	Prose prose;
	Buffer out;
} Script;

static bool ask(void *context, const Umpire *umpire, const DieRequest *request, int *face)
{
	Script *script = context;
	if (request->refusal)
		buffer_printf(&script->out, "%s\n", request->refusal->message);
	die_question(&script->prose, umpire, request, &script->out);
	buffer_putc(&script->out, '\n');
	return *script->answers && die_answer(umpire, request, span_of(*script->answers++), face);
}

static void write_down(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	(void)umpire, (void)row;
	record_write(record, (Span){0}, &((Script *)context)->out);
}

int main(int argc, char **argv)
{
	static Umpire umpire;
	Rules rules;
	output_begin("ask-dice");
	if (argc < 2)
		die_usage("name a log");
	Script script = {.answers = argv + 2};
	LogFile log = logfile_read(argv[1]);
	logfile_load_rules(&log, &rules);
	umpire_attach(&umpire, &rules, log.replay.position);
	umpire.asker = ask;
	umpire.listener = write_down;
	umpire.context = &script;
	settle_discoveries(&umpire);
	prose_free(&script.prose);
	rules_free(&rules);
	logfile_free(&log);
	return output_finish(&script.out);
}
