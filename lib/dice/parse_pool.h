/* Reading one pool of dice, such as the "d6r1k3" of "4d6r1k3". */
#ifndef DICE_PARSE_POOL_H
#define DICE_PARSE_POOL_H

#include "dice/pool.h"
#include "dice/scan.h"

/*
 * Reads what follows the "d". The number of dice began at `start`, and has the reach `count`. The
 * caller frees pool->die.listed, even after an error.
 */
bool parse_pool(Scanner *scanner, const char *start, const Reach *count, Pool *pool, Reach *reach);

#endif
