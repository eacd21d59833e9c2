/* The win rates and mean length of a board, by which `impact` and `balance` compare boards. */
#ifndef RACE_ANALYSIS_FIGURES_H
#define RACE_ANALYSIS_FIGURES_H

#include "race/engines/simulation.h"

/* A simulation is played in this many batches. Boards that meet the same dice differ less within a
 * batch than between batches, and the intervals of their differences gain by that. */
enum { FIGURES_BATCHES = 30 };

typedef struct {
    double rates[BOARD_MOST_PLAYERS];
    double mean; /* NAN if nobody won */
} Sample;

typedef struct {
    unsigned players;
    bool is_exact;
    Sample whole, batches[FIGURES_BATCHES]; /* the batches only if they were asked for */
} Figures;

/* False unless the game has at most about so many edges, and `exact` solves it. */
bool figures_solve(Figures *figures, const Simulation *simulation, double most_edges);

void figures_simulate(Figures *figures, const Simulation *simulation, Range games, bool in_batches);

/* A figure, and half the width of its 95% interval, which is 0 if it is exact. */
typedef struct {
    double value, interval;
} Estimate;

/* Each is the figure less that of `base`, or the figure itself if that is NULL. */
Estimate figures_mean(const Figures *figures, const Figures *base);
Estimate figures_spread(const Figures *figures, const Figures *base);

#endif
