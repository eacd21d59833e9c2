/* Builds an orientation, and runs breadth-first searches in it, each in linear time. On a large
 * network most of the time goes in cache misses, so a search prefetches for the vertices that are
 * further along its queue. */
#include "shannon/solver/packing/orientation.h"

#include "base/memory.h"

#include <string.h>

enum { AHEAD = 8 }; /* queue entries between one stage of prefetching and the next */

typedef struct {
    uint32_t *first, *neighbours;
} Adjacency;

static uint32_t *allocate_neighbours(uint32_t count) {
    uint32_t *neighbours = memory_resize(NULL, (size_t)count + USUAL_DEGREE, sizeof *neighbours);
    memset(neighbours + count, 0, USUAL_DEGREE * sizeof *neighbours);
    return neighbours;
}

static Adjacency adjacency_of(Network network) {
    uint32_t *first = memory_allocate(network.vertex_count + 1, sizeof *first);
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = network.links[at];
        first[link.from] += link.from != link.to;
        first[link.to] += link.from != link.to;
    }
    for (uint32_t vertex = 0; vertex < network.vertex_count; vertex++)
        first[vertex + 1] += first[vertex];
    uint32_t *neighbours = allocate_neighbours(first[network.vertex_count]);
    for (uint32_t at = 0; at < network.link_count; at++) {
        if (at + 4 * AHEAD < network.link_count) {
            PREFETCH(&first[network.links[at + 4 * AHEAD].from]);
            PREFETCH(&first[network.links[at + 4 * AHEAD].to]);
            PREFETCH(&neighbours[first[network.links[at + 2 * AHEAD].from]]);
            PREFETCH(&neighbours[first[network.links[at + 2 * AHEAD].to]]);
        }
        Link link = network.links[at];
        if (link.from != link.to) {
            neighbours[--first[link.from]] = link.to;
            neighbours[--first[link.to]] = link.from;
        }
    }
    return (Adjacency){first, neighbours};
}

static void renumber(Orientation *orientation, Adjacency old, uint32_t *number) {
    uint32_t *queue = orientation->queue, *neighbours = orientation->neighbours;
    uint32_t count = orientation->count, tail = 0, start = 0, written = 0;
    memset(number, -1, count * sizeof *number);
    for (uint32_t head = 0; head < count; head++) {
        if (head == tail) {
            while (number[start] != NOTHING)
                start++;
            number[start] = tail;
            queue[tail++] = start;
        }
        if (head + 3 * AHEAD < tail) {
            PREFETCH(&old.first[queue[head + 3 * AHEAD]]);
            PREFETCH(&old.neighbours[old.first[queue[head + 2 * AHEAD]]]);
            const uint32_t *soon = &old.neighbours[old.first[queue[head + AHEAD]]];
            for (int at = 0; at < USUAL_DEGREE; at++)
                PREFETCH(&number[soon[at]]);
        }
        orientation->nodes[head] = (Node){{NOTHING, NOTHING}, NOTHING, written};
        for (uint32_t at = old.first[queue[head]], end = old.first[queue[head] + 1]; at < end;
             at++) {
            uint32_t other = old.neighbours[at], known = number[other];
            neighbours[written++] = number[other] = known < tail ? known : tail;
            queue[tail] = other;
            tail += known == NOTHING;
        }
    }
    orientation->nodes[count].first = written;
}

void orientation_init(Orientation *orientation, Network network, uint32_t *number) {
    uint32_t count = network.vertex_count;
    Adjacency old = adjacency_of(network);
    *orientation = (Orientation){.count = count,
                                 .nodes = memory_resize(NULL, count + 1, sizeof(Node)),
                                 .neighbours = allocate_neighbours(old.first[count]),
                                 .queue = memory_resize(NULL, count + 1, sizeof(uint32_t))};
    renumber(orientation, old, number);
    free(old.first);
    free(old.neighbours);
}

void orientation_destroy(Orientation *orientation) {
    free(orientation->nodes);
    free(orientation->neighbours);
    free(orientation->queue);
    *orientation = (Orientation){0};
}

void link_list_add(LinkList *list, Link link) {
    list->links = memory_grow(list->links, &list->capacity, list->count + 1, sizeof link);
    list->links[list->count++] = link;
}

void orientation_clear_labels(Orientation *orientation) {
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        orientation->nodes[vertex].label = NOTHING;
}

uint32_t orientation_search_backwards(Orientation *orientation, uint32_t head, uint32_t tail) {
    Node *nodes = orientation->nodes;
    uint32_t *queue = orientation->queue, *neighbours = orientation->neighbours;
    for (; head < tail; head++) {
        if (head + 3 * AHEAD < tail) {
            PREFETCH(&nodes[queue[head + 3 * AHEAD]]);
            PREFETCH(&neighbours[nodes[queue[head + 2 * AHEAD]].first]);
            const uint32_t *soon = &neighbours[nodes[queue[head + AHEAD]].first];
            for (int at = 0; at < USUAL_DEGREE; at++)
                PREFETCH(&nodes[soon[at]]);
        }
        uint32_t vertex = queue[head], further = nodes[vertex].label + 1;
        for (uint32_t at = nodes[vertex].first, end = nodes[vertex + 1].first; at < end; at++) {
            Node *other = &nodes[neighbours[at]];
            uint32_t met = (other->label == NOTHING) & node_leads_to(other, vertex);
            other->label += met * (further - NOTHING); /* no branch: it would be unpredictable */
            queue[tail] = neighbours[at];
            tail += met;
        }
    }
    return tail;
}

/* Reverses the path that the search took to this vertex. Each label is the previous vertex on the
 * path, and the start is labelled with itself. */
static void turn_path(Node *nodes, uint32_t vertex) {
    for (uint32_t before; (before = nodes[vertex].label) != vertex; vertex = before) {
        nodes[before].out[nodes[before].out[0] != vertex] = NOTHING;
        node_hold(&nodes[vertex], before);
    }
}

/* Moves one free slot from another vertex to one of these two. False if none can be reached. */
static bool fetch_slot(Orientation *orientation, uint32_t first, uint32_t second) {
    Node *nodes = orientation->nodes;
    uint32_t *queue = orientation->queue, tail = 2;
    nodes[first].label = queue[0] = first;
    nodes[second].label = queue[1] = second;
    for (uint32_t head = 0; head < tail; head++) {
        uint32_t vertex = queue[head];
        if (head >= 2 && node_free_slots(&nodes[vertex])) {
            turn_path(nodes, vertex);
            while (tail > 0)
                nodes[queue[--tail]].label = NOTHING;
            return true;
        }
        for (int slot = 0; slot < 2; slot++) {
            uint32_t next = nodes[vertex].out[slot];
            if (next != NOTHING && nodes[next].label == NOTHING) {
                nodes[next].label = vertex;
                queue[tail++] = next;
            }
        }
    }
    return false;
}

uint32_t orientation_gather(Orientation *orientation, uint32_t first, uint32_t second) {
    uint32_t gathered = node_free_slots(&orientation->nodes[first]), most = 2;
    if (second != first) {
        gathered += node_free_slots(&orientation->nodes[second]);
        most += 2;
    }
    orientation_clear_labels(orientation);
    while (gathered < most && fetch_slot(orientation, first, second))
        gathered++;
    return gathered;
}
