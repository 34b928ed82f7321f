/* What standard output can show, judged from the environment and the command line. */
#ifndef SYS_TERMINAL_H
#define SYS_TERMINAL_H

#include "sys/options.h"
#include "view/map/glyph.h"

/* Heeds --ascii and --color, and exits on bad usage. */
TextStyle terminal_style(const Args *args);

#endif
