/* All of this folder that the others may use. */
#ifndef STORY_STORY_H
#define STORY_STORY_H

#include "story/advice.h"
#include "story/asides.h"
#include "story/bulletin.h"
#include "story/causes.h"
#include "story/chances.h"
#include "story/choices.h"
#include "story/die_question.h"
#include "story/markdown.h"
#include "story/news.h"
#include "story/objectives.h"
#include "story/report.h"
#include "story/roster.h"
#include "story/sentence.h"
#include "story/sitrep.h"
#include "story/teller.h"
#include "story/telling.h"

#endif
