/* Lee and Streinu's pebble game, played one link at a time for as long as that is cheap. It often
 * solves a network whose links come in tidy order, which means that links near each other in the
 * list have ends with near numbers. quotient.c finishes what it leaves. */
#ifndef SHANNON_SOLVER_PACKING_PEBBLE_GAME_H
#define SHANNON_SOLVER_PACKING_PEBBLE_GAME_H

#include "shannon/solver/packing/orientation.h"

/* A vertex stands for a rigid set while it is its own `parent`. Once it is merged into another, its
 * slots never change again. */
typedef struct {
    uint32_t out[2]; /* for each slot, a vertex in the set that its arc leads to, or NOTHING */
    uint32_t before; /* the previous vertex on the current search's path, or NOTHING */
    uint32_t parent; /* for union-find */
} PebbleVertex;

typedef struct {
    Network network;
    PebbleVertex *vertices;
    uint32_t (*links)[2]; /* the link in each slot that is not free */
    uint8_t *degrees;     /* how many held links touch each set, counted up to 2 */
    uint32_t *queue;
    int64_t budget;    /* how many more vertices the searches may visit */
    uint32_t unplayed; /* links; once it is 0, every link is held or lies within a set */
    bool backwards;    /* the links are played from the last to the first */
} PebbleGame;

/* Whether many links are soon followed by one whose two ends have near numbers. If not, nearly
 * every step of the game would miss the cache, and it is not worth starting. Nor is it on a network
 * so small that all its numbers are near. It takes constant time. */
bool pebble_game_suits(Network network);

/* Plays the game until it is finished or has grown too costly. */
void pebble_game_init(PebbleGame *game, Network network);
void pebble_game_destroy(PebbleGame *game);

/* The vertex that stands for the set of this one. */
static inline uint32_t pebble_game_set(PebbleGame *game, uint32_t vertex) {
    PebbleVertex *vertices = game->vertices;
    while (vertices[vertex].parent != vertex)
        vertex = vertices[vertex].parent = vertices[vertices[vertex].parent].parent;
    return vertex;
}

static inline bool pebble_game_holds(const PebbleGame *game, uint32_t set, uint32_t link) {
    const uint32_t *out = game->vertices[set].out, *links = game->links[set];
    return (out[0] != NOTHING && links[0] == link) || (out[1] != NOTHING && links[1] == link);
}

/* Plays one more link, whatever it costs, and returns whether it fits. */
bool pebble_game_add(PebbleGame *game, Link ends, uint32_t link);

/* Colours links so that each colour forms a spanning tree of each set. It writes only those. */
void pebble_game_colour_sets(const PebbleGame *game, uint8_t *colour);

#endif
