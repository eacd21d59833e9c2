/* Totals the results of many games, by name and by seat. Memory grows with the number of names and
 * of pairs of names that have met. */
#ifndef MAYHEM_RULES_STANDINGS_H
#define MAYHEM_RULES_STANDINGS_H

#include "arena/head_to_head.h"
#include "arena/rating.h"
#include "base/names.h"
#include "mayhem/rules/game.h"

/* `won`, `lost` and `drawn` count seats, so they add up to more than `games` for a name that holds
 * several seats in one game. */
typedef struct {
    uint64_t games, won, lost, drawn, resigned;
} Score;

/* A zeroed Standings is empty. */
typedef struct {
    uint64_t wins, draws, open;
    Score of_seat[SEATS + 1][SEATS]; /* by the number of players, then the seat */
    Names names, pairs;              /* a pair's key is the bytes of its two names' numbers */
    Score *of_name;
    Pairing *pairings;
    HeadToHead *of_pair; /* for each pairing, the games of its first name against its second */
    size_t name_capacity, pairing_capacity, pair_capacity;
} Standings;

void standings_destroy(Standings *standings);

/* `names` has a name for each seat. A game that is not over adds only to `open`. */
void standings_add(Standings *standings, const MayhemGame *game, const Span *names);

/* A rating for each name, for the caller to free. */
Rating *standings_rate(const Standings *standings, uint32_t anchor);

#endif
