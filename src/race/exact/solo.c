/* The probability is pushed through the chain one move at a time, in a row of nodes for each round
 * that the move can fall in. Without rerolls and missed turns that is a single row. Nothing is
 * subtracted, so the error is bounded by what is dropped, and by half a unit in the last place of
 * every result. */
#include "race/exact/solo.h"

#include "base/memory.h"
#include "race/exact/stay.h"

#include <float.h>
#include <math.h>

/* Less than NEGLIGIBLE at one node is dropped, and the work ends when FINISHED is left in all. */
static const double NEGLIGIBLE = 1e-24, FINISHED = 1e-17;
static const double MOST_EDGES = 3e9, MOST_CELLS = 2e7;

typedef struct {
    double *cells;       /* by node */
    uint32_t first, end; /* of the states that may have any probability */
} Row;

/* The probabilities after some number of moves. */
typedef struct {
    Row *rows;
    size_t first_round, count, made, capacity;
} Front;

typedef struct {
    const Chain *chain;
    Front fronts[2];
    const Distribution *weights; /* with `occupancy`, or else NULL */
    double *occupancy;
    double rounded, dropped, left; /* in the present move */
    double edges, last_edges;      /* followed in all moves, and in the present one */
} SoloSolver;

static Row *row_of(const SoloSolver *solver, Front *front, size_t round) {
    for (size_t index = round - front->first_round; front->count <= index; front->count++) {
        if (front->count == front->made) {
            front->rows = memory_grow(front->rows, &front->capacity, front->made + 1, sizeof(Row));
            front->rows[front->made++].cells =
                memory_allocate(solver->chain->nodes.count, sizeof(double));
        }
        front->rows[front->count].first = UINT32_MAX;
        front->rows[front->count].end = 0;
    }
    return &front->rows[round - front->first_round];
}

static void push_node(SoloSolver *solver, uint32_t node, double probability, size_t round,
                      Front *next) {
    Edges edges = chain_edges(solver->chain, node - ENDING_NODES);
    double rounded = chain_roundings(solver->chain) * probability;
    Row *row = NULL;
    for (size_t at = 0; at < edges.count; at++) {
        uint32_t target = edges.nodes[at];
        if (at == 0 || edges.rounds[at] != edges.rounds[at - 1])
            row = row_of(solver, next, round + edges.rounds[at]);
        rounded += row->cells[target] += probability * edges.chances[at];
        if (target >= ENDING_NODES) {
            row->first = target < row->first ? target : row->first;
            row->end = target >= row->end ? target + 1 : row->end;
        }
    }
    solver->rounded += rounded;
    solver->left += probability;
    solver->last_edges += (double)edges.count;
    if (solver->occupancy)
        solver->occupancy[node] += probability * distribution_at(solver->weights, round);
}

static void push_front(SoloSolver *solver, Front *front, Front *next) {
    next->count = 0;
    solver->rounded = solver->dropped = solver->left = solver->last_edges = 0;
    for (size_t index = 0; index < front->count; index++) {
        Row *row = &front->rows[index];
        if (next->count == 0)
            next->first_round = front->first_round + index;
        for (uint32_t node = row->first; node < row->end; node++) {
            if (row->cells[node] < NEGLIGIBLE)
                solver->dropped += row->cells[node];
            else
                push_node(solver, node, row->cells[node], front->first_round + index, next);
            row->cells[node] = 0;
        }
    }
    solver->edges += solver->last_edges;
}

static void record_move(Solo *solo, SoloSolver *solver, const Front *front, uint32_t moves) {
    double lost = 0;
    for (size_t index = 0; index < front->count; index++) {
        const double *cells = front->rows[index].cells;
        solver->rounded += cells[NODE_DRAW] > 0 ? solo->stuck += cells[NODE_DRAW] : 0;
        solver->rounded += cells[NODE_ENDLESS] > 0 ? solo->endless += cells[NODE_ENDLESS] : 0;
        lost += cells[NODE_LOST];
        if (cells[0] == 0)
            continue;
        solo->finishes = memory_grow(solo->finishes, &solo->finish_capacity, solo->finish_count + 1,
                                     sizeof(Finish));
        solo->finishes[solo->finish_count++] =
            (Finish){moves, (uint32_t)(front->first_round + index), cells[0]};
    }
    double error = solver->rounded * (DBL_EPSILON / 2) + solver->dropped + lost +
                   (solver->left <= FINISHED ? solver->left : 0);
    double so_far = fmax(moves, (double)(front->first_round + front->count));
    solo->lost += lost;
    solo->error += error;
    solo->length_error += error * (so_far + solo->most_rolls * solo->chain.most_rounds);
}

