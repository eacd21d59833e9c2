/* A position drawn as text or SVG, with the line of the log that led to it. */
#ifndef MAYHEM_VIEW_VIEW_H
#define MAYHEM_VIEW_VIEW_H

#include "draw/svg.h"
#include "mayhem/format/log_reader.h"

enum { PICTURE_WIDTH = 380, PICTURE_HEIGHT = 500 };

/* "game friday, round 2: south G@a1 c1-c10" */
void picture_write_title(Buffer *out, const LogReader *log);

/* "wins", "to play", "out" and the like; empty for a player who is only waiting. */
const char *picture_standing(const Game *game, Seat seat);

void picture_draw_text(Buffer *out, const LogReader *log, bool colour);
void picture_draw_svg(Buffer *out, const LogReader *log, Point corner);

#endif
