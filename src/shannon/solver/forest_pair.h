/* A largest union of two forests that is repaired as links are deleted and contracted. */
#ifndef SHANNON_SOLVER_FOREST_PAIR_H
#define SHANNON_SOLVER_FOREST_PAIR_H

#include "base/union_find.h"
#include "shannon/solver/solver.h"

#define NO_LINK UINT32_MAX

/* Numbers after the network's own links, for links that are only tried. */
enum { FOREST_PAIR_EXTRA_LINKS = 2 };

/* Of a link that was deleted or contracted. */
enum { COLOUR_GONE = COLOUR_NONE + 1 };

typedef struct {
    uint32_t link, parent; /* towards the root, where the link is NO_LINK */
    uint32_t top;          /* an ancestor that labelled links lead to */
    uint64_t stamp;        /* `epoch` while the link is labelled */
} ForestNode;

typedef struct {
    uint32_t vertex_count, link_count;
    Link *links;
    uint8_t *colour;
    UnionFind merged; /* only its roots are vertices still */
    ForestNode *nodes[2];
    uint32_t *spares, spare_count; /* links that fit in neither forest */
    uint32_t *labelled, labelled_count, *wanted_by;
    uint64_t epoch, clock;
} ForestPair;

void forest_pair_init(ForestPair *pair, Network network);
void forest_pair_destroy(ForestPair *pair);

void forest_pair_delete(ForestPair *pair, uint32_t link);
void forest_pair_contract(ForestPair *pair, uint32_t link);

/* Puts a link in a forest, moving others between them as needed. False if there is no room. */
bool forest_pair_place(ForestPair *pair, uint32_t link);
void forest_pair_unplace(ForestPair *pair, uint32_t link);

/* A probe asks whether one more link between the ends of `link` would fit. One that fails adds to
 * `labelled` the links that could make way for it, and later probes skip those. So all failures
 * together take linear time. After a success or any change, the labels must be cleared. */
void forest_pair_clear_labels(ForestPair *pair);
bool forest_pair_probe(ForestPair *pair, uint32_t link);

/* Probes each spare link, until one fits and is placed. */
void forest_pair_try_spares(ForestPair *pair);

/* Whether the labels alone show that a probe would fail. */
bool forest_pair_is_spanned(ForestPair *pair, uint32_t link);

void forest_pair_make_root(ForestPair *pair, int colour, uint32_t vertex);

static inline Link forest_pair_ends(ForestPair *pair, uint32_t link) {
    return (Link){union_find_root(&pair->merged, pair->links[link].from),
                  union_find_root(&pair->merged, pair->links[link].to)};
}

static inline uint32_t forest_pair_parent(ForestPair *pair, ForestNode *node) {
    return node->parent = union_find_root(&pair->merged, node->parent);
}

#endif
