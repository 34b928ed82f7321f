/* Rolling on a table. It does the whole job, and exits on an error. */
#ifndef ROLL_ROLL_TABLE_H
#define ROLL_ROLL_TABLE_H

#include "sys/sys.h"

ExitStatus roll_on_table(const Args *args);

#endif
