#include "race/exact/exact.h"

#include "race/best/best.h"
#include "race/exact/apart.h"
#include "race/exact/layers.h"
#include "race/exact/solo.h"
#include "race/exact/timeline.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Totals are told apart up to a ceiling, which is doubled until so little play reaches it. */
static const double NEGLIGIBLE_LOSS = 1e-15, LOSS_A_PRECISION = 1e-4;
enum { LEAST_HEADROOM = 16, MOST_POINTS = 1 << 24 };

static unsigned best_seats(const ExactRequest *request) {
    return strategies_count(&request->strategies, request->players, STRATEGY_BEST);
}

/* Whether the odds come from the solution for best play alone, without a chain. */
static bool exact_reads_best_play(const ExactRequest *request) {
    return best_seats(request) == request->players && request->question == EXACT_ODDS &&
           (request->players == 2 || request->unit == LENGTH_TURNS);
}

static void read_best_play(const ExactRequest *request, Solution *solution) {
    const BestPlay *best = request->strategies.best;
    Bounds value = {0};
    best_value(best, &best->start, &value);
    double middle = bounds_middle(value),
           error = (value.high - value.low) / 2 + 4 * DBL_EPSILON * (1 + middle);
    if (request->players == 1) {
        solution->seats[0] = solution->all = (Odds){1, 1 + middle, error};
        return;
    }
    solution->seats[0] = (Odds){middle, NAN, error};
    solution->seats[1] = (Odds){1 - middle, NAN, error};
    solution->all = (Odds){1, NAN, 2 * error};
}

/* Best play for two looks at the other player, even if they never meet. */
static bool are_apart(const ExactRequest *request) {
    const RaceRules *rules = &request->board->rules;
    if (rules_are_endless(rules))
        return false;
    if (request->players == 1)
        return request->question != EXACT_ODDS;
    return !rules_let_players_meet(rules) && !best_seats(request);
}

/* On an endless loop, players who never meet and start alike all have a lone player's shares. */
static unsigned players_in_chain(const ExactRequest *request) {
    const RaceRules *rules = &request->board->rules;
    bool are_alike = rules_are_endless(rules) && !rules_let_players_meet(rules) &&
                     !rules_have(rules, RULE_START) && !rules_have_choices(rules);
    return are_alike ? 1 : request->players;
}

static uint32_t first_ceiling(const RaceRules *rules) {
    uint32_t most = rules->target;
    if (!codec_needs_high_totals(rules))
        return most;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        most = rules->starts[seat].points > most ? rules->starts[seat].points : most;
    return most + LEAST_HEADROOM;
}

static ChainSpec spec_of(const ExactRequest *request, const CompiledBoard *compiled,
                         uint32_t most_points) {
    bool counts_rounds = request->question != EXACT_ODDS || compiled->players < request->players ||
                         (request->unit == LENGTH_TURNS && !compiled->regular);
    return (ChainSpec){compiled, &request->strategies, most_points, counts_rounds};
}

static Effort effort_of(const ExactRequest *request, bool apart, uint32_t most_points) {
    CompiledBoard compiled;
    Effort effort = {0};
    compiled_board_init(&compiled, request->board, apart ? 1 : players_in_chain(request),
                        COMPILE_TABLE);
    for (unsigned seat = 0; seat < (apart ? request->players : 1); seat++) {
        const SeatStart *starts = request->board->rules.starts;
        const Strategy *strategies = request->strategies.seats;
        if (seat > 0 && !memcmp(&starts[seat], &starts[seat - 1], sizeof *starts) &&
            !memcmp(&strategies[seat], &strategies[seat - 1], sizeof *strategies))
            continue;
        compiled.rules.starts[0] = starts[seat];
        Effort own = layers_effort(spec_of(request, &compiled, most_points),
                                   apart || request->question != EXACT_ODDS);
        effort = (Effort){effort.states + own.states, effort.bytes + own.bytes,
                          own.draws_too_many_cards};
    }
    compiled_board_destroy(&compiled);
    return effort;
}

