#include "race/exact/layers.h"

#include "base/memory.h"
#include "race/exact/flow.h"
#include "race/exact/stay.h"

#include <math.h>

/* The flows that wait for a layer. */
typedef struct {
    uint64_t *keys;
    double *flows;
    size_t count, capacity;
    double rolls_before; /* a bound on the mean rolls in earlier layers, on any way here */
} WaitingFlows;

typedef struct {
    Chain chain;
    FlowSums sums;
    size_t width;
    uint32_t unit;         /* every total below the target is a multiple of this */
    size_t totals;         /* how many different totals one player can have */
    WaitingFlows *waiting; /* in an order in which play never goes back */
    double most_rolls;
    uint64_t states; /* of the layers that are solved */
    const ExactRequest *request;
} Solver;

static uint32_t common_divisor(uint32_t one, uint32_t other) {
    return other ? common_divisor(other, one % other) : one;
}

static uint32_t points_unit(const CompiledBoard *compiled) {
    uint32_t unit = 0;
    for (uint32_t square = 0; square < compiled->end; square++)
        unit = common_divisor(unit, compiled->squares[square].points);
    for (unsigned seat = 0; seat < compiled->players; seat++)
        unit = common_divisor(unit, compiled->rules.starts[seat].points);
    return unit ? unit : 1;
}

static size_t in_units(uint32_t points, uint32_t unit) {
    return (points + unit - 1) / unit;
}

static size_t count_totals(const CompiledBoard *compiled, uint32_t unit) {
    const RaceRules *rules = &compiled->rules;
    bool only_squares_score = !rules->short_resets && !compiled->has_voids && !rules->lap_points &&
                              !rules_have_effect(rules, EFFECT_SCORE);
    return only_squares_score ? in_units(rules->target, unit) + 1 : 1;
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
    return compiled->regular
               ? waiting
               : waiting * 2 * effort_turn_states(compiled, (SeatStates){states, widest});
}

Effort layers_effort(ChainSpec spec, bool whole) {
    const CompiledBoard *compiled = spec.compiled;
    SeatStates seat = effort_seat_states(compiled, spec.most_points);
    double players = compiled->players, turn = effort_turn_states(compiled, seat);
    double layers = whole ? 1 : pow((double)count_totals(compiled, points_unit(compiled)), players);
    double edges = effort_outcomes(compiled), flow = sizeof(double) * (1 + players);
    if (strategies_count(spec.strategies, compiled->players, STRATEGY_RANDOM))
        edges *= compiled->rules.pieces > 1 ? compiled->rules.pieces : 2;
    double edge_size = chain_spec_is_uniform(spec) ? sizeof(uint32_t)
                                                   : 2 * (2 * sizeof(uint32_t) + sizeof(double));
    double inner = pow(layers > 1 ? seat.widest : seat.all, players) * turn;
    double nodes = ENDING_NODES + (layers > 1 ? inner * (1 + edges) : inner);
    double bytes = nodes * (KEY_SET_BYTES_A_KEY + flow) + inner * (1 + edges) * edge_size;
    if (layers > 1)
        bytes += layers * sizeof(WaitingFlows) +
                 most_waiting(compiled, seat.widest, seat.all) * (sizeof(uint64_t) + flow);
    Codec codec;
    bool fits = codec_init(&codec, compiled, spec.most_points) && nodes < 1U << 30;
    return (Effort){pow(seat.all, players) * turn, fits ? bytes : INFINITY, isinf(edges)};
}

static void send(Solver *solver, uint64_t key, const double *flow, double rolls_before) {
    RaceState state;
    codec_unpack(&solver->chain.codec, key, &state);
    size_t layer = 0, flow_size = solver->width * sizeof *flow;
    for (unsigned seat = 0; seat < solver->request->players && solver->totals > 1; seat++)
        layer = layer * solver->totals + in_units((uint32_t)state.now.points[seat], solver->unit);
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
    effort_tell(solver->request->watcher, solver->states + (uint64_t)(share * (double)count),
                solver->totals == 1 ? count : 0);
}

