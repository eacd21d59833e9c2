/* Chutes and Ladders, as in data/boards/chutes.board with the lines `reroll 6` and `skip 50`. */
#include "plain_race.h"

enum { END = 100, REROLL = 6, SKIP = 50 };

static const int jumps[END + 1] = {
    [1] = 38,  [4] = 14,   [9] = 31,  [21] = 42, [28] = 84, [36] = 44, [51] = 67,
    [71] = 91, [80] = 100, [16] = 6,  [47] = 26, [49] = 11, [56] = 53, [62] = 19,
    [64] = 60, [87] = 24,  [93] = 73, [95] = 75, [98] = 78};
static int leads_to[END + 1];

static int play(Random *random, int players, int *moves) {
    int at[MOST_PLAYERS] = {0}, rolls[MOST_PLAYERS] = {0};
    bool owes_turn[MOST_PLAYERS] = {0};
    for (;;)
        for (int seat = 0; seat < players; seat++) {
            if (owes_turn[seat]) {
                owes_turn[seat] = false;
                continue;
            }
            int throw;
            do {
                throw = roll_die(random);
                rolls[seat]++;
                if (at[seat] + throw <= END)
                    at[seat] = leads_to[at[seat] + throw];
                if (at[seat] == END) {
                    *moves = rolls[seat];
                    return seat;
                }
                owes_turn[seat] = at[seat] == SKIP;
            } while (throw == REROLL && !owes_turn[seat]);
        }
}

int main(int argc, char **argv) {
    for (int square = 0; square <= END; square++)
        leads_to[square] = jumps[square] ? jumps[square] : square;
    return race_main(argc, argv, MOST_PLAYERS, play);
}
