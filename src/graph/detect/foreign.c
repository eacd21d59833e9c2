#include "graph/detect/foreign.h"

#include "base/names.h"
#include "graph/detect/sample.h"
#include "graph/repeats.h"
#include "graph/tabular/cell.h"

/* Each pattern is the start of a line, in any case. In it, a space stands for any blanks or none, 9
 * for a number, / for the end of a word, and a final $ for the end of the line. */
static const struct {
    const char *name;
    const char *first_line[8];
    const char *early_line[5]; /* one of the first few */
} formats[] = {
    {"Mermaid",
     {"graph TD/", "graph TB/", "graph BT/", "graph LR/", "graph RL/", "flowchart $"},
     {"flowchart TD/", "flowchart TB/", "flowchart LR/", "```mermaid"}},
    {"SteinLib's STP", {"9D9 STP", "SECTION Comment"}, {"SECTION Graph $"}},
    {"TSPLIB", {0}, {"DIMENSION : 9 $", "NODE_COORD_SECTION", "EDGE_DATA_SECTION"}},
    {"LEDA's format", {"LEDA.GRAPH"}, {0}},
    {"LEMON's LGF", {"@attributes $", "@red_nodes"}, {"@nodes $", "@arcs $", "@edges $"}},
    {"GUESS's GDF", {"nodedef>", "edgedef>"}, {0}},
    {"plantri's binary code", {">>planar_code", ">>edge_code"}, {0}},
    {"UCINET's DL", {"DL $", "DL N =", "DL , N =", "DL NR ="}, {0}},
    {"NetDraw's VNA", {"*node data", "*node properties", "*tie data"}, {0}},
    {"Tulip's TLP", {"(tlp/"}, {0}},
    {"the text of a NetworkX view",
     {"EdgeView(", "OutEdgeView(", "MultiEdgeView(", "EdgeDataView("},
     {0}},
    {"PlantUML", {"@startuml"}, {0}},
    {"Turtle", {"@prefix/", "@base <"}, {0}},
    {"Cypher", {"CREATE (", "MERGE ("}, {0}},
    {"dreadnaut's input", {"n=9 g", "n=9 $=9"}, {"!Graph 9."}},
    {"the Stanford GraphBase's format", {"* GraphBase graph"}, {0}},
    {"gSpan's format", {"t # 9 $"}, {0}},
    {"YAML", {0}, {"- source :", "- id :", "- from :"}},
};

static bool matches(Span line, const char *pattern) {
    for (; *pattern; pattern++) {
        size_t length = 0;
        if (*pattern == '$' && !pattern[1])
            return line.length == 0;
        if (*pattern == '/')
            return line.length == 0 || line.text[0] == ';' || span_blank_length(line);
        if (*pattern == ' ') {
            line = span_trim(line);
            continue;
        }
        while (*pattern == '9' && length < line.length && ascii_is_digit(line.text[length]))
            length++;
        if (!length && !(line.length && ascii_lower(line.text[0]) == ascii_lower(*pattern)))
            return false;
        line = span_after(line, length ? length : 1);
    }
    return true;
}

static bool matches_any(Span line, const char *const *patterns) {
    for (; *patterns; patterns++)
        if (matches(line, *patterns))
            return true;
    return false;
}

static const char *find_by_pattern(Span text) {
    Span line;
    for (size_t count = 0; count < SAMPLE_MOST_TITLES && sample_next_line(&text, &line); count++)
        for (size_t row = 0; row < COUNT_OF(formats); row++)
            if ((count == 0 && matches_any(line, formats[row].first_line)) ||
                matches_any(line, formats[row].early_line))
                return formats[row].name;
    return NULL;
}

/* plantri writes the count of vertices, and then the neighbours of each: "4 bcd,adc,abd,acb". */
static bool is_plantri(Span text) {
    Span line;
    double count = 0;
    if (!sample_next_line(&text, &line) || !cell_read_number(span_take_word(&line), &count))
        return false;
    Span lists = span_take_word(&line);
    return count > 2 && span_trim(line).length == 0 &&
           count == (double)span_count(lists, ',') + 1 && sample_leading_letters(lists).length > 0;
}

