/* check-dense GAMES: holds the solver for large games of pieces to the general one, which takes
 * the step for every edge, in every position that play can reach. */
#include "../check.h"

#include "race/best/best.h"
#include "random_game.h"

static const BestRequest request = {.precision = 1e-7, .jobs = 1};

/* The dense bounds may be wider by what was asked for, and no more. */
static void check_positions(const BestPlay *dense, const BestPlay *sparse) {
    for (uint32_t number = 0; number < sparse->keys.count; number++) {
        RaceState state;
        Bounds bounds, general = sparse->bounds[number];
        codec_unpack(&sparse->codec, sparse->keys.keys[number], &state);
        CHECK(best_value(dense, &state, &bounds));
        CHECK(bounds.low <= general.high && general.low <= bounds.high);
        CHECK(bounds.high - bounds.low <= 2 * request.precision ||
              general.high - general.low > request.precision);
    }
}

static bool check_board(const Board *board) {
    BestPlay dense, sparse;
    best_init(&dense, board, 2);
    best_init(&sparse, board, 2);
    sparse.is_dense = false;
    bool compares = dense.is_dense && dense.effort.states < 6000 &&
                    codec_init(&sparse.codec, &sparse.compiled, 0) &&
                    !best_solve(&sparse, &request);
    if (compares) {
        CHECK(!best_solve(&dense, &request));
        check_positions(&dense, &sparse);
    }
    best_destroy(&dense);
    best_destroy(&sparse);
    return compares;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    uint64_t games = strtoull(argv[1], NULL, 10), compared = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        Game game = random_game(seed, (GameKind){OF_PIECES, 2, 8, 3, 0});
        Board board;
        compared += read_game(&board, &game) && check_board(&board);
        board_destroy(&board);
    }
    CHECK(compared > games / 10);
    return 0;
}
