/* All of this folder that the others may use. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/day.h"
#include "rules/engagement.h"
#include "rules/fight.h"
#include "rules/holdup.h"
#include "rules/intent.h"
#include "rules/likely_slips.h"
#include "rules/losses.h"
#include "rules/muster.h"
#include "rules/natural_goal.h"
#include "rules/orders.h"
#include "rules/phase.h"
#include "rules/route.h"
#include "rules/tabletop.h"
#include "rules/tabletop_ground.h"
#include "rules/turn.h"
#include "rules/umpire.h"
#include "rules/verdict.h"
#include "rules/withdraw.h"

#endif
