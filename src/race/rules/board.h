/* The model of a race: a doubly linked list of squares, each with its attributes and the players
 * who stand on it, and the rules that hold everywhere. */
#ifndef RACE_RULES_BOARD_H
#define RACE_RULES_BOARD_H

#include "base/buffer.h"
#include "race/rules/dice.h"
#include "race/rules/rule.h"

enum {
    BOARD_MOST_PLAYERS = 8,
    BOARD_MOST_SQUARES = 100000, /* between Start and End */
    BOARD_MOST_POINTS = 1000000,
    BOARD_MOST_OPENINGS = 64,
};

typedef struct Square {
    struct Square *previous, *next; /* NULL behind Start and beyond End */
    struct Square *jump;
    uint32_t number, points;
    bool again, skip, hold;
    uint8_t players; /* a bit for each seat */
} Square;

typedef enum { OVERSHOOT_STOP, OVERSHOOT_STAY, OVERSHOOT_BOUNCE } Overshoot;

/* By Overshoot, and then NULL. */
extern const char *const board_overshoot_names[];

typedef struct {
    Throw throw;
    uint32_t square;
} OpeningThrow;

typedef struct {
    RuleSet used;
    Dice dice;
    uint32_t target, bump;
    Overshoot overshoot;
    bool short_resets, occupied_returns;
    bool rerolls[DICE_LARGEST_THROW + 1];
    OpeningThrow openings[BOARD_MOST_OPENINGS];
    uint32_t opening_count;
} RaceRules;

/* Zeroed, it may be destroyed. */
typedef struct {
    Buffer name;
    Square *start, *end;
    RaceRules rules;
} Board;

/* A throw, and how likely it is. */
typedef struct {
    Throw throw;
    double chance;
} ThrowChance;

typedef struct {
    ThrowChance *items;
    size_t count;
} ThrowChances;

/* Links plain squares from Start to square `end`. */
void board_lay_squares(Board *board, uint32_t end);

/* Leaves off the commas and semicolons with which a spreadsheet fills a row. */
void board_set_name(Board *board, Span name);

void board_copy(Board *copy, const Board *board);
void board_destroy(Board *board);

/* The nodes lie in one block, so that a number finds its square without a walk. */
static inline Square *board_square(const Board *board, uint32_t number) {
    return board->start + number;
}

static inline char board_seat_letter(unsigned seat) {
    return (char)('A' + seat);
}

/* Where the throw leads from Start if it is an opening, and otherwise 0. */
uint32_t rules_opening(const RaceRules *rules, Throw throw);

/* Every throw that the rules tell apart. The caller frees the items. */
ThrowChances rules_chances(const RaceRules *rules);

#endif
