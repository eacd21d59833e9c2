/* Reads the board format, and checks everything once, so that the engines need not. */
#ifndef RACE_FORMAT_PARSE_H
#define RACE_FORMAT_PARSE_H

#include "race/format/override.h"
#include "race/format/spreadsheet.h"
#include "race/rules/board.h"

typedef struct {
    const Override *overrides;
    size_t override_count;
    unsigned most_players; /* the board is refused if so many could never win on it */
    bool also_alone;       /* and then too if a lone player could never make the target */
    Notice notice;         /* set by the reading */
} BoardRequest;

/* False if it fails the reader. The caller destroys the board either way. */
bool board_read(Board *board, Reader *reader, BoardRequest *request);

/* The same in two halves, for a caller that makes several boards of one file. The first reads the
 * lines and applies the overrides. */
bool board_read_lines(Lines *lines, Reader *reader, BoardRequest *request);
bool board_from_lines(Board *board, const Lines *lines, Reader *reader,
                      const BoardRequest *request);

#endif
