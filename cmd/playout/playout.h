/* The parts of playout. These functions exit on an error. */
#ifndef PLAYOUT_PLAYOUT_H
#define PLAYOUT_PLAYOUT_H

#include "sys/sys.h"

/* One of the things that a study compares: a game, and who commands in it. */
typedef struct {
	Session *session;
	Plan plan;
	Programs programs;
	Buffer name;
	Rules *days; /* of a campaign that is played from its first day to its last; or NULL */
} Entrant;

/* A log, standard input, or with neither a game that is mustered afresh. */
bool wants_fresh_game(const Args *args);
void entrant_open(Entrant *entrant, const Args *args, const char *path, bool remuster);
void entrant_close(Entrant *entrant);

/* Here --seed does not claim to be the log's, so the session is shown a command line without it. */
Args without_seed(const Args *args);

/* Of a campaign, the end is the whole campaign's, and there is a bit for each day. */
typedef struct {
	EndRecord end;
	uint32_t days_played, days_won;
} Result;

/* Sets him up to play many games, and plays one. `log_name` is where to keep its log, or NULL. */
void entrant_prepare(Entrant *entrant);
bool entrant_play(Entrant *entrant, Simulator simulator, uint64_t seed, const char *log_name,
                  Result *result, Error *error);

enum { MAX_JOBS = 256 };

typedef struct {
	Entrant *entrants;
	int entrant_count;
	uint64_t seed;
	int first_run, runs;
	int jobs;
	bool is_slow;           /* a game takes as long as thousands under standing orders */
	const char *log_folder; /* or NULL */

	/* Called once for each run, with a result for each entrant. */
	void (*take)(void *context, const Result *results);
	void *context;
} Work;

/* Plays a study's runs on several processes, and hands them over in order. */
void work_through(const Work *work);

/* Plays each log, or a fresh game, many times over, and prints the chances or each game's end. */
ExitStatus playout_study(const Args *args);

/* Reads the ends that --each has printed, and prints their chances. */
ExitStatus playout_summarise(const Args *args);

#endif
