/* The search strategy: Monte Carlo playouts with sequential halving.
 *
 * There are far too many possible turns to list, so it draws CANDIDATES of them from the greedy
 * strategy. In each stage it scores every remaining candidate by short playouts and drops the worse
 * half, until one is left. All remaining candidates have had the same number of playouts, with the
 * same seeds, so their summed scores can be compared directly.
 *
 * A turn costs about STAGES * NODES_PER_STAGE nodes, where a node is one monster in one turn of a
 * playout. It uses no clock and no floating point, so a seed gives the same turn on any machine. */
#include "mayhem/strategies/greedy.h"

#include "mayhem/rules/order.h"

enum { STAGES = 6, CANDIDATES = 1 << STAGES, NODES_PER_STAGE = 22000 };

/* The weights in a seat's score of a position. */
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

/* Plays on from the candidate for a round and a turn, and adds the seat's lead to its score.
 * Returns the cost in nodes. */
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

/* Every candidate gets the same seeds, so that chance adds less noise to the differences between
 * their scores. */
static void run_stage(Candidate **candidates, int count, Seat seat, Random *random) {
    for (int nodes = 0; nodes < NODES_PER_STAGE;) {
        uint64_t seed = random_next(random);
        for (int at = 0; at < count; at++)
            nodes += add_playout(candidates[at], seat, seed);
    }
}

/* An insertion sort, because qsort may order equal scores differently in different C libraries. */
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
