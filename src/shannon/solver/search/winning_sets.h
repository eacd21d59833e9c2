/* Lists the minimal sets of links that win the game for one side: the paths between the terminals
 * for the woodchuck, and the minimal cuts for the gardener. */
#ifndef SHANNON_SOLVER_SEARCH_WINNING_SETS_H
#define SHANNON_SOLVER_SEARCH_WINNING_SETS_H

#include "shannon/solver/problem.h"

/* Bit i stands for link i. */
typedef uint32_t LinkSet;

enum { LINK_SET_MOST_LINKS = 32 };

/* Zeroed, it is empty. The caller frees `sets`. */
typedef struct {
    LinkSet *sets;
    size_t count, capacity;
} LinkSetList;

/* Appends the sets. The network must have at most LINK_SET_MOST_LINKS links and 64 vertices, and
 * the game must not be over. The woodchuck's sets cannot be listed for the spanning game. */
void winning_sets_list(LinkSetList *list, Problem problem, Side side);

#endif
