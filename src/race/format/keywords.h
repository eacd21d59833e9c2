/* What each keyword's line does to a board. */
#ifndef RACE_FORMAT_KEYWORDS_H
#define RACE_FORMAT_KEYWORDS_H

#include "race/format/lines.h"
#include "race/rules/board.h"

typedef struct {
    Board *board;
    RaceRules *rules;
    Reader *reader;
    Words words;
    const Line *first[KEYWORD_COUNT]; /* each keyword's first line, or NULL */
    uint32_t *points;                 /* of the squares listed so far */
    size_t listed, capacity;
    uint64_t ways[DICE_LARGEST_THROW + 1]; /* in which the dice give each throw */
} BoardParser;

/* Checks that the line has a keyword and the right number of values, and notes it in `first`. */
bool keyword_check(BoardParser *parser, const Line *line);

/* For a line that has been checked, once the keywords before its own have been applied. */
bool keyword_apply(BoardParser *parser, const Line *line);

#endif
