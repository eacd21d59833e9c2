/* A game scores 1, a half or 0. The lead in Elo is the log-odds of the mean score. The likelihood
 * of superiority (LOS) is the normal probability that the true mean is over a half, as in
 * fastchess. The interval is Wilson's, for the number of games without draws that would give the
 * same variance. In log-odds it is symmetric, and never infinite. */
#include "arena/head_to_head.h"

#include "arena/rating.h"
#include "sim/interval.h"

#include <math.h>

static void add_lead(Table *table, HeadToHead results) {
    /* Results that are all alike have no variance, so they get half a win and half a loss more. */
    double added = (results.won > 0) + (results.lost > 0) + (results.drawn > 0) > 1 ? 0 : 0.5;
    double won = (double)results.won + added, lost = (double)results.lost + added;
    double games = won + lost + (double)results.drawn;
    double excess = (won - lost) / games / 2, score = 0.5 + excess;
    double error = sqrt(((won + lost) / games / 4 - excess * excess) / games);
    double half_width = 2 * asinh(INTERVAL_Z_95 * error / (2 * score * (1 - score)));
    table_decimal(table, RATING_ELO_PER_STRENGTH * log(score / (1 - score)), 1);
    table_decimal(table, RATING_ELO_PER_STRENGTH * half_width, 1);
    table_decimal(table, erfc(-excess / error / sqrt(2)) / 2, 4);
}

void head_to_head_cells(Table *table, Span name, Span opponent, HeadToHead results) {
    table_text(table, name);
    table_text(table, opponent);
    table_count(table, head_to_head_games(results));
    table_count(table, results.won);
    table_count(table, results.lost);
    table_count(table, results.drawn);
    add_lead(table, results);
}
