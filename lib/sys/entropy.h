#ifndef SYS_ENTROPY_H
#define SYS_ENTROPY_H

#include <stdint.h>

/* A fresh seed of twelve digits at most: short enough to copy, and exact in awk. */
uint64_t entropy_seed(void);

#endif
