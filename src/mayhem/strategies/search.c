/* A turn has far too many continuations to list, so the search samples. It draws candidate turns,
 * plays a few turns on from each, and drops the worse half, until one is left (sequential halving).
 * The cost is a fixed number of nodes, counted in whole numbers, so a seed repeats anywhere. */
#include "mayhem/strategies/greedy.h"

#include "mayhem/rules/order.h"

enum { STAGES = 6, CANDIDATES = 1 << STAGES, NODES_PER_STAGE = 22000 };

/* What a position is worth. */
enum { MONSTER_SCORE = 1, LOSS_PENALTY = 4, ELIMINATION_PENALTY = 12 };

typedef struct {
    MayhemGame after;
    MayhemTurn turn;
    int64_t score;
} Candidate;

static int score_of_seat(const MayhemGame *game, Seat seat) {
    int score = MONSTER_SCORE * game->monsters[seat] - LOSS_PENALTY * game->lost[seat];
    return score - (mayhem_outcome(game, seat) == OUTCOME_LOST ? ELIMINATION_PENALTY : 0);
}

static int lead_of(const MayhemGame *game, Seat seat) {
    int lead = 0;
    for (Seat other = 0; other < game->rules.players; other++)
        lead += score_of_seat(game, seat) - score_of_seat(game, other);
    return lead;
}

/* Adds one playout to the candidate's worth. Returns the nodes: the monsters, turn by turn. */
static int add_playout(Candidate *candidate, Seat seat, uint64_t seed) {
    MayhemGame game = candidate->after;
    Random random = random_from_seed(seed);
    MayhemTurn turn;
    int nodes = 1, turns = seats_count(game.remaining) + 1;
    for (; turns && !game.place[seat]; turns--) {
        mayhem_begin_turn(&game, mayhem_draw_order(&game, seed));
        nodes += 1 + (int)squares_count(mayhem_occupied(&game));
        turn.count = 0;
        mayhem_greedy_play(&game, AVOID_EDGES_AND_ATTACKERS, &random, &turn);
    }
    candidate->score += lead_of(&game, seat);
    return nodes;
}

/* All candidates meet the same luck, so that they differ only by their merit. */
static void run_stage(Candidate **candidates, int count, Seat seat, Random *random) {
    for (int nodes = 0; nodes < NODES_PER_STAGE;) {
        uint64_t seed = random_next(random);
        for (int at = 0; at < count; at++)
            nodes += add_playout(candidates[at], seat, seed);
    }
}

/* By insertion, since qsort may order equals differently from one C library to the next. */
static void sort_best_first(Candidate **candidates, int count) {
    for (int sorted = 1; sorted < count; sorted++) {
        Candidate *next = candidates[sorted];
        int at = sorted;
        for (; at > 0 && candidates[at - 1]->score < next->score; at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = next;
    }
}

static void play_turn(MayhemGame *game, Random *random, MayhemTurn *turn) {
    Candidate pool[CANDIDATES], *ranked[CANDIDATES];
    for (int at = 0; at < CANDIDATES; at++) {
        ranked[at] = &pool[at];
        pool[at] = (Candidate){.after = *game};
        mayhem_greedy_play(&pool[at].after, AVOID_EDGES_AND_ATTACKERS, random, &pool[at].turn);
    }
    for (int count = CANDIDATES; count > 1; count /= 2) {
        run_stage(ranked, count, game->mover, random);
        sort_best_first(ranked, count);
    }
    *game = ranked[0]->after;
    *turn = ranked[0]->turn;
}

const MayhemStrategy mayhem_strategy_search = {
    .choice = {"search", NULL, "tries out many turns by playing on from each, and takes the best"},
    .play = play_turn,
};
