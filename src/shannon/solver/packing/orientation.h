/* A network as Lee and Streinu's pebble game represents it. The words defined here are used
 * throughout the folder.
 *
 * Two forests on n vertices have fewer than 2n links, so each vertex is given two slots for links.
 * A slot is either free (in the literature, it has a pebble) or holds one of the vertex's links, as
 * an arc that points away from the vertex. Reversing a path of arcs that ends at a free slot moves
 * the free slot to the start of the path. A link that no slot holds is "waiting" while one is still
 * sought for it, and "dropped" after that.
 *
 * The held links split into two forests exactly when every vertex has two paths to free slots that
 * share no arc and no slot. */
#ifndef SHANNON_SOLVER_PACKING_ORIENTATION_H
#define SHANNON_SOLVER_PACKING_ORIENTATION_H

#include "shannon/solver/solver.h"

#include <stdbool.h>
#include <stddef.h>

/* Marks a free slot, a vertex without a label, or the end of a list. */
#define NOTHING UINT32_MAX

/* Searches prefetch this many neighbours of a vertex, whatever its degree. The array of neighbours
 * is padded so that this never reads past its end. */
enum { USUAL_DEGREE = 6 };

/* A vertex. Its fields are kept together, so that a search has one cache miss for each vertex. */
typedef struct {
    uint32_t out[2]; /* where the arc in each slot leads */
    uint32_t label;  /* scratch space, whose meaning each pass defines */
    uint32_t first;  /* index in `neighbours`; the list ends where the next vertex's begins */
} Node;

typedef struct {
    uint32_t count;
    Node *nodes;
    uint32_t *neighbours; /* one for each end of every link, held or not, except loops */
    uint32_t *queue;      /* scratch space, with an entry for each vertex */
    uint32_t dropped;     /* how many links were dropped */
} Orientation;

typedef struct {
    Link *links;
    size_t count, capacity;
} LinkList;

/* Starts with every slot free. The vertices are renumbered in breadth-first order, which puts
 * neighbours near each other in memory. `number` receives the new number of each. */
void orientation_init(Orientation *orientation, Network network, uint32_t *number);
void orientation_destroy(Orientation *orientation);

static inline uint32_t node_free_slots(const Node *node) {
    return (uint32_t)(node->out[0] == NOTHING) + (node->out[1] == NOTHING);
}

static inline bool node_leads_to(const Node *node, uint32_t vertex) {
    return (node->out[0] == vertex) | (node->out[1] == vertex);
}

/* Stores an arc to `vertex`. The node must have a free slot. */
static inline void node_hold(Node *node, uint32_t vertex) {
    node->out[node->out[0] != NOTHING] = vertex;
}

static inline void orientation_drop(Orientation *orientation, uint32_t vertex, int slot) {
    orientation->nodes[vertex].out[slot] = NOTHING;
    orientation->dropped++;
}

void link_list_add(LinkList *list, Link link);

/* Gives most links a slot in one greedy pass, and adds the others to `waiting`
 * (greedy_orientation.c). */
void orientation_fill_greedily(Orientation *orientation, LinkList *waiting);

/* Finds slots for as many waiting links as possible, and drops the rest (push_relabel.c). */
void orientation_push_relabel(Orientation *orientation, LinkList *waiting);

void orientation_clear_labels(Orientation *orientation);

/* A breadth-first search backwards along the arcs, from the vertices queue[head] to queue[tail -
 * 1]. Each unlabelled vertex that it finds is queued, with a label one higher than that of the
 * vertex it points to. Returns the new tail. */
uint32_t orientation_search_backwards(Orientation *orientation, uint32_t head, uint32_t tail);

/* Reverses paths to move as many free slots as possible to the two vertices, which may be the same,
 * and returns how many they then have. If they still hold an arc, the vertices that they can reach
 * are left labelled, and no others are. */
uint32_t orientation_gather(Orientation *orientation, uint32_t first, uint32_t second);

#endif
