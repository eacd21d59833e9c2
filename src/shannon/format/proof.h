/* Builds and writes a proof: a result, with marks on the tunnels that amount to a winning strategy.
 * shannon-proof(5) describes the format. */
#ifndef SHANNON_FORMAT_PROOF_H
#define SHANNON_FORMAT_PROOF_H

#include "shannon/rules/position.h"
#include "shannon/solver/problem.h"

enum { MARK_FIRST = COLOUR_NONE + 1, MARK_CUT };

/* A tunnel's mark for each side: a colour, or MARK_FIRST for that side's opening move. In the
 * spanning game the gardener has MARK_CUT in place of the colours. */
typedef struct {
    uint8_t woodchuck, gardener;
} Marks;

typedef struct {
    SolverResult result;
    Marks *marks; /* of each link */
} Proof;

void proof_init(Proof *proof, Network network, uint32_t hole, uint32_t garden);
void proof_init_for_problem(Proof *proof, Problem problem); /* of either game */
void proof_destroy(Proof *proof);

/* The proof must have been built from contraction_network of this position's graph. */
void proof_write(const Proof *proof, const ShannonPosition *position, Buffer *out);

#endif
