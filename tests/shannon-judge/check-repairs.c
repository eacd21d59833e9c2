/* On graphs too large for brute force, holds the forests that are repaired after each move to a
 * fresh solution, and perfect play to never losing ground. Half of the moves are random, to give it
 * chances and to make spare tunnels. The argument is the number of games. */
#include "../check.h"
#include "graph/generate/generate.h"
#include "shannon/strategies/strategy.h"

static Side solve_afresh(Duel *duel, Field *field) {
    if (duel->victor != SIDE_NONE)
        return duel->victor;
    field_survey(field, duel);
    Network network = {field->vertex_count, field->link_count, field->links};
    return result_winner(solver_result(network, FIELD_HOLE, FIELD_GARDEN), duel->turn);
}

static void check_game(const Position *position, Random *random) {
    Duel duel;
    Field field;
    Player player;
    duel_init(&duel, position);
    duel_restart(&duel, SIDE_GARDENER + random_below(random, 2));
    field_init(&field, &position->graph);
    player_init(&player, STRATEGY_PERFECT, &duel, random_next(random));
    for (Side winner = solve_afresh(&duel, &field); duel.victor == SIDE_NONE;) {
        Side mover = duel.turn, before = winner;
        bool careless = random_below(random, 2);
        CHECK(player_foresee(&player) == winner);
        duel_play(&duel, careless ? duel.open[random_below(random, duel.open_count)]
                                  : player_choose(&player));
        winner = solve_afresh(&duel, &field);
        CHECK(winner == before || (careless && mover == before));
    }
    player_destroy(&player);
    field_destroy(&field);
    duel_destroy(&duel);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    Random random = random_from_seed(1);
    for (unsigned long left = strtoul(argv[1], NULL, 10); left > 0; left--) {
        Position position;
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
