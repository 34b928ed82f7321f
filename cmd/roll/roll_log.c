#include "roll_log.h"

#include <stdlib.h>

#include "story/story.h"
#include "sys/sys.h"
#include "text/text.h"

struct RollLog {
	Args args;
	Session *session;
	Span sentence;
};

static void write_roll(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	RollLog *log = context;
	(void)umpire, (void)row;
	session_write_rules(log->session);
	record_write(record, log->sentence, &log->session->added);
	if (log->session->added.length > MAX_INPUT_BYTES)
		die_usage("so many rolls would pass a log's limit of %d MB; give a smaller --count",
		          MAX_INPUT_BYTES >> 20);
}

RollLog *roll_log_open(const Args *args)
{
	RollLog *log = allocate(1, sizeof *log);
	/* roll uses the thrown dice itself, so the session must not take them. */
	log->args = *args;
	log->args.value[OPT_DICE] = NULL;
	log->session = has_no_log_on_input(args) ? session_new_log(&log->args)
	                                         : session_on_log(&log->args, logfile_read(NULL));
	log->session->umpire.listener = write_roll;
	log->session->umpire.context = log;
	return log;
}

const Book *roll_log_book(const RollLog *log)
{
	return &log->session->rules.book;
}

Rng roll_log_rng(const RollLog *log)
{
	return rng_seeded(umpire_key(&log->session->umpire, &(Record){.kind = KIND_ROLL}));
}

void roll_log_add(RollLog *log, Span dice, Span table, int64_t total, bool thrown, Span sentence)
{
	Buffer die = {0};
	for (Span word; (word = span_take_word(&dice)).length;)
		buffer_add(&die, word);
	Throws throws = {1, {{.die = buffer_string(&die), .face = total, .by_player = thrown}}};
	Record record = {.kind = KIND_ROLL, .dice = &throws, .rolled = {table, total}};
	log->sentence = span_trim(utf8_head(sentence, MAX_SENTENCE_BYTES));
	umpire_record(&log->session->umpire, &record, NULL);
	buffer_free(&die);
}

ExitStatus roll_log_finish(RollLog *log)
{
	ExitStatus status = session_finish(log->session);
	free(log);
	return status;
}
