/* Numbers the states of a game of pieces for two, densely and as the mover sees them.
 *
 * A side is one player's pieces. Its footprint is the squares that it holds among those on which
 * two seats can never stand together. Sides with one score and footprint form a group. A state is a
 * pair of sides whose footprints do not collide, and its number is an offset, looked up by the
 * mover's side and the other's group, plus the other's place in that group.
 *
 * A piece never leaves End. So the states with one unordered pair of scores form a layer that play
 * cannot return to. Layers are numbered in the order in which they can be solved. */
#ifndef RACE_BEST_NUMBERING_H
#define RACE_BEST_NUMBERING_H

#include "race/rules/step.h"

enum {
    NUMBERING_LONGEST = 63,
    NUMBERING_MOST_LAYERS = BOARD_MOST_PIECES * (BOARD_MOST_PIECES + 1) / 2
};

typedef struct {
    uint64_t footprint;
    uint8_t squares[BOARD_MOST_PIECES];
    uint32_t score;    /* the pieces on End */
    uint32_t secure;   /* the pieces that nothing can send back, with those on End */
    uint32_t progress; /* the sum of the squares */
    uint32_t rank;     /* among all ways to place the pieces, in the combinatorial number system */
} Side;

typedef struct {
    uint32_t first, end; /* of its sides */
    uint64_t mirrored;   /* the footprint, by the other seat's numbers for the squares */
} SideGroup;

typedef struct {
    uint32_t side, group, place; /* in the group */
} SideNumbers;

typedef struct {
    uint32_t scores[2];
    uint64_t first, end; /* of its states */
} NumberedLayer;

/* Zeroed, it may be destroyed. */
typedef struct {
    const CompiledBoard *compiled;
    uint64_t exclusive;  /* a bit for each square that footprints are of */
    uint32_t last_risky; /* the last square from which a piece can be sent back */
    uint32_t rank_terms[BOARD_MOST_PIECES][NUMBERING_LONGEST + 1];
    Side *sides;
    size_t side_count, side_capacity;
    SideGroup *groups;
    uint32_t group_count, first_group[BOARD_MOST_PIECES + 1]; /* with each score */
    SideNumbers *by_rank;
    NumberedLayer layers[NUMBERING_MOST_LAYERS];
    unsigned layer_count;
    uint64_t state_count;
    uint32_t *offsets; /* by side, and then by group */
} Numbering;

/* Finds the sides and counts the states, which is quick. False if the game has more in its states
 * than pieces, too many sides, or a start that play could not lead to. */
bool numbering_init(Numbering *numbering, const CompiledBoard *compiled);
void numbering_destroy(Numbering *numbering);

/* For fewer than 2^32 states. It must be called before numbering_index. */
void numbering_fill_offsets(Numbering *numbering);

/* Calls `visit` for each side of a mover in the layer and each group that it can face, in the order
 * of their states. */
typedef void NumberingVisitor(void *context, uint32_t side, const SideGroup *group);
void numbering_visit(const Numbering *numbering, const NumberedLayer *layer,
                     NumberingVisitor *visit, void *context);

/* Puts the sides into a state that is otherwise zero, the first as seat A, which is to move. */
void numbering_state(const Numbering *numbering, uint32_t side, uint32_t other, RaceState *state);

static inline const SideNumbers *numbering_side(const Numbering *numbering,
                                                const uint32_t *squares) {
    uint32_t rank = 0;
    for (unsigned piece = 0; piece < numbering->compiled->rules.pieces; piece++)
        rank += numbering->rank_terms[piece][squares[piece]];
    return &numbering->by_rank[rank];
}

static inline uint32_t numbering_index(const Numbering *numbering, const SideNumbers *mover,
                                       const SideNumbers *other) {
    return numbering->offsets[mover->side * numbering->group_count + other->group] + other->place;
}

#endif
