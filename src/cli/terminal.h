#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/buffer.h"

typedef enum {
    INK_PLAIN,
    INK_BOLD,
    INK_FAINT,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN
} Ink;

/* Only on a terminal that is not dumb, and not under NO_COLOR. */
bool terminal_has_colour(int descriptor);

/* Appends text that is already escaped, in the ink if `colour` is on. */
void terminal_paint(Buffer *out, bool colour, Ink ink, Span text);

#endif
