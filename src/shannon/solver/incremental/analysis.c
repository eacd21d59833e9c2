/* Finds improving moves by matroid union, without searching the game tree. The result is the number
 * of test links that fit (solver.h), and a move changes that number by at most one.
 *
 * Destroying a tunnel raises the number if no spare link could replace the tunnel in the forests,
 * but a test link could. Reinforcing a tunnel has the same effect as adding a parallel copy of it.
 * That lowers the number if the copy fits without the test links, but not with them. In both cases
 * the tunnel is sought within a rigid set around the terminals.
 *
 * The spanning game is the same with the shortfall (spanning.h) as the number, and with the tunnel
 * sought in the whole graph.
 *
 * The move that is found does not depend on which pair of forests happens to be held, so a change
 * to the solver cannot change a seeded game. Finding it takes near-linear time. */
#include "shannon/solver/incremental/analysis.h"

#include "shannon/solver/problem.h"

void analysis_init(Analysis *analysis, const ShannonPosition *position) {
    const Graph *graph = &position->graph;
    Contraction contraction = {0};
    Problem problem = problem_of_position(&contraction, position);
    forest_pair_init(&analysis->pair, problem.network);
    analysis->live_count = problem.live_count;
    for (uint32_t extra = 0; extra < FOREST_PAIR_EXTRA_LINKS; extra++)
        analysis->pair.links[graph->edge_count + extra] = (Link){problem.hole, problem.garden};
    contraction_destroy(&contraction);
    rigid_set_init(&analysis->rigid, graph->vertex_count);
}

void analysis_destroy(Analysis *analysis) {
    forest_pair_destroy(&analysis->pair);
    rigid_set_destroy(&analysis->rigid);
}

void analysis_play(Analysis *analysis, Side side, uint32_t tunnel) {
    if (side == SIDE_GARDENER) {
        forest_pair_delete(&analysis->pair, tunnel);
        return;
    }
    Link ends = forest_pair_ends(&analysis->pair, tunnel);
    analysis->live_count -= analysis->live_count && ends.from != ends.to;
    forest_pair_contract(&analysis->pair, tunnel);
}

static Link terminals(ForestPair *pair) {
    return forest_pair_ends(pair, pair->link_count);
}

static uint32_t count_shortfall(const Analysis *analysis) {
    uint32_t shortfall = 2 * (analysis->live_count - 1);
    for (uint32_t link = 0; link < analysis->pair.link_count; link++)
        shortfall -= analysis->pair.colour[link] <= COLOUR_BLUE;
    return shortfall;
}

/* With terminals, and unless the gardener wins, this leaves in `rigid` the smallest rigid set that
 * kept a test link from fitting. */
SolverResult analysis_result(Analysis *analysis) {
    ForestPair *pair = &analysis->pair;
    if (analysis->live_count)
        return spanning_result_of_shortfall(count_shortfall(analysis));
    if (rigid_set_find_smallest(&analysis->rigid, pair, terminals(pair)))
        return RESULT_WOODCHUCK;
    forest_pair_place(pair, pair->link_count);
    bool refused = rigid_set_find_smallest(&analysis->rigid, pair, terminals(pair));
    forest_pair_unplace(pair, pair->link_count);
    return refused ? RESULT_FIRST : RESULT_GARDENER;
}

/* Finds the component that would contain the terminals if so many test links were added. They must
 * fit.
 */
static void find_component_with_test_links(Analysis *analysis, uint32_t count) {
    ForestPair *pair = &analysis->pair;
    for (uint32_t extra = 0; extra < count; extra++)
        forest_pair_place(pair, pair->link_count + extra);
    rigid_set_find_largest(&analysis->rigid, pair, terminals(pair).from);
    for (uint32_t extra = 0; extra < count; extra++)
        forest_pair_unplace(pair, pair->link_count + extra);
}

/* Prepares `rigid` and the labels for is_improving. False if the side can have no improving move.
 */
static bool begin_search(Analysis *analysis, Side side) {
    SolverResult result = analysis_result(analysis);
    if (analysis_winner(result, SIDE_NONE) == side)
        return false;
    if (analysis->live_count && count_shortfall(analysis) > RESULT_GARDENER)
        return false;
    if (analysis->live_count)
        memset(analysis->rigid.holds, true, analysis->pair.vertex_count * sizeof(bool));
    else if (result == RESULT_GARDENER)
        find_component_with_test_links(analysis, 2);
    forest_pair_clear_labels(&analysis->pair);
    if (side == SIDE_GARDENER)
        forest_pair_try_spares(&analysis->pair);
    return true;
}

static bool is_candidate(Analysis *analysis, uint32_t tunnel) {
    Link ends = forest_pair_ends(&analysis->pair, tunnel);
    return analysis->pair.colour[tunnel] <= COLOUR_BLUE && analysis->rigid.holds[ends.from] &&
           analysis->rigid.holds[ends.to];
}

static bool is_improving(Analysis *analysis, Side side, uint32_t tunnel) {
    if (!is_candidate(analysis, tunnel))
        return false;
    return side == SIDE_GARDENER ? !forest_pair_is_spanned(&analysis->pair, tunnel)
                                 : forest_pair_probe(&analysis->pair, tunnel);
}

uint32_t analysis_improving_move(Analysis *analysis, Side side, const uint32_t *tunnels,
                                 uint32_t count) {
    if (!begin_search(analysis, side))
        return NO_TUNNEL;
    for (uint32_t at = 0; at < count; at++)
        if (is_improving(analysis, side, tunnels[at]))
            return tunnels[at];
    return NO_TUNNEL;
}

/* A parallel copy of a tunnel fits exactly when its ends lie in different components. So the
 * components answer for all the woodchuck's tunnels at once, where each successful probe would take
 * linear time. */
static void mark_improving(Analysis *analysis, Side side, bool *improving) {
    ForestPair *pair = &analysis->pair;
    SolverForests forests;
    solver_forests_init(&forests, (Network){pair->vertex_count, pair->link_count, pair->links});
    begin_search(analysis, side);
    /* The smallest rigid set holds some of the woodchuck's winning moves, and the largest all. */
    if (side == SIDE_WOODCHUCK && !analysis->live_count)
        find_component_with_test_links(analysis, 1);
    for (uint32_t tunnel = 0; tunnel < pair->link_count; tunnel++) {
        Link ends = pair->links[tunnel];
        improving[tunnel] = side == SIDE_GARDENER
                                ? is_improving(analysis, side, tunnel)
                                : is_candidate(analysis, tunnel) &&
                                      forests.component[ends.from] != forests.component[ends.to];
    }
    solver_forests_destroy(&forests);
}

Side analysis_find_winning_moves(const ShannonPosition *position, Side side, bool *winning) {
    Analysis analysis;
    analysis_init(&analysis, position);
    SolverResult result = analysis_result(&analysis);
    Side winner = analysis_winner(result, side);
    for (uint32_t tunnel = 0; tunnel < position->graph.edge_count; tunnel++)
        winning[tunnel] = winner == side && graph_state(&position->graph, tunnel) == TUNNEL_OPEN;
    if (result == RESULT_FIRST)
        mark_improving(&analysis, side, winning);
    analysis_destroy(&analysis);
    return winner;
}
