/* What standard output can show, judged from the environment and the command line. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "cli/options.h"
#include "view/map/glyph.h"

/* Heeds --ascii and --color, and exits on bad usage. */
TextStyle terminal_style(const Args *args);

#endif
