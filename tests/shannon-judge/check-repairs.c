/* Checks perfect play on graphs too large for brute force. After each move, the repaired forests
 * must give the same winner as a fresh solution, and a perfect move must never lose a won game.
 * Half of the moves are random, which creates mistakes to exploit and spare links. The argument is
 * the number of games. */
#include "../check.h"
#include "graph/generate/generate.h"
#include "shannon/strategies/contracted_graph.h"
#include "shannon/strategies/perfect.h"

static Side solve_afresh(ShannonGame *game, ContractedGraph *contracted) {
    if (game->winner != SIDE_NONE)
        return game->winner;
    contracted_graph_update(contracted, game);
    Network network = {contracted->vertex_count, contracted->link_count, contracted->links};
    return analysis_winner(solver_result(network, CONTRACTED_HOLE, CONTRACTED_GARDEN), game->turn);
}

static void check_game(const ShannonPosition *position, Random *random) {
    ShannonGame game;
    ContractedGraph contracted;
    ShannonPlayer player;
    shannon_game_init(&game, position);
    shannon_game_restart(&game, SIDE_GARDENER + random_below(random, 2));
    contracted_graph_init(&contracted, &position->graph);
    shannon_player_init(&player, &shannon_strategy_perfect, &game, random_next(random));
    for (Side winner = solve_afresh(&game, &contracted); game.winner == SIDE_NONE;) {
        Side mover = game.turn, before = winner;
        bool careless = random_below(random, 2);
        CHECK(perfect_winner(&player) == winner);
        shannon_game_play(&game, careless ? game.open[random_below(random, game.open_count)]
                                          : shannon_player_choose(&player));
        winner = solve_afresh(&game, &contracted);
        CHECK(winner == before || (careless && mover == before));
    }
    shannon_player_destroy(&player);
    contracted_graph_destroy(&contracted);
    shannon_game_destroy(&game);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    Random random = random_from_seed(1);
    for (unsigned long left = strtoul(argv[1], NULL, 10); left > 0; left--) {
        ShannonPosition position;
        uint32_t size = 4 + random_below(&random, 12);
        position_init(&position);
        if (left % 3 == 0)
            generate_bridgit(&position.graph, size);
        else if (left % 3 == 1)
            generate_regular(&position.graph, size * size, 4, random_next(&random));
        else
            generate_random(&position.graph, size * size, 3 * size * size, random_next(&random));
        position.hole = position.graph.hole, position.garden = position.graph.garden;
        check_game(&position, &random);
        position_destroy(&position);
    }
    return 0;
}
