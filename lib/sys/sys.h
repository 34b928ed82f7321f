/* All of this folder that the others may use. */
#ifndef SYS_SYS_H
#define SYS_SYS_H

#include "sys/expressions.h"
#include "sys/input.h"
#include "sys/keyboard.h"
#include "sys/line_editor.h"
#include "sys/logfile.h"
#include "sys/options.h"
#include "sys/output.h"
#include "sys/phase_tool.h"
#include "sys/save.h"
#include "sys/saved_log.h"
#include "sys/session.h"
#include "sys/table_lookup.h"
#include "sys/terminal.h"
#include "sys/totals.h"

#endif
