/* The shortest game that a seat can win. Its chance may be far too small for the solvers to follow,
 * so it is found from the chain's edges alone, as a shortest path (Bellman and Ford). */
#ifndef RACE_EXACT_SHORTEST_H
#define RACE_EXACT_SHORTEST_H

#include "race/exact/chain.h"

typedef struct {
    uint32_t length; /* 0 if the seat never wins */
    uint32_t round;  /* the earliest in which a game of that length is won */
} ShortestWin;

/* The chain must be whole, and count rounds. */
ShortestWin shortest_win(const Chain *chain, uint32_t start, unsigned seat, LengthUnit unit);

#endif
