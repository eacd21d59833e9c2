#include "graph/formats/common/entries.h"

#include "base/number.h"
#include "graph/formats/common/edge_values.h"
#include "graph/tabular/cell.h"

#include <inttypes.h>
#include <math.h>

bool entries_read_count(Reader *reader, Span word, const char *of_what, uint32_t most,
                        uint32_t *count) {
    uint64_t value = 0;
    if (!number_read_unsigned(word, &value) || value > most)
        return reader_fail(
            reader,
            "the count of %s is '%.*s'; expected a whole number up to the limit of %" PRIu32,
            of_what, SPAN_SHOWN(word), most);
    *count = (uint32_t)value;
    return true;
}

bool entries_read_vertex(Reader *reader, Span word, uint32_t count, uint32_t *vertex) {
    uint64_t value = 0;
    if (word.length == 0)
        return reader_fail(reader, "a vertex is missing; is the line truncated?");
    if (!number_read_unsigned(word, &value) || value < 1 || value > count)
        return reader_fail(reader, "the vertex is '%.*s'; expected a number from 1 to %" PRIu32,
                           SPAN_SHOWN(word), count);
    *vertex = (uint32_t)value - 1;
    return true;
}

bool entries_add(GraphLoader *loader, Graph *graph, Span entry, Edge edge) {
    double value = 0;
    if (!cell_read_entry(entry, &value))
        return reader_fail(loader->reader, "the matrix has the entry '%.*s'; expected a number",
                           SPAN_SHOWN(entry));
    loader->has_entries = true;
    if (value == 0)
        return true;
    if (loader->options.weights != WEIGHTS_COUNT && value != 1) {
        edge_values_drop_number(loader, entry);
        value = 1;
    }
    if (value < 0 || value != floor(value) || value > GRAPH_MOST_EDGES - graph->edge_count)
        return reader_fail(loader->reader,
                           "the entry '%.*s' is not a count of edges; --weights count needs whole "
                           "numbers that add up to at most the limit of %d",
                           SPAN_SHOWN(entry), GRAPH_MOST_EDGES);
    for (uint32_t count = (uint32_t)value; count > 0; count--)
        graph_add_edge(graph, edge.from, edge.to);
    return true;
}
