#include "graph/tabular/list/doubts.h"

#include "base/memory.h"

#include <stdio.h>

/* One such vertex would join all the rows that lack an end. */
static void check_missing_values(const GraphLoader *loader, const Graph *graph,
                                 const char *option) {
    static const char *const marks[] = {"NA",   "N/A",  "#N/A", "NaN", "nan",
                                        "NULL", "null", "None", "-1"};
    bool has_negatives = graph_find_vertex(graph, span_of("-2")) != NO_VERTEX;
    for (size_t at = 0; at < COUNT_OF(marks) - has_negatives; at++)
        if (graph_find_vertex(graph, span_of(marks[at])) != NO_VERTEX)
            graph_loader_guess(loader, 0,
                               "'%s' was taken as the name of a vertex, as by %s; if it stands for "
                               "no vertex, remove it",
                               marks[at], option);
}

/* Takes the next run of characters between spaces or punctuation off the name. */
static Span take_part(Span *name) {
    static const char signs[] = " ,;:|()[]{}'";
    while (name->length && strchr(signs, name->text[0]))
        *name = span_after(*name, 1);
    Span part = {name->text, 0};
    while (part.length < name->length && !strchr(signs, name->text[part.length]))
        part.length++;
    *name = span_after(*name, part.length);
    return part;
}

/* Whether the name starts with two vertices, as "b,c" does, or with a vertex and its weight, as
 * "b:3" does. "Room 3" is an ordinary name. */
static bool is_compound(const Graph *graph, Span name) {
    Span first = take_part(&name);
    bool is_spaced = span_starts_with(name, " ");
    Span second = take_part(&name);
    return second.length && graph_find_vertex(graph, first) != NO_VERTEX &&
           (graph_find_vertex(graph, second) != NO_VERTEX ||
            (!is_spaced && cell_is_number(second)));
}

/* A few names may be compound by chance, so a tenth of the first edges must end at one. */
static void check_compound_names(const GraphLoader *loader, const Graph *graph,
                                 const char *option) {
    uint32_t looked_at = graph->edge_count < SAMPLE_LINES ? graph->edge_count : SAMPLE_LINES;
    uint32_t count = 0;
    Span example = {0};
    for (uint32_t at = 0; at < looked_at; at++) {
        Span name = names_get(&graph->names, graph->edges[at].to);
        if (is_compound(graph, name) && ++count == 1)
            example = name;
    }
    if (count && 10 * count >= looked_at)
        graph_loader_guess(loader, 0,
                           "'%.*s' was taken as the name of one vertex, as by %s; if it holds "
                           "several neighbours or a weight, write the rows as 'a: b c'",
                           SPAN_SHOWN(example), option);
}

void doubts_check_names(const GraphLoader *loader, const Graph *graph, const char *option) {
    if (graph->naming != NAMING_TEXT || reader_failed(loader->reader))
        return;
    check_missing_values(loader, graph, option);
    check_compound_names(loader, graph, option);
}

static bool has_number(const Graph *graph, uint32_t vertex, uint32_t *number) {
    NameRoom room;
    return graph_name_is_number(graph_vertex_name(graph, vertex, &room), number);
}

static bool has_numbers(const Graph *graph, Edge edge, Edge *numbers) {
    return has_number(graph, edge.from, &numbers->from) && has_number(graph, edge.to, &numbers->to);
}

static bool is_only_in_edge(const Graph *graph, uint32_t vertex, uint32_t edge) {
    for (uint32_t at = 0; at < graph->edge_count; at++)
        if (at != edge && (graph->edges[at].from == vertex || graph->edges[at].to == vertex))
            return false;
    return true;
}

/* Whether the graph is one edge that looks like the first line of another format, such as
 * "digraph G". */
static bool may_be_truncated_header(const Graph *graph, Edge first) {
    static const char *const openings[] = {"graph", "digraph", "strict", "creator", NULL};
    static const char *const problems[] = {"edge", "col", "sp", "max", "tw", NULL};
    NameRoom rooms[2];
    Edge numbers;
    if (graph->edge_count != 1)
        return false;
    if (has_numbers(graph, first, &numbers))
        return counts_are_plausible(numbers.from, numbers.to);
    Span from = graph_vertex_name(graph, first.from, &rooms[0]);
    Span to = graph_vertex_name(graph, first.to, &rooms[1]);
    return span_find_keyword(from, openings) >= 0 ||
           (span_is(from, "p") && span_find_keyword(to, problems) >= 0);
}

