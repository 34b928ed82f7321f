/* Reads a log into a position, whole or a record at a time, and checks each record. */
#ifndef WORLD_REPLAY_H
#define WORLD_REPLAY_H

#include "world/position.h"

enum { MAX_RULES_BYTES = 1024 * 1024 };

typedef struct {
	Position *position; /* as it stands after the record last read */
	Record record;      /* KIND_NONE for an end record that is not true */
	Span sentence;
	Source log;
	Lines lines;
	bool failed;
	Error warning; /* of the latest line that cannot be taken at its word; or with no message */
	bool warns_of_end; /* which a later end record that is true makes good */

	Buffer rules;       /* the text of the rule records, each on the line that it has in the log */
	int last_rule_line; /* 0 if there is none */
	size_t rule_bytes;

	/* What the muster wrote, against which the rule lines are checked. */
	Format format;
	int muster_line; /* of the first brigade record, or 0 */
	struct MusteredBrigade {
		BrigadeRecord record;
		Location start;
	} mustered[MAX_BRIGADES];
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

/* Refuses a game that can be shown, but not played on. */
bool replay_check_playable(const Replay *replay, Error *error);

/* carried_rules.c: the rules that a log carries. */

/* The rule lines read so far, as a rules file. */
Source replay_rules(const Replay *replay);

/*
 * Those rules, with a warning for whatever in the log has no effect. A game that cannot be played
 * on gets the built-in rules, if its own will not load. Free them even after a failure.
 */
bool replay_load_rules(const Replay *replay, Rules *rules, Error *error);

/* Adds a rules file to a log as rule records, less the lines that the muster's records replace. */
bool carry_rules(const Position *position, const Rules *rules, Source file, Buffer *log,
                 Error *error);

/* Whether these files are the rules that the log carries. */
bool replay_carries(const Replay *replay, const Source *files, int count);

/* The rules' settings, with the changes that events have made. */
Settings settings_in_force(const Position *position, const Rules *rules);

#endif