/* NetworkX gives each vertex with its count of neighbours, and each of those with attributes. */
static bool is_multiline_adjlist(Span text) {
    bool has_count = false;
    for (Span line; sample_next_line(&text, &line); has_count = true) {
        span_take_word(&line);
        Span second = span_take_word(&line);
        if (span_starts_with(second, "{"))
            return has_count &&
                   (line.length ? line.text[line.length - 1] == '}' : span_is(second, "{}"));
        if (line.length || !cell_is_number(second))
            return false;
    }
    return false;
}

/* In LGL, "# a" starts the neighbours of a, which have a line each, perhaps with a weight. Comments
 * in an edge list look alike, but do not name a vertex that is listed under another comment. */
static bool is_lgl(Span text) {
    Names heads = {0}, listed = {0};
    bool fits = span_starts_with(text, "# "), is_linked = false;
    for (uint32_t head = 0; fits && text.length;) {
        Span line;
        span_cut(&text, '\n', &line);
        Span first = span_take_word(&line), second = span_take_word(&line);
        bool is_head = span_is(first, "#");
        fits = span_trim(line).length == 0 &&
               (is_head ? second.length > 0
                        : names_find(&heads, first) != head &&
                              (!second.length || cell_is_number(second)));
        if (is_head)
            head = names_add(&heads, second);
        else
            names_add(&listed, first);
        is_linked |=
            names_find(is_head ? &listed : &heads, is_head ? second : first) != NAMES_ABSENT;
    }
    names_destroy(&heads);
    names_destroy(&listed);
    return fits && is_linked;
}

/* Adds an edge from vertex K to each number in row K. False if one is K itself, or is no vertex. */
static bool add_rows_as_neighbours(Span text, uint32_t first, Graph *graph) {
    uint32_t row = 0, number = 0;
    for (Span line, word; sample_next_line(&text, &line); row++)
        while ((word = span_take_word(&line)).length) {
            if (!graph_name_is_number(word, &number) || number - first >= SAMPLE_LINES ||
                number - first == row)
                return false;
            graph_add_edge(graph, row, number - first);
        }
    graph->vertex_count = row > SAMPLE_LINES ? row : SAMPLE_LINES;
    return true;
}

/* Rows of two may be edges, and rows that all start differently may start with their vertex. */
static bool has_no_other_reading(const Graph *graph) {
    bool starts_row[SAMPLE_LINES] = {0}, has_repeated_start = false, has_long_row = false;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = graph->edges[at];
        has_long_row |= at >= 2 && graph->edges[at - 2].from == edge.from;
        if (at > 0 && graph->edges[at - 1].from == edge.from)
            continue;
        has_repeated_start |= starts_row[edge.to];
        starts_row[edge.to] = true;
    }
    return has_long_row && has_repeated_start;
}

/* Whether row K lists the neighbours of vertex K, with the vertices numbered from `first`. Every
 * edge must be listed once from each end. */
static bool lists_neighbours_by_row(Span text, uint32_t first) {
    Graph graph;
    graph_init(&graph);
    bool fits = add_rows_as_neighbours(text, first, &graph) && has_no_other_reading(&graph) &&
                repeats_measure_symmetry(&graph).one_way == 0 &&
                2 * repeats_count_parallel(&graph) == graph.edge_count;
    graph_destroy(&graph);
    return fits;
}

/* METIS is the one such format that we read. It has two counts, and numbers its vertices from 1. */
static bool is_unlabelled_adjlist(Span text) {
    Span body = text, counts;
    sample_next_line(&body, &counts);
    return lists_neighbours_by_row(text, 0) || lists_neighbours_by_row(text, 1) ||
           lists_neighbours_by_row(body, 0) ||
           (cell_is_number(counts) && lists_neighbours_by_row(body, 1));
}

bool foreign_refuse(Reader *reader, Span sample_text) {
    const char *name = is_plantri(sample_text)             ? "plantri's ASCII code"
                       : is_multiline_adjlist(sample_text) ? "NetworkX's multiline adjacency list"
                       : is_unlabelled_adjlist(sample_text)
                           ? "an adjacency list whose rows do not name their vertices"
                       : is_lgl(sample_text) ? "LGL"
                                             : find_by_pattern(sample_text);
    if (name)
        reader_fail_at(reader, 0,
                       "this is %s, which is not read; export the graph as GraphML, DOT, graph6 or "
                       "a list of edges, or if it is such a list, give --from edges",
                       name);
    else if (span_starts_with(sample_text, "```") && span_count(sample_text, '`') >= 6)
        reader_fail_at(reader, 0, "remove the ``` lines of the Markdown fence");
    return reader_failed(reader);
}
