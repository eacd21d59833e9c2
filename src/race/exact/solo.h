/* One player's own game: the chance of finishing at each move and round. */
#ifndef RACE_EXACT_SOLO_H
#define RACE_EXACT_SOLO_H

#include "race/exact/solution.h"

typedef struct {
    uint32_t moves, round;
    double chance;
} Finish;

/* It points into itself, so it must stay where it was made. */
typedef struct {
    CompiledBoard compiled;
    Strategies strategies;
    Chain chain;
    uint32_t start;
    double most_rolls;

    Finish *finishes;
    size_t finish_count, finish_capacity;
    double stuck, endless, lost;

    /* Bounds on the error of all those chances together, and on that error times the length. */
    double error, length_error;
} Solo;

/* Plays as the seat of the request does. The caller destroys it whatever the verdict. */
ExactVerdict solo_init(Solo *solo, const ExactRequest *request, unsigned seat,
                       uint32_t most_points);
void solo_destroy(Solo *solo);

/* Whether seat A, playing alone, circles for too long to be solved. */
bool solo_circles(const ExactRequest *request);

/* Adds how often the player rolls at each node, where a roll counts by the weight of its round. */
void solo_add_occupancy(const Solo *solo, const Distribution *weights, double *occupancy);

#endif
