/* The model of a race: a doubly linked list of squares, each with its attributes and the players
 * who stand on it, and the rules that hold everywhere. */
#ifndef RACE_RULES_BOARD_H
#define RACE_RULES_BOARD_H

#include "base/names.h"
#include "race/rules/dice.h"
#include "race/rules/effect.h"
#include "race/rules/rule.h"

enum {
    BOARD_MOST_PLAYERS = 8,
    BOARD_MOST_PIECES = 8,       /* of one player */
    BOARD_MOST_SQUARES = 100000, /* between Start and End */
    BOARD_MOST_POINTS = 1000000,
    BOARD_MOST_OPENINGS = 64,
    BOARD_MOST_MARKS = 64,
    BOARD_MOST_DECKS = 32,
    BOARD_MOST_CARDS = 4096, /* in all decks together */
};

typedef struct Square {
    struct Square *previous, *next; /* NULL behind Start and beyond End */
    struct Square *jump;
    uint64_t marks; /* a bit for each */
    uint32_t number, points;
    uint32_t on, need, label; /* one more than an index into the board's lists, or 0 */
    bool again, skip, hold, safe;
    uint8_t players; /* a bit for each seat */
} Square;

typedef enum { OVERSHOOT_STOP, OVERSHOOT_STAY, OVERSHOOT_BOUNCE } Overshoot;

/* By Overshoot, and then NULL. */
extern const char *const board_overshoot_names[];

typedef struct {
    Throw throw;
    uint32_t square;
} OpeningThrow;

/* The rolls that a `reroll`, `need` or `bust` line lists. */
typedef struct {
    uint64_t totals[DICE_LARGEST_THROW / 64 + 1]; /* a bit for each */
    uint64_t marks;                               /* of cards that begin with `next` */
    bool doubles;
} RollSet;

typedef struct {
    uint32_t squares[BOARD_MOST_PIECES]; /* in rising order */
    uint32_t points;
} SeatStart;

typedef struct {
    RuleSet used;
    uint32_t effects_used; /* a bit for each EffectKind */
    Dice dice;
    const Deck *roll_deck; /* unless NULL, a roll is one of its cards */
    uint32_t target, bump;
    Overshoot overshoot;
    bool short_resets, occupied_returns, occupied_swaps, finishes_round;
    bool loops, stacks;
    bool has_penalties; /* some `score` is negative */
    uint32_t lap_points;
    RollSet rerolls, busts;
    uint32_t streak, streak_action; /* the length is 0 if there is no streak */
    OpeningThrow openings[BOARD_MOST_OPENINGS];
    uint32_t opening_count;
    uint32_t pieces, entry; /* the entry is 0 without `enter` */
    uint32_t first_shared, last_shared, offset;
    SeatStart starts[BOARD_MOST_PLAYERS];
} RaceRules;

/* Zeroed, it may be destroyed. */
typedef struct {
    Buffer name;
    Square *start, *end;
    RaceRules rules;
    Action *actions;
    size_t action_count, action_capacity;
    RollSet *needs;
    size_t need_count, need_capacity;
    Deck *decks; /* room for BOARD_MOST_DECKS */
    Names deck_names, mark_names, labels;
    uint32_t *steps_to_mark[BOARD_MOST_MARKS]; /* from each square, as `next` moves */
    uint32_t width;                            /* of a row in pictures, or 0 */
    Buffer copied_lines;                       /* those that are written back as they were read */
} Board;

/* A roll, and how likely it is. */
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

/* Fills in `steps_to_mark`, once the squares have their marks. */
void board_measure_marks(Board *board);

/* A copy with squares of its own, which shares all else. The caller frees its `start` alone. */
Board board_copy_squares(const Board *board);

void board_destroy(Board *board);

/* The nodes lie in one block, so that a number finds its square without a walk. */
static inline Square *board_square(const Board *board, uint32_t number) {
    return board->start + number;
}

/* The last square that a piece can land on. On a loop, End is Start. */
static inline uint32_t board_last_square(const Board *board) {
    return board->end->number - board->rules.loops;
}

/* Empty if the square has none. */
static inline Span board_label(const Board *board, const Square *square) {
    return square->label ? names_get(&board->labels, square->label - 1) : span_of("");
}

static inline char board_seat_letter(unsigned seat) {
    return (char)('A' + seat);
}

static inline bool roll_set_has_total(const RollSet *set, uint32_t total) {
    return set->totals[total / 64] >> total % 64 & 1;
}

static inline bool roll_set_has(const RollSet *set, Throw throw) {
    return roll_set_has_total(set, throw.value) || (set->doubles && throw.doubles);
}

static inline bool rules_have(const RaceRules *rules, Rule rule) {
    return rules->used & RULE_BIT(rule);
}

static inline bool rules_have_effect(const RaceRules *rules, EffectKind kind) {
    return rules->effects_used >> kind & 1;
}

static inline bool rules_have_choices(const RaceRules *rules) {
    return rules->pieces > 1 || rules_have(rules, RULE_BUST);
}

/* Whether a turn can be undone, so that a state must remember how it began. */
static inline bool rules_have_voids(const RaceRules *rules) {
    return rules_have_effect(rules, EFFECT_VOID) || rules_have(rules, RULE_BUST);
}

static inline bool rules_are_endless(const RaceRules *rules) {
    return rules->loops && !rules->target;
}

/* The points that the seat lacks to the target as a game begins. */
static inline uint32_t rules_first_lacking(const RaceRules *rules, unsigned seat) {
    uint32_t points = rules->starts[seat].points;
    return points < rules->target ? rules->target - points : 0;
}

/* Whether what one player does can change the moves of another. */
bool rules_let_players_meet(const RaceRules *rules);

/* The index of the first deck that is dealt, or NAMES_ABSENT. */
uint32_t board_dealt_deck(const Board *board);

/* Whether `doubles` is among the rolls that some line lists. */
bool board_uses_doubles(const Board *board);

/* Whether a `need` line lists doubles. */
bool board_needs_doubles(const Board *board);

/* Where the throw leads from Start if it is an opening, and otherwise 0. */
uint32_t rules_opening(const RaceRules *rules, Throw throw);

/* Whether a throw of this total can be one. An opening depends on each die. */
bool rules_may_be_opening(const RaceRules *rules, uint32_t total);

/* Every roll that the rules tell apart. The caller frees the items. */
ThrowChances board_chances(const Board *board);

#endif
