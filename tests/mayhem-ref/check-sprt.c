/* check-sprt RUNS ELO0 ELO1 DRAWS ALPHA BETA: runs the sequential test on simulated games, of which
 * the share DRAWS are drawn. It prints the percentage of wrong verdicts where H0 is true, the same
 * where H1 is, and the mean number of games. */
#include "../check.h"
#include "arena/sprt.h"
#include "base/random.h"

#include <math.h>

static double score_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

/* Finds the likeliest share of draws by ternary search, where sprt.c solves an equation. */
static double searched_log_likelihood(HeadToHead results, double elo) {
    double score = score_of(elo), low = 0, high = fmin(score, 1 - score), values[2] = {0};
    for (int step = 0; step < 60; step++) {
        const double halves[] = {low + (high - low) / 3, high - (high - low) / 3};
        for (int at = 0; at < 2; at++)
            values[at] = (double)results.won * log(score - halves[at]) +
                         (double)results.drawn * log(2 * halves[at]) +
                         (double)results.lost * log(1 - score - halves[at]);
        *(values[0] < values[1] ? &low : &high) = halves[values[0] >= values[1]];
    }
    return values[0];
}

static Sprt simulate(Sprt test, double elo, double draws, Random *random) {
    double wins = score_of(elo) - draws / 2;
    CHECK(wins >= 0 && wins + draws <= 1);
    while (test.verdict == SPRT_UNDECIDED) {
        double chance = (double)(random_next(random) >> 11) / 0x1p53;
        sprt_add(&test, chance < wins ? 1 : chance < wins + draws ? 0 : -1);
    }
    double llr = searched_log_likelihood(test.results, test.elo1) -
                 searched_log_likelihood(test.results, test.elo0);
    CHECK(fabs(llr - test.llr) < 1e-4);
    return test;
}

int main(int argc, char **argv) {
    CHECK(argc == 7);
    long runs = strtol(argv[1], NULL, 10);
    double draws = strtod(argv[4], NULL), wrong[2] = {0}, games = 0;
    Sprt start = sprt_start(strtod(argv[2], NULL), strtod(argv[3], NULL), strtod(argv[5], NULL),
                            strtod(argv[6], NULL));
    Random random = random_from_seed(1);
    for (long run = 0; run < 2 * runs; run++) {
        bool h1_is_true = run % 2;
        Sprt test = simulate(start, h1_is_true ? start.elo1 : start.elo0, draws, &random);
        wrong[h1_is_true] += (test.verdict == SPRT_H1) != h1_is_true;
        games += (double)head_to_head_games(test.results);
    }
    printf("%.2f %.2f %.0f\n", 100 * wrong[0] / (double)runs, 100 * wrong[1] / (double)runs,
           games / 2 / (double)runs);
    return 0;
}
