/* graphload stats: a row of counts for each graph, in near-linear time. */
#include "base/union_find.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cmd/common/graph_options.h"
#include "cmd/graphload/verbs.h"
#include "graph/repeats.h"

typedef struct {
    LoadOptions options;
    Graph graph;
    UnionFind sets;
    Table table;
    uint64_t graph_count;
} StatsRun;

static uint32_t count_components(const Graph *graph, UnionFind *sets) {
    enum { AHEAD = 24 };
    uint32_t count = graph->vertex_count;
    union_find_reset(sets, count);
    for (uint32_t edge = 0; edge < graph->edge_count && count > 1; edge++) {
        Edge coming = graph->edges[edge + AHEAD < graph->edge_count ? edge + AHEAD : edge];
        PREFETCH(&sets->parent[coming.from]);
        PREFETCH(&sets->parent[coming.to]);
        count -= union_find_join(sets, graph->edges[edge].from, graph->edges[edge].to);
    }
    return count;
}

static void add_row(StatsRun *stats, GraphFormat format) {
    const Graph *graph = &stats->graph;
    Table *table = &stats->table;
    NameRoom room;
    stats->graph_count++;
    table_text(table, graph->name.length ? buffer_span(&graph->name)
                                         : graph_spell_number(stats->graph_count, &room));
    table_string(table, graph_format_name(format));
    table_count(table, graph->vertex_count);
    table_count(table, graph->edge_count);
    table_count(table, count_components(graph, &stats->sets));
    table_count(table, graph_count_loops(graph));
    table_count(table, format == FORMAT_GRAPH6 ? 0 : repeats_count_parallel(graph));
}

static Status count_file(Reader *reader, void *context) {
    StatsRun *stats = context;
    GraphLoader loader;
    graph_loader_init(&loader, reader, stats->options);
    while (graph_load(&loader, &stats->graph))
        add_row(stats, loader.format);
    graph_loader_destroy(&loader);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {
        {"graph", COLUMN_WORDS, 0},        {"format", COLUMN_WORDS, 7},
        {"vertices", COLUMN_NUMBERS, 0},   {"edges", COLUMN_NUMBERS, 8},
        {"components", COLUMN_NUMBERS, 0}, {"loops", COLUMN_NUMBERS, 0},
        {"parallel", COLUMN_NUMBERS, 0}};
    StatsRun stats = {.options = graph_load_options(arguments)};
    graph_init(&stats.graph);
    table_init(&stats.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = input_read_all(arguments, count_file, &stats);
    table_finish(&stats.table);
    union_find_destroy(&stats.sets);
    graph_destroy(&stats.graph);
    return status;
}

static const Option *const options[] = {GRAPH_LOAD_OPTIONS, &option_output, &option_no_header,
                                        NULL};

static const HelpList lists[] = {{"formats for --from", graph_formats_readable}, {0}};

const Verb verb_stats = {.name = "stats",
                         .operands = "[FILE...]",
                         .summary = "Count the vertices, edges and components of each graph.",
                         .example = "graphload stats -o csv *.graphml",
                         .options = options,
                         .run = run,
                         .lists = lists};
