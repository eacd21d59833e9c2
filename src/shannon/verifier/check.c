/* Checks a proof with one union-find for each side and colour, in near-linear time. Every check
 * returns 0, or the line at fault. */
#include "shannon/verifier/claim.h"

#include "base/union_find.h"
#include "graph/graph.h"

#include <inttypes.h>

typedef struct {
    const Claim *claim;
    const ClaimedEdge *begin, *end;
    UnionFind sets;
    Buffer *reason;
} Check;

PRINTF_LIKE(3, 4) static uint64_t refute(Check *check, uint64_t line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_format_list(check->reason, format, values);
    va_end(values);
    return line;
}

static bool are_joined(Check *check, uint32_t first, uint32_t second) {
    return union_find_root(&check->sets, first) == union_find_root(&check->sets, second);
}

static uint64_t check_marks(Check *check, ClaimKind side) {
    bool may_move = check->claim->kind == CLAIM_FIRST;
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++) {
        if (edge->tags[side] != TAG_NONE && edge->state != TUNNEL_OPEN)
            return refute(check, edge->line, "this tunnel is %s, so it cannot be marked",
                          tunnel_state_names[edge->state]);
        if (edge->tags[side] == TAG_FIRST && !may_move)
            return refute(check, edge->line,
                          "the %s takes an opening move that is not allowed; each side has one if "
                          "the result is 'first', and otherwise none",
                          claim_kind_names[side]);
        may_move &= edge->tags[side] != TAG_FIRST;
    }
    return 0;
}

/* This and the next function return how many times they merged two sets. */
static uint32_t join_woodchuck_tunnels(Check *check, Tag colour) {
    uint32_t merges = 0;
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++) {
        Tag tag = edge->tags[CLAIM_WOODCHUCK];
        if (tag == colour || tag == TAG_FIRST || edge->state == TUNNEL_REINFORCED)
            merges += union_find_join(&check->sets, edge->from, edge->to);
    }
    return merges;
}

static uint32_t join_conceded_tunnels(Check *check) {
    uint32_t merges = 0;
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++)
        if (edge->tags[CLAIM_GARDENER] == TAG_NONE && edge->state != TUNNEL_DESTROYED)
            merges += union_find_join(&check->sets, edge->from, edge->to);
    return merges;
}

/* The tunnels of this colour must join the terminals, and also the ends of every tunnel of the
 * other colour, so that the woodchuck can replace whichever of those is destroyed. */
static uint64_t check_woodchuck(Check *check, Tag colour) {
    const Claim *claim = check->claim;
    join_woodchuck_tunnels(check, colour);
    if (!are_joined(check, claim->hole, claim->garden))
        return refute(check, claim->result_line,
                      "the woodchuck's %s tunnels do not join the hole to the garden",
                      claim_tag_names[colour]);
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++)
        if (edge->tags[CLAIM_WOODCHUCK] == !colour && !are_joined(check, edge->from, edge->to))
            return refute(check, edge->line,
                          "the woodchuck's %s tunnels do not join the ends of this %s one",
                          claim_tag_names[colour], claim_tag_names[!colour]);
    return 0;
}

/* Merges the vertices that reinforced and unmarked open tunnels join. The tunnels of this colour
 * must then form no cycle, and no path from the hole to the garden. */
static uint64_t check_gardener(Check *check, Tag colour) {
    const Claim *claim = check->claim;
    join_conceded_tunnels(check);
    if (!union_find_join(&check->sets, claim->hole, claim->garden))
        return refute(check, claim->result_line,
                      "the tunnels that the gardener leaves unmarked join the hole to the garden");
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++)
        if (edge->tags[CLAIM_GARDENER] == colour &&
            !union_find_join(&check->sets, edge->from, edge->to))
            return refute(check, edge->line,
                          "the gardener's %s tunnels close a cycle here, or join the hole to the "
                          "garden",
                          claim_tag_names[colour]);
    return 0;
}

/* The tunnels of this colour must connect every vertex. */
static uint64_t check_spanning_woodchuck(Check *check, Tag colour) {
    uint32_t pieces = check->claim->vertices.count - join_woodchuck_tunnels(check, colour);
    return pieces == 1 ? 0
                       : refute(check, check->claim->result_line,
                                "the woodchuck's %s tunnels do not connect every vertex",
                                claim_tag_names[colour]);
}

/* To connect p parts the woodchuck needs p - 1 marked tunnels. The gardener takes every second one,
 * so there may be at most 2p - 4. */
static uint64_t check_spanning_gardener(Check *check) {
    union_find_reset(&check->sets, check->claim->vertices.count);
    uint64_t parts = check->claim->vertices.count - join_conceded_tunnels(check), marked = 0;
    for (const ClaimedEdge *edge = check->begin; edge < check->end; edge++)
        marked += edge->tags[CLAIM_GARDENER] == TAG_CUT;
    if (marked + 4 <= 2 * parts)
        return 0;
    return refute(check, check->claim->result_line,
                  "the gardener marks %" PRIu64 " tunnels 'cut', which needs at least %" PRIu64
                  " parts, but the unmarked tunnels leave %" PRIu64,
                  marked, (marked + 5) / 2, parts);
}

static uint64_t check_side(Check *check, ClaimKind side) {
    if (check->claim->kind != side && check->claim->kind != CLAIM_FIRST)
        return 0;
    uint64_t line = check_marks(check, side);
    bool spanning = check->claim->spanned_count > 0;
    if (spanning && side == CLAIM_GARDENER)
        return line ? line : check_spanning_gardener(check);
    for (Tag colour = TAG_RED; colour <= TAG_BLUE && !line; colour++) {
        union_find_reset(&check->sets, check->claim->vertices.count);
        line = side == CLAIM_GARDENER ? check_gardener(check, colour)
               : spanning             ? check_spanning_woodchuck(check, colour)
                                      : check_woodchuck(check, colour);
    }
    return line;
}

uint64_t claim_check(const Claim *claim, Buffer *reason) {
    Check check = {claim, claim->edges, claim->edges + claim->edge_count, {0}, reason};
    if (claim->edge_count != claim->stated_edge_count)
        return refute(&check, claim->end_line, "it counts %" PRIu32 " edges, but lists %zu",
                      claim->stated_edge_count, claim->edge_count);
    if (claim->spanned_count && claim->spanned_count != claim->vertices.count)
        return refute(&check, claim->end_line, "it counts %" PRIu32 " vertices, but names %" PRIu32,
                      claim->spanned_count, claim->vertices.count);
    uint64_t line = check_side(&check, CLAIM_WOODCHUCK);
    line = line ? line : check_side(&check, CLAIM_GARDENER);
    union_find_destroy(&check.sets);
    return line;
}
