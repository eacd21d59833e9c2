#include "race/rules/compiled_board.h"

#include "base/memory.h"

static unsigned most_blockers(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    bool others_block = rules->occupied_returns || (rules_have(rules, RULE_SAFE) && !rules->stacks);
    return (others_block ? (compiled->players - 1) * rules->pieces : 0) +
           (rules->stacks ? 0 : rules->pieces - 1);
}

/* One of the squares that the throw may leave the piece on, or `from`. */
static uint32_t exit_by(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    const RaceRules *rules = &compiled->rules;
    Branches branches;
    branches_begin(&branches, compiled->board);
    Move move = compiled_board_move(compiled, from, throw, &branches.source, NULL);
    if (move.square == MOVE_NO_SQUARE || move.voids ||
        (!rules->roll_deck && roll_set_has(&rules->busts, throw)) ||
        (rules->streak == 1 && roll_set_has(&rules->rerolls, throw)))
        return from;
    return move.square == compiled->end && rules->target ? 0 : move.square;
}

/* Whether the square has more ways out than other pieces can block. A wrong "no" costs only time,
 * so `again` squares, whose routes can be long, are not looked at. */
static bool is_open(const CompiledBoard *compiled, uint32_t from) {
    uint32_t exits[BOARD_MOST_PLAYERS * BOARD_MOST_PIECES];
    unsigned count = 0, needed = most_blockers(compiled) + 1;
    if (compiled->squares[from].hold || board_square(compiled->board, from)->again)
        return false;
    for (size_t at = 0; at < compiled->chances.count && count < needed; at++) {
        uint32_t to = exit_by(compiled, from, compiled->chances.items[at].throw);
        bool counts = to != from;
        for (unsigned known = 0; known < count; known++)
            counts &= exits[known] != to;
        if (counts)
            exits[count++] = to;
    }
    return count == needed;
}

static bool is_regular(const CompiledBoard *compiled) {
    bool regular = compiled->simple && !rules_have(&compiled->rules, RULE_REROLL) &&
                   !rules_have(&compiled->rules, RULE_SKIP);
    for (uint32_t square = 0; square < compiled->end; square++)
        regular &= compiled->squares[square].open;
    return regular;
}

void compiled_board_init(CompiledBoard *compiled, const Board *board, unsigned players,
                         CompileMode mode) {
    const RaceRules *rules = &board->rules;
    *compiled = (CompiledBoard){.board = board, .rules = *rules, .players = players};
    compiled->end = board->end->number;
    compiled->largest_throw = dice_largest_throw(&rules->dice);
    compiled->chances = board_chances(board);
    compiled->has_voids = rules_have_voids(rules);
    compiled->simple = !(rules->used & ~SIMPLE_RULES) && !rules->occupied_swaps;
    compiled->state_size = (compiled->has_voids ? offsetof(RaceState, before.squares)
                                                : offsetof(RaceState, now.squares)) +
                           sizeof(uint32_t) * players * rules->pieces;
    compiled->squares = memory_allocate(compiled->end + 1, sizeof(CompiledSquare));
    for (const Square *square = board->start; square; square = square->next)
        compiled->squares[square->number] =
            (CompiledSquare){square->points, square->skip, square->hold, square->safe, false};
    if (mode == COMPILE_TABLE)
        route_table_init(&compiled->routes, board, &compiled->chances);
    for (uint32_t square = 0; square < compiled->end; square++)
        compiled->squares[square].open = is_open(compiled, square);
    compiled->regular = is_regular(compiled);
    compiled->follows_links = mode == COMPILE_LIST;
}

void compiled_board_destroy(CompiledBoard *compiled) {
    free(compiled->squares);
    route_table_destroy(&compiled->routes);
    free(compiled->chances.items);
}
