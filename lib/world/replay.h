/* Folds a log into a position, whole or a record at a time. Every read validates. */
#ifndef WORLD_REPLAY_H
#define WORLD_REPLAY_H

#include "text/text.h"
#include "world/position.h"

enum { MAX_RULES_BYTES = 1024 * 1024 };

typedef struct {
	Position *position; /* as it stands after the record last read */
	Record record;
	Span sentence;
	Lines lines;
	Buffer rules;       /* the text of the rule records, each on the line that it has in the log */
	int last_rule_line; /* 0 if there is none */
	int muster_line;    /* of the first brigade record, or 0 */
	size_t rule_bytes;
	bool failed;
} Replay;

/* The log's text must outlive the replay. */
bool replay_begin(Replay *replay, Source log, Error *error);
void replay_free(Replay *replay);

/* Reads and applies the next line. False at the end, or with `failed` set. */
bool replay_next(Replay *replay, Error *error);

/* Reads all that is left. */
bool replay_all(Replay *replay, Error *error);

/* Reads on to the end of a turn; turn 0 is the muster. A turn that the log lacks is an error. */
bool replay_through_turn(Replay *replay, int turn, Error *error);

/* The house rules read so far, as a rules file. */
Source replay_rules(const Replay *replay);

#endif
