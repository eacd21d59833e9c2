/* The tables by which piece_loop.h plays: where each total leads, which squares of different seats
 * are the same, and what a move is worth to the strategy greedy. */
#ifndef RACE_ENGINES_PIECE_TABLE_H
#define RACE_ENGINES_PIECE_TABLE_H

#include "race/strategies/strategy.h"

enum { PIECE_SQUARES = 64, PIECE_LARGEST_THROW = 12 };

typedef uint64_t SquareSet;

/* What one total does from each square. */
typedef struct {
    SquareSet direct;   /* from which it moves on by just that total */
    SquareSet indirect; /* from which it leads anywhere else */
    SquareSet rerolls;
    uint8_t to[PIECE_SQUARES];
    int32_t worth[PIECE_SQUARES];
} TotalMoves;

/* The pieces on Start and on End are counted instead. */
typedef struct {
    SquareSet pieces[BOARD_MOST_PLAYERS];
    int32_t waiting[BOARD_MOST_PLAYERS], home[BOARD_MOST_PLAYERS];
} PieceGame;

/* Worth is that of strategies/greedy.c, times the ways in which the dice can fall and the number of
 * opponents. That makes it a whole number. */
typedef struct {
    const CompiledBoard *compiled;
    const Strategies *strategies;
    TotalMoves totals[PIECE_LARGEST_THROW + 1];
    SquareSet inner, safe;
    uint8_t same[BOARD_MOST_PLAYERS][PIECE_SQUARES]
                [BOARD_MOST_PLAYERS]; /* by compiled_board_same_square; 0 if there is none */
    int32_t loss[PIECE_SQUARES], bump_gain[PIECE_SQUARES];
    int32_t threat_of_start[PIECE_SQUARES];
    int32_t threat[1 << PIECE_LARGEST_THROW]; /* by which of the squares within a throw behind are
                                                 held */
    PieceGame first_game;
} PieceTable;

static inline SquareSet square_bit(uint32_t square) {
    return UINT64_C(1) << square;
}

static inline uint32_t hindmost(SquareSet squares) {
    return (uint32_t)__builtin_ctzll(squares);
}

static ALWAYS_INLINE void put_piece(const PieceTable *table, PieceGame *game, unsigned seat,
                                    uint32_t square) {
    game->pieces[seat] |= square_bit(square) & table->inner;
    game->waiting[seat] += square == 0;
    game->home[seat] += square == table->compiled->end;
}

/* NULL if the game does not fit. The caller frees it. */
PieceTable *piece_table_create(const CompiledBoard *compiled, const Strategies *strategies);

#endif
