/* check-exact bound|intervals BOARDS: holds the exact solver to two other routes to its answers, on
 * random boards. */
#include "../check.h"

#include "base/memory.h"
#include "race/engines/simulation.h"
#include "race/exact/exact.h"
#include "random_game.h"
#include "sim/interval.h"

#include <math.h>

enum { MOST_PLAYERS = 3, MOST_STATES = 1 << 12, MOST_ROLLS = 800, GAMES = 1000 };

/* A probability, that times each seat's rolls, and that times the round. */
enum { ROUNDS = 1 + MOST_PLAYERS, PARTS };
typedef long double Flow[PARTS];

typedef struct {
    const ExactRequest *request;
    Names keys;
    RaceState *states;
    Flow *now, *next;
    Flow won[MOST_PLAYERS], drawn;
    long double visits[SQUARES];
} Spread;

/* Where totals can fall, they are followed however high they climb. */
static uint32_t state_of(Spread *spread, RaceState state) {
    const RaceRules *rules = &spread->request->board->rules;
    uint8_t key[2 + 2 * MOST_PLAYERS * (2 + PIECES)] = {state.mover, state.streak}, *next = key + 2;
    for (Position *position = &state.now; position;
         position = position == &state.now && rules_have_voids(rules) ? &state.before : NULL)
        for (unsigned seat = 0; seat < spread->request->players; seat++) {
            if (!rules->has_penalties && position->points[seat] > rules->target)
                position->points[seat] = rules->target;
            *next++ = (uint8_t)position->points[seat];
            *next++ = (uint8_t)position->debts[seat];
            for (unsigned piece = 0; piece < rules->pieces; piece++)
                *next++ = (uint8_t)position->squares[seat * rules->pieces + piece];
        }
    uint32_t number = names_add(&spread->keys, (Span){(const char *)key, sizeof key}) % MOST_STATES;
    state.rounds = 0;
    spread->states[number] = state;
    return number;
}

static void roll_state(Spread *spread, const CompiledBoard *compiled, uint32_t number,
                       ThrowChance roll) {
    const long double *flow = spread->now[number];
    long double outcomes = powl(compiled->rules.dice.sides, compiled->rules.dice.count);
    long double of_roll =
        compiled->rules.roll_deck ? roll.chance : roundl(roll.chance * outcomes) / outcomes;
    Branches branches;
    Stepper stepper =
        strategies_stepper(&spread->request->strategies, compiled, &branches.source, NULL);
    branches_begin(&branches, compiled->board);
    do {
        RaceState state = spread->states[number];
        unsigned mover = state.mover;
        StepResult step = step_take(&stepper, &state, roll.throw);
        long double *target = step.ending == ENDING_WON    ? spread->won[state.mover]
                              : step.ending == ENDING_DRAW ? spread->drawn
                                                           : spread->next[state_of(spread, state)];
        long double chance = of_roll * branches.chance;
        for (unsigned part = 0; part < PARTS; part++)
            target[part] += chance * (flow[part] + flow[0] * (part == ROUNDS ? state.rounds
                                                                             : part == 1 + mover));
        if (step.visited != MOVE_NO_SQUARE)
            spread->visits[step.visited] += chance * flow[0];
    } while (branches_next(&branches));
}

/* Follows all games a roll at a time, in long doubles. False if too many are still going. */
static bool follow_games(Spread *spread, const CompiledBoard *compiled) {
    long double going = 1, *start = spread->now[state_of(spread, step_first_state(compiled))];
    start[0] = start[ROUNDS] = 1;
    for (int roll = 0; roll < MOST_ROLLS && going > (roll < 100 ? 1e-21L : 1e-20L); roll++) {
        for (uint32_t state = 0, count = spread->keys.count; state < count; state++)
            for (size_t at = 0; spread->now[state][0] > 0 && at < compiled->chances.count; at++)
                roll_state(spread, compiled, state, compiled->chances.items[at]);
        if (spread->keys.count > MOST_STATES)
            return false;
        memcpy(spread->now, spread->next, spread->keys.count * sizeof(Flow));
        memset(spread->next, 0, spread->keys.count * sizeof(Flow));
        going = 0;
        for (uint32_t state = 0; state < spread->keys.count; state++)
            going += spread->now[state][0];
        if (roll == MOST_ROLLS / 10 && going > 1e-2L)
            break;
    }
    return going <= 1e-20L;
}

/* The other questions are answered by other solvers. */
static void check_tables(ExactRequest request, const Spread *spread, long double length) {
    Solution solution;
    request.question = EXACT_LENGTHS;
    CHECK(exact_solve(&request, &solution) == EXACT_SOLVED);
    for (size_t at = 0; at < solution.lengths.count; at++) {
        double share = solution.lengths.shares[at];
        length -= share * (double)at;
        CHECK(share == 0 || share > 1e-200); /* no shortest game here is too rare to be followed */
    }
    CHECK(fabsl(length) < 1e-10L && fabsl(solution.draw.rate - spread->drawn[0]) < 1e-12L);
    solution_destroy(&solution);
    request.question = EXACT_VISITS;
    CHECK(exact_solve(&request, &solution) == EXACT_SOLVED);
    for (uint32_t square = 0; square <= request.board->end->number; square++)
        CHECK(fabsl(solution.visits[square] - spread->visits[square]) < 1e-10L);
    solution_destroy(&solution);
}

