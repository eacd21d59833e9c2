/* Once the hole has two free slots, an offered link fits for each separate path by which the garden
 * can reach another. */
#include "shannon/solver/all_pairs.h"

#include "base/memory.h"
#include "shannon/solver/dominators.h"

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
    slots[0] = slots[1] = pairs->hole; /* so that no path counts them as free */
    dominators_count_paths(orientation, pairs->results);
    slots[0] = slots[1] = NOTHING;
}
