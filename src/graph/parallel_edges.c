/* Duplicate detection by Bloom filters and a radix sort.
 *
 * Few edges are parallel in most graphs, so sorting them all would be wasteful. A first pass puts
 * each edge into a filter and notes those that seem to be there already. A second pass collects
 * every edge that seems to equal a noted one. These candidates are sorted by their ends.
 *
 * A Bloom filter has no false negatives, so every parallel edge is a candidate. A false positive
 * ends up alone after the sort and is skipped, so the result does not depend on the hash key. Time
 * and memory are linear in the edges. */
#include "graph/parallel_edges.h"

#include "base/hash.h"
#include "base/memory.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS, MOST_FOR_INSERTION = 48, BATCH = 128 };

/* A Bloom filter with all of an item's bits in one word. */
typedef struct {
    uint64_t *words;
    size_t size;
} BloomFilter;

static uint64_t key_of(Edge pair) {
    return (uint64_t)pair.from << 32 | pair.to;
}

static BloomFilter filter_for(size_t count, size_t bits_each) {
    size_t size = count * bits_each / 64 + 1;
    return (BloomFilter){memory_allocate(size, sizeof(uint64_t)), size};
}

static inline uint64_t hash_of(Edge edge) {
    return hash_number(key_of(edge_ascending(edge)));
}

static inline uint64_t *word_of(BloomFilter filter, uint64_t hash) {
    return &filter.words[(hash >> 32) * filter.size >> 32];
}

static inline uint64_t bits_of(uint64_t hash) {
    uint64_t one = 1;
    return one << (hash & 63) | one << (hash >> 6 & 63) | one << (hash >> 12 & 63) |
           one << (hash >> 18 & 63);
}

static void add_ref(ParallelEdges *parallel, size_t *capacity, const Graph *graph, uint32_t edge) {
    parallel->refs = memory_grow(parallel->refs, capacity, parallel->count + 1, sizeof(EdgeRef));
    parallel->refs[parallel->count++] = (EdgeRef){edge_ascending(graph->edges[edge]), edge};
}

/* Lists the edges that seem to be in the filter, and frees it. With `inserts`, each edge is added
 * to the filter after it has been looked up. The filter's words are prefetched a batch at a time,
 * because a large filter does not fit in the cache. */
static ParallelEdges find_in_filter(const Graph *graph, BloomFilter filter, bool inserts) {
    ParallelEdges found = {0};
    size_t capacity = 0;
    uint64_t hashes[BATCH];
    for (uint32_t first = 0; first < graph->edge_count; first += BATCH) {
        uint32_t count = graph->edge_count - first < BATCH ? graph->edge_count - first : BATCH;
        for (uint32_t at = 0; at < count; at++) {
            hashes[at] = hash_of(graph->edges[first + at]);
            PREFETCH(word_of(filter, hashes[at]));
        }
        for (uint32_t at = 0; at < count; at++) {
            uint64_t *word = word_of(filter, hashes[at]), bits = bits_of(hashes[at]);
            if ((*word & bits) == bits)
                add_ref(&found, &capacity, graph, first + at);
            else if (inserts)
                *word |= bits;
        }
    }
    free(filter.words);
    return found;
}

/* The first pass misses the first edge of each group, which is why there is a second. */
static ParallelEdges list_candidates(const Graph *graph) {
    ParallelEdges repeated = find_in_filter(graph, filter_for(graph->edge_count, 10), true);
    if (repeated.count == 0)
        return repeated;
    BloomFilter filter =
        filter_for(repeated.count, repeated.count > graph->edge_count / 8 ? 8 : 64);
    for (size_t at = 0; at < repeated.count; at++) {
        uint64_t hash = hash_of(repeated.refs[at].pair);
        *word_of(filter, hash) |= bits_of(hash);
    }
    free(repeated.refs);
    return find_in_filter(graph, filter, false);
}

static void sort_by_insertion(EdgeRef *refs, size_t count) {
    for (size_t next = 1; next < count; next++) {
        EdgeRef moving = refs[next];
        size_t at = next;
        for (; at > 0 && key_of(refs[at - 1].pair) > key_of(moving.pair); at--)
            refs[at] = refs[at - 1];
        refs[at] = moving;
    }
}

static size_t digit_of(EdgeRef ref, uint32_t vertex_count, unsigned shift) {
    return ((uint64_t)ref.pair.from * vertex_count + ref.pair.to) >> shift & (DIGITS - 1);
}

static void sort_by_radix(ParallelEdges *parallel, uint32_t vertex_count) {
    EdgeRef *spare = memory_resize(NULL, parallel->count, sizeof *spare);
    for (unsigned shift = 0; (uint64_t)vertex_count * vertex_count >> shift; shift += DIGIT_BITS) {
        EdgeRef *refs = parallel->refs;
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t at = 0; at < parallel->count; at++)
            starts[digit_of(refs[at], vertex_count, shift) + 1]++;
        for (size_t digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (size_t at = 0; at < parallel->count; at++)
            spare[starts[digit_of(refs[at], vertex_count, shift)]++] = refs[at];
        parallel->refs = spare;
        spare = refs;
    }
    free(spare);
}

ParallelEdges parallel_edges_find(const Graph *graph) {
    ParallelEdges parallel = list_candidates(graph);
    if (parallel.count <= MOST_FOR_INSERTION)
        sort_by_insertion(parallel.refs, parallel.count);
    else
        sort_by_radix(&parallel, graph->vertex_count);
    return parallel;
}

bool parallel_edges_next(ParallelEdges *parallel, EdgeGroup *group) {
    while (parallel->next < parallel->count) {
        *group = (EdgeGroup){&parallel->refs[parallel->next], 1};
        while (++parallel->next < parallel->count &&
               key_of(parallel->refs[parallel->next].pair) == key_of(group->refs->pair))
            group->count++;
        if (group->count > 1)
            return true;
    }
    return false;
}
