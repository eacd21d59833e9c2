/* Boards that are nothing but numbers: a spreadsheet's row or column. */
#ifndef RACE_FORMAT_SPREADSHEET_H
#define RACE_FORMAT_SPREADSHEET_H

#include "race/format/lines.h"

/* Says how a file was read, where another reading was possible. */
typedef struct {
    const char *text; /* NULL if there is nothing to say */
    uint64_t line;
} Notice;

/* If the lines are such a board, replaces them with those of the classic rules on its squares.
 * The rows of a table headed "from,to" become jumps.
 * False if it fails the reader. */
bool spreadsheet_to_rules(Lines *lines, Reader *reader, Notice *notice);

/* Reads a square's points, which a spreadsheet may have written as 5.00 or 5E+00, or fails the
 * reader. */
bool spreadsheet_read_points(Span word, Reader *reader, uint32_t *points);

#endif
