/* Beginning and leaving a sitting: which file a game goes in, and whether it is safe there. */
#ifndef PLAY_FILES_H
#define PLAY_FILES_H

#include "sitting.h"
#include "sys/sys.h"

#define USUAL_FILE "game.log"

/* The name itself if it is free, and otherwise the first of game-2.log, game-3.log... that is. */
Path free_file_name(const char *like);

/* The first option that only a new game can take, or NULL. */
const OptionHelp *muster_option_given(const Args *args);

/* Bad options, and rules that cannot be played, make it exit. */
bool begin_game(Sitting *sitting, const char *name, const Args *args, Error *error);

/* Resumes the file if it has a game in it, and else begins one. It exits on any error. */
void open_game(Sitting *sitting, const char *name, const Args *args);

/* Says how to go on with the game; or, if its file has been lost, saves it in another. */
ExitStatus leave_game(Sitting *sitting);

#endif
