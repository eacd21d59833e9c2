/* Solves any game with choices on the graph of its reachable states, a strongly connected component
 * at a time, on one thread. */
#ifndef RACE_BEST_SPARSE_H
#define RACE_BEST_SPARSE_H

#include "race/best/best.h"

Effort sparse_effort(const CompiledBoard *compiled);

/* False if one roll has too many outcomes. */
bool sparse_solve(BestPlay *best, const BestRequest *request);

#endif
