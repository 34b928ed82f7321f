/* The ways that roll can be asked to roll. Each does the whole job, and exits on an error. */
#ifndef SYS_ROLLING_H
#define SYS_ROLLING_H

#include "sys/options.h"
#include "sys/output.h"

ExitStatus roll_operands(const Args *args);
ExitStatus roll_input_lines(const Args *args);
ExitStatus roll_on_table(const Args *args);

#endif
