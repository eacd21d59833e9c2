/* A seat wins in round t if it finishes then, the seats before it have not finished by t, and those
 * after it not by t - 1. Under `finish round`, no other seat may have finished by t. */
#include "race/exact/apart.h"

#include "base/memory.h"
#include "race/exact/shortest.h"
#include "race/exact/solo.h"

#include <float.h>
#include <math.h>

typedef struct {
    const ExactRequest *request;
    const Solo *seats[BOARD_MOST_PLAYERS]; /* seats that play alike share one */
    size_t rounds;                         /* one more than the last in which anybody finishes */
    double *playing[BOARD_MOST_PLAYERS];   /* by round: the chance not to have finished by then */
} ApartSolver;

static void sum_survival(ApartSolver *solver, unsigned seat) {
    const Solo *solo = solver->seats[seat];
    double *playing = solver->playing[seat] = memory_allocate(solver->rounds, sizeof(double));
    for (const Finish *finish = solo->finishes; finish < solo->finishes + solo->finish_count;
         finish++)
        playing[finish->round - 1] += finish->chance;
    playing[solver->rounds - 1] = solo->stuck + solo->endless;
    for (size_t round = solver->rounds - 1; round-- > 0;)
        playing[round] += playing[round + 1];
}

/* The chance that the seats before this one have not finished by one round, nor the later ones by
 * another. */
static double others_playing(const ApartSolver *solver, unsigned seat, size_t earlier_by,
                             size_t later_by) {
    double chance = 1;
    for (unsigned other = 0; other < solver->request->players; other++)
        chance *= other == seat ? 1 : solver->playing[other][other < seat ? earlier_by : later_by];
    return chance;
}

/* The ties that the seat is the first of are added to the draws. */
static Moments add_wins(const ApartSolver *solver, unsigned seat, Solution *solution) {
    const Solo *solo = solver->seats[seat];
    bool finishes_round = solver->request->board->rules.finishes_round;
    Moments moments = {0};
    for (const Finish *finish = solo->finishes; finish < solo->finishes + solo->finish_count;
         finish++) {
        size_t round = finish->round,
               length = solver->request->unit == LENGTH_TURNS ? round : finish->moves;
        double first = finish->chance * others_playing(solver, seat, round, round - 1);
        double win =
            finishes_round ? finish->chance * others_playing(solver, seat, round, round) : first;
        moments.rate += win;
        moments.length += win * (double)length;
        solution->draw.rate += first - win;
        distribution_add(&solution->lengths, length, win);
    }
    return moments;
}

/* Every figure is a sum of products of sums, and no term passes through more roundings than this.
 */
static double relative_error(const ApartSolver *solver) {
    double roundings = 0, most = 0;
    for (unsigned seat = 0; seat < solver->request->players; seat++) {
        const Solo *solo = solver->seats[seat];
        double count = (double)solo->finish_count;
        /* A round has no more finishes than there are numbers of moves. */
        roundings += (double)solver->rounds +
                     (count ? fmin(count, solo->finishes[solo->finish_count - 1].moves) : 0) + 2;
        most = fmax(most, count);
    }
    return (roundings + most + 2 * BOARD_MOST_PLAYERS) * (DBL_EPSILON / 2);
}

static void read_odds(const ApartSolver *solver, Solution *solution) {
    unsigned players = solver->request->players;
    double error = 0, stuck = 1, never = 1, relative = relative_error(solver);
    Moments all = {0};
    for (unsigned seat = 0; seat < players; seat++) {
        error += solver->seats[seat]->error;
        stuck *= solver->seats[seat]->stuck;
        never *= solver->playing[seat][solver->rounds - 1];
        solution->lost += solver->seats[seat]->lost;
    }
    for (unsigned seat = 0; seat < players; seat++) {
        const Solo *solo = solver->seats[seat];
        Moments own = add_wins(solver, seat, solution);
        own.rate_error = error + relative * own.rate;
        own.length_error = solo->length_error +
                           error * (1 + solo->most_rolls * solo->chain.most_rounds) +
                           relative * own.length;
        solution->seats[seat] = solution_odds(own);
        all = (Moments){all.rate + own.rate, all.length + own.length, error + relative,
                        all.length_error + own.length_error};
    }
    double other_error = error + (players + 2) * relative;
    solution->all = solution_odds(all);
    solution->draw = solution_odds((Moments){solution->draw.rate + stuck, 0, other_error, 0});
    solution->endless = solution_odds((Moments){never - stuck, 0, other_error, 0});
}

