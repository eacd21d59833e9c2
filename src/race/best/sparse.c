#include "race/best/sparse.h"

#include "base/memory.h"
#include "race/best/state_graph.h"

#include <math.h>

/* Those of a roll's chance, and two for each card that may follow it. */
enum { ROUNDINGS_IN_A_CHANCE = 4 + 2 * BRANCHES_MOST_DRAWS };

/* A lone player's upper bounds start here, as a guess. They are proved by the first sweep in which
 * none of them rises, since values that a step cannot raise lie above the true ones. */
static const double MANY_TURNS = 1e6;

typedef struct {
    uint64_t key;
    uint32_t state;
} KeyedState;

typedef struct {
    const BestPlay *best;
    const BestRequest *request;
    StateGraph graph;
    double *values; /* two for each node; a lone player's are the lower and the upper bound */
    KeyedState *order;
    size_t order_capacity, solved;
    bool upper_bound_rose;
} Solver;

Effort sparse_effort(const CompiledBoard *compiled) {
    enum { BYTES_A_STATE = KEY_SET_BYTES_A_KEY + 96, GROWTH = 2 };
    double states = effort_states(compiled, compiled->rules.target);
    double choices = compiled->rules.pieces > 1 ? compiled->rules.pieces : 2;
    double edges = effort_outcomes(compiled) * (sizeof(double) + choices * sizeof(uint32_t));
    return (Effort){states, states < 1 << 29 ? states * (BYTES_A_STATE + GROWTH * edges) : INFINITY,
                    isinf(edges)};
}

static double *values_of(const Solver *solver, uint32_t state) {
    return solver->values + backup_edge(BACKUP_ENDINGS + state, false);
}

static void update_for_two(Solver *solver, uint32_t state, SweepOutcome *sweep) {
    const StateGraph *graph = &solver->graph;
    const StateStart *start = &graph->starts[state];
    size_t outcomes = start[1].outcome - start->outcome;
    double *values = values_of(solver, state), known = values[0] + values[1];
    backup_state(solver->values, graph->edges + start->edge, graph->chances + start->outcome,
                 outcomes, backup_shrinking(outcomes, ROUNDINGS_IN_A_CHANCE), values);
    sweep_outcome_add(sweep, 1 - (values[0] + values[1]), values[0] + values[1] - known);
}

static Bounds least_turns(const Solver *solver, size_t *edge) {
    const StateGraph *graph = &solver->graph;
    Bounds least = {INFINITY, INFINITY};
    do {
        const double *next = solver->values + (graph->edges[*edge] & ~BACKUP_LAST);
        least.low = fmin(least.low, next[0] + graph->turns[*edge]);
        least.high = fmin(least.high, next[1] + graph->turns[*edge]);
    } while (!(graph->edges[(*edge)++] & BACKUP_LAST));
    return least;
}

static void update_alone(Solver *solver, uint32_t state, SweepOutcome *sweep) {
    const StateStart *start = &solver->graph.starts[state];
    double *values = values_of(solver, state);
    double shrinking = backup_shrinking(start[1].outcome - start->outcome, ROUNDINGS_IN_A_CHANCE);
    Bounds sum = {0};
    size_t edge = start->edge;
    for (size_t outcome = start->outcome; outcome < start[1].outcome; outcome++) {
        Bounds least = least_turns(solver, &edge);
        sum.low += solver->graph.chances[outcome] * least.low;
        sum.high += solver->graph.chances[outcome] * least.high;
    }
    sum = (Bounds){sum.low * shrinking, sum.high / shrinking};
    solver->upper_bound_rose |= sum.high > values[1];
    if (isfinite(sum.high))
        sweep_outcome_add(sweep, sum.high - sum.low,
                          sum.low - values[0] + fabs(sum.high - values[1]));
    values[0] = sum.low;
    values[1] = sum.high;
}

static int compare_later_first(const void *first, const void *second) {
    uint64_t one = ((const KeyedState *)first)->key, other = ((const KeyedState *)second)->key;
    return (one < other) - (one > other);
}

/* A component's gaps cannot be narrower than those of the components that it leads to. So the gap
 * that is allowed grows with the states that are solved. */
static void solve_component(void *context, const uint32_t *states, size_t count) {
    Solver *solver = context;
    const KeySet *keys = &solver->best->keys;
    bool is_alone = solver->best->compiled.players == 1, is_proved = !is_alone, is_final = false;
    solver->order = memory_grow(solver->order, &solver->order_capacity, count, sizeof(KeyedState));
    for (size_t at = 0; at < count; at++) {
        solver->order[at] = (KeyedState){keys->keys[states[at]], states[at]};
        values_of(solver, states[at])[1] = is_alone ? MANY_TURNS : 0;
    }
    qsort(solver->order, count, sizeof(KeyedState), compare_later_first);
    solver->solved += count;
    double allowed = solver->request->precision * (double)solver->solved / keys->count;
    for (int sweeps = 0; sweeps < BACKUP_MOST_SWEEPS && !(is_final && is_proved); sweeps++) {
        SweepOutcome sweep = {0};
        solver->upper_bound_rose = false;
        for (size_t at = 0; at < count; at++)
            (is_alone ? update_alone : update_for_two)(solver, solver->order[at].state, &sweep);
        is_proved |= !solver->upper_bound_rose;
        is_final = sweep_outcome_is_final(sweep, allowed);
    }
    for (size_t at = 0; !is_proved && at < count; at++)
        values_of(solver, states[at])[1] = INFINITY;
    effort_tell(solver->request->watcher, solver->solved, keys->count);
}

static void solve_graph(Solver *solver, BestPlay *best) {
    uint32_t count = best->keys.count;
    bool is_alone = best->compiled.players == 1;
    double *values = solver->values = memory_allocate(BACKUP_ENDINGS + count, sizeof(double[2]));
    values[backup_edge(BACKUP_WON, false)] = !is_alone;
    values[backup_edge(BACKUP_DRAW, false)] = values[backup_edge(BACKUP_DRAW, true)] =
        is_alone ? INFINITY : 0;
    state_graph_visit(&solver->graph, count, solve_component, solver);
    best->bounds = memory_allocate(count, sizeof(Bounds));
    for (uint32_t state = 0; state < count; state++) {
        const double *own = values_of(solver, state);
        best->bounds[state] =
            (Bounds){own[0], is_alone ? own[1] : fmin(1, 1 - own[1] + DBL_EPSILON)};
    }
    free(solver->values);
    free(solver->order);
}

bool sparse_solve(BestPlay *best, const BestRequest *request) {
    Solver solver = {.best = best, .request = request};
    bool is_whole = state_graph_init(&solver.graph, best);
    if (is_whole)
        solve_graph(&solver, best);
    state_graph_destroy(&solver.graph);
    return is_whole;
}
