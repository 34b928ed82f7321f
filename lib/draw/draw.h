/* All of this folder that the others may use. */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "draw/compact.h"
#include "draw/geometry.h"
#include "draw/glyph.h"
#include "draw/landmarks.h"
#include "draw/report_film.h"
#include "draw/square_sheet.h"
#include "draw/svg.h"
#include "draw/text_output.h"
#include "draw/textmap.h"
#include "draw/tile.h"

#endif