static void settle_layer(Solver *solver, const WaitingFlows *inflows, double rolls) {
    /* Probability that is left behind weighs on a mean as much as all the rolls that it has to go.
     */
    static const double MARGIN = 1e-3;
    Chain *chain = &solver->chain;
    size_t width = solver->width;
    double *flows = memory_allocate(chain->nodes.count, width * sizeof *flows);
    for (size_t at = 0; at < inflows->count; at++)
        flow_add(&solver->sums, flows + key_set_add(&chain->nodes, inflows->keys[at]) * width,
                 inflows->flows + at * width, width);
    flow_settle(&solver->sums, chain, flows, MARGIN * solver->request->precision / rolls,
                (FlowWatcher){report_share, solver});
    for (uint32_t node = 0; node < chain->nodes.count; node++)
        if (chain_is_beyond(chain, node))
            send(solver, chain->nodes.keys[node], flows + node * width, rolls);
    free(flows);
}

static void solve_layer(Solver *solver, const WaitingFlows *inflows) {
    Chain *chain = &solver->chain;
    chain_explore(chain, inflows->keys, inflows->count);
    double rolls = inflows->rolls_before + stay_bound(chain);
    solver->most_rolls = fmax(solver->most_rolls, rolls);
    if (isfinite(rolls))
        settle_layer(solver, inflows, rolls);
    solver->states += chain->inner_count;
}

/* The length that lost probability would still have added to all seats together. */
static double lost_length(const Solver *solver) {
    double most_a_roll = solver->chain.spec.counts_rounds ? solver->chain.most_rounds : 1;
    return flow_error(&solver->sums, 0) * solver->most_rolls * most_a_roll;
}

static Moments moments_of(const Solver *solver, size_t ending, size_t part) {
    const FlowSums *sums = &solver->sums;
    return (Moments){sums->ended[ending][0], part ? sums->ended[ending][part] : 0,
                     flow_error(sums, 0), flow_error(sums, part) + lost_length(solver)};
}

static void read_flow_sums(const Solver *solver, Solution *solution) {
    Moments all = {.length_error = lost_length(solver)};
    *solution = (Solution){.states = solver->states, .lost = solver->sums.ended[NODE_LOST][0]};
    for (unsigned seat = 0; seat < solver->request->players; seat++) {
        Moments own = moments_of(solver, seat, solver->chain.spec.counts_rounds ? 1 : 1 + seat);
        solution->seats[seat] = solution_odds(own);
        all = (Moments){all.rate + own.rate, all.length + own.length, own.rate_error,
                        all.length_error + own.length_error - lost_length(solver)};
    }
    solution->all = solution_odds(all);
    solution->draw = solution_odds(moments_of(solver, NODE_DRAW, 0));
    solution->endless = solution_odds(moments_of(solver, NODE_ENDLESS, 0));
}

static uint64_t mask_of_points(const Codec *codec) {
    Codec wide = *codec;
    RaceState state = {0};
    wide.most_points = (1U << codec->point_bits) - 1;
    for (unsigned seat = 0; seat < codec->compiled->players; seat++)
        state.now.points[seat] = wide.most_points;
    return codec_pack(&wide, &state);
}

ExactVerdict layers_solve(ChainSpec spec, const ExactRequest *request, Solution *solution) {
    Solver solver = {.request = request, .unit = points_unit(spec.compiled)};
    size_t layers = 1;
    chain_init(&solver.chain, spec);
    solver.width = flow_width(&solver.chain);
    solver.totals = count_totals(spec.compiled, solver.unit);
    solver.chain.layer_mask = solver.totals > 1 ? mask_of_points(&solver.chain.codec) : 0;
    for (unsigned seat = 0; seat < request->players; seat++)
        layers *= solver.totals;
    solver.waiting = memory_allocate(layers, sizeof(WaitingFlows));
    send(&solver, chain_first_key(&solver.chain),
         (const double[FLOW_MOST_WIDTH]){1, spec.counts_rounds}, 0);
    for (WaitingFlows *inflows = solver.waiting; inflows < solver.waiting + layers; inflows++) {
        if (inflows->count && isfinite(solver.most_rolls))
            solve_layer(&solver, inflows);
        free(inflows->keys);
        free(inflows->flows);
    }
    read_flow_sums(&solver, solution);
    ExactVerdict verdict =
        isfinite(solver.most_rolls) ? EXACT_SOLVED : solution_failure(&solver.chain);
    free(solver.waiting);
    chain_destroy(&solver.chain);
    return verdict;
}
