#include "race/engines/lane_moves.h"

#include "base/memory.h"

enum { MOST_BRANCHES = 1 << 19 };

#define LANE_RULES                                                              \
    (SIMPLE_RULES | EFFECT_RULES | RULE_BIT(RULE_LOOP) | RULE_BIT(RULE_ENTER) | \
     RULE_BIT(RULE_BUST) | RULE_BIT(RULE_FINISH))

static const char *rule_obstacle(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    if (rules->used & ~LANE_RULES)
        return "it does not play 'pieces', 'stack', 'shared' or 'safe'";
    if (board_dealt_deck(compiled->board) != NAMES_ABSENT)
        return "it does not play a deck that is dealt until it runs out";
    if (rules->has_penalties)
        return "it does not play a negative score";
    if (compiled->end >= LANE_NO_SQUARE)
        return "End is beyond 254";
    if (rules->target > UINT8_MAX)
        return "the target is over 255";
    return NULL;
}

static unsigned list_cards(LaneMoves *table, const Board *board, const Deck *deck) {
    Dealer dealer;
    dealer_init(&dealer, board);
    const uint16_t *pile = dealer.piles + dealer.pile_from[deck - board->decks];
    for (uint32_t place = 0; place < deck->size && place < LANE_COLUMNS; place++)
        table->throws[place].value = pile[place];
    return deck->size;
}

static unsigned list_throws(LaneMoves *table, const Board *board) {
    const Dice *dice = &board->rules.dice;
    unsigned sums = dice->count * (dice->sides - 1) + 1;
    table->doubles_from = dice->count > 1 && board_uses_doubles(board) ? sums : 0;
    for (unsigned column = 0; column < sums + table->doubles_from && column < LANE_COLUMNS;
         column++) {
        bool doubles = column >= sums;
        uint32_t total = column - doubles * sums + dice->count;
        table->throws[column] =
            (Throw){.value = dice->count == 1 ? dice->faces[column] : total, .doubles = doubles};
    }
    return sums + table->doubles_from;
}

typedef struct {
    LaneMoves *table;
    const CompiledBoard *compiled;
    size_t branches_left;
    Move move; /* the last that was tried */
    bool draws;
} TableBuilder;

/* Goes through every way in which the cards can fall. False if there are too many, or if one of
 * them costs more turns than the flags hold. */
static bool move_fits(TableBuilder *builder, uint32_t streak, uint32_t from, Throw throw) {
    Branches branches;
    Stepper stepper = {.compiled = builder->compiled, .chance = &branches.source};
    branches_begin(&branches, builder->compiled->board);
    do {
        builder->move = step_find_move(&stepper, streak, from, throw, NULL);
        builder->draws = branches.draws > 0;
        if (builder->move.debt >= LANE_DEBT || builder->branches_left-- == 0)
            return false;
    } while (builder->draws && branches_next(&branches));
    return !branches.cut_short;
}

static bool fill_cell(TableBuilder *builder, uint32_t from, unsigned column) {
    const RaceRules *rules = &builder->compiled->rules;
    LaneMoves *table = builder->table;
    Throw throw = table->throws[column];
    bool earns = step_earns_reroll(rules, throw);
    if ((earns && rules->streak && !move_fits(builder, rules->streak - 1, from, throw)) ||
        !move_fits(builder, 0, from, throw))
        return false;
    LaneMove move = lane_move_of(builder->compiled, &builder->move, earns);
    if (builder->draws || (from == 0 && rules_may_be_opening(rules, throw.value))) {
        move.flags = LANE_UNSETTLED;
        table->has_unsettled = true;
    }
    table->has_flags |= move.flags != 0;
    table->moves[column * LANE_ROWS + from] = (uint16_t)(move.flags << 8 | move.square);
    table->points[column * LANE_ROWS + from] = move.points;
    return true;
}

const char *lane_moves_init(LaneMoves *table, const CompiledBoard *compiled,
                            const Strategies *strategies) {
    const RaceRules *rules = &compiled->rules;
    *table = (LaneMoves){.has_holds = rules_have(rules, RULE_HOLD)};
    const char *obstacle = rule_obstacle(compiled);
    if (obstacle)
        return obstacle;
    if (!strategies_stopping_gains(strategies, compiled, table->stop_at))
        return "under 'bust' it plays only the strategies greedy and hold";
    unsigned columns = rules->roll_deck ? list_cards(table, compiled->board, rules->roll_deck)
                                        : list_throws(table, compiled->board);
    if (columns > LANE_COLUMNS)
        return "there are more than 256 rolls";
    table->columns = columns;
    table->moves = memory_allocate((size_t)columns * LANE_ROWS, sizeof *table->moves);
    table->points = memory_allocate((size_t)columns * LANE_ROWS, sizeof *table->points);
    TableBuilder builder = {.table = table, .compiled = compiled, .branches_left = MOST_BRANCHES};
    for (uint32_t from = 0; from < compiled->end; from++) {
        table->has_closed_squares |= !compiled->squares[from].open;
        for (unsigned column = 0; column < columns; column++)
            if (!fill_cell(&builder, from, column))
                return "a move can cost more than 6 turns, or draw too many cards";
    }
    return NULL;
}

void lane_moves_destroy(LaneMoves *table) {
    free(table->moves);
    free(table->points);
}
