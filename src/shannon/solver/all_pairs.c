/* First both slots of the hole are freed. The number of test links that fit between the hole and a
 * garden is then the number of arc-disjoint paths from the garden to other free slots, and
 * dominators.c counts those paths for all gardens at once. */
#include "shannon/solver/all_pairs.h"

#include "base/memory.h"
#include "shannon/solver/packing/dominators.h"

void all_pairs_init(AllPairs *pairs, Network network) {
    quotient_init(&pairs->quotient, network, NULL);
    pairs->hole = NOTHING;
    pairs->results = memory_allocate(pairs->quotient.orientation.count, sizeof *pairs->results);
}

void all_pairs_destroy(AllPairs *pairs) {
    quotient_destroy(&pairs->quotient);
    free(pairs->results);
}

void all_pairs_set_hole(AllPairs *pairs, uint32_t hole) {
    Orientation *orientation = &pairs->quotient.orientation;
    if (pairs->hole == pairs->quotient.vertex_of[hole])
        return;
    pairs->hole = pairs->quotient.vertex_of[hole];
    orientation_gather(orientation, pairs->hole, pairs->hole);
    uint32_t *slots = orientation->nodes[pairs->hole].out;
    slots[0] = slots[1] = pairs->hole; /* hide the hole's free slots from the search */
    dominators_count_paths(orientation, pairs->results);
    slots[0] = slots[1] = NOTHING;
}
