/* roll --log: copies a log, and adds each roll to it as a record. These exit on an error. */
#ifndef ROLL_ROLL_LOG_H
#define ROLL_ROLL_LOG_H

#include "sys/sys.h"
#include "table/table.h"

typedef struct RollLog RollLog;

/* Reads standard input. If nothing is fed to it, the rolls begin a log of their own. */
RollLog *roll_log_open(const Args *args);

/* The built-in tables, with the log's house rules over them. */
const Book *roll_log_book(const RollLog *log);

/* The dice for the next record. */
Rng roll_log_rng(const RollLog *log);

void roll_log_add(RollLog *log, Span dice, Span table, int64_t total, bool thrown, Span sentence);
ExitStatus roll_log_finish(RollLog *log);

#endif
