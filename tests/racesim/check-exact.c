/* check-exact bound|intervals BOARDS: holds the exact solver to two other routes to its answers, on
 * random boards. */
#include "../check.h"
#include "base/key_set.h"
#include "base/memory.h"
#include "race/engines/simulation.h"
#include "race/exact/exact.h"
#include "random_board.h"
#include "sim/interval.h"

#include <math.h>

enum { MOST_PLAYERS = 3, MOST_STATES = 1 << 16, MOST_ROLLS = 1500, GAMES = 1000 };

/* A probability, and then that times each seat's rolls. */
typedef long double Flow[1 + MOST_PLAYERS];

typedef struct {
    KeySet keys;
    RaceState *states;
    Flow *now, *next;
    Flow won[MOST_PLAYERS], drawn;
} Spread;

static void ignore_progress(void *context, uint64_t done, uint64_t total) {
    (void)context;
    (void)done;
    (void)total;
}

static uint32_t state_of(Spread *spread, const RaceState *state) {
    uint64_t key = state->owing << 2 | state->mover;
    for (unsigned seat = 0; seat < MOST_PLAYERS; seat++)
        key = key << 16 | state->squares[seat] << 8 | state->points[seat];
    uint32_t number = key_set_add(&spread->keys, key);
    CHECK(number < MOST_STATES);
    spread->states[number] = *state;
    return number;
}

static void roll_state(Spread *spread, const CompiledBoard *compiled, uint32_t number,
                       long double outcomes) {
    const long double *flow = spread->now[number];
    for (size_t at = 0; at < compiled->chances.count; at++) {
        RaceState state = spread->states[number];
        unsigned mover = state.mover;
        uint32_t landed = 0;
        Ending ending =
            compiled_board_step(compiled, &state, compiled->chances.items[at].throw, &landed);
        long double *target = ending == ENDING_WON    ? spread->won[mover]
                              : ending == ENDING_DRAW ? spread->drawn
                                                      : spread->next[state_of(spread, &state)];
        long double chance = roundl(compiled->chances.items[at].chance * outcomes) / outcomes;
        for (unsigned part = 0; part <= MOST_PLAYERS; part++)
            target[part] += chance * (flow[part] + (part == 1 + mover ? flow[0] : 0));
    }
}

/* Follows all games a roll at a time, in long doubles. False if too many are still going. */
static bool follow_games(Spread *spread, const CompiledBoard *compiled) {
    long double going = 1, outcomes = powl(compiled->rules.dice.sides, compiled->rules.dice.count);
    spread->now[state_of(spread, &(RaceState){0})][0] = 1;
    for (int roll = 0; roll < MOST_ROLLS && going > (roll < 100 ? 1e-21L : 1e-20L); roll++) {
        for (uint32_t state = 0, count = spread->keys.count; state < count; state++)
            if (spread->now[state][0] > 0)
                roll_state(spread, compiled, state, outcomes);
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

static bool check_bound(const CompiledBoard *compiled, const Solution *solution) {
    Spread spread = {.states = memory_allocate(MOST_STATES, sizeof(RaceState))};
    spread.now = memory_allocate(MOST_STATES, sizeof(Flow));
    spread.next = memory_allocate(MOST_STATES, sizeof(Flow));
    bool followed = follow_games(&spread, compiled);
    for (unsigned seat = 0; followed && seat < compiled->players; seat++) {
        Odds odds = solution->seats[seat];
        long double rate = spread.won[seat][0];
        CHECK(fabsl(odds.rate - rate) <= odds.error);
        CHECK(rate < 1e-9L ||
              fabsl(odds.mean_moves - spread.won[seat][1 + seat] / rate) <= odds.error);
        CHECK(rate < 0.01L || odds.error < 1e-9);
    }
    CHECK(!followed || fabsl(solution->draw.rate - spread.drawn[0]) <= solution->draw.error);
    CHECK(!followed || (solution->states == spread.keys.count && solution->endless.rate == 0));
    key_set_destroy(&spread.keys);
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

static void check_simulation(const Board *board, unsigned players, uint64_t seed,
                             const Solution *solution, Coverage *rates, Coverage *means) {
    Simulation simulation = {board, players, seed, 400, false, ENGINE_FASTEST, 1, 0};
    RaceCounts counts = {0};
    simulation_run(&simulation, (Range){0, GAMES}, &counts);
    cover_share(rates, counts.draws, solution->draw.rate);
    cover_share(rates, counts.unfinished, solution->endless.rate);
    for (unsigned seat = 0; seat < players; seat++) {
        const Histogram *wins = &counts.wins[seat];
        cover_share(rates, histogram_total(wins), solution->seats[seat].rate);
        if (histogram_total(wins) > 200 && histogram_mean_interval(wins) > 0.01)
            cover(means, histogram_mean(wins), histogram_mean_interval(wins),
                  solution->seats[seat].mean_moves);
    }
    counts_destroy(&counts);
}

/* What must hold of any solution. False if games are too long for the other routes. */
static bool solve(const CompiledBoard *compiled, bool accepted, Solution *solution) {
    if (!exact_solve(compiled, solution, ignore_progress, NULL))
        return false;
    double total = solution->all.rate + solution->draw.rate + solution->endless.rate;
    CHECK(fabs(total - 1) <= solution->draw.error);
    CHECK((double)solution->states <= exact_effort(compiled).states);
    CHECK(accepted || solution->all.rate == 0);
    CHECK(!accepted || compiled->players > 1 || solution->all.rate > 0);
    return solution->all.mean_moves < 20;
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    bool bounds = strcmp(argv[1], "bound") == 0;
    uint64_t boards = strtoull(argv[2], NULL, 10), followed = 0;
    Coverage rates = {0}, means = {0};
    for (uint64_t seed = 0; seed < boards; seed++) {
        unsigned players = 1 + seed % MOST_PLAYERS;
        Board board;
        CompiledBoard compiled;
        Solution solution;
        Kind kind = {players == 3 ? 5 : 12, players == 3 ? 2 : 6, seed % 4 == 0};
        bool accepted = make_random_board(&board, seed, kind, players);
        compiled_board_init(&compiled, &board, players);
        bool is_short = solve(&compiled, accepted, &solution);
        if (is_short && bounds)
            followed += check_bound(&compiled, &solution);
        else if (is_short)
            check_simulation(&board, players, seed, &solution, &rates, &means);
        compiled_board_destroy(&compiled);
        board_destroy(&board);
    }
    if (bounds)
        CHECK(followed > boards / 2);
    else
        printf("%.3f %.3f\n", (double)rates.covered / rates.tried,
               (double)means.covered / means.tried);
    return 0;
}
