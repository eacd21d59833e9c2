#include "race/engines/counts.h"

#include "sim/interval.h"

#include <math.h>

void counts_destroy(RaceCounts *counts) {
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        histogram_destroy(&counts->wins[seat]);
    histogram_destroy(&counts->visits);
    histogram_destroy(&counts->acts);
}

void counts_add(RaceCounts *counts, RaceResult result, LengthUnit unit, uint64_t times) {
    if (result.ending == ENDING_WON)
        counts_add_win(counts, result.winner, result.lengths[unit], times);
    else if (result.ending == ENDING_DRAW)
        counts->draws += times;
    else
        counts->unfinished += times;
}

void counts_merge(RaceCounts *counts, const RaceCounts *other) {
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        histogram_merge(&counts->wins[seat], &other->wins[seat]);
    histogram_merge(&counts->visits, &other->visits);
    histogram_merge(&counts->acts, &other->acts);
    counts->draws += other->draws;
    counts->unfinished += other->unfinished;
}

uint64_t counts_games(const RaceCounts *counts) {
    uint64_t games = counts->draws + counts->unfinished;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        games += histogram_total(&counts->wins[seat]);
    return games;
}

Histogram counts_lengths(const RaceCounts *counts) {
    Histogram lengths = {0};
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        histogram_merge(&lengths, &counts->wins[seat]);
    return lengths;
}

double counts_precision(const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    uint64_t others[] = {counts->draws, counts->unfinished, counts->draws + counts->unfinished};
    double widest = 0;
    for (size_t at = 0; at < COUNT_OF(others); at++)
        widest = fmax(widest, interval_of_share(others[at], games).half_width);
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        widest =
            fmax(widest, interval_of_share(histogram_total(&counts->wins[seat]), games).half_width);
    return widest;
}
