/* Tables from which the moves of a densely numbered state are put together without the step.
 *
 * What a move does to the mover's side does not depend on the other side, and what it does to the
 * other side depends only on the square that it lands on. So the step is taken once for each side
 * and choice, against an opponent on Start, and once for each side and square that is landed on. */
#ifndef RACE_BEST_SIDE_MOVES_H
#define RACE_BEST_SIDE_MOVES_H

#include "race/best/numbering.h"

typedef struct {
    SideNumbers after; /* the mover's side */
    uint8_t landing;   /* 0 if no piece lands, since a landing on Start disturbs nobody either */
    bool changes_mover;
    bool ends_game; /* then the other fields say nothing */
} SideMove;

/* As the `side` of a SideNumbers, it says that the other side blocks the move. */
#define SIDE_BLOCKS UINT32_MAX

typedef struct {
    size_t rolls, squares;
    SideMove *moves;
    uint32_t *first_moves;  /* by side, and then by roll; one more follows the last */
    SideNumbers *landed_on; /* by side, and then by the other's landing: what becomes of the side */
} SideMoves;

void side_moves_init(SideMoves *table, const Numbering *numbering);
void side_moves_destroy(SideMoves *table);

/* Where the moves of each roll begin, and then where those of the last roll end. */
static inline const uint32_t *side_moves_by_roll(const SideMoves *table, uint32_t side) {
    return table->first_moves + side * table->rolls;
}

static inline uint32_t side_moves_count(const SideMoves *table, uint32_t side) {
    return *side_moves_by_roll(table, side + 1) - *side_moves_by_roll(table, side);
}

/* The same count, without a table. */
uint32_t side_moves_count_by_step(const Numbering *numbering, uint32_t side);

#endif