static double likeliest_ending(const Chain *chain) {
    double most = 0;
    for (size_t index = 0; index < chain->inner_count; index++) {
        Edges edges = chain_edges(chain, index);
        double chance = 0;
        for (size_t at = 0; at < edges.count; at++)
            chance += edges.nodes[at] < ENDING_NODES ? edges.chances[at] : 0;
        most = fmax(most, chance);
    }
    return most;
}

/* No move ends more than the share `ending` of the games that are left, which gives the least
 * number of moves to come. Each is taken to cost as much as the last. */
static bool is_affordable(const SoloSolver *solver, const Front *front, double ending) {
    const Chain *chain = solver->chain;
    double moves = ending < 1 ? log(FINISHED / solver->left) / log(1 - ending) : 0;
    return solver->edges + moves * solver->last_edges < MOST_EDGES &&
           (double)(front->made + chain->most_rounds) * chain->nodes.count < MOST_CELLS;
}

/* Unless `record` is NULL, the finishes are added to it. False if it is too much work. */
static bool push_all(const Solo *solo, SoloSolver solver, Solo *record) {
    Front *front = solver.fronts, *next = solver.fronts + 1;
    front->first_round = 1;
    Row *row = row_of(&solver, front, 1);
    *row = (Row){row->cells, solo->start, solo->start + 1};
    row->cells[solo->start] = solver.left = 1;
    double ending = likeliest_ending(&solo->chain);
    for (uint32_t moves = 1; solver.left > FINISHED && is_affordable(&solver, front, ending);
         moves++) {
        push_front(&solver, front, next);
        if (record)
            record_move(record, &solver, next, moves);
        for (size_t index = 0; index < next->count; index++)
            memset(next->rows[index].cells, 0, ENDING_NODES * sizeof(double));
        front = next;
        next = solver.fronts + (front == solver.fronts);
    }
    for (front = solver.fronts; front < solver.fronts + 2; front++) {
        while (front->made > 0)
            free(front->rows[--front->made].cells);
        free(front->rows);
    }
    return solver.left <= FINISHED;
}

static void explore(Solo *solo, const ExactRequest *request, unsigned seat, uint32_t most_points) {
    *solo = (Solo){.strategies = {{request->strategies.seats[seat]}, request->strategies.best}};
    compiled_board_init(&solo->compiled, request->board, 1, COMPILE_TABLE);
    solo->compiled.rules.starts[0] = solo->compiled.rules.starts[seat];
    chain_init(&solo->chain, (ChainSpec){&solo->compiled, &solo->strategies, most_points, true});
    solo->start = chain_explore_all(&solo->chain);
    solo->most_rolls = stay_bound(&solo->chain);
}

bool solo_circles(const ExactRequest *request) {
    Solo solo;
    explore(&solo, request, 0, request->board->rules.target);
    bool circles = !isfinite(solo.most_rolls) && !solo.chain.is_cut_short;
    solo_destroy(&solo);
    return circles;
}

ExactVerdict solo_init(Solo *solo, const ExactRequest *request, unsigned seat,
                       uint32_t most_points) {
    explore(solo, request, seat, most_points);
    return isfinite(solo->most_rolls) && push_all(solo, (SoloSolver){.chain = &solo->chain}, solo)
               ? EXACT_SOLVED
               : solution_failure(&solo->chain);
}

void solo_destroy(Solo *solo) {
    chain_destroy(&solo->chain);
    compiled_board_destroy(&solo->compiled);
    free(solo->finishes);
}

void solo_add_occupancy(const Solo *solo, const Distribution *weights, double *occupancy) {
    push_all(solo, (SoloSolver){.chain = &solo->chain, .weights = weights, .occupancy = occupancy},
             NULL);
}
