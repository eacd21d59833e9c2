/* Notices a game that is given twice, by a 64-bit digest of its name, seed, rules, players and
 * actions. A game without a name is never a repeat, since two short games may well go alike. */
#ifndef CMD_MAYHEM_REF_STATS_REPEATS_H
#define CMD_MAYHEM_REF_STATS_REPEATS_H

#include "base/key_set.h"
#include "mayhem/format/log_reader.h"

/* Zeroed, it has seen no game. */
typedef struct {
    KeySet seen;
    uint64_t digest; /* of the current game so far */
    uint64_t count;
    Place first_place;
} RepeatedGames;

void repeated_games_add_line(RepeatedGames *repeats, const LogReader *log);

/* Ends the current game, and returns whether it was seen before. */
bool repeated_games_end_game(RepeatedGames *repeats, const LogReader *log);

/* Gives a notice if there were repeats, and frees the memory. */
void repeated_games_finish(RepeatedGames *repeats);

#endif
