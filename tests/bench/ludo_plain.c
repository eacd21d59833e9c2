/* Ludo, as in data/boards/ludo.board. Everybody plays racesim's strategy greedy, which
 * src/race/strategies/greedy.c defines. Each seat numbers the squares along its own track. */
#include "plain_race.h"

enum { END = 45, RING = 40, OFFSET = 10, SEATS = 4, PIECES = 4, SIX = 6, NO_MOVE = -1 };

/* Leaving Start is worth two mean throws, for the wait. Rounding must not decide a tie. */
static const double WORTH_OF_ENTERING = 7, MARGIN = 1e-9;

typedef struct {
    int players;
    int at[SEATS][PIECES];
    unsigned char count[SEATS][END + 1]; /* the pieces on each square */
} Game;

static bool is_on_ring(int square) {
    return square >= 1 && square <= RING;
}

/* The number that another seat gives to a square of the ring. */
static int same_square(int seat, int square, int other) {
    return 1 + (square - 1 + (seat - other) * OFFSET + RING) % RING;
}

/* What a piece on the square stands to lose to the others' next throws. */
static double danger(const Game *game, int seat, int square) {
    int threats = 0;
    for (int other = 0; is_on_ring(square) && other < game->players; other++) {
        if (other == seat)
            continue;
        int same = same_square(seat, square, other);
        for (int piece = 0; piece < PIECES; piece++) {
            int theirs = game->at[other][piece];
            threats += theirs > 0 && theirs < same && same - theirs <= SIX;
        }
    }
    return threats * square * (1.0 / SIX);
}

/* Returns the other seat that has a piece on the square, or else the seat itself. */
static int victim_on(const Game *game, int seat, int square) {
    for (int other = 0; is_on_ring(square) && other < game->players; other++)
        if (other != seat && game->count[other][same_square(seat, square, other)])
            return other;
    return seat;
}

static double worth_of(const Game *game, int seat, int from, int to) {
    int victim = victim_on(game, seat, to);
    double spoils = victim == seat ? 0 : same_square(seat, to, victim) / (game->players - 1.0);
    return to - from + (from ? 0 : WORTH_OF_ENTERING) + spoils + danger(game, seat, from) -
           danger(game, seat, to);
}

static int destination(int from, int throw) {
    return from ? from + throw : 1;
}

/* Returns the piece to move. A tie goes to the foremost, and a forced move is not valued. */
static int choose(const Game *game, int seat, int throw) {
    const int *own = game->at[seat];
    int movable[PIECES], count = 0, chosen = NO_MOVE;
    for (int piece = 0; piece < PIECES; piece++) {
        int to = destination(own[piece], throw);
        if ((own[piece] || throw == SIX) && (to == END || (to < END && !game->count[seat][to])))
            movable[count++] = piece;
    }
    if (count == 1)
        return movable[0];
    double most = 0;
    for (int at = 0; at < count; at++) {
        int from = own[movable[at]];
        double worth = worth_of(game, seat, from, destination(from, throw));
        if (at == 0 || worth > most + (from > own[chosen] ? -MARGIN : MARGIN)) {
            chosen = movable[at];
            most = worth;
        }
    }
    return chosen;
}

static void put(Game *game, int seat, int piece, int square) {
    game->count[seat][game->at[seat][piece]]--;
    game->count[seat][square]++;
    game->at[seat][piece] = square;
}

static void move(Game *game, int seat, int throw) {
    int chosen = choose(game, seat, throw);
    if (chosen == NO_MOVE)
        return;
    int to = destination(game->at[seat][chosen], throw), victim = victim_on(game, seat, to);
    for (int piece = 0; victim != seat && piece < PIECES; piece++)
        if (game->at[victim][piece] == same_square(seat, to, victim))
            put(game, victim, piece, 0);
    put(game, seat, chosen, to);
}

static int play(Random *random, int players, int *moves) {
    Game game = {.players = players, .count = {{PIECES}, {PIECES}, {PIECES}, {PIECES}}};
    int rolls[SEATS] = {0};
    for (;;)
        for (int seat = 0; seat < players; seat++) {
            int throw;
            do {
                throw = roll_die(random);
                rolls[seat]++;
                move(&game, seat, throw);
                if (game.count[seat][END] == PIECES) {
                    *moves = rolls[seat];
                    return seat;
                }
            } while (throw == SIX);
        }
}

int main(int argc, char **argv) {
    return race_main(argc, argv, SEATS, play);
}
