#include "race/format/rolls.h"

#include "base/number.h"

#include <inttypes.h>

static const char SEPARATORS[] = " ,\t\r\n";

bool rolls_are_left(const RollList *rolls) {
    return strspn(rolls->unread.text, SEPARATORS) < rolls->unread.length;
}

static Span take_item(RollList *rolls) {
    rolls->unread = span_after(rolls->unread, strspn(rolls->unread.text, SEPARATORS));
    rolls->last = (Span){rolls->unread.text, strcspn(rolls->unread.text, SEPARATORS)};
    rolls->unread = span_after(rolls->unread, rolls->last.length);
    rolls->taken++;
    return rolls->last;
}

static Span name_of(const Board *board, const Deck *deck) {
    return names_get(&board->deck_names, (uint32_t)(deck - board->decks));
}

/* The deck's name may be left out. */
static uint32_t take_card(ChanceSource *source, const Deck *deck) {
    RollList *rolls = (RollList *)source;
    if (rolls->fault)
        return 0;
    Span item = take_item(rolls), name;
    uint64_t card = 0;
    bool is_named = span_cut(&item, ':', &name);
    if ((!is_named || span_equals(name, name_of(rolls->board, deck))) &&
        number_read_unsigned(is_named ? item : name, &card) && card >= 1 && card <= deck->count)
        return (uint32_t)card - 1;
    rolls->fault =
        "a card is drawn here; give its deck and which of that deck's lines it is, as in chance:2";
    return 0;
}

static uint32_t pick(ChanceSource *source, uint32_t count) {
    return random_below(&((RollList *)source)->picks, count);
}

void rolls_init(RollList *rolls, const Board *board, const char *text) {
    *rolls = (RollList){.source = {take_card, pick},
                        .board = board,
                        .unread = span_of(text),
                        .picks = random_from_seed(0)};
    dice_count_ways(&board->rules.dice, rolls->ways);
}

/* Returns NULL, or what is wrong with the throw. */
static const char *read_throw(const RollList *rolls, const RaceState *state, Span item,
                              Throw *throw) {
    const RaceRules *rules = &rolls->board->rules;
    uint64_t value = 0;
    if (dice_read_each(&rules->dice, item, throw))
        return NULL;
    if (!number_read_unsigned(item, &value) || value > DICE_LARGEST_THROW || !rolls->ways[value])
        return "this board's dice cannot throw that";
    *throw = (Throw){.value = (uint32_t)value,
                     .doubles = rules->dice.count > 1 && rolls->ways[value] == 1};
    if (rules_may_be_opening(rules, throw->value) &&
        state->now.squares[state->mover * rules->pieces] == 0)
        return "on Start that may be an opening; give both dice, as in 3+6";
    bool is_unclear = rules->dice.count == 2 && value % 2 == 0 && !throw->doubles;
    return is_unclear && board_uses_doubles(rolls->board)
               ? "that may be doubles; give both dice, as in 2+2"
               : NULL;
}

bool rolls_take(RollList *rolls, const RaceState *state, Throw *throw) {
    const Deck *deck = rolls->board->rules.roll_deck;
    if (rolls->fault || !rolls_are_left(rolls))
        return false;
    if (deck)
        *throw = (Throw){.value = take_card(&rolls->source, deck)};
    else
        rolls->fault = read_throw(rolls, state, take_item(rolls), throw);
    return !rolls->fault;
}

void rolls_describe_fault(const RollList *rolls, Buffer *out) {
    if (rolls->last.length == 0)
        buffer_format(out, "--rolls ends too soon: %s", rolls->fault);
    else
        buffer_format(out, "roll %zu of --rolls is '%.*s': %s", rolls->taken,
                      SPAN_SHOWN(rolls->last), rolls->fault);
}

void rolls_write(const Board *board, Throw throw, Buffer *out) {
    uint32_t dice = board->rules.dice.count;
    if (board->rules.roll_deck)
        buffer_format(out, "%.*s:%" PRIu32, SPAN_SHOWN(name_of(board, board->rules.roll_deck)),
                      throw.value + 1);
    else if (throw.first)
        buffer_format(out, "%u+%" PRIu32, throw.first, throw.value - throw.first);
    else if (throw.doubles && board_uses_doubles(board))
        for (uint32_t die = 0; die < dice; die++)
            buffer_format(out, "%s%" PRIu32, die ? "+" : "", throw.value / dice);
    else
        buffer_add_count(out, throw.value);
}
