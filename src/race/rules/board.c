#include "race/rules/board.h"

#include "base/memory.h"

const char *const board_overshoot_names[] = {"stop", "stay", "bounce", NULL};

void board_lay_squares(Board *board, uint32_t end) {
    board->start = board->end = memory_allocate(end + 1, sizeof(Square));
    for (uint32_t number = 1; number <= end; number++) {
        Square *square = board_square(board, number);
        *square = (Square){.previous = board->end, .number = number};
        board->end->next = square;
        board->end = square;
    }
}

void board_set_name(Board *board, Span name) {
    while (name.length && strchr(",; ", name.text[name.length - 1]))
        name.length--;
    buffer_add(&board->name, name);
}

static void measure_mark(const Board *board, uint32_t mark, uint32_t *steps) {
    uint32_t end = board->end->number, next = board->rules.loops ? 2 * end : end;
    for (uint32_t place = next; place-- > 0;) {
        if (place < end)
            steps[place] = next - place;
        if (board_square(board, place % end)->marks >> mark & 1)
            next = place;
    }
}

void board_measure_marks(Board *board) {
    for (uint32_t mark = 0; mark < board->mark_names.count; mark++) {
        board->steps_to_mark[mark] = memory_allocate(board->end->number + 1, sizeof(uint32_t));
        measure_mark(board, mark, board->steps_to_mark[mark]);
    }
}

Board board_copy_squares(const Board *board) {
    Board copy = *board;
    board_lay_squares(&copy, board->end->number);
    for (const Square *square = board->start; square; square = square->next) {
        Square *twin = board_square(&copy, square->number);
        Square links = *twin;
        *twin = *square;
        twin->previous = links.previous;
        twin->next = links.next;
        twin->jump = square->jump ? board_square(&copy, square->jump->number) : NULL;
    }
    return copy;
}

void board_destroy(Board *board) {
    for (size_t at = 0; at < board->action_count; at++)
        free(board->actions[at].line);
    for (uint32_t deck = 0; deck < board->deck_names.count; deck++)
        free(board->decks[deck].cards);
    for (uint32_t mark = 0; mark < board->mark_names.count; mark++)
        free(board->steps_to_mark[mark]);
    buffer_destroy(&board->name);
    buffer_destroy(&board->copied_lines);
    names_destroy(&board->deck_names);
    names_destroy(&board->mark_names);
    names_destroy(&board->labels);
    free(board->actions);
    free(board->needs);
    free(board->decks);
    free(board->start);
}

/* The rules that keep players apart are listed, so that a new one counts as letting them meet. */
bool rules_let_players_meet(const RaceRules *rules) {
    RuleSet apart =
        RULE_BIT(RULE_NAME) | RULE_BIT(RULE_SQUARES) | RULE_BIT(RULE_END) | RULE_BIT(RULE_DICE) |
        RULE_BIT(RULE_FACES) | RULE_BIT(RULE_LOOP) | RULE_BIT(RULE_TARGET) | RULE_BIT(RULE_SHORT) |
        RULE_BIT(RULE_OVERSHOOT) | RULE_BIT(RULE_FINISH) | RULE_BIT(RULE_POINTS) |
        RULE_BIT(RULE_JUMP) | RULE_BIT(RULE_SNAKE) | RULE_BIT(RULE_LADDER) | RULE_BIT(RULE_REROLL) |
        RULE_BIT(RULE_AGAIN) | RULE_BIT(RULE_SKIP) | RULE_BIT(RULE_OPENING) | RULE_BIT(RULE_MARK) |
        RULE_BIT(RULE_CARD) | RULE_BIT(RULE_SHUFFLE) | RULE_BIT(RULE_DRAW) | RULE_BIT(RULE_ON) |
        RULE_BIT(RULE_NEED) | RULE_BIT(RULE_STREAK) | RULE_BIT(RULE_PIECES) | RULE_BIT(RULE_STACK) |
        RULE_BIT(RULE_SHARED) | RULE_BIT(RULE_ENTER) | RULE_BIT(RULE_BUST) | RULE_BIT(RULE_START) |
        RULE_BIT(RULE_LABEL) | RULE_BIT(RULE_WIDTH);
    apart |= (rules->bump ? 0 : RULE_BIT(RULE_BUMP)) | (rules->stacks ? RULE_BIT(RULE_SAFE) : 0);
    return rules->used & ~apart;
}

uint32_t board_dealt_deck(const Board *board) {
    for (uint32_t deck = 0; deck < board->deck_names.count; deck++)
        if (board->decks[deck].dealt)
            return deck;
    return NAMES_ABSENT;
}

bool board_needs_doubles(const Board *board) {
    bool found = false;
    for (size_t at = 0; at < board->need_count; at++)
        found |= board->needs[at].doubles;
    return found;
}

bool board_uses_doubles(const Board *board) {
    return board->rules.rerolls.doubles || board->rules.busts.doubles || board_needs_doubles(board);
}

uint32_t rules_opening(const RaceRules *rules, Throw throw) {
    for (uint32_t at = 0; at < rules->opening_count; at++) {
        const OpeningThrow *opening = &rules->openings[at];
        uint32_t value = opening->throw.value, first = opening->throw.first;
        if (throw.value == value && (throw.first == first || throw.first == value - first))
            return opening->square;
    }
    return 0;
}

bool rules_may_be_opening(const RaceRules *rules, uint32_t total) {
    bool found = false;
    for (uint32_t at = 0; at < rules->opening_count; at++)
        found |= rules->openings[at].throw.value == total;
    return found;
}

static ThrowChances card_chances(const Board *board, const Deck *deck) {
    ThrowChances chances = {memory_allocate(deck->count, sizeof(ThrowChance)), deck->count};
    for (uint32_t card = 0; card < deck->count; card++)
        chances.items[card] = (ThrowChance){
            {.value = card}, (double)board->actions[deck->cards[card]].copies / deck->size};
    return chances;
}

/* Openings and doubles are taken out of their totals, and listed apart. */
static ThrowChances dice_chances(const RaceRules *rules, bool uses_doubles) {
    const Dice *dice = &rules->dice;
    uint64_t ways[DICE_LARGEST_THROW + 1];
    double total = (double)dice_count_ways(dice, ways);
    size_t room = COUNT_OF(ways) + rules->opening_count + dice->sides;
    ThrowChances chances = {memory_allocate(room, sizeof(ThrowChance)), 0};
    for (uint32_t at = 0; at < rules->opening_count; at++) {
        Throw throw = rules->openings[at].throw;
        unsigned orders = throw.doubles ? 1 : 2;
        ways[throw.value] -= orders;
        chances.items[chances.count++] = (ThrowChance){throw, orders / total};
    }
    for (uint32_t face = 1; uses_doubles && face <= dice->sides; face++) {
        Throw throw = {face * dice->count, dice->count == 2 ? (uint16_t)face : 0, true};
        if (rules_opening(rules, throw))
            continue;
        ways[throw.value]--;
        chances.items[chances.count++] = (ThrowChance){throw, 1 / total};
    }
    for (uint32_t value = 0; value <= DICE_LARGEST_THROW; value++)
        if (ways[value])
            chances.items[chances.count++] =
                (ThrowChance){{.value = value}, (double)ways[value] / total};
    return chances;
}

ThrowChances board_chances(const Board *board) {
    return board->rules.roll_deck ? card_chances(board, board->rules.roll_deck)
                                  : dice_chances(&board->rules, board_uses_doubles(board));
}