Effort exact_effort(const ExactRequest *request) {
    if (exact_reads_best_play(request))
        return (Effort){0};
    return effort_of(request, are_apart(request), first_ceiling(&request->board->rules));
}

static ExactVerdict solve_jointly(const ExactRequest *request, uint32_t most_points,
                                  Solution *solution) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, request->board, players_in_chain(request), COMPILE_TABLE);
    ChainSpec spec = spec_of(request, &compiled, most_points);
    ExactVerdict verdict =
        rules_are_endless(&compiled.rules) ? timeline_solve_endless(spec, solution)
        : request->question == EXACT_ODDS  ? layers_solve(spec, request, solution)
                                           : timeline_solve(spec, request, solution);
    compiled_board_destroy(&compiled);
    return verdict;
}

/* Where one player's game circles for too long, a joint chain nearly always does, and a large one
 * takes many minutes to show it. */
static bool is_hopeless_alone(const ExactRequest *request, uint32_t most_points) {
    static const double MANY_EDGES = 1e6, FEW_EDGES = 1e7;
    const RaceRules *rules = &request->board->rules;
    ThrowChances chances = board_chances(request->board);
    double rolls = (double)chances.count;
    free(chances.items);
    if (request->players == 1 || rules->target || rules->loops || rules_have_choices(rules) ||
        effort_of(request, false, most_points).states * rolls < MANY_EDGES ||
        effort_of(request, true, most_points).states * rolls > FEW_EDGES)
        return false;
    return solo_circles(request);
}

/* A joint chain proves a tighter bound, so two players get one where that is quick. Where a loose
 * bound will do, only a tiny one is still the faster way. */
static bool prefers_joint_chain(const ExactRequest *request, uint32_t most_points) {
    static const double SMALL = 3e7, TINY = 1e6;
    return request->players == 2 && request->question == EXACT_ODDS &&
           effort_of(request, false, most_points).bytes <=
               fmin(request->precision ? TINY : SMALL, request->memory);
}

static ExactVerdict solve_below(const ExactRequest *request, uint32_t most_points,
                                Solution *solution) {
    ExactVerdict verdict = EXACT_SOLVED;
    if (!are_apart(request) || prefers_joint_chain(request, most_points))
        return is_hopeless_alone(request, most_points)
                   ? EXACT_TOO_LONG
                   : solve_jointly(request, most_points, solution);
    if (apart_solve(request, most_points, solution, &verdict) != APART_NEEDS_JOINT_CHAIN)
        return verdict;
    solution_destroy(solution);
    return effort_of(request, false, most_points).bytes <= request->memory
               ? solve_jointly(request, most_points, solution)
               : EXACT_TOO_LONG;
}

static ExactVerdict solve_chain(const ExactRequest *request, Solution *solution) {
    uint32_t ceiling = first_ceiling(&request->board->rules);
    for (;;) {
        ExactVerdict verdict = solve_below(request, ceiling, solution);
        if (verdict != EXACT_SOLVED ||
            solution->lost <= fmax(NEGLIGIBLE_LOSS, request->precision * LOSS_A_PRECISION))
            return verdict;
        ceiling *= 2;
        if (ceiling > MOST_POINTS ||
            effort_of(request, are_apart(request), ceiling).bytes > request->memory)
            return EXACT_TOO_HIGH;
        solution_destroy(solution);
    }
}

static double largest_error(const Solution *solution) {
    double error = solution->all.error;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        error = fmax(error, solution->seats[seat].error);
    return error;
}

/* How early a chain may stop for some precision is a guess, which a seat that seldom wins can
 * prove wrong. */
ExactVerdict exact_solve(const ExactRequest *request, Solution *solution) {
    ExactRequest in_full = *request;
    *solution = (Solution){0};
    if (exact_reads_best_play(request)) {
        read_best_play(request, solution);
        return EXACT_SOLVED;
    }
    ExactVerdict verdict = solve_chain(request, solution);
    if (verdict != EXACT_SOLVED || !request->precision ||
        largest_error(solution) <= request->precision)
        return verdict;
    in_full.precision = 0;
    solution_destroy(solution);
    return solve_chain(&in_full, solution);
}
