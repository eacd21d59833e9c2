/* check-cuts FILE...: cuts each file at every byte after its first line, and prints the pieces that
 * give a smaller graph than the whole without a fault or a notice. */
#include "../check.h"
#include "graph/loader.h"

static bool noticed;

static void take_notice(Place place, const char *format, va_list values) {
    (void)place, (void)format, (void)values;
    noticed = true;
}

/* The count of vertices plus edges, or -1 if there is no graph, or there is a fault or a notice. */
static long size_of(Span text) {
    Reader reader;
    GraphLoader loader;
    Graph graph;
    long size = -1;
    noticed = false;
    reader_from_memory(&reader, text, "");
    graph_loader_init(&loader, &reader, (LoadOptions){FORMAT_UNKNOWN, .notify = take_notice});
    graph_init(&graph);
    while (graph_load(&loader, &graph))
        size = (long)graph.vertex_count + (long)graph.edge_count;
    size = noticed || reader_failed(&reader) ? -1 : size;
    graph_destroy(&graph);
    graph_loader_destroy(&loader);
    reader_destroy(&reader);
    return size;
}

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        Reader reader;
        reader_open(&reader, argv[at]);
        while (reader_fill(&reader))
            continue;
        Span text = reader_window(&reader);
        long whole = size_of(text);
        CHECK(whole > 0);
        for (; memchr(text.text, '\n', text.length); text.length--) {
            long size = size_of(text);
            if (size >= 0 && size != whole)
                printf("%s: %.*s\n", argv[at], (int)text.length, text.text);
        }
        reader_destroy(&reader);
    }
    return 0;
}
