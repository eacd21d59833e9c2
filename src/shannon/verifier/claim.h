/* Reads a proof and checks it; shannon-proof(5) describes the format. A proof that has been read is
 * called a claim. This folder uses nothing from the rest of shannon/, so that a fault in the solver
 * cannot also make the verifier accept its proofs. */
#ifndef SHANNON_VERIFIER_CLAIM_H
#define SHANNON_VERIFIER_CLAIM_H

#include "base/names.h"
#include "text/keywords.h"

typedef enum { CLAIM_WOODCHUCK, CLAIM_GARDENER, CLAIM_FIRST } ClaimKind;
typedef enum { TAG_RED, TAG_BLUE, TAG_FIRST, TAG_CUT, TAG_NONE } Tag;

/* Indexed by ClaimKind and by Tag, and each ended by NULL. */
extern const char *const claim_kind_names[], *const claim_tag_names[];

typedef struct {
    uint32_t from, to;
    uint64_t line;
    uint8_t state;   /* a TunnelState */
    uint8_t tags[2]; /* the marks, indexed by CLAIM_WOODCHUCK and CLAIM_GARDENER */
} ClaimedEdge;

/* Start it zeroed. It can be used for many proofs, and reuses its memory. */
typedef struct {
    ClaimKind kind;
    Buffer name;
    Names vertices;
    unsigned version;
    uint32_t hole, garden;  /* NO_VERTEX in the spanning game */
    uint32_t spanned_count; /* the vertices that the line "spanning" counts, or 0 without one */
    ClaimedEdge *edges;
    size_t edge_count, edge_capacity;
    uint32_t stated_edge_count;
    uint64_t result_line, end_line;
    KeywordParser parser;
} Claim;

void claim_destroy(Claim *claim);

/* Reads the next proof of the stream. False at the end of the stream, or after failing the
 * reader. */
bool claim_read(Claim *claim, Reader *reader);

/* Returns 0 if the proof holds. If not, appends the reason and returns the line at fault. */
uint64_t claim_check(const Claim *claim, Buffer *reason);

#endif
