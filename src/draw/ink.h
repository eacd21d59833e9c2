/* The colours and weights of text on a terminal. */
#ifndef DRAW_INK_H
#define DRAW_INK_H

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

/* Appends text that is already escaped, in the ink if `colour` is on. */
void ink_paint(Buffer *out, bool colour, Ink ink, Span text);

#endif
