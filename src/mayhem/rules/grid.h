/* The grid's squares, sets of them, the seats around it and the monsters on it. */
#ifndef MAYHEM_RULES_GRID_H
#define MAYHEM_RULES_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum { GRID_SIDE = 10, GRID_SQUARES = GRID_SIDE * GRID_SIDE, LONGEST_DIAGONAL = 2 };

/* 0 is a1, 9 is j1 and 99 is j10. */
typedef uint8_t GridSquare;

typedef int Seat;
enum { SOUTH, NORTH, WEST, EAST, SEATS, NO_SEAT = SEATS };

/* A bit for each seat. */
typedef uint8_t SeatSet;

/* Each kind of monster beats the next in this list, and the last beats the first. */
typedef int MonsterKind;
enum { VAMPIRE, WEREWOLF, GHOST, KINDS, NO_KIND = KINDS };

/* Bit N of `low` is square N, and bit N of `high` is square 64 + N. */
typedef struct {
    uint64_t low, high;
} SquareSet;

static inline int square_file(GridSquare square) {
    return square % GRID_SIDE;
}

static inline int square_rank(GridSquare square) {
    return square / GRID_SIDE;
}

static inline bool grid_contains(int file, int rank) {
    return ((unsigned)file < GRID_SIDE) & ((unsigned)rank < GRID_SIDE);
}

static inline GridSquare square_at(int file, int rank) {
    return (GridSquare)(rank * GRID_SIDE + file);
}

/* The ten squares of a seat's edge, by an index from 0 to 9. */
static inline GridSquare edge_square(Seat seat, int index) {
    int side = seat == SOUTH || seat == WEST ? 0 : GRID_SIDE - 1;
    return seat == SOUTH || seat == NORTH ? square_at(index, side) : square_at(side, index);
}

static inline bool edge_contains(Seat seat, GridSquare square) {
    int along = seat == SOUTH || seat == NORTH ? square_file(square) : square_rank(square);
    return edge_square(seat, along) == square;
}

/* The kind that this kind beats. */
static inline MonsterKind kind_prey(MonsterKind kind) {
    return kind == GHOST ? VAMPIRE : kind + 1;
}

static inline SeatSet seat_bit(Seat seat) {
    return (SeatSet)(1U << seat);
}

static inline bool seats_have(SeatSet seats, Seat seat) {
    return seats >> seat & 1;
}

static inline int seats_count(SeatSet seats) {
    return (seats & 1) + (seats >> 1 & 1) + (seats >> 2 & 1) + (seats >> 3 & 1);
}

/* The lowest seat in the set, or NO_SEAT if the set is empty. */
static inline Seat seats_first(SeatSet seats) {
    return (Seat)__builtin_ctz(seats | seat_bit(NO_SEAT));
}

static inline SquareSet squares_only(GridSquare square) {
    uint64_t high = square / 64;
    return (SquareSet){(high ^ 1) << square % 64, high << square % 64};
}

static inline SquareSet squares_either(SquareSet first, SquareSet second) {
    return (SquareSet){first.low | second.low, first.high | second.high};
}

static inline SquareSet squares_both(SquareSet first, SquareSet second) {
    return (SquareSet){first.low & second.low, first.high & second.high};
}

static inline SquareSet squares_without(SquareSet squares, SquareSet unwanted) {
    return (SquareSet){squares.low & ~unwanted.low, squares.high & ~unwanted.high};
}

/* The squares with lower numbers than this one. */
static inline SquareSet squares_below(int square) {
    uint64_t bits = (UINT64_C(1) << square % 64) - 1, high = 0 - (uint64_t)(square / 64);
    return (SquareSet){bits | high, bits & high};
}

/* The squares whose numbers lie strictly between those of the two given. */
static inline SquareSet squares_between(GridSquare first, GridSquare second) {
    return squares_without(squares_below(first < second ? second : first),
                           squares_below((first < second ? first : second) + 1));
}

/* The squares of one file. The set may also have bits past the last square of the grid. */
static inline SquareSet squares_of_file(int file) {
    const uint64_t every_tenth = UINT64_C(0x1004010040100401);
    return (SquareSet){every_tenth << file, every_tenth << (file + 6) % GRID_SIDE};
}

static inline bool squares_any(SquareSet squares) {
    return squares.low | squares.high;
}

static inline bool squares_have(SquareSet squares, GridSquare square) {
    return squares_any(squares_both(squares, squares_only(square)));
}

/* Removes and returns the lowest square of a set, which must not be empty. */
static inline GridSquare squares_take(SquareSet *squares) {
    GridSquare square = (GridSquare)(squares->low ? __builtin_ctzll(squares->low)
                                                  : 64 + __builtin_ctzll(squares->high));
    *squares = squares_without(*squares, squares_only(square));
    return square;
}

static inline uint32_t squares_count(SquareSet squares) {
    return (uint32_t)(__builtin_popcountll(squares.low) + __builtin_popcountll(squares.high));
}

/* The square at this index in the set, where 0 is the lowest. */
static inline GridSquare squares_nth(SquareSet squares, uint32_t index) {
    for (; index; index--)
        squares_take(&squares);
    return squares_take(&squares);
}

#endif
