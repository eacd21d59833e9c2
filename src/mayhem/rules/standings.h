/* What many games add up to. Memory follows the names and the pairs of them that have met. */
#ifndef MAYHEM_RULES_STANDINGS_H
#define MAYHEM_RULES_STANDINGS_H

#include "arena/rating.h"
#include "base/names.h"
#include "mayhem/rules/game.h"

/* Won, lost and drawn count seats, so they add up to more than `games` for a name with several. */
typedef struct {
    uint64_t games, won, lost, drawn, resigned;
} Score;

/* Zeroed, it is empty. */
typedef struct {
    uint64_t wins, draws, open;
    Score of_seat[SEATS + 1][SEATS]; /* by the number of players, then the seat */
    Names names, pairs;              /* a pair is named by the bytes of its two numbers */
    Score *of_name;
    Pairing *pairings;
    size_t name_capacity, pairing_capacity;
} Standings;

void standings_destroy(Standings *standings);

/* `names` has one for each player. A game that is not over is only counted as open. */
void standings_add(Standings *standings, const MayhemGame *game, const Span *names);

/* A rating for each name, for the caller to free. */
Rating *standings_rate(const Standings *standings, uint32_t anchor);

#endif
