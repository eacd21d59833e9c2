/* Decides which graphs `solve --select` writes. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_SELECTION_H
#define CMD_SHANNON_JUDGE_SOLVE_SELECTION_H

#include "cli/arguments.h"
#include "shannon/solver/problem.h"

extern const Option option_select, option_any_pair, option_every_pair, option_minimal;

typedef enum { PAIR_OF_TERMINALS, PAIR_ANY, PAIR_EVERY } PairRule;

typedef struct {
    unsigned results; /* bit r is set if SolverResult r is wanted; all are without --select */
    PairRule pairs;
    bool minimal;
} Selection;

/* Wrong options end the program. */
Selection selection_read(const Arguments *arguments);

static inline bool selection_wants(Selection selection, SolverResult result) {
    return selection.results >> result & 1;
}

/* For PAIR_ANY and PAIR_EVERY. `contraction` is the one that gave the network. */
bool selection_wants_pairs(Selection selection, Network network, Contraction *contraction);

/* Whether the graph would no longer be wanted without any one of its open tunnels. That takes up to
 * one solution for each. */
bool selection_needs_every_tunnel(Selection selection, Problem problem, Contraction *contraction,
                                  const Graph *graph);

#endif
