#include "race/exact/exact.h"

#include "base/memory.h"
#include "race/exact/flow.h"
#include "race/rules/reachability.h"

#include <math.h>

/* A layer may take this many sweeps, or more if it is small. Emptying a layer of probability takes
 * about 32 times as many sweeps as bounding the mean number of rolls that are spent in it. */
enum { LEAST_SWEEPS = 1 << 17, SWEEPS_TO_SETTLE_A_STAY = 32 };
static const double SMALL_LAYER_EDGES = 4e9;

/* Covers the rounding of the bound itself. */
static const double SLACK = 1.01;

/* The flows that wait for a layer. */
typedef struct {
    uint64_t *keys;
    double *flows;
    size_t count, capacity;
    double rolls_before; /* a bound on the mean rolls in earlier layers, on any way here */
} WaitingFlows;

typedef struct {
    Chain chain;
    Ledger ledger;
    size_t width;
    uint32_t unit;         /* every total below the target is a multiple of this */
    size_t totals;         /* how many different totals one player can have */
    WaitingFlows *waiting; /* in an order in which play never goes back */
    double most_rolls;
    uint64_t states; /* of the layers that are solved */
    ExactReporter *report;
    void *context;
} Solver;

static uint32_t points_unit(const CompiledBoard *compiled) {
    uint32_t unit = 0;
    for (uint32_t square = 0; square < compiled->end; square++)
        for (uint32_t other = compiled->squares[square].points; other;) {
            uint32_t rest = unit % other;
            unit = other;
            other = rest;
        }
    return unit ? unit : 1;
}

static size_t in_units(uint32_t points, uint32_t unit) {
    return (points + unit - 1) / unit;
}

static size_t count_totals(const CompiledBoard *compiled, uint32_t unit) {
    return compiled->rules.short_resets ? 1 : in_units(compiled->rules.target, unit) + 1;
}

/* An upper bound on the flows that wait for later layers at one time. Each was sent when one player
 * scored. Layers are solved in order of seat A's total, then B's, and so on. So the seats before
 * the scorer still have the current layer's totals, the seats after it may have any, and the
 * scorer's total has just passed the current one. */
static double most_waiting(const CompiledBoard *compiled, double widest, double states) {
    uint32_t unit = points_unit(compiled), target = compiled->rules.target;
    double passings = 0, waiting = 0, players = compiled->players;
    for (const CompiledSquare *square = compiled->squares;
         square < compiled->squares + compiled->end; square++)
        if (square->points)
            passings +=
                (double)in_units(square->points < target ? square->points : target, unit) + 1;
    for (unsigned seat = 0; seat < compiled->players; seat++)
        waiting += pow(widest, seat) * passings * pow(states, players - 1 - seat);
    return compiled->regular ? waiting : waiting * 2 * players;
}

Effort exact_effort(const CompiledBoard *compiled) {
    uint32_t *widths = reachability_states_by_points(compiled);
    double states = 0, widest = 0, players = compiled->players;
    for (uint32_t points = 0; points <= compiled->rules.target; points++) {
        states += widths[points];
        widest = fmax(widest, widths[points]);
    }
    free(widths);
    double layers = pow((double)count_totals(compiled, points_unit(compiled)), players);
    double throws = (double)compiled->chances.count, flow = sizeof(double) * (1 + players);
    double inner = pow(layers > 1 ? widest : states, players) * players;
    double nodes = ENDING_NODES + (layers > 1 ? inner * (1 + throws) : inner);
    double bytes = nodes * (KEY_SET_BYTES_A_KEY + flow) + inner * (1 + throws) * sizeof(uint32_t);
    if (layers > 1)
        bytes += layers * sizeof(WaitingFlows) +
                 most_waiting(compiled, widest, states) * (sizeof(uint64_t) + flow);
    Chain chain;
    bool fits = chain_init(&chain, compiled) && nodes < 1U << 30;
    return (Effort){pow(states, players) * players, fits ? bytes : INFINITY};
}

static void send(Solver *solver, uint64_t key, const double *flow, double rolls_before) {
    RaceState state = chain_state(&solver->chain, key);
    size_t layer = 0, flow_size = solver->width * sizeof *flow;
    for (unsigned seat = 0; seat < solver->chain.compiled->players && solver->totals > 1; seat++)
        layer = layer * solver->totals + in_units(state.points[seat], solver->unit);
    WaitingFlows *inflows = &solver->waiting[layer];
    if (inflows->count == inflows->capacity) {
        inflows->keys =
            memory_grow(inflows->keys, &inflows->capacity, inflows->count + 1, sizeof key);
        inflows->flows = memory_resize(inflows->flows, inflows->capacity, flow_size);
    }
    memcpy(inflows->flows + inflows->count * solver->width, flow, flow_size);
    inflows->keys[inflows->count++] = key;
    inflows->rolls_before =
        rolls_before > inflows->rolls_before ? rolls_before : inflows->rolls_before;
}

