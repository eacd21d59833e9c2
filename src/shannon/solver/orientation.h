/* The pebble game's picture of a network. Each vertex has two slots, and a slot is either free or
 * holds one link as an arc that leaves the vertex. The links held make two forests exactly when
 * every vertex has two paths to free slots that share no arc and no slot. */
#ifndef SHANNON_SOLVER_ORIENTATION_H
#define SHANNON_SOLVER_ORIENTATION_H

#include "shannon/solver/solver.h"

#include <stdbool.h>
#include <stddef.h>

/* A free slot, a vertex without a label, the end of a list. */
#define NOTHING UINT32_MAX

/* This many neighbours are fetched ahead, whatever the degree; the last list is padded for it. */
enum { USUAL_DEGREE = 6 };

/* Together, so that a search pays for one cache miss at each vertex. */
typedef struct {
    uint32_t out[2]; /* where the arc in each slot leads */
    uint32_t label;  /* for whichever pass is running */
    uint32_t first;  /* of its neighbours, which end where those of the next vertex begin */
} Node;

typedef struct {
    uint32_t count;
    Node *nodes;
    uint32_t *neighbours; /* by every link but loops, held or not */
    uint32_t *queue;      /* room for each vertex once, for whichever pass is running */
    uint32_t unheld;      /* how many links were given up for want of a slot */
} Orientation;

typedef struct {
    Link *links;
    size_t count, capacity;
} LinkList;

/* Starts with every slot free. Vertices are renumbered in breadth-first order, which puts
 * neighbours near each other in memory; `number` receives the new number of each. */
void orientation_init(Orientation *orientation, Network network, uint32_t *number);
void orientation_destroy(Orientation *orientation);

static inline uint32_t node_free_slots(const Node *node) {
    return (uint32_t)(node->out[0] == NOTHING) + (node->out[1] == NOTHING);
}

static inline bool node_leads_to(const Node *node, uint32_t vertex) {
    return (node->out[0] == vertex) | (node->out[1] == vertex);
}

/* A slot must be free. */
static inline void node_hold(Node *node, uint32_t vertex) {
    node->out[node->out[0] != NOTHING] = vertex;
}

static inline void orientation_give_up(Orientation *orientation, uint32_t vertex, int slot) {
    orientation->nodes[vertex].out[slot] = NOTHING;
    orientation->unheld++;
}

void link_list_add(LinkList *list, Link link);

/* Gives most links a slot in one pass, and lists the others (sweep.c). */
void orientation_sweep(Orientation *orientation, LinkList *waiting);

/* Finds slots for as many waiting links as any orientation could, and empties the list (push.c). */
void orientation_push(Orientation *orientation, LinkList *waiting);

void orientation_clear_labels(Orientation *orientation);

/* Searches against the arcs from queue[head] up to queue[tail], giving each unlabelled vertex that
 * it meets a label one higher. Returns the new tail. */
uint32_t orientation_spread(Orientation *orientation, uint32_t head, uint32_t tail);

/* Turns paths round until the two vertices, which may be one, have all the free slots that they can
 * get, and returns how many. If that is not every slot of theirs, just the vertices that they still
 * reach are labelled. */
uint32_t orientation_gather(Orientation *orientation, uint32_t first, uint32_t second);

#endif
