/* Cytoscape's simple interaction format. A row is a lone vertex, or a source, a relation and one or
 * more targets. The format says that a row which repeats all three adds nothing. */
#include "graph/similar_names.h"
#include "graph/tabular/layout.h"

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Rows rows;
    Names relations, triples;
    bool reported_repeat;
} SifParser;

static bool is_repeat(SifParser *sif, Edge edge, uint32_t relation) {
    uint32_t triple[] = {edge.from, relation, edge.to}, count = sif->triples.count;
    if (sif->loader->options.repeats == REPEATS_KEEP ||
        names_add(&sif->triples, (Span){(const char *)triple, sizeof triple}) == count)
        return false;
    if (!sif->reported_repeat)
        graph_loader_notice(sif->loader, sif->rows.reader->line,
                            "this repeats an earlier edge and its relation, and was read once; "
                            "--repeats keep reads it again");
    return sif->reported_repeat = true;
}

static bool read_row(SifParser *sif) {
    const Rows *rows = &sif->rows;
    if (rows->filled == 2 || rows->cell[0].length == 0)
        return reader_fail(rows->reader, "expected a source, a relation and a target, or a lone "
                                         "vertex; for a list of edges, give --columns 1,2");
    Edge edge = {.from = graph_add_vertex(sif->graph, rows->cell[0])};
    uint32_t relation = rows->filled > 1 ? names_add(&sif->relations, rows->cell[1]) : 0;
    for (size_t at = 2; at < rows->filled; at++) {
        if (rows->cell[at].length == 0)
            continue;
        edge.to = graph_add_vertex(sif->graph, rows->cell[at]);
        if (!is_repeat(sif, edge, relation))
            graph_add_edge(sif->graph, edge.from, edge.to);
    }
    return true;
}

/* The file was detected by relations that are not vertices, which every row must bear out. */
static void check_relations(const SifParser *sif) {
    for (uint32_t relation = 0; relation < sif->relations.count; relation++) {
        Span name = names_get(&sif->relations, relation);
        if (graph_find_vertex(sif->graph, name) == NO_VERTEX)
            continue;
        graph_loader_guess(
            sif->loader, 0,
            "the second column was taken as relations, as by --from sif, though '%.*s' is a "
            "vertex too; for a list of edges, give --columns 1,2",
            SPAN_SHOWN(name));
        return;
    }
}

static bool sif_read(GraphLoader *loader, Graph *graph) {
    SifParser sif = {.loader = loader, .graph = graph};
    layout_open(loader, &sif.rows);
    while (rows_next(&sif.rows) && read_row(&sif))
        continue;
    if (!loader->options.format)
        check_relations(&sif);
    similar_names_report(loader, graph);
    loader->direction = EDGES_UNSTATED;
    names_destroy(&sif.relations);
    names_destroy(&sif.triples);
    rows_destroy(&sif.rows);
    return graph->vertex_count > 0;
}

const FormatSpec format_sif = {
    .choice = {"sif", NULL, "Cytoscape's rows of a source, a relation and targets"},
    .read = sif_read,
};
