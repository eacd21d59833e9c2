/* Finds how long a small game lasts when the winner hurries and the loser delays. */
#ifndef SHANNON_SOLVER_SEARCH_FASTEST_H
#define SHANNON_SOLVER_SEARCH_FASTEST_H

#include "shannon/solver/search/winning_sets.h"

enum { FASTEST_MOST_LINKS = LINK_SET_MOST_LINKS };

/* Stands for a move that changes nothing, such as taking a loop. */
#define FASTEST_PASS UINT32_MAX

typedef struct FastestSearch FastestSearch;

/* The network must have no loop and no isolated vertex, and at most FASTEST_MOST_LINKS links. It
 * must outlive the search. The game must not be over, and `winner` must be who wins when it is the
 * move of `turn`. */
FastestSearch *fastest_create(Problem problem, Side turn, Side winner);
void fastest_destroy(FastestSearch *search);

/* Both return the number of moves that the two sides still make.
 *
 * For fastest_best_move, `link` must hold a move that keeps the result, and is replaced where that
 * is needed for the quickest win or the longest defence. For fastest_length_after, it is a move of
 * the winner that keeps the win, and is counted. */
uint32_t fastest_best_move(FastestSearch *search, uint32_t *link);
uint32_t fastest_length_after(FastestSearch *search, uint32_t link);

#endif
