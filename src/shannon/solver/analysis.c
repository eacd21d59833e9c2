/* Finds improving moves by matroid union, without searching the game tree. The result is the number
 * of test links that fit (solver.h), and a move changes that number by at most one.
 *
 * Destroying a tunnel raises the number if no spare link could replace the tunnel in the forests,
 * but a test link could. Reinforcing a tunnel has the same effect as adding a parallel copy of it.
 * That lowers the number if the copy fits without the test links, but not with them. In both cases
 * the tunnel is sought within a rigid set around the terminals.
 *
 * The move that is found does not depend on which pair of forests happens to be held, so a change
 * to the solver cannot change a seeded game. Finding it takes near-linear time. */
#include "shannon/solver/analysis.h"

#include "shannon/solver/contraction.h"

void analysis_init(Analysis *analysis, const ShannonPosition *position) {
    const Graph *graph = &position->graph;
    Contraction contraction = {0};
    forest_pair_init(&analysis->pair, contraction_network(&contraction, graph));
    for (uint32_t extra = 0; extra < FOREST_PAIR_EXTRA_LINKS; extra++)
        analysis->pair.links[graph->edge_count + extra] =
            (Link){contraction_vertex(&contraction, position->hole),
                   contraction_vertex(&contraction, position->garden)};
    contraction_destroy(&contraction);
    rigid_set_init(&analysis->rigid, graph->vertex_count);
}

void analysis_destroy(Analysis *analysis) {
    forest_pair_destroy(&analysis->pair);
    rigid_set_destroy(&analysis->rigid);
}

void analysis_play(Analysis *analysis, Side side, uint32_t tunnel) {
    if (side == SIDE_GARDENER)
        forest_pair_delete(&analysis->pair, tunnel);
    else
        forest_pair_contract(&analysis->pair, tunnel);
}

static Link terminals(ForestPair *pair) {
    return forest_pair_ends(pair, pair->link_count);
}

/* Unless the gardener wins, this leaves in `rigid` the smallest rigid set that kept a test link
 * from fitting. */
SolverResult analysis_result(Analysis *analysis) {
    ForestPair *pair = &analysis->pair;
    if (rigid_set_find_smallest(&analysis->rigid, pair, terminals(pair)))
        return RESULT_WOODCHUCK;
    forest_pair_place(pair, pair->link_count);
    bool refused = rigid_set_find_smallest(&analysis->rigid, pair, terminals(pair));
    forest_pair_unplace(pair, pair->link_count);
    return refused ? RESULT_FIRST : RESULT_GARDENER;
}

/* Finds the part that would contain the terminals if both test links were added. */
static void find_part_with_test_links(Analysis *analysis) {
    ForestPair *pair = &analysis->pair;
    forest_pair_place(pair, pair->link_count);
    forest_pair_place(pair, pair->link_count + 1);
    rigid_set_find_largest(&analysis->rigid, pair, terminals(pair).from);
    forest_pair_unplace(pair, pair->link_count);
    forest_pair_unplace(pair, pair->link_count + 1);
}

static bool is_improving(Analysis *analysis, Side side, uint32_t tunnel) {
    ForestPair *pair = &analysis->pair;
    if (pair->colour[tunnel] > COLOUR_BLUE)
        return false;
    Link ends = forest_pair_ends(pair, tunnel);
    if (!analysis->rigid.holds[ends.from] || !analysis->rigid.holds[ends.to])
        return false;
    return side == SIDE_GARDENER ? !forest_pair_is_spanned(pair, tunnel)
                                 : forest_pair_probe(pair, tunnel);
}

uint32_t analysis_improving_move(Analysis *analysis, Side side, const uint32_t *tunnels,
                                 uint32_t count) {
    SolverResult result = analysis_result(analysis);
    if (analysis_winner(result, SIDE_NONE) == side)
        return NO_TUNNEL;
    if (result == RESULT_GARDENER)
        find_part_with_test_links(analysis);
    forest_pair_clear_labels(&analysis->pair);
    if (side == SIDE_GARDENER)
        forest_pair_try_spares(&analysis->pair);
    for (uint32_t at = 0; at < count; at++)
        if (is_improving(analysis, side, tunnels[at]))
            return tunnels[at];
    return NO_TUNNEL;
}