/* Whether the first edge starts at a name that is in no other edge, and ends at another such name
 * or at a number. Titles and headers look like that. */
static bool first_edge_stands_apart(const Graph *graph, Edge first) {
    uint32_t number = 0;
    return graph->naming == NAMING_TEXT && graph->edge_count > 1 &&
           is_only_in_edge(graph, first.from, 0) &&
           (has_number(graph, first.to, &number) || is_only_in_edge(graph, first.to, 0));
}

/* The inputs of programming contests often end with the row "0 0". */
static bool ends_with_sentinel(const Graph *graph) {
    uint32_t last = graph->edge_count - 1;
    Edge numbers;
    return last > 0 && has_numbers(graph, graph->edges[last], &numbers) && numbers.from == 0 &&
           numbers.to == 0 && is_only_in_edge(graph, graph->edges[last].from, last);
}

static bool row_has_number(const Graph *graph, uint32_t row, uint32_t number) {
    Edge numbers;
    return row < graph->edge_count && has_numbers(graph, graph->edges[row], &numbers) &&
           (numbers.from == number || numbers.to == number);
}

/* Whether row K could give the two neighbours of vertex K, with the vertices numbered from `first`.
 * Each of them must then give K in its own row. */
static bool rows_give_neighbours(const Graph *graph, uint32_t first) {
    for (uint32_t row = 0; row < graph->edge_count; row++) {
        uint32_t vertex = first + row;
        Edge numbers;
        if (!has_numbers(graph, graph->edges[row], &numbers) || numbers.from == numbers.to ||
            row_has_number(graph, row, vertex) ||
            !row_has_number(graph, numbers.from - first, vertex) ||
            !row_has_number(graph, numbers.to - first, vertex))
            return false;
    }
    return true;
}

/* A triangle is the same graph either way. detect/foreign.c refuses such lists with longer rows. */
static bool may_list_neighbours(const Graph *graph) {
    return graph->edge_count > 3 &&
           (rows_give_neighbours(graph, 0) || rows_give_neighbours(graph, 1));
}

bool doubts_arise_in_plain_list(const Graph *graph) {
    Edge first = edge_ascending(graph->edges[0]), numbers;
    return may_be_truncated_header(graph, first) || first_edge_stands_apart(graph, first) ||
           ends_with_sentinel(graph) || may_list_neighbours(graph) ||
           (has_numbers(graph, first, &numbers) &&
            counts_resemble_edge(numbers, graph->edge_count - 1,
                                 is_only_in_edge(graph, first.to, 0)));
}

/* Whether a first row of three numbers starts with the two counts, in either order. counts.c deals
 * with the rows that are surely counts. The vertices must be in order of number. */
static bool may_start_with_counts(const Graph *graph) {
    uint32_t rest = graph->edge_count - 1, highest = 0;
    Edge first = graph->edges[0], numbers;
    if (rest < 2 || !has_numbers(graph, first, &numbers) ||
        (numbers.from != rest && numbers.to != rest))
        return false;
    for (uint32_t at = 1; at <= rest; at++)
        if (edge_ascending(graph->edges[at]).to > highest)
            highest = edge_ascending(graph->edges[at]).to;
    return (numbers.to == rest ? first.from : first.to) >= highest;
}

/* Whether every edge starts at a vertex that is in no other, as in a table with a key for each row.
 * A single star is a likely graph, so it does not count. */
static bool has_column_of_keys(const Graph *graph) {
    if (graph->edge_count < 3 || graph->vertex_count <= graph->edge_count + 1)
        return false;
    uint32_t *degrees = memory_allocate(graph->vertex_count, sizeof *degrees), at = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        degrees[graph->edges[edge].from]++;
        degrees[graph->edges[edge].to]++;
    }
    while (at < graph->edge_count && degrees[graph->edges[at].from] == 1)
        at++;
    free(degrees);
    return at == graph->edge_count;
}

/* Whether the separator fell inside brackets, as in "edge(a,b)" or "a [b, c]". */
static bool splits_brackets(Span from) {
    return span_count(from, '(') + span_count(from, '[') >
           span_count(from, ')') + span_count(from, ']');
}

