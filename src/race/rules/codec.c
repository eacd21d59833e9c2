#include "race/rules/codec.h"

static unsigned bits_for(uint64_t largest) {
    unsigned bits = 0;
    while (largest >> bits)
        bits++;
    return bits;
}

static uint64_t most_debt_of_action(const Action *action, const uint64_t *deck_debts) {
    uint64_t debt = 0;
    for (const Effect *effect = action->effects; effect < action->effects + action->count; effect++)
        debt += effect->kind == EFFECT_SKIP   ? (uint64_t)effect->value
                : effect->kind == EFFECT_DRAW ? deck_debts[effect->value]
                                              : 0;
    return debt;
}

/* Each square's `on` acts at most once in a move, and a player in debt does not roll. */
uint32_t codec_most_debt(const Board *board) {
    const RaceRules *rules = &board->rules;
    uint64_t deck_debts[BOARD_MOST_DECKS] = {0}, debt = rules_have(rules, RULE_SKIP);
    for (uint32_t deck = 0; deck < board->deck_names.count; deck++)
        for (size_t card = 0; card < board->decks[deck].count; card++) {
            uint64_t own =
                most_debt_of_action(&board->actions[board->decks[deck].cards[card]], deck_debts);
            deck_debts[deck] = own > deck_debts[deck] ? own : deck_debts[deck];
        }
    for (const Square *square = board->start; square; square = square->next)
        debt += square->on ? most_debt_of_action(&board->actions[square->on - 1], deck_debts) : 0;
    debt += rules->roll_deck ? deck_debts[rules->roll_deck - board->decks] : 0;
    debt +=
        rules->streak ? most_debt_of_action(&board->actions[rules->streak_action], deck_debts) : 0;
    return debt < UINT32_MAX ? (uint32_t)debt : UINT32_MAX;
}

bool codec_init(Codec *codec, const CompiledBoard *compiled, uint32_t most_points) {
    const RaceRules *rules = &compiled->rules;
    bool rests_on_end = rules->pieces > 1 || rules->finishes_round;
    *codec = (Codec){.compiled = compiled,
                     .most_points = most_points,
                     .point_bits = bits_for(most_points),
                     .square_bits = bits_for(compiled->end - !rests_on_end),
                     .debt_bits = bits_for(codec_most_debt(compiled->board)),
                     .streak_bits = bits_for(rules->streak ? rules->streak - 1 : 0)};
    unsigned seat_bits = codec->point_bits + rules->pieces * codec->square_bits + codec->debt_bits;
    unsigned position_bits = seat_bits * compiled->players * (1 + compiled->has_voids);
    return position_bits + codec->streak_bits + CODEC_MOVER_BITS <= CODEC_KEY_BITS;
}

static uint32_t take_bits(uint64_t *key, unsigned bits) {
    uint64_t value = *key & ((UINT64_C(1) << bits) - 1);
    *key >>= bits;
    return (uint32_t)value;
}

static inline void unpack_position(const Codec *codec, uint64_t *key, Position *position) {
    unsigned pieces = codec->compiled->rules.pieces;
    for (unsigned seat = codec->compiled->players; seat-- > 0;) {
        position->debts[seat] = take_bits(key, codec->debt_bits);
        for (unsigned piece = pieces; piece-- > 0;)
            position->squares[seat * pieces + piece] = take_bits(key, codec->square_bits);
        position->points[seat] = take_bits(key, codec->point_bits);
    }
}

void codec_unpack(const Codec *codec, uint64_t key, RaceState *state) {
    state->rounds = 0;
    state->mover = take_bits(&key, CODEC_MOVER_BITS);
    state->streak = take_bits(&key, codec->streak_bits);
    unpack_position(codec, &key, &state->now);
    if (codec->compiled->has_voids)
        unpack_position(codec, &key, &state->before);
}