static bool check_bound(const ExactRequest *request, const Solution *solution) {
    Spread spread = {request, .states = memory_allocate(MOST_STATES, sizeof(RaceState))};
    CompiledBoard compiled;
    long double all_length = 0;
    compiled_board_init(&compiled, request->board, request->players, COMPILE_TABLE);
    spread.now = memory_allocate(MOST_STATES, sizeof(Flow));
    spread.next = memory_allocate(MOST_STATES, sizeof(Flow));
    bool followed = follow_games(&spread, &compiled);
    for (unsigned seat = 0; followed && seat < request->players; seat++) {
        Odds odds = solution->seats[seat];
        long double rate = spread.won[seat][0];
        long double length = spread.won[seat][request->unit == LENGTH_TURNS ? ROUNDS : 1 + seat];
        CHECK(fabsl(odds.rate - rate) <= odds.error);
        CHECK(rate < 1e-3L || fabsl(odds.mean_length - length / rate) <= odds.error);
        CHECK(rate < 0.01L || odds.error < fmax(request->precision, 1e-8));
        all_length += length;
    }
    CHECK(!followed || fabsl(solution->draw.rate - spread.drawn[0]) <= solution->draw.error);
    CHECK(!followed || solution->endless.rate == 0);
    if (followed && !request->precision)
        check_tables(*request, &spread, all_length);
    compiled_board_destroy(&compiled);
    names_destroy(&spread.keys);
    free(spread.states);
    free(spread.now);
    free(spread.next);
    return followed;
}

typedef struct {
    unsigned tried, covered;
} Coverage;

static void cover(Coverage *coverage, double estimate, double interval, double truth) {
    CHECK(fabs(estimate - truth) <= 3 * interval + 1e-9);
    coverage->tried += interval > 0;
    coverage->covered += interval > 0 && fabs(estimate - truth) <= interval;
}

static void cover_share(Coverage *coverage, uint64_t count, double truth) {
    Coverage ignored = {0};
    cover(truth > 0.02 && truth < 0.98 ? coverage : &ignored, (double)count / GAMES,
          interval_of_share(count, GAMES).half_width, truth);
}

static void check_simulation(const ExactRequest *request, uint64_t seed, const Solution *solution,
                             Coverage *rates, Coverage *means) {
    unsigned players = request->players;
    Simulation simulation = {.board = request->board,
                             .players = players,
                             .seed = seed,
                             .max_moves = 400,
                             .engine = ENGINE_FASTEST,
                             .jobs = 1,
                             .unit = request->unit,
                             .strategies = request->strategies};
    RaceCounts counts = {0};
    simulation_run(&simulation, (Range){0, GAMES}, &counts);
    cover_share(rates, counts.draws, solution->draw.rate);
    cover_share(rates, counts.unfinished, solution->endless.rate);
    for (unsigned seat = 0; seat < players; seat++) {
        const Histogram *wins = &counts.wins[seat];
        cover_share(rates, histogram_total(wins), solution->seats[seat].rate);
        if (histogram_total(wins) > 200 && histogram_mean_interval(wins) > 0.01)
            cover(means, histogram_mean(wins), histogram_mean_interval(wins),
                  solution->seats[seat].mean_length);
    }
    counts_destroy(&counts);
}

/* What must hold of any solution. False if games are too long for the other routes. */
static bool solve(const ExactRequest *request, bool accepted, Solution *solution) {
    Effort effort = exact_effort(request);
    if (effort.states > 4 * MOST_STATES || exact_solve(request, solution) != EXACT_SOLVED)
        return false;
    double total = solution->all.rate + solution->draw.rate + solution->endless.rate;
    CHECK(fabs(total - 1) <= solution->draw.error + solution->all.error);
    CHECK((double)solution->states <= effort.states || request->board->rules.has_penalties ||
          !rules_let_players_meet(&request->board->rules));
    CHECK(accepted || solution->all.rate == 0);
    return solution->all.mean_length < 20;
}

static bool make_board(Board *board, uint64_t seed, unsigned players) {
    Game game =
        random_game(seed, (GameKind){seed % 7 % 3, (int)players, players == 3 ? 4 : 7, 2, 2});
    Kind kind = {players == 3 ? 5 : 12, players == 3 ? 2 : 6, seed % 8 == 0};
    return seed % 4 ? read_game(board, &game) : make_random_board(board, seed, kind, players);
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    bool bounds = strcmp(argv[1], "bound") == 0;
    uint64_t boards = strtoull(argv[2], NULL, 10), followed = 0;
    Coverage rates = {0}, means = {0};
    for (uint64_t seed = 0; seed < boards; seed++) {
        unsigned players = 1 + seed % MOST_PLAYERS;
        Board board;
        Solution solution = {0};
        bool accepted = make_board(&board, seed, players);
        ExactRequest request = {&board,
                                players,
                                {{{seed % 5 ? STRATEGY_GREEDY : STRATEGY_RANDOM, 0}}, NULL},
                                .unit = seed % 11 % 2,
                                .precision = bounds && seed % 13 < 3 ? 1e-4 : 0,
                                .memory = 2e7};
        bool is_short = solve(&request, accepted, &solution);
        if (is_short && bounds)
            followed += check_bound(&request, &solution);
        else if (is_short)
            check_simulation(&request, seed, &solution, &rates, &means);
        solution_destroy(&solution);
        board_destroy(&board);
    }
    if (bounds)
        CHECK(followed > boards / 3);
    else
        printf("%.3f %.3f\n", (double)rates.covered / rates.tried,
               (double)means.covered / means.tried);
    return 0;
}