static void report_share(void *context, double share) {
    const Solver *solver = context;
    size_t count = solver->chain.inner_count;
    solver->report(solver->context, solver->states + (uint64_t)(share * (double)count),
                   solver->totals == 1 ? count : 0);
}

static void settle_layer(Solver *solver, const WaitingFlows *inflows, size_t most_sweeps,
                         double rolls) {
    Chain *chain = &solver->chain;
    size_t width = solver->width;
    double *flows = memory_allocate(chain->nodes.count, width * sizeof *flows);
    for (size_t at = 0; at < inflows->count; at++)
        flow_add(&solver->ledger, flows + key_set_add(&chain->nodes, inflows->keys[at]) * width,
                 inflows->flows + at * width, width);
    flow_settle(&solver->ledger, chain, flows, most_sweeps, (FlowWatcher){report_share, solver});
    for (uint32_t node = 0; node < chain->nodes.count; node++)
        if (chain_is_beyond(chain, node))
            send(solver, chain->nodes.keys[node], flows + node * width, rolls);
    free(flows);
}

static void solve_layer(Solver *solver, const WaitingFlows *inflows) {
    Chain *chain = &solver->chain;
    chain_explore(chain, inflows->keys, inflows->count);
    double edges = (double)chain->inner_count * (double)chain->compiled->chances.count;
    size_t most_sweeps = (size_t)fmax(LEAST_SWEEPS, SMALL_LAYER_EDGES / (edges + ENDING_NODES));
    double rolls =
        inflows->rolls_before + chain_bound_stay(chain, most_sweeps / SWEEPS_TO_SETTLE_A_STAY);
    solver->most_rolls = fmax(solver->most_rolls, rolls);
    if (isfinite(rolls))
        settle_layer(solver, inflows, most_sweeps, rolls);
    solver->states += chain->inner_count;
}

/* `moves` is the rate times the mean moves. `moves_error` bounds its error, except for the rolls
 * that lost probability would still have made, which are added here. */
static Odds odds_of(const Solver *solver, double rate, double moves, double moves_error) {
    double error = SLACK * flow_error(&solver->ledger, 0);
    if (moves == 0 || rate <= 2 * error)
        return (Odds){rate, NAN, error};
    double mean = moves / rate;
    double mean_error = (moves_error + error * (solver->most_rolls + mean)) / (rate - error);
    return (Odds){rate, mean, fmax(error, SLACK * mean_error)};
}

static void read_ledger(const Solver *solver, Solution *solution) {
    const Ledger *ledger = &solver->ledger;
    *solution = (Solution){.states = solver->states};
    double all_rate = 0, all_moves = 0, all_error = 0;
    for (unsigned seat = 0; seat < solver->chain.compiled->players; seat++) {
        double rate = ledger->ended[seat][0], moves = ledger->ended[seat][1 + seat];
        solution->seats[seat] = odds_of(solver, rate, moves, flow_error(ledger, 1 + seat));
        all_rate += rate;
        all_moves += moves;
        all_error += flow_error(ledger, 1 + seat);
    }
    solution->all = odds_of(solver, all_rate, all_moves, all_error);
    solution->draw = odds_of(solver, ledger->ended[NODE_DRAW][0], 0, 0);
    solution->endless = odds_of(solver, ledger->ended[NODE_ENDLESS][0], 0, 0);
}

bool exact_solve(const CompiledBoard *compiled, Solution *solution, ExactReporter *report,
                 void *context) {
    Solver solver = {.width = flow_width(compiled), .report = report, .context = context};
    size_t layers = 1;
    solver.unit = points_unit(compiled);
    chain_init(&solver.chain, compiled);
    solver.totals = count_totals(compiled, solver.unit);
    for (unsigned seat = 0; seat < compiled->players; seat++)
        layers *= solver.totals;
    solver.waiting = memory_allocate(layers, sizeof(WaitingFlows));
    send(&solver, 0, (const double[FLOW_MOST_WIDTH]){1}, 0);
    for (WaitingFlows *inflows = solver.waiting; inflows < solver.waiting + layers; inflows++) {
        if (inflows->count && isfinite(solver.most_rolls))
            solve_layer(&solver, inflows);
        free(inflows->keys);
        free(inflows->flows);
    }
    read_ledger(&solver, solution);
    free(solver.waiting);
    chain_destroy(&solver.chain);
    return isfinite(solver.most_rolls);
}
