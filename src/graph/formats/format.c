#include "graph/formats/formats.h"
#include "graph/losses.h"

enum {
    GAME = LOSS_TERMINALS | LOSS_TURN | LOSS_MOVES | LOSS_GRAPH_NAME,
    LIST = GAME | LOSS_ISOLATED | LOSS_ORDER,
    BARE = GAME | LOSS_STATES,
};

/* In the order of GraphFormat. */
const FormatEntry format_table[FORMAT_UNKNOWN] = {
    {"tunnels", tunnels_read, tunnels_write, .holds_many = true},
    {"edges", list_read, edges_write, .loses = LIST | LOSS_STATES},
    {"csv", list_read, csv_write, .check = csv_check, .loses = LIST},
    {"matrix", matrix_read, matrix_write, .check = matrix_check, .loses = BARE | LOSS_MULTIPLICITY},
    {"dot", dot_read, dot_write, .check = dot_check, .loses = LOSS_MOVES, .holds_many = true},
    {"graph6", graph6_read, graph6_write, .check = graph6_check,
     .loses = BARE | LOSS_NAMES_FROM_0 | LOSS_PARALLEL | LOSS_LOOPS, .holds_many = true},
    {"sparse6", graph6_read, sparse6_write, .loses = BARE | LOSS_NAMES_FROM_0, .holds_many = true},
    {"dimacs", dimacs_read, dimacs_write, .loses = BARE | LOSS_NAMES_FROM_1, .holds_many = true},
    {"graphml", graphml_read, graphml_write, .check = graphml_check, .loses = LOSS_MOVES},
    {"json", json_read, json_write, .loses = LOSS_MOVES, .holds_many = true},
    {"gml", .read = gml_read},
    {"pajek", .read = pajek_read},
    {"mtx", .read = mtx_read},
    {"metis", .read = metis_read},
    {"svg", .write = svg_view_write, .check = svg_view_check},
};

const char *graph_format_name(GraphFormat format) {
    return format_table[format].name;
}

bool graph_format_is_readable(GraphFormat format) {
    return format_table[format].read != NULL;
}

bool graph_format_is_writable(GraphFormat format) {
    return format_table[format].write != NULL;
}

bool graph_format_holds_many(GraphFormat format) {
    return format_table[format].holds_many;
}
