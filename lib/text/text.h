/* All of this folder that the others may use. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "text/buffer.h"
#include "text/error.h"
#include "text/markup.h"
#include "text/number.h"
#include "text/source.h"
#include "text/span.h"
#include "text/url.h"
#include "text/utf8.h"
#include "text/words.h"

#endif
