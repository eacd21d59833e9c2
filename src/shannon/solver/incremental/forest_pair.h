/* A largest set of links that splits into two forests (see solver.h), kept up to date as links are
 * deleted and contracted. A link in neither forest is called a spare. */
#ifndef SHANNON_SOLVER_INCREMENTAL_FOREST_PAIR_H
#define SHANNON_SOLVER_INCREMENTAL_FOREST_PAIR_H

#include "base/union_find.h"
#include "shannon/solver/solver.h"

#define NO_LINK UINT32_MAX

/* This many link numbers, after the network's own, are reserved for the caller's test links. */
enum { FOREST_PAIR_EXTRA_LINKS = 2 };

/* The colour of a link that has been deleted or contracted. */
enum { COLOUR_GONE = COLOUR_NONE + 1 };

typedef struct {
    uint32_t link, parent; /* at a root, `link` is NO_LINK */
    uint32_t top;   /* while `link` is labelled, an ancestor reached by labelled links alone */
    uint64_t stamp; /* equal to the pair's `epoch` while `link` is labelled */
} ForestNode;

typedef struct {
    uint32_t vertex_count, link_count;
    Link *links;
    uint8_t *colour;
    UnionFind merged; /* the vertices that contraction has merged; a root stands for its set */
    ForestNode *nodes[2];
    uint32_t *spares, spare_count; /* links that fit in neither forest */
    /* The search's queue, and for each labelled link the link that would replace it. */
    uint32_t *labelled, labelled_count, *wanted_by;
    /* `clock` supplies fresh stamps, so that a new `epoch` clears all labels at once. */
    uint64_t epoch, clock;
} ForestPair;

void forest_pair_init(ForestPair *pair, Network network);
void forest_pair_destroy(ForestPair *pair);

void forest_pair_delete(ForestPair *pair, uint32_t link);
void forest_pair_contract(ForestPair *pair, uint32_t link);

/* Adds a link to one of the forests, moving other links between them as needed. Returns false if it
 * does not fit. forest_pair_unplace takes a link out again. */
bool forest_pair_place(ForestPair *pair, uint32_t link);
void forest_pair_unplace(ForestPair *pair, uint32_t link);

/* forest_pair_probe says whether one more link between the ends of `link` would fit, and changes
 * neither forest. A probe that fails leaves labels on the links that it searched, and later probes
 * skip those, so a series of failures takes near-linear time in all. The labels must be cleared
 * after a probe succeeds or the forests change. */
void forest_pair_clear_labels(ForestPair *pair);
bool forest_pair_probe(ForestPair *pair, uint32_t link);

/* Probes the spares in turn, and places the first that fits. */
void forest_pair_try_spares(ForestPair *pair);

/* True if labelled links join the ends of `link`, which shows that a probe of it would fail. */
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
