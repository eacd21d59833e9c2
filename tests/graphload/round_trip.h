/* Checks that a graph written in a format is detected as that format, is read back without a
 * notice, and is unchanged apart from the losses that were announced. The fuzzer uses it too. */
#ifndef TESTS_GRAPHLOAD_ROUND_TRIP_H
#define TESTS_GRAPHLOAD_ROUND_TRIP_H

#include "../check.h"
#include "base/memory.h"
#include "graph/loader.h"
#include "graph/losses.h"
#include "graph/writer.h"

typedef struct {
    const Graph *graph;
    Graph *again;
    GraphFormat format;
    unsigned losses;
} RoundTrip;

static Buffer written;

#define CHECK_TRIP(condition) check_trip((condition), #condition, __LINE__)

static void check_trip(bool holds, const char *condition, int line) {
    if (!holds)
        fprintf(stderr, "this was written:\n%s\n", buffer_string(&written));
    check_that(holds, condition, __FILE__, line);
}

PRINTF_LIKE(2, 0) static void refuse_notice(Place place, const char *format, va_list values) {
    (void)place;
    /* These notices are about the names themselves, so they are right for our own output
     * too. */
    if (strstr(format, "totals") || strstr(format, "two vertices") ||
        strstr(format, "taken as the name of"))
        return;
    vfprintf(stderr, format, values);
    CHECK_TRIP(!"a notice");
}

static uint32_t counterpart(RoundTrip trip, uint32_t vertex) {
    NameRoom room;
    if (vertex == NO_VERTEX || trip.losses & (LOSS_NAMES_FROM_0 | LOSS_NAMES_FROM_1))
        return vertex;
    return graph_find_vertex(trip.again, graph_vertex_name(trip.graph, vertex, &room));
}

static int compare_keys(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

/* Lists the edges as sorted keys. The original's edges are translated to the copy's vertices, and
 * lose whatever the format said that they would. */
static size_t list_edges(RoundTrip trip, const Graph *graph, uint64_t *keys) {
    bool original = graph == trip.graph;
    size_t count = 0, kept = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = graph->edges[at];
        edge = edge_ascending(
            original ? (Edge){counterpart(trip, edge.from), counterpart(trip, edge.to)} : edge);
        uint64_t state = original && trip.losses & LOSS_STATES ? 0 : graph_state(graph, at);
        if (edge.from != edge.to || !original || !(trip.losses & LOSS_LOOPS))
            keys[count++] = (uint64_t)edge.from << 34 | (uint64_t)edge.to << 2 | state;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t at = 0; at < count; at++)
        if (at == 0 || keys[at] != keys[at - 1] || !original || !(trip.losses & LOSS_PARALLEL))
            keys[kept++] = keys[at];
    return kept;
}

static void compare_edges(RoundTrip trip) {
    uint64_t *before = memory_allocate(trip.graph->edge_count, sizeof *before);
    uint64_t *after = memory_allocate(trip.again->edge_count, sizeof *after);
    size_t count = list_edges(trip, trip.graph, before);
    CHECK_TRIP(list_edges(trip, trip.again, after) == count);
    CHECK_TRIP(memcmp(before, after, count * sizeof *after) == 0);
    free(before);
    free(after);
}

static void compare_game(RoundTrip trip) {
    const Graph *graph = trip.graph, *again = trip.again;
    bool guessed = false;
    if (!(trip.losses &
          (LOSS_TERMINALS | LOSS_ORDER | LOSS_ISOLATED | LOSS_NAMES_FROM_0 | LOSS_NAMES_FROM_1))) {
        CHECK_TRIP(counterpart(trip, graph_default_hole(graph, &guessed)) ==
                   graph_default_hole(again, &guessed));
        CHECK_TRIP(counterpart(trip, graph_default_garden(graph, &guessed)) ==
                   graph_default_garden(again, &guessed));
    }
    CHECK_TRIP((graph->turn != again->turn) == !!(trip.losses & LOSS_TURN));
    CHECK_TRIP((graph->move_count != again->move_count) == !!(trip.losses & LOSS_MOVES));
    CHECK_TRIP(span_equals(buffer_span(&graph->name), buffer_span(&again->name)) ==
               !(trip.losses & LOSS_GRAPH_NAME));
    for (size_t at = 0; at < 2 * again->move_count; at++) {
        const Move *move = &graph->moves[at / 2], *other = &again->moves[at / 2];
        CHECK_TRIP(move->side == other->side && span_equals(graph_move_end(graph, move, at % 2),
                                                            graph_move_end(again, other, at % 2)));
    }
}

static void read_back(RoundTrip trip) {
    Reader reader;
    GraphLoader loader;
    Weights weights = trip.losses & LOSS_MULTIPLICITY ? WEIGHTS_COUNT : WEIGHTS_IGNORE;
    reader_from_memory(&reader, buffer_span(&written), "written");
    graph_loader_init(&loader, &reader,
                      (LoadOptions){FORMAT_UNKNOWN, .weights = weights, .notify = refuse_notice});
    bool loaded = graph_load(&loader, trip.again);
    fputs(buffer_string(&reader.fault), stderr);
    CHECK_TRIP(loaded ? loader.format == trip.format : written.length == 0);
    CHECK_TRIP((trip.graph->vertex_count != trip.again->vertex_count) ==
               !!(trip.losses & LOSS_ISOLATED));
    compare_edges(trip);
    compare_game(trip);
    CHECK_TRIP(!graph_load(&loader, trip.again) && !reader_failed(&reader));
    graph_loader_destroy(&loader);
    reader_destroy(&reader);
}

/* False if the format refuses the graph. */
static bool check_round_trip(const Graph *graph, GraphFormat format) {
    Graph again;
    graph_init(&again);
    bool taken = graph_write(graph, format, &written, NULL) == NULL;
    if (taken)
        read_back((RoundTrip){graph, &again, format, losses_find(graph, format, 0)});
    graph_destroy(&again);
    buffer_destroy(&written);
    return taken;
}

#endif
