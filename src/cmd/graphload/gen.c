/* graphload gen: checks the sizes asked for, and prints a graph of that kind. */
#include "base/number.h"
#include "cli/options.h"
#include "cmd/common/graph_options.h"
#include "cmd/graphload/printer.h"
#include "cmd/graphload/verbs.h"
#include "graph/generate/generate.h"

#include <inttypes.h>

enum { LARGEST_BRIDGIT = 10000, LARGEST_COMPLETE = 30000 };

typedef struct {
    Choice choice; /* `values` names the sizes, which are the operands after the kind */
    void (*make)(const Arguments *arguments, Graph *graph);
} GraphKind;

/* Reads size number `index`, from 1. */
static uint32_t read_size(const Arguments *arguments, size_t index, const char *what,
                          uint64_t least, uint64_t most) {
    Span text = span_of(arguments->operands[index]);
    uint64_t size = 0;
    if (!number_read_count(text, &size) || size < least || size > most)
        message_exit(STATUS_INVALID,
                     "%s is '%.*s'; expected a whole number from %" PRIu64 " to %" PRIu64, what,
                     SPAN_SHOWN(text), least, most);
    return (uint32_t)size;
}

/* Asks the format about a graph with that many vertices and no edges, so that one which it would
 * refuse as too large is never built. */
static void check_writable(const Arguments *arguments, uint32_t vertex_count) {
    GraphFormat format =
        graph_options_format(arguments, &option_to, graph_formats_writable, FORMAT_TUNNELS);
    Graph edgeless;
    graph_init(&edgeless);
    graph_count_vertices(&edgeless, vertex_count, 0);
    const char *refusal = format->check ? format->check(&edgeless) : NULL;
    if (refusal)
        message_exit(STATUS_INVALID, "%s", refusal);
}

static uint32_t read_vertex_count(const Arguments *arguments, const char *what, uint32_t most) {
    uint32_t count = read_size(arguments, 1, what, 1, most);
    check_writable(arguments, count);
    return count;
}

static uint64_t least_of(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static void make_grid(const Arguments *arguments, Graph *graph) {
    uint32_t width = read_size(arguments, 1, "the width", 1, GRAPH_MOST_VERTICES);
    uint32_t height = read_size(arguments, 2, "the height", 1, GRAPH_MOST_VERTICES / width);
    check_writable(arguments, width * height);
    generate_grid(graph, width, height);
}

static void make_random(const Arguments *arguments, Graph *graph) {
    uint32_t count = read_vertex_count(arguments, "the number of vertices", GRAPH_MOST_VERTICES);
    uint64_t most = least_of((uint64_t)count * (count - 1) / 2, GRAPH_MOST_EDGES);
    generate_random(graph, count, read_size(arguments, 2, "the number of edges", 0, most),
                    options_seed(arguments));
}

static void make_regular(const Arguments *arguments, Graph *graph) {
    uint32_t count = read_vertex_count(arguments, "the number of vertices", GRAPH_MOST_VERTICES);
    uint64_t most = least_of(count - 1, 2 * (uint64_t)GRAPH_MOST_EDGES / count);
    uint32_t degree = read_size(arguments, 2, "the degree", 0, most);
    if (count % 2 && degree % 2)
        message_exit(STATUS_INVALID,
                     "N or D must be even, because the N times D ends of the edges must pair up");
    generate_regular(graph, count, degree, options_seed(arguments));
}

static void make_bridgit(const Arguments *arguments, Graph *graph) {
    uint32_t size = read_size(arguments, 1, "the size", 1, LARGEST_BRIDGIT);
    check_writable(arguments, size * (size - 1) + 2);
    generate_bridgit(graph, size);
}

static void make_complete(const Arguments *arguments, Graph *graph) {
    generate_complete(graph, read_vertex_count(arguments, "the size", LARGEST_COMPLETE));
}

static void make_garden(const Arguments *arguments, Graph *graph) {
    (void)arguments;
    generate_garden(graph);
}

static const GraphKind kinds[] = {
    {{"grid", "W H", "W columns and H rows"}, make_grid},
    {{"bridgit", "N", "the board of Bridg-It, N edges from west to east"}, make_bridgit},
    {{"complete", "N", "N vertices, with every pair joined"}, make_complete},
    {{"random", "N M", "N vertices and M random edges"}, make_random},
    {{"regular", "N D", "N vertices, each with D random neighbours"}, make_regular},
    {{"garden", NULL, "a small board with named places"}, make_garden},
};

static const Choice *kind_at(size_t index) {
    return index < COUNT_OF(kinds) ? &kinds[index].choice : NULL;
}

static const GraphKind *read_kind(const Arguments *arguments) {
    Span word = span_of(arguments->operand_count ? arguments->operands[0] : "");
    int index = choices_find(kind_at, word);
    if (index < 0) {
        Buffer advice = {0};
        choices_advise(&advice, kind_at, word);
        if (word.length == 0)
            message_exit(STATUS_INVALID, "gen needs a kind of graph; %s", buffer_string(&advice));
        message_exit(STATUS_INVALID, "unknown kind of graph '%.*s'; %s", SPAN_SHOWN(word),
                     buffer_string(&advice));
    }
    const char *sizes = kinds[index].choice.values;
    if (arguments->operand_count != (sizes ? 2 + span_count(span_of(sizes), ' ') : 1))
        message_exit(STATUS_INVALID, "expected 'gen %s%s%s'", kinds[index].choice.name,
                     sizes ? " " : "", sizes ? sizes : "");
    return &kinds[index];
}

static Status run(const Arguments *arguments) {
    Printer printer;
    Graph graph;
    printer_init(&printer, arguments);
    graph_init(&graph);
    read_kind(arguments)->make(arguments, &graph);
    Status status = printer_print(&printer, &graph, NOWHERE);
    graph_destroy(&graph);
    printer_destroy(&printer);
    return status;
}

static const Option *const options[] = {&option_to, &option_seed, NULL};

static const HelpList lists[] = {
    {"kinds", kind_at}, {"formats for --to", graph_formats_writable}, {0}};

const Verb verb_gen = {.name = "gen",
                       .operands = "KIND [SIZE...]",
                       .summary =
                           "Make a graph, such as a grid, a Bridg-It board or a random graph.",
                       .example = "graphload gen bridgit 5",
                       .options = options,
                       .run = run,
                       .lists = lists};