/* Returns why the rows as a whole may not be edges, or NULL. The vertices must have names. */
static const char *doubt_about_rows(const ListParser *list, const Graph *graph) {
    Edge first = graph->edges[0];
    if (graph->edge_count == 1 && list->layout.width > 2 &&
        span_count(buffer_span(&graph->names.text), '-') == 2)
        return "edges such as a-b need a line each";
    if (list->layout.dialect.separator != ' ' &&
        splits_brackets(names_get(&graph->names, first.from)))
        return "the separator is inside brackets, so write the rows as 'a,b' or as 'a: b c'";
    if (first_edge_stands_apart(graph, first) && has_column_of_keys(graph))
        return "no name in the first column comes again, so this may be a table of vertices, "
               "or of whole edges and their weights";
    return NULL;
}

static bool may_start_with_title(const Graph *graph) {
    Edge first = graph->edges[0], numbers;
    return first_edge_stands_apart(graph, first) &&
           (is_only_in_edge(graph, first.to, 0) ||
            has_numbers(graph, graph->edges[graph->edge_count - 1], &numbers));
}

static void check_first_row(const ListParser *list, const Graph *graph) {
    const GraphLoader *loader = list->loader;
    unsigned long long line = list->first_edge_line;
    Edge first = graph->edges[0];
    bool has_names = graph->naming == NAMING_TEXT;
    const char *doubt = has_names ? doubt_about_rows(list, graph) : NULL;
    if (may_be_truncated_header(graph, first))
        graph_loader_guess(loader, line,
                           "the only row was taken as an edge; if it is another format's header, "
                           "the file is truncated");
    else if (doubt)
        graph_loader_guess(loader, line,
                           "this row was taken as an edge from '%.*s' to '%.*s', as by --skip "
                           "%llu; %s",
                           SPAN_SHOWN(names_get(&graph->names, first.from)),
                           SPAN_SHOWN(names_get(&graph->names, first.to)), line - 1, doubt);
    else if (may_start_with_title(graph))
        graph_loader_guess(loader, line,
                           "this row was taken as an edge, though '%.*s' is in no other edge; if "
                           "this is a title or a header, give --skip %llu, and otherwise --skip "
                           "%llu",
                           SPAN_SHOWN(names_get(&graph->names, first.from)), line, line - 1);
    else if (!has_names && list->layout.width == 3 && list->layout.ends[1] == 1 &&
             list->layout.first_row == FIRST_ROW_EDGE && !list->is_konect &&
             may_start_with_counts(graph))
        graph_loader_guess(loader, line,
                           "this row was taken as an edge, as by --skip %llu; if it gives the "
                           "counts of vertices and edges, give --skip %llu",
                           line - 1, line);
}

static void check_last_row(const ListParser *list, const Graph *graph) {
    NameRoom room;
    Span name = graph_vertex_name(graph, graph->edges[graph->edge_count - 1].from, &room);
    if (list->layout.format == &format_csv && (span_is(name, "total") || span_is(name, "sum")))
        graph_loader_guess(list->loader, list->rows.reader->line,
                           "'%.*s' was taken as a vertex; if this is a row of totals, delete it",
                           SPAN_SHOWN(name));
    else if (!list->layout.trusts_first_row && !list->layout.header && ends_with_sentinel(graph))
        graph_loader_guess(list->loader, list->rows.reader->line,
                           "the last row was taken as a loop; if it marks the end, delete it, and "
                           "if it is an edge, put the line '# " LAYOUT_NO_HEADER "' at the top");
}

static void check_for_neighbours(const ListParser *list, const Graph *graph, const char *option) {
    const Layout *layout = &list->layout;
    const LoadOptions *options = &list->loader->options;
    /* Without --skip, only the comment "# no header" makes the first row trusted. */
    bool is_declared_list = options->format || (layout->trusts_first_row && !options->has_skip);
    if (!layout->header && !is_declared_list && may_list_neighbours(graph))
        graph_loader_guess(list->loader, 0,
                           "the rows were taken as edges, as by %s; if they give the neighbours of "
                           "each vertex in turn, start each row with its vertex",
                           option);
}

void doubts_check_list(const ListParser *list, const Graph *graph) {
    const Layout *layout = &list->layout;
    char option[64];
    if (graph->edge_count == 0)
        return;
    if (!layout->header && !layout->trusts_first_row && layout->first_row != FIRST_ROW_COUNTS &&
        !list->is_bipartite)
        check_first_row(list, graph);
    check_last_row(list, graph);
    snprintf(option, sizeof option, "--columns %zu,%zu", layout->ends[0] + 1, layout->ends[1] + 1);
    if (list->loader->options.columns[0].length)
        return;
    doubts_check_names(list->loader, graph, option);
    check_for_neighbours(list, graph, option);
}
