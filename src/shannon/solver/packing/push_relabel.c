/* Goldberg and Tarjan's push-relabel algorithm for maximum flow. Here the flow is of waiting links
 * towards free slots (see orientation.h), and the result is that as many links as possible are
 * held.
 *
 * A vertex's label estimates its distance along the arcs to a free slot. A waiting link takes a
 * slot at whichever end has the lower label. If both slots there are full, it displaces the link
 * that points to the lower label, and that link waits in its place, one step nearer to a free slot.
 * That is a push. A link is dropped when neither of its ends can reach a free slot.
 *
 * The invariant is that no label is higher than the true distance, so no link is dropped too soon.
 * After about n pushes, a breadth-first search makes all labels exact again. Each such round takes
 * linear time. Labels only rise and never pass n, which bounds the pushes by O(nm), though real
 * networks need far fewer. */
#include "shannon/solver/packing/orientation.h"

enum { AHEAD = 8 };

static void measure_distances(Orientation *orientation) {
    uint32_t tail = 0;
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++) {
        bool has_room = node_free_slots(&orientation->nodes[vertex]);
        orientation->nodes[vertex].label = has_room ? 0 : NOTHING;
        orientation->queue[tail] = vertex;
        tail += has_room;
    }
    orientation_search_backwards(orientation, 0, tail);
}

/* Finds a slot for the link, or drops it. Returns true if it displaced another link, which is then
 * stored in `link`. */
static bool push(Orientation *orientation, Link *link) {
    Node *nodes = orientation->nodes;
    uint32_t low = nodes[link->from].label <= nodes[link->to].label ? link->from : link->to;
    uint32_t high = link->from ^ link->to ^ low;
    Node *node = &nodes[low];
    if (node->label == NOTHING) {
        orientation->dropped++;
        return false;
    }
    if (node_free_slots(node)) {
        node_hold(node, high);
        return false;
    }
    bool slot = nodes[node->out[1]].label < nodes[node->out[0]].label;
    *link = (Link){low, node->out[slot]};
    node->out[slot] = high;
    uint32_t kept = nodes[node->out[!slot]].label, taken = nodes[high].label;
    uint32_t nearest = kept < taken ? kept : taken;
    node->label = nearest < orientation->count ? nearest + 1 : NOTHING;
    return true;
}

static void push_each(Orientation *orientation, LinkList *waiting) {
    size_t left = 0;
    for (size_t at = 0; at < waiting->count; at++) {
        if (at + AHEAD < waiting->count) {
            Link later = waiting->links[at + AHEAD];
            PREFETCH(&orientation->nodes[later.from]);
            PREFETCH(&orientation->nodes[later.to]);
        }
        Link link = waiting->links[at];
        if (push(orientation, &link))
            waiting->links[left++] = link;
    }
    waiting->count = left;
}

void orientation_push_relabel(Orientation *orientation, LinkList *waiting) {
    while (waiting->count) {
        measure_distances(orientation);
        for (size_t pushes = 0; waiting->count && pushes < orientation->count;) {
            pushes += waiting->count;
            push_each(orientation, waiting);
        }
    }
}
