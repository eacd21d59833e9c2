/* Time is counted in rounds, or in one seat's moves. An edge that takes time adds to a later row of
 * probabilities. One that takes none adds to the present row, which is swept until it is empty. The
 * cost is the edges times the length of the longest games. */
#include "race/exact/timeline.h"

#include "base/memory.h"
#include "race/exact/shortest.h"
#include "race/exact/stay.h"

#include <math.h>

enum { COUNT_ROUNDS = BOARD_MOST_PLAYERS };

/* Less than NEGLIGIBLE at one node is dropped, and the work ends when FINISHED is left in all. */
static const double NEGLIGIBLE = 1e-24, FINISHED = 1e-15;

/* Edges times rolls, beyond which the work would take many minutes. */
static const double MOST_WORK = 2e10;

typedef struct {
    const Chain *chain;
    unsigned counted; /* a seat, or COUNT_ROUNDS */
    double *rows;     /* a ring of them, each with a probability for every node */
    size_t row_count;
    double *occupancy;
} Timeline;

static double *row_at(const Timeline *timeline, size_t time) {
    return timeline->rows + time % timeline->row_count * timeline->chain->nodes.count;
}

/* Returns whether it pushed anything. */
static bool sweep_row(const Timeline *timeline, size_t time) {
    const Chain *chain = timeline->chain;
    double *row = row_at(timeline, time), *next = row_at(timeline, time + 1);
    bool pushed = false;
    for (size_t index = 0; index < chain->inner_count; index++) {
        double probability = row[chain->inner[index]];
        row[chain->inner[index]] = 0;
        if (probability < NEGLIGIBLE)
            continue;
        Edges edges = chain_edges(chain, index);
        timeline->occupancy[chain->inner[index]] += probability;
        for (size_t at = 0; at < edges.count; at++) {
            uint32_t taken = timeline->counted == COUNT_ROUNDS
                                 ? edges.rounds[at]
                                 : chain_mover(chain, index) == timeline->counted;
            double *target = taken == 0 ? row : taken == 1 ? next : row_at(timeline, time + taken);
            target[edges.nodes[at]] += probability * edges.chances[at];
        }
        pushed = true;
    }
    return pushed;
}

static void collect_endings(const Timeline *timeline, size_t time, Solution *solution) {
    double *row = row_at(timeline, time);
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        if (timeline->counted == COUNT_ROUNDS || timeline->counted == seat) {
            distribution_add(&solution->lengths, time, row[seat]);
            solution->seats[seat].rate += row[seat];
            solution->all.rate += row[seat];
        }
    if (timeline->counted == COUNT_ROUNDS || timeline->counted == 0) {
        solution->draw.rate += row[NODE_DRAW];
        solution->endless.rate += row[NODE_ENDLESS];
        solution->lost += row[NODE_LOST];
    }
    memset(row, 0, ENDING_NODES * sizeof *row);
}

static void follow(const Chain *chain, uint32_t start, unsigned counted,
                   const ExactRequest *request, Solution *solution) {
    size_t nodes = chain->nodes.count, time = counted == COUNT_ROUNDS;
    Timeline timeline = {chain, counted, NULL, counted == COUNT_ROUNDS ? chain->most_rounds + 1 : 2,
                         memory_allocate(nodes, sizeof(double))};
    timeline.rows = memory_allocate(timeline.row_count * nodes, sizeof(double));
    row_at(&timeline, time)[start] = 1;
    for (double left = 1; left > FINISHED; time++) {
        while (sweep_row(&timeline, time))
            continue;
        collect_endings(&timeline, time, solution);
        left = 0;
        for (size_t at = 0; at < timeline.row_count * nodes; at++)
            left += timeline.rows[at];
    }
    if (request->question == EXACT_VISITS)
        solution_count_outcomes(solution, chain, timeline.occupancy);
    free(timeline.rows);
    free(timeline.occupancy);
}

ExactVerdict timeline_solve(ChainSpec spec, const ExactRequest *request, Solution *solution) {
    Chain chain;
    chain_init(&chain, spec);
    uint32_t start = chain_explore_all(&chain);
    double rows = (chain.most_rounds + 1.0) * chain.nodes.count;
    bool is_short = stay_bound(&chain) * fmax((double)chain.edge_count, rows * chain.most_rounds) <=
                        MOST_WORK &&
                    rows * sizeof(double) <= request->memory;
    bool by_rounds = request->unit == LENGTH_TURNS || request->question == EXACT_VISITS ||
                     spec.compiled->regular;
    ExactVerdict verdict = is_short ? EXACT_SOLVED : solution_failure(&chain);
    for (unsigned seat = 0; is_short && seat < (by_rounds ? 1 : request->players); seat++)
        follow(&chain, start, by_rounds ? COUNT_ROUNDS : seat, request, solution);
    for (unsigned seat = 0;
         is_short && request->question == EXACT_LENGTHS && seat < request->players; seat++)
        distribution_add_possible(&solution->lengths,
                                  shortest_win(&chain, start, seat, request->unit).length);
    solution->states = chain.inner_count;
    chain_destroy(&chain);
    return verdict;
}

/* Half of the probability stays where it is, so that a chain with a period settles too. Returns how
 * much has changed. */
static double mix(const Chain *chain, double *shares, double *moved) {
    double change = 0;
    for (size_t index = 0; index < chain->inner_count; index++) {
        Edges edges = chain_edges(chain, index);
        for (size_t at = 0; at < edges.count; at++)
            moved[edges.nodes[at]] += shares[chain->inner[index]] * edges.chances[at];
    }
    for (size_t node = ENDING_NODES; node < chain->nodes.count; node++) {
        change += fabs(moved[node] - shares[node]);
        shares[node] = (shares[node] + moved[node]) / 2;
        moved[node] = 0;
    }
    return change;
}

ExactVerdict timeline_solve_endless(ChainSpec spec, Solution *solution) {
    static const double SETTLED = 1e-14, MOST_EDGES = 2e9;
    Chain chain;
    chain_init(&chain, spec);
    uint32_t start = chain_explore_all(&chain);
    double *shares = memory_allocate(chain.nodes.count, sizeof *shares), change = 1;
    double *moved = memory_allocate(chain.nodes.count, sizeof *moved);
    shares[start] = 1;
    for (size_t sweeps = (size_t)(MOST_EDGES / (double)chain.edge_count);
         sweeps > 0 && change > SETTLED; sweeps--)
        change = mix(&chain, shares, moved);
    solution->draw.rate = moved[NODE_DRAW] / 2;
    solution->endless.rate = 1 - solution->draw.rate;
    solution_count_outcomes(solution, &chain, shares);
    ExactVerdict verdict =
        change <= SETTLED && !chain.is_cut_short ? EXACT_SOLVED : solution_failure(&chain);
    free(shares);
    free(moved);
    chain_destroy(&chain);
    return verdict;
}
