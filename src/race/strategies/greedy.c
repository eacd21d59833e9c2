/* The rule of thumb. It values everything in squares and looks one throw ahead.
 *
 * Among pieces, a move is worth the squares that it gains, those that it takes from others, and a
 * mean throw for each roll that it wins or loses. The squares that the piece stands to lose to a
 * direct hit are taken off. Under `bust`, the player rolls on while the next throw stands to gain
 * more than it stands to lose. */
#include "race/rules/landing.h"
#include "race/strategies/strategy.h"

/* Stands in for the mean throw where a roll is a card. */
static const double WORTH_OF_A_CARD = 3;

/* The mean of the throws, with a bust as 0, and the chance of a bust. */
typedef struct {
    double mean, risk;
} ThrowOutlook;

static ThrowOutlook outlook_of(const CompiledBoard *compiled) {
    ThrowOutlook outlook = {compiled->rules.roll_deck ? WORTH_OF_A_CARD : 0, 0};
    for (size_t at = 0; !compiled->rules.roll_deck && at < compiled->chances.count; at++) {
        ThrowChance item = compiled->chances.items[at];
        if (roll_set_has(&compiled->rules.busts, item.throw))
            outlook.risk += item.chance;
        else
            outlook.mean += item.chance * item.throw.value;
    }
    return outlook;
}

uint32_t strategy_loss_if_bumped(const CompiledBoard *compiled, uint32_t square) {
    if (compiled->squares[square].safe)
        return 0;
    return square < compiled->rules.bump ? square : compiled->rules.bump;
}

static double chance_of_total(const CompiledBoard *compiled, uint32_t total) {
    double chance = 0;
    for (size_t at = 0; at < compiled->chances.count; at++)
        chance += compiled->chances.items[at].throw.value == total
                      ? compiled->chances.items[at].chance
                      : 0;
    return chance;
}

/* What the mover stands to lose on a square, and what the others lose if the mover lands there. */
typedef struct {
    double own, others;
} BumpLosses;

static BumpLosses bump_losses_on(const CompiledBoard *compiled, const RaceState *state,
                                 uint32_t square) {
    unsigned pieces = compiled->rules.pieces;
    uint32_t reach = compiled->rules.roll_deck ? 0 : compiled->largest_throw + 1;
    BumpLosses losses = {0};
    if (strategy_loss_if_bumped(compiled, square) == 0)
        return losses;
    for (unsigned other = 0; other < compiled->players; other++) {
        uint32_t same = compiled_board_same_square(compiled, state->mover, square, other);
        const uint32_t *theirs = state->now.squares + other * pieces;
        for (unsigned piece = 0; other != state->mover && same != MOVE_NO_SQUARE && piece < pieces;
             piece++)
            if (theirs[piece] == same)
                losses.others +=
                    (double)strategy_loss_if_bumped(compiled, same) / (compiled->players - 1);
            else if (same - theirs[piece] < reach && (theirs[piece] || !compiled->rules.entry))
                losses.own += chance_of_total(compiled, same - theirs[piece]);
    }
    losses.own *= strategy_loss_if_bumped(compiled, square);
    return losses;
}

static double worth_alone(const CompiledBoard *compiled, uint32_t from, const Move *move,
                          double roll) {
    double rolls = (double)move->rerolls - move->debt - compiled->squares[move->square].skip;
    /* A piece that needs a special throw to leave Start has waited for it. */
    rolls += from == 0 && compiled->board->start->need ? 2 : 0;
    return (double)move->square - from + rolls * roll;
}

double strategy_worth_alone(const CompiledBoard *compiled, uint32_t from, const Move *move) {
    return worth_alone(compiled, from, move, outlook_of(compiled).mean);
}

static double worth_of(const CompiledBoard *compiled, const RaceState *state,
                       const RaceChoice *choice, double roll) {
    const Move *move = &choice->move;
    uint32_t from = state->now.squares[state->mover * compiled->rules.pieces + choice->piece];
    if (move->voids)
        return -roll;
    BumpLosses left = bump_losses_on(compiled, state, from),
               reached = bump_losses_on(compiled, state, move->square);
    return worth_alone(compiled, from, move, roll) + reached.others - reached.own + left.own;
}

/* Where two are equal, as in Pig at 20, rounding must not decide. */
static const double MARGIN = 1e-9;

/* 0 for a strategy that does not go by the gain. */
static uint32_t stopping_gain(const Strategy *strategy, const CompiledBoard *compiled) {
    if (strategy->kind != STRATEGY_GREEDY)
        return strategy->squares;
    ThrowOutlook outlook = outlook_of(compiled);
    uint32_t gain = 0;
    while (gain <= compiled->end && gain * outlook.risk < outlook.mean - MARGIN)
        gain++;
    return gain;
}

bool strategies_stopping_gains(const Strategies *strategies, const CompiledBoard *compiled,
                               uint32_t *gains) {
    if (!rules_have(&compiled->rules, RULE_BUST))
        return true;
    for (unsigned seat = 0; seat < compiled->players; seat++) {
        gains[seat] = stopping_gain(&strategies->seats[seat], compiled);
        if (gains[seat] == 0)
            return false;
    }
    return true;
}

unsigned strategy_greedy(const Stepper *stepper, const RaceState *state,
                         const RaceChoices *choices) {
    ThrowOutlook outlook = outlook_of(stepper->compiled);
    if (stepper->compiled->rules.pieces == 1)
        return (double)strategy_turn_gain(stepper, state, choices) * outlook.risk <
               outlook.mean - MARGIN;
    unsigned chosen = 0;
    double most = 0;
    for (unsigned at = 0; at < choices->count; at++) {
        double worth = worth_of(stepper->compiled, state, &choices->items[at], outlook.mean);
        if (at == 0 || worth > most - MARGIN) {
            chosen = at;
            most = worth;
        }
    }
    return chosen;
}
