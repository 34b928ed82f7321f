/* The one driver of bend, ford, bridge, contact, followup and tactics. */
#ifndef SYS_PHASE_TOOL_H
#define SYS_PHASE_TOOL_H

#include "rules/rules.h"
#include "sys/logfile.h"
#include "sys/options.h"
#include "sys/output.h"

/* clang-format off */
#define TABLE_TOOL_OPTIONS \
	{OPT_COUNT, "look up COUNT times, and do not read standard input"}, \
	{OPT_DICE, "use dice that you threw, the table's own die first"}, \
	{OPT_QUIET, "print only the new sentences"}, \
	{OPT_RULES, "use the house rules in FILE"}, \
	{OPT_SEED, "roll the same way each time"}, \
	{OPT_END, NULL}
/* clang-format on */

/* What it does depends on standard input: nothing, numbers, a game, a walk or an empty pipe. */
ExitStatus phase_tool_run(const Args *args, const Phase *phase, Overrides overrides);

/* The same in two steps, for a tool that must look at the log between them. */
typedef struct {
	enum { FED_NOTHING, FED_NUMBERS, FED_LOG } kind;
	LogFile log; /* of numbers, only the input is set */
} Feed;

Feed phase_tool_read(const Args *args);
ExitStatus phase_tool_run_on(const Args *args, const Phase *phase, Overrides overrides, Feed feed);

#endif
