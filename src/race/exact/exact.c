#include "race/exact/exact.h"

#include "base/memory.h"
#include "race/exact/flow.h"
#include "race/rules/reachability.h"

#include <math.h>

/* A layer gets this many sweeps, or more if it is small. Settling it takes some 32 times as many
 * as bounding its stay does. */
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
} Inbox;

typedef struct {
    Chain chain;
    Ledger ledger;
    size_t width;
    uint32_t unit;  /* every total below the target is a multiple of this */
    size_t totals;  /* that one player's layers are told apart by */
    Inbox *inboxes; /* in an order in which play never goes back */
    double most_rolls;
    uint64_t positions; /* of the layers that are solved */
    ExactReporter *report;
    void *context;
} Solver;

static uint32_t points_unit(const Course *course) {
    uint32_t unit = 0;
    for (uint32_t square = 0; square < course->end; square++)
        for (uint32_t other = course->spots[square].points; other;) {
            uint32_t rest = unit % other;
            unit = other;
            other = rest;
        }
    return unit ? unit : 1;
}

static size_t in_units(uint32_t points, uint32_t unit) {
    return (points + unit - 1) / unit;
}

static size_t count_totals(const Course *course, uint32_t unit) {
    return course->rules.short_resets ? 1 : in_units(course->rules.target, unit) + 1;
}

/* A waiting flow was sent by one player's score. The seats before that one have the totals of the
 * layer at hand, the seats after it have any, and the scorer has passed this layer's total. */
static double most_waiting(const Course *course, double widest, double stands) {
    uint32_t unit = points_unit(course), target = course->rules.target;
    double passings = 0, waiting = 0, players = course->players;
    for (const Spot *spot = course->spots; spot < course->spots + course->end; spot++)
        if (spot->points)
            passings += (double)in_units(spot->points < target ? spot->points : target, unit) + 1;
    for (unsigned seat = 0; seat < course->players; seat++)
        waiting += pow(widest, seat) * passings * pow(stands, players - 1 - seat);
    return course->regular ? waiting : waiting * 2 * players;
}

Effort exact_effort(const Course *course) {
    uint32_t *widths = survey_widths(course);
    double stands = 0, widest = 0, players = course->players;
    for (uint32_t points = 0; points <= course->rules.target; points++) {
        stands += widths[points];
        widest = fmax(widest, widths[points]);
    }
    free(widths);
    double layers = pow((double)count_totals(course, points_unit(course)), players);
    double throws = (double)course->chances.count, flow = sizeof(double) * (1 + players);
    double inner = pow(layers > 1 ? widest : stands, players) * players;
    double nodes = ENDING_NODES + (layers > 1 ? inner * (1 + throws) : inner);
    double bytes = nodes * (KEY_SET_BYTES_A_KEY + flow) + inner * (1 + throws) * sizeof(uint32_t);
    if (layers > 1)
        bytes += layers * sizeof(Inbox) +
                 most_waiting(course, widest, stands) * (sizeof(uint64_t) + flow);
    Chain chain;
    bool fits = chain_init(&chain, course) && nodes < 1U << 30;
    return (Effort){pow(stands, players) * players, fits ? bytes : INFINITY};
}

static void send(Solver *solver, uint64_t key, const double *flow, double rolls_before) {
    Position position = chain_position(&solver->chain, key);
    size_t layer = 0, flow_size = solver->width * sizeof *flow;
    for (unsigned seat = 0; seat < solver->chain.course->players && solver->totals > 1; seat++)
        layer = layer * solver->totals + in_units(position.points[seat], solver->unit);
    Inbox *inbox = &solver->inboxes[layer];
    if (inbox->count == inbox->capacity) {
        inbox->keys = memory_grow(inbox->keys, &inbox->capacity, inbox->count + 1, sizeof key);
        inbox->flows = memory_resize(inbox->flows, inbox->capacity, flow_size);
    }
    memcpy(inbox->flows + inbox->count * solver->width, flow, flow_size);
    inbox->keys[inbox->count++] = key;
    inbox->rolls_before = rolls_before > inbox->rolls_before ? rolls_before : inbox->rolls_before;
}

static void report_share(void *context, double share) {
    const Solver *solver = context;
    size_t count = solver->chain.inner_count;
    solver->report(solver->context, solver->positions + (uint64_t)(share * (double)count),
                   solver->totals == 1 ? count : 0);
}

static void settle_layer(Solver *solver, const Inbox *inbox, size_t most_sweeps, double rolls) {
    Chain *chain = &solver->chain;
    size_t width = solver->width;
    double *flows = memory_allocate(chain->nodes.count, width * sizeof *flows);
    for (size_t at = 0; at < inbox->count; at++)
        flow_add(&solver->ledger, flows + key_set_add(&chain->nodes, inbox->keys[at]) * width,
                 inbox->flows + at * width, width);
    flow_settle(&solver->ledger, chain, flows, most_sweeps, (FlowWatcher){report_share, solver});
    for (uint32_t node = 0; node < chain->nodes.count; node++)
        if (chain_is_beyond(chain, node))
            send(solver, chain->nodes.keys[node], flows + node * width, rolls);
    free(flows);
}

static void solve_layer(Solver *solver, const Inbox *inbox) {
    Chain *chain = &solver->chain;
    chain_explore(chain, inbox->keys, inbox->count);
    double edges = (double)chain->inner_count * (double)chain->course->chances.count;
    size_t most_sweeps = (size_t)fmax(LEAST_SWEEPS, SMALL_LAYER_EDGES / (edges + ENDING_NODES));
    double rolls =
        inbox->rolls_before + chain_bound_stay(chain, most_sweeps / SWEEPS_TO_SETTLE_A_STAY);
    solver->most_rolls = fmax(solver->most_rolls, rolls);
    if (isfinite(rolls))
        settle_layer(solver, inbox, most_sweeps, rolls);
    solver->positions += chain->inner_count;
}

/* `moves` is the rate times the mean, and `moves_error` its error but for rolls never made. */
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
    *solution = (Solution){.positions = solver->positions};
    double all_rate = 0, all_moves = 0, all_error = 0;
    for (unsigned seat = 0; seat < solver->chain.course->players; seat++) {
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

bool exact_solve(const Course *course, Solution *solution, ExactReporter *report, void *context) {
    Solver solver = {.width = flow_width(course), .report = report, .context = context};
    size_t layers = 1;
    solver.unit = points_unit(course);
    chain_init(&solver.chain, course);
    solver.totals = count_totals(course, solver.unit);
    for (unsigned seat = 0; seat < course->players; seat++)
        layers *= solver.totals;
    solver.inboxes = memory_allocate(layers, sizeof(Inbox));
    send(&solver, 0, (const double[FLOW_MOST_WIDTH]){1}, 0);
    for (Inbox *inbox = solver.inboxes; inbox < solver.inboxes + layers; inbox++) {
        if (inbox->count && isfinite(solver.most_rolls))
            solve_layer(&solver, inbox);
        free(inbox->keys);
        free(inbox->flows);
    }
    read_ledger(&solver, solution);
    free(solver.inboxes);
    chain_destroy(&solver.chain);
    return isfinite(solver.most_rolls);
}
