/* A turn has far too many continuations to list, so the search samples. It draws candidate turns,
 * plays a few turns on from each, and drops the worse half, until one is left (sequential halving).
 * The cost is a fixed number of nodes, counted in whole numbers, so a seed repeats anywhere. */
#include "mayhem/strategies/strategies.h"

#include "mayhem/rules/order.h"

enum { STAGES = 6, CANDIDATES = 1 << STAGES, NODES_A_STAGE = 22000 };

/* What a position is worth. */
enum { WORTH_OF_MONSTER = 1, WORTH_OF_LOSS = 4, WORTH_OF_PLACE = 12 };

typedef struct {
    Game after;
    Turn turn;
    int64_t worth;
} Candidate;

static int worth_of_seat(const Game *game, Seat seat) {
    int worth = WORTH_OF_MONSTER * game->monsters[seat] - WORTH_OF_LOSS * game->lost[seat];
    return worth - (mayhem_outcome(game, seat) == OUTCOME_LOST ? WORTH_OF_PLACE : 0);
}

static int lead_of(const Game *game, Seat seat) {
    int lead = 0;
    for (Seat other = 0; other < game->rules.players; other++)
        lead += worth_of_seat(game, seat) - worth_of_seat(game, other);
    return lead;
}

/* Adds one playout to the candidate's worth. Returns the nodes: the monsters, turn by turn. */
static int play_on(Candidate *candidate, Seat seat, uint64_t seed) {
    Game game = candidate->after;
    Random random = random_from_seed(seed);
    Turn turn;
    int nodes = 1, turns = seats_count(game.remaining) + 1;
    for (; turns && !game.place[seat]; turns--) {
        mayhem_begin_turn(&game, mayhem_draw_order(&game, seed));
        nodes += 1 + (int)squares_count(mayhem_occupied(&game));
        turn.count = 0;
        mayhem_play_greedily(&game, TEMPER_WARY, &random, &turn);
    }
    candidate->worth += lead_of(&game, seat);
    return nodes;
}

/* All candidates meet the same luck, so that they differ only by their merit. */
static void try_all(Candidate **candidates, int count, Seat seat, Random *random) {
    for (int nodes = 0; nodes < NODES_A_STAGE;) {
        uint64_t seed = random_next(random);
        for (int at = 0; at < count; at++)
            nodes += play_on(candidates[at], seat, seed);
    }
}

/* By insertion, since qsort may order equals differently from one C library to the next. */
static void sort_best_first(Candidate **candidates, int count) {
    for (int sorted = 1; sorted < count; sorted++) {
        Candidate *next = candidates[sorted];
        int at = sorted;
        for (; at > 0 && candidates[at - 1]->worth < next->worth; at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = next;
    }
}

void mayhem_play_by_search(Game *game, Random *random, Turn *turn) {
    Candidate pool[CANDIDATES], *ranked[CANDIDATES];
    for (int at = 0; at < CANDIDATES; at++) {
        ranked[at] = &pool[at];
        pool[at] = (Candidate){.after = *game};
        mayhem_play_greedily(&pool[at].after, TEMPER_WARY, random, &pool[at].turn);
    }
    for (int count = CANDIDATES; count > 1; count /= 2) {
        try_all(ranked, count, game->mover, random);
        sort_best_first(ranked, count);
    }
    *game = ranked[0]->after;
    *turn = ranked[0]->turn;
}
