#include "race/engines/game.h"

#include <stdlib.h>

static void show_players(RaceGame *game, bool shown) {
    unsigned pieces = game->board.rules.pieces;
    const uint32_t *number = game->state.now.squares;
    for (unsigned seat = 0; seat < game->compiled.players; seat++)
        for (unsigned piece = 0; piece < pieces; piece++) {
            Square *square = board_square(&game->board, *number++);
            square->players = shown ? square->players | 1U << seat : 0;
        }
}

void game_restart(RaceGame *game, DiceStream dice) {
    show_players(game, false);
    game->state = step_first_state(&game->compiled);
    show_players(game, true);
    memset(game->moves, 0, sizeof game->moves);
    game->ending = ENDING_NONE;
    dealer_begin_game(&game->dealer, dice);
}

static StepResult take_step(RaceGame *game, Throw throw) {
    game->moves[game->state.mover]++;
    StepResult step = step_take(&game->stepper, &game->state, throw);
    bool is_cut_off =
        step.ending == ENDING_NONE && game->moves[game->state.mover] == game->max_moves;
    game->ending = is_cut_off ? ENDING_UNFINISHED : step.ending;
    return step;
}

StepResult game_roll(RaceGame *game, Throw throw) {
    show_players(game, false);
    StepResult step = take_step(game, throw);
    show_players(game, true);
    return step;
}

RaceResult game_play(RaceGame *game, DiceStream dice, uint64_t *visits) {
    const RaceState *state = &game->state;
    game_restart(game, dice);
    show_players(game, false);
    while (game->ending == ENDING_NONE) {
        uint32_t visited = take_step(game, dealer_roll(&game->dealer)).visited;
        if (visits && visited != MOVE_NO_SQUARE)
            visits[visited]++;
    }
    show_players(game, true);
    return (RaceResult){game->ending, state->mover, {game->moves[state->mover], state->rounds + 1}};
}

void game_init(RaceGame *game, const Board *board, unsigned players, const Strategies *strategies,
               uint32_t max_moves) {
    *game = (RaceGame){.board = board_copy_squares(board), .max_moves = max_moves};
    compiled_board_init(&game->compiled, &game->board, players, COMPILE_LIST);
    dealer_init(&game->dealer, &game->board);
    game->stepper = strategies_stepper(strategies, &game->compiled, &game->dealer.source, NULL);
    game_restart(game, (DiceStream){0});
}

void game_destroy(RaceGame *game) {
    compiled_board_destroy(&game->compiled);
    free(game->board.start);
}
