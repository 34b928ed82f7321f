/* What standard output can show, judged from the environment and the command line. */
#ifndef SYS_TERMINAL_H
#define SYS_TERMINAL_H

#include "draw/draw.h"
#include "sys/options.h"

/* Heeds --ascii and --color, and exits on bad usage. */
TextStyle terminal_style(const Args *args);

#endif
