/* Candy Land, as in data/boards/candy.board: each card is drawn from the whole deck. */
#include "plain_race.h"

enum { RED, VIOLET, YELLOW, BLUE, TAN, GREEN, COLOURS };
enum { END = 134, SINGLES = 8, DOUBLES = 2, PICTURES = 6, MOST_OF_A_COLOUR = 22 };
enum { CARDS = COLOURS * (SINGLES + DOUBLES) + PICTURES };

/* A picture card has the colour COLOURS, and names its square. */
typedef struct {
    int colour, square;
    bool is_double;
} Card;

static const int squares_of[COLOURS][MOST_OF_A_COLOUR] = {
    {1, 7, 14, 21, 27, 33, 39, 46, 52, 58, 64, 70, 77, 83, 89, 95, 102, 109, 115, 121, 127, 133},
    {2, 8, 15, 22, 28, 34, 40, 47, 53, 59, 65, 71, 78, 84, 90, 97, 103, 110, 116, 122, 128},
    {3, 10, 16, 23, 29, 35, 41, 48, 54, 60, 66, 72, 79, 85, 91, 98, 105, 111, 117, 123, 129},
    {4, 11, 17, 24, 30, 36, 42, 49, 55, 61, 67, 73, 80, 86, 92, 99, 106, 112, 118, 124, 130},
    {5, 12, 19, 25, 31, 37, 44, 50, 56, 62, 68, 74, 81, 87, 93, 100, 107, 113, 119, 125, 131},
    {6, 13, 20, 26, 32, 38, 45, 51, 57, 63, 69, 76, 82, 88, 94, 101, 108, 114, 120, 126, 132},
};
static const int pictures[PICTURES] = {9, 18, 43, 75, 96, 104};
static int next[COLOURS][END + 1];
static Card deck[CARDS];

static bool is_stuck(int square, int colour) {
    return (square == 48 && colour != YELLOW) || (square == 86 && colour != BLUE) ||
           (square == 121 && colour != RED);
}

static int destination(int from, Card card) {
    if (is_stuck(from, card.colour))
        return from;
    if (card.colour == COLOURS)
        return card.square;
    int to = next[card.colour][from];
    if (card.is_double)
        to = next[card.colour][to];
    return to == 5 ? 59 : to == 34 ? 47 : to;
}

static int play(Random *random, int players, int *moves) {
    int at[MOST_PLAYERS] = {0};
    for (*moves = 1;; ++*moves)
        for (int seat = 0; seat < players; seat++) {
            at[seat] = destination(at[seat], deck[pick(random, CARDS)]);
            if (at[seat] == END)
                return seat;
        }
}

static int find_next(int colour, int square) {
    for (int at = 0; at < MOST_OF_A_COLOUR; at++)
        if (squares_of[colour][at] > square)
            return squares_of[colour][at];
    return END;
}

int main(int argc, char **argv) {
    Card *card = deck;
    for (int colour = 0; colour < COLOURS; colour++) {
        for (int square = 0; square <= END; square++)
            next[colour][square] = find_next(colour, square);
        for (int copy = 0; copy < SINGLES + DOUBLES; copy++)
            *card++ = (Card){.colour = colour, .is_double = copy < DOUBLES};
    }
    for (int picture = 0; picture < PICTURES; picture++)
        *card++ = (Card){.colour = COLOURS, .square = pictures[picture]};
    return race_main(argc, argv, MOST_PLAYERS, play);
}
