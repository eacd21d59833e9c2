#include "graph/loader.h"

#include "graph/formats/detect.h"
#include "graph/repeats.h"

void graph_loader_init(GraphLoader *loader, Reader *reader, LoadOptions options) {
    *loader = (GraphLoader){.reader = reader, .options = options, .format = options.format};
}

void graph_loader_destroy(GraphLoader *loader) {
    words_destroy(&loader->words);
    if (loader->state)
        loader->free_state(loader->state);
}

void graph_loader_notice(const GraphLoader *loader, uint64_t line, const char *format, ...) {
    if (!loader->options.notify)
        return;
    va_list values;
    va_start(values, format);
    loader->options.notify((Place){loader->reader->name, line}, format, values);
    va_end(values);
}

GraphFormat graph_loader_detect(GraphLoader *loader) {
    if (loader->format == FORMAT_UNKNOWN)
        loader->format = detect_format(loader->reader);
    if (loader->format && loader->format->line_limit)
        loader->reader->line_limit = loader->format->line_limit;
    return loader->format;
}

bool graph_load(GraphLoader *loader, Graph *graph) {
    if (graph_loader_detect(loader) == FORMAT_UNKNOWN)
        return false;
    graph_clear(graph);
    loader->first_line = loader->reader->line + 1;
    loader->lists_arcs = loader->doubtful = false;
    if (!loader->format->read(loader, graph) || reader_failed(loader->reader))
        return false;
    if (graph->over_limit)
        return reader_fail(loader->reader, "the graph is over the limit of %d vertices or %d edges",
                           GRAPH_MOST_VERTICES, GRAPH_MOST_EDGES);
    if (loader->options.weights == WEIGHTS_COUNT && !loader->has_entries && loader->number == 0)
        graph_loader_notice(loader, 0, "--weights count is for matrices, and the format here is %s",
                            graph_format_name(loader->format));
    repeats_apply(loader, graph);
    loader->number++;
    return true;
}
