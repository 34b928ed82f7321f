/* The ways in which roll can run. Each exits on an error. */
#ifndef ROLL_ROLL_H
#define ROLL_ROLL_H

#include "sys/sys.h"

ExitStatus roll_operands(const Args *args);
ExitStatus roll_input_lines(const Args *args);
ExitStatus roll_on_table(const Args *args);

/* For --list and --show. */
ExitStatus describe_tables(const Args *args);

#endif
