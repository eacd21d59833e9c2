/* A table of where each roll leads from each square. It is filled in by walking the board's list,
 * so the rules of a move are not written twice. A move that draws cards is a tree, with a branch
 * for each card. Moves that would make the table too large are left to be walked. */
#ifndef RACE_RULES_ROUTE_TABLE_H
#define RACE_RULES_ROUTE_TABLE_H

#include "race/rules/move.h"

/* A route is the square landed on, or one of these. ROUTE_REROLLS is added to a square, and the
 * index of a node to ROUTE_NODES. */
enum { ROUTE_REROLLS = 1 << 20, ROUTE_NOT_PLAYED = 1 << 21, ROUTE_WALK, ROUTE_NODES };

/* A move with effects, or a draw from `deck`. */
typedef struct {
    Move move;
    const Deck *deck;
    uint32_t first_card; /* the node that the deck's first line leads to; the others follow it */
} RouteNode;

/* Zeroed, it leaves every move to be walked. */
typedef struct {
    uint32_t *cells;       /* by square, and then by roll */
    uint32_t values;       /* a roll's value is less than this */
    uint32_t doubles_from; /* in a row, where doubles begin; 0 if they do not change a move */
    uint32_t width;
    RouteNode *nodes;
    size_t node_count, node_capacity;
} RouteTable;

void route_table_init(RouteTable *routes, const Board *board, const ThrowChances *chances);
void route_table_destroy(RouteTable *routes);

static ALWAYS_INLINE uint32_t route_table_get(const RouteTable *routes, uint32_t from,
                                              Throw throw) {
    if (throw.value >= routes->values)
        return ROUTE_WALK;
    return routes->cells[from * routes->width + throw.doubles * routes->doubles_from + throw.value];
}

/* For a route above ROUTE_WALK. It draws the cards that the walk would draw. */
static ALWAYS_INLINE Move route_table_follow(const RouteTable *routes, uint32_t route,
                                             ChanceSource *chance) {
    const RouteNode *node = &routes->nodes[route - ROUTE_NODES];
    while (node->deck)
        node = &routes->nodes[node->first_card + chance->draw_card(chance, node->deck)];
    return node->move;
}

#endif