/* A seat takes its turn in a round only if the game is not over by then. */
static void count_visits(const ApartSolver *solver, unsigned seat, Solution *solution) {
    const Solo *solo = solver->seats[seat];
    bool finishes_round = solver->request->board->rules.finishes_round;
    double *occupancy = memory_allocate(solo->chain.nodes.count, sizeof *occupancy);
    Distribution weights = {0};
    for (size_t round = 1; round < solver->rounds; round++)
        distribution_add(&weights, round,
                         others_playing(solver, seat, round - finishes_round, round - 1));
    solo_add_occupancy(solo, &weights, occupancy);
    solution_count_outcomes(solution, &solo->chain, occupancy);
    free(weights.shares);
    free(occupancy);
}

/* A seat's shortest game wins only if the others can still be playing by then. */
static void add_shortest(const ApartSolver *solver, unsigned seat, Solution *solution) {
    const Solo *solo = solver->seats[seat];
    bool finishes_round = solver->request->board->rules.finishes_round;
    ShortestWin win = shortest_win(&solo->chain, solo->start, 0, solver->request->unit);
    size_t round = win.round < solver->rounds ? win.round : solver->rounds - 1;
    if (round > 0 && others_playing(solver, seat, round, round - !finishes_round) > 0)
        distribution_add_possible(&solution->lengths, win.length);
}

static void combine(ApartSolver *solver, Solution *solution) {
    unsigned players = solver->request->players;
    solver->rounds = 1;
    for (unsigned seat = 0; seat < players; seat++)
        for (size_t at = 0; at < solver->seats[seat]->finish_count; at++)
            if (solver->seats[seat]->finishes[at].round >= solver->rounds)
                solver->rounds = solver->seats[seat]->finishes[at].round + (size_t)1;
    for (unsigned seat = 0; seat < players; seat++)
        sum_survival(solver, seat);
    read_odds(solver, solution);
    for (unsigned seat = 0; solver->request->question == EXACT_LENGTHS && seat < players; seat++)
        add_shortest(solver, seat, solution);
    for (unsigned seat = 0; solver->request->question == EXACT_VISITS && seat < players; seat++)
        count_visits(solver, seat, solution);
    for (unsigned seat = 0; seat < players; seat++)
        free(solver->playing[seat]);
}

static bool play_alike(const ExactRequest *request, unsigned seat, unsigned other) {
    const SeatStart *starts = request->board->rules.starts;
    const Strategy *strategies = request->strategies.seats;
    return memcmp(&starts[seat], &starts[other], sizeof *starts) == 0 &&
           strategies[seat].kind == strategies[other].kind &&
           strategies[seat].squares == strategies[other].squares;
}

/* A lone player who is stuck ends the game. In company the player rolls on, which counts as visits,
 * and a void may undo the turn that led there. */
static ApartVerdict judge(const ExactRequest *request, const Solo *solo, ExactVerdict verdict) {
    if (verdict != EXACT_SOLVED)
        return isfinite(solo->most_rolls) ? APART_NEEDS_JOINT_CHAIN : APART_HOPELESS;
    bool rolls_on_matters = request->question == EXACT_VISITS || solo->compiled.has_voids;
    return solo->stuck + solo->endless > 0 && rolls_on_matters ? APART_NEEDS_JOINT_CHAIN
                                                               : APART_SOLVED;
}

ApartVerdict apart_solve(const ExactRequest *request, uint32_t most_points, Solution *solution,
                         ExactVerdict *verdict) {
    ApartSolver solver = {.request = request};
    Solo *solos = memory_allocate(request->players, sizeof *solos);
    ApartVerdict result = APART_SOLVED;
    for (unsigned seat = 0; seat < request->players && result == APART_SOLVED; seat++) {
        unsigned first = 0;
        while (!play_alike(request, seat, first))
            first++;
        solver.seats[seat] = &solos[first];
        if (first < seat)
            continue;
        *verdict = solo_init(&solos[seat], request, seat, most_points);
        result = judge(request, &solos[seat], *verdict);
        solution->states += solos[seat].chain.inner_count;
    }
    if (result == APART_SOLVED)
        combine(&solver, solution);
    for (unsigned seat = 0; seat < request->players; seat++)
        solo_destroy(&solos[seat]);
    free(solos);
    return result;
}
