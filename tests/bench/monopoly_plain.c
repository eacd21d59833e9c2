/* Monopoly's squares, as in data/boards/monopoly.board. Nobody wins, so a game is cut off where
 * racesim cuts it off, and the rows are the players, a square, and its share of all visits. */
#include "plain_race.h"

enum { SQUARES = 40, GO = 0, JAIL = 10, GO_TO_JAIL = 30, CARDS = 16, MOST_MOVES = 10000 };

static long visits[SQUARES];

static int draw_chance(Random *random, int square) {
    static const int named[] = {GO, 5, JAIL, 11, 24, 39};
    int card = pick(random, CARDS);
    if (card < 6)
        return named[card];
    if (card < 8) /* the next railway */
        return square == 7 ? 15 : square == 22 ? 25 : 5;
    if (card == 8) /* the next utility */
        return square == 22 ? 28 : 12;
    return card == 9 ? square - 3 : square;
}

static int draw_chest(Random *random, int square) {
    int card = pick(random, CARDS);
    return card == 0 ? GO : card == 1 ? JAIL : square;
}

/* Chance comes first, since going back 3 from square 36 leads to a chest. */
static int land(Random *random, int square) {
    if (square == 7 || square == 22 || square == 36)
        square = draw_chance(random, square);
    if (square == 2 || square == 17 || square == 33)
        square = draw_chest(random, square);
    return square == GO_TO_JAIL ? JAIL : square;
}

static int play(Random *random, int players, int *moves) {
    int at[MOST_PLAYERS] = {0}, rolls[MOST_PLAYERS] = {0};
    *moves = MOST_MOVES;
    for (;;)
        for (int seat = 0; seat < players; seat++)
            for (int streak = 1; streak <= 3; streak++) {
                if (rolls[seat]++ == MOST_MOVES)
                    return NO_WINNER;
                int first_die = roll_die(random), second_die = roll_die(random);
                if (first_die == second_die && streak == 3)
                    at[seat] = JAIL;
                else
                    at[seat] = land(random, (at[seat] + first_die + second_die) % SQUARES);
                visits[at[seat]]++;
                if (first_die != second_die)
                    break;
            }
}

int main(int argc, char **argv) {
    int status = race_main(argc, argv, MOST_PLAYERS, play);
    long total = 0;
    for (int square = 0; square < SQUARES; square++)
        total += visits[square];
    for (int square = 0; status == 0 && square < SQUARES; square++)
        printf("%s\t%d\t%.8f\n", argv[1], square, (double)visits[square] / (double)total);
    return status;
}
