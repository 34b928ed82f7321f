/* What the files of roll share. Every function here exits on an error. */
#ifndef ROLL_ROLL_H
#define ROLL_ROLL_H

#include "sys/sys.h"

enum { MAX_FACES_GIVEN = 200 };

/* What rolling dice and rolling on a table share: the dice, and where the lines go. */
typedef struct {
	int64_t count; /* of rounds */
	bool verbose;
	Session *log; /* with --log, which adds each line to it as a record; or NULL */
	Args log_args;
	Rng rng;
	Cup cup;
	int64_t thrown[MAX_FACES_GIVEN];
	Buffer out;
} Rolling;

/* What a log records of one roll, besides its line. */
typedef struct {
	const Dice *dice;
	Span table;
	int64_t total;
	bool thrown;
} RollResult;

void rolling_begin(Rolling *rolling, const Args *args);

/* Whether there is to be a round of this number, counting from 0. */
bool rolling_has_round(const Rolling *rolling, int64_t round);

/* Between these two, the caller rolls and adds the line's text to rolling->out. */
RollResult rolling_begin_line(Rolling *rolling, const Dice *dice);
void rolling_end_line(Rolling *rolling, RollResult result);

ExitStatus rolling_finish(Rolling *rolling);

ExitStatus roll_on_table(const Args *args);

/* What --list and --show print. */
void list_tables(const TableLookup *lookup, Buffer *out);
void show_tables(const TableLookup *lookup, Buffer *out);

#endif
