/* Where the cards and the random choices inside a step come from. A Dealer draws them from a seed,
 * for a simulation. A Branches goes through every way in which they can fall, for exact answers:
 *
 *     branches_begin(&branches, board);
 *     do
 *         take the step with &branches.source; its probability is then branches.chance
 *     while (branches_next(&branches)); */
#ifndef RACE_RULES_CHANCE_H
#define RACE_RULES_CHANCE_H

#include "base/compiler.h"
#include "race/rules/board.h"

typedef struct ChanceSource ChanceSource;

/* The first member of each kind of source. */
struct ChanceSource {
    uint32_t (*draw_card)(ChanceSource *source, const Deck *deck); /* its place among the lines */
    uint32_t (*pick)(ChanceSource *source, uint32_t count);        /* evenly, from 0 */
};

typedef struct {
    ChanceSource source;
    const Board *board;
    DiceStream dice;
    Random cards, picks; /* apart, so that neither a card nor a choice changes the dice */
    uint16_t piles[BOARD_MOST_CARDS];
    uint32_t pile_from[BOARD_MOST_DECKS], undealt[BOARD_MOST_DECKS];
} Dealer;

void dealer_init(Dealer *dealer, const Board *board);

static inline Random dealer_cards(DiceStream dice) {
    return random_from_seed(random_derive(dice.state, 0));
}

/* Everything that the dealer gives in this game follows from its dice. */
void dealer_begin_game(Dealer *dealer, DiceStream dice);

/* A dealt deck is shuffled as it is dealt: each card is drawn evenly from those that are left. */
static ALWAYS_INLINE uint32_t dealer_deal(Dealer *dealer, const Deck *deck) {
    size_t index = (size_t)(deck - dealer->board->decks);
    uint16_t *pile = dealer->piles + dealer->pile_from[index];
    if (!deck->dealt)
        return pile[random_below(&dealer->cards, deck->size)];
    uint32_t left = dealer->undealt[index] ? dealer->undealt[index] : deck->size;
    uint32_t place = random_below(&dealer->cards, left);
    uint16_t card = pile[place];
    pile[place] = pile[left - 1];
    pile[left - 1] = card;
    dealer->undealt[index] = left - 1;
    return card;
}

static inline Throw dealer_roll(Dealer *dealer) {
    const RaceRules *rules = &dealer->board->rules;
    if (rules->roll_deck)
        return (Throw){.value = dealer->source.draw_card(&dealer->source, rules->roll_deck)};
    return dice_throw(&rules->dice, &dealer->dice);
}

enum { BRANCHES_MOST_DRAWS = 32, BRANCHES_MOST = 1 << 14 };

typedef struct {
    ChanceSource source;
    const Board *board;
    double chance;
    uint32_t draws, planned; /* in this branch: those made, and those that repeat the last one's */
    uint32_t count;
    bool cut_short; /* there are more draws or branches than the limits allow */
    uint32_t taken[BRANCHES_MOST_DRAWS], limits[BRANCHES_MOST_DRAWS];
} Branches;

void branches_begin(Branches *branches, const Board *board);

/* Makes ready to go through the same branch again. */
void branches_repeat(Branches *branches);

/* False after the last branch. */
bool branches_next(Branches *branches);

#endif
