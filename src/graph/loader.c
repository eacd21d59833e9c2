#include "graph/loader.h"

#include "graph/detect/detect.h"
#include "graph/detect/preamble.h"
#include "graph/repeats.h"

void graph_loader_init(GraphLoader *loader, Reader *reader, LoadOptions options) {
    *loader = (GraphLoader){.reader = reader, .options = options, .format = options.format};
}

void graph_loader_destroy(GraphLoader *loader) {
    words_destroy(&loader->words);
    buffer_destroy(&loader->undirected);
    if (loader->state)
        loader->free_state(loader->state);
}

void graph_loader_notice(const GraphLoader *loader, uint64_t line, const char *format, ...) {
    if (!loader->options.notify || reader_failed(loader->reader))
        return;
    va_list values;
    va_start(values, format);
    loader->options.notify((Place){loader->reader->name, line}, format, values);
    va_end(values);
}

void graph_loader_guess(const GraphLoader *loader, uint64_t line, const char *format, ...) {
    if (reader_failed(loader->reader))
        return;
    va_list values;
    va_start(values, format);
    if (loader->options.strict) {
        Buffer text = {0};
        buffer_format_list(&text, format, values);
        reader_fail_at(loader->reader, line, "--strict refuses this guess: %s",
                       buffer_string(&text));
        buffer_destroy(&text);
    } else if (loader->options.notify) {
        loader->options.notify((Place){loader->reader->name, line}, format, values);
    }
    va_end(values);
}

void graph_loader_direct(GraphLoader *loader, const Graph *graph, EdgeDirection direction) {
    while (loader->undirected.length < graph->edge_count) {
        buffer_add_byte(&loader->undirected, direction == EDGES_UNDIRECTED);
        loader->direction = direction > loader->direction ? direction : loader->direction;
    }
}

static void open_stream(GraphLoader *loader) {
    Reader *reader = loader->reader;
    preamble_skip(reader, &loader->options);
    if (loader->format == FORMAT_UNKNOWN)
        loader->format = detect_format(reader, &loader->options);
    if (loader->format && loader->format->line_limit)
        reader->line_limit = loader->format->line_limit;
    if (loader->format && loader->options.columns[0].length && loader->format != &format_edges &&
        loader->format != &format_csv)
        reader_fail_at(reader, 0,
                       "--columns is for lists of edges, and the format here is %s; if this is a "
                       "list, give --from edges",
                       graph_format_name(loader->format));
}

GraphFormat graph_loader_detect(GraphLoader *loader) {
    if (loader->number == 0)
        open_stream(loader);
    return reader_failed(loader->reader) ? FORMAT_UNKNOWN : loader->format;
}

/* Whoever closes the reader gives the notice about Latin-1, if `met_latin1` is still set. */
static void check_encoding(GraphLoader *loader) {
    Decoder *decoder = &loader->reader->decoder;
    decoder->met_latin1 &= !loader->declares_latin1;
    if (decoder->met_latin1 && loader->options.strict)
        graph_loader_guess(loader, 0,
                           "the text is not UTF-8, and was read as Latin-1; convert it with iconv");
}

bool graph_load(GraphLoader *loader, Graph *graph) {
    if (graph_loader_detect(loader) == FORMAT_UNKNOWN)
        return false;
    graph_clear(graph);
    loader->first_line = loader->reader->line + 1;
    loader->direction = EDGES_UNDIRECTED;
    loader->undirected.length = 0;
    loader->doubtful = false;
    if (!loader->format->read(loader, graph) || reader_failed(loader->reader))
        return false;
    if (graph->over_limit)
        return reader_fail(loader->reader, "the graph is over the limit of %d vertices or %d edges",
                           GRAPH_MOST_VERTICES, GRAPH_MOST_EDGES);
    if (loader->options.weights == WEIGHTS_COUNT && !loader->has_entries && loader->number == 0)
        graph_loader_notice(loader, 0, "--weights count is for matrices, and the format here is %s",
                            graph_format_name(loader->format));
    repeats_apply(loader, graph);
    check_encoding(loader);
    loader->number++;
    return !reader_failed(loader->reader);
}
