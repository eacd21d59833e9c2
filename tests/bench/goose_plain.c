/* The Game of the Goose, as in data/boards/goose.board. */
#include "plain_race.h"

enum { END = 63, BRIDGE = 6, INN = 19, WELL = 31, MAZE = 42, PRISON = 52, DEATH = 58 };

static const bool is_goose[END + 1] = {
    [5] = 1,  [9] = 1,  [14] = 1, [18] = 1, [23] = 1, [27] = 1, [32] = 1,
    [36] = 1, [41] = 1, [45] = 1, [50] = 1, [54] = 1, [59] = 1};

static int destination(int from, int first_die, int second_die) {
    int step = first_die + second_die, to = from;
    if (from == 0 && step == 9)
        return first_die == 3 || first_die == 6 ? 26 : 53;
    do {
        to += step;
        if (to > END) {
            to = 2 * END - to;
            step = -step;
        }
    } while (to > 0 && is_goose[to]);
    if (to < 0 || to == DEATH)
        return 0;
    return to == BRIDGE ? 12 : to == MAZE ? 30 : to;
}

static bool holds(int square) {
    return square == WELL || square == PRISON;
}

static int play(Random *random, int players, int *moves) {
    int at[MOST_PLAYERS] = {0}, rolls[MOST_PLAYERS] = {0};
    bool owes_turn[MOST_PLAYERS] = {0};
    unsigned char players_on[END + 1] = {[0] = players};
    for (;;) {
        int held = 0;
        for (int seat = 0; seat < players; seat++) {
            if (owes_turn[seat]) {
                owes_turn[seat] = false;
                continue;
            }
            if (holds(at[seat]) && players_on[at[seat]] == 1) {
                held++;
                continue;
            }
            int first_die = roll_die(random),
                to = destination(at[seat], first_die, roll_die(random));
            rolls[seat]++;
            if (to == END) {
                *moves = rolls[seat];
                return seat;
            }
            if (players_on[to] && !holds(to))
                continue;
            players_on[at[seat]]--;
            players_on[to]++;
            at[seat] = to;
            owes_turn[seat] = to == INN;
        }
        if (held == players)
            return NO_WINNER;
    }
}

int main(int argc, char **argv) {
    return race_main(argc, argv, MOST_PLAYERS, play);
}
