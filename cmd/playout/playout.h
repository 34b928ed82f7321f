/* The parts of playout. */
#ifndef PLAYOUT_PLAYOUT_H
#define PLAYOUT_PLAYOUT_H

#include "sys/sys.h"

/* One of the things that a study compares: a game, and who commands in it. */
typedef struct {
	Session *session;
	Plan plan;
	size_t muster_length; /* of a fresh game's muster, with which each of its logs begins */
	Rules *days;          /* of a campaign that is played from its first day to its last; or NULL */
} Entrant;

/* Of a campaign, the end is the whole campaign's, and there is a bit for each day. */
typedef struct {
	EndRecord end;
	uint32_t days_played, days_won;
} Result;

/* With no log named or fed to it, or with a scenario, playout musters a game of its own. */
bool wants_fresh_game(const Args *args);

/* For one game, and for many. The `path` of the log may be NULL. */
Entrant entrant_open(const Args *args, const char *path, bool remuster);
Entrant entrant_open_for_study(const Args *args, const char *path);

/* `log_name` is where to keep the game's log, less its suffix; or NULL. */
bool entrant_play(const Entrant *entrant, Simulator simulator, uint64_t seed, const char *log_name,
                  Result *result, Error *error);

/* Plays each log, or a fresh game, many times over, and prints the chances or each game's end. */
ExitStatus playout_study(const Args *args);

/* Reads the ends that --each has printed, and prints their chances. */
ExitStatus playout_summarise(const Args *args);

#endif
