/* Hi Ho! Cherry-O, as in data/boards/cherry.board. */
#include "plain_race.h"

enum { END = 10, SPINS = 7 };

/* The last is the bucket, which spills as many cherries as a player can have. */
static const int gains[SPINS] = {1, 2, 3, 4, -2, -2, -END};

static int play(Random *random, int players, int *moves) {
    int cherries[MOST_PLAYERS] = {0};
    for (*moves = 1;; ++*moves)
        for (int seat = 0; seat < players; seat++) {
            int count = cherries[seat] + gains[pick(random, SPINS)];
            if (count >= END)
                return seat;
            cherries[seat] = count < 0 ? 0 : count;
        }
}

int main(int argc, char **argv) {
    return race_main(argc, argv, MOST_PLAYERS, play);
}
