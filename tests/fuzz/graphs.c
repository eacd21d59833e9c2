/* Every graph format. An input is read as it is detected, and again in the format and with the
 * options that its length picks. Each small graph then makes a round trip through one writer. */
#include "../graphload/round_trip.h"
#include "fuzz.h"

enum { MOST_FOR_A_TRIP = 300, MOST_DRAWN = 12 };

static GraphFormat pick_format(ChoiceList *formats, size_t choice) {
    size_t count = 1;
    while (formats(count))
        count++;
    return graph_format_of_choice(formats(choice % count));
}

static void check_graph(const Graph *graph, size_t choice) {
    GraphFormat format = pick_format(graph_formats_writable, choice);
    for (uint32_t at = 0; at < graph->edge_count; at++)
        CHECK(edge_ascending(graph->edges[at]).to < graph->vertex_count);
    CHECK(graph->hole == NO_VERTEX || graph->hole < graph->vertex_count);
    CHECK(graph->garden == NO_VERTEX || graph->garden < graph->vertex_count);
    if (format->read && graph->vertex_count <= MOST_FOR_A_TRIP &&
        graph->edge_count <= MOST_FOR_A_TRIP)
        check_round_trip(graph, format);
    if (graph->vertex_count <= MOST_DRAWN && graph->edge_count <= MOST_DRAWN && choice % 16 == 0) {
        Buffer view = {0};
        graph_write(graph, &format_svg, &view, NULL);
        CHECK(!strstr(buffer_string(&view), "nan' "));
        buffer_destroy(&view);
    }
}

static void load_all(Span input, LoadOptions options) {
    Reader reader;
    GraphLoader loader;
    Graph graph;
    reader_from_memory(&reader, input, "fuzz");
    graph_loader_init(&loader, &reader, options);
    graph_init(&graph);
    while (graph_load(&loader, &graph))
        check_graph(&graph, input.length + loader.number);
    graph_destroy(&graph);
    graph_loader_destroy(&loader);
    reader_destroy(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span input = {(const char *)data, size};
    load_all(input, (LoadOptions){.format = FORMAT_UNKNOWN});
    load_all(input, (LoadOptions){.format = pick_format(graph_formats_readable, size),
                                  .repeats = (Repeats)(size / 7 % 4),
                                  .weights = (Weights)(size % 3)});
    if (size % 4 == 0)
        load_all(input, (LoadOptions){.columns = {span_of(size % 8 ? "1" : "to"),
                                                  span_of(size % 8 ? "3" : "from")},
                                      .has_skip = true,
                                      .skip = size % 3,
                                      .strict = size % 5 == 0});
    return 0;
}
