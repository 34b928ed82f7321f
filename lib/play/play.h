/* All of this folder that the others may use. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/adviser.h"
#include "play/debrief.h"
#include "play/decision.h"
#include "play/forecast.h"
#include "play/game.h"
#include "play/noise.h"
#include "play/playout.h"
#include "play/questions.h"
#include "play/study.h"
#include "play/tabletop_tasks.h"
#include "play/undo.h"

#endif
