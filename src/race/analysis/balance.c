#include "race/analysis/balance.h"

#include "base/memory.h"
#include "race/analysis/summary.h"

#include <math.h>

enum { ROUNDS = 3, FINALISTS = 32, RESTARTS = 2000, DESCENTS = 4 };

/* The model errs by about this times the square of the changes that it adds up. */
static const double MODEL_DOUBT = 0.1;

/* A setting of the wrong length costs more than this, and every other setting less. */
static const double WRONG_LENGTH = 2;

typedef struct {
    Setting setting;
    double cost; /* the spread and the penalty, or INFINITY without a board */
    size_t order;
} Candidate;

typedef struct {
    const BalanceSearch *search;
    uint64_t games_used;
    Sample base, *changes; /* by dimension, and then by value; a mean is NAN without a board */
} Searcher;

static double cost_of(const BalanceSearch *search, Setting setting, const Sample *sample) {
    double miss = search->length ? fabs(sample->mean / search->length - 1) : 0;
    if (isnan(sample->mean))
        return INFINITY;
    if (miss > BALANCE_TOLERANCE)
        return WRONG_LENGTH + miss;
    return summary_spread(sample->rates, search->players) +
           search->penalty_of(search->context, setting);
}

static Range fresh_games(Searcher *searcher, uint64_t count) {
    searcher->games_used += count;
    return (Range){searcher->games_used - count, searcher->games_used};
}

static Sample try_setting(const BalanceSearch *search, Setting setting, Range games) {
    Sample sample;
    return search->try_setting(search->context, setting, games, &sample) ? sample
                                                                         : (Sample){.mean = NAN};
}

static int compare_costs(const void *first, const void *second) {
    const Candidate *one = first, *other = second;
    if (one->cost != other->cost)
        return one->cost < other->cost ? -1 : 1;
    return (one->order > other->order) - (one->order < other->order);
}

/* Leaves the best of the candidates first. */
static void rank(Searcher *searcher, Candidate *candidates, size_t count, uint64_t games) {
    for (;; games *= 2) {
        Range range = fresh_games(searcher, games);
        for (size_t at = 0; at < count; at++) {
            Sample sample = try_setting(searcher->search, candidates[at].setting, range);
            candidates[at].cost = cost_of(searcher->search, candidates[at].setting, &sample);
            candidates[at].order = at;
        }
        qsort(candidates, count, sizeof *candidates, compare_costs);
        count = count / 2 < FINALISTS ? (count + 1) / 2 : FINALISTS;
        if (count == 1 || games == 0)
            return;
    }
}

static void fit_model(Searcher *searcher, Setting centre) {
    const BalanceSearch *search = searcher->search;
    Range games = fresh_games(searcher, search->games);
    Sample *change = searcher->changes;
    searcher->base = try_setting(search, centre, games);
    for (unsigned dimension = 0; dimension < search->dimensions; dimension++)
        for (uint32_t value = 0; value < search->value_count; value++, change++) {
            Setting setting = centre;
            setting.values[dimension] = value;
            *change = try_setting(search, setting, games);
            change->mean -= searcher->base.mean;
            for (unsigned seat = 0; seat < search->players; seat++)
                change->rates[seat] -= searcher->base.rates[seat];
        }
}

static double predict(const Searcher *searcher, Setting setting) {
    const BalanceSearch *search = searcher->search;
    Sample sum = searcher->base;
    double moved = 0;
    for (unsigned dimension = 0; dimension < search->dimensions; dimension++) {
        const Sample *change =
            &searcher->changes[dimension * search->value_count + setting.values[dimension]];
        sum.mean += change->mean;
        moved += summary_spread(change->rates, search->players);
        for (unsigned seat = 0; seat < search->players; seat++)
            sum.rates[seat] += change->rates[seat];
    }
    return cost_of(search, setting, &sum) + MODEL_DOUBT * moved * moved;
}

/* Changes two dimensions at random, and then improves one dimension at a time. */
static Candidate descend(const Searcher *searcher, Setting from, Random *random) {
    const BalanceSearch *search = searcher->search;
    uint32_t dimension = 0;
    for (int change = 0; change < 2; change++) {
        dimension = random_below(random, search->dimensions);
        from.values[dimension] = random_below(random, search->value_count);
    }
    Candidate best = {from, predict(searcher, from), 0};
    for (unsigned step = 0; step < DESCENTS * search->dimensions; step++) {
        Setting setting = best.setting;
        dimension = (dimension + 1) % search->dimensions;
        for (uint32_t value = 0; value < search->value_count; value++) {
            setting.values[dimension] = value;
            double cost = predict(searcher, setting);
            best = cost < best.cost ? (Candidate){setting, cost, 0} : best;
        }
    }
    return best;
}

/* Adds the model's best settings to the first finalist. Returns how many finalists there are. */
static size_t nominate(const Searcher *searcher, Candidate *finalists, Random *random) {
    Candidate *found = memory_allocate(RESTARTS, sizeof *found);
    size_t count = 1;
    for (size_t at = 0; at < RESTARTS; at++) {
        found[at] =
            descend(searcher, at % 2 ? found[at - 1].setting : finalists[0].setting, random);
        found[at].order = at;
    }
    qsort(found, RESTARTS, sizeof *found, compare_costs);
    for (size_t at = 0; at < RESTARTS && count < FINALISTS; at++) {
        bool is_new = true;
        for (size_t known = 0; known < count; known++)
            is_new &= memcmp(&finalists[known].setting, &found[at].setting, sizeof(Setting)) != 0;
        if (is_new)
            finalists[count++] = found[at];
    }
    free(found);
    return count;
}

static Candidate search_by_model(Searcher *searcher) {
    const BalanceSearch *search = searcher->search;
    Candidate finalists[FINALISTS] = {0};
    Random random = random_from_seed(0);
    searcher->changes =
        memory_allocate((size_t)search->dimensions * search->value_count, sizeof(Sample));
    for (unsigned round = 0; round < ROUNDS; round++) {
        fit_model(searcher, finalists[0].setting);
        rank(searcher, finalists, nominate(searcher, finalists, &random), search->games << round);
    }
    free(searcher->changes);
    return finalists[0];
}

static Candidate search_grid(Searcher *searcher) {
    uint32_t count = searcher->search->value_count;
    Candidate *candidates = memory_allocate(count, sizeof *candidates);
    for (uint32_t value = 0; value < count; value++)
        candidates[value].setting.values[0] = value;
    rank(searcher, candidates, count, searcher->search->games);
    Candidate best = candidates[0];
    free(candidates);
    return best;
}

BalanceVerdict balance_search(const BalanceSearch *search, Setting *best, uint64_t *games_used) {
    Searcher searcher = {.search = search};
    Candidate found = search->dimensions > 1 ? search_by_model(&searcher) : search_grid(&searcher);
    *best = found.setting;
    *games_used = searcher.games_used;
    return found.cost < WRONG_LENGTH ? BALANCE_FOUND
           : isfinite(found.cost)    ? BALANCE_WRONG_LENGTH
                                     : BALANCE_NO_BOARD;
}
