/* A board compiled to an array for one number of players, and the step from one state to the
 * next. The scalar engine and the exact solver share this step. It takes constant time, but for
 * runs of `again` squares. */
#ifndef RACE_RULES_COMPILED_BOARD_H
#define RACE_RULES_COMPILED_BOARD_H

#include "race/rules/game.h"

#define MOVE_NOT_PLAYED UINT32_MAX

typedef struct {
    uint32_t leads_to, points;
    bool again, skip, hold;
    bool open; /* a player here can move, wherever the others are */
} CompiledSquare;

typedef struct {
    CompiledSquare *squares;
    uint32_t end;
    unsigned players;
    RaceRules rules;
    ThrowChances chances;
    bool has_skips;
    bool regular; /* everyone rolls once in each round, and no game is a draw */
} CompiledBoard;

/* Zeroed, it is the start of a game. */
typedef struct {
    uint32_t squares[BOARD_MOST_PLAYERS];
    uint32_t points[BOARD_MOST_PLAYERS]; /* counted only up to the target */
    unsigned owing;                      /* a bit for each seat that must miss a turn */
    unsigned mover;                      /* who rolls next, or who has won */
} RaceState;

void compiled_board_init(CompiledBoard *compiled, const Board *board, unsigned players);
void compiled_board_destroy(CompiledBoard *compiled);

/* Where a throw leads, whatever the other players do, or MOVE_NOT_PLAYED. */
uint32_t compiled_board_route(const CompiledBoard *compiled, uint32_t from, Throw throw);

/* Plays the mover's throw, and leaves the square landed on, or MOVE_NOT_PLAYED, in `landed`. */
Ending compiled_board_step(const CompiledBoard *compiled, RaceState *state, Throw throw,
                           uint32_t *landed);

typedef struct {
    Ending ending;
    unsigned winner;
    uint32_t moves; /* the winner's */
} RaceResult;

/* Plays a whole game. Unless `visits` is NULL, each landing is counted in it. */
RaceResult compiled_board_play(const CompiledBoard *compiled, DiceStream stream, uint32_t max_moves,
                               uint64_t *visits);

#endif
