/* All of this folder that the others may use. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "scenario/scenario.h"
#include "world/apply.h"
#include "world/caption.h"
#include "world/due.h"
#include "world/links.h"
#include "world/names.h"
#include "world/position.h"
#include "world/progress.h"
#include "world/replay.h"
#include "world/walk.h"
#include "world/wording.h"

#endif
