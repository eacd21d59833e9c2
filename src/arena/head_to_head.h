/* One player's results against another, and the lead that they show. */
#ifndef ARENA_HEAD_TO_HEAD_H
#define ARENA_HEAD_TO_HEAD_H

#include "text/table.h"

typedef struct {
    uint64_t won, lost, drawn;
} HeadToHead;

/* Adds a win if `lead` is positive, a loss if it is negative, and otherwise a draw. */
static inline void head_to_head_add(HeadToHead *results, int lead) {
    results->won += lead > 0;
    results->lost += lead < 0;
    results->drawn += lead == 0;
}

static inline uint64_t head_to_head_games(HeadToHead results) {
    return results.won + results.lost + results.drawn;
}

static inline HeadToHead head_to_head_reversed(HeadToHead results) {
    return (HeadToHead){results.lost, results.won, results.drawn};
}

#define HEAD_TO_HEAD_COLUMNS                                                                   \
    {"name", COLUMN_WORDS, 0}, {"opponent", COLUMN_WORDS, 0}, {"games", COLUMN_NUMBERS, 0},    \
        {"won", COLUMN_NUMBERS, 0}, {"lost", COLUMN_NUMBERS, 0}, {"drawn", COLUMN_NUMBERS, 0}, \
        {"elo", COLUMN_NUMBERS, 0}, {"elo_ci", COLUMN_NUMBERS, 0}, {                           \
        "los", COLUMN_NUMBERS, 0                                                               \
    }

/* Adds a cell for each of HEAD_TO_HEAD_COLUMNS. There must be at least one game. */
void head_to_head_cells(Table *table, Span name, Span opponent, HeadToHead results);

#endif
