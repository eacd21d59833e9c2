/* Finds the result by searching the whole game tree, without using Lehman's theorem. */
#ifndef TESTS_SHANNON_SOLVE_GAME_TREE_H
#define TESTS_SHANNON_SOLVE_GAME_TREE_H

#include "../check.h"
#include "base/random.h"
#include "shannon/rules/position.h"
#include "shannon/solver/solver.h"

enum { GAME_MOST_EDGES = 15 };

typedef struct {
    bool joining[1 << GAME_MOST_EDGES]; /* for each set of edges, whether it wins for the woodchuck
                                         */
    struct {
        uint64_t key;
        bool won;
        int16_t score;
    } known[1 << 16];
    uint64_t number; /* of the game, so that `known` need not be cleared */
} GameTree;

static inline bool joins(const ShannonPosition *position, uint32_t edges) {
    uint32_t reached = 1U << (position->graph.spanning ? 0 : position->hole);
    for (uint32_t before = 0; before != reached;) {
        before = reached;
        for (uint32_t at = 0; at < position->graph.edge_count; at++) {
            Edge edge = position->graph.edges[at];
            uint32_t ends = 1U << edge.from | 1U << edge.to;
            reached |= (edges >> at & 1) && (ends & reached) ? ends : 0;
        }
    }
    return position->graph.spanning ? reached == UINT32_MAX >> (32 - position->graph.vertex_count)
                                    : reached >> position->garden & 1;
}

static inline bool woodchuck_wins(GameTree *tree, uint32_t held, uint32_t open, bool his_turn) {
    if (tree->joining[held] || !tree->joining[held | open])
        return tree->joining[held];
    uint64_t key = tree->number << 32 | held << 16 | open << 1 | his_turn;
    size_t slot = random_mix(key) % COUNT_OF(tree->known);
    if (tree->known[slot].key == key)
        return tree->known[slot].won;
    bool won = !his_turn;
    for (uint32_t move = 1; move <= open && won != his_turn; move <<= 1)
        if (open & move)
            won = woodchuck_wins(tree, held | (his_turn ? move : 0), open ^ move, !his_turn);
    tree->known[slot].key = key;
    return tree->known[slot].won = won;
}

/* The woodchuck's score: GAME_BEST_SCORE less the number of moves left if he wins, and the negative
 * of that if he loses. So the winner hurries and the loser delays. */
enum { GAME_BEST_SCORE = 100 };

static inline int score_one_move_earlier(int score) {
    return score > 0 ? score - 1 : score + 1;
}

static inline int game_tree_score(GameTree *tree, uint32_t held, uint32_t open, bool his_turn) {
    if (tree->joining[held] || !tree->joining[held | open])
        return tree->joining[held] ? GAME_BEST_SCORE : -GAME_BEST_SCORE;
    uint64_t key = tree->number << 32 | 1U << 31 | held << 16 | open << 1 | his_turn;
    size_t slot = random_mix(key) % COUNT_OF(tree->known);
    if (tree->known[slot].key == key)
        return tree->known[slot].score;
    int best = his_turn ? -GAME_BEST_SCORE : GAME_BEST_SCORE;
    for (uint32_t move = 1; move <= open; move <<= 1)
        if (open & move) {
            int score = game_tree_score(tree, held | (his_turn ? move : 0), open ^ move, !his_turn);
            best = (score > best) == his_turn ? score : best;
        }
    tree->known[slot].key = key;
    return tree->known[slot].score = (int16_t)score_one_move_earlier(best);
}

/* Prepares the one tree for this position, and gives its reinforced and its open edges. */
static inline GameTree *game_tree_of(const ShannonPosition *position, uint32_t *held,
                                     uint32_t *open) {
    static GameTree tree;
    uint32_t by_state[3] = {0}, count = position->graph.edge_count;
    CHECK(count <= GAME_MOST_EDGES && position->graph.vertex_count <= 32);
    tree.number++;
    for (uint32_t edge = 0; edge < count; edge++)
        by_state[graph_state(&position->graph, edge)] |= 1U << edge;
    for (uint32_t edges = 0; edges < 1U << count; edges++)
        tree.joining[edges] = joins(position, edges);
    *held = by_state[TUNNEL_REINFORCED];
    *open = by_state[TUNNEL_OPEN];
    return &tree;
}

static inline SolverResult game_tree_result(const ShannonPosition *position) {
    uint32_t held, open;
    GameTree *tree = game_tree_of(position, &held, &open);
    if (woodchuck_wins(tree, held, open, false))
        return RESULT_WOODCHUCK;
    return woodchuck_wins(tree, held, open, true) ? RESULT_FIRST : RESULT_GARDENER;
}

#endif
