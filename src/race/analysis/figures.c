#include "race/analysis/figures.h"

#include "race/exact/exact.h"
#include "sim/shard.h"

#include <math.h>
#include <stdlib.h>

/* Student's t for 95% with 29 degrees of freedom. */
static const double STUDENT_T = 2.045;

bool figures_solve(Figures *figures, const Simulation *simulation, double most_edges) {
    static const double MEMORY = 1e9, PRECISION = 1e-8;
    const Board *board = simulation->board;
    ExactRequest request = {.board = board,
                            .players = simulation->players,
                            .strategies = simulation->strategies,
                            .unit = simulation->unit,
                            .precision = PRECISION,
                            .memory = MEMORY};
    ThrowChances chances = board_chances(board);
    Effort effort = exact_effort(&request);
    Solution solution = {0};
    free(chances.items);
    bool solved = board_dealt_deck(board) == NAMES_ABSENT && effort.bytes <= MEMORY &&
                  effort.states * (double)chances.count <= most_edges &&
                  exact_solve(&request, &solution) == EXACT_SOLVED;
    *figures = (Figures){
        .players = simulation->players, .is_exact = true, .whole.mean = solution.all.mean_length};
    for (unsigned seat = 0; seat < simulation->players; seat++)
        figures->whole.rates[seat] = solution.seats[seat].rate;
    solution_destroy(&solution);
    return solved;
}

static Sample sample_of(const RaceCounts *counts) {
    Histogram lengths = counts_lengths(counts);
    Sample sample = {.mean = histogram_mean(&lengths)};
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        sample.rates[seat] =
            (double)histogram_total(&counts->wins[seat]) / (double)counts_games(counts);
    histogram_destroy(&lengths);
    return sample;
}

void figures_simulate(Figures *figures, const Simulation *simulation, Range games,
                      bool in_batches) {
    uint64_t batches = in_batches ? FIGURES_BATCHES : 1;
    RaceCounts total = {0};
    *figures = (Figures){.players = simulation->players};
    for (uint64_t batch = 0; batch < batches; batch++) {
        RaceCounts counts = {0};
        simulation_run(simulation, shard_range((Shard){batch + 1, batches}, games), &counts);
        figures->batches[batch] = sample_of(&counts);
        counts_merge(&total, &counts);
        counts_destroy(&counts);
    }
    figures->whole = sample_of(&total);
    counts_destroy(&total);
}

/* Works a figure out from a sample, which is the whole of the figures or one of their batches. */
typedef double Statistic(const Figures *figures, const Sample *sample);

static double mean_in(const Figures *figures, const Sample *sample) {
    (void)figures;
    return sample->mean;
}

/* Between the seats that are the best and the worst over all batches. */
static double spread_in(const Figures *figures, const Sample *sample) {
    unsigned best = 0, worst = 0;
    for (unsigned seat = 1; seat < figures->players; seat++) {
        best = figures->whole.rates[seat] > figures->whole.rates[best] ? seat : best;
        worst = figures->whole.rates[seat] < figures->whole.rates[worst] ? seat : worst;
    }
    return sample->rates[best] - sample->rates[worst];
}

static Estimate estimate(const Figures *figures, const Figures *base, Statistic *statistic) {
    double value = statistic(figures, &figures->whole) - (base ? statistic(base, &base->whole) : 0);
    double squares = 0;
    for (size_t batch = 0; !figures->is_exact && batch < FIGURES_BATCHES; batch++) {
        double gap = statistic(figures, &figures->batches[batch]) -
                     (base ? statistic(base, &base->batches[batch]) : 0) - value;
        squares += gap * gap;
    }
    return (Estimate){value, STUDENT_T * sqrt(squares / (FIGURES_BATCHES - 1) / FIGURES_BATCHES)};
}

Estimate figures_mean(const Figures *figures, const Figures *base) {
    return estimate(figures, base, mean_in);
}

Estimate figures_spread(const Figures *figures, const Figures *base) {
    return estimate(figures, base, spread_in);
}
