#include "race/engines/plain_moves.h"

#include "base/memory.h"

#define PLAIN_RULES                                                             \
    (SIMPLE_RULES | EFFECT_RULES | RULE_BIT(RULE_LOOP) | RULE_BIT(RULE_ENTER) | \
     RULE_BIT(RULE_BUST) | RULE_BIT(RULE_FINISH))

static unsigned flags_of(const RaceRules *rules, const Move *move, Throw throw, bool scores) {
    bool earns = step_earns_reroll(rules, throw);
    unsigned flags = PLAIN_MOVE | (earns && rules->streak ? PLAIN_ADDS_TO_STREAK : 0);
    if (move->voids)
        return flags | PLAIN_VOIDS;
    if (move->square != MOVE_NO_SQUARE || rules_are_endless(rules))
        flags |= PLAIN_VISITS;
    if (scores && rules->loops && rules->target)
        flags |= PLAIN_MAY_WIN;
    if (move->stops)
        return flags;
    if (earns || move->rerolls)
        return flags | PLAIN_ROLLS_AGAIN;
    return flags | (rules_have(rules, RULE_BUST) ? PLAIN_MAY_ROLL_ON : 0);
}

/* A square that is not open is End, a hold, or one on which the game may come to a standstill. */
static PlainMove find_move(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    Branches branches;
    branches_begin(&branches, compiled->board);
    Stepper stepper = {.compiled = compiled, .chance = &branches.source};
    Move move = step_find_move(&stepper, 0, from, throw, NULL);
    bool lands = move.square != MOVE_NO_SQUARE && !move.voids;
    uint32_t to = lands ? move.square : from;
    const CompiledSquare *square = &compiled->squares[to];
    int64_t points = move.gain + (lands ? square->points : 0);
    bool costs_turns = move.debt || (lands && square->skip), costs_points = move.gain < move.least;
    if (branches.draws || !square->open || costs_turns || costs_points || points > UINT16_MAX ||
        (move.voids && rules_are_endless(&compiled->rules)))
        return (PlainMove){0};
    return (PlainMove){to, (uint16_t)points,
                       (uint16_t)flags_of(&compiled->rules, &move, throw, points > 0)};
}

/* A move that the route table leaves to be walked may be long, or may depend on each die. */
static void fill_row(PlainMoves *table, const CompiledBoard *compiled, uint32_t from) {
    for (size_t at = 0; at < compiled->chances.count; at++) {
        Throw throw = compiled->chances.items[at].throw;
        if (route_table_get(&compiled->routes, from, throw) == ROUTE_WALK)
            continue;
        PlainMove move = find_move(compiled, from, throw);
        table->moves[plain_moves_index(table, from, throw)] = move;
        table->has_extras |= move.points > 0;
    }
}

PlainMoves *plain_moves_create(const CompiledBoard *compiled, const Strategies *strategies) {
    const RaceRules *rules = &compiled->rules;
    PlainMoves head = {.players_meet = rules_let_players_meet(rules)};
    if (rules->used & ~PLAIN_RULES || !compiled->routes.cells ||
        !strategies_stopping_gains(strategies, compiled, head.stop_at))
        return NULL;
    head.doubles_from = board_uses_doubles(compiled->board) ? compiled->routes.values : 0;
    head.width = compiled->routes.values + head.doubles_from;
    head.has_extras = head.players_meet || rules->streak || compiled->has_voids;
    size_t cells = (size_t)head.width * compiled->end;
    PlainMoves *table = memory_allocate(1, sizeof head + cells * sizeof(PlainMove));
    *table = head;
    for (uint32_t from = 0; from < compiled->end; from++)
        fill_row(table, compiled, from);
    return table;
}
