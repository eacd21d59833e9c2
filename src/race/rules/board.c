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

void board_copy(Board *copy, const Board *board) {
    *copy = (Board){.rules = board->rules};
    buffer_add(&copy->name, buffer_span(&board->name));
    board_lay_squares(copy, board->end->number);
    for (const Square *square = board->start; square; square = square->next) {
        Square *twin = board_square(copy, square->number);
        Square links = *twin;
        *twin = *square;
        twin->previous = links.previous;
        twin->next = links.next;
        twin->jump = square->jump ? board_square(copy, square->jump->number) : NULL;
    }
}

void board_destroy(Board *board) {
    buffer_destroy(&board->name);
    free(board->start);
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

ThrowChances rules_chances(const RaceRules *rules) {
    uint64_t ways[DICE_LARGEST_THROW + 1];
    double total = (double)dice_count_ways(&rules->dice, ways);
    ThrowChances chances = {
        memory_allocate(COUNT_OF(ways) + rules->opening_count, sizeof(ThrowChance)), 0};
    for (uint32_t at = 0; at < rules->opening_count; at++) {
        Throw throw = rules->openings[at].throw;
        unsigned orders = throw.value == 2 * throw.first ? 1 : 2;
        ways[throw.value] -= orders;
        chances.items[chances.count++] = (ThrowChance){throw, orders / total};
    }
    for (uint32_t value = 0; value <= DICE_LARGEST_THROW; value++)
        if (ways[value])
            chances.items[chances.count++] = (ThrowChance){{value, 0}, (double)ways[value] / total};
    return chances;
}
