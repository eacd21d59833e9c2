/* Most edges are in no bundle, and Bloom filters clear nearly all of those. The rest are brought
 * together by a radix sort. Linear time. */
#include "graph/parallel_edges.h"

#include "base/hash.h"
#include "base/memory.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS, FEW = 48, BATCH = 128 };

/* A Bloom filter with all of an item's bits in one word. */
typedef struct {
    uint64_t *words;
    size_t size;
} Filter;

static uint64_t key_of(Edge pair) {
    return (uint64_t)pair.from << 32 | pair.to;
}

static Filter filter_for(size_t count, size_t bits_each) {
    size_t size = count * bits_each / 64 + 1;
    return (Filter){memory_allocate(size, sizeof(uint64_t)), size};
}

static inline uint64_t hash_of(Edge edge) {
    return hash_number(key_of(edge_ascending(edge)));
}

static inline uint64_t *word_of(Filter filter, uint64_t hash) {
    return &filter.words[(hash >> 32) * filter.size >> 32];
}

static inline uint64_t bits_of(uint64_t hash) {
    uint64_t one = 1;
    return one << (hash & 63) | one << (hash >> 6 & 63) | one << (hash >> 12 & 63) |
           one << (hash >> 18 & 63);
}

static void add_listing(Bundles *bundles, size_t *capacity, const Graph *graph, uint32_t edge) {
    bundles->listings =
        memory_grow(bundles->listings, capacity, bundles->count + 1, sizeof(Listing));
    bundles->listings[bundles->count++] = (Listing){edge_ascending(graph->edges[edge]), edge};
}

/* The edges that the filter seems to hold. If it `learns`, each is put in after it is looked for.
 * Words are fetched a batch ahead, since a large filter is far from the processor. */
static Bundles sift(const Graph *graph, Filter filter, bool learns) {
    Bundles held = {0};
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
                add_listing(&held, &capacity, graph, first + at);
            else if (learns)
                *word |= bits;
        }
    }
    free(filter.words);
    return held;
}

/* The first pass finds every repetition, and the second the edges that they repeat. */
static Bundles list_suspects(const Graph *graph) {
    Bundles repeated = sift(graph, filter_for(graph->edge_count, 10), true);
    if (repeated.count == 0)
        return repeated;
    Filter filter = filter_for(repeated.count, repeated.count > graph->edge_count / 8 ? 8 : 64);
    for (size_t at = 0; at < repeated.count; at++) {
        uint64_t hash = hash_of(repeated.listings[at].pair);
        *word_of(filter, hash) |= bits_of(hash);
    }
    free(repeated.listings);
    return sift(graph, filter, false);
}

static void sort_by_insertion(Listing *listings, size_t count) {
    for (size_t next = 1; next < count; next++) {
        Listing moving = listings[next];
        size_t at = next;
        for (; at > 0 && key_of(listings[at - 1].pair) > key_of(moving.pair); at--)
            listings[at] = listings[at - 1];
        listings[at] = moving;
    }
}

static size_t digit_of(Listing listing, uint32_t vertex_count, unsigned shift) {
    return ((uint64_t)listing.pair.from * vertex_count + listing.pair.to) >> shift & (DIGITS - 1);
}

static void sort_by_radix(Bundles *bundles, uint32_t vertex_count) {
    Listing *spare = memory_resize(NULL, bundles->count, sizeof *spare);
    for (unsigned shift = 0; (uint64_t)vertex_count * vertex_count >> shift; shift += DIGIT_BITS) {
        Listing *listings = bundles->listings;
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t at = 0; at < bundles->count; at++)
            starts[digit_of(listings[at], vertex_count, shift) + 1]++;
        for (size_t digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (size_t at = 0; at < bundles->count; at++)
            spare[starts[digit_of(listings[at], vertex_count, shift)]++] = listings[at];
        bundles->listings = spare;
        spare = listings;
    }
    free(spare);
}

Bundles bundles_find(const Graph *graph) {
    Bundles bundles = list_suspects(graph);
    if (bundles.count <= FEW)
        sort_by_insertion(bundles.listings, bundles.count);
    else
        sort_by_radix(&bundles, graph->vertex_count);
    return bundles;
}

bool bundles_next(Bundles *bundles, Bundle *bundle) {
    while (bundles->next < bundles->count) {
        *bundle = (Bundle){&bundles->listings[bundles->next], 1};
        while (++bundles->next < bundles->count &&
               key_of(bundles->listings[bundles->next].pair) == key_of(bundle->listings->pair))
            bundle->count++;
        if (bundle->count > 1)
            return true;
    }
    return false;
}
