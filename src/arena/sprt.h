/* The sequential probability ratio test (SPRT) of whether one player leads another by `elo0`, which
 * is the hypothesis H0, or by `elo1`, which is H1. */
#ifndef ARENA_SPRT_H
#define ARENA_SPRT_H

#include "arena/head_to_head.h"

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

typedef struct {
    double elo0, elo1;
    double lower, upper; /* the test ends when `llr` reaches one of these */
    HeadToHead results;
    double llr; /* the log-likelihood ratio of H1 to H0 */
    SprtVerdict verdict;
} Sprt;

/* `alpha` is the chance of accepting H1 if H0 is true, and `beta` that of the opposite error. */
Sprt sprt_start(double elo0, double elo1, double alpha, double beta);

/* Adds a game as head_to_head_add does, unless the test has ended. It ends only after an even
 * number of games, when both players have had both seats equally often. */
void sprt_add(Sprt *test, int lead);

#endif
