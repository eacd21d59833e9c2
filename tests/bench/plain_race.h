/* The die and the main function of racesim's speed peers. Each peer is the plain way to simulate
 * one game: constants, arrays, xoshiro256++, one game at a time, one thread.
 *
 *   cc -O3 -march=native goose_plain.c -o goose_plain && ./goose_plain PLAYERS GAMES
 */
#ifndef BENCH_PLAIN_RACE_H
#define BENCH_PLAIN_RACE_H

#include "../../src/base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLAYERS = 8, NO_WINNER = -1 };

/* Plays one game. Returns the winning seat and stores how often it rolled, or returns NO_WINNER. */
typedef int PlayGame(Random *random, int players, int *moves);

/* Uniform on 0 to count - 1. */
static inline int pick(Random *random, int count) {
    return (int)((random_next(random) >> 32) * (uint64_t)count >> 32);
}

static inline int roll_die(Random *random) {
    return 1 + pick(random, 6);
}

/* Prints a row for each seat that won a game: the players, the seat, its win rate and its mean
 * moves. Returns the exit status. */
static inline int race_main(int argc, char **argv, int most_players, PlayGame *play) {
    int players = argc == 3 ? atoi(argv[1]) : 0;
    long games = argc == 3 ? atol(argv[2]) : 0, wins[MOST_PLAYERS] = {0}, total[MOST_PLAYERS] = {0};
    if (players < 1 || players > most_players || games < 1) {
        fprintf(stderr, "usage: %s PLAYERS GAMES, with 1 to %d players\n", argv[0], most_players);
        return 2;
    }
    Random random = random_from_seed(1);
    for (long game = 0; game < games; game++) {
        int moves = 0, seat = play(&random, players, &moves);
        if (seat != NO_WINNER) {
            wins[seat]++;
            total[seat] += moves;
        }
    }
    for (int seat = 0; seat < players; seat++)
        if (wins[seat])
            printf("%d\t%c\t%.6f\t%.5f\n", players, 'A' + seat, (double)wins[seat] / (double)games,
                   (double)total[seat] / (double)wins[seat]);
    return 0;
}

#endif
