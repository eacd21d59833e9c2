/* Exact answers on a race, from its Markov chain, each with a proven bound on its error. This
 * chooses among the ways to get them:
 *
 *     best/          the odds under best play
 *     apart.c        players who never meet, from one player's chain
 *     layers.c       the odds and mean lengths of all players together
 *     timeline.c     their distribution of lengths, and their visits */
#ifndef RACE_EXACT_EXACT_H
#define RACE_EXACT_EXACT_H

#include "race/exact/effort.h"
#include "race/strategies/strategy.h"

typedef enum { EXACT_ODDS, EXACT_LENGTHS, EXACT_VISITS } ExactQuestion;

typedef struct {
    const Board *board;
    unsigned players;
    Strategies strategies; /* if any is `best`, with the solved game */
    ExactQuestion question;
    LengthUnit unit;
    double precision; /* an error bound that is good enough, or 0 for the best that can be had */
    double memory;    /* in bytes */
    EffortWatcher watcher;
} ExactRequest;

typedef struct {
    double rate;
    double mean_length; /* NAN where there are no wins to average */
    double error;       /* of either */
} Odds;

/* A probability for each length. Zeroed, it is empty. */
typedef struct {
    double *shares;
    size_t count, capacity;
} Distribution;

/* Zeroed, it may be destroyed. The odds have their means and errors only for EXACT_ODDS. */
typedef struct {
    Odds seats[BOARD_MOST_PLAYERS], all, draw, endless;
    double lost; /* the probability of a total too high for the chain */
    uint64_t states;
    Distribution lengths;  /* of the winner, for EXACT_LENGTHS */
    double *visits, *acts; /* for EXACT_VISITS: in a game or, on an endless loop, in a move */
} Solution;

typedef enum { EXACT_SOLVED, EXACT_TOO_LONG, EXACT_TOO_MANY_CARDS, EXACT_TOO_HIGH } ExactVerdict;

/* It does not include that of solving for best play. */
Effort exact_effort(const ExactRequest *request);

/* For a board without a dealt deck, whose effort fits the memory. The caller destroys the solution
 * either way. */
ExactVerdict exact_solve(const ExactRequest *request, Solution *solution);

void solution_destroy(Solution *solution);

#endif
