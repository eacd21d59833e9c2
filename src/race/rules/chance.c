#include "race/rules/chance.h"

static uint32_t deal_card(ChanceSource *source, const Deck *deck) {
    return dealer_deal((Dealer *)source, deck);
}

static uint32_t pick_at_random(ChanceSource *source, uint32_t count) {
    return random_below(&((Dealer *)source)->picks, count);
}

static void sort_pile(Dealer *dealer, uint32_t index) {
    const Deck *deck = &dealer->board->decks[index];
    uint16_t *pile = dealer->piles + dealer->pile_from[index];
    for (size_t card = 0; card < deck->count; card++)
        for (uint32_t copy = 0; copy < dealer->board->actions[deck->cards[card]].copies; copy++)
            *pile++ = (uint16_t)card;
    dealer->undealt[index] = 0;
}

void dealer_init(Dealer *dealer, const Board *board) {
    *dealer = (Dealer){.source = {deal_card, pick_at_random}, .board = board};
    for (uint32_t index = 0, from = 0; index < board->deck_names.count; index++) {
        dealer->pile_from[index] = from;
        from += board->decks[index].size;
        sort_pile(dealer, index);
    }
}

void dealer_begin_game(Dealer *dealer, DiceStream dice) {
    dealer->dice = dice;
    dealer->cards = dealer_cards(dice);
    if (rules_have_choices(&dealer->board->rules))
        dealer->picks = random_from_seed(random_derive(dice.state, 1));
    for (uint32_t index = 0; index < dealer->board->deck_names.count; index++)
        if (dealer->board->decks[index].dealt)
            sort_pile(dealer, index);
}

static uint32_t take_branch(Branches *branches, uint32_t count) {
    uint32_t draw = branches->draws;
    if (draw == BRANCHES_MOST_DRAWS) {
        branches->cut_short = true;
        return 0;
    }
    if (draw >= branches->planned)
        branches->taken[draw] = 0;
    branches->limits[draw] = count;
    return branches->taken[branches->draws++];
}

static uint32_t branch_on_card(ChanceSource *source, const Deck *deck) {
    Branches *branches = (Branches *)source;
    uint32_t card = take_branch(branches, (uint32_t)deck->count);
    branches->chance *= (double)branches->board->actions[deck->cards[card]].copies / deck->size;
    return card;
}

static uint32_t branch_on_pick(ChanceSource *source, uint32_t count) {
    Branches *branches = (Branches *)source;
    branches->chance /= count;
    return take_branch(branches, count);
}

void branches_begin(Branches *branches, const Board *board) {
    branches->source = (ChanceSource){branch_on_card, branch_on_pick};
    branches->board = board;
    branches->draws = branches->count = 0;
    branches->cut_short = false;
    branches_repeat(branches);
}

void branches_repeat(Branches *branches) {
    branches->planned = branches->draws;
    branches->draws = 0;
    branches->chance = 1;
}

/* The draws turn like the wheels of an odometer, the last one fastest. */
bool branches_next(Branches *branches) {
    uint32_t *draws = &branches->draws;
    while (*draws > 0 && ++branches->taken[*draws - 1] == branches->limits[*draws - 1])
        --*draws;
    branches->cut_short |= *draws > 0 && ++branches->count == BRANCHES_MOST;
    branches_repeat(branches);
    return branches->planned > 0 && !branches->cut_short;
}
