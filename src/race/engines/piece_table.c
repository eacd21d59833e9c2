#include "race/engines/piece_table.h"

#include "base/memory.h"

#include <math.h>

static bool add_move(PieceTable *table, uint32_t from, Throw throw, double unit) {
    const CompiledBoard *compiled = table->compiled;
    TotalMoves *moves = &table->totals[throw.value];
    uint32_t route = route_table_get(&compiled->routes, from, throw), to = route % ROUTE_REROLLS;
    if (route == ROUTE_NOT_PLAYED)
        return true;
    if (route >= ROUTE_WALK || to == from)
        return false;
    Move move = {.square = to, .rerolls = route >= ROUTE_REROLLS};
    *(to == from + throw.value ? &moves->direct : &moves->indirect) |= square_bit(from);
    moves->rerolls |= move.rerolls ? square_bit(from) : 0;
    moves->to[from] = (uint8_t)to;
    moves->worth[from] = (int32_t)lround(strategy_worth_alone(compiled, from, &move) * unit);
    return true;
}

static void add_square(PieceTable *table, uint32_t square, const uint64_t *ways, double all_ways) {
    const CompiledBoard *compiled = table->compiled;
    unsigned players = compiled->players;
    uint32_t loss = strategy_loss_if_bumped(compiled, square);
    table->inner |= square_bit(square);
    table->safe |= compiled->squares[square].safe ? square_bit(square) : 0;
    table->loss[square] = (int32_t)(loss * (players - 1));
    table->bump_gain[square] = (int32_t)(loss * all_ways);
    table->threat_of_start[square] = compiled->rules.entry ? 0 : (int32_t)ways[square];
    for (unsigned seat = 0; seat < players; seat++)
        for (unsigned other = 0; other < players; other++) {
            uint32_t same = compiled_board_same_square(compiled, seat, square, other);
            table->same[seat][square][other] = same == MOVE_NO_SQUARE ? 0 : (uint8_t)same;
        }
}

static bool fill_tables(PieceTable *table) {
    const CompiledBoard *compiled = table->compiled;
    uint64_t ways[DICE_LARGEST_THROW + 1];
    double all_ways = (double)dice_count_ways(&compiled->rules.dice, ways);
    double unit = all_ways * (compiled->players > 1 ? compiled->players - 1 : 1);
    for (uint32_t square = 1; square < compiled->end; square++)
        add_square(table, square, ways, all_ways);
    for (uint32_t held = 1; held < 1U << compiled->largest_throw; held++)
        table->threat[held] = table->threat[held & (held - 1)] +
                              (int32_t)ways[compiled->largest_throw - hindmost(held)];
    for (uint32_t from = 0; from < compiled->end; from++)
        for (size_t at = 0; at < compiled->chances.count; at++)
            if (!add_move(table, from, compiled->chances.items[at].throw, unit))
                return false;
    return true;
}

/* A bump must go back to Start, or it could put two of a seat's pieces on one square. */
static bool rules_fit(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    RuleSet played = TRACK_RULES | RULE_BIT(RULE_REROLL) | RULE_BIT(RULE_NEED) |
                     RULE_BIT(RULE_CARD) | RULE_BIT(RULE_ON) | RULE_BIT(RULE_PIECES) |
                     RULE_BIT(RULE_SHARED) | RULE_BIT(RULE_SAFE) | RULE_BIT(RULE_ENTER);
    return rules->pieces > 1 && !(rules->used & ~played) && !compiled->routes.doubles_from &&
           (!rules->bump || rules->bump >= rules->last_shared) &&
           compiled->largest_throw <= PIECE_LARGEST_THROW &&
           compiled->end + compiled->largest_throw <= PIECE_SQUARES - 1;
}

/* False if a head start puts two of a seat's pieces on one square. */
static bool place_first_pieces(const PieceTable *table, PieceGame *game) {
    const RaceRules *rules = &table->compiled->rules;
    SquareSet shared = 0;
    for (unsigned seat = 0; seat < table->compiled->players; seat++)
        for (unsigned piece = 0; piece < rules->pieces; piece++) {
            shared |= game->pieces[seat] & square_bit(rules->starts[seat].squares[piece]);
            put_piece(table, game, seat, rules->starts[seat].squares[piece]);
        }
    return !shared;
}

PieceTable *piece_table_create(const CompiledBoard *compiled, const Strategies *strategies) {
    if (!rules_fit(compiled) || strategies_count(strategies, compiled->players, STRATEGY_BEST))
        return NULL;
    PieceTable *table = memory_allocate(1, sizeof *table);
    table->compiled = compiled;
    table->strategies = strategies;
    if (fill_tables(table) && place_first_pieces(table, &table->first_game))
        return table;
    free(table);
    return NULL;
}
