/* All of this folder that the others may use. */
#ifndef DICE_DICE_H
#define DICE_DICE_H

#include "dice/arithmetic.h"
#include "dice/notation.h"
#include "dice/odds.h"
#include "dice/rng.h"
#include "dice/scan.h"

#endif
