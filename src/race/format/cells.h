/* A board's line as a spreadsheet saves it. */
#ifndef RACE_FORMAT_CELLS_H
#define RACE_FORMAT_CELLS_H

#include "base/buffer.h"

/* Appends the line's cells with blanks between them, and without its comment. Returns NULL, or why
 * the numbers in them may not be the ones that were meant. */
const char *cells_to_words(Span line, Buffer *words, bool *has_cells);

#endif
