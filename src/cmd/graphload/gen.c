/* graphload gen: checks the sizes asked for, and prints a graph of that kind. */
#include "base/number.h"
#include "base/suggestion.h"
#include "cli/options.h"
#include "cmd/graphload/printer.h"
#include "cmd/graphload/verbs.h"
#include "graph/generate/generate.h"

#include <inttypes.h>

typedef enum { GRID, BRIDGIT, COMPLETE, RANDOM, REGULAR, GARDEN } Kind;

static const char *const kinds[] = {"grid",    "bridgit", "complete", "random",
                                    "regular", "garden",  NULL};
static const char *const size_names[] = {"W H", "N", "N", "N M", "N D", ""};

static Kind read_kind(const Arguments *arguments) {
    if (arguments->operand_count == 0)
        message_exit(STATUS_INVALID, "gen needs a kind of graph: grid W H, bridgit N, complete N, "
                                     "random N M, regular N D or garden");
    Span word = span_of(arguments->operands[0]);
    int kind = span_find_keyword(word, kinds);
    if (kind < 0) {
        Buffer advice = {0};
        suggestion_advise(&advice, word, kinds);
        message_exit(STATUS_INVALID, "unknown kind of graph '%.*s'; %s", SPAN_SHOWN(word),
                     buffer_string(&advice));
    }
    if (arguments->operand_count != 1 + (strlen(size_names[kind]) + 1) / 2)
        message_exit(STATUS_INVALID, "expected 'gen %s%s%s'", kinds[kind],
                     kind == GARDEN ? "" : " ", size_names[kind]);
    return (Kind)kind;
}

static uint32_t read_size(const char *text, const char *what, uint64_t least, uint64_t most) {
    uint64_t size = 0;
    if (!number_read_count(span_of(text), &size) || size < least || size > most)
        message_exit(STATUS_INVALID,
                     "%s is '%.*s'; expected a whole number from %" PRIu64 " to %" PRIu64, what,
                     SPAN_SHOWN(span_of(text)), least, most);
    return (uint32_t)size;
}

static uint64_t least_of(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static void make_grid(const char *const *sizes, Graph *graph) {
    uint32_t width = read_size(sizes[0], "the width", 1, GRAPH_MOST_VERTICES);
    generate_grid(graph, width, read_size(sizes[1], "the height", 1, GRAPH_MOST_VERTICES / width));
}

static void make_random(const char *const *sizes, uint64_t seed, Graph *graph) {
    uint32_t count = read_size(sizes[0], "the number of vertices", 1, GRAPH_MOST_VERTICES);
    uint64_t most = least_of((uint64_t)count * (count - 1) / 2, GRAPH_MOST_EDGES);
    generate_random(graph, count, read_size(sizes[1], "the number of edges", 0, most), seed);
}

static void make_regular(const char *const *sizes, uint64_t seed, Graph *graph) {
    uint32_t count = read_size(sizes[0], "the number of vertices", 1, GRAPH_MOST_VERTICES);
    uint64_t most = least_of(count - 1, 2 * (uint64_t)GRAPH_MOST_EDGES / count);
    uint32_t degree = read_size(sizes[1], "the degree", 0, most);
    if (count % 2 && degree % 2)
        message_exit(STATUS_INVALID, "an edge has two ends, so N or D must be even");
    generate_regular(graph, count, degree, seed);
}

static void make(const Arguments *arguments, Graph *graph) {
    enum { LARGEST_BRIDGIT = 10000, LARGEST_COMPLETE = 30000 };
    Kind kind = read_kind(arguments);
    const char *const *sizes = arguments->operands + 1;
    if (kind == GRID)
        make_grid(sizes, graph);
    else if (kind == BRIDGIT)
        generate_bridgit(graph, read_size(sizes[0], "the size", 1, LARGEST_BRIDGIT));
    else if (kind == COMPLETE)
        generate_complete(graph, read_size(sizes[0], "the size", 1, LARGEST_COMPLETE));
    else if (kind == RANDOM)
        make_random(sizes, options_seed(arguments), graph);
    else if (kind == REGULAR)
        make_regular(sizes, options_seed(arguments), graph);
    else
        generate_garden(graph);
}

static Status run(const Arguments *arguments) {
    Printer printer;
    Graph graph;
    printer_init(&printer, arguments);
    graph_init(&graph);
    make(arguments, &graph);
    Status status = printer_print(&printer, &graph, NOWHERE);
    graph_destroy(&graph);
    printer_destroy(&printer);
    return status;
}

static const Option *const options[] = {&option_to, &option_seed, NULL};

const Verb verb_gen = {
    .name = "gen",
    .operands = "KIND [SIZE...]",
    .summary = "Make a graph: grid W H, bridgit N, complete N, random N M, regular N D or garden.",
    .example = "graphload gen bridgit 5",
    .options = options,
    .run = run};
