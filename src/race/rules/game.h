/* One game, played by walking the board's list a square at a time. It is the model that the faster
 * engines are held to, and the one that can tell what happened and be drawn. */
#ifndef RACE_RULES_GAME_H
#define RACE_RULES_GAME_H

#include "race/rules/board.h"

typedef enum { ENDING_NONE, ENDING_WON, ENDING_DRAW, ENDING_UNFINISHED } Ending;

typedef struct {
    Square *square;
    uint64_t points;
    uint32_t moves;
    bool owes_turn;
} RacePlayer;

typedef struct {
    Board board; /* a copy, since the squares hold the players */
    ThrowChances chances;
    RacePlayer seats[BOARD_MOST_PLAYERS];
    unsigned players;
    unsigned mover; /* who rolls next, or who has won */
    uint32_t max_moves;
    Ending ending;
    Buffer *events; /* unless NULL, what happens is described here, with commas between events */
} RaceGame;

/* The game is then ready for its first roll. */
void game_init(RaceGame *game, const Board *board, unsigned players, uint32_t max_moves);
void game_destroy(RaceGame *game);
void game_restart(RaceGame *game);

/* Plays the mover's throw. Returns the square landed on, or NULL if the move was not played. */
const Square *game_roll(RaceGame *game, Throw throw);

/* Plays a whole game from the start. Unless `visits` is NULL, each landing is counted in it. */
void game_play(RaceGame *game, DiceStream stream, uint64_t *visits);

#endif
