/* A position drawn as text or SVG, with the line of the log that led to it. */
#ifndef MAYHEM_VIEW_VIEW_H
#define MAYHEM_VIEW_VIEW_H

#include "draw/svg.h"
#include "mayhem/format/log_reader.h"

enum { MAYHEM_VIEW_WIDTH = 380, MAYHEM_VIEW_HEIGHT = 500 };

/* Appends a title such as "game friday, round 2: south G@a1 c1-c10". */
void mayhem_view_title(Buffer *out, const LogReader *log);

/* A player's status, such as "wins", "to play" or "out". It is empty while they wait for their
 * turn. */
const char *mayhem_view_status(const MayhemGame *game, Seat seat);

/* Appends why the seat resigned, or its illegal turn, with the offending action in brackets. False
 * if there is neither. */
bool mayhem_view_note(Buffer *out, const LogReader *log, Seat seat);

void mayhem_view_text(Buffer *out, const LogReader *log, bool colour);
void mayhem_view_svg(Buffer *out, const LogReader *log, Point corner);

#endif
