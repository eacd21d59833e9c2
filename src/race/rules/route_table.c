#include "race/rules/route_table.h"

#include "base/memory.h"

/* A larger table would take longer to fill and to read than its moves take to walk. */
enum { MOST_ROUTES = 1 << 22, MOST_NODES = 1 << 14, MOST_DRAWS = 4 };

/* A move that is tried with given cards, to see whether it draws another. */
typedef struct {
    ChanceSource source;
    const Board *board;
    uint32_t from;
    Throw throw;
    uint32_t cards[MOST_DRAWS], count, drawn;
    const Deck *next_deck;
} Trial;

static uint32_t give_card(ChanceSource *source, const Deck *deck) {
    Trial *trial = (Trial *)source;
    if (trial->drawn < trial->count)
        return trial->cards[trial->drawn++];
    trial->next_deck = trial->next_deck ? trial->next_deck : deck;
    return 0;
}

static RouteNode try_move(Trial trial) {
    Move move =
        move_by_roll(&(Walker){trial.board, false, &trial.source, NULL}, trial.from, trial.throw);
    return (RouteNode){move, trial.next_deck, 0};
}

/* Returns the index of the first. */
static uint32_t add_nodes(RouteTable *routes, size_t count) {
    routes->node_count += count;
    routes->nodes =
        memory_grow(routes->nodes, &routes->node_capacity, routes->node_count, sizeof(RouteNode));
    return (uint32_t)(routes->node_count - count);
}

/* Stores the node with the tree below it. False if that passes a limit. */
static bool store_tree(RouteTable *routes, uint32_t index, RouteNode node, Trial trial) {
    if (node.deck) {
        if (trial.count == MOST_DRAWS || routes->node_count + node.deck->count > MOST_NODES)
            return false;
        node.first_card = add_nodes(routes, node.deck->count);
        trial.count++;
    }
    for (uint32_t card = 0; node.deck && card < node.deck->count; card++) {
        trial.cards[trial.count - 1] = card;
        if (!store_tree(routes, node.first_card + card, try_move(trial), trial))
            return false;
    }
    routes->nodes[index] = node;
    return true;
}

static uint32_t route_of(RouteTable *routes, const Board *board, uint32_t from, Throw throw) {
    Trial trial = {.source = {give_card, NULL}, .board = board, .from = from, .throw = throw};
    RouteNode node = try_move(trial);
    const Move *move = &node.move;
    bool is_bare =
        !node.deck && !move->debt && !move->gain && !move->least && !move->stops && !move->voids;
    if (is_bare && move->square != MOVE_NO_SQUARE)
        return move->square + move->rerolls * ROUTE_REROLLS;
    if (is_bare && !move->rerolls)
        return ROUTE_NOT_PLAYED;
    if (routes->node_count == MOST_NODES)
        return ROUTE_WALK;
    uint32_t index = add_nodes(routes, 1);
    return store_tree(routes, index, node, trial) ? ROUTE_NODES + index : ROUTE_WALK;
}

/* A run of `again` squares can be long, so none is walked from inside until a game needs it. */
static void fill_row(RouteTable *routes, const Board *board, const ThrowChances *chances,
                     uint32_t from) {
    uint32_t *row = routes->cells + (size_t)from * routes->width;
    for (uint32_t column = 0; column < routes->width; column++)
        row[column] = ROUTE_WALK;
    for (size_t at = 0; at < chances->count && !board_square(board, from)->again; at++) {
        Throw throw = chances->items[at].throw;
        uint32_t *route = &row[throw.doubles * routes->doubles_from + throw.value];
        if (*route == ROUTE_WALK && (from > 0 || !rules_may_be_opening(&board->rules, throw.value)))
            *route = route_of(routes, board, from, throw);
    }
}

void route_table_init(RouteTable *routes, const Board *board, const ThrowChances *chances) {
    const RaceRules *rules = &board->rules;
    uint32_t values =
        rules->roll_deck ? (uint32_t)chances->count : dice_largest_throw(&rules->dice) + 1;
    uint32_t doubles_from = board_needs_doubles(board) ? values : 0;
    size_t count = (size_t)(values + doubles_from) * board->end->number;
    *routes = (RouteTable){0};
    if (count > MOST_ROUTES)
        return;
    *routes = (RouteTable){.cells = memory_allocate(count, sizeof *routes->cells),
                           .values = values,
                           .doubles_from = doubles_from,
                           .width = values + doubles_from};
    for (uint32_t from = 0; from < board->end->number; from++)
        fill_row(routes, board, chances, from);
}

void route_table_destroy(RouteTable *routes) {
    free(routes->cells);
    free(routes->nodes);
}
