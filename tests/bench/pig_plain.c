/* Pig, as in data/boards/pig.board. Everybody holds at 20, as racesim's strategy greedy does. */
#include "plain_race.h"

enum { END = 100, BUST = 1, HOLD = 20 };

static int play(Random *random, int players, int *moves) {
    int score[MOST_PLAYERS] = {0}, rolls[MOST_PLAYERS] = {0};
    for (;;)
        for (int seat = 0; seat < players; seat++) {
            int gain = 0;
            while (gain < HOLD) {
                int throw = roll_die(random);
                rolls[seat]++;
                if (throw == BUST) {
                    gain = 0;
                    break;
                }
                gain += throw;
                if (score[seat] + gain >= END) {
                    *moves = rolls[seat];
                    return seat;
                }
            }
            score[seat] += gain;
        }
}

int main(int argc, char **argv) {
    return race_main(argc, argv, MOST_PLAYERS, play);
}
