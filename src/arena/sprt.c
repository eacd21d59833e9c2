/* The generalised SPRT on wins, draws and losses, with logistic Elo, as fishtest and fastchess
 * define it. A hypothesis fixes the mean score but not the share of draws, so each is given the
 * share that makes the results likeliest. The log of the ratio of those two likelihoods is compared
 * with Wald's bounds. Games share no openings, so nothing is gained by counting them in pairs.
 */
#include "arena/sprt.h"

#include "arena/rating.h"

#include <math.h>

Sprt sprt_start(double elo0, double elo1, double alpha, double beta) {
    return (Sprt){.elo0 = elo0,
                  .elo1 = elo1,
                  .lower = log(beta / (1 - alpha)),
                  .upper = log((1 - beta) / alpha)};
}

static double log_likelihood_of(double count, double chance) {
    return count > 0 ? count * log(chance) : 0;
}

/* With a mean score s, and draws with chance 2x, wins have chance s - x and losses 1 - s - x. The
 * likelihood is greatest at the smaller root of
 *
 *     games x^2 - (drawn + won (1 - s) + lost s) x + drawn s (1 - s) = 0. */
static double greatest_log_likelihood(HeadToHead results, double elo) {
    double won = (double)results.won, lost = (double)results.lost, drawn = (double)results.drawn;
    double score = 1 / (1 + exp(-elo / RATING_ELO_PER_STRENGTH));
    double linear = drawn + won * (1 - score) + lost * score,
           constant = drawn * score * (1 - score);
    double discriminant = linear * linear - 4 * (won + lost + drawn) * constant;
    double half_draws = 2 * constant / (linear + sqrt(fmax(discriminant, 0)));
    return log_likelihood_of(won, score - half_draws) + log_likelihood_of(drawn, 2 * half_draws) +
           log_likelihood_of(lost, 1 - score - half_draws);
}

void sprt_add(Sprt *test, int lead) {
    if (test->verdict != SPRT_UNDECIDED)
        return;
    head_to_head_add(&test->results, lead);
    test->llr = greatest_log_likelihood(test->results, test->elo1) -
                greatest_log_likelihood(test->results, test->elo0);
    if (head_to_head_games(test->results) % 2 == 0)
        test->verdict = test->llr >= test->upper   ? SPRT_H1
                        : test->llr <= test->lower ? SPRT_H0
                                                   : SPRT_UNDECIDED;
}
