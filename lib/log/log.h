/* All of this folder that the others may use. */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "log/field.h"
#include "log/record.h"
#include "log/schema.h"
#include "log/terms.h"

#endif
