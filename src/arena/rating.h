/* Elo ratings, with intervals, from the results between pairs of names. */
#ifndef ARENA_RATING_H
#define ARENA_RATING_H

#include <stddef.h>
#include <stdint.h>

/* An interval may need a linear solve of its own, so with more names than this they are left out.
 */
enum { RATING_MOST_INTERVALS = 2000 };

/* 400 / ln 10: Elo for each unit of the natural logarithm of the odds. */
#define RATING_ELO_PER_STRENGTH 173.71779276130073

#define RATING_NO_ANCHOR UINT32_MAX

typedef struct {
    uint32_t first, second; /* two different names, by number */
    double games, points;   /* the first name's points: 1 for a win, 0.5 for a draw */
} Pairing;

typedef struct {
    double elo, interval; /* the 95% interval's half-width; both NAN for a name without games */
} Rating;

/* Rates `count` names, against the anchor if there is one and otherwise against their mean. */
void rating_fit(const Pairing *pairings, size_t pairing_count, uint32_t anchor, Rating *ratings,
                uint32_t count);

#endif
