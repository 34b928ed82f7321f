/* Running another of the tools, so that a command typed here takes all that the tool takes. */
#ifndef PLAY_TOOLS_H
#define PLAY_TOOLS_H

#include "sitting.h"

/*
 * `command` is a tool's name and its arguments, with blanks between them. Its standard input is
 * `input`. False if it fails; `complaints` has what it wrote to standard error.
 */
bool tool_run(const Sitting *sitting, Span command, Span input, Buffer *out, Buffer *complaints);

#endif
