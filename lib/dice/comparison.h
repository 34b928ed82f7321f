/*
 * A comparison with a plain number is a target, and belongs to the dice or the bracket just before
 * it: ">=4", or ":4+" for the shell's sake. Any other comparison is between two whole totals.
 */
#ifndef DICE_COMPARISON_H
#define DICE_COMPARISON_H

#include "dice/pool.h"
#include "dice/scan.h"

bool scan_at_target(const Scanner *scanner);
bool scan_target(Scanner *scanner, Test *test);

/* A target without its colon, as it stands after "r" or "!": "2", "2-" or "9+". */
bool scan_faces(Scanner *scanner, Test *test);

/* Takes ">" or "gt" and the like, as a test of the sign of a difference. False if there is none. */
bool take_relation(Scanner *scanner, Test *signs);

/* Takes the "-L" of "4d6-L" and returns 'l', or "-H" and returns 'h'; or returns 0. */
char take_minus_drop(Scanner *scanner);

#endif
