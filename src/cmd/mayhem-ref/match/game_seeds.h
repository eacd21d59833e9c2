/* How a game's chance follows from the match's seed. The referee and `request` share this, so that
 * a request can be made again from a log. */
#ifndef CMD_MAYHEM_REF_MATCH_GAME_SEEDS_H
#define CMD_MAYHEM_REF_MATCH_GAME_SEEDS_H

#include "base/random.h"
#include "mayhem/format/protocol.h"

typedef struct {
    uint64_t order; /* for mayhem_draw_order */
    Random turns;
} GameSeeds;

static inline GameSeeds game_seeds_for(uint64_t match_seed, uint64_t index) {
    uint64_t seed = random_derive(match_seed, index);
    return (GameSeeds){random_derive(seed, 0), random_from_seed(random_derive(seed, 1))};
}

static inline uint64_t game_seeds_next_turn(GameSeeds *seeds) {
    return random_next(&seeds->turns) & PROTOCOL_LARGEST_SEED;
}

#endif
