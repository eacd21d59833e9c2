/* Searches for the setting of a board with the least spread between the seats.
 *
 * A setting has a value in each of a few dimensions, such as each seat's head start. A grid is one
 * dimension, and all its values are tried. Several dimensions have too many settings for that. So
 * each value is tried alone, the changes that they make are taken to add up, and only the settings
 * that are best by that model are tried. This is repeated from the best setting so far.
 *
 * Simulated settings are ranked by successive halving: the worse half is dropped, and the rest play
 * twice as many games, on dice that none has met before. */
#ifndef RACE_ANALYSIS_BALANCE_H
#define RACE_ANALYSIS_BALANCE_H

#include "race/analysis/figures.h"

typedef struct {
    uint32_t values[BOARD_MOST_PLAYERS];
} Setting;

typedef struct {
    unsigned players, dimensions;
    uint32_t value_count; /* in each dimension; with several, 0 leaves the board as it is */
    double length;        /* the mean that is wanted, or 0 for any */
    uint64_t games;       /* in the first trial of a setting; 0 if trials are exact */

    /* False if the setting gives no valid board. */
    bool (*try_setting)(void *context, Setting setting, Range games, Sample *sample);

    /* What is added to a setting's spread when settings are compared; less than 1. */
    double (*penalty_of)(void *context, Setting setting);
    void *context;
} BalanceSearch;

/* A length is near enough within this share of the one that is wanted. */
#define BALANCE_TOLERANCE 0.05

typedef enum { BALANCE_FOUND, BALANCE_WRONG_LENGTH, BALANCE_NO_BOARD } BalanceVerdict;

/* `games_used` is left at the first game that no trial has played. */
BalanceVerdict balance_search(const BalanceSearch *search, Setting *best, uint64_t *games_used);

#endif
