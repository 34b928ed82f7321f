/* Rolling dice. Each does the whole job, and exits on an error. */
#ifndef ROLL_ROLL_DICE_H
#define ROLL_ROLL_DICE_H

#include "sys/sys.h"

ExitStatus roll_operands(const Args *args);
ExitStatus roll_input_lines(const Args *args);

#endif
