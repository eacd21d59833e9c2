/* One game, played by walking the board's list a square at a time. It is the engine that can tell
 * what happened and be drawn. */
#ifndef RACE_ENGINES_GAME_H
#define RACE_ENGINES_GAME_H

#include "race/strategies/strategy.h"

/* It points into itself, so it must stay where it was made. */
typedef struct {
    Board board; /* with squares of its own, since they hold the players */
    CompiledBoard compiled;
    Dealer dealer;
    Stepper stepper; /* its log and its source of chance may be replaced */
    RaceState state;
    uint32_t moves[BOARD_MOST_PLAYERS], max_moves;
    Ending ending;
} RaceGame;

/* The board and the strategies must outlive the game, which is then ready for its first roll. */
void game_init(RaceGame *game, const Board *board, unsigned players, const Strategies *strategies,
               uint32_t max_moves);
void game_destroy(RaceGame *game);
void game_restart(RaceGame *game, DiceStream dice);

StepResult game_roll(RaceGame *game, Throw throw);

/* Plays a whole game from the start. Unless `visits` is NULL, each visit is counted in it. */
RaceResult game_play(RaceGame *game, DiceStream dice, uint64_t *visits);

#endif
